"""Names for a game's rules and its deal, and what the table says when play cannot go on."""

from collections.abc import Mapping
from typing import Any

from ...words import count, spelled

TITLES = {"klondike": "Klondike", "freecell": "FreeCell", "gaps": "Gaps"}
NO_MOVE = "No move is left."
NO_USEFUL_MOVE = "No useful move is left: those that remain only go round in circles."

_SWITCHES = {
    "worry_back": ("no worrying back", "worrying back"),
    "lock_twos": ("free 2s", "locked 2s"),
    "fixed_suits": ("any suit in any row", "fixed suits"),
}
_COUNTED = {"passes": "pass", "cells": "cell", "columns": "column", "deals": "deal"}


def rules_words(rules: Mapping[str, Any]) -> str:
    """`turning one card, three passes`"""
    return ", ".join(_rule(key, value) for key, value in rules.items())


def _rule(key: str, value: Any) -> str:
    if key in _SWITCHES:
        return _SWITCHES[key][value]
    if key == "draw":
        return f"turning {spelled(value, 'card')}"
    return spelled(value, _COUNTED[key]) if isinstance(value, int) else f"{value} {key}"


def game_title(game: str, rules: Mapping[str, Any], kind: str = "random") -> str:
    """`Klondike on chosen deals, turning one card`. `rules` are the unusual ones."""
    apart = {"chosen": " on chosen deals", "helped": " with help"}.get(kind, "")
    return ", ".join(filter(None, [TITLES[game] + apart, rules_words(rules)]))


def deal_words(kind: str, difficulty: str | None, number: int | None, filled: int | None) -> str:
    numbered = f"Microsoft deal {number}" if number else ""
    if kind == "winnable":
        grade = f"Winnable deal, {difficulty}" if difficulty else "Winnable deal"
        return f"{grade} ({numbered})" if numbered else grade
    if kind == "pasted":
        unknown = f", with {count(filled, 'unknown card')} dealt at random" if filled else ""
        return f"Pasted position{unknown}"
    return numbered or "Random deal"


def run_too_long(length: int, most: int) -> str:
    return (
        f"That run has {length} cards, and the free cells and empty columns have room to move "
        f"only {most} there."
    )
