import numpy as np
import pytest

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.records.win_curve import WinCurve, fit_win_curve


def test_a_win_curve_is_recovered():
    random, truth = np.random.default_rng(3), WinCurve(2.4, 1.5)
    leads = random.normal(0, 0.5, 40_000)
    fitted = fit_win_curve(np.where(random.random(len(leads)) < truth.chance(leads), leads, -leads))
    points = np.linspace(-1, 1, 9)
    assert fitted.chance(points) == pytest.approx(truth.chance(points), abs=0.008)
    assert fitted.lead(fitted.gap(points)) == pytest.approx(points)
    with pytest.raises(TooLittleData):
        fit_win_curve([0.1, 0.2])
