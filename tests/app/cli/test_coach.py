"""`hint`, `review` and `pick`, as commands and in Python."""

import json
import re
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import cardluck
from cardluck.jobs.coach import pick, review
from cardluck.model.klondike import coach as klondike
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.interface import Strategy
from cardluck.model.solitaire.solving import find_solitaire
from cardluck.readers.deals import spell_redeals
from cardluck.readers.deals.games import read_games, write_moves
from cardluck.readers.deals.positions import write_start

GAMES = Path(__file__).parents[2] / "data" / "freecell-games.jsonl"
KNOWN = [json.loads(line) for line in GAMES.read_text().splitlines()]


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def saved(*games):
    Path("games.jsonl").write_text("".join(json.dumps(game) + "\n" for game in games))
    return "games.jsonl"


def game_of(name, number=0):
    solitaire, dealt = find_solitaire(name), deal_game(15, number)
    rules = solitaire.rules()
    table = solitaire.table(rules, *dealt)
    moves = solitaire.sit(table.copy(), Strategy("greedy"), 0).play().codes.tolist()
    line = {"deal": write_start(dealt.deal, solitaire.layout(rules))}
    return line | write_moves(solitaire, rules, table, moves), spell_redeals(dealt.redeals)


@pytest.fixture
def small_budget(monkeypatch):
    def set_to(effort):
        monkeypatch.setattr(review, "review_of", partial(review.review_of, effort=effort))

    return set_to


def test_every_losing_move_of_the_reference_is_found(cli):
    status, out, _ = cli("review", "freecell", GAMES, "--json", "--no-report")
    found = lines(out)
    assert status == 0
    assert [(r["id"], r["losing_move"]) for r in found] == [
        (game["id"], game["losing_move"]) for game in KNOWN
    ]
    for each in found:
        [mistake] = each["mistakes"]
        assert (each["chance_at_deal"], each["luck"], each["errors"]) == (1, 0, 1)
        assert (mistake["number"], each["could_have_known"]) == (each["losing_move"], True)
    assert not Path("runs").exists()


def test_the_better_move_keeps_the_game_winnable():
    games = []
    for game, found in zip(
        KNOWN, cardluck.review("freecell", KNOWN[:5], report=False), strict=False
    ):
        moves = [*game["moves"][: found.losing_move - 1], found.mistakes[0].better]
        games.append({"deal": game["deal"], "moves": moves})
    assert [hint.moves[0].chance.value for hint in cardluck.hint("freecell", games)] == [1] * 5


def test_a_review_out_of_budget_names_no_losing_move(cli, small_budget):
    small_budget(1e-6)
    file = saved(KNOWN[0])
    [found] = lines(cli("review", "freecell", file, "--json", "--no-report").out)
    assert (found["losing_move"], found["ending"], found["mistakes"]) == (None, "out_of_budget", [])
    assert "ran out of budget" in cli("review", "freecell", file, "--no-report").out


def test_to_stop_a_game_that_can_be_won_is_an_error_but_no_losing_move():
    [found] = cardluck.review("freecell", KNOWN[0] | {"moves": KNOWN[0]["moves"][:2]}, report=False)
    assert (found.ending, found.losing_move, found.errors) == ("still_winnable", None, 1)
    assert (found.mistakes[0].number, found.mistakes[0].move) == (3, None)


def test_without_the_redeals_no_move_before_them_is_called_losing(small_budget):
    small_budget(0.01)
    line, redeals = game_of("gaps", 1)
    wrong = line | {"redeals": spell_redeals(1)}
    games = [line, wrong, line | {"redeals": redeals}]
    unknown, misled, known = cardluck.review("gaps", games, report=False)
    assert (unknown.ending, unknown.losing_move) == ("not_on_record", None)
    assert misled.ending == "not_on_record"
    assert known.winnable_after > (unknown.winnable_after or 0)
    assert known.errors == pytest.approx(unknown.errors)


def test_a_reviews_sum_curve_and_mistakes_agree(small_budget):
    small_budget(0.05)
    games = [game_of("klondike", number)[0] for number in range(3)]
    reviews = cardluck.review("klondike", games, report=False)
    assert any(found.mistakes for found in reviews)
    for found in reviews:
        assert found.chance_at_deal + found.luck - found.errors == pytest.approx(found.result)
        assert found.curve[0].value == found.chance_at_deal
        for mistake in found.mistakes:
            assert mistake.best_chance == found.curve[mistake.number - 1].value
            assert mistake.best_chance - mistake.chosen_chance == pytest.approx(mistake.error)
            assert 0 <= mistake.chosen_chance < mistake.best_chance


def test_cards_that_change_no_play_out_bring_no_luck(small_budget, monkeypatch):
    """A card often opens a line that these play-outs like, and that must not count as its luck."""

    def by_the_stock_alone(board, line, guesses):
        return np.full(len(guesses), 0.9 - klondike.after(board, line)["talon_size"] / 30)

    small_budget(0.002)
    monkeypatch.setattr(klondike, "try_guesses", by_the_stock_alone)
    [found] = cardluck.review("klondike", game_of("klondike")[0], report=False)
    assert found.luck == pytest.approx(0, abs=1e-12)


def test_a_report_has_the_curve_and_the_table_at_a_mistake(cli, small_budget):
    small_budget(0.05)
    file = saved(game_of("klondike")[0] | {"id": "<b>x</b>"}, game_of("klondike", 1)[0])
    status, out, _ = cli("review", "klondike", file)
    page = Path("runs/games-review/report.html").read_text("utf-8")
    assert status == 0
    assert "how often our expert would win" in out
    assert "The chance after each move" in page
    assert "The table before move" in page
    listed = Path("runs/games-review/report.md").read_text("utf-8")
    assert re.search(
        r"\| pile 7 \| \d cards? face down, .*\n\n- You played: .+\n- Better: ", listed
    )
    assert "u003c" not in "".join(re.findall("data-scene='(.*?)'", page))  # no `<7H>`
    assert "<b>x" not in page


def test_a_hint_draws_what_can_be_seen_and_no_more(cli):
    line = game_of("klondike")[0] | {"moves": []}
    unknown = {"tableau": [["??"] * (len(p) - 1) + p[-1:] for p in line["deal"]["tableau"]]}
    unknown["stock"] = ["??"] * 24
    file = saved(line | {"id": 1}, {"id": 1, "deal": unknown})
    given, hidden = lines(cli("hint", "klondike", file, "--json").out)
    assert given == hidden
    assert given["moves"][0]["chance"].keys() == {"value", "low", "high"}
    out = cli("hint", "klondike", saved(line), "--seconds", "0.01").out
    assert (out.count("##"), "our expert" in out) == (21, True)


def test_an_estimate_is_never_rounded_to_a_proof(cli):
    stuck = cli("hint", "klondike", saved(game_of("klondike")[0])).out
    assert "under 1%  turn the waste over" in stuck
    piles = ["", "?? KH", "?? KS", "", "", "", ""]
    Path("table.txt").write_text("Foundations: QH QS QC QD\n" + "".join(f": {p}\n" for p in piles))
    assert "over 99%" in cli("hint", "klondike", "table.txt").out


def test_the_wins_after_the_best_are_listed_by_length_whatever_the_budget():
    for seconds in (1e-9, None):
        [hint] = cardluck.hint("freecell", {"deal": KNOWN[0]["deal"]}, seconds=seconds)
        lengths = [move.wins_in for move in hint.moves[1:] if move.wins_in]
        assert len(lengths) > 3
        assert lengths == sorted(lengths)


def test_a_game_that_is_over_gets_no_move(cli):
    [answer] = cardluck.solve("freecell", {"deal": KNOWN[0]["deal"]})
    file = saved({"deal": KNOWN[0]["deal"], "moves": answer.moves})
    assert "The game is won." in cli("hint", "freecell", file).out
    assert lines(cli("hint", "freecell", file, "--json").out)[0]["moves"] == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["review", "freecell", "games.jsonl"], "move 2"),
        (["hint", "freecell", "games.jsonl"], "move 2"),
        (["hint", "freecell", GAMES, "--seconds", "0"], "--seconds"),
        (["hint", "ligretto", GAMES], "no solitaire"),
        (["review", "freecell", GAMES, "--out", "."], "never overwritten"),
        (["pick", "gaps", "--difficulty", "nasty"], "--difficulty"),
        (["pick", "gaps", "--difficulty", ""], "--difficulty: must not be empty"),
        (["pick", "gaps", "--count", "0"], "--count"),
        (["pick", "gaps", "--rule", "cells=2"], "cells"),
    ],
)
def test_bad_input_is_refused_before_any_answer(cli, arguments, cause):
    saved(KNOWN[1], KNOWN[0] | {"moves": [KNOWN[0]["moves"][0]] * 2})
    status, out, err = cli(*arguments)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("game", ["klondike", "freecell", "gaps"])
def test_picked_deals_can_be_won_and_a_seed_repeats_them(cli, game):
    picked = lines(cli("pick", game, "--difficulty", "medium", "--seed", 3, "--json").out)
    assert picked == cardluck.pick(game, difficulty="medium", seed=3)
    assert [line["difficulty"] for line in picked] == ["medium"]
    assert [answer.verdict for answer in cardluck.solve(game, picked)] == ["winnable"]


def test_a_picked_freecell_deal_has_microsofts_number(cli):
    [line] = cardluck.pick("freecell")
    assert (
        cardluck.solve("freecell", line)[0].moves
        == cardluck.solve("freecell", deal=line["id"])[0].moves
    )
    assert f"deal {line['id']} " in cli("pick", "freecell").out


def test_grades_predict_the_wins_of_a_player_outside_the_panel():
    solitaire, picked = find_solitaire("klondike"), cardluck.pick("klondike", count=40)
    wins = {"easy": [], "medium": [], "hard": []}
    for line, game in zip(picked, read_games(picked, solitaire, {}), strict=True):
        seat = solitaire.sit(solitaire.table(game.rules, game.start), Strategy("counting"), 0)
        seat.play()
        wins[line["difficulty"]].append(seat.table.won)
    assert np.mean(wins["easy"]) > np.mean(wins["hard"]) + 0.15


def test_pick_gives_up_where_the_rules_allow_no_such_deal(cli, monkeypatch):
    monkeypatch.setattr(pick, "_PATIENCE", 5)
    status, _, err = cli("pick", "freecell", "--difficulty", "easy", "--rule", "cells=0")
    assert (status, "winnable and easy" in err) == (2, True)
