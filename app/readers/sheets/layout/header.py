"""The header is the row whose words stand over figures."""

import re
from functools import lru_cache
from itertools import pairwise, takewhile, zip_longest

from cardluck.readers.sheets.cells import COMMENT, PAIR, fold, is_blank, is_mark, number, place
from cardluck.readers.sheets.dates import is_day
from cardluck.readers.sheets.layout.headings import Role, read_heading
from cardluck.readers.sheets.sheet import Row

_TOP = 40
_ROUND = re.compile(r"(?:(?:round|rnd|rd|r|game|g|hand|deal|runde|spiel|manche)\W{0,3}|#)?(\d+)\.?")
_UNDER_A_NAME = (Role.POINTS, Role.LAID, Role.LEFT, Role.TOTAL, Role.WINS, Role.LOSSES, Role.PLAYED)
_NO_RESULTS = [(r, "") for r in (Role.DATE, Role.PLAYED, Role.NAME, Role.ROUND, Role.RESULT)]


@lru_cache(maxsize=2**16)
def is_figure(cell: str) -> bool:
    return number(cell) is not None or is_day(cell) or bool(PAIR.fullmatch(cell))


def turned(rows: list[Row]) -> tuple[list[Row], list[Row]] | None:
    """If the rounds run across and the players down, return the titles and the rest upright."""
    for index, (_, top) in enumerate(rows[:_TOP]):
        cells = [c for c in top[1:] if c and read_heading(c).role in (None, Role.ROUND, Role.GAME)]
        steps = [int(found[1]) if (found := _ROUND.fullmatch(fold(c[:20]))) else -1 for c in cells]
        counts_up = steps[:2] == [1, 2] and all(b in (a + 1, 1) for a, b in pairwise(steps))
        if counts_up or (cells[1:] and all(map(is_day, cells))):
            if (above := find_header(rows[:index])) and _block(above, rows[:index]):
                break
            below = [other.cells for other in rows[index + 1 :]]
            names = [cells[0] for cells in below if any(map(is_figure, cells[1:]))]
            words = {n for n in names if n and not is_figure(n) and not _ROUND.fullmatch(fold(n))}
            if len(words) == len(names) > 1:
                top = ["Round" if counts_up else "Date", *top[1:]]
                columns = enumerate(map(list, zip_longest(top, *below, fillvalue="")), start=1)
                return rows[:index], [Row(line, cells) for line, cells in columns if any(cells)]
    return None


def find_header(rows: list[Row]) -> Row | None:
    """A header of two rows is joined, and has the line of the lower."""
    top = [row for row in rows[: 3 * _TOP] if len(row.cells) > 1]
    # A line such as `# Ann Bob` is the header only if no other is.
    notes = [row for row in top if COMMENT.match(row.cells[0]) and _known(row) < len(row.cells)]
    return _find([row for row in top if row not in notes]) or _find(top)


def _find(rows: list[Row]) -> Row | None:
    headers = _rows_of_words(rows)
    blocks = [(header, block) for header in headers if (block := _block(header, rows))]
    main = max((block for _, block in blocks), key=lambda b: sum(map(len, b)))[0] if blocks else {}
    # An earlier row heads the same table, unless it heads a detail or two such as `Made, 9 March`.
    unlike = [h for h, block in blocks if any(main.get(i, f) != f for i, f in block[0].items())]
    heads = [header for header, block in blocks if block[2:] or header not in unlike]
    if heads and (heads[0] is headers[0] or _known(heads[0])):
        return heads[0]
    # Rows of names, as under `Winner, Loser`, may stand over a figure too, or over none.
    above = [h for h in headers if not heads or h.line < heads[0].line]
    above = [h for h in above if not heads or _known(h) >= max(2, len(heads[0].cells) - 1)]
    return max(above, key=_known, default=next(iter(heads), None))


def _rows_of_words(rows: list[Row]) -> list[Row]:
    found: dict[int, Row] = {}
    for (line, upper), (below, lower) in pairwise([*rows[:_TOP], Row(0, [])]):
        upper = [cell.removesuffix(":").removeprefix("# ").strip() for cell in upper]
        figures = [cell for cell in upper if is_figure(cell)]
        counts_up = [*map(number, figures)] == [*range(1, len(figures) + 1)]
        if counts_up and read_heading(upper[0]).plain:
            figures = []  # places, as in `Date, 1, 2, 3`
        words = {fold(c) for c in upper if (is_mark(c) or not is_blank(c)) and c not in figures}
        if not figures and sum(map(bool, upper)) > 1 and (joined := _joined(upper, lower)):
            found[below] = Row(below, joined)
        elif len(words) > 1 + 2 * len(figures):
            found.setdefault(line, Row(line, upper))
    return list(found.values())


def _known(header: Row) -> int:
    return sum(bool(read_heading(cell).role) and not cell.endswith(":") for cell in header.cells)


def _block(header: Row, rows: list[Row]) -> list[dict[int, bool]]:
    """For each row that it heads, say of each cell under a word whether it is a figure."""

    def figures(cells: list[str]) -> dict[int, bool]:
        # `won` is a result, but not in `Date, Won, Lost`.
        heads = any(fold(cell) == "game" or read_heading(cell)[:2] in _NO_RESULTS for cell in cells)
        return {
            index: is_figure(cell) or (not heads and bool(place(cell)))
            for index, (heading, cell) in enumerate(zip(header.cells, cells, strict=False))
            if heading and (is_mark(cell) or not is_blank(cell))
        }

    below = ((figures(cells), {*cells} - {""}) for line, cells in rows if line > header.line)
    # A rule, a row of units or a remark of one cell is passed over.
    written = (row for row, texts in below if any(row.values()) or (len(texts) > 1 and row))
    return list(takewhile(lambda row: any(row.values()), written))


def _joined(upper: list[str], lower: list[str]) -> list[str] | None:
    """Join a row such as `laid, left, laid, left` to the names above it."""
    parts = [read_heading(cell) for cell in lower if cell]
    roles = [part.role for part in parts if part.role in _UNDER_A_NAME]
    if len(roles) == len(set(roles)) or any(p.owner or p.role in (None, Role.NAME) for p in parts):
        return None
    headings, name = [], ""
    for above, below in zip_longest(upper, lower, fillvalue=""):
        name = above or name  # a merged cell holds its text in its first column
        is_part = read_heading(below).role in _UNDER_A_NAME and not read_heading(name).plain
        headings.append(f"{name} {below}".strip() if is_part else above or below)
    return headings
