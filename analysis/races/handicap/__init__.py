"""The smallest handicaps with which every player at a table wins an even share.

A bonus changes no play, so `bonuses.py` can settle it on games that were played. A stack, a row or
a turn does, so `layouts.py` can only forecast a better one, which must then be played.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...core.intervals import Estimate, wilson
from ...general.break_even import NEAR_EVEN


@dataclass(frozen=True)
class Seat:
    """One player's part of a plan."""

    name: str
    stack: int
    row: int
    turn: int
    bonus: float
    share: float
    """Of the games that confirmed the plan."""
    share_interval: Estimate
    before: Estimate
    """The share without the plan."""


def win_shares(shares: np.ndarray, games: int) -> list[Estimate]:
    return [wilson(share * games, games) for share in shares.tolist()]


def is_fair(shares: Sequence[Estimate]) -> tuple[bool, bool]:
    """Say whether all shares are within NEAR_EVEN of even, and whether their intervals agree."""
    low, high = 1 / len(shares) - NEAR_EVEN, 1 / len(shares) + NEAR_EVEN
    if all(low <= share.value <= high for share in shares):
        return True, all(share.within(low, high) for share in shares)
    return False, any(share.high < low or share.low > high for share in shares)
