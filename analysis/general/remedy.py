"""Whether a rule takes away a player's edge, whichever of several ways they try to keep it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import pandas as pd

from ..core.intervals import FAIR_MARGIN, Estimate, adjusted
from .win_rate import FAIR_LEVEL, win_rate


class Edge(StrEnum):
    GONE = "gone"
    REMAINS = "remains"
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class Remedy:
    rates: tuple[Estimate, ...]
    """The player's win rate in each way."""
    most: Estimate
    even: float
    edge: Edge


def judge_remedy(ways: Sequence[pd.Series], even: float) -> Remedy:
    """Judge by each way's shares of a win, game by game.

    The edge is gone if every way is shown to win at most FAIR_MARGIN over an even share. That
    needs no adjustment, since all must pass; to show that one of them wins more does.
    """
    limit, rates = even + FAIR_MARGIN, tuple(map(win_rate, ways))
    edge = Edge.UNCLEAR
    if all(win_rate(way, FAIR_LEVEL).high <= limit for way in ways):
        edge = Edge.GONE
    elif any(win_rate(way, adjusted(0.95, len(ways))).low > limit for way in ways):
        edge = Edge.REMAINS
    return Remedy(rates, max(rates, key=lambda rate: rate.value), even, edge)
