import numpy as np
import pytest

from cardluck.analysis.records.score_sheet import pair_chances, player_means
from cardluck.jobs.worse import population


def test_pairs_count_only_the_rounds_that_both_played(long):
    rows = long(a=[5, 1, 4, 7, None], b=[2, 1, 9, None, 3], c=[None, None, None, 0, None])
    pairs = pair_chances(rows, lambda _: population(None, 0.5, "standard", 2))
    assert [(p.player, p.opponent, p.wins, p.losses, p.ties) for p in pairs] == [
        ("a", "b", 1, 1, 1),
        ("a", "c", 1, 0, 0),
    ]
    assert pairs[1].p_worse == pytest.approx(1 - 0.647584, abs=1e-5)
    assert [(p.rounds, p.rounds_won) for p in player_means(rows)] == [(4, 2.5), (4, 1.5), (1, 0)]


def test_margins_see_through_scores_that_rise_and_fall_together(long):
    level = np.random.default_rng(0).normal(0, 50, 20)
    rows = long(a=level, b=level + np.tile([1, 2, 3, -0.5], 5))
    assert pair_chances(rows, lambda _: population(None, 0.5, "standard", 2))[0].verdict == "worse"
