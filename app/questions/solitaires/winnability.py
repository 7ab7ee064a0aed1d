"""The share of a solitaire's deals that can be won."""

from typing import Annotated, Any

from pydantic import Field

from cardluck.analysis.solitaires.winnability import bound_winnability
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.model.errors import InputError
from cardluck.model.settings import Settings
from cardluck.questions.design import setting
from cardluck.questions.entry import Analysis, Titled
from cardluck.questions.reading import Reading
from cardluck.questions.solitaires.solvers import (
    COLUMNS,
    each_suited,
    lack_of_all,
    read_rules,
    solvers,
)
from cardluck.reports.document import Section
from cardluck.reports.sections.solitaires.winnability import QUESTION, section


class Published(Settings):
    share: Annotated[float, Field(ge=0, le=1)]
    """The share of deals that can be won."""
    rules: dict[str, Any] = Field(default_factory=dict)
    """The rules that it holds for, where they are not the usual ones."""


class Options(Titled):
    published: list[Published] = Field(default_factory=list)
    """Figures from elsewhere, each as `{share: 0.9, rules: {draw: 1}}`, to show beside ours."""
    source: str = "Published"
    """Where those come from."""


def _cell_lacks(cell: Cell) -> str | None:
    return None if solvers(cell) else "it needs a player with strategy: solver"


def _lacks(plan: Plan, options: Options) -> str | None:
    try:
        _published(plan, options)
    except InputError as error:
        return str(error)
    return lack_of_all(plan, _cell_lacks)


def _published(plan: Plan, options: Options) -> dict[int, float]:
    """Return the published share for each cell that has one, by the cell's number."""
    shares = [
        (read_rules(plan, figure.rules, "published.rules"), figure.share)
        for figure in options.published
    ]
    return {
        cell.number: share
        for cell in plan.cells
        for under, share in shares
        if under == (setting(cell, "rules") or Settings())
    }


def _answer(reading: Reading, options: Options) -> Section:
    found = each_suited(
        reading, _cell_lacks, lambda cell: bound_winnability(reading.rows(cell, COLUMNS))
    )
    published, redeals = _published(reading.plan, options), "last_deal" in reading.plan.columns()
    return section(found, reading.left_out, redeals, published, options.source, options.question)


ANALYSIS = Analysis(
    summary="Bounds on the share of a solitaire's deals that can be won with every card known.",
    question=QUESTION,
    options=Options,
    answer=_answer,
    columns=COLUMNS,
    example="klondike",
    lacks=_lacks,
    default=lambda _: True,
    fixed=("players.*.strategy",),
)
