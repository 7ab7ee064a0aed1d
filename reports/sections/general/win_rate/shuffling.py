"""Whether shuffling badly pays, and how many shuffles are fair, in plain sentences."""

from itertools import takewhile

from .....analysis.core.intervals import FAIR_MARGIN
from .....analysis.general.win_rate import CLEAR, Standing
from ....words import count, listing, percent, rate
from .grid import Grid, Point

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
    fair, unfair, unsure = [], [], []
    for line in repeated(grid)[:_MOST_METHODS]:
        last = line[0]
        if enough := fair_from(line):
            fair.append(enough.shuffle)
        elif is_unfair(last):
            unfair.append(f"{last.shuffle} ({percent(last.rate.value)})")
        else:
            unsure.append(f"{last.shuffle} ({percent(last.rate.value)})")
    sentences = [
        (fair, "Of the counts tried, the game is fair to within a point from {} on."),
        (unfair, "It is still not fair after {}."),
        (unsure, "We cannot tell whether it is fair to within a point after {}."),
    ]
    return " ".join(text.format(listing(items, "or")) for items, text in sentences if items)


def repeats_axis(grid: Grid) -> int | None:
    """The axis that counts the shuffles, if some count is shown to matter."""
    if not any(point.even and point.even.standing in CLEAR for point in grid.case()):
        return None
    return next((axis for axis in grid.swept if grid.axes[axis].numbers), None)


def repeated(grid: Grid, case: int = 0) -> list[list[Point]]:
    """Return a line for each way of shuffling, with the most repeats first."""
    if (axis := repeats_axis(grid)) is None:
        return []
    numbers, lines = grid.axes[axis].numbers or (), grid.lines(grid.case(case), axis)
    return [sorted(line, key=lambda point: -numbers[point.at[axis]]) for line in lines]


def fair_from(line: list[Point]) -> Point | None:
    """Return the fewest shuffles from which on every count is shown to be fair."""
    level = list(takewhile(lambda p: p.even and p.even.standing == Standing.LEVEL, line))
    return level[-1] if level else None


def is_unfair(point: Point) -> bool:
    even = 1 / len(point.rates)
    return point.rate.low > even + FAIR_MARGIN or point.rate.high < even - FAIR_MARGIN
