"""The planner's parts, on made-up rounds in which every effect is known."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardluck.analysis.core.intervals import wilson
from cardluck.analysis.core.rounds import Rounds
from cardluck.analysis.races.handicap import is_fair
from cardluck.analysis.races.handicap.bonuses import Balance, balance, round_bonuses, settle
from cardluck.analysis.races.handicap.layouts import choices_near, fit_effects, forecast
from cardluck.analysis.races.handicap.rescored import Rescored
from cardluck.analysis.races.handicap.table import LEVERS, Handicap, Table

USUAL = Handicap(10, 3, 3, 0)
THREE = Table((0, 1, 2), (USUAL,) * 3, 40, 3)


def as_rounds(**columns):
    """Each column is an array of games by rounds by seats."""
    game, number, seat = np.indices(columns["points"].shape).reshape(3, -1)
    values = {name: values.ravel() for name, values in columns.items()}
    return Rounds(pd.DataFrame({"game": game, "round": number, "player": seat} | values))


def rescored(points, target=None):
    rounds = as_rounds(points=np.asarray(points, float))
    return Rescored(rounds, lambda seat, more: rounds["points"][:, seat] + more, target)


def test_a_bonus_can_end_a_match_sooner_and_a_tie_is_shared():
    played = rescored([[[9, 5], [0, 5], [0, 5]], [[2, 2], [8, 8], [0, 9]]], target=10)
    assert played.shares(np.array([0, 0])).tolist() == [0.25, 0.75]
    totals, lengths = played.outcome(np.array([1, 0]))
    assert (totals.tolist(), lengths.tolist()) == ([[10, 5], [12, 10]], [1, 2])


@pytest.mark.parametrize(("rounds", "target"), [(1, None), (5, None), (30, 60)])
def test_bonuses_undo_known_gaps(rounds, target):
    points = np.random.default_rng(1).normal([-2, 3, 6.5], 7, (40_000 // rounds, rounds, 3))
    played = rescored(points, target)
    exact = balance(THREE, THREE.start, played).bonuses
    assert exact - exact[2] == pytest.approx([8.5, 3.5, 0], abs=0.25)
    plan, miss = settle(THREE, THREE.start, played)
    bonuses = np.array([own.bonus for own in plan])
    assert miss == pytest.approx(np.abs(played.shares(bonuses) - 1 / 3).max())
    assert miss < 0.02
    assert not (bonuses % 0.25).any()


def test_a_steady_player_needs_more_than_an_equal_mean():
    points = np.random.default_rng(2).normal(0, [1, 8, 8], (20_000, 1, 3))
    exact = balance(THREE, THREE.start, rescored(points)).bonuses
    assert exact[0] - exact[1] == pytest.approx(1.55, abs=0.3)  # 8 z, where Φ(z)² = 1/3


def test_the_fewest_bonuses_change_unless_a_match_would_drag():
    exact = Balance(np.array([7.0, 7.0, 3.0]), mean=5, slope=0.1)
    assert round_bonuses(THREE, exact)[0].tolist() == [0, 0, -4]
    hurried = Table(THREE.kinds, THREE.start, 40, 3, least_mean=1.5)
    assert round_bonuses(hurried, exact)[0].tolist() == [4, 4, 0]


def test_effects_on_others_are_found_and_used():
    random, choices = np.random.default_rng(3), choices_near(THREE, THREE.start, 0.3)
    drawn = {lever: random.choice(choices[0][lever], (30_000, 1, 3)) for lever in LEVERS}
    fewer = 10 - drawn["stack"]
    points = 2.5 * fewer - 0.5 * fewer.sum(axis=2, keepdims=True) + random.normal(0, 3, fewer.shape)
    rounds = as_rounds(points=points, **drawn)
    effects = fit_effects(THREE, THREE.start, choices, rounds, rounds["points"])
    assert effects[0]["stack"][8] == pytest.approx([4, -1, -1], abs=0.1)
    assert effects[1]["row"][4] == pytest.approx([0, 0, 0], abs=0.15)
    plan, left = forecast(THREE, THREE.start, Balance(np.array([5.0, 0, 0]), 5, 0.02), effects)
    assert plan == (USUAL._replace(stack=8), USUAL, USUAL)
    assert np.ptp(left.bonuses) < 0.2


@given(st.integers(1, 30), st.integers(0, 8), st.integers(1, 5), st.integers(0, 30), st.data())
def test_whatever_is_tried_fits_the_deck(stack, row, turn, hand, data):
    plan = (Handicap(stack, row, turn, 0),)
    table = Table((0, 0), plan, stack + row + hand, 3)
    for _ in range(4):
        [own] = choices_near(table, plan, 0.3)
        assert max(own["stack"]) + max(own["row"]) <= table.deck
        assert (min(own["stack"]), min(own["turn"])) >= (1, 1)
        assert min(own["row"]) >= min(row, 1)
        assert all(getattr(plan[0], lever) in own[lever] for lever in LEVERS)
        plan = (Handicap(*(data.draw(st.sampled_from(own[lever])) for lever in LEVERS), 0),)


@pytest.mark.parametrize(
    ("share", "games", "verdict"),
    [
        (0.51, 9000, (True, True)),
        (0.525, 9000, (True, False)),
        (0.535, 9000, (False, False)),
        (0.6, 900, (False, True)),
    ],
)
def test_doubt_is_graded(share, games, verdict):
    assert is_fair([wilson(share * games, games), wilson((1 - share) * games, games)]) == verdict
