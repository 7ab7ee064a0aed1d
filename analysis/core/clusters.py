"""Intervals for rows that come in games, whose rounds and replicates depend on each other.

An estimate's error is, to first order, a sum of one *influence* a row. Summed game by game those
are independent, so their spread gives a standard error whatever happens within a game.
"""

import math

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import stdtrit

from .intervals import Estimate, through, wilson


class Games:
    """Which game each of some rows belongs to."""

    def __init__(self, numbers: ArrayLike) -> None:
        self.index, self.numbers = pd.factorize(np.asarray(numbers))

    def __len__(self) -> int:
        return len(self.numbers)

    def sums(self, values: np.ndarray) -> np.ndarray:
        """Add up one value a row, game by game."""
        if len(self) == len(self.index):  # a row a game
            return np.asarray(values, np.float64)
        return np.bincount(self.index, values, len(self))

    def share(
        self, hits: np.ndarray, among: np.ndarray | None = None, also: np.ndarray | float = 0.0
    ) -> Estimate:
        """Estimate the mean of `hits`, each from 0 to 1, in the rows where `among` holds.

        `also` is a further influence of each row, such as through a fitted model.
        """
        among = np.ones(len(hits), bool) if among is None else among
        games = int(np.count_nonzero(self.sums(among)))
        if games == 0:
            return wilson(0, 0)
        rows = int(among.sum())
        value = float(hits[among].mean(dtype=np.float64))
        error = standard_error(self.sums(among * (hits - value) / rows + also))
        # Wilson's interval, for as many independent rows as would give this standard error.
        worth = value * (1 - value) / error**2 if 0 < value < 1 and error > 0 else games
        worth = max(round(min(worth, rows)), 1)
        interval = wilson(value * worth, worth)
        return Estimate(value, min(interval.low, value), max(interval.high, value), games)


def standard_error(influences: np.ndarray) -> float:
    """Return an estimate's standard error from the influence of each independent game."""
    n = len(influences)
    return math.sqrt(n * float(influences.var(ddof=1))) if n > 1 else math.inf


def around(value: float, influences: np.ndarray, level: float = 0.95) -> Estimate:
    """Put Student's interval around an estimate, from the influence of each game."""
    n = len(influences)
    half = standard_error(influences) * float(stdtrit(max(n - 1, 1), 0.5 + level / 2))
    return Estimate(float(value), float(value) - half, float(value) + half, n)


def as_share(estimate: Estimate) -> Estimate:
    """Keep an estimate and its interval between 0 and 1."""
    return through(lambda ends: ends.clip(0, 1), estimate)
