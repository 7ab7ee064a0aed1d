"""Reviewed games, and what many of them say about their player.

Luck averages zero, so a player's errors a game and the shortfall of their wins from the chance at
the deal have the same mean. The one that varies less from game to game measures it sooner.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

import numpy as np

from ..core.intervals import (
    Estimate,
    TooLittleData,
    bounded,
    mean_interval,
    percentile_interval,
    wilson,
)

_RESAMPLES = 1000
FEWEST_TO_COMPARE = 10


class Ending(StrEnum):
    """What a search with every card known says of a game."""

    WON = "won"
    NEVER_WINNABLE = "never_winnable"
    LOST_BY_A_MOVE = "lost_by_a_move"
    STILL_WINNABLE = "still_winnable"
    OUT_OF_BUDGET = "out_of_budget"
    NOT_ON_RECORD = "not_on_record"  # the file lacks hidden cards, or the redeals


@dataclass(frozen=True)
class Mistake:
    """A move that cost chance beyond doubt."""

    number: int
    """From 1. One past the last move, if the mistake was to stop."""
    move: str | None
    words: str
    better: str
    better_words: str
    error: float
    best_chance: float
    chosen_chance: float
    scene: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """The table before the move, as the player saw it."""
    route: Mapping[str, Any] | None = field(default=None, repr=False)
    """The way that the move took across that table."""
    better_route: Mapping[str, Any] | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Review:
    """One game: `result = chance_at_deal + luck - errors`."""

    id: Any
    result: int
    """1 for a win, else 0."""
    chance_at_deal: float
    luck: float
    errors: float
    mistakes: list[Mistake]
    """The costliest first."""
    losing_move: int | None
    """From 1: the move after which the game was proved lost, even with every card known."""
    could_have_known: bool | None
    """Whether the losing move was a mistake by what the player could see."""
    ending: Ending
    winnable_after: int | None
    """The most moves after which the game is proved winnable."""
    lost_after: int | None
    """The fewest moves after which it is proved lost."""
    assumes: str
    """Whose play the chances are for."""
    curve: Sequence[Estimate] = field(default=(), repr=False)
    """The chance at the deal, and after each move."""
    losing_words: str = field(default="", repr=False)
    estimated: bool = field(default=False, repr=False)
    """Whether anything was hidden."""
    helped: bool = field(default=False, repr=False)
    """Whether the player took a hint, an undo or a second try."""


@dataclass(frozen=True)
class OverGames:
    """Means a game."""

    wins: Estimate
    chance_at_deal: Estimate
    luck: Estimate
    errors: Estimate
    sooner: Estimate | None
    """How many games of counting wins are as precise as one of counting errors."""


def counted(reviews: Collection[Review]) -> list[Review]:
    """Games with help say little of the player, so they count only if there are no others."""
    return [review for review in reviews if not review.helped] or list(reviews)


def over_games(reviews: Sequence[Review]) -> OverGames:
    if len(reviews) < 2:
        raise TooLittleData("it takes two games")
    results, chances, luck, errors = (
        np.array([getattr(review, name) for review in reviews], float)
        for name in ("result", "chance_at_deal", "luck", "errors")
    )
    wins = wilson(results.sum(), len(reviews))
    return OverGames(
        wins,
        bounded(mean_interval(chances), 0, 1),
        # In the long run, each of these is a difference of two chances.
        bounded(mean_interval(luck), -1, 1),
        bounded(_mean_errors(errors), -1, 1),
        _sooner(results, errors),
    )


def _mean_errors(errors: np.ndarray) -> Estimate:
    """With nothing hidden they are a share of games, and a few that agree prove little."""
    is_share = np.isin(errors, (0, 1)).all()
    return wilson(errors.sum(), len(errors)) if is_share else mean_interval(errors)


def _sooner(results: np.ndarray, errors: np.ndarray) -> Estimate | None:
    """The ratio of the variances, with a bootstrap's interval. It takes a win and a loss."""
    games = len(results)
    if games < FEWEST_TO_COMPARE or not results.var() or math.isclose(errors.var() + 1, 1):
        return None
    drawn = np.random.default_rng(0).integers(games, size=(_RESAMPLES, games))
    ratios = results[drawn].var(axis=1) / np.maximum(errors[drawn].var(axis=1), 1e-12)
    return percentile_interval(results.var() / errors.var(), ratios, games)
