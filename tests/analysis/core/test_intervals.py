from math import inf, nan

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from cardluck.analysis.core.intervals import (
    Estimate,
    bounded,
    mean_interval,
    paired_difference,
    wilson,
)


@given(st.integers(1, 10**6).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n))))
def test_wilson_agrees_with_statsmodels(record):
    estimate = wilson(*record)
    expected = proportion_confint(*record, method="wilson")
    assert (estimate.low, estimate.high) == pytest.approx(expected, abs=1e-9)
    assert 0 <= estimate.low <= estimate.value <= estimate.high <= 1


def test_a_mean_has_students_interval():
    values = [3.0, 5.5, 1.0, 8.0]
    estimate = mean_interval(values)
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert (estimate.low, estimate.high) == pytest.approx(tuple(expected))


def test_a_few_games_that_agree_prove_no_equality():
    estimate = paired_difference([1, 1, 0], [1, 1, 0])
    assert estimate.value == 0
    assert estimate.low < -0.3
    assert estimate.high > 0.3


def test_paired_differences_cover_the_truth_and_use_the_pairing():
    chance = np.random.default_rng(1).random((1000, 400))
    found = [paired_difference(deals < 0.55, deals < 0.5) for deals in chance]
    assert 0.93 <= np.mean([not estimate.excludes(0.05) for estimate in found]) <= 0.98
    unpaired_width = 2 * 1.96 * np.sqrt(0.5 / 400)
    assert np.mean([e.high - e.low for e in found]) < unpaired_width / 2


@pytest.mark.parametrize(
    ("wide", "most", "cut"),
    [
        ((0.5, 0.2, 0.7), 1, (0.5, 0.2, 0.7)),
        ((0.5, -inf, inf), 1, (0.5, 0, 1)),
        ((0.5, -inf, inf), inf, (0.5, 0, inf)),
        ((1.5, 1.2, 1.8), 1, (1.5, 1, 1.5)),
        ((nan, -inf, inf), 1, (nan, 0, 1)),
        ((0.5, nan, nan), 1, (0.5, nan, nan)),
    ],
)
def test_a_cut_interval_holds_its_value_and_leaves_the_unknown_unknown(wide, most, cut):
    found = bounded(Estimate(*wide, 7), 0, most)
    np.testing.assert_equal((found.value, found.low, found.high, found.n), (*cut, 7))
