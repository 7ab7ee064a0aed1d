"""Solitaire logs: a row for each game played, or for each day's counts of wins and losses."""

import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple

from cardluck.readers.sheets.cells import fold, is_blank, quoted, result
from cardluck.readers.sheets.columns import Column, Columns, is_solitaire
from cardluck.readers.sheets.grid import Row
from cardluck.readers.sheets.headings import Role
from cardluck.readers.sheets.table import Table, Unreadable
from cardluck.readers.sheets.values import Dates, Labels, Numbers

MOST_GAMES_A_ROW = 10**7

_OUT_OF = re.compile(r"(\d{1,7}) ?(?:/|of|out of|von|sur) ?(\d{1,7})")
_UNKNOWN = re.compile("[?n]")  # `?`, `n/a` or `unknown`, whereas a dash among counts is 0
_BUNDLED = {"klondike": "Klondike", "freecell": "FreeCell", "gaps": "Gaps"}


@dataclass
class Tally:
    row: Row
    day: date | None
    game: str
    player: str
    won: int
    lost: int


class Outcomes(NamedTuple):
    """The columns that say how the games went."""

    result: Column | None = None
    wins: Column | None = None
    losses: Column | None = None
    played: Column | None = None
    game: str = ""
    """The solitaire, if the headings name it."""

    @property
    def counts(self) -> list[Column]:
        return [column for column in (self.wins, self.losses, self.played) if column]


def find_outcomes(columns: Columns) -> list[Outcomes]:
    roles = (Role.RESULT, Role.WINS, Role.LOSSES, Role.PLAYED, Role.TOTAL)
    owned: dict[str, list[Column]] = {}
    for column in columns.all:
        if column.role in roles and is_solitaire(column.owner):
            owned.setdefault(fold(column.owner), []).append(column)
    found = [_outcomes(own, own[0].owner) for own in owned.values()]
    found += [
        Outcomes(column, game=column.heading)
        for column in columns.having(None, Role.GAME)
        if is_solitaire(column.heading) and _holds_results(column) and not _holds_scores(column)
    ]
    if any(found):
        return [outcomes for outcomes in found if outcomes]
    # A column of losses may be empty, where nothing was lost.
    plain = sorted((c for c in columns.all if c.role in roles), key=lambda c: not c.chosen)
    unknown = (c for c in columns.having(None) if not c.numeric and _holds_results(c))
    outcomes = _outcomes(plain, "") or next(map(Outcomes, unknown), None)
    return [outcomes] if outcomes else []


def _outcomes(own: list[Column], game: str) -> Outcomes | None:
    def first(*roles: Role) -> Column | None:
        return next((c for role in roles for c in own if c.role is role), None)

    stated, wins, losses = first(Role.RESULT), first(Role.WINS), first(Role.LOSSES)
    played = first(Role.PLAYED, Role.TOTAL)
    played = played if played and played.numeric else None
    if stated and (stated.chosen or _holds_results(stated)):
        return Outcomes(stated, game=game)
    if sum(map(bool, (wins, losses, played))) > 1 and any(
        c and any(c.cells) for c in (wins, losses)
    ):
        return Outcomes(None, wins, losses, played, game)
    lone = wins or losses
    return Outcomes(lone, game=game) if lone and _holds_results(lone) else None


def _holds_results(column: Column) -> bool:
    return column.mostly(lambda cell: result(cell) is not None or _OUT_OF.fullmatch(fold(cell)))


def _holds_scores(column: Column) -> bool:
    return any(value not in (None, 0, 1) for value in column.numbers)


def read_log(table: Table, columns: Columns, sets: list[Outcomes]) -> list[Tally]:
    dates = Dates(table, columns)
    texts = [column for column in columns.having(Role.GAME) if column.chosen or not column.numeric]
    game = (
        None
        if sets[0].game
        else max(texts, key=lambda c: c.chosen or c.names_solitaires, default=None)
    )
    player = next((c for c in columns.having(Role.NAME) if not c.numeric), None)
    columns.use(game, "the solitaire")
    columns.use(player, "players' names")
    for outcomes in sets:
        for column, meaning in zip(
            outcomes[:4], ("results", "wins", "losses", "games played"), strict=True
        ):
            columns.use(column, meaning)
    unnamed = _name_of_the_only_game(table) if not (game or sets[0].game) else "solitaire"
    games, players = Labels([game] if game else []), Labels([player] if player else [])
    numbers = Numbers(table, [column for outcomes in sets for column in outcomes.counts])
    tallies = []
    for row in table.rows:
        with table.reading_of(row):
            counted = [(one, count) for one in sets if (count := _count(row, one, numbers))]
            day, name, who = dates.read(row), games.read(row), players.read(row)
            tallies += [
                Tally(row, day, one.game or "".join(name) or unnamed, "".join(who), *count)
                for one, count in counted
            ]
            if not counted:
                table.leave(row, "no result")
    _warn_of_blank_losses(table, sets, tallies)
    return tallies


def _count(row: Row, outcomes: Outcomes, numbers: Numbers) -> tuple[int, int] | None:
    """Return a row's wins and losses, or None if it does not say how the games went."""
    if outcomes.result:
        return _stated(row.cells[outcomes.result.place], outcomes.result)
    if any(
        _UNKNOWN.search(fold(row.cells[c.place])) and is_blank(row.cells[c.place])
        for c in outcomes.counts
    ):
        return None
    won, lost, played = (_marked(row, column, numbers) for column in outcomes[1:4])
    if won is None and lost is None:
        return None
    if played is not None:
        won = played - (lost or 0) if won is None else won
        lost = played - won if lost is None else lost
        if min(won, lost) < 0 or won + lost != played:
            raise Unreadable(f"the wins and losses do not add up to the {played:,} games played")
    elif not (outcomes.wins and outcomes.losses):
        raise Unreadable("the number of games played is missing")
    if (won or 0) + (lost or 0) > MOST_GAMES_A_ROW:
        raise Unreadable(f"the row counts more than the limit of {MOST_GAMES_A_ROW:,} games")
    return won or 0, lost or 0


def _marked(row: Row, column: Column | None, numbers: Numbers) -> int | None:
    """Read a count, which may be a tick or a cross for one game."""
    if column is None:
        return None
    cell = row.cells[column.place]
    if not column.numeric and (fold(cell) == "x" or result(cell) is not None):
        return int(result(cell) is not False)
    return numbers.count(row, column)


def _stated(cell: str, column: Column) -> tuple[int, int] | None:
    if (out_of := _OUT_OF.fullmatch(fold(cell))) and int(out_of[1]) <= int(out_of[2]):
        return int(out_of[1]), int(out_of[2]) - int(out_of[1])
    won = result(cell)
    if won is None and is_blank(cell) and fold(cell) != "x":
        return None
    if won is None:
        raise Unreadable(f"{quoted(cell)} under {quoted(column.label)} is neither “won” nor “lost”")
    if column.role is Role.LOSSES and fold(cell)[:1] not in "wl":  # `Lost?`, answered yes or no
        won = not won
    return int(won), int(not won)


def _name_of_the_only_game(table: Table) -> str:
    if table.options.game:
        return table.options.game
    titles = (cell for row in table.grid.rows[:5] for cell in row.cells)
    clues = fold(" ".join([table.grid.worksheet, Path(table.grid.source).name, *titles]))
    named = [title for name, title in _BUNDLED.items() if name in clues]
    name = named[0] if len(named) == 1 else "solitaire"
    table.reading.note(f"No column names the game, so it is called {name}; --game NAME sets it.")
    return name


def _warn_of_blank_losses(table: Table, sets: list[Outcomes], tallies: list[Tally]) -> None:
    blanks = len(table.reading.rows_left.get("no result", ()))
    if blanks and sets[0].result and not any(tally.lost for tally in tallies):
        table.reading.warnings.append(
            f"The log has no loss, and {blanks:,} of its rows have no result and were left out. "
            "If those games were lost, write “lost” in them."
        )
