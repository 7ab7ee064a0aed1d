"""Ligretto, as experiments meet it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ..game import Batch, Column, Columns
from . import columns
from .settings import Ligretto

if TYPE_CHECKING:
    from .view import Tactic


class LigrettoGame:
    name = "ligretto"
    version = 1
    rivals = True
    settings = Ligretto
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

    def tables(self, settings: Ligretto) -> Mapping[str, Mapping[str, Column]]:
        return columns.tables(settings)

    def play(self, settings: Ligretto, batch: Batch) -> Mapping[str, Columns]:
        from .engines import play_batch  # reading a file should not wait for numba

        return play_batch(settings, batch, self._tactics)


GAME = LigrettoGame()
