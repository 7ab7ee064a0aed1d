"""From a run's stored rows to its report."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cardluck.experiments.planning.plan import Plan
from cardluck.experiments.storage.run import StoredRun
from cardluck.jobs.report.folder import write_run_report
from cardluck.jobs.waits import showing_waits
from cardluck.questions.findings import Finding, analyse
from cardluck.questions.table import Chosen, choose, parse_request, resolve
from cardluck.reports.document import Section
from cardluck.reports.formats.html import as_html


@dataclass(frozen=True, repr=False)
class Findings:
    """A report's content, which a notebook shows."""

    sections: Sequence[Section]
    """Each has the question as its `title`, and an `answer` in plain sentences."""
    path: Path
    """The HTML file."""

    def __repr__(self) -> str:
        told = (f"{section.title}\n{section.answer}" for section in self.sections)
        return "\n\n".join([*told, f"Report: {self.path}"])

    def _repr_html_(self) -> str:
        return as_html(self.sections)


@showing_waits()
def report(folder: str | os.PathLike[str], analyses: Sequence[str] = ()) -> Findings:
    """Write a run's report again from its stored rows. Nothing is played.

    `folder` may be a `Run`. `analyses` are further ones, each as `NAME` or `NAME:KEY=VALUE,...`.
    They take the place of any of that name in the experiment. If there are some, only their
    sections are returned.
    """
    run = StoredRun._open(folder)
    texts = [analyses] if isinstance(analyses, str) else analyses
    further = [resolve(run.plan, parse_request(text)) for text in texts]
    names = {chosen.name for chosen in further}
    kept = [chosen for chosen in choose(run.plan) if chosen.name not in names]
    found = _findings(run, [*kept, *further])
    path = write_run_report(run, found)
    shown = [f for f in found if f.analysis in names][: len(further)] if further else found
    return Findings([finding.section for finding in shown], path)


def check_analyses(plan: Plan) -> None:
    """Refuse, before any play, an analysis that the design cannot support."""
    choose(plan)
    for part in plan.parts:
        check_analyses(part)


def build_report(run: StoredRun) -> Findings:
    found = _findings(run, choose(run.plan))
    return Findings([finding.section for finding in found], write_run_report(run, found))


def _findings(run: StoredRun, chosen: Sequence[Chosen]) -> list[Finding]:
    """Return a run's own findings, then those of its parts, which get reports of their own."""
    found = analyse(run, chosen)
    for part in run.parts:
        of_part = _findings(part, choose(part.plan))
        write_run_report(part, of_part)
        found += _introduced(of_part, part.plan.description)
    return _titled_apart(found) if run.parts else found


def _introduced(found: list[Finding], description: str) -> list[Finding]:
    if not (found and description):
        return found
    section = replace(found[0].section, blocks=[description, *found[0].section.blocks])
    return [replace(found[0], section=section), *found[1:]]


def _titled_apart(found: list[Finding]) -> list[Finding]:
    """Add the experiment's name to a title that several sections have."""
    uses = Counter(finding.section.title for finding in found)
    return [
        replace(f, section=replace(f.section, title=f"{f.section.title} ({f.experiment})"))
        if uses[f.section.title] > 1
        else f
        for f in found
    ]
