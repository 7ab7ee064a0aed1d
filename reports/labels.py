"""Keys, swept values and cells in a reader's words."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from ..analysis.core.labels import EVERYONE, Key, Label, Swept, is_number
from .words import clipped, count, listing, percent, plural, spelled

Found = TypeVar("Found")

BUILDING = {
    "useful": "building only where useful",
    "never": "never building",
    "always": "building every card that fits",
}
_EDITIONS = ("standard", "house", "booklet")
_IRREGULAR = {"are": "is", "have": "has", "were": "was", "do": "does", "go": "goes"}
_WAYS = ("random", "greedy", "counting", "choosing", "lookahead", "coached")
_ROLES = {EVERYONE: "everyone", "expert": "the expert", "solver": "the solver"}
_ROLES |= {way: f"the {way} player" for way in _WAYS}
_USUAL_ORDER = ["laid", "hand", "row", "stack"]
_CHOICES: dict[str, Mapping[Any, str]] = {
    "rules.build": {
        "none": "no building",
        "alternate": "building in alternate colours",
        "other_colour": "building in any other colour",
    },
    "rules.move_piles": {True: "whole piles moved", False: "only single cards moved"},
    "rules.shuffler": {
        "owner": "everyone shuffling their own deck",
        "neighbour": "a neighbour shuffling each deck",
    },
    "tactics.build": BUILDING,
    "shuffle.place": {"middle": "a cut near the middle", "anywhere": "a cut anywhere"},
}
_HAND_SHUFFLES = {
    "when_stuck": "shuffling only when stuck",
    "every_pass": "shuffling at every pass",
    "never": "no shuffle of the hand",
}
_SCORINGS = {  # with a value, and without one
    "penalty": ("a penalty of {:g}", "no penalty"),
    "per_card": ("{:g} for each card laid", "nothing for cards laid"),
    "per_cleared": (
        "{:g} for each card gone from the stack",
        "nothing for cards gone from the stack",
    ),
    "out_bonus": ("{:g} for going out", "no bonus for going out"),
    "penalty_cap": ("a penalty of at most {:g}", "no limit on the penalty"),
    "floor": ("no score below {:g}", "no lowest score"),
}
_HOLDING = {
    "none": "holding nothing back",
    "hand": "holding back hand cards",
    "all": "holding back all cards",
}


def rules_name(title: str, preset: str) -> str:
    """`Nertz`, `Ligretto under house rules`"""
    return title if value_name(preset) == title.casefold() else f"{title} under {preset} rules"


def person(name: str, among: Collection[str] = ()) -> str:
    """A player in a sentence. `me` is the reader, and a `you` `among` them their opponent.

    Only a name that could pass for one of the sentence's words needs quotes.
    """
    if name in _ROLES:
        return _ROLES[name]
    if name.lower() in ("me", "you"):
        is_rival = name.lower() == "you" and "me" in map(str.lower, among)
        return "your opponent" if is_rival else "you"
    name = clipped(name, 5)
    return name if (name[:1].isupper() and name[1:]) or name.startswith("the ") else f"“{name}”"


def does(name: str, verb: str, among: Collection[str] = ()) -> str:
    """`you win`, `Ann wins`, from the verb as it follows "you"."""
    who = person(name, among)
    return f"{who} {verb if who == 'you' else _IRREGULAR.get(verb, plural(verb))}"


def whose(name: str, among: Collection[str] = ()) -> str:
    """`your`, `Ann's`"""
    who = person(name, among)
    return "your" if who == "you" else f"{who}'s"


def case_name(case: str | None) -> str:
    """A case, to follow "with": `standard rules`, `“slow reactions”`."""
    return f"{case} rules" if case in _EDITIONS else f"“{clipped(str(case))}”"


def gathering(order: Any = _USUAL_ORDER, upside_down: Any = False) -> str:
    """`as usual`, `in any order and upside down half of the time`"""
    told = [] if order == _USUAL_ORDER else ["in any order"]
    if told and order != "any":
        told = [f"in the order {', '.join(order)}"]
    if upside_down:
        often = "half" if upside_down == 0.5 else percent(upside_down, 0)
        told.append("upside down" if upside_down == 1 else f"upside down {often} of the time")
    return listing(told) or "as usual"


def key_name(key: Key, about: str | None = None) -> str:
    """`shuffle times of “me”`. In a sentence `about` one player, their keys need no name."""
    path = key.path[1:] if key.path[0] == "rules" and key.path[1:] else key.path
    name = " ".join(map(value_name, path))
    return name if key.player in (None, about) else f"{name} of {_owner(key)}"


def key_words(key: Key, among: Collection[str] = ()) -> str:
    """A key for a heading or an axis: `your speed`, `everyone's shuffles`."""
    name = "shuffles" if key.path == ("shuffle", "times") else key_name(key, key.player)
    if key.player is None:
        return name
    return f"{whose(key.player, among)} {name}"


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
            times, most = options.pop("times", None), options.pop("up_to", None)
            name = str(method) if times is None else f"{method} ×{value_name(times)}"
            name += "" if most is None else f"{' ×1' * (times is None)} to {most}"
            name += f" {options.pop('place')}" if options.get("place") == "anywhere" else ""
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
    if plain := _plain_words(key, value):
        return plain if key.player in (None, about) else f"{plain} for {_owner(key)}"
    if key.player is None or key.path != ("shuffle", "times"):
        shown = f"at {value_name(value)}" if is_number(value) else f"“{value_name(value)}”"
        return f"{key_name(key, about)} {shown}"
    if not is_number(value):
        return f"{key_name(key)} “{value_name(value)}”"
    if not value:
        return f"no shuffle by {'anyone' if key.player == EVERYONE else _owner(key)}"
    return f"{count(int(value), 'shuffle')} by {_owner(key)}"


def _plain_words(key: Key, value: Any) -> str | None:
    """Words for the keys of a race whose own names would say too little."""
    match ".".join(key.path), value:
        case name, str() | bool() if name in _CHOICES:
            return _CHOICES[name].get(value)
        case "players", int():
            return count(value, "player")
        case "rules.colours", int():
            return count(value, "colour")
        case "rules.values", int():
            return f"cards from 1 to {value}"
        case "rules.turn" | "turn", int() if key.player or key.path[1:]:
            return f"{count(value, 'card')} turned at a time"
        case "row", int() if key.player:
            return f"a row of {value}"
        case "rules.per_cleared", int() | float():
            return f"{value:g} for each card gone from the stack"
        case "tactics.play_on", int() | float():
            return f"playing on for up to {value:g} seconds" if value else "no playing on"
        case "rules.gather.upside_down" | "gather.upside_down", float():
            return f"cards gathered {gathering(upside_down=value)}"
        case "rules.gather.order" | "gather.order", "any":
            return "cards gathered in any order"
    return None


def change_name(swept: Swept, about: str | None = None, among: Collection[str] = ()) -> str:
    """A swept value as a player would say it, to follow "with": `25% more speed for Ann`.

    `swept_name` differs, since it also gives the keys of `summary.json`, which cannot change.
    """
    key, value = swept
    words = _scoring(key, value) or _plain_words(key, value) or _spoken(key, value)
    return words + for_whom(key, about, among)


def for_whom(key: Key, about: str | None, among: Collection[str] = ()) -> str:
    return "" if key.player is None or key.player == about else f" for {person(key.player, among)}"


def _scoring(key: Key, value: Any) -> str | None:
    match key.path:
        case ["penalty"] if key.player and value is None:
            return "the table's penalty"
        case ["penalty" as rule] | ["rules", rule] if rule in _SCORINGS:
            if value is None or is_number(value):
                is_off = value is None or (value == 0 and rule not in ("penalty_cap", "floor"))
                return _SCORINGS[rule][is_off].format(value)
    return None


def _spoken(key: Key, value: Any) -> str:
    name = key_name(key, key.player)
    match ".".join(key.path).removeprefix("rules."), value:
        case "hand_shuffle", str() if value in _HAND_SHUFFLES:
            return _HAND_SHUFFLES[value]
        case "stack_top_playable", bool():
            return "play straight from the stack" if value else "no play from the stack"
        case "tactics", dict():
            return _tactics(value)
        case "tactics.hold_back" | "tactics.delay" | "tactics.watch", str() | int() | float():
            return _tactics({key.path[1]: value})
        case "speed", int() | float():
            speed = {0.5: "half the usual speed", 1: "the usual speed", 2: "twice the usual speed"}
            more = f"{abs(value - 1) * 100:.3g}% {'more' if value > 1 else 'less'} speed"
            return f"{value:g} times the usual speed" if value >= 10 else speed.get(value, more)
        case "attention", int() | float():
            return "full attention" if value == 1 else f"{100 * value:.3g}% attention"
        case "depth", int():
            return f"looking {spelled(value, 'move')} ahead"
        case "shuffle.times", int():
            return spelled(value, "shuffle") if value else "no shuffle"
        case "draw", int():
            return f"{spelled(value, 'card')} turned"
        case "cells" | "deals" as things, int():
            return spelled(value, things[:-1])
        case "passes", int() | "unlimited":
            return "unlimited passes" if value == "unlimited" else spelled(value, "pass")
        case "strategy", str():
            return f"the {value_name(value)} strategy"
        case "shuffle.method", str():
            return f"the shuffle “{value}”"
        case "preset", str():
            return case_name(value)
        case _, bool():
            return f"{name} {'on' if value else 'off'}"
        case _, int() | float():
            return f"{'an' if name[0] in 'aeiou' else 'a'} {name} of {value_name(value)}"
    return f"{name} “{clipped(value_name(value))}”"


def _tactics(tactics: Mapping[str, Any]) -> str:
    """`holding back hand cards and waiting up to 3 seconds`"""
    told = []
    for name, value in tactics.items():
        key = Key.of(f"tactics.{name}")
        match name, value:
            case "hold_back", str():
                told.append(_HOLDING[value])
            case "delay", int() | float():
                told.append(f"waiting up to {value:g} second{'s' * (value != 1)}")
            case "watch", int() | float():
                told.append(f"watching the piles {'closely' if value == 1 else f'at {value:g}'}")
            case "watch_cost", int() | float():
                told.append(f"{100 * value:.3g}% less attention to the hand")
            case _:
                told.append(swept_name(Swept(key, value)))
    return listing(told) or "no tactics"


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
