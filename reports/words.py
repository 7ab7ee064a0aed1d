"""Numbers as reports spell them."""

import math
from collections.abc import Iterable, Sequence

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


def capital(text: str) -> str:
    """Start with a capital, and leave the other letters as they are."""
    return text[:1].upper() + text[1:]


def sentences(*some: str) -> str:
    """Join those that are not empty."""
    return " ".join(filter(None, some))


def quoted(names: Iterable[str], joint: str = "and") -> str:
    """`“a” and “b”`"""
    return listing([f"“{name}”" for name in names], joint)


def span(estimate: Estimate, noun: str) -> str:
    """`14 rounds (13 to 16)`, `1 round`, `at least 300 rounds`"""
    if math.isinf(estimate.high):
        least = round(estimate.low) if math.isfinite(estimate.low) else 0
        return f"at least {count(least, noun)}" if least else "no known time"
    value, low, high = (max(round(x), 1) for x in (estimate.value, estimate.low, estimate.high))
    return count(value, noun) if low == high else f"{count(value, noun)} ({low:,} to {high:,})"


def only_drawn(most: int, of: int, noun: str = "setting") -> str:
    """End a caption by saying so, if a figure has no room for all."""
    return f" Only {most} of {count(of, noun)} are drawn." if of > most else ""
