"""Rounds as a sheet keeps them, and the features by which a sheet is compared with a table."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Any, NamedTuple, Self

import numpy as np
from scipy.special import softmax

from ...core.rounds import Rounds, leaders


class Feature(IntEnum):
    """Of one player in one round."""

    WIN = 0
    POINTS = 1
    LEAD = 2  # a win that counts for less when it is narrow
    SHORTFALL = 3  # below a middling score; with the points, it tells how much they vary
    LAID = 4
    LEFT = 5


class Kept(StrEnum):
    """What is written down of a round."""

    WINS = "wins"
    POINTS = "points"
    CARDS = "cards"

    @property
    def features(self) -> list[Feature]:
        if self is Kept.WINS:
            return [Feature.WIN]
        counted = [Feature.POINTS] if self is Kept.POINTS else [Feature.LAID, Feature.LEFT]
        return [*counted, Feature.LEAD, Feature.SHORTFALL]


class Scale(NamedTuple):
    """A middling score of simulated rounds, and a usual distance from it."""

    middle: float
    spread: float


@dataclass(frozen=True)
class Scores:
    """Each array ends in rounds and seats. Cards that were not written down are NaN."""

    points: np.ndarray
    laid: np.ndarray
    left: np.ndarray
    only_wins: bool = False
    """Whether `points` tell nothing but who won."""

    @classmethod
    def of_games(cls, rounds: Rounds) -> Self:
        """Take simulated games of equal length, with the games as the first axis."""
        shape = len(rounds.starts), -1, len(rounds.names)
        points, laid, left = (
            rounds[name].astype(np.float32).reshape(shape)
            for name in ("points", "laid", "stack_left")
        )
        return cls(points, laid, left)

    def __getitem__(self, index: Any) -> "Scores":
        return Scores(self.points[index], self.laid[index], self.left[index], self.only_wins)

    def cut_into(self, rounds: int) -> "Scores":
        """Cut each game into shorter ones, and drop its last rounds if they are too few."""
        whole, shape = (
            self[:, : self.rounds // rounds * rounds],
            (-1, rounds, self.points.shape[-1]),
        )
        return Scores(
            whole.points.reshape(shape), whole.laid.reshape(shape), whole.left.reshape(shape)
        )

    def keeping(self, kept: Kept) -> "Scores":
        """Return the sheet of someone who wrote down no more than this."""
        blank = np.full_like(self.points, np.nan)
        return self if kept is Kept.CARDS else Scores(self.points, blank, blank, kept is Kept.WINS)

    @property
    def rounds(self) -> int:
        return self.points.shape[-2]

    @property
    def wins(self) -> np.ndarray:
        """Those who tie for the most points share the win."""
        return leaders(self.points).astype(self.points.dtype)

    @property
    def scale(self) -> Scale:
        return Scale(float(np.median(self.points)), float(self.points.std()) or 1.0)

    def features(self, scale: Scale) -> np.ndarray:
        """Return the features as one more axis."""
        lead = softmax(self.points / (scale.spread / 2), axis=-1)
        shortfall = np.maximum(scale.middle - self.points, 0)
        return np.stack([self.wins, self.points, lead, shortfall, self.laid, self.left], axis=-1)

    def parts(self) -> Iterator[tuple[Kept, "Scores"]]:
        """Split one sheet by what is written down of its rounds, the fullest first."""
        counted = ~np.isnan(self.laid + self.left).any(axis=-1)
        plain = Kept.WINS if self.only_wins else Kept.POINTS
        for kept, rounds in ((Kept.CARDS, counted), (plain, ~counted)):
            if rounds.any():
                yield kept, self[rounds]
