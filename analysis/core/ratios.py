"""Means and shares over some of the rounds, with intervals that are clustered by game."""

import math

import numpy as np

from .clusters import Games, around, as_share
from .intervals import Estimate, bounded, wilson


def ratio(games: Games, top: np.ndarray, bottom: np.ndarray) -> Estimate:
    """Estimate the sum of `top` over the sum of `bottom`, from the games that add to the latter."""
    tops, bottoms = games.sums(top), games.sums(bottom)
    tops, bottoms = tops[bottoms > 0], bottoms[bottoms > 0]
    if not len(bottoms):
        return Estimate(math.nan, -math.inf, math.inf, 0)
    value = tops.sum() / bottoms.sum()
    return around(value, (tops - value * bottoms) / bottoms.sum())


def mean_among(games: Games, values: np.ndarray, among: np.ndarray) -> Estimate:
    """Estimate the mean of `values`, which are never negative, where `among` holds."""
    return bounded(ratio(games, np.where(among, values, 0), among), 0)


def share_of_counts(games: Games, some: np.ndarray, every: np.ndarray) -> Estimate:
    """Estimate which share of counted things is of one kind.

    The interval is no narrower than Wilson's, so that it has a width even if all are of one kind.
    """
    clustered, plain = ratio(games, some, every), wilson(some.sum(), int(every.sum()))
    low, high = min(clustered.low, plain.low), max(clustered.high, plain.high)
    return as_share(Estimate(clustered.value, low, high, clustered.n))
