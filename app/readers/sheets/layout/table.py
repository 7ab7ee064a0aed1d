"""A grid as one table: the rows under the header, without titles, totals and remarks."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

from cardluck.readers.sheets.cells import (
    COMMENT,
    fold,
    is_blank,
    is_mark,
    is_nobody,
    listed,
    number,
    place,
    quoted,
)
from cardluck.readers.sheets.dates import is_day
from cardluck.readers.sheets.layout.columns import ByKey, Key, Table
from cardluck.readers.sheets.layout.header import find_header, is_figure, turned
from cardluck.readers.sheets.layout.headings import Role, is_summary_label, read_heading
from cardluck.readers.sheets.sheet import SUMMARY, NoShape, Row, Sheet, Unreadable

_DATE_LINES = ("dates between the rows", 0)
_OF_NAMES = (Role.NAME, Role.PLACE, Role.OPPONENT, Role.WINNER, Role.LOSER)
_NO_SCORE = re.compile(r"(19|20)\d\d|\d{5,}|\d+\.\d+\.")  # a year, a code, or a day and month


def read_table(sheet: Sheet) -> Table:
    if sheet.export:
        titles, rows, header = list[Row](), sheet.grid, sheet.grid[0]
    else:
        titles, rows = _upright(sheet)
        header = _header(sheet, rows)
    titles += [row for row in rows if row.line <= header.line - any(header.cells)]
    sheet.titles = [Path(sheet.source).name, sheet.worksheet, *(" ".join(t.cells) for t in titles)]
    sheet.leave((row.line for row in titles), "above the header")
    if lines := [row.line for row in titles if _holds_scores(row.cells)]:
        sheet.warn(f"The numbers in {sheet.unit} {lines[0]} stand above the header, and were left.")
    body = _Body(sheet, header.cells, [row for row in rows if row.line > header.line])
    if not body.rows:
        raise sheet.refuse("there are no scores or results under a header.", header.line, NoShape)
    if _DATE_LINES in body.headings:
        dates = [cell for row in titles for cell in row.cells if is_day(cell)]
        body.rows[0][1].setdefault(_DATE_LINES, "".join(dates[-1:]))
    return Table(sheet, body.headings, body.rows)


def _upright(sheet: Sheet) -> tuple[list[Row], list[Row]]:
    """Turn a sheet whose rounds run across. Return the titles that stood above it, and the rows."""
    rows, names = sheet.grid, set(map(fold, sheet.options.names))
    if names and names == {fold(row.cells[0]).rstrip(":") for row in rows}:  # and no header
        rows = [Row(0, ["", *map(str, range(1, max(len(row.cells) for row in rows)))]), *rows]
    if not (upright := turned(rows)):
        return [], rows
    sheet.unit = "column"
    sheet.note("The sheet has a row for each player, so its columns count as rows.")
    return upright


def _header(sheet: Sheet, rows: list[Row]) -> Row:
    """Where there is none, a row of empty headings stands above the first scores."""
    if header := find_header(rows):
        names = set(map(fold, sheet.options.names))
        others = {fold(cell) for cell in header.cells if cell and not read_heading(cell).role}
        is_title = names and others and names.isdisjoint(others)
        if not is_title:
            return header
    data = [row for row in rows if len(row.cells) > 1 and _is_data(row.cells)] or rows[:1]
    return Row(data[0].line - 1, [""] * max(len(row.cells) for row in data))


def _is_data(cells: list[str]) -> bool:
    return any(is_figure(cell) or place(cell) for cell in cells) and not COMMENT.match(cells[0])


def _holds_scores(cells: list[str]) -> bool:
    """Whether a line has several numbers, and few words."""
    words = " ".join(cells).split()
    free = (word for before, word in pairwise(["", *words]) if not read_heading(before).role)
    numbers = sum(number(word) is not None for word in free)  # but not those of `Round 1 Table 2`
    return 2 <= numbers >= len(words) / 2 and not COMMENT.match(cells[0]) and not is_day(cells[-1])


class _Body:
    """Sorts the rows under a header. A later header may bring other players, in another order."""

    def __init__(self, sheet: Sheet, header: list[str], rows: list[Row]) -> None:
        self.sheet, self.headings = sheet, ByKey()
        self.rows: list[tuple[int, ByKey]] = []
        self._date: ByKey = {}
        self._follow(header)
        cells = (pair for row in rows for pair in zip(self._roles, row.cells, strict=False))
        self._names = Counter(pair for pair in cells if pair[0] in (None, *_OF_NAMES))
        names = {fold(name) for role, name in self._names if role}
        sheet.limit(len(names) - 50, "players")  # quickly, with some slack
        for row in rows:
            self._apart = not self.rows or self.rows[-1][0] < row.line - 1
            with sheet.reading_of(row.line):
                if why := None if sheet.export else self._why_not_data(row.cells):
                    sheet.leave([row.line], why)
                    sheet.remarks.append(" ".join(row.cells)[:200])
                else:
                    self.rows.append((row.line, self._by_heading(row.cells) | self._date))
                    self._date = {}
        sheet.limit(len(self.headings) * len(self.rows), "cells")

    def _follow(self, header: list[str]) -> None:
        seen, self._header, self._keys = Counter[str](), header, list[Key]()
        for heading in header:
            self._keys.append((fold(heading), seen[fold(heading)]))
            self.headings.setdefault(self._keys[-1], heading)
            seen[fold(heading)] += 1
        self.sheet.limit(len(self.headings), "columns")
        unheaded = [Role.ROUND if any(header) else None] + [Role.IGNORE] * len(header)
        self._roles = [read_heading(h).role if h else unheaded[i] for i, h in enumerate(header)]

    def _by_heading(self, cells: list[str]) -> ByKey:
        beyond = cells[len(self._header) :]
        if self.sheet.unit == "line" and beyond and number(beyond[0]) is not None:
            raise Unreadable(
                f"there are more cells than headings ({quoted(beyond[0])} has none), so they "
                "may have slipped, as with a decimal comma outside quotation marks"
            )
        self.headings |= (more := {("", -1 - index): "" for index in range(len(beyond))})
        return dict(zip((*self._keys, *more), cells, strict=False))

    def _why_not_data(self, cells: list[str]) -> str | None:
        roles = [*self._roles, *[Role.IGNORE] * (len(cells) - len(self._roles))]
        pairs = zip(cells, roles, strict=False)
        filled = [(c, r) for c, r in pairs if not (is_nobody if r in _OF_NAMES else is_blank)(c)]
        if COMMENT.match(cells[0]) and cells != self._header:
            return self._date_line(" ".join(cells).strip("#/ ")) or "a comment"
        if self._is_summary(filled):
            return SUMMARY
        if len(filled) > 1 and self._is_header(cells):
            self._follow(cells)
            return "a further header"
        if len(filled) > 1 or any(map(is_mark, cells)):
            return None
        return self._lone(*filled[0], alone=len(cells) == 1) if filled else "no scores"

    def _date_line(self, text: str) -> str | None:
        if not is_day(text):
            return None
        self._date, self.headings[_DATE_LINES] = {_DATE_LINES: text}, _DATE_LINES[0]
        return "the date of the rows below"

    def _lone(self, cell: str, role: Role | None, *, alone: bool) -> str | None:
        """A row of one cell is a score, a label for the rows below, or a remark."""
        if role is Role.DATE and is_figure(cell):
            return None
        if why := self._date_line(cell):
            return why
        if alone and number(cell) is None and _holds_scores([cell]):
            raise Unreadable(f"{quoted(cell)} has not a cell for each heading; write - for a blank")
        is_label = _NO_SCORE.fullmatch(cell) or (alone and re.fullmatch(r"\d{4}|\d+\.\d*", cell))
        is_score = (number(cell) is not None or place(cell)) and not is_label
        return None if is_score or (role is Role.GAME and len(cell) < 30) else "a line of text"

    def _is_summary(self, filled: list[tuple[str, Role | None]]) -> bool:
        numbers = 0
        for cell, role in filled:
            numbers += number(cell) is not None
            if numbers < 2 and is_summary_label(cell, role):  # further right, of a table beside
                # If it recurs among names, it may be one; a later check finds if it is a sum.
                return self._names[role, cell] < 3 or len(filled) < sum(map(bool, self._header))
        return False

    def _is_header(self, cells: list[str]) -> bool:
        """Whether it repeats the header, or has words written like it where the scores stood."""
        if any(map(is_figure, cells)):
            return False
        words, above = [c for c in cells if not is_blank(c)], self.rows[-1][1] if self.rows else {}
        new = [word for word in words if (fold(word), 0) not in self.headings]
        under = [i for i, key in enumerate(self._keys) if number(above.get(key, "")) is not None]
        under = [i for i in under if self._roles[i] is None or read_heading(self._header[i]).owner]
        if len(words) - len(new) >= 2:
            return not new or bool(under) or not any(map(place, new))
        capitals = all(heading[:1].isupper() for heading in self._header if heading)
        odd = any((capitals and w.islower()) or read_heading(w).plain or place(w) for w in new)
        like_names = len(under) > 1 and under[1] < len(cells) and len({*words}) == len(words)
        if like_names and not odd and new == words and not self._apart:
            self.sheet.warn(f"{listed(new)} was taken for a remark. New players need a gap above.")
            return False
        return like_names and not odd
