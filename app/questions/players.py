"""The players of a cell, from any game's settings and columns.

A number is drawn anew for each game if the game stores it in a column of the same name. So is a
column `speed`. Where a player's settings do not say it all, as in Ligretto, the game's method
`traits_of` does, and its players have `shuffles`.
"""

from collections.abc import Collection, Sequence
from typing import Any

from cardluck.analysis.core.labels import is_number
from cardluck.analysis.core.players import Draw, Player, Players, Shuffle
from cardluck.analysis.core.rounds import KEYS
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.experiments.storage.settings import spelt_out
from cardluck.model.distributions import Distribution
from cardluck.model.game import RESULTS
from cardluck.questions.design import Pool, columns_of, setting

DRAW_A_SPEED = "speed: {lognormal: {median: 1, sigma: 0.2}}"
_OF_PLAY = {*KEYS, "seat", "points", "win", "game_win", "duration"}
"""Columns that analyses read as what happened, whatever a player's settings are called."""


def players_of(plan: Plan, cell: Cell, not_drawn: Collection[str] = ()) -> Players:
    """`not_drawn` names columns that the rows have shown to hold no draws."""
    traits = {player.name: _traits(plan, cell, player) for player in cell.settings.players}
    drawn = [name for name in _own_draws(plan, cell, traits.values()) if name not in not_drawn]
    unset = {name for own in traits.values() for name in own if own[name] is None}
    seated, of_shuffles = [], set()
    for player in cell.settings.players:
        own = traits[player.name]
        numbers = {n: _plain(v) for n, v in own.items() if _is_skill(n, v, unset)}
        habits = {name: spelt_out(value) for name, value in own.items() if name not in numbers}
        numbers |= {name: Draw(None, numbers.get(name)) for name in drawn}
        seated.append(Player(player.name, numbers, habits, _shuffles(plan, cell, player)))
        if seated[-1].shuffles:
            options = tuple(type(player.shuffles[0]).model_fields)
            of_shuffles |= {n for n in numbers if n.startswith("shuffle_") and n.endswith(options)}
    return Players(tuple(seated), frozenset(of_shuffles))


def _shuffles(plan: Plan, cell: Cell, player: Any) -> tuple[Shuffle, ...]:
    """A player whose shuffle is varied has none that could be named."""
    varied = isinstance(cell, Pool) and not setting(cell, f"players.{player.name}.shuffle")
    steps = player.shuffles if hasattr(plan.game, "traits_of") and not varied else ()
    return tuple(Shuffle(*(_plain(getattr(s, key)) for key in Shuffle._fields)) for s in steps)


def _own_draws(plan: Plan, cell: Cell, traits: Collection[dict[str, Any]]) -> list[str]:
    """Name the columns of skill for which no player's setting is a distribution."""
    skills = {"speed", *(name for own in traits for name in own if is_number(own[name]))} - _OF_PLAY
    skills -= {name for own in traits for name in own if type(own[name]) is Distribution}
    numeric = [
        name
        for name, column in plan.tables[RESULTS].items()
        if name in skills and not (column.labels or column.dtype == "bytes")
    ]
    filled = columns_of(plan, cell) if numeric else ()
    return [name for name in numeric if name in filled]


def _is_skill(name: str, value: Any, unset: Collection[str]) -> bool:
    """A number that another player leaves unset is a habit, since no lead can be taken in it."""
    return name not in unset if is_number(value) else isinstance(value, Distribution)


def _traits(plan: Plan, cell: Cell, player: Any) -> dict[str, Any]:
    if traits_of := getattr(plan.game, "traits_of", None):
        return traits_of(cell.settings, player)
    return {name: value for name, value in player if name != "name"}


def _plain(number: Any) -> Any:
    if type(number) is Distribution:
        return Draw(*number.model_dump(exclude_none=True).popitem())
    return number


def lack_of_differences(plan: Plan) -> str | None:
    """Say what to add, unless in some cell one player can be the better."""
    if any(players_of(plan, cell).differ for cell in plan.cells):
        return None
    return (
        f"let the players differ, as with Ligretto's speed: 1.2 or {DRAW_A_SPEED}. A game of your "
        "own that draws a skill must store it as a column."
    )


def lazy_players(plan: Plan, cells: Sequence[Cell] = ()) -> set[str]:
    """Name those who shuffle badly, in these cells or else in any."""
    return {
        player.name
        for cell in cells or plan.cells
        for player in cell.settings.players
        if Player("", shuffles=_shuffles(plan, cell, player)).is_lazy
    }


def only_one_is_lazy(plan: Plan, cells: Sequence[Cell], name: str) -> bool:
    """Whether the cells, and the players in them, differ in nothing but one player's shuffle."""
    if lazy_players(plan, cells) != {name}:
        return False
    players = [player for cell in cells for player in cell.settings.players]
    skills = {player.model_dump_json(exclude={"name", "shuffle"}) for player in players}
    tables = {cell.settings.model_dump_json(exclude={"players"}) for cell in cells}
    return len(skills) == len(tables) == 1
