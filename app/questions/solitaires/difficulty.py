"""Whether the deals that a solitaire's players lost were the hard ones."""

from cardluck.analysis.solitaires.difficulty import Difficulty, fit_difficulty
from cardluck.experiments.planning.plan import Cell
from cardluck.questions.entry import Analysis, Numbers, Titled
from cardluck.questions.reading import Reading
from cardluck.questions.solitaires.solvers import COLUMNS, each_suited, lack_of_all, solvers
from cardluck.reports.document import Section
from cardluck.reports.sections.solitaires.difficulty import QUESTION, section

_COLUMNS = (*COLUMNS, "nodes")
_MOST_ROWS = 200_000
"""A cell's fit takes its first games up to so many rows, which settle it well enough."""


def _cell_lacks(cell: Cell) -> str | None:
    if len(cell.settings.players) > max(len(solvers(cell)), 1):
        return None
    return "it needs a player who is no solver, and a second player to judge the deals"


def _answer(reading: Reading, options: Titled) -> Section:
    plan = reading.plan
    players = max(len(cell.settings.players) for cell in plan.cells if not _cell_lacks(cell))
    games = _MOST_ROWS // (players * (plan.replicates.combinations if plan.replicates else 1)) + 1
    found = each_suited(
        reading, _cell_lacks, lambda cell: fit_difficulty(reading.rows(cell, _COLUMNS, games))
    )
    return section(found, reading.left_out, options.question)


def _numbers(found: Difficulty) -> Numbers:
    for name, player in found.players.items():
        fifths = {f"wins.{fifth}": wins for fifth, wins in enumerate(player.wins, start=1)}
        yield {"player": name}, vars(player) | fifths
    yield {}, {f"odds.{judge}": odds for judge, odds in found.odds.items()}


ANALYSIS = Analysis(
    summary="A logistic model of a solitaire win on the player's skill and the deal's difficulty.",
    question=QUESTION,
    options=Titled,
    answer=_answer,
    columns=_COLUMNS,
    example="klondike",
    lacks=lambda plan, _: lack_of_all(plan, _cell_lacks),
    numbers=_numbers,
    fixed=("players.*.strategy",),
)
