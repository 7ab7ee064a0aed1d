"""Rounds of one evening are alike, so they tell less than as many independent rounds would."""

import math

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import stdtrit

from ..core.intervals import Estimate

_FEWEST_SESSIONS = 3


def sessions_of(rows: pd.DataFrame) -> np.ndarray:
    """Return each row's `session`. Without that column, each round is a session of its own."""
    return pd.factorize(rows["session" if "session" in rows else "round"])[0]


def worth(values: ArrayLike, sessions: ArrayLike) -> float:
    """Return how many independent values each of these is worth: one over the design effect.

    The correlation within sessions comes from a one-way analysis of variance, and is never
    taken to be negative.
    """
    values = np.asarray(values, np.float64)
    _, session, sizes = np.unique(sessions, return_inverse=True, return_counts=True)
    n, groups = len(values), len(sizes)
    if not _FEWEST_SESSIONS <= groups < n:
        return 1.0
    means = np.bincount(session, values) / sizes
    within = float(np.sum((values - means[session]) ** 2)) / (n - groups)
    between = float(sizes @ (means - values.mean()) ** 2) / (groups - 1)
    if between <= within:
        return 1.0
    usual_size = float(sizes @ sizes) / n
    shared = (between - within) * (groups - 1) / (n - usual_size)
    return 1 / (1 + (usual_size - 1) * shared / (shared + within))


def session_mean(values: ArrayLike, sessions: ArrayLike) -> Estimate:
    """Estimate a mean by Student's interval, on the number of rounds that these are worth."""
    values = np.asarray(values, np.float64)
    n = len(values)
    if n < 2:
        return Estimate(float(values[0]) if n else math.nan, -math.inf, math.inf, n)
    each = worth(values, sessions)
    # The more that the sessions matter, the more the variance rests on their number.
    freedom = 1 / (each**2 / (n - 1) + (1 - each) ** 2 / max(len(np.unique(sessions)) - 1, 1))
    half = stdtrit(min(freedom, n - 1), 0.975) * values.std(ddof=1) / math.sqrt(n * each)
    mean = float(values.mean())
    return Estimate(mean, mean - float(half), mean + float(half), n)
