"""A score sheet's rows as rounds."""

import re
from collections import Counter

from cardluck.readers.sheets.cells import (
    fold,
    is_blank,
    is_mark,
    is_nobody,
    name_key,
    number,
    place,
    quoted,
)
from cardluck.readers.sheets.layout import Layout
from cardluck.readers.sheets.layout.columns import Column, Table
from cardluck.readers.sheets.layout.headings import Role
from cardluck.readers.sheets.layout.players import Seat
from cardluck.readers.sheets.read import Numbers, filled_down
from cardluck.readers.sheets.sheet import DRAWN, LAST, LOST, MOST, WON, Round, Shape, Unreadable

_WHOLE_DATE = re.compile(r"\d{4}|\d\W\d+\W\d")
_AND = re.compile(r"\s*(?:[,;&/+=]|\b(?:and|und|et)\b)\s*")


class Rounds:
    def __init__(self, table: Table, layout: Layout) -> None:
        self._sheet, self._seats, self._long = table.sheet, layout.seats, layout.shape is Shape.LONG
        if not self._sheet.options.for_cards:
            self._seats = [seat._replace(cards=()) for seat in self._seats]
        self._scores = [c for s in self._seats for c in (s.points, s.left, *s.cards) if c]
        self._numbers = Numbers(table, self._scores)
        self._rounds = [c for c in table.having(Role.ROUND) if _is_label(c, r"\d")]
        games = _sessions(table)
        self._labels = [[filled_down(c) for c in columns] for columns in (games, self._rounds)]
        named = [seat.name for seat in self._seats if isinstance(seat.name, Column)]
        places = [seat.place for seat in self._seats if isinstance(seat.place, Column)]
        self._people = {name_key(seat.name) for seat in self._seats if isinstance(seat.name, str)}
        self._people.update(*(column.names for column in named))
        told = table.having(Role.WINNER, Role.WINS, Role.RESULT, Role.LOSER, numeric=False)
        told = [column for column in told if column not in named + places]
        self._winner = next((c for c in told if c.mostly(self._split) or not self._scores), None)
        # If only wins are written down, a blank is a loss; if only losses, a win; else an absence.
        written = {place(cell) for column in places for cell in column.filled} or {WON}
        self._blank = LOST if written == {WON} else WON if written == {LOST} else None
        self._dash_is_absence = len(places) > 2 and any("" in column.cells for column in places)
        self._sides = {fold(column.heading): column for column in named}
        table.use("games or sessions", *games)
        table.use("rounds", *self._rounds)
        table.use("players' names", *named)
        table.use("who won", *places, self._winner)
        self._account_for_scores(table)

    def _account_for_scores(self, table: Table) -> None:
        for seat in self._seats:
            whose = "a player's " if isinstance(seat.name, str) else ""
            table.use(whose + ("cards laid" if seat.left else "points"), seat.points)
            table.use(f"{whose}cards left", seat.left)
            for meaning, column in zip(("cards laid", "cards left"), seat.cards, strict=False):
                table.use(whose + meaning, column)
        if any(seat.left or seat.cards for seat in self._seats):
            options = self._sheet.options
            self._sheet.note(
                "Cards laid and left are scored by the table's rules."
                if options.for_cards
                else f"Points are {options.per_card:g} for each card laid, less "
                f"{options.penalty:g} for each card left (--per-card, --penalty)."
            )

    def read(self, row: int) -> list[Round]:
        cells, names = [column.cells[row] for column in self._scores], self._seats[0].name
        regular = isinstance(names, Column) and names.filled[names.cells[row]] > 1
        scored = not cells or any(re.search(r"\d|^[=#]", cell) or place(cell) for cell in cells)
        if not (scored or regular or self._sheet.export):
            return []  # a remark in place of every score
        for cell in (c.cells[row] for c in self._rounds if c.numeric and not self._long):
            if not is_blank(cell) and cell.replace(" ", "").isalpha() and any(map(number, cells)):
                raise Unreadable(f"{quoted(cell)} is not a round's number")
        game, count = (tuple(labels[row] for labels in kind) for kind in self._labels)
        played = Round([], None, game, count)
        present = [name for seat in self._seats for name in self._take(seat, row, played)]
        if len({*map(name_key, present)}) < len(present):
            twice = Counter(map(name_key, present)).most_common(1)[0]
            raise Unreadable(
                f"{quoted(twice[0])} has two scores in this round. Give two players different "
                'names, or leave a column out with --column "#N=ignore"'
            )
        self._complete_places(played, present)
        if self._winner:
            self._take_winner(self._winner, row, played, present)
        decided = self._long or {*played.places.values()} != {self._blank}
        return [played] if played.points or (played.places and decided) else []

    def _take(self, seat: Seat, row: int, played: Round) -> list[str]:
        """Enter a seat's result in the round, and return who sat there."""
        name = seat.name if isinstance(seat.name, str) else seat.name.cells[row]
        points, rank = self._points(seat, row, played, name), self._place(seat, row)
        if points is None and isinstance(seat.name, Column) and is_nobody(name):
            return []
        if not name:
            raise Unreadable("there is a score with no name")
        names = [name]
        if isinstance(seat.name, Column) and not seat.points and not self._long:
            if fold(seat.name.heading).endswith("s"):  # `Players`, `Winners`
                self._people.update(map(name_key, _AND.split(name)))
            names = self._split(name) or names
        played.points |= dict.fromkeys(names, points) if points is not None else {}
        played.places |= dict.fromkeys(names, rank) if rank else {}
        return names if points is not None or rank or not (seat.points or seat.place) else []

    def _points(self, seat: Seat, row: int, played: Round, name: str) -> float | None:
        if not seat.points:
            return None
        if seat.left:
            return self._count((seat.points, seat.left), row, played, name)
        rank = None if seat.points.numeric else place(seat.points.cells[row])
        written = LOST - rank if rank else self._numbers.read(row, seat.points)
        if not seat.cards or (written is not None and is_blank(seat.cards[0].cells[row])):
            return written
        counted = self._count(seat.cards, row, played, name)
        if written is None:
            return counted
        played.with_both.add(name)
        return written

    def _count(self, cards: tuple[Column, ...], row: int, played: Round, name: str) -> float | None:
        """Enter the cards laid and left in the round, and return their points."""
        laid, left = (self._numbers.read(row, column, count=True) for column in cards)
        if laid is None and left is not None:
            raise Unreadable(f"there are cards left, but nothing under {quoted(cards[0].label)}")
        if laid is None:
            return None
        if left is None:
            self._sheet.note("A blank for cards left, beside cards laid, counts as none left.")
        played.cards[name] = int(laid), int(left or 0)
        return self._sheet.options.per_card * laid - self._sheet.options.penalty * (left or 0)

    def _place(self, seat: Seat, row: int) -> float | None:
        if not isinstance(column := seat.place, Column):
            return column
        if is_blank(cell := column.cells[row]) and not is_mark(cell):
            return None if cell and self._dash_is_absence else self._blank
        rank = (column.role is Role.PLACE and number(cell.strip("=T"))) or place(cell)
        if not rank and not seat.points:
            raise Unreadable(f"{quoted(cell)} under {quoted(column.label)} is no result or place")
        return LOST if is_blank(cell) and self._blank != LOST else rank

    def _complete_places(self, played: Round, present: list[str]) -> None:
        """One result in a match gives the opponent's, and `Last` comes after the others."""
        if len(present) == 2 and len(played.places) == 1 and not self._scores:
            other = WON + LOST - min(LOST, *played.places.values())
            played.places = dict.fromkeys(present, other) | played.places
        last = max((rank for rank in played.places.values() if rank != LAST), default=1) + 1
        played.places |= {name: last for name, rank in played.places.items() if rank == LAST}

    def _take_winner(self, column: Column, row: int, played: Round, present: list[str]) -> None:
        marked = [name for name in present if played.places.get(name) == WON]
        if played.places and len(marked) < 2:
            return  # the places are known; several marks would only show who played
        side = self._sides.get(fold(column.cells[row]))  # the cell may say `Home`
        cell, present = (side or column).cells[row], marked or present
        named, lost = {*map(name_key, self._split(cell))}, column.role is Role.LOSER
        if named.intersection(map(name_key, present)):
            played.places = {n: WON if (name_key(n) in named) != lost else LOST for n in present}
        elif place(cell) == DRAWN:
            played.places = dict.fromkeys(present, DRAWN)
        elif not (self._scores or is_blank(cell)):
            raise Unreadable(f"{quoted(cell)} under {quoted(column.label)} did not play")

    def _split(self, cell: str) -> list[str]:
        """Return the players that a cell names, as in `Ann & Bob`; none if it names others."""
        parts = [part for part in _AND.split(cell) if part]
        people = self._people if cell and len(self._people) <= MOST["players"] else ()
        begun = [name for name in people if name.startswith(name_key(cell))]  # as an initial
        ways = (parts, [cell], begun if len(begun) == 1 else [])
        return next(names for names in ways if {*map(name_key, names)} <= self._people)


def _sessions(table: Table) -> list[Column]:
    """The columns that tell games or evenings apart, as days do that are not whole dates."""
    games = [column for column in table.having(Role.GAME) if _is_label(column, "")]
    days = [column for column in table.having(Role.DATE) if "time" not in fold(column.heading)]
    return games if any(column.mostly(_WHOLE_DATE.search) for column in days) else games + days


def _is_label(column: Column, pattern: str) -> bool:
    """`Game 2` or `Round no.` labels the rows, whereas `Hand size` would be a mere figure."""
    ordered = column.counts_up or column.values == sorted(column.values)
    fits = column.mostly(re.compile(pattern).search)
    return column.chosen or (fits and (ordered or not column.owner or not column.numeric))
