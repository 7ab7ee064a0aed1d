"""What the opening row is worth."""

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.races.opening_row import (
    OpeningRows,
    SumEffect,
    effect_of_cards,
    effect_of_sums,
)
from cardluck.model.settings import WHOLE
from cardluck.questions import skills
from cardluck.questions.design import cell_label
from cardluck.questions.entry import Analysis
from cardluck.reports.sections.races.opening_row import QUESTION, section

if TYPE_CHECKING:
    from cardluck.experiments.planning.plan import Cell, Plan
    from cardluck.experiments.storage.run import Run


class Options(skills.Limited):
    sums: list[Annotated[int, Field(ge=1), WHOLE]] = Field(default=[], max_length=20)
    """Find the best and the worst row for each of these sums. By default a low, the middle and a
    high one."""


def _lacks(plan: "Plan", options: Options) -> str | None:
    if not skills.is_ligretto(plan):
        return skills.ONLY_LIGRETTO
    if not (size := plan.cells[0].settings.row):
        return "deal a row, with rules.row of 1 or more."
    if impossible := [total for total in options.sums if not size <= total <= 10 * size]:
        return f"no row of {size} adds up to {impossible[0]}; give sums from {size} to {10 * size}."
    return None


def _estimate(run: "Run", options: Options) -> OpeningRows:
    def by_sums(cell: "Cell") -> tuple[str, SumEffect]:
        rows = skills.read(run, cell, ["win", "row_sum"], options.most_rounds)
        return cell_label(run.plan, cell), effect_of_sums(rows)

    cells = [cell for cell in run.plan.cells if cell.settings.row]
    effects = tuple(skills.each_possible(cells, by_sums))
    slots = [f"row_{slot + 1}" for slot in range(cells[0].settings.row)]
    rows = skills.read(run, cells[0], ["win", *slots], options.most_rounds)
    try:
        return OpeningRows(effects, effect_of_cards(rows, options.sums))
    except TooLittleData:
        return OpeningRows(effects, None)


ANALYSIS = Analysis(
    summary="Win rate by both opening rows' sums, each card's worth, and the best and worst rows.",
    options=Options,
    lacks=_lacks,
    estimate=_estimate,
    section=section,
    question=QUESTION,
)
