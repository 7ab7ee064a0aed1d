"""Long score sheets: a row for each player in each round."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import groupby
from typing import NamedTuple

from cardluck.readers.sheets.cells import name_key, quoted, result
from cardluck.readers.sheets.columns import Column, Columns
from cardluck.readers.sheets.grid import Row
from cardluck.readers.sheets.headings import Role
from cardluck.readers.sheets.rounds import Round, Score, When, Whens
from cardluck.readers.sheets.table import Table, Unreadable
from cardluck.readers.sheets.values import Numbers


class Entry(NamedTuple):
    row: Row
    when: When
    name: str
    points: float


def find_score(columns: Columns) -> Score | None:
    def numeric(role: Role) -> Column | None:
        return next((c for c in columns.having(role) if c.numeric or c.chosen), None)

    points, laid, left = numeric(Role.POINTS), numeric(Role.LAID), numeric(Role.LEFT)
    laid = laid or (numeric(Role.PLAYED) if left else None)
    if laid and left and (not points or (laid.chosen and not points.chosen)):
        return Score(laid, left)
    if column := points or numeric(Role.RESULT) or numeric(Role.TOTAL):
        return Score(column)
    results = columns.having(Role.RESULT, Role.WINS) if columns.having(Role.ROUND) else []
    return next(
        (Score(c) for c in results if c.mostly(lambda cell: result(cell) is not None)), None
    )


def read_long(table: Table, columns: Columns, names: Column, score: Score) -> list[Round]:
    whens, numbers = Whens(table, columns), Numbers(table, score.columns)
    columns.use(names, "players' names")
    score.use(table, columns)
    entries = []
    for row in table.rows:
        with table.reading_of(row):
            name = row.cells[names.place]
            if score.is_remark(row) and names.filled[name] < 2:
                whens.pass_over(row)
                continue
            when, points = whens.read(row), score.read(row, numbers, table)
            if points is None:
                table.leave(row, "no scores")
            elif not name:
                raise Unreadable(f"there is a score, but nothing under {quoted(names.label)}")
            else:
                entries.append(Entry(row, when, name, points))
    return _into_rounds(table, entries, whens.rounds)


def _into_rounds(table: Table, entries: list[Entry], numbered: Sequence[Column]) -> list[Round]:
    # A column that numbers the rows rather than the rounds cannot gather players.
    shared = [i for i, _ in enumerate(numbered) if _repeats([e.when.round[i] for e in entries])]
    entries = [
        entry._replace(when=entry.when._replace(round=tuple(entry.when.round[i] for i in shared)))
        for entry in entries
    ]
    if not _repeats([(entry.when, name_key(entry.name)) for entry in entries]):
        by_when: dict[When, list[Entry]] = {}
        for entry in entries:
            by_when.setdefault(entry.when, []).append(entry)
        groups = list(by_when.values())
    elif shared:
        groups = _runs(table, entries)
    else:
        table.reading.note("No column numbers the rounds, so a new one begins when a name recurs.")
        groups = [
            turn for _, run in groupby(entries, lambda e: e.when) for turn in _turns(list(run))
        ]
    return [Round(g[0].row, g[0].when, {e.name: e.points for e in g}) for g in groups]


def _runs(table: Table, entries: list[Entry]) -> list[list[Entry]]:
    """Round numbers start again, so a round is a run of rows with one number."""
    groups, seen = [], dict[tuple[When, str], Entry]()
    for _, run in groupby(entries, lambda entry: entry.when):
        rows, group = list(run), []
        for entry in rows:
            with table.reading_of(entry.row):
                earlier = seen.get(key := (entry.when, name_key(entry.name)))
                if earlier and (len(rows) == 1 or earlier in group):
                    raise Unreadable(
                        f"{quoted(entry.name)} has a score for this round already, in "
                        f"{table.grid.unit} {earlier.row.number}. If these are different games, "
                        "tell them apart in a column headed “Game”"
                    )
                seen[key] = entry
                group.append(entry)
        groups += [group] if group else []
    return groups


def _turns(entries: list[Entry]) -> list[list[Entry]]:
    """Split a day's rows into rounds. If they come player by player, the nth of each make one."""
    names = [name_key(entry.name) for entry in entries]
    counts = Counter(names)
    by_player = len(list(groupby(names))) == len(counts) and len(set(counts.values())) == 1
    if by_player:
        rounds = counts[names[0]]
        return [entries[turn::rounds] for turn in range(rounds)]
    turns: list[list[Entry]] = [[]]
    present: set[str] = set()
    for name, entry in zip(names, entries, strict=True):
        if name in present:
            turns.append([])
            present = set()
        present.add(name)
        turns[-1].append(entry)
    return turns


def _repeats(values: Sequence[Hashable]) -> bool:
    return len(set(values)) < len(values)
