"""Games that were played, as they would have come out under other bonuses."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from ...core.rounds import Rounds, leaders


class Rescored:
    """Each method takes `more`: how much more bonus each seat has than it played with.

    `rescore` gives a seat's points in every round, with so much more bonus. A game ends when a
    total reaches the `target`, so it should have been played some way beyond.
    """

    def __init__(
        self, rounds: Rounds, rescore: Callable[[int, float], np.ndarray], target: float | None
    ) -> None:
        self._starts, self._rescore, self._target = rounds.starts, rescore, target or np.inf
        self._lengths = np.diff([*rounds.starts, len(rounds)])
        self._run = lru_cache(maxsize=4 * len(rounds.names))(self._running_totals)
        self.games = len(rounds.starts)

    def means(self, more: np.ndarray) -> np.ndarray:
        """Return each seat's points a round."""
        return np.array([self._rescore(*own).mean() for own in enumerate(more.tolist())])

    def outcome(self, more: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return each game's totals, with a column a seat, and its number of rounds."""
        runs = [self._run(*own) for own in enumerate(more.tolist())]
        ends = np.min([end for _, end in runs], axis=0)
        return np.column_stack([totals[ends] for totals, _ in runs]), ends - self._starts + 1

    def shares(self, more: np.ndarray) -> np.ndarray:
        totals, _ = self.outcome(more)
        return leaders(totals).mean(axis=0)

    def _running_totals(self, seat: int, more: float) -> tuple[np.ndarray, np.ndarray]:
        """Also return the line on which this seat would end each game, or else its last."""
        points = self._rescore(seat, more)
        totals = points.cumsum()
        totals = (totals - np.repeat((totals - points)[self._starts], self._lengths)).round(4)
        last = np.repeat(self._starts + self._lengths - 1, self._lengths)
        ends = np.where(totals >= self._target, np.arange(len(totals)), last)
        return totals, np.minimum.reduceat(ends, self._starts)
