"""Remember which parts are sound, so that a run need not decode every one of them again.

A file is known by a digest of its bytes, so any damage still shows. The record is only a shortcut:
where it is missing, stale or damaged itself, the parts are checked in full.
"""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ...model.errors import InputError
from ..planning.columns import cell_values
from ..planning.plan import Plan
from .files import write_whole

CHECKED = ".checked"
_SIZE = 16


class Checked:
    """The files that were written for a plan's columns, or found to fit them."""

    def __init__(self, folder: Path, plan: Plan) -> None:
        self._folder, self._plan = folder, plan
        self._cells = {cell.number: cell for cell in plan.cells}
        self._columns = _digest(repr(plan.tables).encode(errors="replace"))
        try:
            self._stored = (folder / CHECKED).read_bytes()
        except OSError:
            self._stored = b""
        self._before = {self._stored[at : at + _SIZE] for at in range(0, len(self._stored), _SIZE)}
        self._sound: set[bytes] = set()

    def knows(self, cell: int, files: Iterable[str]) -> bool:
        """Whether these files of a cell, by their paths in the folder, are all as they were."""
        try:
            digests = {self._of(cell, file, self._read(file)) for file in files}
        except OSError:
            return False
        if known := digests <= self._before:
            self._sound |= digests
        return known

    def add(self, cell: int, file: str, content: bytes | None = None) -> None:
        self._sound.add(self._of(cell, file, self._read(file) if content is None else content))

    def save(self) -> None:
        if (record := b"".join(sorted(self._sound))) != self._stored:
            with suppress(InputError):  # such as a full disk, which loses nothing here
                write_whole(self._folder, CHECKED, record)

    def _read(self, file: str) -> bytes:
        with open(f"{self._folder}/{file}", "rb") as stream:
            return stream.read()

    def _of(self, cell: int, file: str, content: bytes) -> bytes:
        values = cell_values(self._cells[cell], self._plan.tables[file.partition("/")[0]])
        return _digest(self._columns, f"{file} {values}".encode(errors="replace"), content)


def _digest(*pieces: bytes) -> bytes:
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(piece)
    return digest.digest()[:_SIZE]
