"""Values far outside the rest, such as 1500 typed for 15, and how to keep them from deciding."""

import numpy as np
import pandas as pd

_FEWEST = 5


def far_out(distances: pd.Series) -> pd.Series:
    """Mark the few distances, one in twenty at most, that are several times all the others.

    Several means 4, and more in a short record, where the second largest is often small by chance.
    """
    largest = distances.nlargest(2 + len(distances) // 20).to_numpy()
    leaps = (largest[:-1] > (4 + 30 / len(distances)) * largest[1:]) & (largest[1:] > 0)
    wild = leaps.any() and len(distances) >= _FEWEST
    return distances >= (largest[np.flatnonzero(leaps)[-1]] if wild else np.inf)


def tame(rows: pd.DataFrame) -> tuple[pd.Series, pd.Series]:
    """Return which `points` are wild, and the points by which to compare the players.

    A round with a wild score, or a wild lead, keeps its order. But it is shrunk until it is no more
    one-sided than the most one-sided of the other rounds.
    """
    points, rounds = rows["points"], rows["round"]
    distance, by_round = (points - points.median()).abs(), points.groupby(rounds)
    span = by_round.max() - by_round.min()
    wild = far_out(span) | far_out(distance).groupby(rounds).any()
    usual = span[~wild].max() or np.inf
    scale = rounds.map((usual / span).clip(upper=1).fillna(1))
    lowest = by_round.transform("min")
    tamed = points.where(scale == 1, lowest + scale * (points - lowest))
    return rounds.map(wild) & (distance == distance.groupby(rounds).transform("max")), tamed
