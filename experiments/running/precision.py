"""Find the first game at which every player's win rate is known well enough."""

import math
from statistics import NormalDist

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..storage.store import Part

COLUMNS = ("game", "player", "game_win")
_Z = NormalDist().inv_cdf(0.975)


def most_games(precision: float) -> int:
    """Return a number of games that is enough at any win rate."""
    return math.ceil((_Z / (2 * precision)) ** 2) if precision > 1e-9 else 2**63


class Tally:
    """Wins so far, game by game in their order, so that the batches' bounds cannot matter."""

    def __init__(self, precision: float, players: tuple[str, ...]) -> None:
        self._precision = precision
        self._players = pa.array(players)
        self._wins = np.zeros((1, len(players)))
        self.games = 0

    def add(self, part: Part, rows: pa.Table) -> int | None:
        """Count the next part. Return the number of games at which to stop, if it is reached."""
        wins = np.cumsum(np.vstack([self._wins, self._shares(part, rows)]), axis=0)[1:]
        self._wins, self.games = wins[-1:], part.stop
        games = np.arange(part.start + 1.0, part.stop + 1.0)[:, np.newaxis]
        # Wilson's interval, which unlike the plain one is not empty after a run of wins.
        spread = np.maximum(wins * (1 - wins / games), 0)
        half_width = _Z * np.sqrt(spread + _Z**2 / 4) / (games + _Z**2)
        enough = np.flatnonzero(half_width.max(axis=1) <= self._precision)
        return part.start + int(enough[0]) + 1 if len(enough) else None

    def _shares(self, part: Part, rows: pa.Table) -> np.ndarray:
        """Return each player's share of each game's win; with replicates, the mean."""
        players = len(self._players)
        player = pc.index_in(rows["player"].cast(pa.string()), self._players).to_numpy()
        slots = (rows["game"].to_numpy().astype(np.int64) - part.start) * players + player
        won = np.nan_to_num(rows["game_win"].to_numpy().astype(float))
        totals = np.bincount(slots, won, part.games * players)
        counts = np.bincount(slots, minlength=part.games * players)
        return (totals / np.maximum(counts, 1)).reshape(part.games, players)
