import numpy as np
import pytest

from cardluck.analysis.core.doubt import Doubt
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


def test_a_verdict_and_its_interval_allow_alike_for_many_players(long):
    sheets = np.random.default_rng(2).normal(0, 3, (40, 6, 20))
    found = [form_over_time(long(**dict(zip("abcdef", sheet, strict=True)))) for sheet in sheets]
    for form in (form for forms in found for form in forms):
        assert form.more_than_noise == form.change.excludes(0) == (form.doubt is Doubt.SURE)
    probable = [max(form.doubt for form in forms) >= Doubt.PROBABLE for forms in found]
    assert 0 < np.mean(probable) <= 0.3  # one sheet in five, of those where nobody changes
