import numpy as np
import pandas as pd
import pytest
from scipy import stats

from cardluck.analysis.core.intervals import Estimate, TooLittleData
from cardluck.analysis.records.form import form_over_time
from cardluck.analysis.records.handicap import Handicaps
from cardluck.analysis.records.lineups import lineups_of
from cardluck.analysis.records.score_sheet import pair_chances, player_means
from cardluck.analysis.records.sessions import session_mean, worth
from cardluck.analysis.records.solitaire_log import monthly_rates, win_rate_trend
from cardluck.analysis.solitaires.ladder import Ladder, stand_on_ladder
from cardluck.jobs.worse import population


def long(**points):
    wide = pd.DataFrame(points).rename_axis("round").reset_index()
    return wide.melt("round", var_name="player", value_name="points").dropna()


def log(won, lost):
    dates = pd.date_range("2024-01-01", periods=len(won), freq="MS")
    return pd.DataFrame({"date": dates, "won": won, "lost": lost})


@pytest.mark.parametrize("trial", ["record", "pair", "form", "log", "fault"])
def test_intervals_hold_known_values(benchmark_module, trial):
    benchmark = benchmark_module("coverage_records")
    for name, held in benchmark.coverage(getattr(benchmark, trial), 20).items():
        assert held.value >= 0.8, name  # a 95% interval does worse once in 400 times


def test_independent_rounds_give_students_interval():
    values = [3, 9, -4, 12, 5]
    mean = session_mean(values, range(5))
    assert (mean.low, mean.high) == pytest.approx(
        stats.ttest_1samp(values, 0).confidence_interval()
    )


def test_an_evening_of_identical_rounds_is_worth_one():
    assert worth(np.repeat([1, 5, 2, 9], 6), np.repeat(range(4), 6)) == pytest.approx(1 / 6)


def test_pairs_count_only_the_rounds_that_both_played():
    rows = long(a=[5, 1, 4, 7, None], b=[2, 1, 9, None, 3], c=[None, None, None, 0, None])
    pairs = pair_chances(rows, lambda _: population(None, 0.5, "standard", 2))
    assert [(p.player, p.opponent, p.wins, p.losses, p.ties) for p in pairs] == [
        ("a", "b", 1, 1, 1),
        ("a", "c", 1, 0, 0),
    ]
    assert pairs[1].p_worse == pytest.approx(1 - 0.647584, abs=1e-5)
    assert [(p.rounds, p.rounds_won) for p in player_means(rows)] == [(4, 2.5), (4, 1.5), (1, 0)]


def test_margins_see_through_scores_that_rise_and_fall_together():
    level = np.random.default_rng(0).normal(0, 50, 20)
    rows = long(a=level, b=level + np.tile([1, 2, 3, -0.5], 5))
    assert pair_chances(rows, lambda _: population(None, 0.5, "standard", 2))[0].verdict == "worse"


def test_lineups_keep_the_skills_of_players_who_never_met():
    rows = long(a=[10, 14, None, None], b=[6, 10, 30, 34], c=[None, None, 28, 32])
    assert lineups_of(rows).plain_skills() == pytest.approx(np.array([4, 0, -2]) - 2 / 3)


def test_form_finds_a_rise_but_not_one_that_weaker_opponents_make():
    noise = np.random.default_rng(1).normal(0, 3, (3, 60))
    rising = form_over_time(long(a=noise[0] + np.linspace(0, 12, 60), b=noise[1]))[0]
    assert rising.more_than_noise
    assert not rising.change.excludes(12)
    early = np.arange(60) < 30
    rows = long(
        a=noise[0], b=np.where(early, noise[1], None), c=np.where(early, None, noise[2] - 20)
    )
    assert not form_over_time(rows.astype({"points": float}))[0].more_than_noise
    with pytest.raises(TooLittleData):
        form_over_time(long(a=[1, 2], b=[3, 1]))


def test_one_game_won_is_no_perfect_month():
    among_others = monthly_rates(log([4, 6, 5, 1], [16, 14, 15, 0]))[-1].rate
    assert 0.25 < among_others.value < 0.4
    assert monthly_rates(log([1], [0]))[0].rate.value < 0.8
    assert monthly_rates(log([200, 900], [800, 100]))[1].rate.value == pytest.approx(0.9, abs=0.01)


def test_an_improvement_is_told_from_noise():
    assert win_rate_trend(log([2, 6, 11, 17], [18, 14, 9, 3])).more_than_noise
    assert not win_rate_trend(log([9, 10, 10, 12], [11, 10, 10, 8])).more_than_noise
    assert not win_rate_trend(log([20, 20], [0, 0])).more_than_noise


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


def test_the_evening_stack_is_interpolated_and_says_where_the_table_ends():
    stack = Handicaps(2, [1, 4], [10, 20]).evening_stack(Estimate(2, 0.9, 5, 30))
    assert (stack.cards, stack.may_be_more) == (Estimate(pytest.approx(15), 10, 20, 30), True)
