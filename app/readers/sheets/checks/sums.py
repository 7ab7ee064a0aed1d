"""Columns and rows that are made from others. A pattern counts only if chance would not give it."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import combinations, pairwise, permutations
from typing import Any

import numpy as np

from cardluck.readers.sheets.sheet import SUMMARY, Round, Sheet

Cells = Mapping[str, Sequence[float | None]]
Figures = Mapping[Any, float]
SUM, MEAN = "it is the sum of other players' scores", "it is the mean of the players' scores"
DIFFERENCE = "it is the difference of two players' columns"
_BY_CHANCE = 1e-3


def derived(cells: Cells, suspects: Set[str], fixed: Set[str]) -> dict[str, str]:
    """Say why some columns hold no player's scores. `suspects` have a heading such as `Total`."""
    columns, reasons = {name: np.array(cells[name], float) for name in cells}, dict[str, str]()
    order = sorted(columns, key=suspects.__contains__)[::-1]  # suspects first, from the right
    for test in (_oddity, _formula, _formula):  # a sum of all shows only once teams' sums are out
        for name in order:
            if name in reasons or name in fixed:
                continue
            others = [v for n, v in columns.items() if n not in {name, *reasons, *suspects}]
            rows = ~np.isnan(columns[name])
            if len(others) < 2 or not rows.any():
                continue
            if why := test(columns[name][rows], np.array(others)[:, rows], name in suspects):
                reasons[name] = why
    return reasons


def _formula(own: np.ndarray, table: np.ndarray, suspect: bool) -> str | None:
    """Say what the column is, if it is worked out from others, or a running total of that."""
    if not suspect and np.nanmax(np.abs([own, *table])) <= len(table) + 1:
        return None  # places and wins fit one formula or another
    if not suspect and np.ptp(own + np.nansum(table, axis=0)) < 1e-6 < np.ptp(own):
        return None  # with it, every row adds up to the same
    steps, spread = np.diff(own, prepend=0), max(own.std(), np.nan_to_num(table).std())
    for why, made, parts in _formulas(table):
        fits = np.abs(made - own) < (0.051 if why is MEAN else 1e-6)
        fits |= (made == steps) & (suspect or len(parts) == 1)
        if fits.sum() < len(own) * (0.75 if suspect else 0.9):
            continue
        # A zero proves nothing, and nor does a score that a partner has in most rows.
        telling = (made != 0) & (np.sum(~np.isnan(table[parts]), axis=0) >= min(2, len(parts)))
        chance = (1 + 2 * spread) ** -float(np.sum(fits & telling))
        copied = np.max(np.mean(table[parts] == own, axis=1)) > (0.9 if len(parts) > 1 else 0.6)
        if chance < (0.1 if suspect else _BY_CHANCE / 10) and not copied:
            return why
    return None


def _formulas(table: np.ndarray) -> Iterator[tuple[str, np.ndarray, list[int]]]:
    everyone, few = list(range(len(table))), range(len(table) if len(table) <= 16 else 0)
    scores, present = np.nan_to_num(table), np.sum(~np.isnan(table), axis=0)
    teams = [list(team) for size in (2, 3) for team in combinations(few, size)]
    for team in (everyone, *teams, *(list(few[start : start + 4]) for start in few[:-3])):
        yield SUM, scores[team].sum(axis=0), team
    yield MEAN, scores.sum(axis=0) / np.maximum(present, 1), everyone
    yield "it is the highest of the players' scores", np.fmax.reduce(table), everyone
    yield "it is the lowest of the players' scores", np.fmin.reduce(table), everyone
    yield "it is the number of players", present, everyone
    for a, b in permutations(few, 2):
        yield DIFFERENCE, scores[a] - scores[b], [a, b]
        yield "it is the gap between two players' columns", abs(scores[a] - scores[b]), [a, b]
    for a in everyone:
        yield "it is the running total of a player's column", scores[a], [a]


def _oddity(own: np.ndarray, table: np.ndarray, suspect: bool) -> str | None:
    scores = np.nan_to_num(table)
    varied = max(len(set(other)) for other in scores) > 3 and np.mean(scores == 0) < 0.3
    if varied and set(own) <= {0, 1} and len(own) * scores.max() > 50:
        return "it holds only 0 and 1"
    if varied and len(own) >= 8 and not np.ptp(own):
        return "it never changes"
    if np.ptp(scores.sum(axis=0)) > 1e-6 or not np.ptp(scores, axis=1).all() or len(own) < 5:
        return None
    outside = np.ptp(own) or not own.any() or own[0] == scores[:, 0].sum()
    return "the others add up to the same in every row" if outside else None


class _Span:
    """The sum of each figure over some rows, and the number of those rows."""

    def __init__(self, *rows: Figures) -> None:
        self.sums, self.rows = Counter[Any](), Counter[Any]()
        for own in rows:
            self.add(own)

    def add(self, own: Figures) -> None:
        self.sums.update(own)
        self.rows.update(own.keys())

    def forget(self, own: Figures) -> None:
        for key in own:
            del self.sums[key], self.rows[key]

    def has_means(self, own: Figures) -> bool:
        return all(abs(own[key] - self.sums[key] / (self.rows[key] or 1)) < 0.051 for key in own)

    def fit(self, own: Figures) -> tuple[list[float], int]:
        """Return the figures that equal its sums, and the number of rows in those."""
        keys = [key for key in own if self.rows[key] and abs(own[key] - self.sums[key]) < 1e-6]
        return [own[key] for key in keys], max((self.rows[key] for key in keys), default=0)


class _SumRows:
    """A sheet's rows, and how well each is explained as the sum of others."""

    def __init__(self, sheet: Sheet, figures: Mapping[Round, Figures]) -> None:
        self._sheet, self._figures = sheet, figures
        self._seen = Counter(value for own in figures.values() for value in own.values())
        self._spread, self._count = float(np.std(list(self._seen.elements()))), self._seen.total()
        # Where all rows have one total, as in a zero-sum game, a row's last figure proves nothing.
        self._forced = len({round(sum(own.values()), 6) for own in figures.values()}) == 1

    def chance(self, span: _Span, own: Figures) -> float:
        """Roughly the chance that a round fits as well. One figure may be a slip of addition."""
        equal, added = span.fit(own)
        if added < 2 or len(equal) < len(own) - 1 or not any(equal):
            return 1
        least = 1 / (1 + 4 * self._spread * added**0.5)
        each = [max(least, (self._seen[value] - 1) / self._count) for value in equal]
        doubt = 1 if len(equal) == len(own) else 10 * len(own)
        return min(1, doubt * math.prod(sorted(each)[: len(own) - self._forced]))

    def find(self, *, trusting: bool) -> dict[Round, float]:
        """Return the sums of rows above, with their chances. `trusting` takes any that is exact."""
        rows, found = list(self._figures), {}
        gaps = [False, *(b.lines[0] > a.lines[-1] + 1 for a, b in pairwise(rows)), True]
        since_start, since_sum, since_break = _Span(), _Span(), _Span()
        for index, (row, own) in enumerate(self._figures.items()):
            best = min(since_start, since_sum, since_break, key=lambda span: self.chance(span, own))
            (equal, added), odds = best.fit(own), self.chance(best, own)
            apart = row.labelled is None and (gaps[index] or gaps[index + 1])
            telling = added > 2 or (apart and len(own) > 2)
            rare = telling and odds * (0.1 if apart else len(rows)) < _BY_CHANCE
            exact = odds < 1 and len(equal) == len(own)
            if rare or (exact and (trusting or row.labelled is False)):
                found[row] = odds * added
                since_sum.forget(own)
                since_break.forget(own)
                continue
            if exact and apart and odds < 0.1:
                place = self._sheet.at([row]).title()
                self._sheet.warn(f"{place} counts, though it adds up those above.")
            if gaps[index] or (row.day, row.game) != (rows[index - 1].day, rows[index - 1].game):
                since_break = _Span()
            for span in (since_start, since_sum, since_break):
                span.add(own)
        return found


def sum_rows(sheet: Sheet, figures: Mapping[Round, Figures]) -> list[Round]:
    """Return the rows that add up the rows above them, or on top those below."""
    sums = _SumRows(sheet, figures)
    found = sums.find(trusting=True)
    # Several such rows are a habit, which no one of them would prove.
    habit = len(found) > max(1, len(figures) / 30) and math.prod(found.values()) < _BY_CHANCE**2
    if found and not habit:
        found = sums.find(trusting=False)
    rest = [row for row in figures if row not in found]
    if len(rest) < 4:
        return list(found)
    first, *inner, last = (figures[row] for row in rest)
    on_top = sums.chance(_Span(*inner, last), first) < _BY_CHANCE * 10
    fractions = {value for value in last.values() if value % 1} - {0.5}  # but not a draw's halves
    means = fractions and _Span(first, *inner).has_means(last)
    ends = [row for row, is_summary in ((rest[0], on_top), (rest[-1], means)) if is_summary]
    return _with_margins(sheet, [*found, *ends], figures)


def _with_margins(
    sheet: Sheet, found: list[Round], figures: Mapping[Round, Figures]
) -> list[Round]:
    """Add the summaries above and below all the rows that have a date or number."""
    rows = sorted(figures.keys() - {*found}, key=lambda row: row.lines)
    inner = [index for index, row in enumerate(rows) if row.labelled]
    if len(inner) < 3 or inner[-1] - inner[0] >= len(inner):
        return found  # here, rounds go without labels too
    whole, kept = _Span(*(figures[rows[index]] for index in inner)), list[Round]()
    summaries = {*sheet.reading.rows_left.get(SUMMARY, ()), *(row.lines[-1] for row in found)}
    for row in rows[: inner[0]] + rows[inner[-1] + 1 :]:
        sums, added = whole.fit(figures[row])
        is_summary = (any(sums) and added > 2) or whole.has_means(figures[row])
        (found if is_summary or row.lines[0] - 1 in summaries else kept).append(row)
    last = rows[inner[-1]]
    if kept and (last.number or kept[-1].lines[-1] - last.lines[-1] > len(kept) * len(last.lines)):
        sheet.warn(f"Rows without a date or number were counted as rounds: see {sheet.at(kept)}.")
    return found
