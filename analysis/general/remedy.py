"""Whether a rule takes away a player's edge, whichever of several ways they try to keep it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from itertools import takewhile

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


class Cure(Enum):
    NOT_NEEDED = auto()
    UNTRIED = auto()
    NONE = auto()
    NONE_YET = auto()
    """None is shown to be enough, but the nearest may be."""
    FOUND = auto()


@dataclass(frozen=True)
class Least:
    """The first remedy that is enough, or else the nearest. Cases go by their names."""

    cure: Cure
    case: str
    lesser: str | None = None
    """The best of the remedies listed before it."""


def least_remedy(cases: Mapping[str, Remedy]) -> Least:
    """The first case is the game as it is."""
    plain, *remedies = cases
    if cases[plain].edge is Edge.GONE or not remedies:
        return Least(Cure.NOT_NEEDED if cases[plain].edge is Edge.GONE else Cure.UNTRIED, plain)
    lesser = [*takewhile(lambda case: cases[case].edge is not Edge.GONE, remedies)]
    nearest = min(lesser, key=lambda case: cases[case].most.value, default=None)
    if nearest is None or len(lesser) < len(remedies):
        return Least(Cure.FOUND, remedies[len(lesser)], nearest)
    return Least(Cure.NONE_YET if cases[nearest].edge is Edge.UNCLEAR else Cure.NONE, nearest)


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
