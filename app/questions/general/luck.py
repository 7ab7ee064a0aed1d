"""The split of a result's variance into skill, deal and chance in play, from `replicates`."""

from cardluck.analysis.general.luck import LuckSplit, split_luck
from cardluck.analysis.general.win_rate import known_wins
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.questions.design import focus, unknown_player
from cardluck.questions.entry import Analysis, Headline, Headlines, Limited
from cardluck.questions.players import players_of
from cardluck.questions.pooling import DIFFERENCES
from cardluck.questions.reading import Reading, Unsuited
from cardluck.reports.document import Section
from cardluck.reports.sections.general.luck import QUESTION, section
from cardluck.reports.sections.general.sensitivity import measures

_DRAW_AGAIN = "the players are drawn, so set replicates.skill to 2 or more"


class Options(Limited):
    player: str | None = None
    """Whose result to split. By default the first player in the sweep, or the first."""


def _lacks(plan: Plan, options: Options) -> str | None:
    draws = plan.replicates
    if draws is None or min(draws.deal, draws.play) < 2:
        return "play each game several times, with replicates: {skill: 4, deal: 4, play: 4}."
    every = (players_of(plan, cell) for cell in plan.cells)
    if draws.skill < 2 and any(one.drawn != one.drawn_by_the_game for one in every):
        return f"{_DRAW_AGAIN}."
    return unknown_player(plan, options.player)


def _answer(reading: Reading, options: Options) -> Section:
    plan = reading.plan
    assert plan.game
    rivals = plan.game.rivals
    scored = rivals and "points" in plan.columns()
    column = "points" if scored else "game_win"
    columns = [column] if rivals else [column, "outcome"]
    players = {cell.number: focus(plan, cell, options.player) for cell in plan.cells}

    def estimate(cell: Cell) -> LuckSplit:
        if plan.replicates and plan.replicates.skill < 2 and reading.players(cell).drawn:
            raise Unsuited(_DRAW_AGAIN)
        rows = reading.rows(cell, columns, reading.games_in(cell, options.most_rounds))
        if not rivals:
            known_wins(rows, players[cell.number])  # or else its unknown deals would pass for luck
        return split_luck(rows, players[cell.number], column, rivals=rivals)

    return section(reading.each(reading.cells, estimate), rivals, None if scored else players)


def _headlines(plan: Plan, options: Options) -> Headlines:
    return {
        "skill": Headline(lambda split: split.skill, measures.luck("skill")),
        "deal": Headline(lambda split: split.deal, measures.luck("the deal")),
        "play": Headline(lambda split: split.play, measures.luck("chance in play")),
    }


ANALYSIS = Analysis(
    summary="Where the luck comes from: shares of variance for skill, deal, play and their mixes.",
    question=QUESTION,
    options=Options,
    answer=_answer,
    lacks=_lacks,
    default=lambda _: True,
    fixed=(DIFFERENCES,),
    headlines=_headlines,
)
