"""What the `coached` players share. Each game's `players/` has its tips.

A player asks its tips in order. Each keeps those of the moves left that suit it best, so a tip that
no move suits changes nothing, and an earlier tip outranks a later one.
"""

from collections.abc import Collection, Mapping
from enum import IntEnum
from typing import TypeVar

import numpy as np

from ...native import inline, jit

LONGEST_CHAIN = 5
"""The most moves that a tip asks a person to follow in their head."""

Tip = TypeVar("Tip", bound=IntEnum)


def sentences_by_name(sentences: Mapping[Tip, str]) -> Mapping[str, str]:
    """Name a game's tips as experiments do. They must be numbered from 0."""
    return {tip.name.lower(): sentences[tip] for tip in sorted(sentences)}


def switches(every: Mapping[str, str], chosen: Collection[str]) -> int:
    """Return the chosen tips as bits, for compiled code."""
    return sum(1 << number for number, name in enumerate(every) if name in chosen)


@inline
def follows(tips: int, tip: int) -> bool:
    return tips >> tip & 1 == 1


@jit
def keep_best(moves: np.ndarray, scores: np.ndarray, count: int) -> int:
    """Of the first `count` moves, bring those with the top score to the front, and count them."""
    kept, best = 0, scores[0]
    for index in range(count):
        if scores[index] > best:
            kept, best = 0, scores[index]
        if scores[index] == best:
            moves[kept] = moves[index]
            kept += 1
    return kept
