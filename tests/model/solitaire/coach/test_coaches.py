"""One contract for the coach of every solitaire."""

import json
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import f_oneway

from cardluck.jobs.coach import coach_for
from cardluck.model.klondike import coach as klondike
from cardluck.model.solitaire.coach.hindsight import Hindsight, look_back
from cardluck.model.solitaire.coach.interface import (
    LOST,
    STOP,
    UNDECIDED,
    WON,
    Chance,
    Step,
    shift_odds,
)
from cardluck.model.solitaire.coach.review import Reviewed, review_game
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.interface import Budget, Strategy, Verdict
from cardluck.model.solitaire.solving import find_solitaire, solve_table
from cardluck.readers.deals.games import read_games

DATA = Path(__file__).parents[3] / "data"
RULES = [
    ("klondike", {}),
    ("klondike", {"draw": 1, "passes": 2}),
    ("klondike", {"draw": 2, "worry_back": False}),
    ("freecell", {}),
    ("freecell", {"cells": 2, "columns": 9}),
    ("gaps", {}),
    ("gaps", {"deals": 1, "fixed_suits": True}),
    ("gaps", {"deals": 4, "lock_twos": False}),
]
SEED, EFFORT = 15, 0.002
every_set_of_rules = pytest.mark.parametrize(("game", "rules"), RULES, ids=str)


def coach_of(game, **rules):
    solitaire = find_solitaire(game)
    return coach_for(solitaire, solitaire.rules(**rules))


@cache
def played(coach, number, strategy="greedy"):
    """Return a game's moves, and its table before each and after the last."""
    tables = [coach.solitaire.table(coach.rules, *deal_game(SEED, number))]
    moves = coach.solitaire.sit(tables[0].copy(), Strategy(strategy), number).play().codes.tolist()
    for move in moves:
        tables.append(tables[-1].copy())
        tables[-1].play(move)
    return moves, tables


@every_set_of_rules
@settings(max_examples=5)
@given(number=st.integers(0, 20), part=st.floats(0, 1))
def test_a_hint_ranks_every_sensible_move_and_its_lines_are_legal(game, rules, number, part):
    coach = coach_of(game, **rules)
    moves, tables = played(coach, number, "random")
    table = tables[int(part * max(len(moves) - 1, 0))]
    before = table.picture(True)
    advice = coach.advise(table, EFFORT)
    assert table.picture(True) == before
    firsts = [each.line[0] for each in advice]
    assert len(set(firsts)) == len(firsts)
    assert set(coach.sensible(table)) <= set(firsts)
    values = [each.chance.value for each in advice]
    assert values == sorted(values, reverse=True)
    for line, chance, _ in advice:
        (after := table.copy()).play_all(line)
        assert 0 <= chance.low <= chance.value <= chance.high <= 1
        assert after.won or chance != WON


def test_freecells_hints_weigh_legal_moves_and_no_two_that_are_alike():
    coach = coach_of("freecell")
    for table in (table for number in range(3) for table in played(coach, number)[1]):
        moves = coach.sensible(table)
        assert set(moves) <= set(table.legal_moves())
        said = [table.explain(move).rstrip("0123456789") for move in moves]
        assert len(set(said)) == len(said)


def with_unseen_shuffled(table, rng):
    other = table.copy()
    board = other.board
    piles = [board["piles"][pile, :down] for pile, down in enumerate(board["face_down"])]
    places = [*piles, board["talon"][board["talon_size"] - board["unseen"] : board["talon_size"]]]
    cards = iter(rng.permutation(np.concatenate(places)))
    for place in places:
        place[:] = [next(cards) for _ in place]
    return other


def hints_that_peek(coach):
    def told(table):
        return [(each, coach.explain(table, each.line)) for each in coach.advise(table, EFFORT)]

    rng = np.random.default_rng(SEED)
    tables = [table for number in range(3) for table in played(coach, number)[1][:45:9]]
    return sum(told(table) != told(with_unseen_shuffled(table, rng)) for table in tables)


@pytest.mark.parametrize("rules", [rules for game, rules in RULES if game == "klondike"], ids=str)
def test_changing_an_unseen_card_changes_no_hint(rules):
    assert hints_that_peek(coach_of("klondike", **rules)) == 0


@pytest.mark.parametrize("cheat", ["in its tries", "in its words"])
def test_a_coach_that_peeks_is_caught(cheat, monkeypatch):
    if cheat == "in its words":
        monkeypatch.setattr(
            klondike.KlondikeCoach, "explain", lambda _, t, line: t.explain(line[0])
        )
    else:
        monkeypatch.setattr(klondike, "stand_in", lambda board: board.copy())
        monkeypatch.setattr(klondike, "try_guesses", try_the_real_cards)
    assert hints_that_peek(coach_of("klondike", draw=1, passes=2)) > 0


def try_the_real_cards(board, line, guesses):
    coach, table = coach_of("klondike", draw=1, passes=2), klondike.KlondikeTable(board.copy())
    table.play_all(line)
    verdict = solve_table(coach.solitaire, coach.rules, table, Budget(300)).verdict
    return np.full(len(guesses), verdict == Verdict.WINNABLE, float)


def test_changing_the_redeals_changes_no_hint():
    coach = coach_of("gaps")
    moves, tables = played(coach, 0)
    for table in tables[moves.index(coach.solitaire.redeal) - 4 :][:5]:
        other = table.copy()
        other.redeals += 1
        assert coach.advise(other, EFFORT) == coach.advise(table, EFFORT)


@pytest.mark.parametrize(
    ("game", "rules"), [*RULES[:1], *RULES[3:5], ("gaps", {"deals": 1})], ids=str
)
def test_hints_taken_one_by_one_win_and_never_go_in_a_circle(game, rules):
    coach = coach_of(game, **rules)
    tables = next(t for n in range(200) if (t := played(coach, n)[1])[-1].won or game == "gaps")
    table, seen = tables[len(tables) // 2 if game == "klondike" else 0].copy(), []
    if game == "gaps":
        starts = (played(coach, n)[1][0] for n in range(50))
        table = next(t for t in starts if coach.advise(t, 0.01)[0].chance == WON).copy()
    while not table.won:
        seen.append(table.picture(True))
        table.play(coach.advise(table, 0.02)[0].line[0])
        assert table.picture(True) not in seen


@pytest.mark.parametrize(
    ("game", "rules", "number"), [("freecell", {}, 2), ("gaps", {"deals": 1}, 1)], ids=str
)
def test_hints_win_sooner_than_the_solver(game, rules, number):
    """On this FreeCell deal, the solver's own first moves lead round in a circle."""
    coach = coach_of(game, **rules)
    table = played(coach, number)[1][0].copy()
    solver = solve_table(coach.solitaire, coach.rules, table, Budget(1_000_000)).moves
    for _ in range(round(0.85 * len(solver))):
        if not table.won:
            table.play(coach.advise(table)[0].line[0])
    assert table.won


def test_exact_hints_agree_with_a_search_that_prunes_nothing():
    coach, file = coach_of("freecell"), DATA / "freecell-games.jsonl"
    known = [json.loads(line)["losing_move"] for line in file.read_text().splitlines()]
    for game, losing in list(zip(read_games(file, coach.solitaire, {}), known, strict=True))[:6]:
        table = coach.solitaire.table(coach.rules, game.start)
        table.play_all(game.moves[: losing - 1])
        advice = coach.advise(table)
        assert advice[0].chance == WON
        card, *_, target = coach.solitaire.notate(game.moves[losing - 1]).split()
        for line, chance, _ in advice:
            same_card, *_, to = coach.solitaire.notate(line[0]).split()
            assert chance == LOST or (same_card, to) != (card, target)
        table.play(game.moves[losing - 1])
        assert {each.chance for each in coach.advise(table)} <= {LOST}


@pytest.mark.parametrize("game", ["freecell", "gaps"])
def test_a_hint_out_of_budget_says_so_and_calls_no_move_lost(game):
    coach = coach_of(game, **({"deals": 1} if game == "gaps" else {}))
    advice = coach.advise(played(coach, 0)[1][0], effort=1e-7)
    assert {(each.chance, each.cut_short) for each in advice} == {(UNDECIDED, True)}


@every_set_of_rules
@settings(max_examples=3)
@given(number=st.integers(0, 20), kept=st.sampled_from([0, 7, 40, None]))
def test_a_result_is_the_deal_plus_luck_less_errors(game, rules, number, kept):
    coach = coach_of(game, **rules)
    moves, tables = played(coach, number)
    moves = moves[:kept]
    found = review_game(coach, tables[0], moves, deal_game(SEED, number).redeals, effort=EFFORT)
    total = found.steps[0].best.value + sum(found.luck) - sum(found.errors)
    assert total == pytest.approx(int(tables[len(moves)].won), abs=1e-12)
    assert len(found.steps) == len(moves) + 1
    for at in np.flatnonzero(found.luck):
        before, after = (coach.solitaire.position(coach.rules, t) for t in tables[at : at + 2])
        assert moves[at] == coach.solitaire.redeal or {*before.hidden()} > {*after.hidden()}


@pytest.mark.parametrize("rules", [rules for game, rules in RULES if game == "klondike"], ids=str)
def test_luck_averages_zero_over_the_cards_that_could_have_come(rules):
    coach, rng = coach_of("klondike", **rules), np.random.default_rng(SEED)
    lucks = []
    for number in range(20):
        moves, tables = played(coach, number)
        unseen = [klondike.count_unseen(table.board) for table in tables]
        for at in np.flatnonzero(np.diff(unseen))[:12]:
            table = with_unseen_shuffled(tables[at], rng)
            (later := table.copy()).play(moves[at])
            lucks.append(coach.judge([table, later], [moves[at], STOP], EFFORT)[0].luck)
    assert np.std(lucks) > 0.03
    assert abs(np.mean(lucks)) < 2.5 * np.std(lucks) / np.sqrt(len(lucks))


def test_a_dead_end_with_hidden_cards_has_no_hint():
    coach = coach_of("klondike", passes=1, worry_back=False)
    ends = [played(coach, number)[1][-1] for number in range(10)]
    dead = [table for table in ends if coach.hides(table) and not len(table.legal_moves())]
    assert dead
    assert [coach.advise(table, EFFORT) for table in dead] == [[]] * len(dead)


def test_each_view_has_guesses_of_its_own():
    """Else a guess that is kind in one game is kind in all, and no number of games evens it out."""
    coach = coach_of("klondike")
    boards = [klondike.stand_in(played(coach, number)[1][0].board) for number in range(100)]
    tries = np.array([klondike.try_guesses(board, (), range(40)) for board in boards])
    assert f_oneway(*(tries - tries.mean(axis=1, keepdims=True)).T).pvalue > 0.01


def test_a_good_move_left_for_later_is_neither_luck_nor_a_mistake():
    """The tries overlook the good move: they give the player's own move 0.4, and it 0.7."""
    good, own = Chance(0.7, 0.6, 0.8), Chance(0.4, 0.3, 0.5)
    steps = [*[Step(good, own, (1,), luck=0.0)] * 3, Step(good, LOST, (1,))]
    found = Reviewed([], steps, Hindsight(3, 4, ()))
    assert found.luck == [0, 0, 0]
    assert [found.mistake(at) for at in range(4)] == found.errors == [0, 0, 0, 0.7]


def test_the_next_card_never_blames_a_move():
    even, poor = Chance(0.5, 0.4, 0.6), Chance(0.2, 0.1, 0.3)
    found = Reviewed([], [Step(even, even, luck=-0.1), Step(poor, poor)], Hindsight(1, 2, ()))
    assert (found.errors[0], found.mistake(0)) == (pytest.approx(0.2), 0)


def test_a_move_is_priced_on_other_guesses_than_chose_it(monkeypatch):
    coach = coach_of("klondike")
    games = [played(coach, number) for number in range(3)]

    def errors():
        judged = (coach.judge(tables[:30], moves[:30], EFFORT) for moves, tables in games)
        return np.array([step.best.value - step.chosen.value for each in judged for step in each])

    apart = errors()
    monkeypatch.setattr(klondike, "_FIRST_TO_PRICE", 0)
    monkeypatch.setattr(klondike, "_PRICING", 1)
    together = errors()
    assert apart.min() < 0 <= together.min()
    assert apart.sum() < together.sum()


@pytest.mark.parametrize(("game", "rules"), [*RULES[:2], RULES[4], ("gaps", {"deals": 2})], ids=str)
def test_hindsight_claims_only_what_is_proved_whatever_its_budget(game, rules):
    coach = coach_of(game, **rules)
    for number in range(3):
        tables, redeals = played(coach, number, "random")[1], deal_game(SEED, number).redeals
        looks = [look_back(coach, tables, redeals, True, effort) for effort in (1e-6, 1e-4, 0.01)]
        assert max(each.last_winnable for each in looks) < min(each.first_lost for each in looks)
        for last_winnable, _, win in looks:
            if last_winnable >= 0:
                (table := tables[last_winnable].copy()).play_all(win)
                assert table.won


@given(st.floats(0, 1), st.floats(-3, 3))
def test_a_shifted_chance_is_still_a_chance(chance, log_odds):
    assert 0 <= shift_odds(chance, log_odds) <= shift_odds(1.0, log_odds) == 1
