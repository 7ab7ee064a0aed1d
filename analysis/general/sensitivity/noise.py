"""A headline's estimates as values with standard errors, on a scale on which noise adds."""

import math
from collections.abc import Sequence
from enum import Enum, auto

import numpy as np
from scipy.special import stdtrit

from ...core.intervals import Estimate, z_score

Limits = tuple[float, float]
NO_LIMITS = (-math.inf, math.inf)


class Scale(Enum):
    """What kind of number a headline is, which says how its interval gives its standard error."""

    MEAN = auto()
    """With Student's interval, of which one end may have been cut off."""
    SHARE = auto()
    """With Wilson's interval."""
    FACTOR = auto()
    """Positive, such as a wait or a ratio, so that it is taken by its logarithm."""

    def back(self, value: float) -> float:
        return math.exp(value) if self is Scale.FACTOR else float(value)


def with_errors(
    estimates: Sequence[Estimate], scale: Scale, limits: Limits = NO_LIMITS
) -> tuple[np.ndarray, np.ndarray]:
    """Return values and standard errors. One of them is not finite where nothing was measured."""
    value, low, high = np.clip([[e.value, e.low, e.high] for e in estimates], *limits).T
    quantile = stdtrit(np.maximum([e.n - 1 for e in estimates], 1), 0.975)
    with np.errstate(divide="ignore", invalid="ignore"):
        if scale is Scale.SHARE:
            return value, _error_of_wilson(value, low, high)
        if scale is Scale.MEAN:
            return value, np.maximum(high - value, value - low) / quantile
        below, above = np.log(value / low), np.log(high / value)
        return np.log(value), np.where(np.isinf(above), below, (below + above) / 2) / quantile


def _error_of_wilson(share: np.ndarray, low: np.ndarray, high: np.ndarray) -> np.ndarray:
    """The ends of Wilson's interval multiply to share² / (1 + z² / n), which gives n back."""
    shrunk = (low * high + (1 - low) * (1 - high)) / (share**2 + (1 - share) ** 2)
    trials = z_score(0.95) ** 2 * shrunk / (1 - shrunk)
    return np.sqrt(share * (1 - share) / (trials.round(6) - 1))
