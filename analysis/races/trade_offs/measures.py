"""What a designer may want of a race's rules, each with every game's influence on it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from ...core.clusters import Games, around
from ...core.intervals import Estimate
from ...core.logit import require_games
from ...core.rounds import leaders
from ..margins import Score, Unscored
from ..time_to_know import SURE

COLUMNS = ("laid", "stack_left", "duration", "ending", "stalls")
CLOSE = 2
"""A finish is close if the runner-up has at most so many cards left on their stack."""


class Measure(StrEnum):
    MINUTES = "minutes"
    LENGTH = "length"
    STALLS = "stalls"
    DEADLOCKS = "deadlocks"
    CLOSE_FINISHES = "close_finishes"
    COMEBACKS = "comebacks"
    SHUFFLE_GAIN = "shuffle_gain"
    CHANGES = "changes"

    @property
    def worse(self) -> int:
        """1 if more of it is worse, and -1 if less is."""
        return -1 if self in (Measure.CLOSE_FINISHES, Measure.COMEBACKS) else 1

    @property
    def is_time(self) -> bool:
        """Times are compared by their ratio, and all else by its difference."""
        return self in (Measure.MINUTES, Measure.LENGTH)


class Measured(NamedTuple):
    estimate: Estimate
    influence: pd.Series
    """By game; for a time, on its logarithm."""


@dataclass(frozen=True)
class Play(Unscored):
    """The rounds played under one set of rules. Its rows have COLUMNS."""

    lazy: Sequence[str] = ()
    """Who shuffles badly."""

    @cached_property
    def halves(self) -> tuple[Self, Self]:
        """The even-numbered games, which choose, and the odd-numbered, which report."""
        odd = self.rows["game"].to_numpy() % 2 == 1
        return replace(self, rows=self.rows[~odd]), replace(self, rows=self.rows[odd])

    def measure(self, what: Measure, score: Score) -> Measured:
        rounds = self.rounds
        match what:
            case Measure.MINUTES:
                reveal = self.margins(score).reveal(SURE)
                return Measured(reveal.minutes, reveal.influence)
            case Measure.LENGTH:
                length, influence = _mean(self._games, rounds.of_table("duration"))
                return Measured(length, influence / length.value)
            case Measure.STALLS:
                return _share(self._games, rounds.of_table("stalls") > 0)
            case Measure.DEADLOCKS:
                return _share(self._games, rounds.of_table("ending") == "deadlock")
            case Measure.CLOSE_FINISHES:
                first, second = np.sort(rounds["stack_left"], axis=1).T[:2]
                return _share(self._games, (first == 0) & (second <= CLOSE))
            case Measure.COMEBACKS:
                return _share(Games(rounds.game[rounds.starts]), self._comebacks(score))
        assert what is Measure.SHUFFLE_GAIN
        seats = [rounds.names.index(name) for name in self.lazy]
        wins = leaders(self.points(score).round(6))[:, seats].mean(axis=1)
        return _mean(self._games, wins - 1 / len(rounds.names))

    @cached_property
    def _games(self) -> Games:
        require_games(games := Games(self.rounds.game))
        return games

    def _comebacks(self, score: Score) -> np.ndarray:
        """Return the share of each match's win that went to a player who was behind halfway."""
        rounds, points = self.rounds, self.points(score)
        lengths = np.diff([*rounds.starts, len(rounds)])
        early = rounds.round < np.repeat(lengths // 2, lengths)
        halfway, end = (
            np.add.reduceat(p, rounds.starts).round(6) for p in (points * early[:, None], points)
        )
        return (leaders(end) * (leaders(halfway) == 0)).sum(axis=1)


def exactly(value: float) -> Measured:
    return Measured(Estimate(value, value, value, 0), pd.Series([], dtype=float))


def _mean(games: Games, values: np.ndarray) -> Measured:
    value = float(values.mean(dtype=np.float64))
    influence = games.sums((values - value) / len(values))
    return Measured(around(value, influence), pd.Series(influence, games.numbers))


def _share(games: Games, hits: np.ndarray) -> Measured:
    return _mean(games, hits)._replace(estimate=games.share(hits))
