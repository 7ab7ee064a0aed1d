"""Stage three: cells become values, each kind in the one way that fits the whole table."""

import re
from collections.abc import Callable, Sequence
from datetime import date

from cardluck.readers.sheets.cells import fold, is_blank, listed, number, quoted
from cardluck.readers.sheets.dates import readings
from cardluck.readers.sheets.layout.columns import Column, Table
from cardluck.readers.sheets.layout.headings import Role
from cardluck.readers.sheets.sheet import Round, Shape, Unreadable

_DITTO = ('"', "''", "〃", "„", "”", "ditto")
_Readings = tuple[date | None, date | None]
"""A cell's date with the day first, and with the month first."""


def read_rows(table: Table, rows: Sequence[int], read: Callable[[int], list[Round]]) -> list[Round]:
    """Read these rows, give each its date, and account for those that hold nothing."""
    sheet, day_of, rounds = table.sheet, _dates(table), []
    labels = [c for c in table.having(Role.ROUND, Role.DATE) if 2 * c.filled.total() > len(c.cells)]
    for row in rows:
        with sheet.reading_of(line := table.lines[row]):
            if not (found := read(row)):
                sheet.leave([line], "no result" if sheet.shape is Shape.LOG else "no scores")
            for played in found:
                played.lines, played.day = [line], day_of(row)
                if labels:
                    played.labelled = not any(is_blank(column.cells[row]) for column in labels)
            rounds += found
    return rounds


def filled_down(column: Column) -> list[str]:
    """People write a date or a label only where it changes."""
    above = ""
    return [above := above if is_blank(cell) or cell in _DITTO else cell for cell in column.cells]


class Numbers:
    def __init__(self, table: Table, columns: Sequence[Column]) -> None:
        cells = dict.fromkeys(cell for column in columns for cell in column.cells if cell)
        if marks := sorted(filter(is_blank, cells)):
            table.sheet.note(f"Read as blank: {listed(marks)}.")
        ways = {cell: [mark for mark in ".," if number(cell, mark) is not None] for cell in cells}
        proved = sorted({marks[0] for marks in ways.values() if len(marks) == 1})
        doubtful = [c for c in cells if ways[c][1:] and number(c, ".") != number(c, ",")]
        if (comma := table.sheet.options.decimal_comma) is None and doubtful and len(proved) != 1:
            row = min(c.cells.index(doubtful[0]) for c in columns if doubtful[0] in c.filled)
            advice = "Say which mark the decimals have, with --decimal-comma or --decimal-point."
            cause = f"{quoted(doubtful[0])} may have decimals or thousands. {advice}"
            raise table.sheet.refuse(cause, table.lines[row])
        self._mark = ".,"[comma] if comma is not None else proved[0] if len(proved) == 1 else ""

    def read(self, row: int, column: Column, *, count: bool = False) -> float | None:
        """Return None for a blank."""
        value = number(cell := column.cells[row], self._mark)
        if value is None and not is_blank(cell):
            what = "a formula with no stored value" if cell.startswith("=") else "not a number"
        elif count and value and (value < 0 or not value.is_integer()):
            what = "not a count, such as 0 or 3"
        else:
            return value
        raise Unreadable(f"{quoted(cell)} under {quoted(column.label)} is {what}")


def _dates(table: Table) -> Callable[[int], date | None]:
    """Choose the column of dates, and return a function from a row to its day."""
    sheet, years = table.sheet, table.having(Role.YEAR)[:1]
    if not (found := _dated_columns(table, years)):
        return lambda row: None
    column = max(found, key=lambda column: len(set(found[column])))
    has_years = column.mostly(lambda cell: any(readings(cell, counted=True)))
    table.use("dates", column, *([] if has_years else years))
    written, both = filled_down(column), found[column]
    order = _date_order(table, written, both)
    if written != column.cells:
        sheet.note("A row with no date has the date of the row above.")

    def day_of(row: int) -> date | None:
        if not (day := both[row][order == "month"]) and written[row]:
            cause = f"is no date with the {order} first" if any(both[row]) else "is no date"
            raise Unreadable(f"{quoted(written[row])} under {quoted(column.label)} {cause}")
        return day

    return day_of


def _dated_columns(table: Table, years: list[Column]) -> dict[Column, list[_Readings]]:
    found = {}
    for column in table.having(Role.DATE):
        cells = zip(filled_down(column), *map(filled_down, years), strict=True)
        both = [max(readings(c[0], counted=True), readings(" ".join(c)), key=any) for c in cells]
        dated = [any(two) for two, c in zip(both, column.cells, strict=True) if not is_blank(c)]
        if 2 * sum(dated) >= len(dated):
            found[column] = both
        elif "time" not in fold(column.heading) and not column.numeric:
            cause = f"{quoted(column.label)} has no full dates."
            table.sheet.warn(f"{cause} Write them like 2024-03-09.")
    return found


def _date_order(table: Table, written: list[str], both: list[_Readings]) -> str:
    """Return which comes first: `day` or `month`."""
    sheet = table.sheet
    doubts = [row for row, (first, second) in enumerate(both) if first != second]
    month_first, day_first = (sum(both[row][way] is None for row in doubts) for way in (0, 1))
    # No country writes 8.10.2023 with the month first.
    undotted = [row for row in doubts if not re.search(r"\d\. ?\d+\. ?\d", written[row])]
    if (asked := sheet.options.day_first) is None and undotted and not day_first + month_first:
        raise sheet.refuse(
            f"the date {quoted(written[undotted[0]])} may have the day or the month first, and "
            "no other date shows which. Add --day-first or --month-first.",
            table.lines[undotted[0]],
        )
    order = "day" if (day_first >= month_first if asked is None else asked) else "month"
    if doubts:
        sheet.note(f"The dates have the {order} first.")
    return order
