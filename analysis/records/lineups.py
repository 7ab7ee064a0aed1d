"""Rounds boiled down to what a model of skills needs, so that its cost does not grow with them."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..core.intervals import TooLittleData
from .score_sheet import round_wins
from .sessions import sessions_of, worth


@dataclass(frozen=True)
class Lineups:
    """Each set of players that met at a table is a lineup. Arrays are lineups by seats."""

    names: list[str]
    seats: np.ndarray
    """Indices into `names`; 0 where `seated` is false."""
    seated: np.ndarray
    rounds: np.ndarray
    """How many rounds each lineup played."""
    wins: np.ndarray
    leads: np.ndarray
    """The sum, over those rounds, of a player's points less the table's mean."""
    squares: float
    """The sum of all such leads' squares."""
    worth: float = 1.0
    """How many independent rounds each round counts for."""

    def by_player(self, values: np.ndarray) -> np.ndarray:
        """Add up an array of lineups by seats for each player."""
        values = np.broadcast_to(values, self.seats.shape)
        return np.bincount(self.seats[self.seated], values[self.seated], len(self.names))

    def meetings(self, shares: np.ndarray | None = None) -> np.ndarray:
        """Return Σ n (diag(s) − s sᵀ), for each seat's share s of its table; by default even.

        Times a lineup's size, even shares give the information that margins hold about skills.
        """
        sizes = self.seated.sum(axis=1, keepdims=True)
        weights = self.rounds[:, None] * (sizes if shares is None else 1)
        shares = self.seated / sizes if shares is None else shares
        matrix = np.diag(self.by_player(weights * shares))
        for seat in range(self.seats.shape[1]):
            crossed = weights * shares * shares[:, seat, None]
            np.subtract.at(matrix, (self.seats[:, seat, None], self.seats), crossed)
        return matrix

    def plain_skills(self) -> np.ndarray:
        """Return the skills, in points, that fit the margins by least squares."""
        inverse = np.linalg.pinv(self.meetings(), rcond=1e-10, hermitian=True)
        return inverse @ self.by_player(self.leads)


def contested(rows: pd.DataFrame) -> pd.DataFrame:
    """Keep the rounds that had two players or more."""
    return rows[rows.groupby("round")["points"].transform("size") > 1]


def lineups_of(rows: pd.DataFrame) -> Lineups:
    """Boil down rows of `round`, `player`, `points` and perhaps `session`."""
    rows = contested(rows)
    if rows.empty:
        raise TooLittleData("no round has scores for two players")
    player, names = pd.factorize(rows["player"])
    rounds = pd.factorize(rows["round"])[0]
    order = np.lexsort((player, rounds))
    seat = np.empty_like(player)
    seat[order] = np.arange(len(order)) - np.searchsorted(rounds[order], rounds[order])
    tables = np.full((rounds.max() + 1, seat.max() + 1), -1, np.int32)
    tables[rounds, seat] = player
    seats, lineup, played = np.unique(tables, axis=0, return_inverse=True, return_counts=True)
    lead = (rows["points"] - rows.groupby("round")["points"].transform("mean")).to_numpy()
    place = lineup.ravel()[rounds] * seats.shape[1] + seat

    def summed(values: np.ndarray) -> np.ndarray:
        return np.bincount(place, values, seats.size).reshape(seats.shape)

    # What is left of a lead, once the player's usual lead is taken off, may vary by session.
    unusual = lead - (np.bincount(player, lead) / np.bincount(player))[player]
    return Lineups(
        [str(name) for name in names],
        np.maximum(seats, 0),
        seats >= 0,
        played,
        summed(round_wins(rows).to_numpy()),
        summed(lead),
        float(lead @ lead),
        worth(unusual, sessions_of(rows) * len(names) + player),
    )


def one_lineup(names: list[str], points: np.ndarray, wins: np.ndarray) -> Lineups:
    """Boil down arrays of independent games by players, all of whom played every game."""
    leads = points - points.mean(axis=1, keepdims=True)
    return Lineups(
        names,
        np.arange(len(names), dtype=np.int32)[None],
        np.ones((1, len(names)), bool),
        np.array([len(points)]),
        wins.sum(axis=0, dtype=np.float64)[None],
        leads.sum(axis=0, dtype=np.float64)[None],
        float(np.square(leads).sum(dtype=np.float64)),
    )
