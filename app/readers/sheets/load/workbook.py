"""A workbook's worksheets: xlsx by openpyxl, which shows formulas, and the rest by calamine."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from cardluck.model.errors import InputError
from cardluck.readers.sheets.cells import StoredNumber
from cardluck.readers.sheets.load.text import fill
from cardluck.readers.sheets.sheet import Row, Sheet

_FORMULA_VALUE = re.compile(rb"</f>(?:<v ?/>|<v>([^<]*)</v>)?</c>")
_CELL_FROM_COLUMN_1015 = re.compile(rb'<c r="(?:A[M-Z]|[B-Z][A-Z])[A-Z]\d+"[^>/]*>')
_ROW_ENDING_FAR_RIGHT = re.compile(rb'<c r="[A-Z]{3}\d+"[^<>]*/></row>')
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)([\s/][^<>]*)?>")


def read(whole: Sheet, data: bytes) -> list[Sheet]:
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl tells of styles that it drops
            parts = _unpacked(whole, data) if data.startswith(b"PK") else {}
            is_xlsx = parts and "content.xml" not in parts
            found, sheets = (_xlsx if is_xlsx else _ods_or_xls)(whole, data, parts), []
            for title, rows in found.items():
                source = f"{whole.source}, worksheet {title!r}" if len(found) > 1 else whole.source
                sheets.append(sheet := Sheet(source, whole.options, "row", title))
                fill(sheet, map(_row, range(1, 2**20 + 1), rows))
                if b'value-type="error"' in parts.get("content.xml", b""):
                    sheet.warn("Any cell that shows an error, such as #DIV/0!, was read as blank.")
            return sheets
    except (InputError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a damaged file fails in each library's own ways, panics too
        raise whole.refuse(
            f"cannot read this as an xlsx workbook, nor as xls or ods ({type(error).__name__}). It "
            "is damaged, or has a password. Save it as .xlsx or .csv."
        ) from None


def _unpacked(whole: Sheet, data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = [m for m in archive.infolist() if not re.search("media/|Pictures/", m.filename)]
        whole.limit(sum(member.file_size for member in members), "bytes, unpacked")
        return {member.filename: archive.read(member) for member in members}


def _xlsx(whole: Sheet, data: bytes, parts: dict[str, bytes]) -> dict[str, Any]:
    texts = [xml for name, xml in parts.items() if "worksheets/" in name]
    whole.limit(max(xml.count(b"</row>") for xml in texts), "rows")
    whole.limit(1015 if any(map(_CELL_FROM_COLUMN_1015.search, texts)) else 0, "columns")
    # An empty cell costs time too, and one far to the right as much as all before it.
    cells = (xml.count(tag) for xml in texts for tag in (b"<c ", b"<c>", b"<c/>", b"<row"))
    far = sum(len(_ROW_ENDING_FAR_RIGHT.findall(xml)) for xml in texts)
    whole.limit(sum(cells) + 1000 * far, "cells")
    stored = {value for xml in texts for value in _FORMULA_VALUE.findall(xml)}
    # A program that writes formulas without calculating them stores nothing, or 0 in every one.
    stale = stored == {b"0"} and b'fullCalcOnLoad="1"' in parts.get("xl/workbook.xml", b"")
    from openpyxl import load_workbook

    values = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    formulas = load_workbook(io.BytesIO(data), read_only=True) if stale or b"" in stored else None

    def shown(cell: Any, formula: Any) -> Any:
        missing = cell.value is None and cell.data_type != "str"  # "str" is an empty text
        return formula.value if formula.data_type == "f" and (stale or missing) else cell.value

    def rows(name: str) -> Iterator[Any]:
        for book in filter(None, (values, formulas)):
            book[name].reset_dimensions()  # some programs state them wrongly
        both = formulas and zip(values[name], formulas[name], strict=True)
        return (list(map(shown, a, b)) for a, b in both) if both else values[name].values

    return {sheet.title: rows(sheet.title) for sheet in values.worksheets}


def _ods_or_xls(whole: Sheet, data: bytes, parts: dict[str, bytes]) -> dict[str, Any]:
    # A few bytes of ods can repeat a cell a billion times, and calamine would unfold them all.
    row = column = widest = before = size = down = text = 0
    tags = _ODS_TAG.finditer(parts.get("content.xml", b"") + b"<table:table>")
    for tag, following in pairwise(tags):
        repeats = int(found[1]) if (found := re.search(rb"-repeated\D+(\d+)", tag[0])) else 1
        if tag[1] == b"table":
            row, widest, before = 0, 0, size
        elif tag[1] == b"table-row":
            row, column, down = row + repeats, 0, repeats
        else:
            column += repeats
        if b"value" in tag[0] or b"formula" in tag[0]:
            whole.limit(size := before + row * (widest := max(widest, column)), "cells")
            text += (following.start() - tag.end()) * repeats * down
            whole.limit(text, "bytes, unpacked")
    from python_calamine import CalamineWorkbook

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = [book.get_sheet_by_name(name) for name in book.sheet_names]
    whole.limit(sum((one.total_height + 1) * (one.total_width + 1) for one in sheets), "cells")
    return {sheet.name: sheet.to_python(skip_empty_area=False) for sheet in sheets}


def _row(line: int, cells: Iterable[Any]) -> Row:
    values = list(cells)
    while values and values[-1] is None:
        values.pop()
    return Row(line, list(map(_text, values)))


def _text(value: Any) -> str:
    if type(value) in (int, float):
        return StoredNumber(f"{value:.15g}")
    return "" if value is None else str(value.date() if type(value) is datetime.datetime else value)
