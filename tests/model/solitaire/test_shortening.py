"""One contract for the three searches for a short win."""

from functools import cache

import pytest

from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.interface import Budget, Verdict
from cardluck.model.solitaire.shortening import shorten
from cardluck.model.solitaire.solving import find_solitaire, solve_checked

PLAIN = Budget(100_000)


@cache
def wins(game, count=5, **keys):
    solitaire = find_solitaire(game)
    rules, found = solitaire.rules(**keys), []
    for number in range(100):
        deal = deal_game(2, number).deal
        verdict, moves, _ = solitaire.solve(rules, deal, PLAIN)
        found += [(deal, moves)] * (verdict == Verdict.WINNABLE)
        if len(found) == count:
            return solitaire, rules, found
    pytest.fail("too few wins to test")


@pytest.mark.parametrize(
    ("game", "keys", "most"),
    [
        ("klondike", {}, 0.75),
        ("klondike", {"draw": 1, "passes": 2, "worry_back": False}, 0.95),
        ("freecell", {}, 0.7),
        ("freecell", {"cells": 2, "columns": 10}, 0.85),
        ("gaps", {"deals": 1}, 0.97),
        ("gaps", {"deals": 1, "lock_twos": False}, 0.97),
    ],
    ids=str,
)
def test_wins_get_shorter_within_the_budget(game, keys, most):
    solitaire, rules, found = wins(game, **keys)
    before = after = 0
    for deal, moves in found:
        _, short, nodes = shorten(solitaire, rules, deal, moves, Budget(150_000))
        assert solitaire.wins(rules, deal, short)
        assert len(short) <= len(moves)
        assert nodes <= 150_000
        before, after = before + len(moves), after + len(short)
    assert after < most * before


@pytest.mark.parametrize("game", ["klondike", "freecell", "gaps"])
def test_an_ending_is_as_short_as_a_breadth_first_search_makes_it(game):
    solitaire, rules, found = wins(game)
    for deal, moves in found[:2]:
        table = solitaire.table(rules, deal)
        table.play_all(moves[:-4])
        start = solitaire.position(rules, table)
        layer, fewest = [table], 0
        while not any(each.won for each in layer):
            reached = {}
            for each in layer:
                for move in each.legal_moves():
                    (after := each.copy()).play(move)
                    reached[solitaire.position(rules, after)] = after
            layer, fewest = [*reached.values()], fewest + 1
        solved = solve_checked(solitaire, rules, start, Budget(10**6, short_nodes=10**6))
        assert len(solved.moves) == fewest
        assert solved.nodes < 10**5  # a beam with room for everything is the last


@pytest.mark.parametrize(
    "budget", [Budget(0), Budget(3), Budget(10**15, 1e-9), Budget(50_000, memory_mb=0)], ids=str
)
def test_a_tiny_budget_keeps_the_win(budget):
    solitaire, rules, [(deal, moves), *_] = wins("klondike")
    _, short, nodes = shorten(solitaire, rules, deal, moves, budget)
    assert solitaire.wins(rules, deal, short)
    assert nodes <= budget.nodes


def test_a_win_with_redeals_keeps_its_way_to_the_last():
    gaps = find_solitaire("gaps")
    rules, checked = gaps.rules(), 0
    for number in range(8):
        deal, redeals = deal_game(2, number)
        verdict, moves, _ = gaps.solve(rules, deal, PLAIN, redeals)
        if verdict == Verdict.WINNABLE and gaps.redeal in moves:
            short = shorten(gaps, rules, deal, moves, Budget(20_000), redeals).moves
            kept = len(moves) - moves[::-1].tolist().index(gaps.redeal)
            assert short[:kept].tolist() == moves[:kept].tolist()
            assert gaps.wins(rules, deal, short, redeals)
            checked += 1
    assert checked
