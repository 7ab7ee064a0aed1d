"""The rows of a long sheet, each of one player, gathered into rounds."""

from collections import Counter
from collections.abc import Hashable
from itertools import groupby

from cardluck.readers.sheets.cells import fold, name_key, number, quoted
from cardluck.readers.sheets.layout import Layout
from cardluck.readers.sheets.layout.columns import Table
from cardluck.readers.sheets.sheet import Round, Sheet, Unreadable


def gather(table: Table, layout: Layout, rows: list[Round]) -> list[Round]:
    # A column that numbers the rows rather than the rounds cannot gather players.
    labels = zip(*(row.number for row in rows), strict=True)
    shared = [len(set(cells)) < len(cells) or bool(table.sheet.export) for cells in labels]
    by_when: dict[Hashable, list[Round]] = {}
    for row in rows:
        row.number = tuple(cell for cell, keep in zip(row.number, shared, strict=True) if keep)
        by_when.setdefault(_when(row), []).append(row)
    groups = list(by_when.values())
    if any(len({*map(_who, group)}) < len(group) for group in groups):
        runs = [list(run) for _, run in groupby(rows, _when)]
        if any(shared):
            firsts = {when: {_who(r): r for r in group[::-1]} for when, group in by_when.items()}
            groups = [_once_each(table.sheet, run, firsts[_when(run[0])]) for run in runs]
        else:
            table.sheet.note("No column numbers the rounds, so each ends before a name recurs.")
            groups = [turn for run in runs for turn in _turns(run)]
    if layout.mates:
        table.use("who else was at the table", *layout.mates)
        cells = zip(table.lines, *(column.cells for column in layout.mates), strict=True)
        mates = {line: {name_key(name) for name in names if name} for line, *names in cells}
        groups = [together for group in groups for together in _tables(group, mates)]
    for first, row in ((group[0], row) for group in groups for row in group[1:]):
        first.lines += row.lines
        first.points |= row.points
        first.places |= row.places
        first.cards |= row.cards
        first.with_both |= row.with_both
    return [group[0] for group in groups if group]


def _when(row: Round) -> Hashable:
    return row.day, *(number(label) or fold(label) for label in row.game + row.number)


def _who(row: Round) -> str:
    return name_key(next(iter(row.points or row.places)))


def _once_each(sheet: Sheet, run: list[Round], firsts: dict[str, Round]) -> list[Round]:
    """Round numbers start again, so a round is a run of rows with one number."""
    seen = firsts if len(run) == 1 else {}
    for row in run:
        with sheet.reading_of(row.lines[0]):
            if (first := seen.setdefault(_who(row), row)) is not row:
                raise Unreadable(
                    f"{quoted(min(row.points or row.places))} has a score for this round already, "
                    f"in {sheet.at([first])}. Tell different games apart in a column headed “Game”"
                )
    return [row for row in run if seen[_who(row)] is row]


def _turns(rows: list[Round]) -> list[list[Round]]:
    """Split a day's rows into rounds. If they come player by player, the nth of each make one."""
    counts = Counter(names := list(map(_who, rows)))
    if len(list(groupby(names))) == len(counts) and len(set(counts.values())) == 1:
        return [rows[turn :: counts[names[0]]] for turn in range(counts[names[0]])]
    turns: list[dict[str, Round]] = [{}]
    for name, row, above in zip(names, rows, [rows[0], *rows], strict=False):
        if name in turns[-1] or (len(turns[-1]) > 1 and row.lines[0] > above.lines[0] + 1):
            turns.append({})
        turns[-1][name] = row
    return [list(turn.values()) for turn in turns]


def _tables(rows: list[Round], mates: dict[int, set[str]]) -> list[list[Round]]:
    """Split a round into the sets of players who name each other."""
    tables: list[set[str]] = []
    for names in (mates[row.lines[0]] | {_who(row)} for row in rows):
        joined = names.union(*(other for other in tables if other & names))
        tables = [*(other for other in tables if not other & names), joined]
    return [[row for row in rows if _who(row) in names] for names in tables]
