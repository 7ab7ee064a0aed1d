"""The players of a cell, from any game's settings and columns.

A number is drawn anew for each game if the game stores it in a column of the same name. So is a
column `speed`. A game may say more about its players through a method `traits_of`.
"""

from collections.abc import Collection, Sequence
from typing import Any

from cardluck.analysis.core.labels import is_number
from cardluck.analysis.core.players import Draw, Player, Players, Shuffle
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.experiments.storage.settings import spelt_out
from cardluck.model.distributions import Distribution
from cardluck.questions.design import columns_of

DRAW_A_SPEED = "speed: {lognormal: {median: 1, sigma: 0.2}}"


def players_of(plan: Plan, cell: Cell, fixed: Collection[str] = ()) -> Players:
    """`fixed` names columns that have turned out not to vary."""
    drawn = {name: Draw() for name in own_draws(plan, cell) if name not in fixed}
    seated, of_shuffles = [], set()
    for player in cell.settings.players:
        traits = _traits(plan, cell, player)
        steps = traits.pop("shuffles") if hasattr(plan.game, "traits_of") else ()
        numbers = {name: _plain(value) for name, value in traits.items() if _is_numeric(value)}
        habits = {name: spelt_out(value) for name, value in traits.items() if name not in numbers}
        shuffles = (
            Shuffle(s.method, _plain(s.times), _plain(s.clump), s.in_shuffle) for s in steps
        )
        seated.append(Player(player.name, numbers | drawn, habits, tuple(shuffles)))
        options = tuple(option for step in steps for option in type(step).model_fields)
        of_shuffles |= {n for n in numbers if n.startswith("shuffle_") and n.endswith(options)}
    return Players(tuple(seated), frozenset(of_shuffles))


def own_draws(plan: Plan, cell: Cell) -> list[str]:
    """Name the columns of skill for which no player's setting is a distribution."""
    traits = [_traits(plan, cell, player) for player in cell.settings.players]
    settings = [item for own in traits for item in own.items() if _is_numeric(item[1])]
    skills = {"speed", *(name for name, _ in settings)}
    skills -= {name for name, value in settings if isinstance(value, Distribution)}
    return [name for name in columns_of(plan, cell) if name in skills]


def _traits(plan: Plan, cell: Cell, player: Any) -> dict[str, Any]:
    if traits_of := getattr(plan.game, "traits_of", None):
        return traits_of(cell.settings, player)
    return {name: value for name, value in player if name != "name"}


def _is_numeric(value: Any) -> bool:
    return is_number(value) or isinstance(value, Distribution)


def _plain(number: Any) -> Any:
    if isinstance(number, Distribution):
        return Draw(*number.model_dump(exclude_none=True).popitem())
    return number


def lack_of_differences(plan: Plan) -> str | None:
    """Say what to add, unless in some cell one player can be the better."""
    if any(players_of(plan, cell).differ for cell in plan.cells):
        return None
    if hasattr(plan.game, "traits_of"):
        return f"let the players differ, with a setting such as speed: 1.2 or {DRAW_A_SPEED}."
    return "let two players differ in a setting, or let the game draw one and store it as a column."


def anyone_is_lazy(plan: Plan) -> bool:
    return any(player.is_lazy for cell in plan.cells for player in players_of(plan, cell))


def only_one_is_lazy(plan: Plan, cells: Sequence[Cell], name: str) -> bool:
    """Whether the cells, and the players in them, differ in nothing but one player's shuffle."""
    lazy = {player.name for cell in cells for player in players_of(plan, cell) if player.is_lazy}
    if lazy != {name}:
        return False
    players = [player for cell in cells for player in cell.settings.players]
    skills = {player.model_dump_json(exclude={"name", "shuffle"}) for player in players}
    tables = {cell.settings.model_dump_json(exclude={"players"}) for cell in cells}
    return len(skills) == len(tables) == 1
