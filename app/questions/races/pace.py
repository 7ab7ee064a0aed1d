"""When cards are laid, from a run that records its landings."""

from cardluck.analysis.general.sensitivity.noise import Scale
from cardluck.analysis.races.pace import Pace, follow_pace
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.questions.design import columns_of, number_at, player_names, setting
from cardluck.questions.entry import Analysis, Headline, Headlines, Limited, Numbers
from cardluck.questions.reading import Reading, Unsuited
from cardluck.reports.document import Section
from cardluck.reports.sections.general.sensitivity import measures
from cardluck.reports.sections.races.pace import QUESTION, section

_COLUMNS = ("win", "duration")
_OF_LANDINGS = ("time", "source")
_LANDINGS = "landings"
_MOST_CARDS = 10_000_000
"""A cell is read until so many cards have been dealt, which bounds its landings."""


def _is_recorded(plan: Plan, cell: Cell) -> bool:
    return set(_OF_LANDINGS) <= set(columns_of(plan, cell, _LANDINGS))


def _lacks(plan: Plan, _: Limited) -> str | None:
    if not _is_recorded(plan, plan.cells[0]):
        return "store every card that is laid, with record: [landings]."
    return None


def _answer(reading: Reading, options: Limited) -> Section:
    def estimate(cell: Cell) -> Pace:
        if not _is_recorded(reading.plan, cell):
            raise Unsuited("it does not record its landings")
        cards = (number_at(cell, "rules.deck") or 1) * len(player_names(cell))
        games = reading.games_in(cell, min(options.most_rounds, _MOST_CARDS // cards))
        results = reading.rows(cell, _COLUMNS, games)
        return follow_pace(results, reading.rows(cell, _OF_LANDINGS, games, table=_LANDINGS))

    building = any(
        setting(cell, "rules.build") not in (None, "none") for cell in reading.plan.cells
    )
    return section(reading.each(reading.cells, estimate), building)


def _numbers(pace: Pace) -> Numbers:
    return (({"seconds": checkpoint.seconds}, checkpoint) for checkpoint in pace.checkpoints)


def _headlines(plan: Plan, _: Limited) -> Headlines:
    return {
        "early_lead": Headline(lambda p: p.early.leader_wins, measures.EARLY_LEAD, Scale.SHARE),
        "seconds": Headline(lambda pace: pace.seconds, measures.ROUND_LENGTH, Scale.FACTOR),
    }


ANALYSIS = Analysis(
    summary="Cards laid over time by winners and losers, and how well an early lead predicts.",
    question=QUESTION,
    options=Limited,
    answer=_answer,
    columns=_COLUMNS,
    lacks=_lacks,
    default=lambda _: True,
    numbers=_numbers,
    fixed=("record", "rules.deck"),
    headlines=_headlines,
)
