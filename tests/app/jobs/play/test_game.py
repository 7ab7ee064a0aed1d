"""Runs, endings and limits of a game in play."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardluck
from cardluck.jobs.play import coaching
from cardluck.jobs.play import game as module
from cardluck.jobs.play.dealing import pasted_deal, random_deal
from cardluck.jobs.play.game import Play
from cardluck.jobs.play.lines import Illegal
from cardluck.model.cards import NAMES
from cardluck.model.errors import InputError
from cardluck.model.native.compiler import seconds_compiling
from cardluck.readers.games_file import RULES, Line, read_saved
from cardluck.reports.sections.play.choices import EXAMPLES

RUN = ["QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H"]


def pasted(game, text, **rules):
    return Play.of(pasted_deal(game, RULES[game](**rules), text, Random(0)))


def piles(play):
    return {place["id"]: place["cards"] for place in play.scene["places"]}


@pytest.mark.parametrize("cells", [0, 1, 2, 4])
@pytest.mark.parametrize("empty", [0, 1, 2, 3])
def test_a_run_moves_if_and_only_if_there_is_room(cells, empty):
    room = (cells + 1) * 2**empty
    for length in {min(room, len(RUN)), min(room + 1, len(RUN))} - {1}:
        run = RUN[:length]
        rest = [name for name in NAMES if name not in [*run, "KS", "AC"]]
        columns = [run, [*rest, "KS"], *[[]] * empty]
        text = "Foundations: AC" + "".join(f"\n: {' '.join(column)}" for column in columns)
        before = pasted("freecell", text, cells=cells, columns=len(columns))
        if length > room:
            with pytest.raises(Illegal, match=f"has {length} cards.* only {room} there"):
                before.after_drop("QH", "t2")
        else:
            after = before.after_drop("QH", "t2")
            assert piles(after) == piles(before) | {"t1": [], "t2": [*rest, "KS", *run]}
            assert (after.last["card"], after.last["count"]) == ("QH", length)
            assert after.undone().scene == before.scene


@settings(max_examples=20)
@given(st.sampled_from(list(RULES)), st.booleans(), st.integers(0, 2**32))
def test_a_saved_line_opens_as_the_game_stood(game, is_pasted, seed):
    random = Random(seed)
    play = Play.of(random_deal(game, RULES[game](), random))
    play = pasted(game, EXAMPLES[game]) if is_pasted else play
    for _ in range(random.randrange(70)):
        if play.routes:
            before, play = play, play.after_move(random.choice(play.routes)["move"])
            if random.random() < 0.2:
                play = play.undone()
                assert play.scene == before.scene
    again = Play.of(Line.model_validate_json(play.line.text()))
    assert (again.scene, again.routes, again.last) == (play.scene, play.routes, play.last)


def test_klondike_finishes_only_when_no_card_is_hidden():
    text = "Foundations: JC JD KH KS\nStock: {}\n: KC QD\n: KD\n:\n:\n:\n:\n:"
    assert pasted("klondike", text.format("QC")).finished().line.status == "won"
    with pytest.raises(Illegal):
        pasted("klondike", text.format("<QC>")).finished()


def test_turning_the_stock_for_ever_is_a_dead_end():
    text = "Foundations: 8C KD KH KS\nStock: {}\n: <9C> JC\n: KC\n: QC\n:\n:\n:\n:"
    assert pasted("klondike", text.format("TC"), worry_back=False).stuck.startswith("No useful")
    assert pasted("klondike", text.format("<TC>"), worry_back=False).stuck == ""


def test_a_game_that_needs_many_cards_back_from_the_foundations_is_no_dead_end():
    piles = ": <KH> <QH> <JH> <TH> 7S\n: <KS> <QS> <JS> <TS> <9S> <6S> 8S" + "\n:" * 5
    play = pasted("klondike", f"Foundations: KC KD 9H 5S\n{piles}")
    assert cardluck.solve("klondike", {"deal": play.line.deal})[0].verdict == "winnable"
    assert play.stuck == ""


@pytest.mark.parametrize(("passes", "stuck"), [(1, True), (2, False)])
def test_a_card_that_only_the_next_pass_shows_counts_if_there_is_one(passes, stuck):
    text = "Foundations: 5C KD KH KS\nWaste: 6C 9C\nStock: 8C\n: <7C> <KC> <QC> <JC> TC" + "\n:" * 6
    play = pasted("klondike", text, draw=1, passes=passes, worry_back=False)
    assert bool(play.stuck) == stuck


def test_a_pasted_line_of_another_solitaire_is_named_as_such():
    with pytest.raises(InputError, match="there is no game of klondike here"):
        pasted("klondike", pasted("gaps", EXAMPLES["gaps"]).line.text())


@pytest.mark.parametrize("game", RULES)
def test_after_the_warm_up_a_hint_and_a_review_wait_for_no_compiler(game, tmp_path):
    coaching.warm_up_hints(game)
    coaching.warm_up_reviews(game)
    compiled, play = seconds_compiling(), pasted(game, EXAMPLES[game])
    line = play.after_move(play.routes[0]["move"]).line
    [saved] = read_saved(line.text(), "")
    assert coaching.hint(line)["moves"]
    assert len(coaching.review(saved, tmp_path)["curve"]) == 2
    assert seconds_compiling() == compiled


def test_a_game_has_a_limit_of_moves(monkeypatch):
    monkeypatch.setattr(module, "MOST_MOVES", 1)
    with pytest.raises(Illegal, match="Undo some, or give it up"):
        pasted("klondike", EXAMPLES["klondike"]).after_move("turn").after_move("turn")


def test_a_damaged_game_says_what_is_wrong():
    line = pasted("klondike", EXAMPLES["klondike"]).line.model_copy(update={"moves": ["KS f"]})
    with pytest.raises(InputError, match=r"is damaged: move 1 \('KS f'\) is not legal"):
        Play.of(line)
