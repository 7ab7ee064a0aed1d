"""Read a score sheet or a solitaire log, in four stages: load, layout, read and checks."""

from collections.abc import Sequence
from pathlib import Path

from cardluck.model.errors import InputError, suggest
from cardluck.readers.sheets import checks
from cardluck.readers.sheets.cells import fold, listed, name_key, quoted
from cardluck.readers.sheets.checks import direction
from cardluck.readers.sheets.layout import Layout, propose
from cardluck.readers.sheets.layout.columns import Table
from cardluck.readers.sheets.layout.headings import Role
from cardluck.readers.sheets.layout.table import read_table
from cardluck.readers.sheets.load import load
from cardluck.readers.sheets.names import spell_alike
from cardluck.readers.sheets.read import filled_down, read_rows
from cardluck.readers.sheets.read.log import Outcomes, read_log
from cardluck.readers.sheets.read.long import gather
from cardluck.readers.sheets.read.rounds import Rounds
from cardluck.readers.sheets.sheet import Measure, NoShape, Reading, Shape, Sheet, SheetOptions


def read_sheet(path: Path, options: SheetOptions) -> Sheet:
    sheets = {fold(one.worksheet).strip(): one for one in load(path, options) if one.grid}
    wanted = {fold(name).strip(): name for name in options.worksheets}
    if not sheets:
        raise InputError(f"{path}: the sheet is empty.")
    if missing := [name for key, name in wanted.items() if key not in sheets]:
        titles = [one.worksheet for one in sheets.values() if one.worksheet]
        advice = suggest(missing[0], titles) if titles else "This is a text file, which has none."
        raise InputError(f"{path}: --sheet: there is no worksheet {quoted(missing[0])}. {advice}")
    chosen = [_choose([sheets[key]]) for key in wanted] or [_choose(list(sheets.values()))]
    read = [_read(table, layout) for table, layout in chosen]
    sheet = _joined(read) if len(read) > 1 else read[0]
    if others := listed(one.worksheet for one in sheets.values() if one not in read):
        used, tell = listed(one.worksheet for one in read), sheet.note if wanted else sheet.warn
        tell(f"Read the worksheet {used}, and not {others}; --sheet NAME chooses.")
    _sum_up(sheet, how=f"from {sheet.export}" if sheet.export else chosen[0][1].words)
    return sheet


def _sum_up(sheet: Sheet, how: str) -> None:
    """Settle who played and which score wins, and say in a sentence what was read."""
    if sheet.shape is Shape.LOG:
        won, lost = (sum(played.points[key] for played in sheet.rounds) for key in ("won", "lost"))
        sheet.reading.summary = f"Read solitaire games {how}: {won:,.0f} won and {lost:,.0f} lost."
        return
    names = dict.fromkeys(name for played in sheet.rounds for name in played.points)
    sheet.players = list({name: None for name in sheet.players if name in names} | names)
    counts = {"round": len(sheet.rounds), "player": len(names)}
    what = " of ".join(f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items())
    sheet.reading.summary = f"Read {what}, {how}; {direction.settle(sheet)}."


def _choose(sheets: list[Sheet]) -> tuple[Table, Layout]:
    """Choose the longest worksheet of a shape that we know; a row for each name only if need be."""
    refusals, last_resorts = list[InputError](), []
    for sheet in sorted(sheets, key=_filled_rows, reverse=True):
        try:
            layout = propose(table := read_table(sheet))
        except NoShape as refusal:
            refusals.append(refusal)
            continue
        by_name = len(layout.seats) < 2 and _has_each_name_once(table)
        totals = table.having(Role.TOTAL, Role.WINS, numeric=True) and not table.of_solitaires
        if _is_cross_table(table) or (by_name and totals):
            cause = "these are standings, not rounds. Give the rounds."
            refusals.append(sheet.refuse(cause, kind=NoShape))
        elif by_name:
            last_resorts.append((table, layout))
        else:
            return table, layout
    if not last_resorts:
        raise refusals[0]
    return last_resorts[0]


def _filled_rows(sheet: Sheet) -> int:
    """A template's unplayed rows end in blanks or zeros."""
    return sum(not {*row.cells[-2:]} <= {"", "0"} for row in sheet.grid)


def _has_each_name_once(table: Table) -> bool:
    names = table.having(Role.NAME, numeric=False)
    return bool(names) and len(names[0].names) == len(table.lines) > 1 and not table.sheet.export


def _is_cross_table(table: Table) -> bool:
    """Who beat whom: the same names stand down the side and across the top."""
    across = {name_key(column.heading) for column in table.columns[1:]}
    return len(across) > 1 and table.columns[0].names == across


def _read(table: Table, layout: Layout) -> Sheet:
    sheet = table.sheet
    sheet.shape = layout.shape
    sheet.players = [seat.name for seat in layout.seats if isinstance(seat.name, str)]
    sheet.measure = Measure.POINTS if all(seat.points for seat in layout.seats) else Measure.WINS
    rows, outcomes = _of_one_game(table, layout)
    if layout.shape is Shape.LOG:
        sheet.rounds = read_log(table, rows, outcomes)
    else:
        rounds = read_rows(table, rows, Rounds(table, layout).read)
        sheet.rounds = gather(table, layout, rounds) if layout.shape is Shape.LONG else rounds
    table.leave_the_rest()
    checks.check(sheet)
    return sheet


def _of_one_game(table: Table, layout: Layout) -> tuple[list[int], Sequence[Outcomes]]:
    """Return the rows, and a log's columns, of the game that is chosen. Either may name it."""
    sheet, rows = table.sheet, list(range(len(table.lines)))
    if headed := [one.game for one in layout.outcomes if one.game]:
        kept = direction.choose_game(sheet, [headed])
        return rows, [one for one in layout.outcomes if one.game in {"", *kept}]
    games = [filled_down(column) for column in table.having(Role.GAME, numeric=False)]
    kept = direction.choose_game(sheet, games)
    if games:
        rows = [row for row in rows if any(labels[row] in kept for labels in games)]
        sheet.leave(sorted({*table.lines} - {table.lines[row] for row in rows}), "another game")
    return rows, layout.outcomes


def _joined(sheets: list[Sheet]) -> Sheet:
    whole, account = sheets[0], Reading()
    for sheet in sheets:
        if (sheet.shape is Shape.LOG, sheet.measure) != (whole.shape is Shape.LOG, whole.measure):
            raise sheet.refuse("worksheets that record different things cannot be joined.")
        account.include(sheet.reading, quoted(sheet.worksheet))
    whole.reading, whole.titles = account, [title for sheet in sheets for title in sheet.titles]
    whole.rounds = checks.in_order([played for sheet in sheets for played in sheet.rounds])
    spell_alike(whole)
    return whole
