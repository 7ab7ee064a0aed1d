"""Run an experiment's analyses on its stored rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

import pandas as pd

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.core.rounds import UNPLAYED
from cardluck.experiments.storage.run import StoredRun
from cardluck.experiments.waiting import tracked
from cardluck.model.errors import InputError
from cardluck.questions.frames import as_frame
from cardluck.questions.pooling import first_varied
from cardluck.questions.races.endings import with_endings
from cardluck.questions.reading import Reading, Unpoolable, Unsuited
from cardluck.questions.table import Chosen
from cardluck.reports.charts import Drawing
from cardluck.reports.document import Figure, Section
from cardluck.reports.formats.html import as_html
from cardluck.reports.formats.pictures import as_drawing
from cardluck.reports.labels import by_name, cell_name, part_name
from cardluck.reports.sections.left_out import with_omissions
from cardluck.reports.sections.pooled import as_pooled


@dataclass(frozen=True, repr=False)
class Finding:
    """What one analysis found in a run. A notebook shows it as a section of a report."""

    experiment: str
    analysis: str
    estimates: Any
    """What `summary.json` records, as objects; None if there was too little data."""
    left_out: dict[str, str]
    """The cells that have no estimate, each with the reason."""
    section: Section
    _tabulate: Callable[[], pd.DataFrame] = field(compare=False)

    @property
    def question(self) -> str:
        """As a player would ask it."""
        return self.section.title

    @property
    def answer(self) -> str:
        """In plain sentences."""
        return self.section.answer

    @property
    def warnings(self) -> list[str]:
        """What a reader of the answer should take care of."""
        return list(self.section.warnings)

    @cached_property
    def table(self) -> pd.DataFrame:
        """A line an estimate: `value`, `low`, `high` and `n`, indexed by cell and `measure`."""
        return self._tabulate()

    def plot(self, number: int = 0) -> Drawing:
        """Return one of the section's matplotlib figures, by default the first."""
        figures = [block for block in self.section.blocks if isinstance(block, Figure)]
        if number not in range(len(figures)):
            has = f"It has {len(figures)}, numbered from 0." if figures else self.answer
            raise InputError(f"'{self.analysis}' has no figure {number!r} here. {has}")
        return as_drawing(figures[number])

    def __repr__(self) -> str:
        return "\n".join([self.question, self.answer, *(f"Warning: {w}" for w in self.warnings)])

    def _repr_html_(self) -> str:
        return as_html([self.section])


def analyse(run: StoredRun, chosen: Sequence[Chosen]) -> list[Finding]:
    """The first finding also tells how much of the play was cut short."""
    asked = tracked(chosen, "answering the questions")
    found = [finding for one in asked if (finding := _find(run, one))]
    warn = not all(one.analysis.sets_deadlocks_aside for one in chosen)
    if found:
        found[0] = replace(found[0], section=with_endings(run, found[0].section, warn))
    return found


def _find(run: StoredRun, chosen: Chosen) -> Finding | None:
    analysis, reading = chosen.analysis, Reading(run)
    naming = part_name if analysis.compares else cell_name
    try:
        if key := first_varied(reading.plan, analysis.fixed):
            raise Unpoolable(key)
        section = analysis.answer(reading, chosen.options)
    except TooLittleData as cause:
        if isinstance(cause, Unsuited) and not chosen.asked:
            return None
        title = getattr(chosen.options, "question", None) or analysis.question
        estimates, section = None, Section(title, f"We cannot tell: {str(cause).rstrip('.')}.")
    else:
        estimates = by_name(reading.found) if section.estimates is None else section.estimates
        if (vary := run.plan.vary) and reading.pooled:
            section = as_pooled(section, len(reading.pooled), bool(vary.ranges))
    unplayed = dict.fromkeys(sorted(reading.unplayed, key=lambda label: label.cell), UNPLAYED)
    left_out = by_name(unplayed, naming) | by_name(reading.left_out, naming)
    if reading.has_result or len(left_out) > 1:  # or the answer has said it all
        omitted, games = unplayed | reading.left_out, min(reading.cut_to, default=None)
        section = with_omissions(section, omitted, reading.stand_in, games, analysis.compares)
    tabulate = partial(as_frame, reading.found, analysis.numbers, analysis.compares)
    return Finding(run.plan.name, chosen.name, estimates, left_out, section, tabulate)
