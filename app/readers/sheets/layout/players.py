"""Which columns are players', where each player has one of their own."""

import re
from collections.abc import Container
from itertools import pairwise
from statistics import fmean, median, pstdev
from typing import NamedTuple

from cardluck.readers.sheets.cells import (
    fold,
    is_mark,
    listed,
    name_key,
    number,
    place,
    quoted,
    words,
)
from cardluck.readers.sheets.checks.sums import DIFFERENCE, derived
from cardluck.readers.sheets.dates import readings
from cardluck.readers.sheets.layout.columns import SOLITAIRE, Column, Table
from cardluck.readers.sheets.layout.headings import Role, read_heading
from cardluck.readers.sheets.sheet import DRAWN, WON

_SIGNED = re.compile("diff|margin|lead|delta|gap|bonus|penalt|handicap|tot|sum|net|av|me[ad]|low")


class Seat(NamedTuple):
    """Where a row has one player's name and result."""

    name: str | Column
    points: Column | None = None  # or the cards laid, if there is a column of cards left
    left: Column | None = None
    place: Column | float | None = None  # a number if the heading gives it, as `2nd` does
    cards: tuple[Column, ...] = ()  # laid and left, if they stand beside the points


def best_seat(name: str | Column, own: list[Column]) -> Seat | None:
    """Seat a player at the best of these columns: points, cards, totals or places."""
    by_role = {c.role: c for c in reversed(own) if c.numeric or c.chosen}
    points, left = by_role.get(Role.POINTS), by_role.get(Role.LEFT)
    laid = by_role.get(Role.LAID) or by_role.get(Role.PLAYED)
    if laid and left and not (points and any(points.values) and points.chosen >= laid.chosen):
        return Seat(name, laid, left)
    cards = (laid, left) if laid and left and points and not points.chosen else ()
    points = points or by_role.get(Role.RESULT) or by_role.get(Role.TOTAL)
    ranks = [c for c in own if c.role is Role.PLACE and (c.numeric or c.mostly(place))]
    ranks = [c for c in ranks if not points or "position" not in fold(c.heading)]  # or a seat
    return Seat(name, points, None, ranks[0] if ranks else None, cards) if points or ranks else None


def first_seats(table: Table) -> list[Seat]:
    """The players by the headings, before the columns are held against each other."""
    if table.sheet.options.names:
        _take_names(table)
    seats = _headed_seats(table)
    return seats if len(seats) > 1 else marked_seats(table) or seats


def _headed_seats(table: Table) -> list[Seat]:
    """Return a seat for each column of numbers, or set of them, whose heading names a player."""
    bare = [c for c in table.having(Role.PLAYER, None, numeric=True) if c.heading or c.chosen]
    marks = sum(is_mark(cell) for c in bare if c.filled.total() == 1 for cell in c.cells)
    if marks > 2 and all(column.filled.total() == 1 for column in bare):
        return []  # a tally under marks
    scored = tuple(f"{c.owner} " for c in table.having(Role.POINTS) if c.owner)
    bare = [c for c in bare if c.chosen or not c.heading.startswith(scored)]  # not `Ann tricks`
    bare = [c for c in bare if any(c.values) or read_heading(c.heading).role is not Role.NAME]
    seats, owned = [Seat(c.heading or c.label, c) for c in bare], dict[str, list[Column]]()
    parts = (Role.POINTS, Role.LAID, Role.LEFT, *([] if bare else [Role.TOTAL, Role.PLACE]))
    for column in table.having(*parts):
        if column.owner and read_heading(column.owner).role in (None, Role.NAME):
            owned.setdefault(name_key(column.owner), []).append(column)
    for column in bare:
        owned.pop(name_key(column.heading), None)
    seats += filter(None, (best_seat(own[0].owner, own) for own in owned.values()))
    table.sheet.limit(len(seats), "players")
    return seats


def marked_seats(table: Table) -> list[Seat]:
    """Columns of `W` and `L`, `1st` and `2nd`, or a mark for the winner."""
    columns = _marked(table, but=words("flag"))
    if not columns:  # yes and no are results only if one column has the yes in each row
        flags = [c for c in _marked(table, but=()) if c.role in (None, Role.PLAYER)]
        rows = zip(*(column.cells for column in flags), strict=True)
        wins = [[*map(place, row)].count(WON) for row in rows]
        if len(flags) > 1 and wins.count(1) >= 0.9 * len(wins):
            columns = flags
    return [Seat(column.heading, place=column) for column in columns]


def _marked(table: Table, but: Container[str]) -> list[Column]:
    def rows_told(column: Column) -> set[int]:
        told = {c for c in {*column.cells} if place(c) and not c.isdigit() and fold(c) not in but}
        rows = {row for row, cell in enumerate(column.cells) if cell in told}
        return rows if 2 * len(rows) >= column.filled.total() else set()

    free = [
        c for c in table.columns if c.heading and (place(c.heading) != DRAWN or not c.heading[1:])
    ]
    told = {c: rows_told(c) for c in free if c.role is Role.PLAYER or not c.chosen}
    named = [c for c in told if c.role is Role.PLAYER or not (c.plain or SOLITAIRE(c.heading))]
    named = [c for c in named if told[c] or not (c.role or c.filled)]  # one may never have won
    taken = set[int]().union(*(told[column] for column in named))
    # Under any heading, marks in the very rows that the others leave open are a player's.
    found = [c for c in told if c in named or (taken and told[c] and not told[c] & taken)]
    return found if taken and found[1:] else []


def _take_names(table: Table) -> None:
    """--names chooses among the headings, or stands in for them."""
    names = table.sheet.options.names
    missing = {name_key(name): name for name in names}
    free = [c for c in table.columns if c.role in (None, Role.PLAYER) and any(c.cells)]
    free = [c for c in free if c.numeric or not c.filled or c.mostly(place)]
    if free and not any(column.heading for column in free):
        if len(free) != len(names):
            raise table.sheet.refuse(
                f"--names gives {len(names)} names for {len(free)} columns of scores. Name each, "
                f"or leave one out with {free[0].option(Role.IGNORE)}."
            )
        for column, name in zip(free, names, strict=True):
            column.heading = column.label = name
    for column in table.columns:
        if missing.pop(name_key(column.heading), None):
            column.role, column.plain, column.chosen = Role.PLAYER, False, column.numeric
        elif column in free:
            table.leave(column, "not among --names")
    if missing and free:
        raise table.sheet.refuse(f"--names: no column is headed {listed(missing.values())}.")


def wide_seats(table: Table) -> list[Seat]:
    """Hold every column of numbers against the others, and return the players'."""
    seats = _headed_seats(table)
    used, names = {c for seat in seats for c in seat[1:]}, {name_key(str(s.name)) for s in seats}
    known = [c for c in table.columns if c.numeric and c.role and c not in used and not c.chosen]
    known = [c for c in known if not _labels_rows(c) and name_key(c.owner) not in names]
    scores = [seat.points for seat in seats if seat.points and not seat.left]
    _leave_derived(table, scores, known)
    left = table.sheet.reading.columns_left
    seats = [seat for seat in seats if not (seat.points and seat.points.label in left)]
    usual = [value for column in scores if column.label not in left for value in column.values]
    seats += [Seat(c.heading, c) for c in known if c.label not in left and _plays(table, c, usual)]
    if seats:
        _warn_of_near_misses(table)
    return sorted(seats, key=lambda seat: seat.points.place if seat.points else 0)


def _warn_of_near_misses(table: Table) -> None:
    for column in table.having(None):
        if column.numeric and not column.heading:
            table.leave(column, "it has numbers but no heading", warn=True)
        elif not column.numeric and column.mostly(re.compile(r"-?\d|=").match, 0.2):
            table.leave(column, "most of its cells are not numbers", warn=True)


def _leave_derived(table: Table, scores: list[Column], known: list[Column]) -> None:
    tested = {c.label: c for c in table.columns if c in scores or c in known}
    cells = {label: list(map(number, column.cells[:500])) for label, column in tested.items()}
    chosen = {column.label for column in scores if column.chosen}
    reasons = derived(cells, {column.label for column in known}, chosen)
    for label, column in tested.items():
        says_so = column.role is Role.IGNORE or "-" in fold(label)  # `Diff`, or `Ann-Bob`
        if reasons.get(label) is DIFFERENCE and not says_so:
            raise table.sheet.refuse(  # for C = A − B is also A = B + C
                f"either {quoted(label)} is the difference of two columns, or one of those is a "
                "team's sum. Leave out the one that is no player, with --column HEADING=ignore."
            )
        if label in reasons:
            table.leave(column, reasons[label], warn=not column.plain)


def _labels_rows(column: Column) -> bool:
    """Whether the cells bear out a heading such as `Round` or `Date`."""
    if column.role is Role.DATE and column.mostly(lambda c: any(readings(c, counted=True))):
        return True
    values, ordered = column.values, sorted(column.values)
    ways = (values, ordered) if column.plain else (values,)
    by_ones = any(all(abs(b - a) <= 1 for a, b in pairwise(way)) for way in ways)
    orderly = column.counts_up or by_ones or (len(values) > 7 and ordered in (values, values[::-1]))
    return orderly and column.role in (Role.ROUND, Role.GAME, Role.DATE, Role.YEAR)


def _plays(table: Table, column: Column, usual: list[float]) -> bool:
    """Judge numbers that nothing explains, under a heading that we know. Ask if both could be."""
    own, size = column.values, max(map(abs, usual), default=0)
    is_code = len(own) > 2 and {*own} <= {0, 1, 2, 3, 4} and size > 8  # such as the dealer's seat
    if is_code and (column.plain or column.role is Role.IGNORE):
        return False
    if not usual or median(map(abs, own)) > 10 * size:
        return False
    # A round has no number below zero, but a lead or a bonus has.
    belied = min(own) < 0 and min(usual) < 0 and not _SIGNED.search(fold(column.heading))
    doubled = any(c.plain and c.numeric and _labels_rows(c) for c in table.having(column.role))
    if (belied or doubled) and not column.plain:  # as `Ronda` beside `Round`
        column.role = Role.PLAYER
        return True
    alike = len(own) > 7 and abs(fmean(own) - fmean(usual)) < pstdev(usual) < 2 * pstdev(own)
    if belied or not column.plain or (alike and column.role is not Role.IGNORE):
        raise table.sheet.refuse(
            f"the column {quoted(column.label)} may hold a player's scores, or something else. "
            f"Add {column.option(Role.PLAYER)} or {column.option(Role.IGNORE)}."
        )
    if min(usual) <= median(own) <= max(usual) and len({*own}) > 2:
        table.leave(column, "its heading is no name", warn=True)
    return False
