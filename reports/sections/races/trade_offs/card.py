"""Rules in a family's words: a change in a phrase, and a whole round on a card."""

from collections.abc import Mapping
from typing import Any

from .....analysis.core.labels import Key, Swept
from ....document import Table
from ....labels import change_name
from ....words import count, listing, spelled

_ALWAYS = ("stack", "row", "turn", "hand_shuffle", "stack_top_playable", "per_card", "penalty")
_HAND_SHUFFLES = {
    "when_stuck": "Shuffle your hand only when nobody can play.",
    "every_pass": "Shuffle your hand each time that you have been through it.",
    "never": "Never shuffle your hand. When nobody can play, put its first card at the bottom.",
}


def changes_name(changes: Mapping[str, Any]) -> str:
    """`a row of 4 and no penalty`"""
    return listing([_change(key, value) for key, value in changes.items()]) or "the usual rules"


def rule_card(usual: Mapping[str, Any], changes: Mapping[str, Any]) -> Table:
    rules = {**usual, **changes}
    keys = [key for key in rules if key in _ALWAYS or key in changes or _scores(key, rules[key])]

    def change(key: str) -> str:
        if key not in changes:
            return "As usual"
        return f"New: instead of {_change(key, usual[key])}" if key in usual else "New"

    rows = [[_instruction(key, rules[key]), change(key)] for key in keys]
    return Table("The rule card", ["Play like this", "Change"], rows)


def _scores(key: str, value: Any) -> bool:
    return key in ("per_cleared", "out_bonus", "penalty_cap", "floor") and bool(value)


def _points(value: float) -> str:
    return f"{value:g} point{'s' * (value != 1)}"


def _change(key: str, value: Any) -> str:
    if key == "turn":
        return f"{spelled(value, 'card')} turned at a time"
    return change_name(Swept(Key(("rules", key)), value))


def _instruction(key: str, value: Any) -> str:
    match key, value:
        case "stack", _:
            return f"Deal {count(value, 'card')} to your stack."
        case "row", _:
            return f"Lay {count(value, 'card')} face up as your row." if value else "Lay no row."
        case "turn", _:
            return f"Turn your hand {spelled(value, 'card')} at a time."
        case "hand_shuffle", _:
            return _HAND_SHUFFLES[value]
        case "stack_top_playable", True:
            return "The top card of your stack may go straight to the middle."
        case "stack_top_playable", False:
            return "Cards from your stack only fill gaps in your row."
        case "per_card", _:
            return f"Score {_points(value)} for each card that you laid."
        case "per_cleared", _:
            return f"Score {_points(value)} for each card gone from your stack."
        case "penalty", 0:
            return "Cards left on your stack cost nothing."
        case "penalty", _:
            return f"Lose {_points(value)} for each card left on your stack."
        case "out_bonus", _ if value:
            return f"Whoever empties their stack scores {_points(value)} more."
    return f"Play with {_change(key, value)}."
