"""The share of a solitaire's deals that can be won."""

from typing import Annotated, Any

from pydantic import Field

from cardluck.analysis.solitaires.winnability import bound_winnability
from cardluck.experiments.planning.nodes import from_python
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.experiments.planning.validation import validate
from cardluck.experiments.storage.run import Run
from cardluck.model.errors import InputError
from cardluck.model.settings import Settings
from cardluck.questions.entry import Analysis
from cardluck.questions.solitaires.ladder import cells_with, each_cell, labels, lacking
from cardluck.reports.sections.solitaires.winnability import QUESTION, Winnable, section


class Published(Settings):
    share: Annotated[float, Field(ge=0, le=1)]
    """The share of deals that can be won."""
    rules: dict[str, Any] = Field(default_factory=dict)
    """The rules that it holds for, where they are not the usual ones."""


class Options(Settings):
    question: str | None = None
    """The section's title."""
    published: list[Published] = Field(default_factory=list)
    """Figures from elsewhere, each as `{share: 0.9, rules: {draw: 1}}`, to show beside ours."""
    source: str = "Published"
    """Where those come from."""


def _lacks(plan: Plan, options: Options) -> str | None:
    cells = cells_with(plan, solvers=1)
    try:
        _published(cells, options)
    except InputError as error:
        return str(error)
    return lacking(plan, cells, "add a player with strategy: solver.")


def _published(cells: list[Cell], options: Options) -> dict[int, float]:
    """Return the published share for each cell that has one, by the cell's number."""
    if not cells:
        return {}
    model = type(cells[0].settings.rules)
    shares = {
        validate(model, from_python(figure.rules, "published.rules")): figure.share
        for figure in options.published
    }
    return {c.number: shares[c.settings.rules] for c in cells if c.settings.rules in shares}


def _estimate(run: Run, options: Options) -> Winnable:
    cells, named = cells_with(run.plan, solvers=1), labels(run.plan)
    found, left_out = each_cell(run, cells, bound_winnability)
    published = {named[number]: share for number, share in _published(cells, options).items()}
    redeals = "last_deal" in run.plan.columns()
    return Winnable(found, left_out, redeals, published, options.source, options.question)


ANALYSIS = Analysis(
    summary="Bounds on the share of a solitaire's deals that can be won with every card known.",
    options=Options,
    lacks=_lacks,
    estimate=_estimate,
    section=section,
    question=QUESTION,
    default=lambda _: True,
)
