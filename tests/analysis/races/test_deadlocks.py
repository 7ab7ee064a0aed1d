import numpy as np
import pandas as pd
import pytest

from cardluck.analysis.races.deadlocks import blockages


def rounds(games, seed=0, each=1):
    """A round stalls twice with chance 0.4, and deadlocks with chance 0.05 for each buried 1."""
    rng = np.random.default_rng(seed)
    ones, stalled = rng.integers(0, 3, games), rng.random(games) < 0.4
    deadlock = rng.random(games) < 0.05 * 2 * ones
    table = pd.DataFrame(
        {
            "game": np.arange(games),
            "ending": np.where(deadlock, "deadlock", "out"),
            "duration": np.where(deadlock, 200, 100) + rng.normal(0, 10, games),
            "laid": 20,
            "stack_ones": ones,
            "stalls": 2 * stalled,
            "stalls_buried": rng.binomial(2 * stalled, 0.7),
            "stalls_missed": 0,
            "first_stall": np.where(stalled, rng.uniform(0, 50, games), np.nan),
        }
    )
    return pd.concat(table.assign(round=r, player=name) for r in range(each) for name in "ab")


def test_known_shares_and_times_are_recovered():
    found = blockages(rounds(5000))
    truths = [
        (found.stalled, 0.4),
        (found.stalls, 0.8),
        (found.deadlocked, 0.1),
        (found.first_stall, 25),
        (found.deadlock_seconds, 200),
        (found.out_seconds, 100),
        (found.buried, 0.7),
        (found.ones.by_count[4], 0.2),
        (found.ones.above_median, 0.2),
        (found.ones.at_most_median, 0.05),
        (found.stalled_by[2], 0.4 * found.clock[2] / 50),
    ]
    for estimate, truth in truths:
        assert abs(estimate.value - truth) < estimate.high - estimate.low
    assert found.deadlocked_by[-1].value == pytest.approx(found.deadlocked.value, rel=0.03)


def test_what_never_happened_still_has_an_interval():
    found = blockages(rounds(100).assign(stalls=0, stalls_buried=0, first_stall=np.nan))
    assert found.stalls.value == found.timed_out.value == 0
    assert min(found.stalls.high, found.timed_out.high, blockages(rounds(100)).missed.high) > 0.01
    assert found.first_stall.n == found.buried.n == 0


def test_intervals_cover_when_the_rounds_of_a_game_are_alike():
    found = [blockages(rounds(150, seed, each=3)) for seed in range(60)]
    for name, truth in (("stalled", 0.4), ("first_stall", 25), ("buried", 0.7)):
        assert sum(not getattr(one, name).excludes(truth) for one in found) >= 52
