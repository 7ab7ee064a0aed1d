"""Read a score sheet or a solitaire log, in whichever shape it was kept."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from itertools import compress, pairwise
from pathlib import Path
from typing import TypeVar

from cardluck.model.errors import InputError, suggest
from cardluck.readers.sheets import running_totals
from cardluck.readers.sheets.cells import fold, quoted
from cardluck.readers.sheets.columns import Column, Columns, labels
from cardluck.readers.sheets.grid import MOST_NAMES, Grid, read_grids, require_at_most
from cardluck.readers.sheets.headings import Role
from cardluck.readers.sheets.log import Tally, find_outcomes, read_log
from cardluck.readers.sheets.long import find_score, read_long
from cardluck.readers.sheets.names import game_key, spell_alike
from cardluck.readers.sheets.reading import Reading, SheetOptions
from cardluck.readers.sheets.rounds import Round
from cardluck.readers.sheets.table import Table, read_table
from cardluck.readers.sheets.wide import Seat, find_seats, read_wide

Item = TypeVar("Item", Round, Tally)


class Shape(StrEnum):
    WIDE = "wide"
    LONG = "long"
    LOG = "log"


@dataclass
class Sheet:
    """Rounds or tallies in the order of play, with each name spelt in one way."""

    shape: Shape
    reading: Reading
    rounds: list[Round]
    tallies: list[Tally]
    players: list[str] = field(default_factory=list)
    """In the order of a wide sheet's columns, or else of their first rounds."""


class _NoShape(InputError):
    """A worksheet holds something other than scores or results."""


def read_sheet(path: Path, options: SheetOptions) -> Sheet:
    grids = read_grids(path)
    if options.worksheets:
        chosen = [_named(path, grids, name) for name in dict.fromkeys(options.worksheets)]
        sheet = _together(chosen, [_read_table(read_table(grid, options)) for grid in chosen])
    else:
        chosen, sheet = _read_the_fullest(path, [grid for grid in grids if grid.rows], options)
    if others := [quoted(grid.worksheet) for grid in grids if grid.rows and grid not in chosen]:
        used = ", ".join(quoted(grid.worksheet) for grid in chosen)
        tell = sheet.reading.notes if options.worksheets else sheet.reading.warnings
        tell.append(
            f"Read the worksheet {used}, and not {', '.join(others)}; --sheet NAME chooses."
        )
    sheet.players = spell_alike(str(path), sheet.reading, sheet.rounds, sheet.tallies)
    return sheet


def _named(path: Path, grids: list[Grid], name: str) -> Grid:
    names = [grid.worksheet for grid in grids if grid.worksheet]
    for grid in grids:
        if fold(grid.worksheet).strip() == fold(name).strip():
            return grid
    advice = suggest(name, names) if names else "This is a text file, which has none."
    raise InputError(f"{path}: --sheet: there is no worksheet {quoted(name)}. {advice}")


def _read_the_fullest(
    path: Path, grids: list[Grid], options: SheetOptions
) -> tuple[list[Grid], Sheet]:
    """Read the longest worksheet that has a header and a shape that we know."""
    refusals = []
    for grid in sorted(grids, key=lambda grid: -len(grid.rows)):
        table = None
        try:
            table = read_table(grid, options)
            return [grid], _read_table(table)
        except InputError as error:
            if table and not isinstance(error, _NoShape):
                raise
            refusals.append(error)
    raise refusals[0] if refusals else InputError(f"{path}: the sheet is empty.")


def _together(grids: list[Grid], sheets: list[Sheet]) -> Sheet:
    if len(sheets) == 1:
        return sheets[0]
    whole = Sheet(sheets[0].shape, Reading(), [], [])
    for grid, sheet in zip(grids, sheets, strict=True):
        if (sheet.shape is Shape.LOG) != (whole.shape is Shape.LOG):
            raise InputError(f"{grid.source}: a solitaire log and a score sheet cannot be joined.")
        whole.reading.include(sheet.reading, quoted(grid.worksheet))
        whole.rounds += sheet.rounds
        whole.tallies += sheet.tallies
    whole.rounds = _in_order(whole.rounds, lambda played: played.when.day)
    whole.tallies = _in_order(whole.tallies, lambda tally: tally.day)
    return whole


def _read_table(table: Table) -> Sheet:
    columns = Columns(table)
    sheet = _read_shape(table, columns)
    columns.leave_the_rest()
    if not sheet.rounds and not sheet.tallies:
        raise table.refuse("no row holds a score or a result that can be read.")
    _keep_one_game(table, sheet)
    if sheet.rounds:
        sheet.rounds = _in_order(sheet.rounds, lambda played: played.when.day)
        running_totals.to_round_scores(table, sheet.rounds)
        _tell_of_lone_scores(table, sheet)
    else:
        sheet.tallies = _in_order(sheet.tallies, lambda tally: tally.day)
        running_totals.to_daily_counts(table, sheet.tallies)
    return sheet


def _keep_one_game(table: Table, sheet: Sheet) -> None:
    """If the sheet names several games, keep the one asked for."""
    wanted = game_key(table.options.game or "")

    def kept(items: list[Item], names: Callable[[Item], Iterable[str]]) -> list[Item]:
        fits = [wanted in map(game_key, names(item)) for item in items]
        if not wanted or not any(fits):
            return items
        for item in (item for item, fit in zip(items, fits, strict=True) if not fit):
            table.leave(item.row, "another game")
        return list(compress(items, fits))

    logged = dict.fromkeys(tally.game for tally in sheet.tallies)
    if wanted and logged and wanted not in map(game_key, logged):
        known = (quoted(game)[1:-1] for game in logged)
        raise table.refuse(f"--game: the log has no such game. {suggest(wanted, known)}")
    sheet.rounds = kept(sheet.rounds, lambda played: played.when.game)
    sheet.tallies = kept(sheet.tallies, lambda tally: [tally.game])
    names = dict.fromkeys(name for played in sheet.rounds for name in played.when.game)
    if "ligretto" in names and len(words := [quoted(n) for n in names if n.isalpha()]) > 1:
        table.reading.warnings.append(
            f"The rounds of {', '.join(words[:6])} were put together; --game NAME keeps one game."
        )


def _tell_of_lone_scores(table: Table, sheet: Sheet) -> None:
    """In a long sheet, a mistyped round's number leaves a player alone in a round."""
    lone = [str(played.row.number) for played in sheet.rounds if len(played.points) == 1]
    if lone:
        tell = table.reading.warnings if sheet.shape is Shape.LONG else table.reading.notes
        tell.append(
            f"A round with one player's score counts for their mean, but for no pair: see "
            f"{table.grid.unit} {', '.join(lone[:10])}{', ...' * (len(lone) > 10)}."
        )


def _read_shape(table: Table, columns: Columns) -> Sheet:
    seats, outcomes = find_seats(columns), find_outcomes(columns)
    names, score = columns.first(Role.NAME), find_score(columns)
    require_at_most(table.grid.source, len(seats), MOST_NAMES, "players")
    solitaires = any(column.names_solitaires for column in columns.having(Role.GAME))
    seats = [
        seat
        for seat in seats
        if not any(o.game and seat.score.points is o.result for o in outcomes)
    ]
    if outcomes and (solitaires or (len(seats) < 2 and not (names and score))):
        return Sheet(Shape.LOG, table.reading, [], read_log(table, columns, outcomes))
    if len(seats) < 2:  # so unknown headings may be over names and points
        names = names or _only_names(columns)
        score = score or (seats[0].score if seats else None)
    if names and score and (len(seats) < 2 or _names_each_row(names, seats)):
        return Sheet(Shape.LONG, table.reading, read_long(table, columns, names, score), [])
    if seats and not solitaires:
        return Sheet(Shape.WIDE, table.reading, read_wide(table, columns), [])
    raise _NoShape(
        f"{table.grid.source}: cannot tell what the columns {labels(columns.all)} hold. A sheet "
        "needs a column of scores for each player; or “Round”, “Player” and “Points” (or “Laid” "
        "and “Left”); or “Game” and “Result” (or “Wins” and “Losses”). Name a role with "
        f"--column HEADING=ROLE, from: {', '.join(Role)}."
    )


def _only_names(columns: Columns) -> Column | None:
    texts = [c for c in columns.having(None) if not c.numeric and _recur(c)]
    return texts[0] if len(texts) == 1 else None


def _names_each_row(names: Column, seats: list[Seat]) -> bool:
    """In a wide sheet, a column headed `Who` would name the players of other columns."""
    seated = {fold(seat.name) for seat in seats}
    return 2 * names.filled.total() > len(names.cells) and not names.mostly(
        lambda n: fold(n) in seated
    )


def _recur(column: Column) -> bool:
    """Whether most rows have one of a few names."""
    return (
        2 * column.filled.total() > len(column.cells) >= 2 * len(set(map(fold, column.filled))) > 2
    )


def _in_order(items: list[Item], day_of: Callable[[Item], date | None]) -> list[Item]:
    """Sort by date. A sheet with the newest date on top has each day's last round first, too."""
    days = [day for item in items if (day := day_of(item))]
    newest_first = len(set(days)) > 1 and all(a >= b for a, b in pairwise(days))
    return sorted(items[::-1] if newest_first else items, key=lambda item: day_of(item) or date.min)
