"""A user's own strategy: what it sees, how its games end, and its runs."""

import dataclasses
import itertools

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardluck
from cardluck import InputError, PlayingCard
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.interface import Budget
from cardluck.model.solitaire.players import own
from cardluck.model.solitaire.solving import SOLITAIRES, find_solitaire

every_game = pytest.mark.parametrize("game", SOLITAIRES)


def play(game, tactic, number=0, **rules):
    """Return the table at the end, and the moves made."""
    solitaire = find_solitaire(game)
    rules = solitaire.rules(**rules)
    table = solitaire.table(rules, *deal_game(3, number))
    seat = own.sit_own(solitaire, rules, table, tactic, number, "my tactic")
    return table, [solitaire.notate(move) for move in seat.play().codes]


def wander(view):
    return view.random.choice(view.moves) if len(view.played) < 40 else None


def views_of(game, number=0):
    views = []
    play(game, lambda view: views.append(view) or wander(view), number)
    return views


def card_at(view, place, suit):
    match place.kind:
        case "pile" | "row":
            return (view.piles or view.rows)[place.number][place.index]
        case "cell":
            return view.cells[place.number]
        case "foundation":
            return PlayingCard(view.foundations[suit], suit)
    return view.waste[-1]


@every_game
@settings(max_examples=8, deadline=None, derandomize=True)
@given(number=st.integers(0, 1000))
def test_a_card_goes_from_the_source_of_its_move_to_the_target(game, number):
    views = views_of(game, number)
    for view, after in itertools.pairwise(views):
        for move in view.moves:
            assert not move.card or card_at(view, move.source, move.card.suit) == move.card
        move = after.played[-1]
        assert not move.card or card_at(after, move.target, move.card.suit) == move.card
        assert after.redeals == sum(str(each) == "redeal" for each in after.played)


def test_hidden_cards_are_blank_until_they_are_turned():
    views = []
    play("klondike", lambda view: views.append(view) or view.moves[0])  # only turns the stock
    assert [pile.count(None) for pile in views[0].piles] == list(range(7))
    assert views[0].stock == (None,) * 24
    assert (len(views[1].waste), views[1].stock) == (3, (None,) * 21)
    assert (views[9].stock, views[9].redeals) == (views[8].waste, 1)


def test_a_view_cannot_be_changed():
    view = views_of("freecell")[0]
    with pytest.raises(dataclasses.FrozenInstanceError):
        view.moves = ()
    with pytest.raises(TypeError):
        view.foundations["C"] = 13


def test_a_card_knows_its_colour_and_its_successor():
    ten = PlayingCard(10, "H")
    assert (str(ten), ten.red, ten.next) == ("TH", True, PlayingCard(11, "H"))
    assert (PlayingCard(13, "S").red, PlayingCard(13, "S").next) == (False, None)


@every_game
def test_a_function_that_knows_a_win_wins(game):
    solitaire = find_solitaire(game)
    deal, redeals = deal_game(3, 1)
    win = solitaire.solve(solitaire.rules(), deal, Budget(2_000_000), redeals).moves
    line = [solitaire.notate(move) for move in win]
    table, made = play(game, lambda v: next(m for m in v.moves if m.text == line[len(v.played)]), 1)
    assert table.won
    assert made == line


def test_going_round_in_circles_ends_the_game():
    tried = []
    table, made = play("klondike", lambda view: tried.append(len(view.tried)) or view.moves[0])
    assert not table.won
    assert made.count("redeal") == own.MOST_VISITS
    assert max(tried) == own.MOST_VISITS - 1


def test_a_long_game_ends_but_each_deal_of_gaps_counts_anew(monkeypatch):
    monkeypatch.setattr(own, "MOST_MOVES", 30)
    assert len(play("freecell", lambda view: view.random.choice(view.moves), cells=8)[1]) == 30
    monkeypatch.setattr(own, "MOST_MOVES", 120)
    made = play("gaps", lambda view: view.moves[0], deals=8)[1]
    assert len(made) > 120


@pytest.mark.parametrize(
    ("tactic", "told"),
    [
        (lambda view: "turn", "move 1: it returned 'turn'. It must return one of view.moves"),
        (lambda view: 0, "move 1: it returned 0"),
        (lambda view: view.moves, r"move 1: it returned \(Move\(text='turn'"),
        (lambda view: (view.played or view.moves)[0], "move 9: it returned turn, which is not"),
    ],
)
def test_an_answer_that_is_no_legal_move_is_refused(tactic, told):
    with pytest.raises(InputError, match=f"my tactic, {told}"):
        play("klondike", tactic)


def test_a_function_that_never_returns_is_stopped(monkeypatch):
    def stubborn(view):
        while True:
            try:
                view.moves[len(view.moves)]
            except Exception:
                continue

    monkeypatch.setattr(own, "MOST_SECONDS", 0.05)
    with pytest.raises(InputError, match=r"move 1: it had not answered after 0\.05 seconds"):
        play("gaps", stubborn)


def run(folder, tactics, games=3, strategy="own", **more):
    players = [{"name": "me", "strategy": strategy}, {"name": "greedy"}]
    experiment = {"game": "gaps", "games": games, "players": players, **more.pop("keys", {})}
    return cardluck.run(experiment, out=folder, tactics=tactics, **{"report": False, **more})


def test_a_run_resumes_on_either_engine_reports_and_replays(tmp_path):
    run(tmp_path / "a", {"me": wander})
    resumed = run(tmp_path / "a", {"me": wander}, games=6, report=True)
    whole = run(tmp_path / "b", {"me": wander}, games=6, engine="compiled", workers=2)
    pd.testing.assert_frame_equal(resumed.rows(), whole.rows())
    assert list(whole.rows()["strategy"][:2]) == ["own", "greedy"]
    assert "tactics={'me': wander}" in (tmp_path / "a" / "report.md").read_text("utf-8")
    assert "Lost after 40 moves" in str(cardluck.replay(resumed, player="me", page=False))


def test_a_changed_function_does_not_resume(tmp_path):
    run(tmp_path, {"me": lambda view: view.moves[0]})
    with pytest.raises(InputError, match="come out differently"):
        run(tmp_path, {"me": lambda view: view.moves[-1]}, games=4)
    with pytest.raises(InputError, match="holds a different run: tactics"):
        run(tmp_path, {"me": wander}, games=4)


def test_a_function_plays_only_where_its_player_is_own(tmp_path):
    keys = {"sweep": {"players.me.strategy": ["greedy", "own"]}}
    rows = run(tmp_path, {"me": lambda view: None}, keys=keys).rows()
    assert list(rows[rows["player"] == "me"]["moves"] > 0) == [True] * 3 + [False] * 3


def test_an_exception_says_where_it_came_from(tmp_path):
    with pytest.raises(ZeroDivisionError) as raised:
        run(tmp_path, {"me": lambda view: view.moves[0 // (2 - len(view.played))]})
    assert raised.value.__notes__ == ["This was raised by the tactic of 'me' in game 0, move 3."]


@pytest.mark.parametrize(
    ("tactics", "strategy", "told"),
    [
        (None, "own", "'me' has strategy: own, and so needs a Python function"),
        ({"me": wander}, "greedy", "Give them strategy: own"),
        ({"mee": wander}, "own", "Did you mean 'me'"),
        ({"me": lambda: None}, "own", "must take one argument"),
    ],
)
def test_a_function_and_its_player_must_match_before_any_play(tmp_path, tactics, strategy, told):
    with pytest.raises(InputError, match=told):
        run(tmp_path / "run", tactics, strategy=strategy)
    assert not (tmp_path / "run").exists()
