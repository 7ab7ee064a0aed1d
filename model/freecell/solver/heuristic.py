"""How far a position seems to be from a win: lower is better. It orders plays, and drops none.

`tools/fit_freecell_heuristic.py` fits the weights, to shorten the searches and their wins.
"""

from ...cards import DECK, KING, rank_of
from ...native import Record, inline, int64, jit
from ...native.bits import count, lowest
from ...native.records import constants
from ...solitaire.cardsets import children, first_parents, next_home, second_parents
from .position import Position, feet
from .weights import WEIGHTS

A_MOVE = 6
"""The cost of each move made on the way, which keeps wins short."""

_WEIGHTS = constants(WEIGHTS)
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
    weight = _WEIGHTS[0]
    in_use = count(at.cells) + count(at.tops)
    blocking = layout["blocking"]
    has_place = at.dealt & children(at.tops)
    built_upon = first_parents(at.built & ~at.second) | second_parents(at.second)
    return (
        weight.card_out * (DECK - count(at.home))
        + weight.full_cell * count(at.cells)
        + weight.full_column * count(at.tops)
        + weight.cramped * (in_use + 1 >= layout["cells"] + layout["columns"])
        + weight.dealt_card * count(at.dealt)
        # High cards are hard to find a place for, and a low foot wastes a column.
        + weight.rank_to_move * _ranks_over_ace(at.cells | at.dealt)
        + weight.rank_at_foot * ((KING - 1) * count(feet(at)) - _ranks_over_ace(feet(at)))
        + weight.blocking * _total(at.dealt, blocking[0], blocking[1], blocking[2])
        + weight.can_go_home * count(next_home(at.home) & (at.tops | at.cells))
        + weight.lone_card_has_place * count(has_place & at.tops)
        + weight.run_has_place * count(has_place & built_upon)
        + _cost_of_next_cards(layout, at)
    )


@inline
def _cost_of_next_cards(layout: Record, at: Position) -> int:
    """The work of reaching the cards that the foundations take next."""
    weight = _WEIGHTS[0]
    buried = next_home(at.home) & ~(at.tops | at.cells)
    cards, runs, nearest = 0, count(buried), _FAR
    for _ in range(4):  # a fixed count leaves the processor no branch to guess
        over = layout["above"][lowest(buried)] & at.dealt
        no_run = count(over & at.tops)  # a column has one top
        cards, runs = cards + count(over), runs - no_run
        nearest = min(nearest, count(over) + 2 - 2 * no_run if buried else _FAR)
        buried &= buried - 1
    work = weight.over_next_card * cards + weight.run_over_next_card * runs
    return work + weight.over_nearest_card * nearest


@inline
def _ranks_over_ace(cards: int) -> int:
    ones, twos, fours, eights = _RANK_BITS
    return _total(cards, ones, twos, fours) + 8 * count(cards & eights)


@inline
def _total(cards: int, ones: int, twos: int, fours: int) -> int:
    """Add up a number for each of `cards`, given the cards that have each binary digit."""
    return count(cards & ones) + 2 * count(cards & twos) + 4 * count(cards & fours)
