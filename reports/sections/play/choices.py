"""How the page offers each rule, and a position of each game to show what can be pasted."""

from typing import Any, NamedTuple


class Offer(NamedTuple):
    label: str
    help: str
    choices: dict[Any, str]
    """The usual values, with their names."""


def _numbers(*values: int) -> dict[Any, str]:
    return {value: str(value) for value in values}


_SWITCH = {True: "Yes", False: "No"}

RULES = {
    "draw": Offer("Cards turned", "How many come from the stock at a time.", _numbers(1, 3)),
    "passes": Offer(
        "Passes",
        "How many times you may go through the stock.",
        _numbers(1, 3) | {"unlimited": "Unlimited"},
    ),
    "worry_back": Offer("Worrying back", "A card may come back from a foundation.", _SWITCH),
    "cells": Offer("Free cells", "Each holds one card.", _numbers(1, 2, 3, 4)),
    "columns": Offer("Columns", "How many the cards are dealt into.", _numbers(6, 7, 8, 10)),
    "deals": Offer("Deals", "How many a game may take, with the first.", _numbers(1, 2, 3, 4)),
    "lock_twos": Offer("Locked 2s", "A 2 in the left column stays there.", _SWITCH),
    "fixed_suits": Offer("Fixed suits", "The rows are clubs, diamonds, hearts, spades.", _SWITCH),
}

EXAMPLES = {
    "klondike": """\
Foundations: AD
Waste: 2C 7H 7S
Stock: ??x21
: KS QH
: ?? 9C
: ??x2 8D
: ??x3 TH
: ??x4 JC
: ??x4 4S
: ??x5 5D""",
    "freecell": """\
Foundations: AS
Freecells: 2C
: 5H 4S 8C AC 4C 3C 7C 6D
: TD QS KC 8D TC QC KD
: 8S 7H 2H AD 6C 4D 4H
: 9C 3S 3H 3D 5C 9D JD
: 7D 6S JH 6H 2S 5D
: KH 9S JC 5S 7S 9H
: AH TS JS KS TH QD
: 8H 2D QH""",
    "gaps": """\
2C 3C 4C 9H -- KD 5S 8C JH 6D QS 7H TC
2H 3H -- 7C JD 4S KH 9D 6S QC 5D TH 8S
5C 2D 9S KC 3D -- 7S TD 4H JS 8H 6C QD
-- 4D JC 2S 6H QH 8D 3S KS 9C 5H 7D TS""",
}
