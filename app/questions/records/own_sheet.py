"""How many rounds a family must write down before `why` can tell them each thing."""

from typing import Annotated

import numpy as np
from pydantic import Field

from cardluck.analysis.core.rounds import Rounds
from cardluck.analysis.records.own_sheet import Learning, own_sheet
from cardluck.analysis.records.why.priors import EVENING, HABIT
from cardluck.analysis.records.why.scores import Scores
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.model.settings import WHOLE, Whole
from cardluck.questions.design import members, number_at
from cardluck.questions.entry import Analysis, Limited, Numbers
from cardluck.questions.players import DRAW_A_SPEED, players_of
from cardluck.questions.reading import Reading
from cardluck.reports.document import Section
from cardluck.reports.sections.records.own_sheet import QUESTION, section

_COLUMNS = ("points", "laid", "stack_left")


class Options(Limited):
    rounds: list[Annotated[int, Field(ge=1), WHOLE]] = Field(
        default=[10, 30, 100, 300], min_length=1, max_length=10
    )
    """The lengths of sheet to try, as far as a game has so many rounds."""
    sheets: Whole = Field(default=100, ge=10, le=10_000)
    """So many games are tried as sheets. The others teach what scores a table gives."""


def _lacks(plan: Plan, options: Options) -> str | None:
    fewest = max(min(options.rounds), EVENING)
    if any((number_at(cell, "match.rounds") or 0) < fewest for cell in plan.cells):
        return f"play games of at least {fewest} rounds, as in match: {{rounds: 300}}."
    if plan.replicates:
        return "leave out the replicates."
    if any("speed" not in players_of(plan, cell).drawn for cell in plan.cells):
        return f"let the players' speeds be drawn, as in {DRAW_A_SPEED}."
    return None


def _answer(reading: Reading, options: Options) -> Section:
    def estimate(cell: Cell) -> list[Learning]:
        drawn, games = reading.players(cell).drawn, reading.games_in(cell, options.most_rounds)
        rounds = Rounds(reading.rows(cell, [*_COLUMNS, *drawn], games))
        traits = {name: np.nan_to_num(rounds.with_gaps(name)[rounds.starts]) for name in drawn}
        traits[HABIT] = _habits(reading.plan, cell)[
            rounds.game[rounds.starts] // reading.plan.games
        ]
        scores = Scores.of_games(rounds)
        lengths = sorted({length for length in options.rounds if length <= scores.rounds})
        return own_sheet(traits, scores, lengths, options.sheets)

    return section(reading.each(reading.cells, estimate))


def _habits(plan: Plan, cell: Cell) -> np.ndarray:
    """Number the shuffles by setting and seat, with 0 for a thorough one."""
    shuffles = [
        [repr(player.shuffles) if player.is_lazy else "" for player in players_of(plan, member)]
        for member in members(cell)
    ]
    known = sorted({"", *np.ravel(shuffles)})
    return np.searchsorted(known, shuffles).astype(float)


def _numbers(learnings: list[Learning]) -> Numbers:
    for one in learnings:
        about = {"lesson": str(one.lesson), "kept": str(one.kept)}
        yield from ((about | {"rounds": n}, {"learnt": e}) for n, e in one.learnt.items())


ANALYSIS = Analysis(
    summary="The rounds that a score sheet needs to show who is better, and what shuffling does.",
    question=QUESTION,
    options=Options,
    answer=_answer,
    columns=_COLUMNS,
    lacks=_lacks,
    numbers=_numbers,
    fixed=("match.rounds",),
)
