"""Whether the deals that a solitaire's players lost were the hard ones."""

from cardluck.analysis.solitaires.difficulty import fit_difficulty
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.experiments.storage.run import Run
from cardluck.model.settings import Settings
from cardluck.questions.entry import Analysis
from cardluck.questions.solitaires.ladder import cells_with, each_cell, lacking
from cardluck.reports.sections.solitaires.difficulty import QUESTION, Difficulties, section

_MOST_ROWS = 200_000
"""A cell's fit takes its first games up to so many rows, which settle it well enough."""


class Options(Settings):
    question: str | None = None
    """The section's title."""


def _cells(plan: Plan) -> list[Cell]:
    return [cell for cell in cells_with(plan, others=1) if len(cell.settings.players) > 1]


def _lacks(plan: Plan, _: Options) -> str | None:
    advice = "it needs a player who is no solver, and a second player to judge the deals."
    return lacking(plan, _cells(plan), advice)


def _estimate(run: Run, options: Options) -> Difficulties:
    cells, replicates = _cells(run.plan), run.plan.replicates
    players = max(len(cell.settings.players) for cell in cells)
    games = _MOST_ROWS // (players * (replicates.combinations if replicates else 1)) + 1
    found, left_out = each_cell(run, cells, fit_difficulty, ["nodes"], range(games))
    return Difficulties(found, left_out, options.question)


ANALYSIS = Analysis(
    summary="A logistic model of a solitaire win on the player's skill and the deal's difficulty.",
    options=Options,
    lacks=_lacks,
    estimate=_estimate,
    section=section,
    question=QUESTION,
)
