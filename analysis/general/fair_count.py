"""How many shuffles make a game fair, from too few games to show it count by count."""

import numpy as np
import pandas as pd

from ..core.intervals import FAIR_MARGIN, Estimate, TooLittleData, percentile_interval
from ..core.logit import FEWEST_GAMES

FEWEST_COUNTS = 3
_DRAWS = 200
_KEPT = np.concatenate([np.linspace(0.1, 0.95, 35), -np.linspace(0.1, 0.95, 35)])
"""The share of an edge that a shuffle may leave; negative for one that reverses the deck."""


def fair_count(shares: pd.DataFrame, even: float = 0.5) -> Estimate:
    """Estimate the count at which the edge falls to FAIR_MARGIN, from a row a game and a column a
    count. Each shuffle after the first is taken to leave the same share of the edge.

    It is a half more than the fitted crossing, so that it rounds to the first whole count beyond.
    """
    shares = shares.dropna()[[count for count in shares if count > 0]]
    if len(shares) < FEWEST_GAMES or shares.shape[1] < FEWEST_COUNTS:
        raise TooLittleData(f"it takes {FEWEST_GAMES} games at {FEWEST_COUNTS} counts above 0")
    edges, noise = shares.mean().to_numpy(float) - even, shares.cov().to_numpy() / len(shares)
    drawn = np.random.default_rng(0).multivariate_normal(edges, noise, _DRAWS, check_valid="ignore")
    shapes = _KEPT[:, None] ** shares.columns.to_numpy(int)
    lengths = np.linalg.norm(shapes, axis=1)
    along = np.abs(np.vstack([edges, drawn]) @ shapes.T) / lengths
    best = along.argmax(axis=1)
    at_first = np.maximum(along.max(axis=1) / lengths[best], FAIR_MARGIN)
    counts = np.log(FAIR_MARGIN / at_first) / np.log(np.abs(_KEPT[best])) + 0.5
    found = percentile_interval(counts[0], counts[1:], len(shares))
    half = (found.high - found.low) / 2
    return Estimate(found.value, found.value - half, found.value + half, found.n)
