"""How much of the play was cut short, rather than ended by a player."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from ..core.intervals import Estimate, wilson
from ..core.labels import Label

ALARMING = 0.1
"""Reports warn where an ending takes more than this share of a cell's play."""

_OF_ROUNDS = ("deadlock", "time_limit")


@dataclass(frozen=True)
class CutShort:
    ending: str
    """`deadlock` or `time_limit`, as a share of rounds; or `max_rounds`, as a share of games."""
    overall: Estimate
    worst: Estimate
    """In the cell where it is commonest."""
    worst_cell: Label


def count_endings(rows: pd.DataFrame) -> dict[str, tuple[int, int]]:
    """Count, from one cell's `seat`, `round`, `ending` and `game_ending`, each ending's cases."""
    rounds = rows[rows["seat"] == 0]
    games = rounds["game_ending"][rounds["round"] == 0]
    counts = {name: (int((rounds["ending"] == name).sum()), len(rounds)) for name in _OF_ROUNDS}
    return counts | {"max_rounds": (int((games == "max_rounds").sum()), len(games))}


def cut_short(cells: Sequence[tuple[Label, dict[str, tuple[int, int]]]]) -> list[CutShort]:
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
