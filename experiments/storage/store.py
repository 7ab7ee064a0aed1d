"""A run's rows on disk: a folder for each table, and in it a Parquet part for each batch.

A part's name says which games it holds, so the listing of `results/` is the record of what has
been played, and nothing else has to agree with it after a crash.
"""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from ...model.errors import InputError
from ...model.game import RESULTS
from .checked import Checked
from .files import remove_file, write_whole, writing
from .parquet import decode

HEADER = "all-columns.parquet"
"""A part with no rows. It sorts first, so readers take their columns from it."""
_NAME = re.compile(r"cell-(\d{5,})-games-(\d{11})-(\d{11})\.parquet")


class DamagedPart(InputError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path}: this part is damaged or missing. To repair it, run the experiment again on "
            "the same folder; only this part's games will be played."
        )


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Put a failure to read the part at `path` in a user's words."""
    try:
        yield
    except PermissionError as error:
        raise InputError(f"{path}: cannot read the file: {error.strerror}.") from None
    except (OSError, ValueError, pa.ArrowException):
        raise DamagedPart(path) from None


class Part(NamedTuple):
    """Games `start` to `stop - 1` of a cell."""

    cell: int
    start: int
    stop: int

    @property
    def games(self) -> int:
        return self.stop - self.start

    @property
    def name(self) -> str:
        return f"cell-{self.cell:05}-games-{self.start:011}-{self.stop - 1:011}.parquet"

    def file(self, table: str) -> str:
        """The path within the run folder."""
        return f"{table}/{self.name}"


@dataclass(frozen=True)
class Store:
    folder: Path
    checked: Checked | None = None
    """Told of every file that is written."""

    def parts(self, table: str = RESULTS) -> list[Part]:
        """List a table's parts by cell, and within a cell by game."""
        found = filter(None, map(_NAME.fullmatch, self._names(table)))
        return sorted(Part(int(name[1]), int(name[2]), int(name[3]) + 1) for name in found)

    def strangers(self, table: str) -> list[str]:
        """Name the files that are not ours, but that pandas would read as rows."""
        visible = (name for name in self._names(table) if not name.startswith((".", "_")))
        return sorted(name for name in visible if name != HEADER and not _NAME.fullmatch(name))

    def read(
        self, part: Part, table: str = RESULTS, names: Sequence[str] | None = None
    ) -> pa.Table:
        with reading(path := self.folder / part.file(table)):
            return decode(path, names)

    def write(self, part: Part, files: Mapping[str, bytes]) -> None:
        """Store a batch's tables. It counts as played once its results are there, so last."""
        for table in sorted(files, key=lambda table: table == RESULTS):
            write_whole(self.folder, part.file(table), files[table])
            if self.checked:
                self.checked.add(part.cell, part.file(table), files[table])

    def remove(self, part: Part, table: str) -> None:
        path = self.folder / table / part.name
        with writing(path):
            remove_file(path)

    def _names(self, table: str) -> list[str]:
        try:
            return os.listdir(self.folder / table)
        except FileNotFoundError:
            return []
        except OSError as error:
            raise InputError(f"{self.folder / table}: cannot read: {error.strerror}.") from None
