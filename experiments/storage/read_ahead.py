"""Keep the results of small cells in memory: to open a part costs far more than its few rows do."""

from collections.abc import Callable, Sequence

import pyarrow as pa

from .store import DamagedPart

_MANY_CELLS = 100
_BLOCK = 100
"""Cells that are read together, and held as one table."""
_SMALL = 32 * 1024
"""The most bytes on disk of a cell that is held."""
_MOST_HELD = 200 * 2**20


class ReadAhead:
    def __init__(
        self, cells: Sequence[int], size: Callable[[int], int], read: Callable[[int], pa.Table]
    ) -> None:
        """`size` and `read` take a cell's number, and give its bytes on disk and all its rows."""
        self._size, self._read = size, read
        self._unread = set(cells if len(cells) >= _MANY_CELLS else ())
        self._held: dict[int, tuple[pa.Table, int, int]] = {}
        self._bytes = 0

    def get(self, cell: int, names: Sequence[str]) -> pa.Table | None:
        """Return these columns of a cell, unless it is one to read by itself."""
        if cell in self._unread and self._bytes < _MOST_HELD:
            first = cell - cell % _BLOCK
            block = sorted(self._unread.intersection(range(first, first + _BLOCK)))
            self._unread.difference_update(block)
            try:
                self._hold({one: self._read(one) for one in block if self._size(one) <= _SMALL})
            except (DamagedPart, OSError):
                return None  # only who reads the damaged cell itself should hear of it
        if cell not in self._held:
            return None
        table, start, length = self._held[cell]
        return table.select(names).slice(start, length)

    def _hold(self, cells: dict[int, pa.Table]) -> None:
        if not cells:
            return
        table, start = pa.concat_tables(cells.values()).combine_chunks(), 0
        for cell, rows in cells.items():
            self._held[cell] = table, start, len(rows)
            start += len(rows)
        self._bytes += table.nbytes
