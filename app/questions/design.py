"""Questions about an experiment's design, and its cells in a reader's words."""

from typing import Any

from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.model.settings import Settings
from cardluck.reports.words import count

_TIMES = "shuffle times of "


def key_label(key: str) -> str:
    """`players.me.shuffle.times` reads `shuffle times of “me”`."""
    head, *rest = key.replace("_", " ").split(".")
    if head == "players" and len(rest) > 1:
        name = key.split(".")[1]
        return f"{' '.join(rest[1:])} of {'everyone' if name == '*' else f'“{name}”'}"
    return " ".join(rest if head == "rules" and rest else [head, *rest])


def value_label(value: Any) -> str:
    """A swept value in a few words."""
    match value:
        case None | {} | [] if not value:
            return "none"
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:g}"
        case {"method": method, **options}:
            times = options.pop("times", None)
            label = str(method) if times is None else f"{method} ×{value_label(times)}"
            return f"{label}, {value_label(options)}" if options else label
        case dict():
            return ", ".join(
                value_label(key) if item is True else f"{value_label(key)} {value_label(item)}"
                for key, item in value.items()
            )
        case list() | tuple():
            return " + ".join(value_label(item) for item in value)
    return str(value).replace("_", " ")


def swept_label(key: str, value: Any, about: str | None = None) -> str:
    """A key with its value, to follow "with": `speed of “me” at 1.2`, `2 shuffles by everyone`.

    In a sentence `about` one player, that player's keys need no name.
    """
    label = key_label(key)
    if about is not None and not label.startswith(_TIMES):
        label = label.removesuffix(f" of “{about}”")
    if not is_number(value):
        return f"{label} “{value_label(value)}”"
    if label.startswith(_TIMES):
        who = label.removeprefix(_TIMES)
        if not value:
            return f"no shuffle by {'anyone' if who == 'everyone' else who}"
        return f"{count(int(value), 'shuffle')} by {who}"
    return f"{label} at {value_label(value)}"


def cell_label(plan: Plan, cell: Cell) -> str:
    """What sets a cell apart, such as `standard, speed of “me” at 1.2`; or `all games`."""
    parts = [cell.case] if cell.case and len(plan.cases) > 1 else []
    parts += [
        swept_label(key, value) for key, value in cell.swept.items() if len(plan.sweep[key]) > 1
    ]
    return ", ".join(parts) or "all games"


def setting(cell: Cell, key: str) -> Any:
    """Return the value of a key such as `players.me.speed` in this cell; None if it has none."""
    value: Any = cell.settings
    for part in key.split("."):
        if isinstance(value, list | tuple):
            named = (item for item in value if part in ("*", getattr(item, "name", None)))
            value = next(named, None)
        else:
            value = getattr(value, part, None) if isinstance(value, Settings) else None
    return value


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def swept_numbers(plan: Plan) -> list[str]:
    """Return the swept keys that take two or more values, all of them numbers."""
    return [
        k for k, values in plan.sweep.items() if len(values) > 1 and all(map(is_number, values))
    ]


def player_names(cell: Cell) -> list[str]:
    return [player.name for player in setting(cell, "players")]


def only_swept_player(plan: Plan) -> str | None:
    names = set(_swept_players(plan))
    return names.pop() if len(names) == 1 else None


def _swept_players(plan: Plan) -> list[str]:
    return [key.split(".")[1] for key in plan.sweep if key.startswith("players.")]


def focus(plan: Plan, cell: Cell, chosen: str | None = None) -> str:
    """Return the player whom an answer is about: the one chosen, else swept, else listed first."""
    names = player_names(cell)
    return next(name for name in (chosen, *_swept_players(plan), *names) if name in names)
