"""How much of the play was cut short, rather than ended by a player."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..core.intervals import Estimate, wilson
from ..core.labels import Label

ALARMING = 0.1
"""Reports warn where an ending takes more than this share of a cell's play."""

_OF_ROUNDS = ("deadlock", "time_limit")

Counts = dict[str, tuple[int, int]]
"""For each ending, its cases and of how many."""


@dataclass(frozen=True)
class CutShort:
    ending: str
    """`deadlock` or `time_limit`, as a share of rounds; or `max_rounds`, as a share of games."""
    overall: Estimate
    worst: Estimate
    """In the cell where it is commonest."""
    worst_cell: Label


def count_endings(rows: pd.DataFrame) -> Counts:
    """Count, from one cell's `seat`, `round`, `ending` and `game_ending`, each ending's cases."""
    return count_endings_by(rows, np.zeros(len(rows), np.int8), 1)[0]


def count_endings_by(rows: pd.DataFrame, group: np.ndarray, groups: int) -> list[Counts]:
    """Like `count_endings`, for several cells at once. `group` numbers each row's, from 0."""
    rounds = np.asarray(rows["seat"] == 0)
    games = rounds & np.asarray(rows["round"] == 0)

    def among(chosen: np.ndarray, cases: pd.Series) -> list[tuple[int, int]]:
        masks = chosen & np.asarray(cases), chosen
        return list(
            zip(*(np.bincount(group[m], minlength=groups).tolist() for m in masks), strict=True)
        )

    counts = {name: among(rounds, rows["ending"] == name) for name in _OF_ROUNDS}
    counts["max_rounds"] = among(games, rows["game_ending"] == "max_rounds")
    return [{name: each[one] for name, each in counts.items()} for one in range(groups)]


def cut_short(cells: Sequence[tuple[Label, Counts]]) -> list[CutShort]:
    """Sum the cells' counts, for the endings that occurred."""
    found = []
    for ending in (*_OF_ROUNDS, "max_rounds"):
        counts = [(name, *counted[ending]) for name, counted in cells if counted[ending][0]]
        if counts:
            total = sum(counted[ending][1] for _, counted in cells)
            overall = wilson(sum(cases for _, cases, _ in counts), total)
            name, cases, n = max(counts, key=lambda cell: cell[1] / cell[2])
            found.append(CutShort(ending, overall, wilson(cases, n), name))
    return found
