"""One person's games of one solitaire: wins and errors, over time and among our players."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from ..core.intervals import Estimate, TooLittleData, bounded, mean_interval, wilson
from ..records.solitaire_log import Trend, win_rate_trend

FEWEST_TO_PLACE = 10
_MOST_STRETCHES = 12
_SHORTEST_STRETCH = 5


@dataclass(frozen=True)
class Stretch:
    """Games in a row, counted from 1."""

    first: int
    last: int
    wins: Estimate
    errors: Estimate | None


@dataclass(frozen=True)
class Halves:
    """The errors a game in the earlier and the later half of the reviewed games."""

    first: Estimate
    last: Estimate
    change: Estimate


@dataclass(frozen=True)
class PlayRecord:
    won: int
    played: int
    left_for_help: int
    """Further games that began like these, and were set apart when the person took help."""
    errors: Estimate | None
    stretches: list[Stretch]
    wins_trend: Trend | None
    errors_trend: Halves | None

    @property
    def at_worst(self) -> Estimate:
        """People ask for help when they are losing, so the games without it can flatter them."""
        return wilson(self.won, self.played + self.left_for_help)

    @property
    def wins(self) -> Estimate:
        """The interval covers that, and that all were won: a long game has more slips to undo."""
        at_best = wilson(self.won + self.left_for_help, self.played + self.left_for_help)
        return replace(wilson(self.won, self.played), low=self.at_worst.low, high=at_best.high)


def play_record(
    won: Sequence[bool], errors: Sequence[float | None], left_for_help: int = 0
) -> PlayRecord:
    """Take games in the order of play. One without a review has None for its errors."""
    wins, costs, trend = np.array(won, int), np.array(errors, float), None
    with suppress(TooLittleData):
        trend = win_rate_trend(pd.DataFrame({"won": wins, "lost": 1 - wins}))
    pieces = int(np.clip(len(wins) // _SHORTEST_STRETCH, 1, _MOST_STRETCHES))
    stretches = [
        Stretch(int(at[0]) + 1, int(at[-1]) + 1, wilson(wins[at].sum(), len(at)), _mean(costs[at]))
        for at in np.array_split(np.arange(len(wins)), pieces)
    ]
    return PlayRecord(
        int(wins.sum()), len(wins), left_for_help, _mean(costs), stretches, trend, _halves(costs)
    )


def _mean(costs: np.ndarray) -> Estimate | None:
    """Most games have no error or a fatal one, so a few are often all alike.

    Two made-up games, one of each, keep the interval from closing up then.
    """
    known = costs[~np.isnan(costs)]
    if len(known) < 2:
        return None
    wide = replace(mean_interval([*known, 0, 1]), value=float(known.mean()), n=len(known))
    most = 1 if np.isin(known, (0, 1)).all() else math.inf  # with luck, a game can be lost twice
    return bounded(wide, 0, most)


def _halves(costs: np.ndarray) -> Halves | None:
    known = costs[~np.isnan(costs)]
    first, last = map(_mean, np.array_split(known, 2))
    if not (first and last) or len(known) < 2 * _SHORTEST_STRETCH:
        return None
    change = last.value - first.value
    below = math.hypot(last.value - last.low, first.high - first.value)
    above = math.hypot(last.high - last.value, first.value - first.low)
    return Halves(first, last, Estimate(change, change - below, change + above, len(known)))
