"""How an edge, such as that of a badly shuffled deck, builds from round to round."""

from dataclasses import replace

from cardluck.analysis.general.sensitivity.noise import Scale
from cardluck.analysis.races.build_up import BuildUp, wins_by_round
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.questions.design import focus, setting
from cardluck.questions.entry import Analysis, Headline, Headlines, Numbers, Titled
from cardluck.questions.players import lazy_players, only_one_is_lazy
from cardluck.questions.reading import Reading
from cardluck.reports.document import Section
from cardluck.reports.sections.general.sensitivity import measures
from cardluck.reports.sections.races.build_up import QUESTION, section

_COLUMNS = ("round", "win")


class Options(Titled):
    """It follows the first player named in the sweep, or else the first player."""


def _lacks(plan: Plan, _: Options) -> str | None:
    if any(setting(cell, "match.most_rounds") == 1 for cell in plan.cells):
        return "play games of several rounds, as in match: {rounds: 10}."
    return None


def _answer(reading: Reading, options: Options) -> Section:
    plan, player = reading.plan, focus(reading.plan, reading.plan.cells[0])

    def estimate(cell: Cell) -> BuildUp:
        return wins_by_round(reading.rows(cell, _COLUMNS), focus(plan, cell), len(plan.cells))

    found = reading.each(reading.cells, estimate)
    rivals = bool(plan.game and plan.game.rivals)
    even = {label: 1 / len(label.players) if rivals else 0.0 for label in found}
    told = section(found, player, only_one_is_lazy(plan, plan.cells, player), even)
    return replace(told, title=options.question or told.title)


def _numbers(found: BuildUp) -> Numbers:
    return (({"round": number}, {"win_rate": rate}) for number, rate in enumerate(found.rounds))


def _headlines(plan: Plan, _: Options) -> Headlines:
    player, even = focus(plan, plan.cells[0]), 1 / len(plan.cells[0].settings.players)
    last = measures.win_rate(player, "last rounds", even)
    return {"last_round": Headline(lambda found: found.rounds[-1], last, Scale.SHARE)}


ANALYSIS = Analysis(
    summary="A player's win rate round by round, in games of several rounds.",
    question=QUESTION,
    options=Options,
    answer=_answer,
    columns=_COLUMNS,
    lacks=_lacks,
    default=lambda plan: bool(lazy_players(plan)),
    numbers=_numbers,
    fixed=("match",),
    headlines=_headlines,
)
