"""What a designer may want of a race's rules, each with every game's influence on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from ...core.clusters import Games, around
from ...core.intervals import Estimate
from ...core.logit import require_games
from ...core.players import Kinds
from ...core.rounds import Duels, Rounds, traits
from ..margins import Margins
from ..time_to_know import SURE

COLUMNS = ("laid", "stack_left", "duration", "ending", "stalls")
CLOSE = 2
"""A finish is close if the runner-up has at most so many cards left on their stack."""

Score = Callable[..., np.ndarray]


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
class Play:
    """The rounds played under one set of rules, which any scoring can score again."""

    rows: pd.DataFrame
    """With `game`, `round`, `player`, COLUMNS and the skills."""
    skills: Sequence[str] = ()
    kinds: Kinds | None = None
    scored_by: Sequence[str] = ()
    """Further columns that a scoring gets as keywords."""
    lazy: Sequence[str] = ()
    """Who shuffles badly."""

    @cached_property
    def halves(self) -> tuple[Self, Self]:
        """The even-numbered games, which choose, and the odd-numbered, which report."""
        odd = self.rows["game"].to_numpy() % 2 == 1
        return replace(self, rows=self.rows[~odd]), replace(self, rows=self.rows[odd])

    def measure(self, what: Measure, score: Score) -> Measured:
        rounds = self._rounds
        match what:
            case Measure.MINUTES:
                seconds = rounds.of_table("duration")
                reveal = Margins(*self._duels, self._points(score), seconds).reveal(SURE)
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
        wins = _leaders(self._points(score))[:, seats].mean(axis=1)
        return _mean(self._games, wins - 1 / len(rounds.names))

    @cached_property
    def _rounds(self) -> Rounds:
        return Rounds(self.rows)

    @cached_property
    def _games(self) -> Games:
        require_games(games := Games(self._rounds.game))
        return games

    @cached_property
    def _duels(self) -> tuple[Duels, np.ndarray]:
        duels = Duels(self._rounds)
        return duels, duels.leads(traits(self._rounds, self.skills, self.kinds))

    def _points(self, score: Score) -> np.ndarray:
        cards = (self._rounds[column].astype(np.int64) for column in ("laid", "stack_left"))
        own = {name: self._rounds.with_gaps(name) for name in self.scored_by}
        return np.asarray(score(*cards, **own), np.float64)

    def _comebacks(self, score: Score) -> np.ndarray:
        """Return the share of each match's win that went to a player who was behind halfway."""
        rounds, points = self._rounds, self._points(score)
        lengths = np.diff([*rounds.starts, len(rounds)])
        early = rounds.round < np.repeat(lengths // 2, lengths)
        halfway, end = (
            np.add.reduceat(p, rounds.starts) for p in (points * early[:, None], points)
        )
        return (_leaders(end) * (_leaders(halfway) == 0)).sum(axis=1)


def exactly(value: float) -> Measured:
    return Measured(Estimate(value, value, value, 0), pd.Series([], dtype=float))


def _leaders(points: np.ndarray) -> np.ndarray:
    """Share a win among those with the most points."""
    most = np.isclose(points, points.max(axis=1, keepdims=True))
    return most / most.sum(axis=1, keepdims=True)


def _mean(games: Games, values: np.ndarray) -> Measured:
    value = float(values.mean(dtype=np.float64))
    influence = games.sums((values - value) / len(values))
    return Measured(around(value, influence), pd.Series(influence, games.numbers))


def _share(games: Games, hits: np.ndarray) -> Measured:
    return _mean(games, hits)._replace(estimate=games.share(hits))
