"""Ligretto, as experiments meet it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from ..game import Batch, Columns
from .columns import tables
from .parameters import parameters
from .players import Player
from .settings import Ligretto, Rules

if TYPE_CHECKING:
    from .view import Tactic


class LigrettoGame:
    name = "ligretto"
    version = 1
    rivals = True
    settings = Ligretto
    tables = staticmethod(tables)
    assumptions: tuple[str, ...] = (
        "The times to lay, turn, pick up and shuffle are assumptions of the size of human "
        "reaction and reaching times. They are not measurements of Ligretto.",
        "Unless given a tactic, a player lays the first fitting card they notice: the stack's top "
        "if it is playable, then the row from left to right, then the hand.",
        "Each fitting card is noticed with a fixed chance at every look. Players neither tire nor "
        "learn, and never lay a wrong card.",
        "A player who finds the pile taken loses only the time they took to react.",
        "Unless the rules say otherwise, a deck is gathered with the laid cards on top, pile by "
        "pile from low to high, then the hand, the row and the stack. What bad shuffling gains "
        "depends on that order.",
    )

    def __init__(self, tactics: Mapping[str, "Tactic"] | None = None) -> None:
        self._tactics = dict(tactics or {})

    def with_tactics(self, tactics: Mapping[str, "Tactic"]) -> "LigrettoGame":
        """Return this game with Python tactics for the named players. It plays on SimPy."""
        return LigrettoGame(tactics)

    def play(self, settings: Ligretto, batch: Batch) -> Mapping[str, Columns]:
        from .engines.batch import BatchState  # reading a file should not wait for numba

        return BatchState(settings, batch).play(self._tactics)

    def traits_of(self, settings: Ligretto, player: Player) -> dict[str, Any]:
        """Return what sets a player apart besides their shuffle, for analyses to compare."""
        return {**parameters(settings, player), "hold_back": player.tactics.hold_back}

    def rescore(self, rules: Rules, laid: np.ndarray, left: np.ndarray) -> np.ndarray:
        """Return the points that other rules would give for these cards laid and left."""
        from .rules.scoring import rescore

        return rescore(rules, laid, left)


GAME = LigrettoGame()
