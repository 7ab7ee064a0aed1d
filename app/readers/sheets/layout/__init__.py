"""Stage two: one explicit layout for a table. The first shape that its cells fit is taken."""

import operator
import re
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from cardluck.readers.sheets.cells import PAIR, fold, is_mark, listed, name_key, place, words
from cardluck.readers.sheets.layout import players
from cardluck.readers.sheets.layout.columns import SOLITAIRE, Column, Table
from cardluck.readers.sheets.layout.headings import Role, read_heading
from cardluck.readers.sheets.layout.players import Seat
from cardluck.readers.sheets.read.log import Outcomes, find_outcomes
from cardluck.readers.sheets.sheet import NoShape, Shape

_SCORES = (Role.POINTS, Role.LAID, Role.LEFT, Role.PLAYED, Role.RESULT, Role.TOTAL, Role.PLACE)
_SIDES = (Role.NAME, Role.OPPONENT, Role.WINNER, Role.LOSER)


class Layout(NamedTuple):
    words: str
    seats: Sequence[Seat] = ()
    shape: Shape = Shape.WIDE
    outcomes: Sequence[Outcomes] = ()
    mates: Sequence[Column] = ()  # in a long sheet, who else sat at the table


def propose(table: Table) -> Layout:
    seats = players.first_seats(table)
    people = _people(table, seats)
    rivals = _rivals([column for column in people if column.filled][:24])
    return (
        _sides(table, people, rivals)
        or _log(table, seats)
        or _long(table, people, rivals, wide=len(seats) > 1)
        or (_order(table, rivals) if len(seats) < 2 else None)
        or _wide(table)
    )


def _people(table: Table, seats: list[Seat]) -> list[Column]:
    """The columns that may name players; not those that merely name another column's."""
    seated = {name_key(str(seat.name)) for seat in seats} if len(seats) > 1 else set()

    def may_name(column: Column) -> bool:
        if column.numeric:  # as identifiers
            recurs = column.role is Role.NAME and 2 * len(column.names) <= len(column.cells)
            numbered = re.search(r"id$|no\.?$|#", fold(column.heading))
            return column.role in _SIDES and bool(column.chosen or recurs or numbered)
        if column.role is Role.NAME and not column.owner and len(seats) < 2:
            return True
        if column.mostly(lambda cell: PAIR.match(cell) or place(cell), 0.7):
            return False
        return bool(column.filled) and not column.mostly(lambda name: name_key(name) in seated)

    texts = [c for c in table.columns if c.role in (None, Role.PLACE, *_SIDES) and any(c.cells)]
    people = list(filter(may_name, texts))
    if [c.role for c in people] == [Role.OPPONENT] and not table.having(None, numeric=True):
        table.columns.append(Column(0, "(you)", "Player", ["Me"] * len(table.lines)))
        return [table.columns[-1], *people]
    return people


def _rivals(people: list[Column]) -> list[Column]:
    """The columns of those who met. They draw on one pool of names, but differ in each row."""

    def differ(a: Column, b: Column) -> bool:
        same = (name_key(x) == name_key(y) for x, y in zip(a.cells, b.cells, strict=True) if x)
        return sum(same) <= len(a.cells) // 20

    # A column of winners that repeats names from other columns is no seat of its own.
    others = [column for column in people if column.role not in (Role.WINNER, Role.LOSER)]
    people = [c for c in people if c in others or all(differ(c, other) for other in others)]
    pairs = [(a, b) for a, b in combinations(people, 2) if a.names & b.names and differ(a, b)]
    headed = [c for c in people if c.role in _SIDES or c.rank or fold(c.heading) in words("sides")]
    return [c for c in people if c in headed or any(c in pair for pair in pairs)]


def _sides(table: Table, people: list[Column], rivals: list[Column]) -> Layout | None:
    """Home and away: each side has a column of names and one of scores, or half of a `5-3`."""
    told = [c for c in table.columns if c.role in (Role.POINTS, Role.RESULT)]
    told = [half for column in told for half in column.halves() if half.numeric]
    scores = told if len(told) > 1 else table.having(None, numeric=True)
    found = {side: [score for score in scores if _goes_with(side, score)] for side in people}
    own = {side: found[side][0] for side in people if len(found[side]) == 1}
    sides = [c for c in people if c in rivals or (c in own and own[c].role)]
    rest = [score for score in scores if score not in map(own.get, sides)]
    others = [side for side in sides if side not in own]
    if not 2 <= len(scores) <= len(sides) or len(sides) % len(scores) or bool(rest) != bool(others):
        return None
    if rest and scores is not told and not table.having(Role.PLAYER):
        raise table.sheet.refuse(_whose(sides, scores))
    # The other scores go to the other sides in order; but the winner's may be written first.
    if rest and all(map(operator.gt, rest[0].values, rest[-1].values)):
        others.sort(key=lambda side: side.role is Role.LOSER)
    own |= {side: rest[index * len(rest) // len(others)] for index, side in enumerate(others)}
    seats = [Seat(side, own[side], None, side.rank) for side in sides]
    return Layout("with names and scores side by side", seats)


def _goes_with(side: Column, score: Column) -> bool:
    """Whether their headings share a word, or a score with no known heading follows the names."""
    headings = (side.heading, score.owner if score.role else score.heading)
    names, scores = ({*re.findall(r"[^\W\d_]+|\d+", fold(text))} for text in headings)
    against = side.role is Role.OPPONENT is read_heading(score.owner).role
    follows = not score.role and score.place == side.place + 1
    return bool(names & scores - {"player", "team"}) or against or follows


def _whose(names: list[Column], scores: list[Column]) -> str:
    named, headed = (listed(column.label for column in columns) for columns in (names, scores))
    return (
        f"the players may be named under {named}, or may be {headed}. Add --column HEADING=points "
        f"for each score, or else {names[0].option(Role.IGNORE)}."
    )


def _log(table: Table, seats: list[Seat]) -> Layout | None:
    outcomes, sheet = find_outcomes(table), table.sheet
    log = Layout("in a log", (), Shape.LOG, outcomes) if outcomes else None
    if table.of_solitaires or sheet.export == "PySolFC":
        return log
    results = [one.result for one in outcomes if one.game]
    if sum(not seat.points or seat.points not in results for seat in seats) > 1:
        return None  # two columns are players'
    numbered = table.having(Role.POINTS, Role.LAID, Role.PLACE, Role.GAME, numeric=True)
    contest = table.having(Role.NAME) and (numbered or table.having(Role.ROUND, Role.OPPONENT))
    return log if not contest or SOLITAIRE(f"{sheet.titles} {sheet.options.game}") else None


def _long(table: Table, people: list[Column], rivals: list[Column], wide: bool) -> Layout | None:
    named = [c for c in table.having(Role.NAME) if 2 * c.cells.count("") < len(c.cells)]
    named = [column for column in named if column in people]
    recurring = [c for c in people if not c.role and len(c.cells) >= 2 * len(c.names) > 2]
    if not named and (len(recurring) != 1 or wide):
        return None
    names, spare = (named or recurring)[0], table.having(None, Role.PLAYER, numeric=True)
    spare = spare or [c for c in table.having(Role.IGNORE) if fold(c.heading) in words("penalties")]
    scores = [column for column in table.having(*_SCORES) if not (column.owner and wide)]
    seat = players.best_seat(names, scores) or Seat(names, spare[0] if len(spare) == 1 else None)
    told = [c for c in table.columns if c.role in (Role.RESULT, Role.WINNER, Role.WINS)]
    told = [c for c in told if any(c.cells) and (not c.filled or c.mostly(place, 0.9))]
    seat = seat._replace(place=seat.place or next((c for c in told if c is not seat.points), None))
    if not (seat.points or seat.place):
        if len(spare) > 1 and not table.having(Role.PLAYER):
            raise table.sheet.refuse(_whose([names], spare), kind=NoShape)
        return None
    mates = [c for c in rivals if c is not names and c.role in (None, Role.NAME, Role.OPPONENT)]
    if all(re.search("partner|mate|with|team", fold(column.heading)) for column in mates):
        mates = []
    if len(mates) == 1 and not seat.points:
        return Layout("with an opponent in each row", [seat, Seat(mates[0])])
    return Layout("with a row for each player in each round", [seat], Shape.LONG, (), mates)


def _order(table: Table, rivals: list[Column]) -> Layout | None:
    """Names under `1st` and `2nd` or `Winner` and `Loser`; or who played, beside who won."""
    ranked, winners = [Seat(c, place=c.rank) for c in rivals if c.rank], table.having(Role.WINNER)
    if ranked[1:]:
        return Layout("with the names in finishing order", ranked)
    if not winners or winners[0].numeric:
        return None
    played: list[Column | str] = [column for column in rivals if column not in winners]
    played = played or [c for c in table.columns if fold(c.heading) == "players" and not c.numeric]
    if not played and not table.sheet.options.names and len(winners[0].names) != 2:
        cause = "only winners are named. If the same people always played, give --names A,B,C."
        raise table.sheet.refuse(cause, kind=NoShape)
    if not played:
        table.sheet.note("Only the winners are named, so everyone counts as playing every round.")
        played += {name_key(n): n for n in table.sheet.options.names or winners[0].filled}.values()
    return Layout("with the winner named", [Seat(name) for name in played])


def _wide(table: Table) -> Layout:
    seats = players.wide_seats(table)
    seats = seats if seats[1:] else players.marked_seats(table) or seats
    if table.sheet.export:
        raise table.sheet.refuse("no play has a score or a winner.")
    if not seats and any(not column.heading for column in table.having(None, numeric=True)):
        cause = "found no header. Name the players' columns from the left, with --names Ann,Bob."
        raise table.sheet.refuse(cause, table.lines[0], NoShape)
    if not seats or table.of_solitaires:
        raise table.sheet.refuse(
            f"cannot tell what the columns {listed(c.label for c in table.columns)} hold. A sheet "
            "needs a column of scores for each player; or “Round”, “Player” and “Points”; or "
            "“Winner” and “Loser”; or “Game” and “Result”. Name a role with --column "
            f"HEADING=ROLE, from: {', '.join(Role)}.",
            kind=NoShape,
        )
    _warn_of_two_tables(table, seats)
    if any(is_mark(cell) for s in seats if isinstance(s.place, Column) for cell in s.place.cells):
        return Layout("with a mark for each round's winner", seats)
    return Layout("with a column for each player", seats)


def _warn_of_two_tables(table: Table, seats: list[Seat]) -> None:
    """An empty heading, or the rounds' numbers again, may part two tables of players."""
    places = [seat.points.place for seat in seats if seat.points]
    close = len(places) > 3 and places[1] == places[0] + 1
    inner = table.columns[places[1] : places[-2]] if close else []
    for gap in (column for column in inner if column.role is Role.ROUND or not column.heading):
        table.sheet.warn(
            f"The players on both sides of column {gap.place} were read as one table. If they did "
            "not meet, read each side alone, with --names A,B."
        )
