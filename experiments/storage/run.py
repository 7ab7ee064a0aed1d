"""A run folder, opened for reading."""

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

import numpy as np
import pyarrow as pa

from ...model.errors import InputError, suggest
from ...model.game import RESULTS, Column
from ..planning.columns import cell_values
from ..planning.plan import Cell, Plan
from .manifest import Manifest, read_manifest
from .parquet import NO_ROWS, conform, with_added_columns
from .store import Part, Store
from .stored_plan import stored_plan

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, repr=False)
class StoredRun:
    """An experiment and the rows that were stored for it when it was opened."""

    path: Path
    plan: Plan
    manifest: Manifest
    parts: tuple[Self, ...] = ()
    """The runs of a comparison, in the order of `plan.parts`."""

    _stored: dict[int, list[Part]] = field(default_factory=dict, init=False)

    @classmethod
    def _open(cls, path: str | os.PathLike[str]) -> Self:
        """Open a run folder, and those of a comparison's parts. Users call `cardluck.load`."""
        folder = Path(os.path.expanduser(path))
        manifest = read_manifest(folder)
        plan = stored_plan(folder, manifest)
        parts = tuple(cls._open(folder / part.folder_name) for part in plan.parts)
        return cls(folder, replace(plan, parts=tuple(part.plan for part in parts)), manifest, parts)

    def __post_init__(self) -> None:
        self._stored.update((cell.number, []) for cell in self.plan.cells)
        for part in Store(self.path).parts():
            self._stored.get(part.cell, []).append(part)

    def __repr__(self) -> str:
        return f"<Run '{self.plan.name}' in {self.path}: {sum(games_by_cell(self)):,} games>"

    def __fspath__(self) -> str:
        """So that whatever takes a run folder takes a run."""
        return str(self.path)

    def games_stored(self, cell: int) -> int:
        """How many games the cell with this number has."""
        return sum(part.games for part in self._stored[cell])

    @property
    def finished(self) -> bool:
        """Whether every game of the experiment is stored."""
        whole = all(self.games_stored(cell.number) >= cell.games for cell in self.manifest.cells)
        return whole and all(part.finished for part in self.parts)

    def rows(
        self,
        columns: Sequence[str] | None = None,
        *,
        cells: Iterable[int] | None = None,
        games: Collection[int] | None = None,
        table: str = RESULTS,
    ) -> "pd.DataFrame":
        """Read stored rows, cell by cell and in the order of the games. Text is categorical.

        `columns` names the columns to read, `cells` gives cell numbers, and `games` game numbers,
        such as `range(100)`. Each defaults to all. `table` is `results` or one named in `record`.
        """
        wanted = self._columns(table, columns)
        by_number = {cell.number: cell for cell in self.plan.cells}
        pieces = [conform(NO_ROWS, wanted, {})]
        for number in sorted(by_number if cells is None else set(cells)):
            if number not in by_number:
                raise InputError(f"{self.path}: there is no cell {number}.")
            fixed = cell_values(by_number[number], self.plan.tables[table])
            names = [name for name in wanted if name not in fixed]
            for part in self._stored[number]:
                if (read := self._read(part, table, names, games)) is not None:
                    read = with_added_columns(read, self.plan.game)  # if an upgrade was cut short
                    pieces.append(conform(read, wanted, fixed))
        whole = pa.concat_tables(pieces)
        pieces.clear()  # so that each column is freed as soon as pandas has it
        frame = whole.to_pandas(self_destruct=True, split_blocks=True, use_threads=False)
        pa.default_memory_pool().release_unused()  # or Arrow would keep it from numpy
        for name, column in wanted.items():
            if column.labels:
                frame[name] = frame[name].cat.set_categories(column.labels)
            elif not np.asarray(frame[name].array).flags.writeable:  # still Arrow's memory
                frame[name] = frame[name].copy()
        return frame

    def _columns(self, table: str, names: Sequence[str] | None) -> Mapping[str, Column]:
        if self.plan.parts:
            raise InputError(
                f"{self.path}: a comparison has no rows itself; each of its parts has."
            )
        if table not in self.plan.tables:
            hint = suggest(table, self.plan.tables)
            raise InputError(f"{self.path}: there is no table '{table}'. {hint}")
        known = self.plan.tables[table]
        for name in names or ():
            if name not in known:
                raise InputError(
                    f"{self.path}: there is no column '{name}'. {suggest(name, known)}"
                )
        return known if names is None else {name: known[name] for name in names}

    def _read(
        self, part: Part, table: str, names: list[str], games: Collection[int] | None
    ) -> pa.Table | None:
        store = Store(self.path)
        if games is None:
            return store.read(part, table, names or ["game"])
        if isinstance(games, range) and games.step == 1:
            chosen = np.arange(max(games.start, part.start), min(games.stop, part.stop))
        else:
            chosen = np.array([game for game in games if part.start <= game < part.stop])
        if not len(chosen):
            return None
        rows = store.read(part, table, [*names, "game"])
        return rows.filter(np.isin(rows["game"].to_numpy(), chosen))


Whole = TypeVar("Whole", Plan, StoredRun)


def leaves(whole: Whole) -> list[Whole]:
    """Return the plans or runs that have games: this one, or else all those that it compares."""
    return [leaf for part in whole.parts for leaf in leaves(part)] or [whole]


def games_by_cell(run: StoredRun) -> list[int]:
    """How many games each cell has, in all the parts of a comparison."""
    return [leaf.games_stored(cell.number) for leaf in leaves(run) for cell in leaf.plan.cells]


def open_experiment(folder: str | os.PathLike[str]) -> StoredRun:
    """Open a run that has games of its own."""
    run = StoredRun._open(folder)
    if run.parts:
        folders = ", ".join(str(part.path) for part in run.parts)
        raise InputError(f"{run.path}: this is a comparison. Give one of its parts: {folders}.")
    return run


def find_cells(run: StoredRun, number: int | None) -> list[Cell]:
    """Return the cell with this number, or every cell for None."""
    if found := [cell for cell in run.plan.cells if number in (None, cell.number)]:
        return found
    known = suggest("", map(str, sorted(cell.number for cell in run.plan.cells)))
    raise InputError(f"{run.path}: there is no cell {number!r}. {known}")
