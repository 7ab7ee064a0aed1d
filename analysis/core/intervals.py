"""An estimate with its interval, and the intervals that every analysis shares."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike

FAIR_MARGIN = 0.01
"""Shares this close count as the same."""


class TooLittleData(ValueError):
    """The rows cannot support this estimate. Reports say "cannot tell", with this message."""


@dataclass(frozen=True)
class Estimate:
    """A value, its interval (95% unless stated), and how many independent units it rests on."""

    value: float
    low: float
    high: float
    n: int

    def excludes(self, value: float) -> bool:
        """Whether `value` lies outside the interval."""
        return self.low > value or self.high < value

    def within(self, low: float, high: float) -> bool:
        """Whether the whole interval lies between these."""
        return low <= self.low and self.high <= high


ABSENT = Estimate(math.nan, math.nan, math.nan, 0)


def through(rising: Callable[[np.ndarray], ArrayLike], estimate: Estimate) -> Estimate:
    """Pass an estimate and both ends of its interval through a function that never falls."""
    ends = rising(np.array([estimate.value, estimate.low, estimate.high], np.float64))
    value, low, high = np.asarray(ends).tolist()
    return Estimate(value, low, high, estimate.n)


def bounded(estimate: Estimate, least: float, most: float = math.inf) -> Estimate:
    """Cut an interval to what the truth can be. It still holds the estimate's own value."""
    low, high = np.clip([estimate.low, estimate.high], least, most).tolist()
    return replace(estimate, low=min(low, estimate.value), high=max(high, estimate.value))


def as_ratio(logarithm: Estimate) -> Estimate:
    """Undo a logarithm. An end that would overflow is merely huge."""
    return through(lambda logs: np.exp(np.minimum(logs, 700)), logarithm)


def z_score(level: float) -> float:
    """Return the half-width, in standard errors, of a normal interval at this level."""
    return NormalDist().inv_cdf(0.5 + level / 2)


def adjusted(level: float, comparisons: int) -> float:
    """Return the level at which so many intervals all hold together at `level` (Bonferroni)."""
    return 1 - (1 - level) / max(comparisons, 1)


def wilson(wins: float, n: int, level: float = 0.95) -> Estimate:
    """Estimate a share by Wilson's interval, which stays honest at 0% and 100%."""
    if n == 0:
        return Estimate(math.nan, 0.0, 1.0, 0)
    share, z2 = float(wins) / n, z_score(level) ** 2
    centre = (share + z2 / (2 * n)) / (1 + z2 / n)
    half = math.sqrt(z2 * (max(share * (1 - share), 0) / n + z2 / (4 * n * n))) / (1 + z2 / n)
    low, high = min(centre - half, share), max(centre + half, share)
    return Estimate(share, max(low, 0.0), min(high, 1.0), int(n))


def mean_interval(values: ArrayLike, level: float = 0.95) -> Estimate:
    """Estimate the mean of independent values by Student's interval."""
    from scipy.special import stdtrit  # `solve` spells estimates too, and starts sooner without it

    array = np.asarray(values)
    n = len(array)
    mean = float(array.mean(dtype=np.float64)) if n else math.nan
    if n < 2:
        return Estimate(mean, -math.inf, math.inf, n)
    error = float(array.std(ddof=1, dtype=np.float64)) / math.sqrt(n)
    half = float(stdtrit(n - 1, 0.5 + level / 2)) * error
    return Estimate(mean, mean - half, mean + half, n)


def paired_difference(first: ArrayLike, second: ArrayLike, level: float = 0.95) -> Estimate:
    """Estimate the difference of two win rates from the same games' shares of a win.

    Two made-up pairs, one won by each side, widen the interval (Bonett and Price), so that a few
    games that all agree do not give an interval of no width.
    """
    differences = np.asarray(first, np.float64) - np.asarray(second, np.float64)
    n = len(differences)
    if n == 0:
        return Estimate(math.nan, -1.0, 1.0, 0)
    centre = float(differences.sum()) / (n + 2)
    variance = (float(differences @ differences) + 2) / (n + 2) - centre**2
    half = z_score(level) * math.sqrt(variance / (n + 2))
    return Estimate(float(differences.mean()), max(centre - half, -1.0), min(centre + half, 1.0), n)


def percentile_interval(value: float, draws: ArrayLike, n: int, level: float = 0.95) -> Estimate:
    """Put the central interval of bootstrap or posterior `draws` around `value`."""
    tail = (1 - level) / 2
    low, high = np.quantile(np.asarray(draws), [tail, 1 - tail], method="inverted_cdf")
    return Estimate(float(value), float(low), float(high), n)


def posterior_median(draws: np.ndarray, n: int) -> Estimate:
    return percentile_interval(float(np.median(draws)), draws, n)
