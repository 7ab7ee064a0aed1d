"""A run as its user holds it: stored rows to read, and to put questions to."""

from typing import TYPE_CHECKING, Any

from cardluck.experiments.planning.nodes import from_python
from cardluck.experiments.planning.plan import Request
from cardluck.experiments.storage.run import StoredRun, leaves
from cardluck.jobs.waits import showing_waits

if TYPE_CHECKING:
    from cardluck.questions.findings import Finding


class Run(StoredRun):
    """An experiment and the rows that were stored for it when it was opened."""

    # The analyses are imported on use, so that opening a run waits for no statistics.

    def analyse(self, name: str, /, **options: Any) -> "Finding":
        """Run one [analysis](analyses.md) over the cells, with its options. Nothing is written.

        For a comparison, ask one of its `parts`, unless the analysis is `skill_or_luck`.
        """
        from cardluck.questions.findings import analyse
        from cardluck.questions.table import resolve

        place = str(self.path)
        request = Request(str(name), from_python(options, place).plain(), place)
        with showing_waits():
            return analyse(self, [resolve(self.plan, request)])[0]

    def _repr_html_(self) -> str:
        from cardluck.questions.design import label_of, members
        from cardluck.questions.pooling import pooled
        from cardluck.questions.table import supported
        from cardluck.reports.formats.html import as_html
        from cardluck.reports.sections.contents import section

        games = [
            (label_of(leaf.plan, cell), sum(leaf.games_stored(c.number) for c in members(cell)))
            for leaf in leaves(self)
            for cell in pooled(leaf.plan).cells
        ]
        title, compared = self.plan.title or self.plan.name, bool(self.parts)
        shown = section(title, self.path, games, supported(self.plan), compared, self.finished)
        return as_html([shown])
