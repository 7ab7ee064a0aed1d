"""The two loops of a player: through plans made in Python, or move by move in compiled code."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from enum import IntEnum
from typing import Any

import numpy as np

from ..native.records import new_record, record
from ..streams import STREAM
from .interface import NO_MOVES, TO_THE_END, Moves, SolitaireTable, Strategy

Plan = tuple[np.ndarray, int]
"""Moves to make, and the positions that were searched to find them."""


class PlannedSeat:
    """Plays each plan through the rules before it asks for the next."""

    def __init__(self, table: SolitaireTable, plans: Iterable[Plan]) -> None:
        self.table, self.nodes = table, 0
        self._plans, self._plan = iter(plans), NO_MOVES

    def play(self, most: int = TO_THE_END) -> Moves:
        codes, options = [NO_MOVES], [np.empty(0, np.int64)]
        while most and self._has_plan():
            moves, self._plan = self._plan[:most], self._plan[most:]
            codes.append(moves)
            options.append(self.table.play_all(moves))
            most -= len(moves)
        return Moves(np.concatenate(codes), np.concatenate(options))

    def _has_plan(self) -> bool:
        if not len(self._plan):
            self._plan, nodes = next(self._plans, (NO_MOVES, 0))
            self.nodes += nodes
        return len(self._plan) > 0


class Rung(IntEnum):
    """A strategy's name, for compiled code. Those that go by a simple rule come first."""

    RANDOM = 0
    GREEDY = 1
    COUNTING = 2
    CHOOSING = 3
    LOOKAHEAD = 4
    EXPERT = 5
    COACHED = 6


def player_record(**memory: Any) -> np.dtype:
    """Make the record type of a game's players: their strategy, and these fields of its own."""
    strategy = {"rung": np.int64, "depth": np.int64, "slip": np.float64, "budget": np.int64}
    return record(**strategy, tips=np.int64, stream=STREAM, nodes=np.int64, **memory)


class CompiledSeat(ABC):
    """Keeps a player in a `player_record`, for a game of at most `longest` moves."""

    def __init__(self, fields: np.dtype, strategy: Strategy, chance: int, longest: int) -> None:
        self._player = player = new_record(fields)
        player["rung"], player["stream"]["state"] = Rung[strategy.name.upper()], chance
        player["depth"], player["slip"] = strategy.depth, strategy.slip
        player["budget"], player["tips"] = strategy.budget, strategy.tips
        self._moves_left = longest

    @property
    def nodes(self) -> int:
        return int(self._player["nodes"])

    def play(self, most: int = TO_THE_END) -> Moves:
        most = min(most, self._moves_left)
        moves, options = np.empty(most, np.uint16), np.empty(most, np.int64)
        made = self._fill(moves, options)
        self._moves_left = self._moves_left - made if made == most else 0
        return Moves(moves[:made], options[:made])

    @abstractmethod
    def _fill(self, moves: np.ndarray, options: np.ndarray) -> int:
        """Play until the game ends or `moves` is full. Return how many moves were made."""
