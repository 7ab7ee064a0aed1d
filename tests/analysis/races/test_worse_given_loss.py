from functools import cache

import numpy as np
import pytest
from scipy.special import ndtr, ndtri

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.races.worse_given_loss import rounds_to_settle, worse_given_loss
from cardluck.analysis.records.posterior import Prior, worse_given_record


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


def test_pairs_of_equals_are_left_out(made_up, rng):
    rows = made_up.race(rng, 4000)
    equal = rows["game"] % 4 > 0
    loss = worse_given_loss(rows.assign(speed=rows["speed"].mask(equal, 1.0)))
    alone = worse_given_loss(rows[~equal])
    assert (loss.equals.value, loss.ties.value, alone.equals.value) == (0.75, 0, 0)
    assert (loss.counted.value, loss.counted.n) == (alone.counted.value, 1000)
    assert loss.derived[1.0].value == pytest.approx(alone.derived[1.0].value, abs=1e-4)


def test_a_known_gap_is_settled_by_a_lead():
    """Winning 3 in 4, it takes a lead of 3: that comes in 3 rounds for 44%, and in 5 for 68%."""
    assert rounds_to_settle(ndtri([0.75])) == 5
    assert rounds_to_settle(ndtri([0.96])) == 1
    assert rounds_to_settle(np.array([1e-4])) == np.inf


def test_looking_after_every_round_agrees_with_pairs_who_do(made_up, rng):
    @cache
    def p_worse(wins, losses):
        return worse_given_record(wins, losses, Prior(made_up.GAP_SD)).p_worse

    gaps = rng.normal(0, made_up.GAP_SD, 4000)
    wins = (rng.random((4000, 30)) < ndtr(gaps)[:, None]).cumsum(axis=1)
    beliefs = np.vectorize(p_worse)(wins, np.arange(1, 31) - wins)
    sure = np.abs(beliefs - 0.5) >= 0.45
    stopped = np.where(sure.any(axis=1), sure.argmax(axis=1) + 1, np.inf)
    settles = worse_given_loss(made_up.race(rng, 20_000), rounds=1).settles
    assert settles.low <= np.median(stopped) <= settles.high <= 1.3 * settles.low
    verdicts = beliefs[np.arange(4000), sure.argmax(axis=1)] > 0.5
    assert (verdicts == (gaps < 0))[sure.any(axis=1)].mean() > 0.95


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
