"""How sure a finding is, on one scale for every report."""

import math
from enum import IntEnum
from statistics import NormalDist

from .intervals import Estimate, z_score


class Doubt(IntEnum):
    """Each grade is the least chance, in percent, that earns it."""

    OPEN = 0
    LEANING = 60
    PROBABLE = 80
    SURE = 95

    @classmethod
    def of(cls, chance: float) -> "Doubt":
        return max((grade for grade in cls if chance >= grade / 100), default=cls.OPEN)


def doubt_about(estimate: Estimate, neutral: float = 0.0) -> Doubt:
    """Grade whether the truth is on the same side of `neutral` as the estimate.

    It is sure only if the interval excludes `neutral`, so that a verdict never contradicts the
    interval beside it, and an interval widened for many comparisons makes it more careful too.
    """
    if estimate.excludes(neutral):
        return Doubt.SURE
    reach = abs(estimate.value - (estimate.low if estimate.value > neutral else estimate.high))
    if not 0 < reach < math.inf:
        return Doubt.OPEN
    errors = z_score(0.95) * abs(estimate.value - neutral) / reach
    return min(Doubt.of(2 * NormalDist().cdf(errors) - 1), Doubt.PROBABLE)
