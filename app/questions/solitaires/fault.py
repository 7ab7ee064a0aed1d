"""Whose fault a solitaire's losses were, and how much room it leaves for choices."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from cardluck.analysis.core.intervals import wilson
from cardluck.analysis.solitaires.fault import Fault, judge_losses
from cardluck.analysis.solitaires.ladder import stand_on_ladder
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.model.errors import suggest
from cardluck.model.settings import Whole, any_case, reject
from cardluck.questions.design import player_names
from cardluck.questions.entry import Analysis, Numbers, Titled
from cardluck.questions.reading import Reading
from cardluck.questions.solitaires.solvers import (
    COLUMNS,
    each_suited,
    has_expert,
    hidden_in,
    lack_of_all,
    solvers,
)
from cardluck.reports.document import Section
from cardluck.reports.sections.solitaires.fault import QUESTIONS, section
from cardluck.reports.sections.solitaires.fault.answers import Record, Topic

_COLUMNS = (*COLUMNS, "choices", "moves", "duration")


class Options(Titled):
    about: Annotated[Topic, any_case(Topic)] | None = None
    """Answer one question in full: `losses` (whose fault were they?), `deals` (does the deal
    decide?) or `choices` (how many has a game?). By default the answer is on losses, and the
    other two follow it."""
    player: str | None = None
    """Whose losses and choices the answer is about. By default those of `me`, or else of the best
    player."""
    won: Annotated[Whole, Field(ge=0)] | None = None
    """With `played`: a person's record, to set beside the players of the first setting."""
    played: Annotated[Whole, Field(ge=1, le=10**9)] | None = None
    """The games of that record."""

    @model_validator(mode="after")
    def _whole_record(self) -> Self:
        if (self.won is None) != (self.played is None) or (self.won or 0) > (self.played or 0):
            reject(["won"], "a record needs both won and played, and no more wins than games")
        return self


def _cell_lacks(cell: Cell) -> str | None:
    if 0 < len(solvers(cell)) < len(cell.settings.players):
        return None
    return "it needs a player with strategy: solver, and at least one with another strategy"


def _lacks(plan: Plan, options: Options) -> str | None:
    cells = [cell for cell in plan.cells if not _cell_lacks(cell)]
    names = [name for cell in cells for name in player_names(cell) if name not in solvers(cell)]
    if names and options.player is not None and options.player not in names:
        return f"'{options.player}' is not one of the players. {suggest(options.player, names)}"
    return lack_of_all(plan, _cell_lacks)


def _answer(reading: Reading, options: Options) -> Section:
    def judge(cell: Cell) -> Fault:
        return judge_losses(reading.rows(cell, _COLUMNS), hidden_in(reading.plan, cell))

    found = each_suited(reading, _cell_lacks, judge)
    expert = has_expert(reading, reading.cells[next(iter(found))])
    record = None
    if options.won is not None and options.played is not None:
        ladder = next(iter(found.values())).ladder
        standing = stand_on_ladder(options.won, options.played, ladder)
        record = Record(options.won, wilson(options.won, options.played), standing)
    asked = (options.about, options.player, record, options.question)
    return section(found, reading.left_out, *asked, expert)


def _numbers(found: Fault) -> Numbers:
    yield from (({"player": name}, player) for name, player in found.players.items())
    yield {}, found


ANALYSIS = Analysis(
    summary="Each solitaire player's losses in three kinds (the best player won, only the solver "
    "won, nobody could), the deals that choices decide, and the real choices in a game.",
    question=QUESTIONS["losses"],
    options=Options,
    answer=_answer,
    columns=_COLUMNS,
    example="klondike",
    lacks=_lacks,
    default=lambda _: True,
    numbers=_numbers,
    fixed=("players.*.strategy",),
)
