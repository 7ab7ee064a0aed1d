"""The speed, attention or stack at which an edge is cancelled."""

from typing import Any

import pandas as pd

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.general.break_even import find_break_even
from cardluck.analysis.general.win_rate import per_game
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.experiments.storage.run import Run
from cardluck.model.errors import suggest
from cardluck.model.settings import Settings
from cardluck.questions import shufflers
from cardluck.questions.design import (
    focus,
    is_number,
    key_label,
    player_names,
    setting,
    swept_label,
    swept_numbers,
)
from cardluck.questions.entry import Analysis
from cardluck.reports.sections.general.break_even import QUESTION, EvenGames, Line, section

_SKILLS = ("speed", "attention", "reflex", "stack")
_MOST_GAMES = 1_000_000
"""Of each cell, since all cells of a line are held at once."""


class Options(Settings):
    key: str | None = None
    """The swept key to solve for. By default a player's speed, attention, reflex or stack."""
    question: str | None = None
    """The section's title."""


def _key(plan: Plan, options: Options) -> str | None:
    if options.key is not None:
        return options.key
    swept = swept_numbers(plan)
    return next((key for skill in _SKILLS for key in swept if key.endswith(f".{skill}")), None)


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


def _estimate(run: Run, options: Options) -> EvenGames:
    plan, key = run.plan, _key(run.plan, options)
    assert key
    owner = key.split(".")[1] if key.startswith("players.") else None
    player = focus(plan, plan.cells[0], owner)
    groups: dict[tuple[str | None, str], list[Cell]] = {}
    for cell in plan.cells:
        others = repr({other: value for other, value in cell.swept.items() if other != key})
        groups.setdefault((cell.case, others), []).append(cell)
    lines = [_line(run, cells, key, focus(plan, cells[0], player)) for cells in groups.values()]
    if not lines[0].found.rates[0].n:
        raise TooLittleData("some values of the sweep have no games yet")
    whole = all(isinstance(setting(cell, key), int) for cell in plan.cells)
    return EvenGames(player, key_label(key), whole, tuple(lines), options.question)


def _line(run: Run, cells: list[Cell], key: str, player: str) -> Line:
    plan, first = run.plan, cells[0]
    columns = [name for name in ("game", "round", "player", "game_win") if name in plan.columns()]
    shares = {
        cell.swept[key]: per_game(run.rows(columns, cells=[cell.number]), player).iloc[:_MOST_GAMES]
        for cell in cells
    }
    others = [other for other in plan.sweep if other != key and len(plan.sweep[other]) > 1]
    return Line(
        case="" if not plan.cases or first.case == plan.cases[0] else str(first.case),
        setting=", ".join(dict.fromkeys(_label(first, other, player) for other in others)),
        opponent=_opponents_value(first, key, player),
        found=find_break_even(pd.DataFrame(shares), 1 / len(player_names(first))),
    )


def _label(cell: Cell, key: str, player: str) -> str:
    if key.startswith(f"players.{player}.shuffle"):
        return shufflers.describe(cell, player)
    return swept_label(key, cell.swept[key], player)


def _opponents_value(cell: Cell, key: str, player: str) -> float | None:
    own = f"players.{player}."
    if not key.startswith(own):
        return None
    name = key.removeprefix(own)
    values: list[Any] = [
        setting(cell, f"players.{other}.{name}") or setting(cell, f"rules.{name}")
        for other in player_names(cell)
        if other != player
    ]
    return values[0] if all(is_number(v) and v == values[0] for v in values) else None


ANALYSIS = Analysis(
    summary="The value of a swept setting, such as a speed or a stack, at which the game is even.",
    options=Options,
    lacks=_lacks,
    estimate=_estimate,
    section=section,
    question=QUESTION,
)
