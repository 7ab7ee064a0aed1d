"""The figures of a win rate's answer that the other cases are held against, and the caveat."""

from collections.abc import Sequence
from functools import partial

from .....analysis.core.cases import Measure, Verdict
from .....analysis.core.intervals import Estimate
from .....analysis.general.win_rate import CLEAR
from .....analysis.general.win_rate.findings import Effect, Finding, Ladder, Shuffling, enough
from .....analysis.general.win_rate.grid import Grid, Point
from ....words import gain, number, rate, span, spelled
from ...cases import Check, caveat
from .names import place

_FAIR = "until the game is fair"


def checks_of(grid: Grid, found: Finding) -> list[Check]:
    """Check the leading figure in every case, any other that a case reverses, and a fair count."""
    effect = found.effect if isinstance(found, Ladder) else found
    lead, by_change = effect.lead if effect else None, isinstance(effect, Effect)

    def measure(point: Point) -> Measure | None:
        if not by_change:
            return Measure(point.rate, point.even_share, is_share=True) if point.rate.n else None
        change = point.change
        return Measure(change.estimate, is_share=True) if change and change.estimate.n else None

    checks = []
    for point in sorted(grid.case() if grid.checks else (), key=lambda point: point is not lead):
        verdict, own = point.change if by_change else point.even, measure(point)
        if not (own and verdict and (point is lead or verdict.standing in CLEAR)):
            continue
        figure, spell = f"with {place(point, grid.swept)}", gain if by_change else rate
        for other in grid.counterparts(point):
            there = measure(other) if other.player == point.player else None
            check = Check(grid.value(other, 0), figure, own, there, spell)
            if point is lead or check.verdict is Verdict.REVERSED:
                checks.append(check)
    if isinstance(found, Shuffling) and found.fair and grid.checks and len(grid.repeats()) == 1:
        cases, count = grid.axes[0].values, partial(span, noun="shuffle")
        first, *others = (grid.repeats(case) for case in range(len(cases)))
        for case, lines in zip(cases[1:], others, strict=True):
            there = Measure(enough(lines[0])) if lines else None
            checks.append(Check(case, _FAIR, Measure(enough(first[0])), there, count))
    return checks


def caveat_of(checks: Sequence[Check]) -> str:
    """Tell of the fair count only where it differs, and fares worse than the finding itself."""
    main = [check for check in checks if check.figure != _FAIR]
    fair = [check for check in checks if check.figure == _FAIR and check.shift]
    if fair and max(check.verdict for check in fair) > max(check.verdict for check in main):
        return caveat(fair, "that count", _shuffles, ("lower", "higher"))
    if main and main[0].spell is gain:
        return caveat(main, say=_wins)
    return caveat(main, instead=True)


def _shuffles(count: Estimate) -> str:
    return f"{'' if count.value == count.high else 'at least '}{spelled(round(count.value))}"


def _wins(change: Estimate) -> str:
    wins = number(100 * abs(change.value), int(abs(change.value) < 0.015))
    return f"a {'gain' if change.value > 0 else 'loss'} of {wins} wins in 100"
