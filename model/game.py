"""The one protocol through which a game meets the harness."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Protocol, runtime_checkable

import numpy as np

from .settings import Settings

Engine = Literal["compiled", "simpy"]

RESULTS = "results"
"""The table that every game fills. Its columns include `game`, `player` and `game_win`."""


@dataclass(frozen=True)
class Column:
    """One column of a game's table."""

    dtype: str
    """A numpy type's name, such as `int16`, or `bytes`."""
    meaning: str
    labels: tuple[str, ...] = ()
    """If given, the game's values are indices into these, and the labels are what is stored."""


@dataclass(frozen=True)
class Batch:
    """Games `start` to `stop - 1` of one cell, at one combination of replicate indices."""

    seed: int
    start: int
    stop: int
    engine: Engine = "compiled"
    skill: int = 0
    deal: int = 0
    play: int = 0

    @property
    def games(self) -> np.ndarray:
        """The games' numbers."""
        return np.arange(self.start, self.stop, dtype=np.int64)


Columns = Mapping[str, np.ndarray]
"""Equally long arrays by column name. Masked values and NaN are stored as missing."""


@runtime_checkable
class Game(Protocol):
    """What the harness needs of a game.

    For `cardluck replay`, a game may also have the method `replay(settings, batch, tell)`. It plays
    the one game of `batch`, returns what `play` returns, and at each event calls
    `tell(text, *, table=None, player=None, round=None)`. `table` is the table afterwards, as lines
    of words such as `7♥ K ##`. Each `round` is told apart, and so is each `player` who plays alone.

    For `vary: {ranges: plausible}`, it may have `plausible_ranges(cells)`. Given the settings of an
    experiment's cells, it returns a distribution for each dotted key that is uncertain.
    """

    name: str
    version: int
    """Raised whenever the same settings and seed would give other rows."""
    rivals: bool
    """True if the players compete for one win; False if each plays the deal alone."""
    assumptions: tuple[str, ...]
    """Plain sentences for reports, on what the model takes for granted."""

    @property
    def settings(self) -> type[Settings]:
        """The game's own top-level keys. They include `players`, each with a `name`."""

    def tables(self, settings: Any) -> Mapping[str, Mapping[str, Column]]:
        """Declare the columns of `results`, and of any further table that `settings` records."""

    def play(self, settings: Any, batch: Batch) -> Mapping[str, Columns]:
        """Play a batch into the declared tables, with rows in the order of the games."""
