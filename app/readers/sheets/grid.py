"""A score sheet's file as rows of text, whether it is a workbook or delimited text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cardluck.experiments.planning.text import decode
from cardluck.model.errors import InputError

MOST_BYTES = 10 * 2**20
MOST_ROWS = 200_000
MOST_COLUMNS = 1_000
MOST_CELLS = 2_000_000
MOST_NAMES = 200
"""Of players, and of games."""

_DELIMITERS = ("\t", ";", "|", ",")
_SAMPLE_LINES = 200
_DECLARED = re.compile(r'"?sep=(.)"?[ \t;,]*(?=\n)', re.IGNORECASE)
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\u00ad]|\x1b\\[[0-9;]*m")
_DECIMAL_COMMA = re.compile(r"\W?[\d. ]+,\d+")
_SPACED = re.compile(r"\s{2,}")
_ZIP, _OLD_WORKBOOK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class StoredNumber(str):
    """A cell that a workbook holds as a number, so that its point is surely a decimal point."""

    __slots__ = ()


class Row(NamedTuple):
    number: int
    cells: list[str]


@dataclass(frozen=True)
class Grid:
    """The rows that hold anything. Each cell is one line, with no space around it."""

    source: str
    rows: list[Row]
    unit: str = "line"
    """What messages call a row."""
    worksheet: str = ""

    def place(self, row: Row) -> str:
        return f"{self.source}, {self.unit} {row.number}"


def read_grids(path: Path) -> list[Grid]:
    """Return each worksheet of a workbook, or the one grid of a text file."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: cannot read the file: {cause}.") from None
    require_at_most(str(path), len(data), MOST_BYTES, "bytes")
    if data.startswith(_OLD_WORKBOOK):
        raise InputError(
            f"{path}: this workbook is in the old .xls format, or has a password. "
            "Save it as .xlsx or .csv, with no password."
        )
    if data.startswith(_ZIP):
        from cardluck.readers.sheets.workbook import read_workbook

        return read_workbook(str(path), data)
    return [_read_delimited(str(path), decode(data, str(path)))]


def require_at_most(source: str, count: int, most: int, what: str) -> None:
    if count > most:
        raise too_large(source, most, what)


def too_large(source: str, most: int, what: str) -> InputError:
    return InputError(f"{source}: the sheet is too large; the limit is {most:,} {what}.")


def _tidy(cell: str) -> str:
    if not cell or isinstance(cell, StoredNumber):
        return cell
    return " ".join(_INVISIBLE.sub("", cell).split())


def filled_rows(source: str, rows: Iterable[Row]) -> list[Row]:
    """Tidy the rows, keep those that hold anything, and hold them to the limits."""
    kept, widest = [], 0
    for number, cells in rows:
        if len(cells) > MOST_COLUMNS and any(cells[MOST_COLUMNS:]):
            raise too_large(source, MOST_COLUMNS, "columns")
        tidied = [cell if cell.isalnum() else _tidy(cell) for cell in cells[:MOST_COLUMNS]]
        if any(tidied):
            kept.append(Row(number, tidied))
            widest = max(widest, len(tidied))
            if len(kept) * widest > MOST_CELLS:
                raise too_large(source, MOST_CELLS, "cells")
    require_at_most(source, len(kept), MOST_ROWS, "rows")
    return kept


def _read_delimited(source: str, text: str) -> Grid:
    require_at_most(source, text.rstrip().count("\n") + 1, MOST_ROWS, "rows")
    if declared := _DECLARED.match(text):
        text = text[declared.end() :]
    delimiter = declared[1] if declared and declared[1] in _DELIMITERS else _delimiter(text)
    require_at_most(source, text.count(delimiter or " "), MOST_CELLS, "cells")
    rows = _split(source, text, delimiter) if delimiter else _split_at_spaces(text)
    return Grid(source, filled_rows(source, rows))


def _delimiter(text: str) -> str | None:
    """Choose the character that leaves the most lines in clean cells; None for spaces alone."""
    lines = [line[:2000] for line in islice(filter(str.strip, io.StringIO(text)), _SAMPLE_LINES)]

    def is_clean(cell: str) -> bool:
        return not set(cell.strip()) & set(_DELIMITERS) or bool(_DECIMAL_COMMA.fullmatch(cell))

    def merit(delimiter: str) -> float:
        rows = (next(csv.reader([line.strip(" \n")], delimiter=delimiter), []) for line in lines)
        return sum(sum(map(is_clean, row)) / len(row) for row in rows if len(row) > 1)

    best = max(_DELIMITERS, key=merit)
    spaced = sum(len(line.split()) > 1 for line in lines)
    return best if merit(best) >= spaced / 8 else None


def _split(source: str, text: str, delimiter: str) -> Iterator[Row]:
    # The reader takes an unclosed quote to the end of the file, so the last row is a sentinel.
    lines = io.StringIO(f"{text}\n{delimiter}\n")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    number, last = 1, Row(1, [])
    try:
        for cells in reader:
            last = Row(number, cells)
            if reader.line_num > number and _swallows_rows(cells, delimiter):
                break
            yield last
            number = reader.line_num + 1
    except csv.Error:
        cause = "a cell is too long, or opens a quotation mark that is never closed"
        raise InputError(f"{source}, line {number}: {cause}.") from None
    if last.cells != ["", ""]:
        cause = "a quotation mark opens here and is not closed in its cell"
        raise InputError(f"{source}, line {last.number}: {cause}.")


def _swallows_rows(cells: list[str], delimiter: str) -> bool:
    """Whether a cell of several lines holds what looks like further rows."""
    further = (line for cell in cells for line in cell.split("\n")[1:])
    return any(
        line.count(delimiter) >= max(len(cells) - 1, 1) and re.search(rf"\d\s*[{delimiter}]", line)
        for line in further
    )


def _split_at_spaces(text: str) -> Iterator[Row]:
    """Columns typed with spaces. A blank cell cannot be seen, so all rows must be equally long."""
    lines = [line.strip() for line in text.split("\n")]
    aligned = sum(bool(_SPACED.search(line)) for line in lines) > 0.8 * sum(map(bool, lines))
    rows = [_SPACED.split(line) if aligned else line.split() for line in lines]
    lengths = [len(cells) for cells in rows if len(cells) > 1]
    usual = max(set(lengths), key=lengths.count, default=0)
    for number, (line, cells) in enumerate(zip(lines, rows, strict=True), start=1):
        yield Row(number, cells if len(cells) == usual else [line])
