"""What a coach says, and what each game's coach gives.

The **chance** of a position is that of a win by the strongest player who sees only what a person
sees. A **line** is some moves in a row. An **effort** multiplies the usual budget of positions.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, TypeVar

import numpy as np

from ..interface import Solitaire, Strategy

Line = tuple[int, ...]
_Chances = TypeVar("_Chances", float, np.ndarray)

STOP = -1
"""In place of a move: the player made no more."""


class Chance(NamedTuple):
    value: float
    low: float
    high: float


WON, LOST = Chance(1.0, 1.0, 1.0), Chance(0.0, 0.0, 0.0)
UNDECIDED = Chance(0.0, 0.0, 1.0)
"""The search ran out of budget. It found no win, but there may be one."""


class Advice(NamedTuple):
    line: Line
    """The move, and as much of what follows as its chance rests on."""
    chance: Chance
    cut_short: bool = False
    """A search for a sure win ran out of budget."""


class Step(NamedTuple):
    """One move of a game, judged by what could be seen before it."""

    best: Chance
    chosen: Chance
    better: Line = ()
    """Only if it is better beyond doubt."""
    luck: float | None = None
    """Of what the move brings to light, where that is not all of the change from `chosen`."""


def shift_odds(chance: _Chances, log_odds: float) -> _Chances:
    """Move a chance along the logistic curve, which leaves 0 and 1 as they are."""
    odds = math.exp(log_odds)
    return chance * odds / (chance * odds + (1 - chance))  # bracketed, or 1 might round to above 1


@dataclass(frozen=True)
class Coach(ABC):
    solitaire: Solitaire
    rules: Any

    nodes_a_second: ClassVar[int]
    """About what the game's solver searches. Budgets are fixed multiples of it."""
    panel: ClassVar[tuple[Strategy, ...]]
    """Players about as strong as people, who grade deals."""
    grades: ClassVar[tuple[float, float]]
    """The panel's shares of wins from which a deal is medium, and easy."""

    @property
    def rough(self) -> bool:
        """Whether estimated chances were fitted under other rules than these."""
        return False

    @abstractmethod
    def hides(self, table: Any) -> bool:
        """Whether anything that matters is still unknown. Once false, it stays so."""

    @abstractmethod
    def sensible(self, table: Any) -> list[int]:
        """The moves that a person would weigh."""

    @abstractmethod
    def advise(self, table: Any, effort: float = 1.0) -> list[Advice]:
        """Rank the sensible moves, best first, by what can be seen."""

    def judge(self, tables: Sequence[Any], moves: Sequence[int], effort: float) -> list[Step]:
        """Judge a game's moves, each made at its table, all of which hide something.

        Unless a move brings something to light, its `chosen` is the next one's `best`.
        """
        return []

    def explain(self, table: Any, line: Line) -> str:
        """Put a line's first move in words that give away nothing hidden."""
        return table.explain(line[0])
