"""A run folder, opened for reading."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

import numpy as np
import pyarrow as pa

from ...model.errors import InputError, suggest
from ...model.game import RESULTS, Column
from ..planning.columns import REPLICATES, cell_values
from ..planning.plan import Cell, Plan
from .manifest import Manifest, read_manifest
from .parquet import NO_ROWS, conform, decode, with_added_columns
from .read_ahead import ReadAhead
from .store import Part, Store, reading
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
    _found: dict[str, Any] = field(default_factory=dict, init=False, compare=False)
    """What analyses have worked out from all the rows, and need not work out again."""

    @classmethod
    def _open(
        cls, path: str | os.PathLike[str], known: Mapping[Path, tuple[Plan, Manifest]] = {}
    ) -> Self:
        """Open a run folder, and those of a comparison's parts. Users call `cardluck.load`.

        What a run has just written into some folders is `known`, and need not be read.
        """
        folder = Path(os.path.expanduser(path))
        if folder in known:
            plan, manifest = known[folder]
        else:
            manifest = read_manifest(folder)
            plan = stored_plan(folder, manifest)
        parts = tuple(cls._open(folder / part.folder_name, known) for part in plan.parts)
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
        from .frames import as_frame  # a run without a report needs no pandas

        wanted = self._columns(table, columns)
        pieces = []
        for number in sorted(self._cells if cells is None else set(cells)):
            if number not in self._cells:
                raise InputError(f"{self.path}: there is no cell {number}.")
            names = list(dict.fromkeys([*wanted, "game"]))
            if table == RESULTS and (held := self._read_ahead.get(number, names)) is not None:
                pieces.append(_of_games(held, games).select(list(wanted)))
            else:
                pieces += self._read(number, table, wanted, games)
        return as_frame(pieces or [conform(NO_ROWS, wanted, {})], wanted)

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
        self, cell: int, table: str, wanted: Mapping[str, Column], games: Collection[int] | None
    ) -> Iterator[pa.Table]:
        fixed = cell_values(self._cells[cell], self.plan.tables[table])
        names = [*(name for name in wanted if name not in fixed), "game"]
        for part in self._stored[cell]:
            if games is None or _has_any(part, games):
                rows = _of_games(Store(self.path).read(part, table, names), games)
                rows = with_added_columns(rows, self.plan.game)  # if an upgrade was cut short
                yield conform(rows, wanted, fixed)

    @cached_property
    def _cells(self) -> dict[int, Cell]:
        return {cell.number: cell for cell in self.plan.cells}

    @cached_property
    def _read_ahead(self) -> ReadAhead:
        played = [number for number, parts in self._stored.items() if parts]
        return ReadAhead(played, self._bytes_stored, self._all_results)

    def _bytes_stored(self, cell: int) -> int:
        return sum(os.path.getsize(self.path / part.file(RESULTS)) for part in self._stored[cell])

    def _all_results(self, cell: int) -> pa.Table:
        return pa.concat_tables(self._read(cell, RESULTS, self.plan.tables[RESULTS], None))


def _has_any(part: Part, games: Collection[int]) -> bool:
    if isinstance(games, range) and games.step == 1:
        return max(games.start, part.start) < min(games.stop, part.stop)
    return any(part.start <= game < part.stop for game in games)


def _of_games(rows: pa.Table, games: Collection[int] | None) -> pa.Table:
    if games is None:
        return rows
    numbers = rows["game"].to_numpy()
    if isinstance(games, range) and games.step == 1:
        chosen = (games.start <= numbers) & (numbers < games.stop)
    else:
        chosen = np.isin(numbers, list(games))
    return rows if chosen.all() else rows.filter(chosen)


Whole = TypeVar("Whole", Plan, StoredRun)


def leaves(whole: Whole) -> list[Whole]:
    """Return the plans or runs that have games: this one, or else all those that it compares."""
    return [leaf for part in whole.parts for leaf in leaves(part)] or [whole]


def games_by_cell(run: StoredRun) -> list[int]:
    """How many games each cell has, in all the parts of a comparison."""
    return [leaf.games_stored(cell.number) for leaf in leaves(run) for cell in leaf.plan.cells]


def first_replicate(run: StoredRun, cell: int, table: str) -> "pd.DataFrame":
    """Read how a cell's first game begins, in its first replicate. All might not fit in memory."""
    from .frames import as_frame

    wanted, opening = run._columns(table, None), NO_ROWS
    if parts := run._stored[cell]:
        with reading(path := run.path / parts[0].file(table)):
            opening = _of_games(decode(path, opening=True), range(1))
    rows = as_frame([conform(opening, wanted, {})], wanted)
    return rows[(rows.filter(list(REPLICATES)) == 0).all(axis=1)]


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
