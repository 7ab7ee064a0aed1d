"""How long until the better player leads, for drawn skills or for a sweep of fixed ones."""

from functools import partial
from typing import Annotated

from pydantic import Field

from cardluck.analysis.core.intervals import ABSENT, Estimate
from cardluck.analysis.general.sensitivity.noise import Scale
from cardluck.analysis.races.time_to_know import Waits, rounds_to_know
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.model.settings import WHOLE
from cardluck.questions.design import focus, unknown_player
from cardluck.questions.entry import Analysis, Headline, Headlines, Limited, Numbers
from cardluck.questions.players import lack_of_differences
from cardluck.questions.pooling import DIFFERENCES
from cardluck.questions.reading import Reading, Unsuited
from cardluck.reports.document import Section
from cardluck.reports.sections.general.sensitivity import measures
from cardluck.reports.sections.races.time_to_know import QUESTION, section


class Options(Limited):
    player: str | None = None
    """Where skills are fixed: who is compared with the first opponent who differs. By default the
    first player in the sweep, or the first."""
    rounds: Annotated[int, Field(ge=1, le=10**9), WHOLE] = 20
    """Also say what an evening of this many rounds can and cannot show."""


def _lacks(plan: Plan, options: Options) -> str | None:
    return lack_of_differences(plan) or unknown_player(plan, options.player)


def _answer(reading: Reading, options: Options) -> Section:
    pairs: dict[int, tuple[str, str]] = {}

    def estimate(cell: Cell) -> Waits:
        """Drawn skills give a range of gaps; fixed ones, the gap between two players."""
        players = reading.players(cell)
        if not players.differ:
            raise Unsuited("its players are alike")
        games, kinds = reading.games_in(cell, options.most_rounds), players.kinds()
        rows = reading.rows(cell, ["points", "duration", *players.drawn], games)
        if players.drawn:
            return rounds_to_know(rows, players.drawn, kinds=kinds, evening=options.rounds)
        one = focus(reading.plan, cell, options.player)
        pairs[cell.number] = pair = one, next(name for name in kinds if kinds[name] != kinds[one])
        return rounds_to_know(rows[rows["player"].isin(pair)], evening=options.rounds)

    return section(reading.each(reading.cells, estimate), pairs)


def _numbers(waits: Waits) -> Numbers:
    yield from (({"gap": gap.label} if len(waits.gaps) > 1 else {}, gap) for gap in waits.gaps)
    yield {}, {"any_pair": waits.any_pair}


def _headlines(plan: Plan, _: Options) -> Headlines:
    def wait(unit: str, waits: Waits) -> Estimate:
        sure = waits.gaps[0].sure if len(waits.gaps) == 1 else waits.any_pair
        return getattr(sure, unit, ABSENT)

    return {
        unit: Headline(partial(wait, unit), measures.wait(unit), Scale.FACTOR)
        for unit in ("minutes", "rounds")
    }


ANALYSIS = Analysis(
    summary="Rounds and minutes until the better player leads with 75% and 95%, by skill gap.",
    question=QUESTION,
    options=Options,
    answer=_answer,
    columns=("points", "duration"),
    lacks=_lacks,
    numbers=_numbers,
    fixed=(DIFFERENCES,),
    headlines=_headlines,
)
