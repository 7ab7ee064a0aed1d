import numpy as np
import pytest

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.races.worse_given_loss import worse_given_loss


def test_both_routes_give_the_closed_form(made_up, rng):
    loss = worse_given_loss(made_up.race(rng, 50_000))
    assert loss.counted.value == pytest.approx(0.647584, abs=0.006)
    assert loss.derived[1.0].value == pytest.approx(0.647584, abs=0.005)
    assert loss.derived[2.0].value == pytest.approx(0.75, abs=0.007)
    assert loss.routes_agree


def test_a_skill_may_hurt(made_up, rng):
    rows = made_up.race(rng, 1000)
    slowness = worse_given_loss(rows.assign(slowness=1 / rows["speed"]), ["slowness"])
    assert slowness.counted == worse_given_loss(rows).counted


def test_worse_is_about_the_long_run_and_not_about_speed(made_up, rng):
    loss = worse_given_loss(made_up.race(rng, 4000, edge=1.2), kinds={"a": 0, "b": 1})
    assert loss.by_player["a"].low < 0.033 < loss.by_player["a"].high < 0.15  # by quadrature
    assert loss.by_player["b"].low > 0.98


def test_ties_are_left_out(made_up, rng):
    rows = made_up.race(rng, 1000)
    loss = worse_given_loss(rows.assign(points=rows["points"] * (rows["game"] >= 250)))
    assert (loss.ties.value, loss.counted.n) == (0.25, 750)
    assert loss.counted.value == worse_given_loss(rows[rows["game"] >= 250]).counted.value


def test_of_two_equals_neither_is_the_worse(made_up, rng):
    rows = made_up.race(rng, 4000)
    speed = rng.choice([1.0, 2.0], len(rows))
    loss = worse_given_loss(rows.assign(speed=speed, points=rows["points"] + 150 * speed))
    assert loss.counted.high < 0.5
    assert loss.routes_agree


def test_a_win_curve_that_does_not_fit_is_noticed(made_up, rng):
    rows = made_up.race(rng, 20_000)
    extreme = np.abs(np.log(rows["speed"])) > 0.35
    hidden = 1000 * np.log(rows["speed"]) * extreme + rng.normal(0, 50, len(rows))
    assert not worse_given_loss(rows.assign(points=hidden)).routes_agree


@pytest.mark.parametrize("kinds", [None, {"a": 0, "b": 1}])
def test_the_better_player_may_always_win(made_up, rng, kinds):
    rows = made_up.race(rng, 100)
    points = rows["player"] == "a" if kinds else rows["speed"]
    loss = worse_given_loss(rows.assign(points=points), kinds=kinds)
    assert (loss.counted.value, loss.derived) == (1, {})
    assert 0.9 < loss.counted.low < 1


def test_too_little(made_up, rng):
    for rows in (made_up.race(rng, 12), made_up.race(rng, 100).assign(points=0)):
        with pytest.raises(TooLittleData):
            worse_given_loss(rows)
