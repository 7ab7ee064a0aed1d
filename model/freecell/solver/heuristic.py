"""How far a position seems to be from a win: lower is better. It orders plays, and drops none.

The weights were fitted, by an evolution strategy, to shorten the solver's searches and its wins,
with three and four cells. The deals used were Microsoft's, past number two million.
"""

from ...cards import DECK, KING, rank_of
from ...native import Record, inline, int64, jit
from ...native.bits import count, lowest
from ...solitaire.cardsets import children, first_parents, next_home, second_parents
from .position import Position, feet

A_MOVE = 6
"""The cost of each move made on the way, which keeps wins short."""

_CARD_OUT = 82
_FULL_CELL = 130
_FULL_COLUMN = 140
_CRAMPED = 42  # at most one cell or column is free
_DEALT_CARD = 22
_RANK_TO_MOVE = 2  # high cards are hard to find a place for
_RANK_AT_FOOT = 3  # for each rank under a king, since a low foot wastes a column
_BLOCKING = 5
_CAN_GO_HOME = -7
_LONE_CARD_HAS_PLACE = -20
_RUN_HAS_PLACE = -31
_OVER_NEXT_CARD = 21
_RUN_OVER_NEXT_CARD = 70
_OVER_NEAREST_CARD = 13
_FAR = 6

_RANK_BITS = tuple(
    sum(1 << card for card in range(DECK) if card // 4 >> bit & 1) for bit in range(4)
)


@jit
def rate_blockers(board: Record, layout: Record) -> None:
    """Rate each card from 0 to 6 by the lowest rank under it. Keep a set for each binary digit."""
    for bit in range(len(layout["blocking"])):
        layout["blocking"][bit] = 0
    for column in range(board["columns"]):
        least = KING
        for row in range(board["sizes"][column]):
            card = int64(board["piles"][column, row])
            for bit in range(len(layout["blocking"])):
                layout["blocking"][bit] |= ((KING - least) // 2 >> bit & 1) << card
            least = min(least, rank_of(card))


@inline
def heuristic(layout: Record, at: Position) -> int:
    in_use = count(at.cells) + count(at.tops)
    blocking = layout["blocking"]
    has_place = at.dealt & children(at.tops)
    built_upon = first_parents(at.built & ~at.second) | second_parents(at.second)
    return (
        _CARD_OUT * (DECK - count(at.home))
        + _FULL_CELL * count(at.cells)
        + _FULL_COLUMN * count(at.tops)
        + _CRAMPED * (in_use + 1 >= layout["cells"] + layout["columns"])
        + _DEALT_CARD * count(at.dealt)
        + _RANK_TO_MOVE * _ranks_over_ace(at.cells | at.dealt)
        + _RANK_AT_FOOT * ((KING - 1) * count(feet(at)) - _ranks_over_ace(feet(at)))
        + _BLOCKING * _total(at.dealt, blocking[0], blocking[1], blocking[2])
        + _CAN_GO_HOME * count(next_home(at.home) & (at.tops | at.cells))
        + _LONE_CARD_HAS_PLACE * count(has_place & at.tops)
        + _RUN_HAS_PLACE * count(has_place & built_upon)
        + _cost_of_next_cards(layout, at)
    )


@inline
def _cost_of_next_cards(layout: Record, at: Position) -> int:
    """The work of reaching the cards that the foundations take next."""
    buried = next_home(at.home) & ~(at.tops | at.cells)
    work, nearest = 0, _FAR
    for _ in range(4):  # a fixed count leaves the processor no branch to guess
        over = layout["above"][lowest(buried)] & at.dealt
        run = (buried != 0) & (over & at.tops == 0)
        work += _OVER_NEXT_CARD * count(over) + _RUN_OVER_NEXT_CARD * run
        nearest = min(nearest, count(over) + 2 * run + _FAR * (buried == 0))
        buried &= buried - 1
    return work + _OVER_NEAREST_CARD * nearest


@inline
def _ranks_over_ace(cards: int) -> int:
    ones, twos, fours, eights = _RANK_BITS
    return _total(cards, ones, twos, fours) + 8 * count(cards & eights)


@inline
def _total(cards: int, ones: int, twos: int, fours: int) -> int:
    """Add up a number for each of `cards`, given the cards that have each binary digit."""
    return count(cards & ones) + 2 * count(cards & twos) + 4 * count(cards & fours)
