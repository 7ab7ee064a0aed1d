"""Bring a folder's parts into line with its plan, after a crash, damage or a wider sweep."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc

from ...model.game import RESULTS
from ..planning.columns import cell_values
from ..planning.plan import Cell, Plan
from .files import write_whole
from .parquet import by_name, conform, encode
from .store import HEADER, DamagedPart, Part, Store


def repair(plan: Plan, store: Store) -> Iterator[Part]:
    """Check every part. Remove and yield those whose games must be played again."""
    for table, columns in plan.tables.items():
        write_whole(store.folder, f"{table}/{HEADER}", encode(conform({}, 0, columns, {})))
    cells = {cell.number: cell for cell in plan.cells}
    kept: set[Part] = set()
    last = Part(-1, 0, 0)
    for part in store.parts():
        repeats = part.cell == last.cell and part.start < last.stop
        if part.cell in cells and not repeats and _refresh(plan, cells[part.cell], store, part):
            kept.add(last := part)
        else:
            store.remove(part, RESULTS)
            yield part
    for table in plan.tables:  # a crash can fall between a batch's tables
        for part in set(store.parts(table)) - kept:
            store.remove(part, table)


def _refresh(plan: Plan, cell: Cell, store: Store, part: Part) -> bool:
    """Return whether a part is sound, and if so give it the plan's columns where they differ."""
    assert plan.game
    declared = plan.game.tables(cell.settings)
    for table, columns in plan.tables.items():
        try:
            rows = store.read(part, table)
        except DamagedPart:
            if table in declared:
                return False
            rows = pa.table({})  # a table that only newer cells record
        if not declared.get(table, {}).keys() <= set(rows.column_names):
            return False
        if table == RESULTS and not _holds(rows, part):
            return False
        fixed = cell_values(cell, columns)
        first = rows.slice(0, 1)
        wanted = conform(by_name(first), first.num_rows, columns, fixed)
        if first.schema.types != wanted.schema.types or first.to_pydict() != wanted.to_pydict():
            store.write(part, {table: encode(conform(by_name(rows), len(rows), columns, fixed))})
    return True


def _holds(rows: pa.Table, part: Part) -> bool:
    """Whether these are the games that the part's name promises."""
    if "cell" not in rows.column_names or not rows.num_rows:
        return False
    games = pc.min_max(rows["game"]).as_py()
    return (rows["cell"][0].as_py(), games["min"], games["max"] + 1) == part
