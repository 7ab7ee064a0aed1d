"""The sum of many deals' answers."""

from collections import Counter

from cardluck.analysis.core.intervals import wilson
from cardluck.cli.solve.output import duration
from cardluck.model.solitaire.interface import Verdict
from cardluck.model.solitaire.solving import Solved
from cardluck.readers.deals import Deal, label
from cardluck.reports.words import count, percent

_MOST_NAMED = 12
_ORDER = (Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN)


class Summary:
    def __init__(self, sample: bool) -> None:
        """A `sample` of random deals also says something about all deals."""
        self.deals = 0
        self._sample = sample
        self._counts: Counter[Verdict] = Counter()
        self._named: dict[Verdict, list[str]] = {verdict: [] for verdict in Verdict}
        self._seconds = self._slowest = 0.0
        self._slowest_id = None

    def add(self, deal: Deal, solved: Solved) -> None:
        self.deals += 1
        self._counts[solved.verdict] += 1
        self._seconds += solved.seconds
        if solved.seconds >= self._slowest:
            self._slowest, self._slowest_id = solved.seconds, deal.id
        if solved.verdict != Verdict.WINNABLE and len(self._named[solved.verdict]) < _MOST_NAMED:
            self._named[solved.verdict].append(label(deal.id))

    def __str__(self) -> str:
        counts = ", ".join(f"{self._counts[each]:,} {each.name.lower()}" for each in _ORDER)
        lines = [f"{count(self.deals, 'deal')}: {counts}."]
        for verdict in _ORDER:
            if named := self._named[verdict]:
                more = self._counts[verdict] - len(named)
                rest = f" and {more:,} more" if more else ""
                lines.append(f"{verdict.name.capitalize()}: {', '.join(named)}{rest}.")
        if self._sample:
            won, unknown = self._counts[Verdict.WINNABLE], self._counts[Verdict.UNKNOWN]
            low, high = wilson(won, self.deals).low, wilson(won + unknown, self.deals).high
            lines.append(
                f"So of all deals, {percent(low, 2)} to {percent(high, 2)} are winnable "
                "(95% interval, allowing for any unknowns)."
            )
        lines.append(
            f"Searching took {duration(self._seconds)}: {duration(self._seconds / self.deals)} a "
            f"deal, and {duration(self._slowest)} for the slowest, deal {label(self._slowest_id)}."
        )
        return "\n".join(lines)
