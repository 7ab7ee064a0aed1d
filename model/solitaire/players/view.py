"""A solitaire as the person who plays it sees it. A user's own strategy gets this, and no more."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from random import Random
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from ...cards import ACE, DECK, KING, NAMES, RANKS, SUITS
from ..positions import Position


class PlayingCard(NamedTuple):
    """A solitaire's card, such as `PlayingCard(7, "H")`. Ranks run from 1 to 13, suits are CDHS."""

    rank: int
    suit: str

    @property
    def red(self) -> bool:
        """Whether it is a diamond or a heart."""
        return self.suit in "DH"

    @property
    def next(self) -> "PlayingCard | None":
        """The next higher card of its suit; None after a king."""
        return PlayingCard(self.rank + 1, self.suit) if self.rank < KING else None

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit


@dataclass(frozen=True)
class Place:
    kind: str
    """`pile`, `row`, `cell`, `foundation`, `waste` or `stock`."""
    number: int = 0
    """Which pile, row or cell, from 0."""
    index: int = 0
    """Where in that pile or row, from 0."""


@dataclass(frozen=True)
class Move:
    text: str
    """As `solve` spells it."""
    card: PlayingCard | None
    """None for `turn` and `redeal`."""
    source: Place = field(repr=False)
    target: Place = field(repr=False)

    def __str__(self) -> str:
        return self.text


Cards: TypeAlias = tuple[PlayingCard | None, ...]


@dataclass(frozen=True, kw_only=True)
class SolitaireView:
    """What a solitaire's player sees, for a strategy of your own. It holds no hidden card.

    The parts that a game does not have are empty.
    """

    moves: tuple[Move, ...]
    """Every legal move."""
    tried: tuple[Move, ...]
    """The moves already made from this very position. To make one again goes round in a circle."""
    played: tuple[Move, ...] = field(repr=False)
    """The game so far."""
    piles: tuple[Cards, ...] = ()
    """Bottom card first, with None for a card that lies face down."""
    rows: tuple[Cards, ...] = ()
    """From the left, with None for a gap."""
    foundations: Mapping[str, int] = field(default_factory=lambda: MappingProxyType({}))
    """The top rank of each suit, or 0."""
    cells: Cards = ()
    """With None for a free one."""
    waste: Cards = ()
    """Bottom card first."""
    stock: Cards = ()
    """The next to be turned first, with None for a card that has never been turned."""
    redeals: int
    """How many have been made."""
    rules: Any
    """The experiment's `rules`, as attributes."""
    random: Random = field(repr=False, compare=False)
    """Seeded for this player and game."""


_CARDS = tuple(PlayingCard(card // 4 + 1, SUITS[card % 4]) for card in range(DECK))
_BY_NAME = dict(zip(NAMES, _CARDS, strict=True))
_STOCK, _WASTE, _FOUNDATION = Place("stock"), Place("waste"), Place("foundation")
_KINDS = {"t": "pile", "r": "row", "c": "cell"}
_place = cache(Place)


def see_cards(position: Position, in_rows: bool) -> dict[str, Any]:
    """Return the fields of a view that say where the cards lie."""
    if in_rows:
        rows = ([_CARDS[card] for card in row] for row in position.piles)
        return {"rows": tuple(tuple(None if c.rank == ACE else c for c in row) for row in rows)}
    face_down = position.face_down or (0,) * len(position.piles)
    seen = position.stock[: len(position.stock) - position.unseen]
    return {
        "piles": tuple(
            (None,) * down + _cards(pile[down:])
            for pile, down in zip(position.piles, face_down, strict=True)
        ),
        "foundations": MappingProxyType(dict(zip(SUITS, position.foundations, strict=True))),
        "cells": _cards(position.cells),
        "waste": _cards(position.waste),
        "stock": _cards(seen) + (None,) * position.unseen,
    }


def _cards(cards: tuple[int | None, ...]) -> Cards:
    return tuple(None if card is None else _CARDS[card] for card in cards)


def see_moves(spelt: list[str], seen: Mapping[str, Any]) -> list[Move]:
    """Describe legal moves, from their notation and from what `see_cards` gave."""
    places = dict.fromkeys(seen.get("waste", ()), _WASTE)
    places |= {card: _place("cell", number) for number, card in enumerate(seen.get("cells", ()))}
    for kind in ("pile", "row"):
        for number, cards in enumerate(seen.get(f"{kind}s", ())):
            places |= {card: _place(kind, number, index) for index, card in enumerate(cards)}

    def see(text: str) -> Move:
        name, *spelt_places = text.split()
        if not spelt_places:
            ends = (_STOCK, _WASTE) if name == "turn" else (_WASTE, _STOCK)
            return Move(text, None, *ends)
        card, target = _BY_NAME[name], _read_place(spelt_places[-1])
        if target.kind == "pile":
            target = _place("pile", target.number, len(seen["piles"][target.number]))
        return Move(text, card, places.get(card, _FOUNDATION), target)

    return [see(text) for text in spelt]


@cache
def _read_place(spelt: str) -> Place:
    """Read `f`, `t3`, `c1` or `r2c5`."""
    numbers = [int(digits) - 1 for digits in re.findall(r"\d+", spelt)]
    return Place(_KINDS[spelt[0]], *numbers) if numbers else _FOUNDATION
