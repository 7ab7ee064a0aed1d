"""P(worse player | loss) for a round, an evening and a match, among players of drawn skill."""

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from cardluck.analysis.races.worse_given_loss import Contest, Loss, LossSetting, worse_given_loss
from cardluck.model.settings import WHOLE
from cardluck.questions import skills
from cardluck.questions.design import focus
from cardluck.questions.entry import Analysis
from cardluck.reports.sections.races.worse_given_loss import QUESTION, section

if TYPE_CHECKING:
    from cardluck.experiments.planning.plan import Cell, Plan
    from cardluck.experiments.storage.run import Run


class Options(skills.Limited):
    player: str | None = None
    """Whose own losses to show too. By default the first player in the sweep, or the first."""
    rounds: list[Annotated[int, Field(ge=1), WHOLE]] = Field(default=[1, 5, 20], max_length=20)
    """Besides the whole game, answer for the total of its first so many rounds, if it always has
    that many."""


def _lacks(plan: "Plan", options: Options) -> str | None:
    if not skills.is_ligretto(plan):
        return skills.ONLY_LIGRETTO
    if not any(map(skills.drawn, plan.cells)):
        return f"let players differ by chance, with a setting such as {skills.DRAW_A_SPEED}."
    return skills.unknown_player(plan, options.player)


def _estimate(run: "Run", options: Options) -> tuple[LossSetting, ...]:
    cells = [cell for cell in run.plan.cells if skills.drawn(cell)]
    groups = skills.grouped(
        cells, lambda c: (c.case, c.settings.model_dump_json(exclude={"match"}))
    )
    return tuple(skills.each_possible(groups, lambda group: _setting(run, group, options)))


def _setting(run: "Run", cells: list["Cell"], options: Options) -> LossSetting:
    """Answer for cells that differ only in the length of a game."""
    losses: dict[Contest, Loss] = {}

    def add(cell: "Cell") -> None:
        drawn, kinds = skills.drawn(cell), skills.kinds(cell)
        rows = skills.read(run, cell, ["points", *drawn], options.most_rounds)
        for contest in _contests(cell, options):
            if contest not in losses:
                losses[contest] = worse_given_loss(rows, drawn, rounds=contest.rounds, kinds=kinds)

    skills.each_possible(cells, add)
    first = cells[0]
    return LossSetting(
        skills.label(run.plan, first, without="match"),
        first.case,
        focus(run.plan, first, options.player),
        skills.population(first),
        skills.speed_sigma(first),
        skills.are_alike(first),
        tuple(sorted(losses.items(), key=lambda pair: (pair[0].target or 0, pair[0].rounds or 0))),
    )


def _contests(cell: "Cell", options: Options) -> list[Contest]:
    match = cell.settings.match
    # Only close matches reach their later rounds, so those would not be a fair sample.
    certain = match.rounds or 1
    shorter = [Contest(rounds) for rounds in options.rounds if rounds <= certain]
    return [*shorter, Contest(match.rounds, match.target)]


ANALYSIS = Analysis(
    summary="How often the loser is the worse player, counted and by Bayes' rule, over priors.",
    options=Options,
    lacks=_lacks,
    estimate=_estimate,
    section=section,
    question=QUESTION,
    default=lambda _: True,
)
