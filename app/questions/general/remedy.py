"""The first of several rules that takes away a player's edge."""

from cardluck.analysis.general.remedy import Remedy, judge_remedy
from cardluck.analysis.general.win_rate import per_game
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.questions.design import focus, player_names, unit_of, unknown_player
from cardluck.questions.entry import Analysis, Numbers, Titled
from cardluck.questions.reading import Reading
from cardluck.reports.document import Section
from cardluck.reports.sections.general.remedy import QUESTION, section

_MOST_GAMES = 1_000_000
"""Of each cell, since all cells of a case are held at once."""


class Options(Titled):
    player: str | None = None
    """Whose edge is to go. By default the first player named in the sweep, or the first."""


def _lacks(plan: Plan, options: Options) -> str | None:
    assert plan.game
    if not plan.game.rivals:
        return "its players do not play against each other, so nobody has an edge."
    if len(plan.cases) < 2:
        return "list cases: first the game as it is, then the remedies, from the least to the most."
    if len({(cell.case, len(player_names(cell))) for cell in plan.cells}) > len(plan.cases):
        return "the settings of a case must have one even share, so sweep no size of table."
    return unknown_player(plan, options.player)


def _answer(reading: Reading, options: Options) -> Section:
    plan = reading.plan
    player = focus(plan, plan.cells[0], options.player)

    def estimate(cells: list[Cell]) -> Remedy:
        ways = [
            per_game(reading.rows(cell, ["game_win"], _MOST_GAMES), focus(plan, cell, player))
            for cell in cells
        ]
        return judge_remedy(ways, 1 / len(player_names(cells[0])))

    cases = reading.groups(lambda cell: cell.case)
    found = reading.each(cases, estimate)
    ways = [reading.label(cell) for cell in cases[next(iter(found))]]
    return section(found, ways, player, unit_of(plan.cells[0]), options.question)


def _numbers(found: Remedy) -> Numbers:
    yield {}, {"most": found.most}
    yield from (({"way": way}, {"win_rate": rate}) for way, rate in enumerate(found.rates))


ANALYSIS = Analysis(
    summary="The first case in which a player's edge is gone, in every setting of the sweep.",
    question=QUESTION,
    options=Options,
    answer=_answer,
    lacks=_lacks,
    numbers=_numbers,
)
