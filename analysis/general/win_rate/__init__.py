"""Win rates, and paired differences between cells or players that met the same deals."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pandas as pd

from ...core.intervals import (
    FAIR_MARGIN,
    Estimate,
    TooLittleData,
    adjusted,
    mean_interval,
    paired_difference,
    wilson,
)
from ...core.one_cell import of_one_cell

FAIR_LEVEL = 0.90


class Standing(StrEnum):
    ABOVE = "above"
    BELOW = "below"
    LEVEL = "level"  # shown to lie within FAIR_MARGIN, which a failed test would not show
    UNCLEAR = "unclear"


CLEAR = (Standing.ABOVE, Standing.BELOW)


@dataclass(frozen=True)
class Comparison:
    estimate: Estimate
    standing: Standing


class Wins(NamedTuple):
    """Each game's share of a win, if every game that a solver left unknown was lost, or won."""

    least: pd.Series
    most: pd.Series

    @property
    def unknown(self) -> float:
        return 0.0 if self.most is self.least else float((self.most - self.least).mean())

    @property
    def rate(self) -> Estimate:
        """The share of proven wins, in an interval that allows for the unknown games too."""
        proven = win_rate(self.least)
        return replace(proven, high=win_rate(self.most).high) if self.unknown else proven

    def minus(self, other: "Wins", comparisons: int = 1) -> Comparison:
        """Like `difference`, with an interval that holds however the unknown games would end."""
        if not (self.unknown or other.unknown):
            return difference(self.least, other.least, comparisons)
        ends = (self.least, other.least), (self.least, other.most), (self.most, other.least)
        pairs = [a.align(b, join="inner") for a, b in ends]

        def at(level: float) -> Estimate:
            proven, low, high = (paired_difference(a, b, level) for a, b in pairs)
            return replace(proven, low=low.low, high=high.high)

        return stand_against(at, 0.0, comparisons)


@dataclass(frozen=True)
class WinRates:
    """One cell."""

    player: str
    """The player in focus, whom `even`, `change` and `means` are about."""
    rates: Mapping[str, Estimate]
    even: Comparison | None
    """Against an even share; None where players play alone."""
    change: Comparison | None
    """Against another cell, if there is one to compare with."""
    means: Mapping[str, Estimate]
    leads: tuple[tuple[str, str, Comparison], ...]
    """Where players play alone: each pair, the one with more wins first."""
    undecided: int
    """Games in which a search ran out of budget."""
    unknown: Mapping[str, float] = field(default_factory=dict, kw_only=True)
    """Their share, for each player who has any. A rate's interval allows for them."""

    @property
    def rate(self) -> Estimate:
        return self.rates[self.player]


def cell_win_rates(
    rows: pd.DataFrame,
    wins: Mapping[str, Wins],
    player: str,
    *,
    rivals: bool,
    means: Sequence[str],
    cells: int,
) -> WinRates:
    """Estimate the rates of one of so many `cells`, whose verdicts are to hold together."""
    ranked = [] if rivals else sorted(wins, key=lambda name: -wins[name].least.sum())
    pairs = list(combinations(ranked, 2))
    return WinRates(
        player,
        rates={name: own.rate for name, own in wins.items()},
        even=against_even(wins[player].least, 1 / len(wins), cells) if rivals else None,
        change=None,
        means={column: mean_interval(per_game(rows, player, column)) for column in means},
        leads=tuple((a, b, wins[a].minus(wins[b], len(pairs) * cells)) for a, b in pairs),
        undecided=int((rows["outcome"] == "unknown").sum()) if "outcome" in rows else 0,
        unknown={name: own.unknown for name, own in wins.items() if own.unknown},
    )


def wins_of(rows: pd.DataFrame, player: str) -> Wins:
    least = per_game(rows, player)
    if "outcome" in rows:
        unknown = (rows["outcome"] == "unknown") & (rows["player"] == player)
        if unknown.any():
            hoped = rows.assign(game_win=rows["game_win"].mask(unknown, 1))
            return Wins(least, per_game(hoped, player))
    return Wins(least, least)


def known_wins(rows: pd.DataFrame, player: str) -> pd.Series:
    """Return each game's share of a win, for an estimate that cannot allow for unknown games."""
    wins = wins_of(rows, player)
    if wins.unknown > FAIR_MARGIN:
        raise TooLittleData("the solver left too many deals undecided, so raise its budget")
    return wins.least


def per_game(rows: pd.DataFrame, player: str, column: str = "game_win") -> pd.Series:
    """Return a player's mean of `column` in each game of one cell, indexed by game.

    Rounds and replicates of one game depend on each other, so the game is the unit.
    """
    own = np.asarray(rows["player"].array == player)
    if column == "game_win" and "round" in rows:  # it is repeated on every round's row
        rounds = rows["round"].to_numpy()
        own = own & (rounds == (rounds.min() if len(rounds) else 0))
    numbers = rows[column].to_numpy(dtype=np.float32, na_value=np.nan)
    own = own & ~np.isnan(numbers)
    games = rows["game"].to_numpy()[own]
    values = pd.Series(numbers[own], index=games, copy=False)
    return values if (np.diff(games) > 0).all() else values.groupby(level=0).mean()


def win_rate(shares: pd.Series, level: float = 0.95) -> Estimate:
    """Estimate a win rate from each game's share of a win."""
    return wilson(shares.to_numpy().sum(dtype=np.float64), len(shares), level)


@of_one_cell
def player_win_rates(rows: pd.DataFrame) -> dict[str, Estimate]:
    """Estimate each player's win rate from one cell's `game`, `player` and `game_win`."""
    return {name: wins_of(rows, name).rate for name in rows["player"].unique()}


@of_one_cell
def win_difference(first: pd.DataFrame, second: pd.DataFrame, player: str) -> Estimate:
    """Estimate a player's win rate in one cell's rows less that in another's, game by game."""
    return wins_of(first, player).minus(wins_of(second, player)).estimate


def against_even(shares: pd.Series, even: float, comparisons: int = 1) -> Comparison:
    """Hold a win rate against an even share. Its interval is widened as the verdict is."""
    return stand_against(partial(win_rate, shares), even, comparisons)


def difference(first: pd.Series, second: pd.Series, comparisons: int = 1) -> Comparison:
    """Estimate `first` minus `second` on the games that both hold, as one of `comparisons`."""
    if not first.index.equals(second.index):
        first, second = first.align(second, join="inner")
    paired = partial(paired_difference, first.to_numpy(), second.to_numpy())
    return stand_against(paired, 0.0, comparisons)


def stand_against(
    estimate_at: Callable[[float], Estimate], centre: float, tests: int = 1
) -> Comparison:
    """Judge an estimate, given at any level of confidence, as one of so many `tests`."""
    estimate = estimate_at(adjusted(0.95, tests))
    if estimate_at(FAIR_LEVEL).within(centre - FAIR_MARGIN, centre + FAIR_MARGIN):
        return Comparison(estimate, Standing.LEVEL)
    if not estimate.excludes(centre):
        return Comparison(estimate, Standing.UNCLEAR)
    return Comparison(estimate, Standing.ABOVE if estimate.value > centre else Standing.BELOW)
