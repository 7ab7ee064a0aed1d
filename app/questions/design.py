"""What an experiment's plan says about its cells."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from cardluck.analysis.core.labels import Key, Label, Swept, is_number
from cardluck.experiments.planning.nodes import EVERY
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.model.errors import suggest
from cardluck.model.game import RESULTS
from cardluck.model.settings import Settings


@dataclass(frozen=True)
class Pool(Cell):
    """The cells of `vary` that differ only in their setting. It has the first one's `settings`."""

    members: tuple[Cell, ...] = ()


def members(cell: Cell) -> tuple[Cell, ...]:
    """Return the stored cells that this one stands for."""
    return cell.members if isinstance(cell, Pool) else (cell,)


def label_of(plan: Plan, first: Cell, *others: Cell) -> Label:
    """Return what sets a cell apart; or several, as far as they have it in common."""
    swept = tuple(
        Swept(Key.of(key), value)
        for key, value in first.swept.items()
        if len(plan.sweep[key]) > 1 and all(other.swept[key] == value for other in others)
    )
    return Label(
        plan.name,
        first.number,
        first.case,
        swept,
        only_case=len(plan.cases) < 2,
        setting=first.setting,
        varied=tuple(Swept(Key.of(key), value) for key, value in first.varied.items()),
    )


def setting(cell: Cell, key: str) -> Any:
    """Return the value of a key such as `players.me.speed` in this cell; None if it has none.

    A pool has only the values that all its settings have.
    """
    if isinstance(cell, Pool):
        first = setting(cell.members[0], key)
        return first if all(setting(other, key) == first for other in cell.members) else None
    value: Any = cell.settings
    for part in key.split("."):
        if isinstance(value, list | tuple):
            named = (item for item in value if part == getattr(item, "name", None))
            value = next(named, value[0] if part == EVERY and value else None)
        else:
            value = getattr(value, part, None) if isinstance(value, Settings) else None
    return value


def number_at(cell: Cell, key: str) -> Any:
    """Like `setting`, for a key that a game of one's own may use for something else."""
    value = setting(cell, key)
    return value if is_number(value) else None


def rules_of(cell: Cell) -> dict[str, Any]:
    """Return the rules that all of a race cell's settings have in common."""
    first, *others = (_plain_rules(member.settings) for member in members(cell))
    return {key: value for key, value in first.items() if all(o[key] == value for o in others)}


def departures(cell: Cell) -> set[str]:
    """Name those that are not as the cell's `rules.preset` has them: `stack`, `gather.order`."""
    rules = cell.settings.rules
    plain = type(rules).model_validate({"preset": rules.preset})
    preset = _plain_rules(cell.settings.model_copy(update={"rules": plain}))
    return set(_differences(rules_of(cell), preset))


def _differences(own: dict[str, Any], usual: dict[str, Any]) -> Iterator[str]:
    for key, value in own.items():
        if isinstance(value, dict) and isinstance(usual.get(key), dict):
            yield from (f"{key}.{inner}" for inner in _differences(value, usual[key]))
        elif value != usual.get(key):
            yield key


def _plain_rules(settings: Any) -> dict[str, Any]:
    """A preset's row depends on the size of the table."""
    return settings.rules.model_dump(exclude={"preset"}) | {"row": getattr(settings, "row", None)}


def unit_of(cell: Cell) -> str:
    """Name what a player wins in this cell: `rounds`, `matches`, or for other games `games`."""
    if isinstance(cell, Pool):
        units = set(map(unit_of, cell.members))
        return units.pop() if len(units) == 1 else "games"
    rounds = number_at(cell, "match.rounds")
    return (
        "rounds"
        if rounds == 1
        else "matches"
        if rounds or number_at(cell, "match.target")
        else "games"
    )


def columns_of(plan: Plan, cell: Cell, table: str = RESULTS) -> Collection[str]:
    """Name the columns that the game fills in this cell; none if it does not record the table."""
    assert plan.game
    declared = plan.game.tables(cell.settings).get(table, ())
    return [name for name in declared if name in plan.tables.get(table, ())]


def swept_numbers(plan: Plan) -> list[str]:
    """Return the swept keys that take two or more values, all of them numbers."""
    return [
        k for k, values in plan.sweep.items() if len(values) > 1 and all(map(is_number, values))
    ]


def player_names(cell: Cell) -> list[str]:
    return [player.name for player in cell.settings.players]


def unknown_player(plan: Plan, name: str | None) -> str | None:
    names = player_names(plan.cells[0])
    if name is None or name in names:
        return None
    return f"there is no player '{name}'. {suggest(name, names)}"


def swept_players(plan: Plan) -> list[str]:
    return [key.split(".")[1] for key in plan.sweep if key.startswith("players.")]


def focus(plan: Plan, cell: Cell, chosen: str | None = None) -> str:
    """Return the player whom an answer is about: the one chosen, else swept, else listed first."""
    names = player_names(cell)
    return next(name for name in (chosen, *swept_players(plan), *names) if name in names)
