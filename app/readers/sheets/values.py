"""Numbers and dates, read in the one way that fits a whole sheet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date

from cardluck.readers.sheets.cells import decimal_marks, fold, is_blank, number, quoted
from cardluck.readers.sheets.columns import Column, Columns
from cardluck.readers.sheets.dates import Readings, readings
from cardluck.readers.sheets.grid import Row
from cardluck.readers.sheets.headings import Role
from cardluck.readers.sheets.table import Table, Unreadable


class Numbers:
    def __init__(self, table: Table, columns: Sequence[Column]) -> None:
        self._table = table
        cells = dict.fromkeys(cell for column in columns for cell in column.cells if cell)
        if marks := sorted(cell for cell in cells if is_blank(cell)):
            table.reading.note(f"Read as blank: {', '.join(map(quoted, marks[:8]))}.")
        proofs, doubtful = decimal_marks(cells)
        comma = table.options.decimal_comma
        if comma is None and doubtful and len(proofs) != 1:
            row = next(row for row in table.rows if doubtful in row.cells)
            raise table.refuse(
                f"{quoted(doubtful)} may have decimals or thousands. Say which mark the decimals "
                "have, with --decimal-comma or --decimal-point.",
                row,
            )
        # Where both marks occur, each cell can be read in one way only.
        self._marks = (list(proofs) or ["."]) if comma is None else ["," if comma else "."]

    def read(self, row: Row, column: Column) -> float | None:
        """Return None for a blank."""
        cell = row.cells[column.place]
        if is_blank(cell):
            return None
        for mark in self._marks:
            if (value := number(cell, mark)) is not None:
                return value
        what = "a formula with no stored value" if cell.startswith("=") else "not a number"
        raise Unreadable(f"{quoted(cell)} under {quoted(column.label)} is {what}")

    def count(self, row: Row, column: Column) -> int | None:
        value = self.read(row, column)
        if value is not None and (value < 0 or not value.is_integer()):
            cell = quoted(row.cells[column.place])
            raise Unreadable(f"{cell} under {quoted(column.label)} is not a count, such as 0 or 3")
        return None if value is None else int(value)


class Dates:
    """Reads the rows' dates in turn. A blank, or a ditto mark, stands for the date above."""

    def __init__(self, table: Table, columns: Columns) -> None:
        self._table = table
        self._year = columns.first(Role.YEAR)
        self._last: date | None = None
        candidates = columns.having(Role.DATE)
        self.column = max(candidates, key=self._different_dates, default=None)
        if self.column and not self._different_dates(self.column):
            if "time" not in fold(self.column.heading) and not self.column.numeric:
                advice = "Write dates with their year, like 2024-03-09, to see them in the report."
                columns.leave(self.column, "its cells are not full dates", advice)
            self.column = None
        if self.column:
            columns.use(self.column, "dates")
            if not self.column.mostly(lambda cell: readings(cell, counted=True).is_date):
                columns.use(self._year, "years")
            self._day_first = self._settle_order(self.column)

    def read(self, row: Row) -> date | None:
        if self.column is None:
            return None
        cell = row.cells[self.column.place]
        if _repeats(cell):
            if self._last:
                self._table.reading.note("A row with no date has the date of the row above.")
            return self._last
        found = self._readings(row, self.column)
        day = found.day_first if self._day_first else found.month_first
        if day is None:
            order = f" with the {'day' if self._day_first else 'month'} first" * found.is_date
            raise Unreadable(f"{quoted(cell)} under {quoted(self.column.label)} is no date{order}")
        self._last = day
        return day

    def _readings(self, row: Row, column: Column) -> Readings:
        found = readings(cell := row.cells[column.place], counted=True)
        if found.is_date or not self._year:
            return found
        return readings(f"{cell} {row.cells[self._year.place]}")

    def _written(self, column: Column) -> Iterable[tuple[Row, Readings]]:
        rows = (row for row in self._table.rows if not _repeats(row.cells[column.place]))
        return ((row, self._readings(row, column)) for row in rows)

    def _different_dates(self, column: Column) -> int:
        """Count them; 0 unless most of the column is dates."""
        found = Counter(found for _, found in self._written(column))
        dates = {one: count for one, count in found.items() if one.is_date}
        return len(dates) if 2 * sum(dates.values()) >= found.total() else 0

    def _settle_order(self, column: Column) -> bool:
        table = self._table
        if table.options.day_first is not None:
            return table.options.day_first
        open_to_doubt = [(r, f) for r, f in self._written(column) if f.day_first != f.month_first]
        day_first = sum(found.month_first is None for _, found in open_to_doubt)
        month_first = sum(found.day_first is None for _, found in open_to_doubt)
        undotted = next((row for row, found in open_to_doubt if not found.dotted), None)
        if undotted and not day_first and not month_first:
            raise table.refuse(
                f"the date {quoted(undotted.cells[column.place])} may have the day or the month "
                "first, and no other date shows which. Add --day-first or --month-first.",
                undotted,
            )
        if open_to_doubt:
            order = "day" if day_first >= month_first else "month"
            table.reading.note(f"The dates have the {order} first.")
        return day_first >= month_first


class Labels:
    """Reads, in turn, labels that people write only where they change, such as a round's."""

    def __init__(self, columns: Sequence[Column]) -> None:
        self._places = [column.place for column in columns]
        self._last = [""] * len(columns)

    def read(self, row: Row) -> tuple[str, ...]:
        for index, place in enumerate(self._places):
            if not _repeats(row.cells[place]):
                self._last[index] = row.cells[place]
        return tuple(self._last)


def _repeats(cell: str) -> bool:
    return is_blank(cell) or cell in ('"', "''", "〃", "„", "”", "ditto")
