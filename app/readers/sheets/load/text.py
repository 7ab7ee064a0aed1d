"""Text with separators, or with spaces between its columns."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from cardluck.readers.sheets.cells import COMMENT
from cardluck.readers.sheets.dates import is_day
from cardluck.readers.sheets.sheet import MOST, Row, Sheet

_DELIMITERS = ("\t", ";", "|", ",")
_DECLARED = re.compile(r'"?sep=([\t;|,])"?[ \t;,]*(?=\n)', re.IGNORECASE)
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\u00ad]|\x1b\\[[0-9;]*m")
_SPACED = re.compile(r"\s{2,}")
_LABEL = re.compile(r"(game|match|round|day|table|spiel) \d+:?", re.IGNORECASE)
_SPACED_DATE = re.compile(r"[A-Za-z].* \d{4}$|^20\d\d [01]\d [0-3]\d$|^[0-3]\d [01]\d 20\d\d$")
_AFTERTHOUGHT = re.compile(r'(?<![\w#])(\d+|-) {1,20}(?:#(?!\d)|//)[^\n"]{0,300}+(?!")')


def fill(sheet: Sheet, rows: Iterable[Row]) -> None:
    """Keep the rows that hold anything, with each cell on one line and no space around it."""
    widest, most = 0, MOST["columns"]
    for line, cells in rows:
        sheet.limit(len(cells) if any(cells[most:]) else 0, "columns")
        if any(tidied := [cell if cell.isalnum() else _tidy(cell) for cell in cells[:most]]):
            sheet.grid.append(Row(line, tidied))
            sheet.limit(len(sheet.grid) * (widest := max(widest, len(tidied))), "cells")
    sheet.limit(len(sheet.grid), "rows")


def _tidy(cell: str) -> str:
    tidied = _AFTERTHOUGHT.sub(r"\1", " ".join(_INVISIBLE.sub("", cell).split()))
    return cell if tidied == cell else tidied  # so a StoredNumber stays one


def rows(sheet: Sheet, text: str) -> Iterator[Row]:
    sheet.limit(text.rstrip().count("\n") + 1, "rows")
    if declared := _DECLARED.match(text):
        text = text[declared.end() :]
    delimiter = declared[1] if declared else _delimiter(text)
    sheet.limit(text.count(delimiter or " "), "cells")
    return _split(sheet, text, delimiter) if delimiter else _split_at_spaces(text)


def _delimiter(text: str) -> str | None:
    """Choose the character that leaves the most lines in clean cells; None for spaces alone."""
    written = (line for line in io.StringIO(text) if line.strip() and not COMMENT.match(line))
    lines = [_AFTERTHOUGHT.sub(r"\1", line[:2000]) for line in islice(written, 200)]
    lines = [line for line in lines if not _is_spaced_date(line)]

    def merit(delimiter: str) -> float:
        rows = (next(csv.reader([line.strip(" \n")], delimiter=delimiter), []) for line in lines)
        clean = re.compile(r"\s*([^\t;|,]*|\W?[\d. ]+,\d+\s*)").fullmatch
        return sum(sum(map(bool, map(clean, row))) / len(row) for row in rows if len(row) > 1)

    best = max(_DELIMITERS, key=merit)
    return best if merit(best) >= sum(len(line.split()) > 1 for line in lines) / 8 else None


def _is_spaced_date(line: str) -> bool:
    return bool(_SPACED_DATE.search(line[:60])) and is_day(line.strip())


def _split(sheet: Sheet, text: str, delimiter: str) -> Iterator[Row]:
    # The reader takes an unclosed quote to the end of the file, so the last row is a sentinel.
    lines = io.StringIO(f"{text}\n{delimiter}\n")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line, last, figure = 1, Row(1, []), re.compile(rf"\d\s*[{delimiter}]").search
    try:
        for cells in reader:
            last = Row(line, cells)
            inner = (part for cell in cells if "\n" in cell for part in cell.split("\n")[1:])
            if any(part.count(delimiter) >= len(cells) - 1 and figure(part) for part in inner):
                break  # a cell of several lines has swallowed further rows
            yield last
            line = reader.line_num + 1
    except csv.Error:
        raise sheet.refuse("a cell is too long, or opens a quotation mark.", line) from None
    if last.cells != ["", ""]:
        raise sheet.refuse("a quotation mark opens here and is not closed in its cell.", last.line)


def _split_at_spaces(text: str) -> Iterator[Row]:
    """A blank cell cannot be seen here, so a line is split only if it is as long as most."""
    lines = [_AFTERTHOUGHT.sub(r"\1", line).strip() for line in text.split("\n")]
    sample = [line for line in lines if " " in line and not COMMENT.match(line)]
    aligned = sum(bool(_SPACED.search(line)) for line in sample) > 0.7 * len(sample)
    split = _SPACED.split if aligned else str.split
    lengths = Counter(length for line in sample if (length := len(split(line))) > 1)
    usual = max(lengths, key=lengths.__getitem__, default=0)
    for number, (line, below) in enumerate(pairwise([*lines, ""]), start=1):
        cells = split(line)
        heads = re.fullmatch(r"[-\d\s]+", below) and len(split(below)) == len(cells) > 1
        if heads and all(cell[0].isupper() for cell in cells) and not re.search(r"\d", line):
            usual = len(cells)  # a header, as when a player has joined
        is_label = _LABEL.fullmatch(line) or _is_spaced_date(line)
        yield Row(number, cells if len(cells) == usual and not is_label else [line])
