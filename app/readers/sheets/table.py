"""A sheet as one table: headings, and the rows under them that are neither totals nor remarks."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from cardluck.model.errors import InputError
from cardluck.readers.sheets.cells import any_number, fold, is_blank, quoted
from cardluck.readers.sheets.dates import readings
from cardluck.readers.sheets.grid import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_NAMES,
    Grid,
    Row,
    require_at_most,
)
from cardluck.readers.sheets.header import find_header, is_figure, upright
from cardluck.readers.sheets.headings import Role, is_summary_label, read_heading
from cardluck.readers.sheets.reading import Reading, SheetOptions

_SLACK = 50  # headings, titles and totals that a quick count takes for names
_DATES_BETWEEN_ROWS = "dates between the rows"


class Unreadable(ValueError):
    """A row cannot be used, for the reason given."""


@dataclass
class Table:
    grid: Grid
    options: SheetOptions
    headings: list[str]
    rows: list[Row] = field(default_factory=list)
    """Each has a cell for every heading."""
    reading: Reading = field(default_factory=Reading)

    def leave(self, row: Row, why: str) -> None:
        self.reading.rows_left.setdefault(why, []).append(row.number)

    def refuse(self, cause: str, row: Row | None = None) -> InputError:
        return InputError(f"{self.grid.place(row) if row else self.grid.source}: {cause}")

    @contextmanager
    def reading_of(self, row: Row) -> Iterator[None]:
        """Refuse the sheet if this row proves unreadable; or, if so asked, leave the row."""
        try:
            yield
        except Unreadable as error:
            if not self.options.skip_unreadable:
                advice = "Mend it, or leave such rows out with --skip-unreadable."
                raise self.refuse(f"{error}. {advice}", row) from None
            self.leave(row, "unreadable")


def read_table(grid: Grid, options: SheetOptions) -> Table:
    if not grid.rows:
        raise InputError(f"{grid.source}: the sheet is empty.")
    turned, titles = upright(grid)
    header = find_header(turned.rows)
    if header is None:
        raise InputError(
            f"{grid.source}: found no header. The sheet needs a row that names two or more "
            "columns, such as “Date, Ann, Bob”, “Round, Player, Points” or “Date, Game, Result”."
        )
    start, end, headings = header
    if not options.columns:
        require_at_most(
            grid.source, _players_at_least(headings, turned.rows), MOST_NAMES, "players"
        )
    table = Table(turned, options, list(headings))
    if turned is not grid:
        table.reading.note("The sheet has a row for each player, so its columns count as rows.")
    for row in (*titles, *turned.rows[:start]):
        table.leave(row, "above the header")
    _Body(table, turned.rows[:start]).read(turned.rows[end:])
    if not table.rows:
        raise table.refuse("there are no scores or results under this header.", turned.rows[start])
    return table


def _players_at_least(headings: list[str], rows: list[Row]) -> int:
    """A quick count, so that a sheet far past the limit is refused before it is read through."""
    named = [
        place for place, heading in enumerate(headings) if read_heading(heading) == (Role.NAME, "")
    ]
    if not named:
        return (
            len({fold(h) for h in headings if read_heading(h).role in (None, Role.NAME)}) - _SLACK
        )
    return len({fold(row.cells[named[0]]) for row in rows if named[0] < len(row.cells)}) - _SLACK


class _Body:
    """Sorts the rows under a header. A later header may bring other players, in another order."""

    def __init__(self, table: Table, titles: list[Row]) -> None:
        self._table = table
        self._header = list(table.headings)
        self._places = list(range(len(self._header)))
        self._roles = self._roles_of(self._header)
        self._title_date = next((c for r in titles for c in r.cells if readings(c).is_date), "")
        self._dates: dict[int, str] = {}

    def read(self, rows: list[Row]) -> None:
        table = self._table
        for row in rows:
            with table.reading_of(row):
                if why := self._why_not_data(row):
                    table.leave(row, why)
                else:
                    table.rows.append(self._in_place(row))
        if self._dates:
            table.headings.append(_DATES_BETWEEN_ROWS)
        require_at_most(table.grid.source, len(table.headings), MOST_COLUMNS, "columns")
        require_at_most(table.grid.source, len(table.headings) * len(rows), MOST_CELLS, "cells")
        for index, row in enumerate(table.rows):
            row.cells.extend([""] * (len(table.headings) - len(row.cells)))
            if self._dates:
                row.cells[-1] = self._dates.get(index, "" if index else self._title_date)

    def _why_not_data(self, row: Row) -> str | None:
        filled = [(place, cell) for place, cell in enumerate(row.cells) if not is_blank(cell)]
        if not filled:
            return "no scores"
        if self._is_summary(filled):
            return "a total or other summary"
        if len(filled) == 1 and any_number(filled[0][1]) is None:
            return self._lone_text(*filled[0])
        if row.cells[0].startswith(("#", "//")) and not any(is_figure(c) for _, c in filled[1:]):
            return "a line of text"
        if self._is_header(row.cells):
            self._change_header(row.cells)
            return "a further header"
        return None

    def _lone_text(self, place: int, cell: str) -> str | None:
        if self._role(place) in (Role.DATE, Role.GAME) and len(cell) < 30:
            return None if is_figure(cell) or self._role(place) is Role.GAME else "a line of text"
        if not readings(cell).is_date:
            return "a line of text"
        self._dates[len(self._table.rows)] = cell
        return "the date of the rows below"

    def _is_summary(self, filled: list[tuple[int, str]]) -> bool:
        numbers = 0
        for place, cell in filled:
            if any_number(cell) is not None:
                numbers += 1
            elif is_summary_label(cell, self._role(place)):
                return True
            if numbers > 1:  # a label further right belongs to a table at the side
                break
        return False

    def _is_header(self, cells: list[str]) -> bool:
        first_two = [place for place, heading in enumerate(self._header) if heading][:2]
        if any(map(is_figure, cells)) or not all(p < len(cells) and cells[p] for p in first_two):
            return False
        named = [fold(cell) for cell in cells if not is_blank(cell)]
        shared = set(named) & {fold(heading) for heading in self._table.headings}
        return len(shared) >= 2 or (len(shared) == 1 and len(set(named)) == len(named) >= 2)

    def _change_header(self, cells: list[str]) -> None:
        headings = self._table.headings
        seen: Counter[str] = Counter()
        self._header, self._places, self._roles = list(cells), [], self._roles_of(cells)
        for cell in cells:
            same = [place for place, heading in enumerate(headings) if fold(heading) == fold(cell)]
            seen[fold(cell)] += 1
            if len(same) < seen[fold(cell)]:
                same.append(len(headings))
                headings.append(cell)
            self._places.append(same[seen[fold(cell)] - 1])
        require_at_most(self._table.grid.source, len(headings), MOST_COLUMNS, "columns")

    def _in_place(self, row: Row) -> Row:
        """Move a row's cells under the table's headings."""
        headings, beyond = self._table.headings, row.cells[len(self._header) :]
        if self._table.grid.unit == "line" and beyond and any_number(beyond[0]) is not None:
            raise Unreadable(
                f"there are more cells than headings ({quoted(beyond[0])} has none), so they "
                "may have slipped, as with a decimal comma outside quotation marks"
            )
        while len(self._places) < len(row.cells):
            self._places.append(len(headings))
            headings.append("")
        cells = [""] * len(headings)
        for place, cell in zip(self._places, row.cells, strict=False):
            cells[place] = cell
        return Row(row.number, cells)

    def _role(self, place: int) -> Role | None:
        return self._roles[place] if place < len(self._roles) else Role.IGNORE

    @staticmethod
    def _roles_of(header: list[str]) -> list[Role | None]:
        """A first column with no heading labels the rows, as one of rounds does."""
        unheaded = [Role.ROUND] + [Role.IGNORE] * len(header)
        return [read_heading(h).role if h else unheaded[place] for place, h in enumerate(header)]
