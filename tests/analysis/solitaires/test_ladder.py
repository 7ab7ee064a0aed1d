import pytest

from cardluck.analysis.solitaires.ladder import Ladder, stand_on_ladder


def test_fault_follows_from_the_shares_won_and_winnable():
    ladder = Ladder({"good": (5000, 10_000), "poor": (100, 10_000)}, 10_000, 8000, 0)
    standing = stand_on_ladder(2000, 10_000, ladder)
    assert standing.fault.value == pytest.approx(0.6 / 0.8, abs=0.002)
    assert standing.best_would_win.value == pytest.approx(0.3 / 0.8, abs=0.002)
    assert [(rung.player, rung.p_above) for rung in standing.rungs] == [("poor", 1), ("good", 0)]
    assert stand_on_ladder(5, 5, ladder).fault is None
    assert stand_on_ladder(99, 100, ladder).beyond_winnable


def test_undecided_deals_widen_the_fault_both_ways():
    fault = stand_on_ladder(0, 1000, Ladder({"poor": (0, 9)}, 10_000, 6000, 3000)).fault
    assert (fault.low, fault.high) == pytest.approx((0.6, 0.9), abs=0.015)
