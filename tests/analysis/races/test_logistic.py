import numpy as np
import pytest
from scipy.special import expit

from cardluck.analysis.races.logistic import Factor, fit_win_model

SPEED, ROW = Factor("speed", "quicker"), Factor("row", "lower", -1, follows=True)


def test_effects_are_in_points_of_win_rate_and_calibrated(made_up, rng):
    model = fit_win_model(made_up.leads(rng, 20_000, speed=0.4, row=-0.8), [SPEED, ROW])
    gains = {effect.change: effect.gain.value for effect in model.effects}
    assert list(gains) == ["lower", "quicker"]
    assert gains == pytest.approx(
        {"lower": expit(0.8) - 0.5, "quicker": expit(0.4) - 0.5}, abs=0.01
    )
    assert sum(bin.observed.n for bin in model.calibration) == 4000
    assert max(abs(bin.observed.value - bin.predicted) for bin in model.calibration) < 0.07


def test_copies_of_a_game_add_no_certainty(made_up, rng):
    lines = made_up.leads(rng, 1000, speed=0.5)
    once, often = (
        fit_win_model(x, [SPEED]).effects[0].gain for x in (lines, lines.loc[[*lines.index] * 9])
    )
    assert often.high - often.low == pytest.approx(once.high - once.low, rel=0.05)


def test_a_player_who_always_wins_gets_a_finite_effect_with_an_interval(made_up, rng):
    lines = made_up.leads(rng, 200, speed=0.0).assign(lazy=np.tile([1, -1], 100))
    model = fit_win_model(lines.assign(win=lines["lazy"] > 0), [SPEED, Factor("lazy", "lazy")])
    lazy, speed = (effect.gain for effect in model.effects)
    assert 0.4 < lazy.low < 0.49 < lazy.value < 0.5
    assert not speed.excludes(0)


def test_a_factor_gets_the_credit_for_what_follows_from_it(made_up, rng):
    lines = made_up.leads(rng, 20_000, row=-0.5)
    lines["speed"] = -(lines["row"] + rng.normal(size=len(lines)))  # explains half of the row
    gains = {e.change: e.gain.value for e in fit_win_model(lines, [SPEED, ROW]).effects}
    assert gains["quicker"] == pytest.approx(expit(0.25) - 0.5, abs=0.01)


def test_factors_that_always_go_together_are_not_told_apart(made_up, rng):
    lines = made_up.leads(rng, 500, speed=1.0)
    lines = lines.assign(attention=2 * lines["speed"], row=0)
    [effect] = fit_win_model(lines, [SPEED, Factor("attention", "keener"), ROW]).effects
    assert effect.tangled
    assert "attention" in effect.change
