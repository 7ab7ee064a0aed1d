"""Run an experiment's analyses on its stored rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.races.endings import count_endings, cut_short
from cardluck.questions.design import cell_label
from cardluck.questions.table import Chosen
from cardluck.reports.document import Section
from cardluck.reports.sections.races import endings

if TYPE_CHECKING:
    from cardluck.experiments.storage.run import Run

_ENDING_COLUMNS = ["seat", "round", "ending", "game_ending"]


@dataclass(frozen=True)
class Finding:
    experiment: str
    analysis: str
    estimates: Any
    """The estimator's result; None if there was too little data."""
    section: Section


def analyse(run: "Run", chosen: Sequence[Chosen]) -> list[Finding]:
    found = [_find(run, one) for one in chosen]
    if found and set(_ENDING_COLUMNS) <= set(run.plan.columns()):
        found[0] = replace(found[0], section=_with_endings(run, found[0].section))
    return found


def _find(run: "Run", chosen: Chosen) -> Finding:
    analysis = chosen.analysis
    try:
        estimates = analysis.estimate(run, chosen.options)
        section = analysis.section(estimates)
    except TooLittleData as cause:
        title = getattr(chosen.options, "question", None) or analysis.question
        estimates, section = None, Section(title, f"We cannot tell: {str(cause).rstrip('.')}.")
    return Finding(run.plan.name, chosen.name, estimates, section)


def _with_endings(run: "Run", section: Section) -> Section:
    counts = [
        (cell_label(run.plan, cell), count_endings(run.rows(_ENDING_COLUMNS, cells=[cell.number])))
        for cell in run.plan.cells
    ]
    if not any(counted["deadlock"][1] for _, counted in counts):
        return section
    found = cut_short(counts)
    return replace(
        section,
        blocks=[*section.blocks, endings.note(found)],
        warnings=[*section.warnings, *endings.warnings(found)],
    )
