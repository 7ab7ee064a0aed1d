"""Names for a game's rules and its deal, and what the table says when play cannot go on."""

from collections.abc import Mapping
from typing import Any

from ...words import count, spelled

TITLES = {"klondike": "Klondike", "freecell": "FreeCell", "gaps": "Gaps"}
NO_MOVE = "No move is left."
NO_USEFUL_MOVE = "No useful move is left: those that remain only go round in circles."

_TO_FOUNDATIONS = "Bring each suit to its foundation, from the ace to the king."
_SWITCHES = {
    "worry_back": ("no worrying back", "worrying back"),
    "lock_twos": ("free 2s", "locked 2s"),
    "fixed_suits": ("any suit in any row", "fixed suits"),
}
_COUNTED = {"passes": "pass", "cells": "cell", "columns": "column", "deals": "deal"}


def how_to_play(game: str, rules: Mapping[str, Any]) -> str:
    return {"klondike": _klondike, "freecell": _freecell, "gaps": _gaps}[game](rules)


def _klondike(rules: Mapping[str, Any]) -> str:
    passes = rules["passes"]
    often = f"in {spelled(passes, 'pass')}" if isinstance(passes, int) else "as often as you like"
    return (
        f"{_TO_FOUNDATIONS} Piles build down in alternating colours, and only a king may go to an "
        f"empty one. Go through the stock {spelled(rules['draw'], 'card')} at a time, {often}, "
        "and play the top card of the waste."
    )


def _freecell(rules: Mapping[str, Any]) -> str:
    cells = "A free cell holds any one card, and a" if rules["cells"] else "A"
    return (
        f"{_TO_FOUNDATIONS} Columns build down in alternating colours, and any card may go to an "
        f"empty one. {cells} run moves together if there is room to shift it card by card."
    )


def _gaps(rules: Mapping[str, Any]) -> str:
    two = "the 2 of its row's suit" if rules["fixed_suits"] else "a 2"
    redeals = (
        " When no move is left, redeal: the runs from each 2 stay and the rest is shuffled, for "
        f"{spelled(rules['deals'], 'deal')} in all."
    )
    return (
        "Sort each row into one suit, from the 2 to the king. A gap takes the card that follows "
        f"its left neighbour in the same suit, and a gap in the left column takes {two}. Nothing "
        "goes behind a king or another gap." + redeals * (rules["deals"] > 1)
    )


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
