"""The worksheets of an xlsx workbook as rows of text."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from cardluck.model.errors import InputError
from cardluck.readers.sheets.grid import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    Grid,
    Row,
    StoredNumber,
    filled_rows,
    require_at_most,
    too_large,
)

MOST_UNPACKED_BYTES = 64 * 2**20

_UNCALCULATED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
_LAST_ROW = 2**20
# Column AMA is the 1,015th; those just past the limit are caught while reading.
_CELL_FROM_COLUMN_AMA = re.compile(rb'<c r="(?:A[M-Z]|[B-Z][A-Z])[A-Z]\d+"[^>/]*>')


def read_workbook(source: str, data: bytes) -> list[Grid]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl tells of styles and extensions it drops
            return _worksheets(source, data)
    except InputError:
        raise
    except Exception as error:  # a damaged archive fails in many libraries' own ways
        raise InputError(
            f"{source}: cannot read this as an xlsx workbook ({type(error).__name__}). "
            "It is damaged or in another format; save it as .xlsx or .csv."
        ) from None


def _worksheets(source: str, data: bytes) -> list[Grid]:
    uncalculated = _inspect(source, data)
    from openpyxl import load_workbook

    values = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    formulas = load_workbook(io.BytesIO(data), read_only=True) if uncalculated else None
    grids = []
    for sheet in values.worksheets:
        name = f"{source}, worksheet {sheet.title!r}" if len(values.worksheets) > 1 else source
        rows = _rows(sheet)
        if formulas:  # a formula that was never calculated must not pass for a blank
            rows = map(_or_formula, rows, _rows(formulas[sheet.title]))
        grids.append(Grid(name, filled_rows(name, rows), "row", sheet.title))
    return grids


def _inspect(source: str, data: bytes) -> bool:
    """Hold the workbook to the limits without parsing it. Say if a formula lacks its value."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = [member for member in archive.infolist() if "/media/" not in member.filename]
        unpacked = sum(member.file_size for member in members)
        require_at_most(source, unpacked, MOST_UNPACKED_BYTES, "bytes, unpacked")
        sheets = [archive.read(member) for member in members if "worksheets/" in member.filename]
    for xml in sheets:
        require_at_most(source, xml.count(b"</row>"), MOST_ROWS, "rows")
        if _CELL_FROM_COLUMN_AMA.search(xml):
            raise too_large(source, MOST_COLUMNS, "columns")
    require_at_most(source, sum(xml.count(b"</c>") for xml in sheets), MOST_CELLS, "cells")
    return any(_UNCALCULATED.search(xml) for xml in sheets)


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state them wrongly
    for number, values in enumerate(sheet.iter_rows(values_only=True), start=1):
        if number > _LAST_ROW:
            raise ValueError("no spreadsheet has such a row")
        end = len(values)
        while end and values[end - 1] is None:
            end -= 1
        yield Row(number, [_text(value) for value in values[:end]])


def _or_formula(values: Row, formulas: Row) -> Row:
    cells = values.cells + [""] * (len(formulas.cells) - len(values.cells))
    return Row(values.number, [a or b for a, b in zip(cells, formulas.cells, strict=False)])


def _text(value: Any) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() | float():
            return StoredNumber(f"{value:.15g}")
        case datetime.datetime():
            return value.date().isoformat()
    return str(value)
