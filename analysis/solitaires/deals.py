"""One cell's solitaire rows, turned into a row for each deal."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

SOLVER = "solver"
EVERYONE = "all"


@dataclass(frozen=True)
class DealTable:
    """Replicates of one deal depend on each other, so the deal is the unit."""

    wins: pd.DataFrame
    """A column for each player but the solvers, with its share of wins in each deal."""
    winnable: np.ndarray
    """Whether anyone won the deal, which proves that it can be won."""
    unwinnable: np.ndarray
    """Whether a solver proved that it cannot."""

    def __len__(self) -> int:
        return len(self.winnable)


def deal_table(rows: pd.DataFrame) -> DealTable:
    """Read `game`, `player`, `strategy` and `outcome`, and `deal` if there are replicates."""
    deal = deal_numbers(rows)
    won, solver = (rows["outcome"] == "won").to_numpy(), (rows["strategy"] == SOLVER).to_numpy()
    proofs = solver & (rows["outcome"] == "lost").to_numpy()
    winnable = np.bincount(deal, won) > 0
    wins = by_deal(rows, won).drop(columns=list(rows["player"][solver].unique()))
    return DealTable(wins, winnable, (np.bincount(deal, proofs) > 0) & ~winnable)


def deal_numbers(rows: pd.DataFrame) -> np.ndarray:
    """Number each row's deal, from 0 and in order."""
    key = rows["game"].to_numpy(np.int64)
    if "deal" in rows and len(rows):
        key = key * (int(rows["deal"].max()) + 1) + rows["deal"].to_numpy(np.int64)
    return pd.factorize(key, sort=True)[0]


def by_deal(rows: pd.DataFrame, values: np.ndarray) -> pd.DataFrame:
    """Return the mean of each row's value, with a row a deal and a column a player."""
    deal = deal_numbers(rows)
    player, names = pd.factorize(rows["player"])
    shape = (deal.max(initial=-1) + 1, len(names))
    place, size = deal * len(names) + player, shape[0] * shape[1]
    with np.errstate(invalid="ignore"):
        means = np.bincount(place, values, size) / np.bincount(place, minlength=size)
    return pd.DataFrame(means.reshape(shape), columns=list(names))


def populations(ranked: Sequence[str]) -> dict[str, list[str]]:
    """From players listed weakest first, choose groups that give unlike shares of variance."""
    found = {EVERYONE: [*ranked]}
    if len(ranked) > 2:
        found["weakest"], found["strongest"] = [*ranked[:2]], [*ranked[-2:]]
        found["extremes"] = [ranked[0], ranked[-1]]
    return found
