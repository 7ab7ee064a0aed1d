"""What each column of a sheet holds, judged by its heading and by its cells."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from cardluck.model.errors import suggest
from cardluck.readers.sheets.cells import any_number, fold, is_blank, quoted
from cardluck.readers.sheets.dates import readings
from cardluck.readers.sheets.headings import Role, read_heading
from cardluck.readers.sheets.table import Table

_SOLITAIRES = re.compile(
    r"klondike|free ?-?cell|\bgaps\b|^rob$|montana|spider|pyramid|yukon|canfield|tri ?peaks"
    r"|scorpion|forty thieves|solitaire|patience"
)
_ALSO_NAMES = ("no", "day", "tag", "hand", "min", "win", "won")
_INITIALS = {"w": Role.WINS, "l": Role.LOSSES, "p": Role.PLAYED}


@dataclass
class Column:
    place: int
    label: str
    """The heading; with the column's number if that alone does not tell it apart."""
    heading: str
    cells: list[str]
    role: Role | None
    owner: str = ""
    chosen: bool = False
    """Whether the user gave the role."""

    @cached_property
    def filled(self) -> Counter[str]:
        return Counter(cell for cell in self.cells if not is_blank(cell))

    def mostly(self, test: Callable[[str], object], share: float = 0.5) -> bool:
        passed = sum(count for cell, count in self.filled.items() if test(cell))
        return passed > 0 and passed >= share * self.filled.total()

    @cached_property
    def numeric(self) -> bool:
        return self.mostly(lambda cell: any_number(cell) is not None)

    @cached_property
    def numbers(self) -> list[float | None]:
        return [any_number(cell) if cell else None for cell in self.cells]

    @cached_property
    def counts_up(self) -> bool:
        """Whether it numbers the rows, like 1, 2, 3 or 1, 1, 2, 2, perhaps starting again."""
        values = [value for value in self.numbers if value is not None]
        steps = [b - a for a, b in pairwise(values)]
        onward = all(b - a in (0, 1) or b == 1 for a, b in pairwise(values))
        return onward and values[:1] in ([0], [1]) and max(values) >= 3 and 1 in steps

    @property
    def names_solitaires(self) -> bool:
        return self.mostly(is_solitaire, 0.3)


class Columns:
    """A table's columns, and the account of which are used."""

    def __init__(self, table: Table) -> None:
        self._table = table
        repeated = Counter(map(fold, table.headings))
        self.all = [
            Column(
                place,
                heading
                if heading and repeated[fold(heading)] == 1
                else f"{heading} #{place + 1}".strip(),
                heading,
                [row.cells[place] for row in table.rows],
                *read_heading(heading),
            )
            for place, heading in enumerate(table.headings)
        ]
        self._take_choices()
        for column in self.all:
            if not column.chosen:
                column.role = _role_by_cells(column)
        self._find_the_counter()
        if any(column.names_solitaires for column in self.having(Role.GAME)):
            for column in self.having(None):
                column.role = _INITIALS.get(fold(column.heading))

    def having(self, *roles: Role | None, owned: bool = False) -> list[Column]:
        """Return the columns of these roles that hold anything; the user's choices first."""
        found = [c for c in self.all if c.role in roles and bool(c.owner) == owned and c.filled]
        return sorted(found, key=lambda column: (not column.chosen, roles.index(column.role)))

    def first(self, *roles: Role | None) -> Column | None:
        return next(iter(self.having(*roles)), None)

    def use(self, column: Column | None, meaning: str) -> None:
        if column:
            self._table.reading.columns_used[column.label] = meaning

    def leave(self, column: Column, why: str, advice: str = "") -> None:
        self._table.reading.columns_left[column.label] = why
        if advice:
            self._table.reading.warnings.append(
                f"The column {quoted(column.label)} was left out: {why}. {advice}"
            )

    def leave_the_rest(self) -> None:
        reading = self._table.reading
        for column in self.all:
            if column.label in reading.columns_used or column.label in reading.columns_left:
                continue
            if column.heading or any(column.cells):
                self.leave(column, _why_left(column))

    def _find_the_counter(self) -> None:
        """Where no heading says `Round`, a column of 1, 2, 3, 4 beside two others numbers them."""
        others = sum(bool(column.filled) for column in self.all) - 1 - len(self.having(Role.DATE))
        for column in [] if self.having(Role.ROUND) else self.having(None):
            enough = column.filled.total() >= 4 and others >= 2 if column.heading else True
            if column.numeric and column.counts_up and enough:
                column.role = Role.ROUND
                return

    def _take_choices(self) -> None:
        for given, name in self._table.options.columns.items():
            role = str(name).strip().casefold()
            if role not in list(Role):
                raise self._table.refuse(f"--column: unknown role {name!r}. {suggest(name, Role)}")
            key = fold(" ".join(str(given).split()))
            found = [
                c for c in self.all if key in (fold(c.heading), fold(c.label), f"#{c.place + 1}")
            ]
            if not found:
                labels = (quoted(column.label)[1:-1] for column in self.all)
                cause = f"--column: there is no column {quoted(key)}. {suggest(key, labels)}"
                raise self._table.refuse(cause)
            for column in found:
                column.role, column.owner, column.chosen = Role(role), "", True


def is_solitaire(name: str) -> bool:
    return bool(_SOLITAIRES.search(fold(name)))


def labels(columns: Iterable[Column]) -> str:
    return ", ".join(quoted(column.label) for column in list(columns)[:12])


def _role_by_cells(column: Column) -> Role | None:
    """Correct the role that a heading suggests, where the cells belie it or it suggests none."""
    role = column.role
    if not column.filled:
        return role
    if column.numeric:
        return _role_of_numbers(column)
    if role in (None, Role.GAME, Role.ROUND, Role.PLAYED) and column.mostly(
        lambda cell: readings(cell).is_date, 0.8
    ):
        column.owner = ""
        return Role.DATE
    if role in (None, Role.NAME, Role.ROUND, Role.PLAYED) and column.mostly(is_solitaire, 0.6):
        people = all(
            fold(c) in ("rob", "montana", "patience") for c in column.filled if is_solitaire(c)
        )
        return role if people else Role.GAME
    return role


def _role_of_numbers(column: Column) -> Role | None:
    role, values = column.role, [value for value in column.numbers if value is not None]
    if role is Role.NAME and column.owner:  # `Player A`, over that player's scores
        column.owner = ""
        return None
    if fold(column.heading) in _ALSO_NAMES and min(values) < 0:  # no count is negative
        return None
    return role


def _why_left(column: Column) -> str:
    if column.chosen and column.role is Role.IGNORE:
        return "as asked"
    if not any(column.cells):
        return "empty"
    if not column.heading:
        return "no heading"
    if column.role is Role.TOTAL:
        return "totals"
    return "not needed" if column.role or column.numeric else "not scores"
