"""Whether a finding holds in an experiment's other cases. Every report asks it in this one way."""

import math
from dataclasses import dataclass
from enum import IntEnum

from .intervals import FAIR_MARGIN, Estimate

TOLERANCE = 0.25
"""A finding holds where its effect changes by less than this share of its size."""


class Verdict(IntEnum):
    """From the best news for a finding to the worst."""

    HOLDS = 0
    UNCLEAR = 1
    LARGER = 2
    SMALLER = 3
    REVERSED = 4


@dataclass(frozen=True)
class Measure:
    """A figure on which a finding rests."""

    estimate: Estimate
    neutral: float = 0.0
    """What it would be with no effect at all: an even share, a ratio of 1."""
    is_share: bool = False
    """Shares within FAIR_MARGIN of each other count as the same, however small the effect."""
    unit: float = 1.0
    """What the effect is counted in, if that differs by case: 22 cards to 20 is like 11 to 10."""

    @property
    def effect(self) -> float:
        return (self.estimate.value - self.neutral) / self.unit

    @property
    def margins(self) -> tuple[float, float]:
        """How far the effect's interval reaches below it, and above."""
        found = self.estimate
        return (found.value - found.low) / self.unit, (found.high - found.value) / self.unit

    @property
    def is_clear(self) -> bool:
        return self.estimate.excludes(self.neutral)


def compare(headline: Measure, other: Measure | None) -> Verdict:
    """Judge by the interval of the change in the effect, which must lie on one side of the limit.

    That interval is recovered from the two estimates' own, side by side, so skewed ones keep their
    skew (Zou and Donner's method). It takes them as independent, and so ignores that cases share
    their deals.
    """
    if other is None:
        return Verdict.UNCLEAR
    (first_below, first_above), (below, above) = headline.margins, other.margins
    change = other.effect - headline.effect
    low, high = change - math.hypot(below, first_above), change + math.hypot(above, first_below)
    limit = max(TOLERANCE * abs(headline.effect), FAIR_MARGIN if headline.is_share else 0.0)
    if -limit <= low and high <= limit:
        return Verdict.HOLDS
    if not (low > limit or high < -limit):
        return Verdict.UNCLEAR
    if headline.is_clear and other.is_clear and headline.effect * other.effect < 0:
        return Verdict.REVERSED
    return Verdict.LARGER if abs(other.effect) > abs(headline.effect) else Verdict.SMALLER
