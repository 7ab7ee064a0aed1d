"""How an edge, such as that of a badly shuffled deck, builds from round to round."""

from cardluck.analysis.races.build_up import wins_by_round
from cardluck.experiments.planning.plan import Plan
from cardluck.experiments.storage.run import Run
from cardluck.model.settings import Settings
from cardluck.questions import shufflers
from cardluck.questions.design import cell_label, focus, setting
from cardluck.questions.entry import Analysis
from cardluck.reports.sections.races.build_up import QUESTION, Matches, section


class Options(Settings):
    """It follows the first player named in the sweep, or else the first player."""


def _lacks(plan: Plan, _: Options) -> str | None:
    if all((setting(cell, "match.most_rounds") or 0) > 1 for cell in plan.cells):
        return None
    return "play Ligretto games of several rounds, as in match: {rounds: 10}."


def _estimate(run: Run, _: Options) -> Matches:
    plan = run.plan
    player = focus(plan, plan.cells[0])
    labels = [shufflers.describe(cell, focus(plan, cell)) for cell in plan.cells]
    if len(set(labels)) < len(labels) or not shufflers.only_one_is_lazy(plan.cells, player):
        labels = [cell_label(plan, cell) for cell in plan.cells]
    settings = {}
    for label, cell in zip(labels, plan.cells, strict=True):
        rows = run.rows(["game", "round", "player", "win"], cells=[cell.number])
        settings[label] = wins_by_round(rows, focus(plan, cell), len(plan.cells))
    return Matches(player, settings)


ANALYSIS = Analysis(
    summary="A player's win rate round by round, in games of several rounds.",
    options=Options,
    lacks=_lacks,
    estimate=_estimate,
    section=section,
    question=QUESTION,
    default=lambda plan: shufflers.anyone_is_lazy(plan.cells),
)
