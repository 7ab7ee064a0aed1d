import pytest

from cardluck.analysis.solitaires.ladder import Blame, Hidden, Ladder, stand_on_ladder


def test_fault_follows_from_the_shares_won_and_winnable():
    ladder = Ladder({"good": (5000, 10_000), "poor": (100, 10_000)}, 10_000, 8000, 0)
    standing = stand_on_ladder(2000, 10_000, ladder)
    assert standing.fault.value == pytest.approx(0.6 / 0.8, abs=0.002)
    assert standing.best_would_win.value == pytest.approx(0.3 / 0.8, abs=0.002)
    assert standing.only_solver_wins.value == pytest.approx(0.3 / 0.8, abs=0.002)
    assert standing.hopeless.value == pytest.approx(0.2 / 0.8, abs=0.002)
    assert [(rung.player, rung.p_above) for rung in standing.rungs] == [("poor", 1), ("good", 0)]
    assert stand_on_ladder(5, 5, ladder).fault is None
    assert stand_on_ladder(99, 100, ladder).beyond_winnable


def test_undecided_deals_widen_the_fault_both_ways():
    fault = stand_on_ladder(0, 1000, Ladder({"poor": (0, 9)}, 10_000, 6000, 3000)).fault
    assert (fault.low, fault.high) == pytest.approx((0.6, 0.9), abs=0.015)


@pytest.mark.parametrize(
    ("won", "hidden", "blame"),
    [
        (170, Hidden.REDEALS, Blame.MOSTLY),
        (820, Hidden.REDEALS, Blame.SOMETIMES),
        (900, Hidden.REDEALS, Blame.NOT_SHOWN),
        (950, Hidden.CARDS, Blame.NOT_SHOWN),
        (900, Hidden.NOTHING, Blame.SURELY),
    ],
)
def test_only_what_a_person_could_see_counts_against_them(won, hidden, blame):
    ladder = Ladder({"expert": (900, 1000)}, 1000, 1000, 0, hidden)
    assert stand_on_ladder(won, 1000, ladder).blame is blame
