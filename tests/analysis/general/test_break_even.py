import math

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from cardluck.analysis.general.break_even import find_break_even

SPEEDS = np.array([0.5, 0.65, 0.8, 1.0])


def play(even_at, games, seed, slope=4.0):
    deals = np.random.default_rng(seed).random((games, 1))
    wins = deals < expit(slope * np.log(SPEEDS / even_at))
    return pd.DataFrame(wins.astype(float), columns=SPEEDS)


@pytest.mark.parametrize("slope", [4.0, -4.0])
def test_it_finds_a_known_crossing_whichever_way_the_curve_runs(slope):
    found = find_break_even(play(0.72, 50_000, 1, slope))
    assert found.at.value == pytest.approx(0.72, abs=0.005)
    assert found.at.high - found.at.low < 0.01


def test_its_interval_covers_the_truth():
    covered = [not find_break_even(play(0.72, 500, seed)).at.excludes(0.72) for seed in range(40)]
    assert np.mean(covered) >= 0.85


def test_it_does_not_reach_beyond_the_values_tried():
    assert find_break_even(play(0.3, 5000, 1)).at.high == -math.inf
    assert find_break_even(play(1.5, 5000, 1)).at.low == math.inf


def test_a_flat_curve_has_no_crossing():
    assert find_break_even(play(0.7, 5000, 1, slope=0.0)).at is None
