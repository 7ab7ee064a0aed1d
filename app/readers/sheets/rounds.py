"""What wide and long score sheets share: a round, and the cells that give a player's points."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from cardluck.readers.sheets.cells import any_number, fold, is_blank, quoted, result
from cardluck.readers.sheets.columns import Column, Columns
from cardluck.readers.sheets.grid import Row
from cardluck.readers.sheets.headings import Role
from cardluck.readers.sheets.table import Table, Unreadable
from cardluck.readers.sheets.values import Dates, Labels, Numbers


class When(NamedTuple):
    day: date | None
    game: tuple[str, ...]
    """The labels of the evening, match or table."""
    round: tuple[str, ...]


@dataclass
class Round:
    row: Row
    """The first that it was read from."""
    when: When
    points: dict[str, float] = field(default_factory=dict)
    """By name, as that row spells it."""


class Whens:
    """Reads, row by row, when each was played."""

    def __init__(self, table: Table, columns: Columns) -> None:
        self._table, self._dates = table, Dates(table, columns)
        games = [column for column in columns.having(Role.GAME) if _labels_runs(column)]
        self.rounds = [column for column in columns.having(Role.ROUND) if _is_numbered(column)]
        for column in games:
            columns.use(column, "games or sessions")
        for column in self.rounds:
            columns.use(column, "rounds")
        # A column of days that are not dates still tells evenings apart.
        days = (
            [] if self._dates.column else [c for c in columns.having(Role.DATE) if _labels_runs(c)]
        )
        self._games, self._rounds = Labels([*days, *games]), Labels(self.rounds)

    def read(self, row: Row) -> When:
        game, number = self._games.read(row), self._rounds.read(row)
        return When(self._dates.read(row), tuple(map(_key, game)), tuple(map(_key, number)))

    def pass_over(self, row: Row) -> None:
        """Leave a row with no scores, but keep any date that it gives for the rows below."""
        with suppress(Unreadable):
            self.read(row)
        self._table.leave(row, "no scores")


class Score(NamedTuple):
    """The columns that give one player's points."""

    points: Column
    """Or the cards laid, if there is a column of cards left."""
    left: Column | None = None

    @property
    def columns(self) -> list[Column]:
        return [self.points, self.left] if self.left else [self.points]

    def use(self, table: Table, columns: Columns, whose: str = "") -> None:
        columns.use(self.points, f"{whose}{'cards laid' if self.left else 'points'}")
        columns.use(self.left, f"{whose}cards left")
        if self.left:
            table.reading.note(
                f"Points are {table.options.per_card:g} for each card laid, less "
                f"{table.options.penalty:g} for each card left (--per-card, --penalty)."
            )

    def read(self, row: Row, numbers: Numbers, table: Table) -> float | None:
        if not self.left:
            won = None if self.points.numeric else result(row.cells[self.points.place])
            return numbers.read(row, self.points) if won is None else float(won)
        laid, left = numbers.count(row, self.points), numbers.count(row, self.left)
        if laid is None and left is not None:
            raise Unreadable(f"there are cards left, but nothing under {quoted(self.points.label)}")
        if laid is None:
            return None
        if left is None:
            table.reading.note("A blank for cards left, beside cards laid, counts as none left.")
        return table.options.per_card * laid - table.options.penalty * (left or 0)

    def is_remark(self, row: Row) -> bool:
        """Whether these cells of a row hold nothing that was meant as a number."""
        cells = [row.cells[column.place] for column in self.columns]
        meant = (any(map(str.isdigit, c)) or c.startswith(("=", "#")) for c in cells)
        return all(map(is_blank, cells)) or (self.points.numeric and not any(meant))


def _key(label: str) -> str:
    value = any_number(label)
    return fold(label) if value is None else f"{value:.15g}"


def _labels_runs(column: Column) -> bool:
    """Whether it labels games. `Game length` or `Match points` would be a mere figure."""
    values = [value for value in column.numbers if value is not None]
    plain = len(column.heading.split()) == 1 or column.chosen or not column.numeric
    return plain or column.counts_up or values == sorted(values)


def _is_numbered(column: Column) -> bool:
    return column.chosen or (
        column.mostly(lambda c: any(map(str.isdigit, c))) and _labels_runs(column)
    )
