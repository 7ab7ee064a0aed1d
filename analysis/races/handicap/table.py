"""A table's handicaps, and what makes one plan smaller than another."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

LEVERS = ("stack", "row", "turn")
"""The handicaps that change the play. Together they are a player's layout."""

_STEPS_A_CARD = np.array([1.0, 2.0, 2.0])
_STEPS_A_CARDS_WORTH = 2.0
_HALF, _QUARTER = 2.0, 5.0
"""What a bonus that is not whole adds to a plan's size."""


class Handicap(NamedTuple):
    stack: int
    row: int
    turn: int
    bonus: float


Handicaps = tuple[Handicap, ...]
"""One for each kind of player. Players who are alike get the same."""


@dataclass(frozen=True)
class Table:
    """What a plan starts from, and must keep to."""

    kinds: tuple[int, ...]
    """Each seat's kind of player, numbered from 0."""
    start: Handicaps
    deck: int
    card: float
    """The points that a card is worth, if it goes from the stack to a pile."""
    least_mean: float = -np.inf
    """The fewest points a round that a plan may leave everyone."""

    @property
    def even(self) -> float:
        return 1 / len(self.kinds)

    @property
    def point(self) -> float:
        """The unit of a whole bonus: 1, unless cards score tens or tenths."""
        return float(10 ** np.floor(np.log10(self.card)))

    @cached_property
    def seats(self) -> np.ndarray:
        """How many players there are of each kind."""
        return np.bincount(self.kinds)

    def by_kind(self, values: np.ndarray) -> np.ndarray:
        """Average a value a seat within each kind."""
        return np.bincount(self.kinds, values) / self.seats

    def by_seat(self, values: ArrayLike) -> np.ndarray:
        return np.asarray(values)[list(self.kinds)]

    def layout_size(self, plan: Handicaps) -> float:
        cards = np.abs(np.subtract(plan, self.start))[:, : len(LEVERS)]
        return float(_size(cards * _STEPS_A_CARD).sum(axis=1) @ self.seats)

    def bonus_sizes(self, bonuses: np.ndarray, fractions: bool = True) -> np.ndarray:
        """Measure bonuses whose last axis goes by kind. Whole points are the easiest to add up."""
        change = np.abs(bonuses - [own.bonus for own in self.start])
        part = (bonuses / self.point).round(6) % 1
        awkward = np.select([part == 0, part == 0.5], [0, _HALF], _QUARTER) * (change > 0)
        return _size(_STEPS_A_CARDS_WORTH * change / self.card) + fractions * awkward


def _size(steps: np.ndarray) -> np.ndarray:
    """Each change counts for being one, and a large one out of proportion."""
    return (steps > 0) + steps + steps**2 / 8


def unfairness(misses: np.ndarray) -> np.ndarray:
    """Weigh distances from an even share against sizes: one in a hundred is like a small change."""
    return 1.5 * np.abs(misses / 0.01) ** 3
