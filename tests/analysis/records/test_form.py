import numpy as np
import pytest

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.records.form import form_over_time


def test_form_finds_a_rise_but_not_one_that_weaker_opponents_make(long):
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
