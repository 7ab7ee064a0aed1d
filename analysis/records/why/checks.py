"""Whether the fitted tables really give scores like the sheet's."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from ...core.intervals import Estimate, adjusted, z_score
from .scores import Kept, Scores

LEVEL = 0.98
"""The share of the model's own sheets that are meant to pass all checks together."""
MOST_ROUNDS = 200
"""A longer sheet is held to what so many rounds could show, since no model is exactly right."""
_FEWEST_TO_VARY = 8


class Aspect(StrEnum):
    LEVEL = "level"
    SPREAD = "spread"
    CORRELATION = "correlation"
    LAID = "laid"
    LEFT = "left"
    LEAD = "lead"  # one player's points over the table's mean
    WINS = "wins"


@dataclass(frozen=True)
class Check:
    name: Aspect
    player: str | None
    real: float
    simulated: Estimate
    """Its interval is where a sheet of this length must lie."""
    ok: bool
    distance: float
    """From the simulated sheets' middle, as a share of the furthest that passes."""


@dataclass(frozen=True)
class Fit:
    ok: bool
    checks: list[Check]
    counts_possible: bool
    """Whether the rules can give the cards laid and left at all."""
    preset: str
    better_preset: str | None
    """Other rules, under which the sheet passes every check."""


class _Statistic(NamedTuple):
    aspect: Aspect
    player: str | None
    real: float
    simulated: np.ndarray
    """Both on a scale on which they are about normal."""
    plain: Callable[[np.ndarray], np.ndarray] = np.asarray


def check_fit(sheet: Scores, simulated: Scores, names: Sequence[str]) -> list[Check]:
    """Hold a sheet against simulated ones of its length, or else of `MOST_ROUNDS`."""
    statistics = list(_statistics(sheet, simulated, names))
    reach, checks = z_score(adjusted(LEVEL, len(statistics))), []
    for aspect, player, real, others, plain in statistics:
        middle, half = others.mean(), reach * max(others.std(ddof=1), 1e-3)
        shown, usual, low, high = plain(
            np.array([real, middle, middle - half, middle + half])
        ).tolist()
        distance, expected = float((real - middle) / half), Estimate(usual, low, high, len(others))
        checks.append(Check(aspect, player, shown, expected, abs(distance) <= 1, distance))
    return checks


def _statistics(sheet: Scores, simulated: Scores, names: Sequence[str]) -> Iterator[_Statistic]:
    def of_players(aspect: Aspect, of: Callable[[Scores], np.ndarray]) -> Iterator[_Statistic]:
        real, others = of(sheet).mean(axis=-2), of(simulated).mean(axis=-2)
        for seat in range(len(names) if len(names) > 2 else 1):  # of two, one mirrors the other
            yield _Statistic(aspect, names[seat], real[seat], others[:, seat])

    if sheet.only_wins:
        yield from of_players(Aspect.WINS, lambda scores: scores.wins)
        return
    real, others = sheet.points, simulated.points
    yield _Statistic(Aspect.LEVEL, None, real.mean(), others.mean(axis=(1, 2)))
    if sheet.rounds >= _FEWEST_TO_VARY:
        yield _Statistic(Aspect.SPREAD, None, float(_spread(real)), _spread(others), np.exp)
        together = float(_correlation(real)), _correlation(others)
        yield _Statistic(Aspect.CORRELATION, None, *together, np.tanh)
    if counted := dict(sheet.parts()).get(Kept.CARDS):
        alike = simulated[:, : counted.rounds]
        yield _Statistic(Aspect.LAID, None, counted.laid.mean(), alike.laid.mean(axis=(1, 2)))
        yield _Statistic(Aspect.LEFT, None, counted.left.mean(), alike.left.mean(axis=(1, 2)))
    yield from of_players(Aspect.LEAD, lambda s: s.points - s.points.mean(axis=-1, keepdims=True))


def _spread(points: np.ndarray) -> np.ndarray:
    """The logarithm of a player's standard deviation from round to round."""
    return np.log(points.var(axis=-2, ddof=1).mean(axis=-1) + 1e-6) / 2


def _correlation(points: np.ndarray) -> np.ndarray:
    """Fisher's z of the mean correlation between two players' scores."""
    spread, seats = points.std(axis=-2, keepdims=True), points.shape[-1]
    standard = (points - points.mean(axis=-2, keepdims=True)) / np.maximum(spread, 1e-6)
    pairs = (standard.sum(axis=-1) ** 2 - (standard**2).sum(axis=-1)).mean(axis=-1)
    return np.arctanh(np.clip(pairs / (seats * (seats - 1)), -0.999, 0.999))
