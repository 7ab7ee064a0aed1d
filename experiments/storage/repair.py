"""Fit a folder's parts to its plan, after a crash, damage, a wider sweep or an upgrade."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc

from ...model.game import RESULTS
from ..planning.columns import cell_values
from ..planning.plan import Cell, Plan
from ..waiting import tracked
from .files import write_whole
from .parquet import NO_ROWS, added_columns, conform, encode, with_added_columns
from .store import HEADER, DamagedPart, Part, Store


def repair(plan: Plan, store: Store) -> Iterator[Part]:
    """Check every part. Remove and yield those whose games must be played again."""
    for table, columns in plan.tables.items():
        write_whole(store.folder, f"{table}/{HEADER}", encode(conform(NO_ROWS, columns, {})))
    cells = {cell.number: cell for cell in plan.cells}
    kept: set[Part] = set()
    last = Part(-1, 0, 0)
    assert store.checked
    for part in tracked(store.parts(), "checking the stored games"):
        overlaps = part.cell == last.cell and part.start < last.stop
        cell = None if overlaps else cells.get(part.cell)
        known = cell and store.checked.knows(part.cell, map(part.file, plan.tables))
        if known or (cell and _mend(plan, cell, store, part)):
            kept.add(part)
            last = part
        else:
            store.remove(part, RESULTS)
            yield part
    for table in plan.tables:  # a crash can fall between a batch's tables
        for part in set(store.parts(table)) - kept:
            store.remove(part, table)


def _mend(plan: Plan, cell: Cell, store: Store, part: Part) -> bool:
    """Bring a part's columns up to date, unless it is damaged."""
    if tables := _read_if_sound(plan, cell, store, part):
        _update_columns(plan, cell, store, part, tables)
    return bool(tables)


def _read_if_sound(plan: Plan, cell: Cell, store: Store, part: Part) -> dict[str, pa.Table] | None:
    """Return a part's tables, unless any of its games, tables or columns is missing or damaged."""
    assert plan.game
    declared, tables = plan.game.tables(cell.settings), {}
    for table in plan.tables:
        try:
            tables[table] = store.read(part, table)
        except DamagedPart:
            tables[table] = NO_ROWS  # no loss, if only other cells record this table
        present = {*tables[table].column_names, *added_columns(plan.game)}
        if not declared.get(table, {}).keys() <= present:
            return None
    return tables if _holds_its_games(tables[RESULTS], part) else None


def _update_columns(
    plan: Plan, cell: Cell, store: Store, part: Part, tables: dict[str, pa.Table]
) -> None:
    """Write a table again if the plan's columns, or the cell's values in them, have changed."""
    for table, rows in tables.items():
        columns = plan.tables[table]
        fixed = cell_values(cell, columns)
        first = rows.slice(0, 1)
        wanted = conform(first, columns, fixed)
        if first.schema.types != wanted.schema.types or first.to_pydict() != wanted.to_pydict():
            filled = with_added_columns(rows, plan.game) if table == RESULTS else rows
            store.write(part, {table: encode(conform(filled, columns, fixed))})
        elif store.checked:
            store.checked.add(part.cell, part.file(table))


def _holds_its_games(rows: pa.Table, part: Part) -> bool:
    """Whether these are the games that the part's name promises."""
    if "cell" not in rows.column_names or not rows.num_rows:
        return False
    games = pc.min_max(rows["game"]).as_py()
    return (rows["cell"][0].as_py(), games["min"], games["max"] + 1) == part
