"""What every section says of an experiment's other cases: one sentence, and one table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ...analysis.core.cases import TOLERANCE, Measure, Verdict, compare
from ...analysis.core.intervals import Estimate
from ..document import Table
from ..labels import case_name
from ..words import percent, rate, share, spelled

_VERDICTS = {
    Verdict.HOLDS: "holds",
    Verdict.REVERSED: "does not hold: reversed",
    Verdict.SMALLER: "does not hold: smaller",
    Verdict.LARGER: "does not hold: larger",
    Verdict.UNCLEAR: "cannot tell",
}
_CAPTION = (
    f"In the other cases. An effect holds where it changes by less than {TOLERANCE:.0%} of its "
    "size, or a share by less than one in a hundred"
)


@dataclass(frozen=True)
class Check:
    """One of the answer's figures, and what becomes of it in another case."""

    case: str | None
    figure: str
    """To follow its value: `after one round`."""
    headline: Measure
    other: Measure | None
    """None if that case has no such figure."""
    spell: Callable[[Estimate], str] = rate
    """For the table."""

    @cached_property
    def verdict(self) -> Verdict:
        return compare(self.headline, self.other)

    @property
    def shift(self) -> float:
        return abs(self.other.effect - self.headline.effect) if self.other else 0.0

    @property
    def against(self) -> str:
        """What no effect would be in this case, if not the same as in the answer's."""
        if self.other is None or (neutral := self.other.neutral) == self.headline.neutral:
            return ""
        return f" against {percent(neutral, 0) if self.headline.is_share else f'{neutral:g}'}"

    @property
    def found(self) -> str:
        return self.spell(self.other.estimate) + self.against if self.other else "no estimate"


def cases_table(case: str | None, checks: Sequence[Check]) -> list[Table]:
    """Return the table, if there are checks of an answer that is about `case`."""
    rows = [
        [str(c.case), c.figure, c.spell(c.headline.estimate), c.found, _VERDICTS[c.verdict]]
        for c in checks
    ]
    header = ["Case", "Figure", f"With {case_name(case)}", "In this case", "Verdict"]
    return [Table.folding(_CAPTION, header, rows)] if rows else []


def caveat(
    checks: Sequence[Check],
    subject: str = "the effect",
    say: Callable[[Estimate], str] = share,
    trends: tuple[str, str] = ("smaller", "larger"),
    instead: bool = False,
) -> str:
    """Say in one sentence what could overturn the answer: the check that fares worst.

    The first check is of the answer's own figure. `say` spells a figure without its interval.
    With `instead`, the answer's own figure is repeated beside the other.
    """
    if not checks:
        return ""
    worst = max(checks, key=lambda check: (check.verdict, check.shift))
    case, cases = case_name(worst.case), len({check.case for check in checks})
    if worst.verdict is Verdict.HOLDS:
        where = f"with {case} too" if cases == 1 else f"in {spelled(cases, 'other case')} too"
        return f"That holds {where}."
    if worst.other is None:
        return f"With {case} there is too little to go on."
    found = say(worst.other.estimate) + worst.against
    if worst.verdict is Verdict.UNCLEAR and found == say(worst.headline.estimate):
        return f"With {case} it looks the same, but that is not yet sure."
    if instead and not worst.against:
        found += f" instead of {say(worst.headline.estimate)}"
    if worst.figure != checks[0].figure:
        found += f" {worst.figure}"
    return f"With {case} {subject} {_fate(worst, worst.other.effect, trends)}: {found}."


def _fate(check: Check, effect: float, trends: tuple[str, str]) -> str:
    if check.verdict is Verdict.REVERSED:
        return "is reversed"
    larger = abs(effect) > abs(check.headline.effect)
    if larger and effect * check.headline.effect < 0:
        return "may be reversed"
    return f"{'may be' if check.verdict is Verdict.UNCLEAR else 'is'} {trends[larger]}"
