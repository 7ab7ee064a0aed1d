"""Whether a solitaire's lost deals could have been won, and how much room it leaves for choices."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from cardluck.analysis.core.intervals import wilson
from cardluck.analysis.solitaires.fault import judge_losses
from cardluck.analysis.solitaires.ladder import stand_on_ladder
from cardluck.experiments.planning.plan import Plan
from cardluck.experiments.storage.run import Run
from cardluck.model.errors import suggest
from cardluck.model.settings import Settings, Whole, any_case, reject
from cardluck.model.solitaire.settings import SOLVER
from cardluck.questions.entry import Analysis
from cardluck.questions.solitaires.ladder import cells_with, each_cell, lacking
from cardluck.reports.sections.solitaires.fault import QUESTIONS, section
from cardluck.reports.sections.solitaires.fault.answers import Faults, Record, Topic


class Options(Settings):
    about: Annotated[Topic, any_case(Topic)] | None = None
    """Answer one question in full: `losses` (could they have been won?), `deals` (does the deal
    decide?) or `choices` (how many has a game?). By default, all three in brief."""
    player: str | None = None
    """Whose losses and choices the answer is about. By default, the best player's."""
    question: str | None = None
    """The section's title."""
    won: Annotated[Whole, Field(ge=0)] | None = None
    """With `played`: a person's record, to set beside the players of the first setting."""
    played: Annotated[Whole, Field(ge=1, le=10**9)] | None = None
    """The games of that record."""

    @model_validator(mode="after")
    def _whole_record(self) -> Self:
        if (self.won is None) != (self.played is None) or (self.won or 0) > (self.played or 0):
            reject(["won"], "a record needs both won and played, and no more wins than games")
        return self


def _lacks(plan: Plan, options: Options) -> str | None:
    cells = cells_with(plan, solvers=1, others=1)
    names = [p.name for cell in cells for p in cell.settings.players if p.rung != SOLVER]
    if names and options.player is not None and options.player not in names:
        return f"'{options.player}' is not one of the players. {suggest(options.player, names)}"
    advice = "it needs a player with strategy: solver, and at least one with another strategy."
    return lacking(plan, cells, advice)


def _estimate(run: Run, options: Options) -> Faults:
    cells = cells_with(run.plan, solvers=1, others=1)
    found, left_out = each_cell(run, cells, judge_losses, ["choices", "moves", "duration"])
    record = None
    if options.won is not None and options.played is not None:
        ladder = next(iter(found.values())).ladder
        standing = stand_on_ladder(options.won, options.played, ladder)
        record = Record(options.won, wilson(options.won, options.played), standing)
    return Faults(found, left_out, options.about, options.player, record, options.question)


ANALYSIS = Analysis(
    summary="The share of each solitaire player's losses that could have been won, the deals "
    "that choices decide, and the real choices in a game.",
    options=Options,
    lacks=_lacks,
    estimate=_estimate,
    section=section,
    question=QUESTIONS["losses"],
    default=lambda _: True,
)
