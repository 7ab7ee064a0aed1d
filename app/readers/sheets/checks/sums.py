"""Columns and rows that are made from others. A pattern counts only if chance would not give it."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence, Set
from itertools import combinations, pairwise, permutations
from typing import Any

import numpy as np

from cardluck.readers.sheets.sheet import Round, Sheet

_BY_CHANCE = 1e-3


def derived(
    cells: Mapping[str, Sequence[float | None]], suspects: Set[str], fixed: Set[str]
) -> dict[str, str]:
    """Say why some columns hold no player's scores. `suspects` have a heading such as `Total`."""
    columns, reasons = {name: np.array(cells[name], float) for name in cells}, dict[str, str]()
    order = sorted(columns, key=suspects.__contains__)[::-1]  # suspects first, from the right
    for test in (_oddity, _formula, _formula):  # a sum of all shows only once teams' sums are out
        for name in (name for name in order if name not in reasons and name not in fixed):
            others = [v for n, v in columns.items() if n not in {name, *reasons, *suspects}]
            rows = ~np.isnan(columns[name])
            if len(others) > 1 and rows.any():
                why = test(columns[name][rows], np.array(others)[:, rows], name in suspects)
                reasons |= {name: why} if why else {}
    return reasons


def _formula(own: np.ndarray, table: np.ndarray, suspect: bool) -> str | None:
    """Say what the column is, if it is worked out from others, or a running total of that."""
    steps, spread = np.diff(own, prepend=0), max(own.std(), np.nan_to_num(table).std())
    for why, made, parts in _formulas(table):
        fits = np.abs(made - own) < (0.051 if "mean" in why else 1e-6)
        # A zero proves nothing, and nor does a score that a partner has in most rows.
        copied = np.max(np.mean(table[parts] == own, axis=1)) > (0.9 if len(parts) > 1 else 0.6)
        fits |= (made == steps) & (suspect or len(parts) == 1)
        chance = (1 + 2 * spread) ** -float(np.sum(fits & (made != 0)))
        enough = np.mean(fits) >= (0.75 if suspect else 0.9) and not copied
        if enough and chance < (0.1 if suspect else _BY_CHANCE / 10):
            return f"it is the {why}"
    return None


def _formulas(table: np.ndarray) -> Iterator[tuple[str, np.ndarray, list[int]]]:
    everyone, few = list(range(len(table))), range(min(len(table), 12))
    scores, present = np.nan_to_num(table), np.sum(~np.isnan(table), axis=0)
    teams = [list(team) for size in (2, 3) for team in combinations(few, size)]
    for team in (everyone, *teams, *(list(few[start : start + 4]) for start in few[:-3])):
        yield "sum of other players' scores", scores[team].sum(axis=0), team
    yield "mean of the players' scores", scores.sum(axis=0) / np.maximum(present, 1), everyone
    yield "highest of the players' scores", np.fmax.reduce(table), everyone
    yield "lowest of the players' scores", np.fmin.reduce(table), everyone
    yield "number of players", present, everyone
    for a, b in permutations(few, 2):
        yield "difference of two players' columns", scores[a] - scores[b], [a, b]
        yield "gap between two players' columns", abs(scores[a] - scores[b]), [a, b]
    for a in everyone:
        yield "running total of a player's column", scores[a], [a]


def _oddity(own: np.ndarray, table: np.ndarray, suspect: bool) -> str | None:
    scores = np.nan_to_num(table)
    varied = max(len(set(other)) for other in scores) > 3 and np.mean(scores == 0) < 0.3
    if varied and set(own) <= {0, 1} and len(own) * scores.max() > 50:
        return "it holds only 0 and 1"
    if varied and len(own) >= 8 and not np.ptp(own):
        return "it never changes"
    level = np.ptp(scores.sum(axis=0)) < 1e-6 < np.ptp(scores, axis=1).min()
    outside = level and len(own) >= 5 and (np.ptp(own) or not own.any())
    return "the others add up to the same in every row" if outside else None


def sum_rows(sheet: Sheet, figures: Mapping[Round, Mapping[Any, float]]) -> list[Round]:
    """Return the rows that add up the rows above them, in every figure."""
    rows, spread = list(figures), float(np.std([v for f in figures.values() for v in f.values()]))
    level = len({round(sum(row.values()), 6) for row in figures.values()}) == 1  # as in zero-sum
    gaps = [False, *(b.lines[0] > a.lines[-1] + 1 for a, b in pairwise(rows)), True]

    def find(*, trusting: bool) -> dict[Round, float]:
        # Sums and counts since the start, since the last sum, and since a gap or a new label.
        found, spans = {}, [(Counter[Hashable](), Counter[Hashable]()) for _ in range(3)]
        for index, (row, own) in enumerate(figures.items()):
            equal = (n for added, n in spans if all(abs(own[k] - added[k]) < 1e-6 for k in own))
            rounds = max((n[key] for n in equal for key in own), default=0)
            if rounds > 1 and sum(map(bool, own.values())) > 1:
                chance = (1 + 4 * spread * math.sqrt(rounds)) ** -float(len(own) - level)
                apart = row.labelled is None and (gaps[index] or gaps[index + 1])
                telling = rounds > 2 or (apart and len(own) > 2)
                rare = telling and chance * (0.1 if apart else len(rows)) < _BY_CHANCE
                if trusting or rare or row.labelled is False:
                    found[row] = chance * rounds
                    for counter, key in ((c, key) for s in spans[1:] for c in s for key in own):
                        del counter[key]
                    continue
                if apart:
                    sheet.warn(f"{sheet.at([row]).title()} counts, though it adds up those above.")
            if gaps[index] or (row.day, row.game) != (rows[index - 1].day, rows[index - 1].game):
                spans[2] = Counter(), Counter()
            for added, counts in spans:
                added.update(own)
                counts.update(own.keys())
        return found

    found = find(trusting=True)  # several such rows are a habit, which no one of them would prove
    habit = len(found) > max(1, len(rows) / 30) and math.prod(found.values()) < _BY_CHANCE**2
    return list(found if habit or not found else find(trusting=False))
