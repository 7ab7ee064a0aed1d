import numpy as np
import pytest
from scipy import stats

from cardluck.analysis.records.sessions import session_mean, worth


def test_independent_rounds_give_students_interval():
    values = [3, 9, -4, 12, 5]
    mean = session_mean(values, range(5))
    assert (mean.low, mean.high) == pytest.approx(
        stats.ttest_1samp(values, 0).confidence_interval()
    )


def test_an_evening_of_identical_rounds_is_worth_one():
    assert worth(np.repeat([1, 5, 2, 9], 6), np.repeat(range(4), 6)) == pytest.approx(1 / 6)
