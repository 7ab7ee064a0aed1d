"""Whatever the rows, an estimator of skill gives ordered intervals or says that it cannot tell."""

import dataclasses
import math

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cardluck.analysis.core.intervals import Estimate, TooLittleData
from cardluck.analysis.general.skill_or_luck import share_among_rivals
from cardluck.analysis.races.opening_row import effect_of_cards, effect_of_sums
from cardluck.analysis.races.scoring import Layout, Rule, rank_rules
from cardluck.analysis.races.time_to_know import rounds_to_know
from cardluck.analysis.races.worse_given_loss import worse_given_loss

RULES = [Rule("laid", lambda laid, left: laid), Rule("left", lambda laid, left: -left)]
PATTERNS = st.sampled_from(["same", "by seat", "two values", "one odd", "any"])


def estimates_in(result):
    if isinstance(result, Estimate):
        yield result
    elif dataclasses.is_dataclass(result):
        yield from estimates_in(vars(result))
    elif isinstance(result, dict | tuple):
        for item in result.values() if isinstance(result, dict) else result:
            yield from estimates_in(item)


def odd_rows(made_up, games, players, speed, points, cards):
    rng, shape = np.random.default_rng(0), (games, 1, players)
    values = {
        "same": np.ones(shape, int),
        "by seat": np.broadcast_to(np.arange(players) + 1, shape),
        "two values": rng.integers(1, 3, shape),
        "one odd": 1 + (np.arange(games * players) == 1).reshape(shape),
        "any": rng.integers(1, 11, shape),
    }
    best = values[points] == values[points].max(axis=2, keepdims=True)
    return made_up.as_rows(
        shape,
        speed=values[speed],
        points=values[points],
        laid=values[points],
        stack_left=values[cards],
        win=best / best.sum(axis=2, keepdims=True),
        row_sum=values[cards],
        row_1=values[cards],
        duration=values[cards][..., :1] - 1,
    )


ESTIMATORS = {
    "worse_given_loss": lambda rows, kinds: worse_given_loss(rows, kinds=kinds),
    "time_to_know": lambda rows, kinds: rounds_to_know(rows, ["speed"], kinds=kinds),
    "scoring": lambda rows, kinds: rank_rules([Layout("", rows, RULES, ["speed"], kinds)]),
    "skill_or_luck": lambda rows, kinds: share_among_rivals(rows, ["speed"], kinds),
    "sums": lambda rows, kinds: effect_of_sums(rows),
    "cards": lambda rows, kinds: effect_of_cards(rows),
}


def must_answer(name, games, unlike, speed, points, cards):
    """With enough games, only rows in which next to nothing differs may be refused."""
    if name in ("sums", "cards"):
        return games > 200 and (name == "cards" or cards != "same")
    unequal = speed not in ("same", "one odd") or (unlike and speed == "same")
    if name == "scoring":  # which asks when the better player leads, so one must be better
        return games > 200 and speed == points == "by seat"
    return games > 200 and unequal and points not in ("same", "one odd")


@pytest.mark.filterwarnings("error")
@settings(max_examples=20)
@given(
    st.sampled_from([1, 35, 220]), st.integers(2, 3), st.booleans(), PATTERNS, PATTERNS, PATTERNS
)
@example(220, 2, False, "any", "any", "any")
@example(220, 3, True, "by seat", "by seat", "two values")
def test_degenerate_rows(made_up, games, players, unlike, speed, points, cards):
    rows = odd_rows(made_up, games, players, speed, points, cards)
    kinds = {name: unlike and name for name in "abc"}
    for name, estimator in ESTIMATORS.items():
        try:
            estimates = list(estimates_in(estimator(rows, kinds)))
        except TooLittleData:
            assert not must_answer(name, games, unlike, speed, points, cards), name
            continue
        assert estimates, name
        for found in estimates:
            assert found.low <= found.high
            assert found.n == 0 or not math.isnan(found.value)


@pytest.mark.parametrize("name", ESTIMATORS)
def test_one_game_is_refused(made_up, name):
    with pytest.raises(TooLittleData, match="at least"):
        ESTIMATORS[name](odd_rows(made_up, 1, 2, "any", "any", "any"), None)
