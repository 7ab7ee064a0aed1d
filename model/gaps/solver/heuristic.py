"""What a dead end is worth. Only the four run lengths survive a redeal, so only they count.

Runs that are all but done are worth most. Next come rows with no run at all, which leave the 2s
free to choose. The worst lie between. tools/fit_gaps_values.py fits the curve to samples.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ...native import Record
from ...native.records import record
from ..rules import FULL_RUN, ROWS
from .weights import WEIGHTS

_SHAPE = (FULL_RUN + 1,) * ROWS
_PATTERNS = (FULL_RUN + 1) ** ROWS
WIN = _PATTERNS - 1
"""A pattern is the four run lengths, as the digits of one number. This is the last."""

_KNOTS_OF_TOTAL = (0, 12, 24, 32, 38, 43)
_KNOTS_OF_RUN = (3, 6, 9)
_MOST_IN_SHORT_RUNS = 10
_UNWANTED = -np.inf

GOAL = record(**dict.fromkeys(("worth", "above", "below"), (np.float64, _PATTERNS)))
"""For each pattern: the estimated chance of a win by good play after a redeal; and the highest such
chance among the patterns sought whose runs are all at least as long, and all at most as long."""


class Values(NamedTuple):
    """Goals with the same worths. The two ends of the curve are best sought apart."""

    short_runs: Record
    long_runs: Record
    any_runs: Record


def values_for(board: Record) -> Values:
    """Free 2s are valued as locked ones, and more than two deals to come as two."""
    return _values(bool(board["fixed_suits"]), min(int(board["deals"] - board["deal"]), 2))


@cache
def _values(fixed_suits: bool, deals_left: int) -> Values:
    return tabulate(WEIGHTS[fixed_suits, deals_left])


def features(runs: np.ndarray) -> np.ndarray:
    """Describe each row of four run lengths by the terms of a logistic model."""
    total, empty, full = runs.sum(axis=1), (runs == 0).sum(axis=1), (runs == FULL_RUN).sum(axis=1)
    return np.column_stack(
        [
            *(empty == count for count in range(ROWS + 1)),
            *(full == count for count in range(1, ROWS)),
            *(np.maximum(total - knot, 0) / FULL_RUN for knot in _KNOTS_OF_TOTAL),
            *(np.maximum(runs - knot, 0).sum(axis=1) / FULL_RUN for knot in _KNOTS_OF_RUN),
            empty * total / FULL_RUN,
            full * total / FULL_RUN,
        ]
    )


def tabulate(weights: Sequence[float]) -> Values:
    patterns = np.indices(_SHAPE).reshape(ROWS, -1).T
    worth = 1 / (1 + np.exp(-(features(patterns) * weights).sum(axis=1)))
    # Rounded, so that the last bits of `exp` on some machine cannot turn a player's choice.
    worth = worth.round(4)
    worth[WIN] = 1.0
    short = patterns.sum(axis=1) <= _MOST_IN_SHORT_RUNS
    return Values(*(_goal(worth, sought) for sought in (short, ~short, short | ~short)))


def _goal(worth: np.ndarray, sought: np.ndarray) -> Record:
    below = np.where(sought, worth, _UNWANTED).reshape(_SHAPE)
    above = np.flip(below)
    for row in range(ROWS):
        above, below = (np.maximum.accumulate(table, axis=row) for table in (above, below))
    return np.array([(worth, np.flip(above).ravel(), below.ravel())], GOAL)[0]
