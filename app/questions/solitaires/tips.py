"""What the tips of a solitaire's `coached` players are worth."""

from functools import partial
from typing import Any, cast

from cardluck.analysis.solitaires.tips import Tips, price_tips
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.model.solitaire.interface import Solitaire
from cardluck.model.solitaire.settings import COACHED, tips_of
from cardluck.questions.entry import Analysis, Numbers, Titled
from cardluck.questions.reading import Reading
from cardluck.questions.solitaires.solvers import each_suited, lack_of_all
from cardluck.reports.document import Section
from cardluck.reports.sections.solitaires.tips import QUESTION, section


def _solitaire(plan: Plan) -> Solitaire:
    return cast(Any, plan.game).solitaire


def _followed(plan: Plan, cell: Cell) -> dict[str, list[str]]:
    """`greedy` is `coached` with no tips."""
    players = [player for player in cell.settings.players if player.rung in (COACHED, "greedy")]
    return {player.name: tips_of(_solitaire(plan), player) for player in players}


def _cell_lacks(plan: Plan, cell: Cell) -> str | None:
    sets = [set(tips) for tips in _followed(plan, cell).values()]
    if any(sets) and set() in sets and set().union(*sets) in sets:
        return None
    return (
        "it needs a player with strategy: greedy, and one with strategy: coached who follows "
        "every tip that any player does"
    )


def _lacks(plan: Plan, options: Titled) -> str | None:
    if not (hasattr(plan.game, "solitaire") and _solitaire(plan).tips):
        return "only Klondike and Gaps have tips."
    return lack_of_all(plan, partial(_cell_lacks, plan))


def _answer(reading: Reading, options: Titled) -> Section:
    def estimate(cell: Cell) -> Tips:
        return price_tips(reading.rows(cell, ["game_win"]), _followed(reading.plan, cell))

    found = each_suited(reading, partial(_cell_lacks, reading.plan), estimate)
    return section(found, _solitaire(reading.plan).tips, options.question)


def _numbers(found: Tips) -> Numbers:
    yield {}, {"together": found.together}
    for tip, price in found.prices.items():
        yield {"tip": tip}, price


ANALYSIS = Analysis(
    summary="What each tip of a solitaire's `coached` player is worth, alone and with the others.",
    question=QUESTION,
    options=Titled,
    answer=_answer,
    columns=("strategy",),
    example="klondike",
    lacks=_lacks,
    default=lambda _: True,
    numbers=_numbers,
    fixed=("players.*.strategy", "players.*.tips"),
)
