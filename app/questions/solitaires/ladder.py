"""What the analyses of solitaires ask of an experiment, and how they read it."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

import pandas as pd

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.experiments.storage.run import Run
from cardluck.model.solitaire.settings import SOLVER, SolitaireSettings
from cardluck.questions.design import cell_label

Result = TypeVar("Result")

_ALWAYS_READ = ("game", "deal", "player", "strategy", "outcome")


def cells_with(plan: Plan, solvers: int = 0, others: int = 0) -> list[Cell]:
    """Return the solitaire cells with at least so many solvers, and players who are none."""
    found = []
    for cell in plan.cells:
        if isinstance(cell.settings, SolitaireSettings):
            seeing = [player.rung == SOLVER for player in cell.settings.players]
            if sum(seeing) >= solvers and len(seeing) - sum(seeing) >= others:
                found.append(cell)
    return found


def lacking(plan: Plan, suited: Sequence[Cell], advice: str) -> str | None:
    if not cells_with(plan):
        return "it is about solitaires, so set game to klondike, freecell or gaps."
    return None if suited else advice


def each_cell(
    run: Run,
    cells: Sequence[Cell],
    estimator: Callable[[pd.DataFrame], Result],
    columns: Sequence[str] = (),
    games: range | None = None,
) -> tuple[dict[str, Result], dict[str, str]]:
    """Return the estimates by each cell's label, and why the other cells have none."""
    read = [name for name in (*_ALWAYS_READ, *columns) if name in run.plan.columns()]
    found, left_out = {}, {}
    named = labels(run.plan)
    for cell in cells:
        label = named[cell.number]
        try:
            rows = run.rows(read, cells=[cell.number], games=games)
            if rows.empty:
                raise TooLittleData("no deal has been played yet")
            found[label] = estimator(rows)
        except TooLittleData as cause:
            left_out[label] = str(cause)
    if not found:
        raise TooLittleData(next(iter(left_out.values())))
    return found, left_out


def labels(plan: Plan) -> dict[int, str]:
    """Name each cell, by its number, apart from all others. A lone cell needs no name."""
    plain = {cell.number: cell_label(plan, cell) for cell in plan.cells}
    if len(plain) == 1:
        return dict.fromkeys(plain, "")
    uses = Counter(plain.values())
    return {n: label if uses[label] == 1 else f"{label} (cell {n})" for n, label in plain.items()}
