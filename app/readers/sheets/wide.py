"""Wide score sheets: a column for each player, and a row for each round."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, combinations
from statistics import fmean
from typing import NamedTuple

from cardluck.readers.sheets.cells import fold, is_blank, name_key, quoted, result
from cardluck.readers.sheets.columns import Column, Columns, is_solitaire
from cardluck.readers.sheets.grid import Row
from cardluck.readers.sheets.headings import Role
from cardluck.readers.sheets.rounds import Round, Score, Whens
from cardluck.readers.sheets.table import Table, Unreadable
from cardluck.readers.sheets.values import Numbers

_ENOUGH_ROWS = 4  # to tell a pattern in a column from a coincidence
_FEW_PLAYERS = 12
_ACROSS: dict[str, Callable[[list[float]], float]] = {
    "sum": sum,
    "highest": max,
    "lowest": min,
    "mean": fmean,
    "number": len,
}


class Seat(NamedTuple):
    name: str
    score: Score
    names: Column | None = None
    """As in `Player 1, Score 1`: who sat here in each round."""


def find_seats(columns: Columns) -> list[Seat]:
    """Return every column, or pair of columns, that may hold one player's scores."""
    seats = [
        Seat(column.heading or column.label, Score(column))
        for column in columns.having(Role.PLAYER, None)
        if column.chosen or (column.numeric and column.heading)
    ]
    marked = [c for c in columns.having(None) if not is_solitaire(c.heading) and c.mostly(_is_mark)]
    if not seats and len(marked) > 1:
        seats = [Seat(column.heading, Score(column)) for column in marked]
    seated = {fold(seat.name) for seat in seats}
    owned: dict[str, dict[Role | None, Column]] = {}
    for column in columns.having(Role.POINTS, Role.LAID, Role.LEFT, Role.TOTAL, owned=True):
        if column.numeric and fold(column.owner) not in seated:
            owned.setdefault(fold(column.owner), {}).setdefault(column.role, column)
    sitters = {fold(c.owner).split()[-1]: c for c in columns.having(Role.NAME, owned=True)}
    for owner, own in owned.items():
        if Role.POINTS in own:
            score = Score(own[Role.POINTS])
        elif Role.LAID in own and Role.LEFT in own:
            score = Score(own[Role.LAID], own[Role.LEFT])
        elif Role.TOTAL in own and not seated:
            score = Score(own[Role.TOTAL])
        else:
            continue
        seats.append(Seat(score.points.owner, score, sitters.get(owner.split()[-1])))
    return sorted(seats, key=lambda seat: seat.score.points.place)


def _is_mark(cell: str) -> bool:
    """`W` or `lost`, but not the `yes` or `TRUE` of a flag."""
    return result(cell) is not None and fold(cell)[0] in "wl"


def read_wide(table: Table, columns: Columns) -> list[Round]:
    seats = list(_without_other_figures(find_seats(columns), columns))
    whens = Whens(table, columns)
    numbers = Numbers(table, [column for seat in seats for column in seat.score.columns])
    for seat in seats:
        seat.score.use(table, columns, "a player's ")
        columns.use(seat.names, "players' names")
    _warn_of_unused_numbers(columns)
    rounds = []
    for row in table.rows:
        with table.reading_of(row):
            if all(seat.score.is_remark(row) for seat in seats):
                whens.pass_over(row)
            elif label := _stray_label(row, whens.rounds):
                raise Unreadable(f"{quoted(label)} is not a round's number")
            else:
                rounds.append(Round(row, whens.read(row), _points(table, row, seats, numbers)))
    return _without_bare_totals(table, rounds, columns)


def _stray_label(row: Row, numbered: Sequence[Column]) -> str | None:
    cells = (row.cells[column.place] for column in numbered if column.numeric)
    return next((c for c in cells if not is_blank(c) and c.replace(" ", "").isalpha()), None)


def _points(table: Table, row: Row, seats: Sequence[Seat], numbers: Numbers) -> dict[str, float]:
    points, present = {}, set()
    for seat in seats:
        value = seat.score.read(row, numbers, table)
        if value is None:
            continue
        name = row.cells[seat.names.place] if seat.names else seat.name
        if not name:
            raise Unreadable(f"the score under {quoted(seat.score.points.label)} has no name")
        if name_key(name) in present:
            raise table.refuse(
                f"{quoted(name)} has two scores in this round. Give two players different names, "
                f"or leave a column out with --column '#{seat.score.points.place + 1}=ignore'.",
                row,
            )
        present.add(name_key(name))
        points[name] = value
    return points


def _without_other_figures(seats: list[Seat], columns: Columns) -> Iterator[Seat]:
    kept: list[Column] = []
    widest = max((len(seat.score.points.filled) for seat in seats), default=0)
    for seat in seats:
        column = seat.score.points
        why = None if column.chosen or seat.score.left else _other_figure(column, kept, widest)
        if why:
            columns.leave(column, why, _if_a_player(column))
        else:
            kept.append(column)
            yield seat


def _other_figure(column: Column, before: list[Column], widest: int) -> str | None:
    """Say what a column of numbers under an unknown heading is, if it is no player's scores."""
    rows = [row for row, value in enumerate(column.numbers) if value is not None]
    values = [column.numbers[row] or 0.0 for row in rows]
    if len(rows) < _ENOUGH_ROWS:
        return None
    if set(values) <= {0, 1} and widest > 3:
        return "it holds only 0 and 1"
    if len(set(values)) == 1:
        return "it never changes" if widest > 3 and len(rows) >= 2 * _ENOUGH_ROWS else None

    def is_made_by(figures: Iterator[float]) -> bool:
        return all(math.isclose(a, b, abs_tol=1e-6) for a, b in zip(figures, values, strict=True))

    def of(other: Column) -> Iterator[float]:
        return (other.numbers[row] or 0.0 for row in rows)

    scores = [
        [s for other in before if (s := other.numbers[row]) is not None] or [0.0] for row in rows
    ]
    for name, figure in _ACROSS.items():
        if len(before) > 1 and is_made_by(map(figure, scores)):
            return f"it is the {name} of the players' scores"
    for first, second in combinations(before[:_FEW_PLAYERS], 2):
        for sign in (abs, float.__pos__, float.__neg__):
            if is_made_by(sign(a - b) for a, b in zip(of(first), of(second), strict=True)):
                return "it is the difference of two players' columns"
    if any(is_made_by(accumulate(of(other))) for other in before[-_FEW_PLAYERS:]):
        return "it is a running total of a player's column"
    return None


def _warn_of_unused_numbers(columns: Columns) -> None:
    for column in columns.having(None):
        if column.numeric and not column.heading:
            columns.leave(column, "it has numbers but no heading", _if_a_player(column))
        elif not column.numeric and column.mostly(lambda cell: cell.lstrip("-")[:1].isdigit(), 0.2):
            columns.leave(column, "most of its cells are not numbers", _if_a_player(column))


def _if_a_player(column: Column) -> str:
    return f"If it is a player's, add --column '#{column.place + 1}=player'."


def _without_bare_totals(table: Table, rounds: list[Round], columns: Columns) -> list[Round]:
    """Leave rows that carry no label, but add up the rows above them for every player."""
    labelling = [
        c for c in columns.having(Role.ROUND, Role.DATE) if c.filled.total() > len(rounds) / 2
    ]
    kept: list[Round] = []
    overall: dict[str, float] = {}
    lately: dict[str, float] = {}
    since = 0
    for played in rounds:
        unlabelled = any(is_blank(played.row.cells[column.place]) for column in labelling)
        apart = bool(kept) and played.row.number > kept[-1].row.number + 1
        # Two rounds can add up to a third by chance, so a row like any other needs more.
        may_be_a_total = unlabelled or (not labelling and (apart or played is rounds[-1]))
        least = 2 if unlabelled or len(played.points) > 2 else 3
        if may_be_a_total and (
            (since >= least and _adds_up(played, lately))
            or (len(kept) >= least and _adds_up(played, overall))
        ):
            table.leave(played.row, "the sum of the rows above")
            lately, since = {}, 0
            continue
        kept.append(played)
        since += 1
        for name, value in played.points.items():
            overall[name] = overall.get(name, 0.0) + value
            lately[name] = lately.get(name, 0.0) + value
    return kept


def _adds_up(played: Round, sums: dict[str, float]) -> bool:
    return sum(map(bool, played.points.values())) > 1 and all(
        math.isclose(value, sums.get(name, 0.0), abs_tol=1e-6)
        for name, value in played.points.items()
    )
