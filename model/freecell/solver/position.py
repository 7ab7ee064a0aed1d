"""A position as searches hold it: six sets of cards, which say what each card lies on.

No cell or column has a number, so boards that differ only in the order of those are one position.
That is safe because the rules treat all cells alike, and all columns.
"""

from typing import NamedTuple

import numpy as np

from ...cards import DECK, builds_on
from ...native import Record, inline, int64, jit
from ...native.bits import holds, lowest
from ...native.records import record
from ...solitaire.cardsets import EVERY_CARD, parent
from ...streams import mix
from ..rules import FIRST_CELL, HOME, cards_in
from ..sensible import safe_home


class Position(NamedTuple):
    """A card that is not home, in a cell, built or dealt is at the foot of a column."""

    home: int
    cells: int
    built: int
    """The cards that lie on a parent."""
    second: int
    """Those of `built` that lie on their second parent."""
    dealt: int
    """The cards that lie on some other card. Once moved, they can never go back."""
    tops: int
    """The top card of each column. It follows from the rest."""


LAYOUT = record(
    cells=np.int64,
    columns=np.int64,
    beneath=(np.uint8, DECK),  # the card that each dealt card lies on
    above=(np.int64, 65),  # the cards over each card, and none over `lowest(0)`
    blocking=(np.int64, 3),  # see `rate_blockers`
)
"""What all positions of one search share: the rules, and the columns as they lay at its start."""


@jit
def read_position(board: Record, layout: Record) -> Position:
    """Return the position on `board`, and fill in `layout` for what can follow from it."""
    layout["cells"], layout["columns"] = board["cells"], board["columns"]
    for card in range(len(layout["above"])):
        layout["above"][card] = 0
    built = second = dealt = tops = cells = 0
    for column in range(board["columns"]):
        above = 0
        for row in range(board["sizes"][column] - 1, -1, -1):
            card = int64(board["piles"][column, row])
            layout["above"][card] = above
            if not above:
                tops |= 1 << card
            above |= 1 << card
            if row > 0:
                base = int64(board["piles"][column, row - 1])
                layout["beneath"][card] = base
                built |= builds_on(card, base) << card
                second |= (base == parent(card, True)) << card
                dealt |= (not builds_on(card, base)) << card
    for cell in range(FIRST_CELL, HOME):
        cells |= cards_in(board, cell)
    return Position(cards_in(board, HOME), cells, built, second, dealt, tops)


@inline
def built_on(at: Position, card: int) -> int:
    """Return the card under a built card."""
    return parent(card, holds(at.second, card))


@inline
def feet(at: Position) -> int:
    """Return the bottom card of each column."""
    return EVERY_CARD & ~(at.home | at.cells | at.built | at.dealt)


@inline
def lift(layout: Record, at: Position, card: int, top: int) -> Position:
    """Pick up the run from `card` to `top`, out of a column or a cell."""
    # Without branches, which the processor could not predict here.
    under = holds(at.built, card) << (built_on(at, card) & 63)
    under |= holds(at.dealt, card) << (layout["beneath"][card] & 63)
    others = ~(1 << card)
    return Position(
        at.home,
        at.cells & others,
        at.built & others,
        at.second & others,
        at.dealt & others,
        at.tops & ~(1 << top) | under,
    )


@inline
def send_home(layout: Record, at: Position, card: int) -> Position:
    home, cells, built, second, dealt, tops = lift(layout, at, card, card)
    return Position(home | 1 << card, cells, built, second, dealt, tops)


@inline
def settle(layout: Record, at: Position) -> Position:
    """Send home every card that can go and is of no more use."""
    # Most plays send nothing home, so the compiler finds this once for all from one position.
    safe = safe_home(at.home)
    while safe & (at.tops | at.cells):
        at = send_home(layout, at, lowest(safe & (at.tops | at.cells)))
        safe = safe_home(at.home)
    return at


@inline
def fingerprint(at: Position) -> np.uint64:
    """Hash a position. The multipliers are arbitrary odd numbers."""
    return mix(
        np.uint64(at.home) * np.uint64(0x9E3779B97F4A7C15)
        + np.uint64(at.cells) * np.uint64(0xD6E8FEB86659FD93)
        + mix(np.uint64(at.built) + np.uint64(at.second) * np.uint64(0xA0761D6478BD642F))
        + np.uint64(at.dealt) * np.uint64(0xE7037ED1A0B428DB)
    )
