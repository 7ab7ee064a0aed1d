"""Stalls and deadlocks, by table size and by whatever else sets the cells apart."""

from dataclasses import replace
from typing import TYPE_CHECKING

from cardluck.analysis.races.deadlocks import COLUMNS, Blockages, blockages
from cardluck.questions import skills
from cardluck.questions.design import cell_label
from cardluck.questions.entry import Analysis
from cardluck.reports.sections.races.deadlocks import QUESTION, section

if TYPE_CHECKING:
    from cardluck.experiments.planning.plan import Cell, Plan
    from cardluck.experiments.storage.run import Run


def _lacks(plan: "Plan", _: skills.Limited) -> str | None:
    return None if skills.is_ligretto(plan) else skills.ONLY_LIGRETTO


def _estimate(run: "Run", options: skills.Limited) -> list[tuple[str, Blockages]]:
    tables = run.plan.sweep.get("players", ())
    only_sizes_differ = len({len(table) for table in tables}) == len(tables)

    def of_cell(cell: "Cell") -> tuple[str, Blockages]:
        # The section names the table's size itself.
        swept = {k: v for k, v in cell.swept.items() if k != "players" or not only_sizes_differ}
        label = cell_label(run.plan, replace(cell, swept=swept))
        return label, blockages(skills.read(run, cell, COLUMNS, options.most_rounds))

    return skills.each_possible(run.plan.cells, of_cell)


ANALYSIS = Analysis(
    summary="How often, when and why rounds stall or end in a deadlock, by table size and rules.",
    options=skills.Limited,
    lacks=_lacks,
    estimate=_estimate,
    section=section,
    question=QUESTION,
)
