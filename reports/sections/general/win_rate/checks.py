"""The figures of a win rate's answer that the other cases are held against."""

import math
from functools import partial

from .....analysis.core.cases import Measure, Verdict
from .....analysis.core.intervals import Estimate
from .....analysis.general.win_rate import Standing
from ....words import points, rate, span
from ...cases import Check
from .grid import Grid, Point
from .shuffling import fair_from, is_unfair, repeated, repeats_axis


def main_checks(grid: Grid) -> list[Check]:
    """Check the largest effect in every case, and any other that a case reverses."""
    by_change = grid.contrast or grid.points[0].even is None

    def measure(point: Point) -> Measure | None:
        if not by_change:
            return Measure(point.rate, 1 / len(point.rates), is_share=True)
        return Measure(point.change.estimate, is_share=True) if point.change else None

    decided = {
        point.at[1:]: (point, found)
        for point in (grid.case() if grid.checks else ())
        if (verdict := point.change if by_change else point.even)
        and verdict.standing != Standing.UNCLEAR
        and (found := measure(point))
    }
    gains = [at for at, (_, m) in decided.items() if by_change and m.is_clear and m.effect > 0]
    lead = max(gains or decided, key=lambda at: abs(decided[at][1].effect), default=None)
    checks = []
    for point in grid.points:
        if point.at[:1] != (0,) and point.at[1:] in decided:
            own, headline = decided[point.at[1:]]
            shuffles = grid.only_shuffles_differ and not grid.contrast
            figure = f"with {own.shuffle if shuffles else grid.place(own, grid.swept)}"
            spell = points if by_change else rate
            other = measure(point) if point.player == own.player else None
            check = Check(grid.value(point, 0), figure, headline, other, spell)
            if point.at[1:] == lead or check.verdict is Verdict.REVERSED:
                checks.append(check)
    return checks


def fairness_checks(grid: Grid) -> list[Check]:
    """Check how many shuffles are fair, where that is the question and one way is tried."""
    if not (grid.checks and grid.only_shuffles_differ) or grid.contrast:
        return []
    if len(lines := repeated(grid)) != 1 or not fair_from(lines[0]):
        return []
    cases, spell = grid.axes[0].values, partial(span, noun="shuffle")
    headline, *others = (_enough(grid, repeated(grid, case)[0]) for case in range(len(cases)))
    return [
        Check(case, "until the game is fair", headline, other, spell)
        for case, other in zip(cases[1:], others, strict=True)
    ]


def _enough(grid: Grid, line: list[Point]) -> Measure:
    """The count lies above the last that is shown to be unfair, up to the first shown fair."""
    axis = repeats_axis(grid) or 0
    counts = {point.cell: (grid.axes[axis].numbers or ())[point.at[axis]] for point in line}
    low = next((counts[point.cell] + 1 for point in line if is_unfair(point)), 0)
    if fair := fair_from(line):
        enough = counts[fair.cell]
        return Measure(Estimate(enough, min(low, enough), enough, fair.rate.n))
    return Measure(Estimate(low, low, math.inf, line[0].rate.n))
