"""The speed, attention or stack at which an edge is cancelled."""

import pandas as pd

from cardluck.analysis.core.intervals import ABSENT, TooLittleData
from cardluck.analysis.core.labels import Key, is_number
from cardluck.analysis.general.break_even import BreakEven, find_break_even
from cardluck.analysis.general.sensitivity.noise import Scale
from cardluck.analysis.general.win_rate import per_game
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.model.errors import suggest
from cardluck.questions.design import focus, player_names, setting, swept_numbers, unit_of
from cardluck.questions.entry import Analysis, Headline, Headlines, Numbers, Titled
from cardluck.questions.reading import Reading
from cardluck.reports.document import Section
from cardluck.reports.sections.general.break_even import QUESTION, section
from cardluck.reports.sections.general.sensitivity import measures

_SKILLS = ("speed", "attention", "reflex", "stack")
_HANDICAPS = ("row", "turn", "bonus")
_MOST_GAMES = 1_000_000
"""Of each cell, since all cells of a line are held at once."""


class Options(Titled):
    key: str | None = None
    """The swept key to solve for. By default a player's speed, attention, reflex or stack, or
    else their own row, turn or bonus."""


def _key(plan: Plan, options: Options) -> str | None:
    if options.key is not None:
        return options.key
    swept = swept_numbers(plan)
    skills = [key for skill in _SKILLS for key in swept if key.endswith(f".{skill}")]
    own = [key for key in swept if Key.of(key).player and Key.of(key).path[0] in _HANDICAPS]
    return next(iter(skills + own), None)


def _lacks(plan: Plan, options: Options) -> str | None:
    assert plan.game
    key, swept = _key(plan, options), swept_numbers(plan)
    if not plan.game.rivals:
        return "its players do not play against each other, so there is no even game."
    if key is None or not swept:
        return "sweep a player's speed or attention, as in players.NAME.speed: [0.8, 0.9, 1]."
    if key not in swept:
        return f"'{key}' is not swept over numbers. {suggest(key, swept)}"
    return None


def _answer(reading: Reading, options: Options) -> Section:
    plan, swept = reading.plan, _key(reading.plan, options)
    assert swept
    key = Key.of(swept)
    player = focus(plan, plan.cells[0], key.player)

    def estimate(cells: list[Cell]) -> BreakEven:
        if not all(map(reading.games_stored, cells)):
            raise TooLittleData("some values of the sweep have no games yet")
        own = focus(plan, cells[0], player)
        shares = {
            cell.swept[swept]: per_game(reading.rows(cell, ["game_win"], _MOST_GAMES), own)
            for cell in cells
        }
        return find_break_even(pd.DataFrame(shares), 1 / len(player_names(cells[0])))

    lines = reading.groups(lambda cell: (cell.case, repr(cell.swept | {swept: None})))
    opponents = {label: _opponents_value(cells[0], key) for label, cells in lines.items()}
    whole = all(isinstance(setting(cell, swept), int) for cell in plan.cells)
    found, unit = reading.each(lines, estimate), unit_of(plan.cells[0])
    return section(found, player, key, whole, opponents, options.question, unit)


def _opponents_value(cell: Cell, key: Key) -> float | None:
    """Return the value that all opponents have for a player's key, if they have one."""
    if key.player not in player_names(cell):
        return None
    values = [
        setting(cell, Key(key.path, other).dotted)
        or setting(cell, Key(("rules", *key.path)).dotted)
        for other in player_names(cell)
        if other != key.player
    ]
    return values[0] if values and all(is_number(v) and v == values[0] for v in values) else None


def _numbers(found: BreakEven) -> Numbers:
    yield {}, {"break_even": found.at}
    for value, rate in zip(found.values, found.rates, strict=True):
        yield {"tried": value}, {"win_rate": rate}


def _headlines(plan: Plan, options: Options) -> Headlines:
    swept, cell = str(_key(plan, options)), plan.cells[0]
    key, tried = Key.of(swept), (min(plan.sweep[swept]), max(plan.sweep[swept]))
    usual = _opponents_value(cell, key)
    measure = measures.break_even(focus(plan, cell, key.player), key, usual, tried)
    scale = Scale.FACTOR if tried[0] > 0 else Scale.MEAN
    return {"break_even": Headline(lambda found: found.at or ABSENT, measure, scale, tried)}


ANALYSIS = Analysis(
    summary="The value of a swept setting, such as a speed or a stack, at which the game is even.",
    question=QUESTION,
    options=Options,
    answer=_answer,
    lacks=_lacks,
    numbers=_numbers,
    headlines=_headlines,
)
