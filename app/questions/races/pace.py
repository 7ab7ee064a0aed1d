"""When cards are laid, from a run that records its landings."""

from typing import TYPE_CHECKING

from cardluck.analysis.core.rounds import REPLICATES
from cardluck.analysis.races.pace import Pace, follow_pace
from cardluck.questions import skills
from cardluck.questions.design import cell_label
from cardluck.questions.entry import Analysis
from cardluck.reports.sections.races.pace import QUESTION, section

if TYPE_CHECKING:
    from cardluck.experiments.planning.plan import Cell, Plan
    from cardluck.experiments.storage.run import Run

_LANDINGS = "landings"
_MOST_CARDS = 10_000_000
"""A cell is read until so many cards have been dealt, which bounds its landings."""


def _lacks(plan: "Plan", _: skills.Limited) -> str | None:
    if not skills.is_ligretto(plan):
        return skills.ONLY_LIGRETTO
    if _LANDINGS not in plan.cells[0].settings.record:
        return "store every card that is laid, with record: [landings]."
    return None


def _estimate(run: "Run", options: skills.Limited) -> list[tuple[str, Pace]]:
    def of_cell(cell: "Cell") -> tuple[str, Pace]:
        cards = cell.settings.rules.deck * len(cell.settings.players)
        most_rounds = min(options.most_rounds, _MOST_CARDS // cards)
        results = skills.read(run, cell, ["win", "duration"], most_rounds)
        keys = [key for key in ("game", *REPLICATES, "round", "player") if key in results]
        games = range(int(results["game"].max()) + 1 if len(results) else 0)
        columns = [*keys, "time", "source"]
        landings = run.rows(columns, cells=[cell.number], games=games, table=_LANDINGS)
        return cell_label(run.plan, cell), follow_pace(results, landings)

    recorded = [cell for cell in run.plan.cells if _LANDINGS in cell.settings.record]
    return skills.each_possible(recorded, of_cell)


ANALYSIS = Analysis(
    summary="Cards laid over time by winners and losers, and how well an early lead predicts.",
    options=skills.Limited,
    lacks=_lacks,
    estimate=_estimate,
    section=section,
    question=QUESTION,
    default=lambda _: True,
)
