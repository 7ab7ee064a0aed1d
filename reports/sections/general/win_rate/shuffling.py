"""Whether shuffling badly pays, and how many shuffles are fair, in plain sentences."""

from itertools import takewhile

from .....analysis.general.grid import Grid, Point
from .....analysis.general.win_rate import CLEAR, FAIR_MARGIN, Standing
from ....words import count, listing, percent, rate

_MOST_METHODS = 8


def even_share(point: Point) -> str:
    return percent(1 / len(point.rates), 0 if 100 % len(point.rates) == 0 else 1)


def shuffling(grid: Grid) -> str:
    shown = grid.case()
    standing = {point.cell: point.even.standing for point in shown if point.even}
    ahead = {p.shuffle: p for p in reversed(shown) if standing[p.cell] == Standing.ABOVE}
    behind = [point for point in shown if standing[point.cell] == Standing.BELOW]
    who = f"Against proper shuffling, “{shown[0].player}” wins"
    even = f"where {even_share(shown[0])} would be even"
    worst = min(behind, key=lambda point: point.rate.value, default=None)
    if ahead:
        examples = sorted(ahead.values(), key=lambda point: point.cell)[:2]
        wins = listing([f"{rate(point.rate)} with {point.shuffle}" for point in examples])
        if worst:
            return (
                f"It can. {who} {wins}, {even}; but only {rate(worst.rate)} with {worst.shuffle}."
            )
        return f"Yes. {who} {wins}, {even}."
    if worst:
        return f"No, it costs games. {who} only {rate(worst.rate)} with {worst.shuffle}, {even}."
    if all(verdict == Standing.LEVEL for verdict in standing.values()):
        return "No. Every shuffle tried leaves the game within a point of even."
    return f"We cannot tell from {count(shown[0].rate.n, 'game')} a setting: no edge stands out."


def fairness(grid: Grid) -> str:
    """Say, for each way of shuffling, how many repeats make the game fair."""
    repeats = next((axis for axis in grid.swept if grid.axes[axis].numbers), None)
    if repeats is None or not any(p.even and p.even.standing in CLEAR for p in grid.case()):
        return ""
    fair, unfair, unsure = [], [], []
    lines = _most_repeats_first(grid, 0, repeats)
    for line in lines[:_MOST_METHODS]:
        last, even = line[0], 1 / len(line[0].rates)
        if enough := _fair_from(line):
            fair.append(enough)
        elif last.rate.low > even + FAIR_MARGIN or last.rate.high < even - FAIR_MARGIN:
            unfair.append(f"{last.shuffle} ({percent(last.rate.value)})")
        else:
            unsure.append(f"{last.shuffle} ({percent(last.rate.value)})")
    sentences = [
        (fair, "Of the counts tried, the game is fair to within a point from {} on."),
        (unfair, "It is still not fair after {}."),
        (unsure, "We cannot tell whether it is fair to within a point after {}."),
    ]
    said = [text.format(listing(items, "or")) for items, text in sentences if items]
    if fair and grid.checks and len(lines) == 1:
        said.append(_fairness_elsewhere(grid, repeats))
    return " ".join(said)


def _most_repeats_first(grid: Grid, case: int, repeats: int) -> list[list[Point]]:
    numbers = grid.axes[repeats].numbers or ()
    lines = grid.lines(grid.case(case), repeats)
    return [sorted(line, key=lambda point: -numbers[point.at[repeats]]) for line in lines]


def _fair_from(line: list[Point]) -> str:
    """Name the fewest shuffles from which on every count is shown to be fair; else nothing."""
    level = list(takewhile(lambda p: p.even and p.even.standing == Standing.LEVEL, line))
    return level[-1].shuffle if level else ""


def _fairness_elsewhere(grid: Grid, repeats: int) -> str:
    cases: dict[str, list[str]] = {}
    for index, name in list(enumerate(grid.axes[0].phrases))[1:]:
        [line] = _most_repeats_first(grid, index, repeats)
        cases.setdefault(_fair_from(line), []).append(name)
    clauses = [
        f"{f'from {enough}' if enough else 'at no count'} under {listing(names)}"
        for enough, names in cases.items()
    ]
    return f"It is shown to be fair {'; '.join(clauses)}."
