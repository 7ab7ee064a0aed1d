"""How a player's chance of winning a round changes in the course of a match."""

from dataclasses import dataclass

import pandas as pd

from ..core.intervals import Estimate, TooLittleData
from ..core.one_cell import of_one_cell
from ..general.win_rate import Comparison, difference, win_rate


@dataclass(frozen=True)
class BuildUp:
    rounds: tuple[Estimate, ...]
    """The win rate in each round, from the first."""
    change: Comparison
    """The last round against the first, in the same games."""


@of_one_cell
def wins_by_round(rows: pd.DataFrame, player: str, comparisons: int = 1) -> BuildUp:
    """Follow a player through one cell's `game`, `round`, `player` and `win`.

    Only the rounds that every game reached are used: later ones would hold just the close games.
    """
    own = rows[rows["player"] == player]
    wins = own.groupby(["round", "game"])["win"].mean()
    games = wins.groupby(level="round").size()
    reached = games.index[games == games.max()]
    if len(reached) < 2:
        raise TooLittleData("it takes games that all last two rounds or more")
    by_round = [wins.loc[number] for number in reached]
    change = difference(by_round[-1], by_round[0], comparisons)
    return BuildUp(tuple(map(win_rate, by_round)), change)
