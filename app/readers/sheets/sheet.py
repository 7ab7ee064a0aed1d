"""A sheet as it goes through the stages, and the account of what was used and what was left."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from cardluck.model.errors import InputError

MOST = {"bytes": 10 * 2**20, "bytes, unpacked": 64 * 2**20, "cells": 2_000_000}
MOST |= {"rows": 200_000, "columns": 1_000, "players": 200, "games": 200}
WON, DRAWN, LOST, LAST = 1.0, 1.5, 2.0, 999.0  # as places
SUMMARY = "a total or other summary"


class Unreadable(ValueError):
    """A row cannot be used, for the reason given."""


class NoShape(InputError):
    """A worksheet holds something other than rounds or results."""


class Shape(StrEnum):
    WIDE = "wide"  # a row for each round
    LONG = "long"  # a row for each player in each round
    LOG = "log"


class Measure(StrEnum):
    POINTS = "points"
    PLACES = "places"
    WINS = "wins"  # 1 for a win, and 0 for a loss


@dataclass(frozen=True)
class SheetOptions:
    """None leaves a matter to the sheet, which is refused if it does not settle it."""

    worksheets: Sequence[str] = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    day_first: bool | None = None
    running_totals: bool | None = None
    decimal_comma: bool | None = None
    skip_unreadable: bool = False
    game: str | None = None
    per_card: float = 1.0
    penalty: float = 2.0
    lower_wins: bool | None = None
    names: Sequence[str] = ()
    for_cards: bool = False  # read cards even beside points, for a caller who scores them anew


@dataclass
class Reading:
    """Every column and row that holds anything is either used, or listed under why it was left."""

    summary: str = ""
    columns_used: dict[str, str] = field(default_factory=dict)
    columns_left: dict[str, str] = field(default_factory=dict)
    rows_left: dict[str, list[int]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # what was taken for granted
    warnings: list[str] = field(default_factory=list)  # what may be against the writer's meaning

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def include(self, other: "Reading", worksheet: str) -> None:
        self.columns_used |= other.columns_used
        self.columns_left |= other.columns_left
        self.rows_left |= {f"{why}, in {worksheet}": rows for why, rows in other.rows_left.items()}
        self.notes += [note for note in other.notes if note not in self.notes]
        self.warnings += [warning for warning in other.warnings if warning not in self.warnings]


class Row(NamedTuple):
    line: int
    cells: list[str]


@dataclass(eq=False)
class Round:
    """In a log, one player's games of the solitaire `game[0]`, with `won` and `lost` as points."""

    lines: list[int]
    day: date | None = None
    game: tuple[str, ...] = ()  # the labels of the game, evening or table
    number: tuple[str, ...] = ()
    labelled: bool | None = None  # whether it has a date or number; None if most rows have none
    points: dict[str, float] = field(default_factory=dict)
    places: dict[str, float] = field(default_factory=dict)  # or WON, DRAWN and LOST
    cards: dict[str, tuple[int, int]] = field(default_factory=dict)  # laid and left
    with_both: set[str] = field(default_factory=set)  # who has points written beside their cards


@dataclass(eq=False)
class Sheet:
    source: str
    options: SheetOptions
    unit: str = "line"  # what messages call a row
    worksheet: str = ""
    grid: list[Row] = field(default_factory=list)
    export: str = ""  # the program that wrote it; its grid has one row of our own headings
    rules: dict[str, str] = field(default_factory=dict)  # what an export says of its games
    titles: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    shape: Shape = Shape.WIDE
    measure: Measure = Measure.POINTS
    lower_wins: bool = False
    game: str | None = None
    reading: Reading = field(default_factory=Reading)
    rounds: list[Round] = field(default_factory=list)
    players: list[str] = field(default_factory=list)

    def leave(self, lines: Iterable[int], why: str) -> None:
        for line in lines:
            if (left := self.reading.rows_left.setdefault(why, []))[-1:] != [line]:
                left.append(line)

    def drop(self, unwanted: Sequence[Round], why: str) -> None:
        self.leave(sorted(line for played in unwanted for line in played.lines), why)
        gone = set(unwanted)
        self.rounds = [played for played in self.rounds if played not in gone]

    def note(self, text: str) -> None:
        self.reading.note(text)

    def warn(self, text: str) -> None:
        if text not in self.reading.warnings:
            self.reading.warnings.append(text)

    def at(self, rows: Sequence[Round], most: int = 10) -> str:
        lines = ", ".join(str(row.lines[0]) for row in rows[:most])
        return f"{self.unit} {lines}" + (" and more" if rows[most:] else "")

    def refuse(self, cause: str, line: int = 0, kind: type[InputError] = InputError) -> InputError:
        return kind(f"{self.source}{f', {self.unit} {line}' if line else ''}: {cause}")

    def limit(self, count: int, what: str) -> None:
        if count > MOST[what]:
            raise self.refuse(f"the sheet is too large; the limit is {MOST[what]:,} {what}.")

    @contextmanager
    def reading_of(self, line: int) -> Iterator[None]:
        """Refuse the sheet if this row proves unreadable; or, if so asked, leave the row."""
        try:
            yield
        except Unreadable as error:
            if not self.options.skip_unreadable:
                advice = "Mend it, or leave such rows out with --skip-unreadable."
                raise self.refuse(f"{error}. {advice}", line) from None
            self.leave([line], "unreadable")
