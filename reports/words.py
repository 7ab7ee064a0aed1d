"""Numbers as reports spell them."""

import math
from collections.abc import Sequence

from ..analysis.core.intervals import Estimate

MISSING = "–"


def number(value: float, digits: int = 1, signed: bool = False) -> str:
    """`−1,234.5`, with a real minus sign and no negative zero."""
    if math.isnan(value):
        return MISSING
    return f"{value:{'+' if signed else ''}z,.{digits}f}".replace("-", "−").replace("inf", "∞")


def percent(share: float, digits: int = 1) -> str:
    """`61.3%`"""
    return MISSING if math.isnan(share) else f"{number(100 * share, digits)}%"


def amount(estimate: Estimate, digits: int = 1, unit: str = "") -> str:
    """`35.7 s (35.3 to 36.0)`"""
    if math.isnan(estimate.value):
        return MISSING
    value = f"{number(estimate.value, digits)} {unit}".strip()
    return f"{value} ({number(estimate.low, digits)} to {number(estimate.high, digits)})"


def rate(estimate: Estimate, digits: int = 1) -> str:
    """`61.3% (60.6 to 62.0)`"""
    if math.isnan(estimate.value):
        return MISSING
    low, high = number(100 * estimate.low, digits), number(100 * estimate.high, digits)
    return f"{percent(estimate.value, digits)} ({low} to {high})"


def points(estimate: Estimate, digits: int = 1) -> str:
    """A difference of two rates: `+4.1 points (+3.2 to +5.0)`"""
    if math.isnan(estimate.value):
        return MISSING
    shares = (estimate.value, estimate.low, estimate.high)
    value, low, high = (number(100 * share, digits, signed=True) for share in shares)
    return f"{value} points ({low} to {high})"


def count(n: int, noun: str) -> str:
    """`1 game`, `20,000 games`, `3 matches`"""
    ending = "" if n == 1 else "es" if noun.endswith(("ch", "s")) else "s"
    return f"{n:,} {noun}{ending}"


def listing(items: Sequence[str], joint: str = "and") -> str:
    """`a, b and c`"""
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)
