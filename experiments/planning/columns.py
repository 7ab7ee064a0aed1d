"""The columns of a run's tables: the runner's own, and every one that any cell's game declares."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

import numpy as np

from ...model.errors import InputError
from ...model.game import RESULTS, Column, Game
from ..waiting import tracked
from .nodes import one_line
from .plan import Cell, Tables
from .schema import Replicates

TEXT = "str"
"""The type of a column with labels, once they stand in place of their indices."""

NEEDED_COLUMNS = frozenset({"game", "game_win", "player"})
"""What every game's results must have."""

CELL = Column("int32", "The cell's number, which it keeps when a sweep is widened.")
CASE = Column(TEXT, "The name of the cell's case, if the experiment has `cases`.")
SETTING = Column("int32", "The number of the cell's setting, if the experiment has `vary`.")
REPLICATES = {
    "skill": Column("int16", "Which draw of the players, if the experiment has `replicates`."),
    "deal": Column("int16", "Which draw of the deal, likewise."),
    "play": Column("int16", "Which draw of chance in play, likewise."),
}


def all_tables(game: Game, cells: Sequence[Cell], replicates: Replicates | None) -> Tables:
    """Declare one set of columns that fits every cell. A cell leaves empty those that it lacks."""
    own = runner_columns(cells, replicates)
    tables: dict[str, dict[str, Column]] = {}
    every = (game.tables(cell.settings) for cell in tracked(cells, "working out the columns"))
    for of_cell, _ in groupby(every):
        for table, declared in of_cell.items():
            columns = tables.setdefault(table, {})
            for name, column in declared.items():
                columns[name] = _joined(columns.get(name), column)
    _check_declaration(game, tables, own)
    return {table: own | columns for table, columns in tables.items()}


def runner_columns(cells: Sequence[Cell], replicates: Replicates | None) -> dict[str, Column]:
    """The columns that say which cell and replicate a row belongs to."""
    columns = {"cell": CELL}
    if cells[0].case is not None:
        cases = tuple(dict.fromkeys(str(cell.case) for cell in cells))
        columns["case"] = replace(CASE, labels=cases)
    for key in cells[0].swept:
        columns[key] = _key_column("swept", [cell.swept[key] for cell in cells])
    if cells[0].setting is not None:
        columns["setting"] = SETTING
    for key in cells[0].varied:
        columns[key] = _key_column("varied", [cell.varied[key] for cell in cells])
    return columns | REPLICATES if replicates else columns


def cell_values(cell: Cell, columns: Mapping[str, Column]) -> dict[str, Any]:
    """Return what the runner's columns hold in every row of a cell."""
    values = {"cell": cell.number, **({} if cell.case is None else {"case": cell.case})}
    if cell.setting is not None:
        values["setting"] = cell.setting
    for key, value in (cell.swept | cell.varied).items():
        values[key] = one_line(value) if columns[key].dtype == TEXT else value
    return values


def _key_column(kind: str, values: Sequence[Any]) -> Column:
    meaning = f"The {kind} key's value in this cell."
    given = [value for value in values if value is not None]
    kinds = {type(value) for value in given}
    if kinds == {bool} and len(given) == len(values):
        return Column("bool", meaning)
    if kinds == {int} and all(abs(value) < 2**63 for value in given):
        return Column("int64", meaning)
    if kinds <= {int, float}:
        return Column("float64", meaning)
    return Column(TEXT, meaning, tuple(dict.fromkeys(map(one_line, values))))


def _joined(known: Column | None, column: Column) -> Column:
    if column.labels:
        labels = column.labels if known is None else (*known.labels, *column.labels)
        return Column(TEXT, column.meaning, tuple(dict.fromkeys(labels)))
    if known is None or known.dtype == column.dtype:
        return column
    return replace(column, dtype=np.promote_types(known.dtype, column.dtype).name)


def _check_declaration(game: Game, tables: Tables, own: dict[str, Column]) -> None:
    results = tables.get(RESULTS, {})
    if not results.keys() >= NEEDED_COLUMNS or not results["player"].labels:
        raise InputError(
            f"the game '{game.name}' must declare a table `{RESULTS}` with the columns "
            "`game`, `game_win` and `player`, the last with labels."
        )
    for table, columns in tables.items():
        if "game" not in columns:
            raise InputError(f"the table '{table}' of '{game.name}' must have a column `game`.")
        if taken := sorted(own.keys() & columns.keys()):
            raise InputError(
                f"the game '{game.name}' declares the column '{taken[0]}', "
                "which this experiment needs for a swept or varied key, or an index."
            )
