"""Find a sheet's header, among titles above it and units below it."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise, zip_longest
from typing import NamedTuple

from cardluck.readers.sheets.cells import any_number, fold, is_blank, result
from cardluck.readers.sheets.dates import readings
from cardluck.readers.sheets.grid import Grid, Row
from cardluck.readers.sheets.headings import Role, read_heading

_ROWS_SEARCHED = 40
_ROUND = re.compile(
    r"(?:(?:round|rnd|rd|r|game|g|hand|deal|runde|spiel|manche)\.? ?#? ?|#)?(\d+)\.?"
)
_UNDER_A_NAME = (Role.POINTS, Role.LAID, Role.LEFT, Role.TOTAL, Role.WINS, Role.LOSSES, Role.PLAYED)


@lru_cache(maxsize=2**16)
def is_figure(cell: str) -> bool:
    return any_number(cell) is not None or readings(cell).is_date


def upright(grid: Grid) -> tuple[Grid, list[Row]]:
    """Turn a sheet that has a row for each player. Also return the titles that this cuts off."""
    for index, row in enumerate(grid.rows[:_ROWS_SEARCHED]):
        if not _lists_rounds(row.cells[1:]):
            continue
        below = [other.cells for other in grid.rows[index + 1 :]]
        if _lists_players(below) and not find_header(grid.rows[:index]):
            label = "Date" if readings(row.cells[1]).is_date else "Round"
            columns = zip_longest([label, *row.cells[1:]], *below, fillvalue="")
            rows = [Row(number, list(cells)) for number, cells in enumerate(columns, start=1)]
            filled = [row for row in rows if any(row.cells)]
            return replace(grid, rows=filled, unit="column"), grid.rows[:index]
    return grid, []


def _lists_rounds(cells: list[str]) -> bool:
    cells = [
        cell for cell in cells if cell and read_heading(cell).role not in (Role.TOTAL, Role.IGNORE)
    ]
    numbers = [int(found[1]) if (found := _ROUND.fullmatch(fold(c[:20]))) else -1 for c in cells]
    counts_up = numbers[:1] == [1] and all(b in (a + 1, 1) for a, b in pairwise(numbers))
    if len(cells) < 2:
        return False
    return (counts_up and numbers[1] == 2) or all(readings(cell).is_date for cell in cells)


def _lists_players(rows: list[list[str]]) -> bool:
    names = [cells[0] for cells in rows if any(any_number(cell) is not None for cell in cells[1:])]
    return len(set(names)) == len(names) > 1 and not any(
        not name or is_figure(name) or _ROUND.fullmatch(fold(name)) for name in names
    )


class Header(NamedTuple):
    start: int
    """The index of its first row."""
    end: int
    """The index of the row after it."""
    headings: list[str]


def find_header(rows: list[Row]) -> Header | None:
    """Return the row near the top that is most like a header, before the data have begun."""
    best, best_merit, since = None, 0, list[list[str]]()
    for index, row in enumerate(rows[:_ROWS_SEARCHED]):
        if best and index < best.end:
            continue
        header = _header_at(rows, index)
        merit = _merit(header.headings) - 2 * sum(map(is_figure, row.cells))
        if _gives_details(row.cells):
            merit = min(merit, 2)
        if merit > 1 and (not best or _displaces(header, merit - best_merit, best, since, rows)):
            best, best_merit, since = header, merit, []
        elif best and _holds_data(row.cells):
            since.append(row.cells)
        # Details above a table, such as `Exported, 2024-03-09`, come in twos.
        if sum(sum(map(bool, cells)) > 2 or all(map(is_figure, cells)) for cells in since) > 2:
            break
    return best


def _header_at(rows: list[Row], index: int) -> Header:
    cells = rows[index].cells
    if index + 1 < len(rows) and _qualifies(rows[index + 1].cells, cells):
        return Header(index, index + 2, _joined(cells, rows[index + 1].cells))
    return Header(index, index + 1, [cell.removesuffix(":").strip() for cell in cells])


def _displaces(
    later: Header, better_by: int, best: Header, data: list[list[str]], rows: list[Row]
) -> bool:
    """Whether the best row so far, which these rows of data have followed, was only a title."""
    if _is_logged_game(later.headings) or not any(
        _holds_data(r.cells) for r in rows[later.end :][:3]
    ):
        return False
    if not data:  # of two equal rows, the one next to the data is the header
        return better_by >= 0
    shared = {fold(heading) for heading in later.headings if heading} & set(
        map(fold, best.headings)
    )
    return better_by > 0 and len(shared) < 2


def _gives_details(cells: list[str]) -> bool:
    """Whether a row is like `Place:, Home`."""
    colons = [cell.endswith(":") for cell in cells if cell]
    return all(colons[::2]) and not any(colons[1::2])


def _holds_data(cells: list[str]) -> bool:
    return any(is_figure(cell) or result(cell) is not None for cell in cells)


def _is_logged_game(cells: list[str]) -> bool:
    """Whether a row is like `Solitaire, won`, which has words that a header might have too."""
    results = [cell for cell in cells if result(cell) is not None]
    headings = [(role, "") for role in (Role.DATE, Role.PLAYED, Role.NAME, Role.ROUND)]
    headed = any(fold(cell) == "game" or read_heading(cell) in headings for cell in cells)
    return bool(results) and not headed


def _merit(cells: list[str]) -> int:
    """Count the different headings, and known ones twice. A comment is no header."""
    texts = {fold(c): c for c in cells if not (is_blank(c) and fold(c) != "x") and not is_figure(c)}
    if len(texts) < 2 or (cells[0].startswith(("# ", "//")) and len(cells[0]) > 12):
        return 0
    return sum(1 + (len(c) < 30 and read_heading(c).role is not None) for c in texts.values())


def _qualifies(lower: list[str], upper: list[str]) -> bool:
    """Whether a row such as `laid, left, laid, left` only says more of the names above it."""
    headings = [read_heading(cell) for cell in lower if cell]
    roles = [heading.role for heading in headings if heading.role in _UNDER_A_NAME]
    repeats = len(roles) > len(set(roles)) and all(h.role and not h.owner for h in headings)
    logged = any(heading.role is Role.GAME for heading in headings) and Role.WINS in roles
    return repeats and not logged and sum(map(bool, upper)) > 1 and not any(map(is_figure, upper))


def _joined(upper: list[str], lower: list[str]) -> list[str]:
    headings, name = [], ""
    for above, below in zip_longest(upper, lower, fillvalue=""):
        name = above or name  # a merged cell holds its text in its first column
        if read_heading(below).role not in _UNDER_A_NAME:
            headings.append(above or below)
        elif read_heading(name).role in (None, Role.NAME):
            headings.append(f"{name} {below}".strip())
        else:
            headings.append(above or below)
    return headings
