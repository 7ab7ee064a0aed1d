"""Varied keys, and the values that they take, in a player's words."""

from typing import Any, NamedTuple

from .....analysis.core.labels import EVERYONE, Key, Swept, is_number
from .....analysis.core.players import Player, Shuffle
from ....labels import change_name, for_whom, gathering, key_name
from ....players import shuffle_name


class _Number(NamedTuple):
    name: str
    low: str
    high: str
    """What a low and a high value are like, to follow "with"."""


def _time(doing: str) -> _Number:
    return _Number(f"the time spent {doing}", f"little time {doing}", f"much time {doing}")


_ONCE = Shuffle("riffle", 1, 1.0, False)
_ACTIONS = {
    "lay": ("spotting a card", "laying a card", "a lay"),
    "turn": ("deciding to turn", "turning the hand", "a turn"),
    "pick_up": ("noticing an empty hand", "picking up the hand", "picking up"),
    "shuffle": ("noticing a stall", "shuffling the hand", "a hand shuffle"),
    "build": ("spotting a build", "building on the row", "a build"),
}
_NUMBERS = {
    **{
        f"timings.{action}.{phase}": _time(doing)
        for action, (react, act, done) in _ACTIONS.items()
        for phase, doing in (("react", react), ("act", act), ("recover", f"pausing after {done}"))
    },
    "timings.search": _time("searching the piles"),
    "jitter": _Number("how steadily people play", "steady hands", "erratic hands"),
    "attention": _Number("attention", "many cards overlooked", "few cards overlooked"),
    "speed": _Number("speed", "slow play", "quick play"),
    "rules.gather.upside_down": _Number(
        "which way up cards are gathered", "the deck seldom flipped", "the deck mostly flipped"
    ),
}
_NAMES = {
    "rules.preset": "the edition",
    "rules.gather.order": "the order of gathering",
    "rules.stack": "the size of the stack",
    "rules.row": "the size of the row",
    "rules.turn": "how many cards are turned",
    "rules.hand_shuffle": "when the hand is shuffled",
    "rules.stack_top_playable": "playing from the stack",
    "shuffle": "how people shuffle",
    "shuffle.times": "the number of shuffles",
    "players": "the size of the table",
}


def assumption_name(dotted: str) -> str:
    """`the order of gathering`, `attention for Ann`"""
    key = Key.of(dotted)
    path, whose = ".".join(key.path), for_whom(key, EVERYONE)
    known = _NUMBERS[path].name if path in _NUMBERS else _NAMES.get(path)
    return (known or f"the {key_name(key, key.player)}") + whose


def pair_name(first: str, second: str) -> str:
    """Two keys that matter together."""
    if first.startswith("rules.gather.") and second.startswith("rules.gather."):
        return "how cards are gathered"
    return f"{assumption_name(first)}, together with {assumption_name(second)}"


def circumstance(dotted: str, value: Any, rank: float | None = None) -> str:
    """To follow "with": `laid cards on top`. `rank` places a number among those drawn."""
    key = Key.of(dotted)
    path, whose = ".".join(key.path), for_whom(key, EVERYONE)
    if (words := _NUMBERS.get(path)) and rank is not None:
        middling = f"something between {words.low} and {words.high}"
        return (words.low if rank < 0.5 else words.high if rank > 0.5 else middling) + whose
    if plain := _choice(path, value):
        return plain + whose
    shown = float(f"{value:.2g}") if isinstance(value, float) else value
    if words and is_number(value) and key.path[0] not in ("speed", "attention"):
        return f"{words.name}{whose} at {shown:g}"
    return change_name(Swept(key, shown))


def _choice(path: str, value: Any) -> str | None:
    match path, value:
        case "rules.gather.order", ["laid", *_]:
            return "laid cards on top"
        case "rules.gather.order", [*_, "laid"]:
            return "laid cards underneath"
        case "rules.gather.order", list():
            return f"cards gathered {gathering(value)}"
        case "shuffle", {"method": str()} if set(value) <= {"method", "times", "up_to"}:
            return shuffle_name(Player("", shuffles=(_ONCE._replace(**value),)))
    return None
