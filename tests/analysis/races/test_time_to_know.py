import math

import numpy as np
import pytest
from scipy.special import ndtri

from cardluck.analysis.races.time_to_know import rounds_to_know


def test_normal_margins_follow_the_closed_form(made_up, rng):
    waits = rounds_to_know(made_up.race(rng, 10_000, 5), ["speed"])
    assert [gap.label for gap in waits.gaps][:2] == ["a 5% gap in speed", "a 10% gap in speed"]
    for gap in waits.gaps:
        clarity = made_up.SLOPE * math.log(gap.ratio)
        for wait, level in ((gap.likely, 0.75), (gap.sure, 0.95)):
            expected = (ndtri(level) / clarity) ** 2
            assert wait.rounds.value == pytest.approx(expected, rel=0.1, abs=1)
            assert wait.minutes.value == pytest.approx(2 * wait.rounds.value)
    assert waits.any_pair.rounds.value == pytest.approx(math.tan(0.45 * math.pi) ** 2 * 4, rel=0.1)


def test_skewed_whole_scores_agree_with_exact_sums(made_up, rng):
    chances = np.array([0.08, 0.08, 0.1, 0.14, 0.25, 0.35])  # of margins from -3 to 2
    margins = np.repeat(np.arange(-3, 3), (chances * 1000).round().astype(int))
    rows = made_up.as_rows((1000, 1, 2), points=margins[:, None, None] * [1, 0], duration=60)
    total, ahead = np.ones(1), []
    for rounds in range(1, 61):
        total = np.convolve(total, chances)
        ahead.append(total[3 * rounds + 1 :].sum())
    [gap] = rounds_to_know(rows, evening=10).gaps
    assert gap.after_evening.value == pytest.approx(ahead[9], abs=0.003)
    assert gap.sure.rounds.value == pytest.approx(np.argmax(np.array(ahead) >= 0.95) + 1, abs=1)


def test_either_player_may_be_the_better(made_up, rng):
    rows = made_up.race(rng, 500, edge=0.3, sigma=0)
    assert rounds_to_know(rows.assign(points=-rows["points"])).gaps == rounds_to_know(rows).gaps


def test_skills_that_do_nothing_never_show(made_up, rng):
    rows = made_up.race(rng, 2000, sigma=0).assign(speed=rng.lognormal(size=4000))
    for skills in (["speed"], ["speed", "reflex"]):
        assert math.isinf(rounds_to_know(rows, skills).gaps[2].sure.rounds.high)


def test_a_player_who_always_wins_by_the_same_margin_shows_at_once(made_up):
    [gap] = rounds_to_know(made_up.as_rows((50, 1, 2), points=[9, 0], duration=60)).gaps
    assert (gap.sure.rounds.high, gap.sure.minutes.value) == pytest.approx((1, 1))
