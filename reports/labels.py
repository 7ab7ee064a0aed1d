"""Keys, swept values and cells in a reader's words."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ..analysis.core.labels import EVERYONE, Key, Label, Swept, is_number
from .words import count

Found = TypeVar("Found")

_GAMES = {"dutch_blitz": "Dutch Blitz", "nertz": "Nertz"}


def game_name(preset: str) -> str:
    return _GAMES.get(preset, "Ligretto")


def preset_name(preset: str) -> str:
    """`Nertz`, `Ligretto under house rules`"""
    return _GAMES.get(preset, f"Ligretto under {preset} rules")


def person(name: str) -> str:
    """A player in a sentence. Only a name that could pass for one of its words needs quotes."""
    return name if name[:1].isupper() and name[1:] else f"“{name}”"


def key_name(key: Key, about: str | None = None) -> str:
    """`shuffle times of “me”`. In a sentence `about` one player, their keys need no name."""
    path = key.path[1:] if key.path[0] == "rules" and key.path[1:] else key.path
    name = " ".join(map(value_name, path))
    return name if key.player in (None, about) else f"{name} of {_owner(key)}"


def _owner(key: Key) -> str:
    return "everyone" if key.player == EVERYONE else f"“{key.player}”"


def value_name(value: Any) -> str:
    """A swept value, or the name of a setting, in a few words."""
    match value:
        case None | {} | [] if not value:
            return "none"
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:g}"
        case {"method": method, **options}:
            times = options.pop("times", None)
            name = str(method) if times is None else f"{method} ×{value_name(times)}"
            return f"{name}, {value_name(options)}" if options else name
        case dict():
            return ", ".join(
                value_name(key) if item is True else f"{value_name(key)} {value_name(item)}"
                for key, item in value.items()
            )
        case list() | tuple():
            return " + ".join(value_name(item) for item in value)
    return str(value).replace("_", " ")


def swept_name(swept: Swept, about: str | None = None) -> str:
    """A key with its value, to follow "with": `speed of “me” at 1.2`, `2 shuffles by everyone`."""
    key, value = swept
    if key.player is None or key.path != ("shuffle", "times"):
        shown = f"at {value_name(value)}" if is_number(value) else f"“{value_name(value)}”"
        return f"{key_name(key, about)} {shown}"
    if not is_number(value):
        return f"{key_name(key)} “{value_name(value)}”"
    if not value:
        return f"no shuffle by {'anyone' if key.player == EVERYONE else _owner(key)}"
    return f"{count(int(value), 'shuffle')} by {_owner(key)}"


def cell_name(label: Label, lone: str = "all games") -> str:
    """What sets a cell apart, such as `standard, speed of “me” at 1.2`; `lone` if nothing does."""
    case = [label.case] if label.case and not label.only_case else []
    return ", ".join([*case, *map(swept_name, label.swept)]) or lone


def part_name(label: Label) -> str:
    """A cell among those of several experiments: `Ligretto (house)`."""
    name = cell_name(label, "")
    return f"{label.experiment} ({name})" if name else label.experiment


def by_name(
    found: Mapping[Label, Found], naming: Callable[[Label], str] = cell_name
) -> dict[str, Found]:
    """Key results by their cells' names. Cells whose names read alike get their numbers too."""
    names = {label: naming(label) for label in found}
    uses = Counter(names.values())
    for label, name in names.items():
        if uses[name] > 1:
            names[label] += f" ({label.part}{', ' * bool(label.part)}cell {label.cell})"
    return {name: found[label] for label, name in names.items()}
