import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardluck.analysis.core.clusters import Games, around
from cardluck.analysis.core.intervals import mean_interval, wilson


def test_independent_rows_get_wilsons_interval():
    share, plain = Games(range(400)).share(np.arange(400) < 100), wilson(100, 400)
    assert (share.low, share.high) == pytest.approx((plain.low, plain.high), abs=1e-4)


def test_copies_of_a_game_add_no_certainty():
    hits = np.arange(400) < 100
    copied = Games(np.repeat(range(400), 9)).share(np.repeat(hits, 9))
    assert copied == Games(range(400)).share(hits)


def test_a_perfect_record_is_worth_its_games():
    assert Games(np.repeat(range(20), 5)).share(np.ones(100)).low == wilson(20, 20).low


def test_a_mean_gets_students_interval(rng):
    values = rng.normal(size=15)
    found, plain = around(values.mean(), values / 15), mean_interval(values)
    assert (found.low, found.high) == pytest.approx((plain.low, plain.high))


@given(st.lists(st.tuples(st.integers(0, 5), st.sampled_from([0, 0.5, 1])), min_size=1))
def test_a_share_lies_within_an_interval_that_has_width(rows):
    games, hits = np.transpose(rows)
    share = Games(games).share(hits)
    assert 0 <= share.low <= share.value <= share.high <= 1
    assert share.low < share.high
