import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardluck.model.freecell.game import GAME
from cardluck.model.freecell.settings import MOST_CELLS, MOST_COLUMNS, FreeCellRules
from cardluck.model.freecell.solver.search import reserve
from cardluck.model.solitaire.interface import DEFAULT_MEMORY_MB, Budget, Verdict

FREECELL = GAME.solitaire
USUAL = Budget(FREECELL.default_nodes)
LOST = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)


def verdict(rules, deal, budget=USUAL):
    solution = FREECELL.solve(rules, deal, budget)
    assert FREECELL.wins(rules, deal, solution.moves) == (solution.verdict == Verdict.WINNABLE)
    assert solution.nodes <= budget.nodes
    return solution.verdict


@pytest.mark.parametrize(("name", "cells"), [("numbered", 4), ("2cells", 2), ("1cell", 1)])
def test_no_reference_verdict_is_contradicted_and_few_stay_unknown(reference, name, cells):
    deals, unknown = reference(f"freecell-{name}"), 0
    for number, deal, expected in deals:
        found = verdict(FreeCellRules(cells=cells), deal, Budget(300_000))
        assert {found, expected} != {Verdict.WINNABLE, Verdict.UNWINNABLE}, number
        unknown += found == Verdict.UNKNOWN
    assert unknown <= 0.02 * len(deals)


@pytest.mark.parametrize("number", LOST)
def test_the_lost_microsoft_deals_are_proved_lost_and_a_fifth_cell_saves_them(microsoft, number):
    assert verdict(FreeCellRules(), microsoft(number)) == Verdict.UNWINNABLE
    assert verdict(FreeCellRules(cells=5), microsoft(number)) == Verdict.WINNABLE


def test_the_first_microsoft_deals_are_won_by_short_searches(microsoft):
    solutions = [
        FREECELL.solve(FreeCellRules(), microsoft(number), USUAL) for number in range(1, 1001)
    ]
    assert {each.verdict for each in solutions} == {Verdict.WINNABLE}
    assert np.mean([each.nodes for each in solutions]) < 250
    assert np.mean([len(each.moves) for each in solutions]) < 150


@pytest.mark.parametrize("number", [4080, 4110])
def test_deals_that_an_incomplete_scan_calls_lost_are_won(reference, number):
    (deal,) = (each.deal for each in reference("freecell-2cells") if each.id == number)
    assert verdict(FreeCellRules(cells=2), deal) == Verdict.WINNABLE


@pytest.mark.parametrize("number", [1, 781948])
def test_a_search_cut_short_proves_nothing(microsoft, number):
    whole = FREECELL.solve(FreeCellRules(), microsoft(number), USUAL)
    assert verdict(FreeCellRules(), microsoft(number), Budget(whole.nodes)) == whole.verdict
    for nodes in (1, whole.nodes // 2, whole.nodes - 1):
        assert verdict(FreeCellRules(), microsoft(number), Budget(nodes)) == Verdict.UNKNOWN


@pytest.mark.parametrize("limit", [{"seconds": 1e-9}, {"memory_mb": 1}, {"memory_mb": 0}])
def test_running_out_of_time_or_memory_proves_nothing(microsoft, limit):
    assert verdict(FreeCellRules(), microsoft(11982), Budget(2**53, **limit)) == Verdict.UNKNOWN


def test_a_full_frontier_proves_nothing(microsoft):
    """With this much room the plays that wait outgrow their memory before the positions do."""
    rules, budget = FreeCellRules(cells=15, columns=16), Budget(2**53, memory_mb=0.055)
    solution = FREECELL.solve(rules, microsoft(1, 16), budget)
    assert solution.verdict == Verdict.UNKNOWN
    assert 1 < solution.nodes < len(reserve(budget.memory_mb).nodes) - 1


@pytest.mark.parametrize("memory_mb", [1, 3, 100, DEFAULT_MEMORY_MB])
def test_memory_stays_under_its_cap(memory_mb):
    assert 0.9 < sum(array.nbytes for array in reserve(memory_mb)) / (memory_mb * 2**20) <= 1


def test_an_answer_does_not_depend_on_earlier_searches(microsoft):
    first = FREECELL.solve(FreeCellRules(), microsoft(7), USUAL)
    FREECELL.solve(FreeCellRules(cells=1, columns=11), microsoft(8, 11), USUAL)
    FREECELL.solve(FreeCellRules(), microsoft(781948), USUAL)
    again = FREECELL.solve(FreeCellRules(), microsoft(7), USUAL)
    assert (again.nodes, again.moves.tolist()) == (first.nodes, first.moves.tolist())


@settings(max_examples=150)
@given(st.integers(1, MOST_CELLS), st.integers(1, MOST_COLUMNS), st.integers(1, 10**6))
def test_wins_replay_under_any_rules_and_a_cell_more_never_hurts(microsoft, cells, columns, number):
    fewer, more = (
        verdict(
            FreeCellRules(cells=each, columns=columns), microsoft(number, columns), Budget(10_000)
        )
        for each in (cells - 1, cells)
    )
    assert (fewer, more) != (Verdict.WINNABLE, Verdict.UNWINNABLE)


def test_a_deal_that_plays_itself_is_won_at_the_first_position():
    deal = np.arange(51, -1, -1, dtype=np.int8)
    solution = FREECELL.solve(FreeCellRules(cells=0, columns=1), deal, Budget(1))
    assert (solution.verdict, len(solution.moves)) == (Verdict.WINNABLE, 52)
