"""What a change would gain at the true table, from play at the tables that fit a sheet."""

import math
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

import numpy as np

from ...core.intervals import Estimate, z_score


class Kind(StrEnum):
    """Of advice."""

    ALL_MIX = auto()
    MIX = auto()
    ONCE_MORE = auto()
    CUT = auto()
    NO_SHUFFLE = auto()
    TWO_OVERHAND = auto()
    HOLD_BACK = auto()
    DELAY = auto()
    BUILD = auto()
    TURN_ONE = auto()
    HALF_STACK = auto()
    STACK_TOP = auto()
    NO_PENALTY = auto()

    @property
    def sly(self) -> bool:
        """Whether it is shuffling badly on purpose."""
        return self in (Kind.NO_SHUFFLE, Kind.TWO_OVERHAND)


@dataclass(frozen=True)
class Advice:
    kind: Kind
    words: str
    fair: bool
    gain: Estimate
    """In the player's share of rounds."""
    before: float
    """That share in the long run, without the change."""
    set: dict[str, Any]
    """The change as dotted keys of the fitted table."""


def gain_at_one_table(differences: np.ndarray) -> Estimate:
    """`differences` are in a player's share of wins, a line for each table and a column a game.

    The tables' gains are spread out by what is unknown of the true table, and by the luck of the
    games played. The interval keeps the first, and takes out what is surely the second.
    """
    tables, games = differences.shape
    gains = differences.mean(axis=1)
    mean, seen = float(gains.mean()), float(gains.var(ddof=1))
    luck = differences.var(axis=1, ddof=1).mean() / games * (1 - math.sqrt(2 / (tables - 1)))
    kept = math.sqrt(max(1 - luck / seen, 0)) if seen else 0.0
    ends = np.quantile(gains, [0.025, 0.975], method="weibull")
    below, above = np.hypot(kept * (ends - mean), z_score(0.95) * math.sqrt(seen / tables)).tolist()
    return Estimate(mean, max(mean - below, -1), min(mean + above, 1), differences.size)
