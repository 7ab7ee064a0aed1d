"""What the opening row is worth."""

from typing import Annotated

from pydantic import Field

from cardluck.analysis.races.opening_row import (
    CardEffects,
    SumEffect,
    effect_of_cards,
    effect_of_sums,
    slots,
)
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.model.settings import WHOLE
from cardluck.questions.design import columns_of, number_at, player_names
from cardluck.questions.entry import Analysis, Headline, Headlines, Limited, Numbers
from cardluck.questions.reading import Reading, Unsuited
from cardluck.reports.document import Section
from cardluck.reports.sections.general.sensitivity import measures
from cardluck.reports.sections.races.opening_row import QUESTION, section

_COLUMNS = ("win", "row_sum")


class Options(Limited):
    sums: list[Annotated[int, Field(ge=1), WHOLE]] = Field(default=[], max_length=20)
    """Find the best and the worst row for each of these sums. By default a low, the middle and a
    high one."""


def _lacks(plan: Plan, options: Options) -> str | None:
    cell = plan.cells[0]
    if not (size := len(slots(columns_of(plan, cell)))):
        return "deal a row, with rules.row of 1 or more."
    size = number_at(cell, f"players.{player_names(cell)[0]}.row") or number_at(cell, "row") or size
    most = size * (number_at(cell, "rules.values") or 10)
    if impossible := [total for total in options.sums if not size <= total <= most]:
        return f"no row of {size} adds up to {impossible[0]}; give sums from {size} to {most}."
    return None


def _answer(reading: Reading, options: Options) -> Section:
    def estimate(cell: Cell) -> tuple[SumEffect, CardEffects | None]:
        """Only the first setting is fitted card by card."""
        if not (row := slots(columns_of(reading.plan, cell))):
            raise Unsuited("it deals no row")
        games, first = reading.games_in(cell, options.most_rounds), not reading.has_result
        rows = reading.rows(cell, [*_COLUMNS, *row], games)
        return effect_of_sums(rows), effect_of_cards(rows, options.sums) if first else None

    return section(reading.each(reading.cells, estimate))


def _numbers(found: tuple[SumEffect, CardEffects | None]) -> Numbers:
    sums, cards = found
    for meeting in (sums.both_low, sums.middle, sums.both_high):
        yield {"own_sum": meeting.own, "other_sum": meeting.other}, meeting
    for value, worth in cards.worth.items() if cards else ():
        yield {"card": value}, {"worth": worth}


def _headlines(plan: Plan, _: Options) -> Headlines:
    return {"lower_row": Headline(lambda found: found[0].middle.chance, measures.LOWER_ROW)}


ANALYSIS = Analysis(
    summary="Win rate by both opening rows' sums, each card's worth, and the best and worst rows.",
    question=QUESTION,
    options=Options,
    answer=_answer,
    columns=_COLUMNS,
    lacks=_lacks,
    numbers=_numbers,
    fixed=("row", "players.*.row", "rules.values"),
    headlines=_headlines,
)
