"""Which of a solitaire's players are solvers, and so which questions a cell can answer."""

from collections.abc import Callable
from typing import TypeVar

import pandas as pd

from cardluck.analysis.core.labels import Label
from cardluck.analysis.solitaires.deals import SOLVER
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.questions.reading import Reading, Unsuited

Result = TypeVar("Result")

COLUMNS = ("strategy", "outcome")


def solvers(cell: Cell) -> list[str]:
    """Name the players who see every card."""
    return [
        player.name
        for player in cell.settings.players
        if getattr(player, "rung", getattr(player, "strategy", None)) == SOLVER
    ]


def lack_of_all(plan: Plan, lacks: Callable[[Cell], str | None]) -> str | None:
    return f"{lacks(plan.cells[0])}." if all(map(lacks, plan.cells)) else None


def each_suited(
    reading: Reading,
    lacks: Callable[[Cell], str | None],
    estimator: Callable[[pd.DataFrame], Result],
    columns: tuple[str, ...],
    games: int | None = None,
) -> dict[Label, Result]:
    def estimate(cell: Cell) -> Result:
        if lack := lacks(cell):
            raise Unsuited(lack)
        return estimator(reading.rows(cell, columns, games))

    return reading.each(reading.cells, estimate)
