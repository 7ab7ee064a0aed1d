"""Stalls and deadlocks, by table size and by whatever else sets the cells apart."""

from cardluck.analysis.general.sensitivity.noise import Scale
from cardluck.analysis.races.deadlocks import COLUMNS, Blockages, blockages
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.questions.entry import Analysis, Headline, Headlines, Limited
from cardluck.questions.reading import Reading
from cardluck.reports.document import Section
from cardluck.reports.sections.general.sensitivity import measures
from cardluck.reports.sections.races.deadlocks import QUESTION, section


def _answer(reading: Reading, options: Limited) -> Section:
    def estimate(cell: Cell) -> Blockages:
        return blockages(reading.rows(cell, COLUMNS, reading.games_in(cell, options.most_rounds)))

    found = reading.each(reading.cells, estimate)
    tables = reading.plan.sweep.get("players", ())
    sizes = {len(table) if isinstance(table, list) else table for table in tables}
    if len(sizes) == len(tables):  # the section names the size itself
        found = {
            label.without(lambda key: key.dotted == "players"): one for label, one in found.items()
        }
    return section(found)


def _headlines(plan: Plan, _: Limited) -> Headlines:
    return {
        "deadlocks": Headline(lambda found: found.deadlocked, measures.DEADLOCKS, Scale.SHARE),
        "stalls": Headline(lambda found: found.stalled, measures.STALLS, Scale.SHARE),
    }


ANALYSIS = Analysis(
    summary="How often, when and why rounds stall or end in a deadlock, by table size and rules.",
    question=QUESTION,
    options=Limited,
    answer=_answer,
    columns=COLUMNS,
    headlines=_headlines,
)
