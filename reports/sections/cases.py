"""Whether a headline's figures hold in an experiment's other cases."""

import math
from collections.abc import Iterable, Mapping, Sequence

from ...analysis.core.intervals import Estimate
from ..words import listing, percent

NEAR = 0.05
"""Shares this close lead a player to the same conclusion."""


def holding(pairs: Mapping[str, Sequence[tuple[Estimate, Estimate, str]]]) -> str:
    """Judge each case by pairs of the headline's share and its own, with its own in words."""
    held, moved, unsure = [], [], []
    for case, shares in pairs.items():
        shifts = [(*_shift(first, other), words) for first, other, words in shares]
        named = f"“{case}” ({percent(shares[0][1].value)})" if shares else f"“{case}”"
        if clear := [words for size, half, words in shifts if size - half > NEAR]:
            moved.append(f"They do not hold under “{case}”, which gives {listing(clear)}.")
        elif shifts and all(size + half < NEAR for size, half, _ in shifts):
            held.append(named)
        else:
            unsure.append(named)
    near = f"to within {100 * NEAR:.0f} points"
    sentences = [f"They hold {near} under {listing(held)}."] if held else []
    sentences += moved
    if unsure:
        sentences.append(f"We cannot tell whether they hold {near} under {listing(unsure, 'or')}.")
    return " ".join(["We checked these figures in other cases.", *sentences]) if pairs else ""


def quoted(names: Iterable[str], joint: str = "and") -> str:
    return listing([f"“{name}”" for name in names], joint)


def _shift(first: Estimate, other: Estimate) -> tuple[float, float]:
    half = math.hypot(first.high - first.low, other.high - other.low) / 2
    return abs(other.value - first.value), half
