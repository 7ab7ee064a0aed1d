"""A table's columns, and the role that each has by its heading and its cells."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from itertools import pairwise, permutations

from cardluck.model.errors import suggest
from cardluck.readers.sheets.cells import PAIR, fold, is_blank, name_key, number, quoted
from cardluck.readers.sheets.dates import is_day
from cardluck.readers.sheets.layout.headings import Role, read_heading
from cardluck.readers.sheets.sheet import NoShape, Sheet

Key = tuple[str, int]  # a heading in lower case, and how often it came before
ByKey = dict[Key, str]
SOLITAIRE = re.compile(
    r"klondike|free ?-?cell|\bgaps\b|^rob$|montana|spider|pyramid|yukon|canfield|tri ?peaks"
    r"|scorpion|forty thieves|solitaire|patience",
    re.IGNORECASE,
).search
_INITIALS = {"w": Role.WINS, "l": Role.LOSSES, "p": Role.PLAYED}
_LABELS = (Role.DATE, Role.YEAR, Role.ROUND, Role.GAME, Role.NAME, Role.PLACE)


class Column:
    def __init__(self, place: int, label: str, heading: str, cells: list[str]) -> None:
        self.place, self.label, self.heading, self.cells = place, label, heading, cells
        self.called = (heading, label, f"#{place}")  # in --column
        self.role, self.owner, self.plain, self.rank = read_heading(heading)
        self.chosen = False  # whether the user gave the role
        self.filled = Counter({c: count for c, count in Counter(cells).items() if not is_blank(c)})
        self.names = set(map(name_key, self.filled))
        self.numeric = self.mostly(lambda cell: number(cell) is not None)

    def mostly(self, test: Callable[[str], object], share: float = 0.5) -> bool:
        passed = sum(count for cell, count in self.filled.items() if test(cell))
        return passed > 0 and passed >= share * self.filled.total()

    @cached_property
    def values(self) -> list[float]:
        return [value for cell in self.cells if (value := number(cell)) is not None]

    @cached_property
    def counts_up(self) -> bool:
        """Whether it numbers the rows, like 1, 2, 3 or 1, 1, 2, 2, perhaps starting again."""
        return len(set(self.values)) > 1 and any(
            values[0] in (0, 1) and all(b - a in (0, 1) or b == 1 for a, b in pairwise(values))
            for values in (self.values, self.values[::-1])
        )

    def halves(self) -> list["Column"]:
        """Split a column of cells such as `5-3` or `12/33` in two."""
        if self.numeric or not self.mostly(PAIR.fullmatch):
            return [self]
        pairs = [PAIR.fullmatch(cell) or [cell] * 4 for cell in self.cells]
        return [Column(self.place, self.label, self.heading, [p[n] for p in pairs]) for n in (1, 3)]

    def without_totals(self) -> "Column":
        """Of cells such as `12/33`, keep the scores, if the other numbers are their totals."""
        for scores, totals in permutations(self.halves(), 2):
            steps = (b - a for a, b in pairwise([0, *totals.values]))
            fits = [s == step for s, step in zip(scores.values, steps, strict=False) if s or step]
            if sum(fits) >= max(2, 0.7 * len(fits)):
                return scores
        return self

    def option(self, role: Role) -> str:
        return f'--column "#{self.place}={role}"'  # these quotes work in every shell


class Table:
    def __init__(self, sheet: Sheet, headings: ByKey, rows: list[tuple[int, ByKey]]) -> None:
        self.sheet, self.lines, self.columns = sheet, [line for line, _ in rows], list[Column]()
        for place, (key, heading) in enumerate(headings.items(), start=1):
            label = heading if heading and (key[0], 1) not in headings else f"{heading} #{place}"
            cells = [row.get(key, "") for _, row in rows]
            self.columns.append(Column(place, label.strip(), heading, cells).without_totals())
            if self.columns[-1].cells is not cells:
                sheet.note("Where a cell has a score and a running total, the score was read.")
        self._take_choices()
        if sheet.export:
            for column in self.having(Role.GAME, Role.POINTS):
                column.numeric = column.role is Role.POINTS  # though a game be called 1830
        else:
            self._correct_the_roles()
        self.of_solitaires = any(c.mostly(SOLITAIRE, 0.3) for c in self.having(Role.GAME))
        if self.of_solitaires:
            for column in self.having(None):
                column.role = _INITIALS.get(fold(column.heading))
        if not any(column.counts_up for column in self.having(Role.ROUND)):
            self._find_the_counter()

    def having(self, *roles: Role | None, numeric: bool | None = None) -> list[Column]:
        """Return the columns of these roles that hold anything; the user's choices first."""
        found = [c for c in self.columns if c.role in roles and c.filled]
        found = [c for c in found if numeric in (None, c.numeric) or c.chosen]
        return sorted(found, key=lambda column: (not column.chosen, roles.index(column.role)))

    def use(self, meaning: str, *columns: Column | None) -> None:
        self.sheet.reading.columns_used |= {column.label: meaning for column in columns if column}

    def leave(self, column: Column, why: str, *, warn: bool = False) -> None:
        column.role, self.sheet.reading.columns_left[column.label] = Role.IGNORE, why
        if warn:
            advice = f"If it is a player's, add {column.option(Role.PLAYER)}."
            self.sheet.warn(f"The column {quoted(column.label)} was left out: {why}. {advice}")

    def leave_the_rest(self) -> None:
        reading = self.sheet.reading
        for c in self.columns:
            if c.label in reading.columns_used:  # put in the sheet's order
                reading.columns_used[c.label] = reading.columns_used.pop(c.label)
            elif c.heading or any(c.cells):
                reading.columns_left.setdefault(c.label, _why_unused(c))

    def _take_choices(self) -> None:
        for given, name in self.sheet.options.columns.items():
            role, key = str(name).strip().casefold(), fold(" ".join(str(given).split()))
            if role not in list(Role):
                raise self.sheet.refuse(f"--column: unknown role {name!r}. {suggest(name, Role)}")
            found = [c for c in self.columns if key in map(fold, c.called)]
            if not found:
                near = suggest(key, (quoted(column.label)[1:-1] for column in self.columns))
                cause = f"--column: there is no column {quoted(key)}. {near}"
                raise self.sheet.refuse(cause, kind=NoShape)
            for column in found:
                column.role, column.owner, column.chosen = Role(role), "", True
                column.rank = read_heading(role).rank or column.rank

    def _correct_the_roles(self) -> None:
        free = [column for column in self.columns if column.filled and not column.chosen]
        named = {name for column in free if not column.numeric for name in column.names}
        for column in free:
            if column.numeric and not column.plain and name_key(column.heading) in named:
                column.role, column.rank = None, None  # `Tag` is a player if `Tag` deals or wins
            else:
                column.role = _role_by_cells(column)

    def _find_the_counter(self) -> None:
        """Where no heading says `Round`, a column of 1, 2, 3, 4 beside two others numbers them."""
        others = sum(bool(c.filled) for c in self.columns) - 1 - len(self.having(Role.DATE))
        spare = others >= max(2, len(self.sheet.options.names))
        for c in (c for c in self.having(None, numeric=True) if c.counts_up):
            steps = [b - a for a, b in pairwise(c.values) if b != a]
            needed = max(2 if len(c.cells) > 5 else 3, 0.7 * len(steps))
            steady = (c.values[0] == 1 and steps.count(1) >= needed) or steps[:3] == [-1] * 3
            if (spare and steady) or (not c.heading and (spare or self.columns[-1].heading)):
                c.role = Role.ROUND
                return


def _why_unused(column: Column) -> str:
    if not any(column.cells):
        return "empty"
    if column.chosen:
        return "as asked"
    if column.role is Role.TOTAL:
        return "totals"
    return "not needed" if column.role or column.numeric else "not scores"


def _role_by_cells(column: Column) -> Role | None:
    """Correct the role that a heading suggests, where the cells belie it or it suggests none."""
    role = column.role
    if role in (None, Role.GAME, Role.ROUND, Role.PLAYED) and column.mostly(is_day, 0.8):
        return Role.DATE
    if column.numeric and fold(column.heading) in ("for", "against"):
        return Role.POINTS
    if column.numeric:  # nothing is numbered below zero, and `Player A` is over that one's scores
        belied = role in _LABELS and min(column.values) < 0
        return None if belied or (role is Role.NAME and column.owner) else role
    if role in (None, Role.NAME, Role.ROUND, Role.PLAYED) and column.mostly(SOLITAIRE, 0.6):
        people = set(filter(SOLITAIRE, column.names)) <= {"rob", "montana", "patience"}
        return role if people else Role.GAME
    return role
