from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardluck.analysis.records.why.causes import Cause, split
from cardluck.analysis.records.why.explanation import by_skill, chance_below_even, main_cause

SKILL, SHUFFLING = frozenset({Cause.SKILL}), frozenset({Cause.SHUFFLING})


def pair(share):
    return np.array([[share, 1 - share]])


@given(st.sets(st.sampled_from(Cause), min_size=1), st.integers(2, 6), st.integers(0, 1000))
def test_the_parts_add_up_to_the_record(at_work, seats, seed):
    random = np.random.default_rng(seed)
    sets = [frozenset(s) for n in (1, 2, 3) for s in combinations(sorted(at_work), n)]
    shares = {some: random.dirichlet(np.ones(seats), 5) for some in sets}
    won = random.dirichlet(np.ones(seats))
    parts = split(shares, won)
    assert sum(parts.values()) == pytest.approx(np.tile(won - 1 / seats, (5, 1)))
    assert not any(parts[cause].any() for cause in set(Cause) - at_work)


def test_what_two_causes_do_only_together_is_shared_between_them():
    shares = {SKILL: pair(0.4), SHUFFLING: pair(0.5), SKILL | SHUFFLING: pair(0.2)}
    parts = {name: part[0, 0] for name, part in split(shares, np.array([0.25, 0.75])).items()}
    assert parts == pytest.approx({"skill": -0.2, "shuffling": -0.1, "handicaps": 0, "luck": 0.05})


def test_with_no_cause_at_work_all_is_luck_and_nobody_is_worse():
    shares = {frozenset(): pair(0.51)}
    assert split(shares, np.array([0.3, 0.7]))["luck"][0] == pytest.approx([-0.2, 0.2])
    assert chance_below_even(by_skill(shares), 0) is None


def test_the_main_cause_is_the_largest_in_the_direction_of_the_record():
    skill = np.array([0.3, 0.3, 0.3, 0.3])
    shuffling = np.array([-0.4, -0.4, -0.4, -0.1])
    parts = {"skill": skill, "shuffling": shuffling, "luck": -0.15 - skill - shuffling}
    parts = {name: np.column_stack([part, -part]) for name, part in parts.items()}
    for seat in (0, 1):
        assert vars(main_cause(parts, seat)) == {"name": "shuffling", "chance": 0.75}
