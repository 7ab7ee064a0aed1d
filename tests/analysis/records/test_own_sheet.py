import math

import numpy as np
import pytest

from cardluck.analysis.core.intervals import TooLittleData, wilson
from cardluck.analysis.records.own_sheet import Lesson, own_sheet, rounds_for_half
from cardluck.analysis.records.why.priors import HABIT
from cardluck.analysis.records.why.scores import Kept, Scores


def test_the_rounds_for_half_are_interpolated_and_never_extrapolated():
    found = rounds_for_half({10: wilson(25, 100), 1000: wilson(75, 100)})
    assert found.low < found.value == pytest.approx(100)
    assert found.high > 100
    assert rounds_for_half({10: wilson(90, 100), 30: wilson(99, 100)}).value == pytest.approx(10)
    assert math.isinf(rounds_for_half({10: wilson(10, 100), 30: wilson(20, 100)}).value)


def toy(games):
    """A lazy shuffle adds to the points as speed does, and shows only in the cards left."""
    random = np.random.default_rng(0)
    logs, lazy = 0.2 * random.standard_normal((games, 2)), random.integers(2, size=(games, 2))
    points = (20 * logs + 3 * lazy)[:, None] + 4 * random.standard_normal((games, 50, 2))
    left = 5 - 2 * lazy[:, None] + random.standard_normal(points.shape)
    points = (
        points - points.mean(axis=-1, keepdims=True) + 9 * random.standard_normal((games, 50, 1))
    )
    return {"speed": np.exp(logs), HABIT: lazy.astype(float)}, Scores(points, points, left)


def test_what_only_the_cards_show_is_learnt_only_from_them():
    found = {(one.lesson, one.kept): one for one in own_sheet(*toy(1500), [50], sheets=20)}
    assert found[Lesson.SHUFFLING, Kept.CARDS].learnt[50].value > 0.9
    assert found[Lesson.SHUFFLING, Kept.WINS].learnt[50].value < 0.1
    assert found[Lesson.BETTER, Kept.CARDS].learnt[50].value > 0.7


def test_too_few_games_are_refused():
    with pytest.raises(TooLittleData, match="25,000 rounds"):
        own_sheet(*toy(100), [50], sheets=20)
