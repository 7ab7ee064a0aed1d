"""One cell's rows, which are one a player, laid out as one line a round and one column a seat."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from .clusters import Games
from .intervals import TooLittleData
from .players import Kinds

UNPLAYED = "no game has been played yet"
REPLICATES = ("skill", "deal", "play")
KEYS = ("game", *REPLICATES, "round", "player")
"""The columns that tell one cell's rows apart, as far as it has them."""


class UnevenRows(ValueError):
    """Some round lacks a player's row or value, or has several."""


class Rounds:
    """Rounds in the order of play. Rows without a `round` column are games of one round."""

    def __init__(self, rows: pd.DataFrame) -> None:
        if rows.empty:
            raise TooLittleData(UNPLAYED)
        self._rows = rows
        seats, names = pd.factorize(rows["player"])
        self.names: list[str] = list(names)
        keys = [rows[key].to_numpy() for key in KEYS[:-1] if key in rows]
        order = np.lexsort([seats, *reversed(keys)])
        if len(order) % len(names) or np.diff(seats[order].reshape(-1, len(names)), axis=0).any():
            raise UnevenRows("the rows must be of one cell, with one for each player and round")
        self._order = order.reshape(-1, len(names))
        self.game = self.of_table("game")
        self.round = self.of_table("round") if "round" in rows else np.zeros(len(self), np.int16)
        self.round = self.round - self.round.min()  # a game may count its rounds from 1
        self.starts = np.flatnonzero(self.round == 0)
        """The line on which each game, or each replicate of one, begins."""

    def __len__(self) -> int:
        return len(self._order)

    def __getitem__(self, column: str) -> np.ndarray:
        values = self.with_gaps(column)
        if np.isnan(values).any():
            raise UnevenRows(f"the column {column} has missing values")
        return values

    def with_gaps(self, column: str) -> np.ndarray:
        """Return a column in which a missing value is NaN."""
        return self._rows[column].to_numpy(np.float64, na_value=np.nan)[self._order]

    def of_table(self, column: str) -> np.ndarray:
        """Return a column that is the same for every player."""
        return self._rows[column].to_numpy()[self._order[:, 0]]

    def totals(self, column: str, rounds: int | None = None) -> np.ndarray:
        """Add a column up over each game, or over its first so many rounds."""
        values = self[column]
        if rounds is not None:
            values[self.round >= rounds] = 0
        return np.add.reduceat(values, self.starts).round(6)  # so that equal totals tie


class Duels:
    """Pairs of players who met in some lines of `rounds`.

    At a larger table each player meets one opponent a game, in rotation, so that all pairs count
    alike and there are no more duels than rows.
    """

    def __init__(self, rounds: Rounds, lines: np.ndarray | None = None) -> None:
        seats = len(rounds.names)
        if seats < 2:
            raise TooLittleData("a comparison needs two players")
        self.rounds = rounds
        lines = np.arange(len(rounds)) if lines is None else lines
        each = 1 if seats == 2 else seats
        self.place = np.repeat(np.arange(len(lines)), each)
        """Each duel's index in `lines`."""
        self.line = lines[self.place]
        self.games = Games(rounds.game[self.line])
        self.one = np.tile(np.arange(each, dtype=np.int8), len(lines))
        self.other = (self.one + 1 + self.games.index % (seats - 1)) % seats

    def __len__(self) -> int:
        return len(self.line)

    def lead(self, values: np.ndarray, lines: np.ndarray | None = None) -> np.ndarray:
        """Return one player's value less the other's, from a line for each round."""
        lines = self.line if lines is None else lines
        return values[lines, self.one] - values[lines, self.other]

    def leads(self, traits: Sequence[np.ndarray]) -> np.ndarray:
        """Return a column of leads for each trait."""
        return np.array([self.lead(trait) for trait in traits]).T


def leaders(points: np.ndarray) -> np.ndarray:
    """Share a win among those who have the most. The last axis goes by seat."""
    most = points == points.max(axis=-1, keepdims=True)
    return most / most.sum(axis=-1, keepdims=True)


def traits(rounds: Rounds, skills: Sequence[str], kinds: Kinds | None = None) -> list[np.ndarray]:
    """Return everything in which players differ, each as a line a round and a column a seat.

    A skill that is always positive counts by its logarithm, so that a lead in it is a ratio. A
    single trait ranks the players by itself. Among several, each skill gets its square too, since
    the rate at which one makes up for another may change; speed needs none, as only its ratio
    matters.
    """
    values = {name: rounds[name] for name in skills}
    values = {name: np.log(v) if (v > 0).all() else v for name, v in values.items()}
    values = {name: v for name, v in values.items() if (v != v[:, :1]).any()}
    seated = [kinds[name] if kinds else None for name in rounds.names]
    shape = (len(rounds), len(seated))
    found = [*values.values()]
    for kind in list(dict.fromkeys(seated))[1:]:
        found.append(np.broadcast_to([float(own == kind) for own in seated], shape))
    if not found:
        raise TooLittleData("the players are alike, so none is the better")
    if len(found) > 1:
        found += [
            (v - v.mean()) ** 2
            for name, v in values.items()
            if name != "speed" and len(np.unique(v[:1000])) > 2
        ]
    return found
