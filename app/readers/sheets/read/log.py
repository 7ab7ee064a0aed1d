"""Solitaire logs: a row for each game played, or for each day's counts of wins and losses."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardluck.readers.sheets.cells import PAIR, fold, is_blank, is_mark, quoted, result
from cardluck.readers.sheets.layout.columns import SOLITAIRE, Column, Table
from cardluck.readers.sheets.layout.headings import Role
from cardluck.readers.sheets.read import Numbers, filled_down, read_rows
from cardluck.readers.sheets.sheet import Round, Unreadable

MOST_GAMES_A_ROW = 10**7
_ROLES = (Role.RESULT, Role.WINS, Role.LOSSES, Role.PLAYED, Role.TOTAL)


class Outcomes(NamedTuple):
    """The columns that say how the games went."""

    result: Column | None = None
    wins: Column | None = None
    losses: Column | None = None
    played: Column | None = None
    game: str = ""  # the solitaire, if the headings name it


def find_outcomes(table: Table) -> list[Outcomes]:
    # A column of losses may be empty, where nothing was lost.
    counts = sorted((c for c in table.columns if c.role in _ROLES), key=lambda c: not c.chosen)
    games = {fold(c.owner): c.owner for c in counts if SOLITAIRE(c.owner)}
    found = [_outcomes([c for c in counts if fold(c.owner) == key], games[key]) for key in games]
    told = [c for c in table.having(None, Role.GAME) if _holds_results(c) and {*c.values} <= {0, 1}]
    found += [Outcomes(c, game=c.heading) for c in told if SOLITAIRE(c.heading)]
    unknown = [Outcomes(c) for c in told if not c.numeric and not c.mostly(PAIR.fullmatch)]
    return [*filter(None, found)] or [*filter(None, [_outcomes(counts, ""), *unknown])][:1]


def _outcomes(own: list[Column], game: str) -> Outcomes | None:
    stated, wins, losses, *totals = (next((c for c in own if c.role is r), None) for r in _ROLES)
    played, lone = next((c for c in totals if c and c.numeric), None), wins or losses
    if stated and (stated.chosen or _holds_results(stated)):
        return Outcomes(stated, game=game)
    if lone and (played or (wins and losses)) and any(lone.cells + (losses or lone).cells):
        return Outcomes(None, wins, losses, played, game)
    return Outcomes(lone, game=game) if lone and _holds_results(lone) else None


def _holds_results(column: Column) -> bool:
    return column.mostly(lambda cell: result(cell) is not None or _out_of(cell))


def _out_of(cell: str) -> tuple[int, int] | None:
    pair = None if re.search("[-–−:(]", cell) else PAIR.fullmatch(fold(cell[:30]))
    return (int(pair[1]), int(pair[3]) - int(pair[1])) if pair else None


def read_log(table: Table, rows: Sequence[int], sets: Sequence[Outcomes]) -> list[Round]:
    sheet, named = table.sheet, [] if sets[0].game else table.having(Role.GAME, numeric=False)
    game = max(named, key=lambda c: c.chosen or c.mostly(SOLITAIRE, 0.3), default=None)
    player = next((c for c in table.having(Role.NAME) if not c.numeric), None)
    meanings = ("results", "wins", "losses", "games played", "the solitaire", "players' names")
    for one in sets:
        for meaning, column in zip(meanings, (*one[:4], game, player), strict=True):
            table.use(meaning, column)
    clues = [n for n in ("Klondike", "FreeCell", "Gaps") if fold(n) in fold(" ".join(sheet.titles))]
    unnamed = sheet.options.game or (clues[0] if len(clues) == 1 and not game else "solitaire")
    if not (game or sets[0].game or sheet.options.game):
        sheet.note(f"No column names the game, so it is called {unnamed}; --game NAME sets it.")
    games, players = (filled_down(c) if c else [""] * len(table.lines) for c in (game, player))
    numbers = Numbers(table, [column for one in sets for column in one[1:4] if column])

    def read(row: int) -> list[Round]:
        counts = {one.game or games[row] or unnamed: _count(row, one, numbers) for one in sets}
        tallies = {name: {"won": n[0], "lost": n[1]} for name, n in counts.items() if n}
        return [Round([], game=(name, players[row]), points=tallies[name]) for name in tallies]

    rounds = read_rows(table, rows, read)
    if "no result" in sheet.reading.rows_left and not any(r.points["lost"] for r in rounds):
        sheet.warn("The log has no loss, and rows with no result were left out. Were they lost?")
    return rounds


def _count(row: int, outcomes: Outcomes, numbers: Numbers) -> tuple[float, float] | None:
    """Return a row's wins and losses, or None if it does not say how the games went."""

    def count(column: Column) -> float | None:
        cell = column.cells[row]  # which may be a tick or a cross for one game
        ticked = not column.numeric and (is_mark(cell) or result(cell) is not None)
        return float(result(cell) is not False) if ticked else numbers.read(row, column, count=True)

    if outcomes.result:
        return _stated(outcomes.result.cells[row], outcomes.result)
    cells = (column.cells[row] for column in outcomes[1:4] if column)
    won, lost, played = (count(column) if column else None for column in outcomes[1:4])
    # `?` or `n/a` is unknown, whereas a dash among counts is 0.
    if won is lost is None or any(is_blank(c) and re.search("[?n]", fold(c)) for c in cells):
        return None
    if played is not None:
        won = played - (lost or 0) if won is None else won
        lost = played - won if lost is None else lost
        if min(won, lost) < 0 or won + lost != played:
            raise Unreadable(f"the wins and losses do not add up to the {played:,.0f} games played")
    elif not (outcomes.wins and outcomes.losses):
        raise Unreadable("the number of games played is missing")
    if (won or 0) + (lost or 0) > MOST_GAMES_A_ROW:
        raise Unreadable(f"the row counts more than the limit of {MOST_GAMES_A_ROW:,} games")
    return won or 0, lost or 0


def _stated(cell: str, column: Column) -> tuple[float, float] | None:
    if (counts := _out_of(cell)) and counts[1] >= 0 and sum(counts) <= MOST_GAMES_A_ROW:
        return counts
    if (won := result(cell)) is None and is_blank(cell) and fold(cell) != "x":
        return None
    if won is None:
        raise Unreadable(f"{quoted(cell)} under {quoted(column.label)} is neither “won” nor “lost”")
    won ^= column.role is Role.LOSSES and fold(cell)[:1] not in "wl"  # `Lost?`, answered yes or no
    return won, not won
