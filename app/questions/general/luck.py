"""The split of a result's variance into skill, deal and chance in play, from `replicates`."""

from dataclasses import replace
from typing import TYPE_CHECKING

from cardluck.analysis.general.luck import LuckSplit, split_luck
from cardluck.questions import skills
from cardluck.questions.design import cell_label, focus
from cardluck.questions.entry import Analysis
from cardluck.reports.sections.general.luck import QUESTION, section

if TYPE_CHECKING:
    from cardluck.experiments.planning.plan import Cell, Plan
    from cardluck.experiments.storage.run import Run


class Options(skills.Limited):
    player: str | None = None
    """Whose result to split. By default the first player in the sweep, or the first."""


def _lacks(plan: "Plan", options: Options) -> str | None:
    draws = plan.replicates
    if draws is None or min(draws.deal, draws.play) < 2:
        return "play each game several times, with replicates: {skill: 4, deal: 4, play: 4}."
    if draws.skill < 2 and any(map(skills.drawn, plan.cells)):
        return "the players are drawn, so set replicates.skill to 2 or more."
    return skills.unknown_player(plan, options.player)


def _estimate(run: "Run", options: Options) -> tuple[LuckSplit, ...]:
    return tuple(skills.each_possible(run.plan.cells, lambda cell: _split(run, cell, options)))


def _split(run: "Run", cell: "Cell", options: Options) -> LuckSplit:
    plan = run.plan
    assert plan.game
    player, rivals = focus(plan, cell, options.player), plan.game.rivals
    scored = rivals and "points" in plan.columns()
    column = "points" if scored else "game_win"
    rows = skills.read(run, cell, [column], options.most_rounds)
    return replace(
        split_luck(rows, player, column, rivals=rivals),
        label=cell_label(plan, cell),
        case=cell.case,
        population=skills.population(cell) if rivals else "",
        outcome="the score margin" if scored else f"whether “{player}” wins",
    )


ANALYSIS = Analysis(
    summary="Where the luck comes from: shares of variance for skill, deal, play and their mixes.",
    options=Options,
    lacks=_lacks,
    estimate=_estimate,
    section=section,
    question=QUESTION,
    default=lambda _: True,
)
