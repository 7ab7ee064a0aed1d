"""Win rates in plain sentences."""

from .....analysis.core.intervals import Estimate
from .....analysis.general.win_rate import CLEAR, Comparison, Standing
from ....words import amount, count, listing, number, percent, points, rate, sentences
from .contrast import contrast
from .grid import Grid, Point
from .shuffling import even_share, fairness, shuffling

QUESTION = "Who wins, and how often?"
_MOST_NAMED = 8


def question(grid: Grid) -> str:
    if grid.question:
        return grid.question
    if grid.points[0].even is None:
        return "How often does each player win?"
    if grid.only_shuffles_differ and not grid.contrast:
        return "Does shuffling badly pay?"
    return QUESTION


def answer(grid: Grid, elsewhere: str, fair_elsewhere: str) -> str:
    """The further sentences say whether the finding, and the fair count, hold in other cases."""
    first = grid.points[0]
    if first.even is None:
        return sentences(_ladder(grid, first), _changes(grid) if grid.axes else "", elsewhere)
    if grid.only_shuffles_differ and not grid.contrast:
        return sentences(shuffling(grid), elsewhere, fairness(grid), fair_elsewhere)
    if not grid.axes:
        return _single(first)
    if grid.contrast:
        return contrast(grid, elsewhere)
    return sentences(_spread(grid), elsewhere, _means(grid))


def _single(point: Point) -> str:
    assert point.even
    wins = f"“{point.player}” wins {rate(point.rate)} of {count(point.rate.n, 'game')}"
    even = f"an even share of {even_share(point)}"
    return {
        Standing.ABOVE: f"{wins}: more than {even}.",
        Standing.BELOW: f"{wins}: less than {even}.",
        Standing.LEVEL: f"{wins}: within a point of {even}.",
        Standing.UNCLEAR: f"{wins}. We cannot tell whether that differs from {even}.",
    }[point.even.standing]


def _ladder(grid: Grid, point: Point) -> str:
    ranked = sorted(point.rates, key=lambda name: point.rates[name].value)
    weakest, best = ranked[0], ranked[-1]
    where = f"With {grid.place(point, range(len(grid.axes)))}, of" if grid.axes else "Of"
    opening = f"{where} {count(point.rate.n, 'deal')}"
    if len(ranked) == 1:
        return f"{opening}, “{best}” wins {rate(point.rates[best])}."
    named = ranked if len(ranked) <= _MOST_NAMED else [weakest, best]
    rates = [f"“{name}” {percent(point.rates[name].value)}" for name in named]
    rates[0] = f"“{weakest}” wins {percent(point.rates[weakest].value)}"
    if any(lead.standing in CLEAR for *_, lead in point.leads):
        return f"{opening}, {listing(rates)}."
    return f"{opening}, {listing(rates)}. We cannot tell these players apart."


def _spread(grid: Grid) -> str:
    shown = [point for point in grid.case() if point.rate.n]
    low, high = (pick(shown, key=lambda point: point.rate.value) for pick in (min, max))
    span = (
        f"The win rate of “{low.player}” runs from {rate(low.rate)} with "
        f"{grid.place(low, grid.swept)} to {rate(high.rate)} with {grid.place(high, grid.swept)}."
    )
    if len(grid.swept) == 1 and 2 < len(shown) <= _MOST_NAMED:
        between = [point for point in shown if point is not low and point is not high]
        rates = [f"{percent(p.rate.value)} at {grid.value(p, grid.swept[0])}" for p in between]
        span += f" In between it is {listing(rates)}."
    standings = {point.change.standing for point in shown if point.change}
    if standings.intersection(CLEAR):
        return span
    assert grid.along is not None
    subject = f"the {grid.axes[grid.along].label or 'case'}"
    if standings == {Standing.LEVEL}:
        return f"{span} Changing {subject} makes less than a point of difference."
    return f"{span} We cannot tell whether {subject} matters."


def _changes(grid: Grid) -> str:
    assert grid.along is not None
    axis = grid.axes[grid.along]
    others = [other for other in grid.swept if other != grid.along]
    shown = grid.case()
    clauses = []
    for index, value in list(enumerate(axis.values))[1 : _MOST_NAMED + 1]:
        found = [(p.change, p) for p in shown if p.change and p.at[grid.along] == index]
        if not found:
            continue
        change, point = max(found, key=lambda pair: _weight(pair[0]))
        where = ""
        if others and change.standing in CLEAR:
            where = f" where it matters most, with {grid.place(point, others)}"
        elif not others and change.standing == Standing.LEVEL:
            where = f", at {points(change.estimate)}"
        clauses.append(f"“{value}” {_effect(change)}{where}")
    baseline = axis.phrases[0]
    return f"Compared with {baseline}, for “{shown[0].player}”: {'; '.join(clauses)}."


def _weight(change: Comparison) -> tuple[bool, bool, float]:
    """Rank changes so that "no difference" is said only if it holds for all."""
    return change.standing in CLEAR, change.standing != Standing.LEVEL, abs(change.estimate.value)


def _means(grid: Grid) -> str:
    """Give the range of the first further measure that was asked for."""
    shown = [point for point in grid.case() if point.rate.n > 1]
    for name in list(shown[0].means)[:1] if shown else ():
        low, high = (pick(shown, key=lambda p: p.means[name].value) for pick in (min, max))
        return (
            f"A round averages from {number(low.means[name].value)} {name} with "
            f"{grid.place(low, grid.swept)} to {number(high.means[name].value)} with "
            f"{grid.place(high, grid.swept)}."
        )
    return ""


def _effect(change: Comparison) -> str:
    found = change.estimate
    low, high = sorted(100 * abs(end) for end in (found.low, found.high))
    size = amount(Estimate(100 * abs(found.value), low, high, found.n), unit="points")
    return {
        Standing.ABOVE: f"gains {size}",
        Standing.BELOW: f"costs {size}",
        Standing.LEVEL: "makes under a point of difference",
        Standing.UNCLEAR: f"shows {points(found)}, so we cannot tell",
    }[change.standing]
