"""Klondike as the searches see it: which cards are where, but not on what they lie.

A run can always move between twins, so it does not matter which twin a card lies on. All that
counts is that no pair of twins has more cards built on it than it has cards face up. The words
*twin*, *parent* and *home* are those of `solitaire/cardsets.py`.
"""

import numpy as np

from ...cards import DECK, KING, make_card
from ...native import Record, inline, int64, jit
from ...native.bits import count, lowest
from ...native.records import new_record, record
from ...solitaire.cardsets import CLUBS, KINGS, first_parents, next_home, outnumber
from ..rules import ENDLESS, PILES, STOCK_SIZE

POSITION = record(
    home=np.int64,  # on the foundations
    heads=np.int64,  # face up, and lying where they were dealt
    built=np.int64,  # lying on a card that they build on; and kings at the foot of a pile
    down=np.int64,  # face down
    stock=np.int64,  # in the stock or the waste
    left=np.int32,  # the same cards, as bits in the stock's order
    dug=np.uint16,  # how many cards have left each pile, in mixed radix
    waste=np.int8,
    redeals=np.int8,  # never more than there are cards to take
    # The play that led here:
    props=np.int64,  # the cards first brought to the piles, to make room for it
    score=np.float32,
    depth=np.int16,
    card=np.int8,
    went_up=np.bool_,
)

LAYOUT = record(
    under=(np.int64, DECK),  # the set of the one card that each was dealt on, if any
    covers=(np.int64, DECK),  # how many cards it was dealt on
    pile_value=(np.int64, DECK),  # what its leaving adds to `dug`
    feet=np.int64,  # the cards dealt straight on the table
    order=(np.int64, STOCK_SIZE),  # the stock's cards
    place=(np.int64, DECK),  # the inverse of `order`
    earlier=(np.int64, DECK),  # the set of the cards that come before each in the stock
    packets=np.int64,  # a bit for each multiple of `draw`
    free_stock=np.bool_,  # any stock card can be had at any time
    worry_back=np.bool_,
)
"""What no play changes."""


@jit
def read_board(board: Record, layout: Record, at: Record) -> None:
    """Fill `layout` and `at` from a board whose cards are all known."""
    at.home = at.heads = at.built = at.down = at.stock = layout.feet = 0
    for suit in range(4):
        for rank in range(1, board.foundation[suit] + 1):
            at.home |= 1 << make_card(rank, suit)
    at.dug, at.depth, at.props, value = 0, 0, 0, int64(1)
    for pile in range(PILES):
        _read_pile(board, pile, value, layout, at)
        value *= board.face_down[pile] + 2
    for place in range(board.talon_size):
        card = board.talon[place]
        layout.order[place], layout.place[card], layout.earlier[card] = card, place, at.stock
        at.stock |= 1 << card
    at.left = (1 << board.talon_size) - 1
    layout.packets = 0
    for size in range(0, STOCK_SIZE + 1, board.draw):
        layout.packets |= 1 << size
    redeals = STOCK_SIZE if board.redeals == ENDLESS else board.redeals
    rest_stock(layout, at, int64(board.waste), redeals)
    layout.free_stock = board.draw == 1 and has_redeals_enough(at)
    layout.worry_back = board.worry_back


@inline
def _read_pile(board: Record, pile: int, value: int, layout: Record, at: Record) -> None:
    under = 0
    for row in range(board.height[pile]):
        card = board.piles[pile, row]
        bit = 1 << card
        if row == 0:
            layout.feet |= bit
        layout.under[card], layout.covers[card], layout.pile_value[card] = under, row, value
        if row < board.face_down[pile]:
            at.down |= bit
        elif row > board.face_down[pile] or bit & KINGS & layout.feet:
            at.built |= bit
        else:
            at.heads |= bit
        under = bit


@inline
def has_redeals_enough(at: Record) -> bool:
    """Taking a card needs at most one redeal, so one for each card is as good as no limit."""
    return at.redeals == count(at.stock)


@inline
def rest_stock(layout: Record, at: Record, waste: int, redeals: int) -> None:
    size = count(at.stock)
    at.redeals = min(redeals, size)
    # Between whole packets, the same cards come round as from the start.
    comes_round = redeals >= size and (waste == size or layout.packets >> waste & 1)
    at.waste = 0 if comes_round else waste


@inline
def _sizes_this_pass(layout: Record, at: Record) -> int:
    """Return a bit for each size that the waste can reach without a redeal."""
    return layout.packets << at.waste | 1 << count(at.stock)


@inline
def within_reach(layout: Record, at: Record, wanted: int) -> int:
    """Return those of `wanted` that turning the stock can bring to the top of the waste."""
    wanted &= at.stock
    if layout.free_stock:
        return wanted
    tops = (_sizes_this_pass(layout, at) | (layout.packets if at.redeals else 0)) >> 1
    reached = 0
    while wanted:
        card = lowest(wanted)
        reached |= (tops >> count(at.stock & layout.earlier[card]) & 1) << card
        wanted &= wanted - 1
    return reached


@inline
def take_from_stock(layout: Record, at: Record, card: int) -> None:
    waste = count(at.stock & layout.earlier[card])
    redeals = at.redeals - 1 + (_sizes_this_pass(layout, at) >> waste + 1 & 1)
    at.stock ^= 1 << card
    at.left ^= 1 << layout.place[card]
    rest_stock(layout, at, waste, redeals)


@inline
def take_head(layout: Record, at: Record, card: int) -> None:
    turned = layout.under[card]
    settled = turned & KINGS & layout.feet
    at.heads ^= 1 << card | turned ^ settled
    at.built |= settled
    at.down ^= turned
    at.dug += layout.pile_value[card]


@inline
def open_pairs(at: Record) -> int:
    """Return the pairs of twins of which one is uncovered. Either, if face up, can be that one."""
    return outnumber(at.heads | at.built, first_parents(at.built))


@inline
def empty_piles(at: Record) -> int:
    return PILES - count(at.heads | at.built & KINGS)


@jit
def raise_built(layout: Record, at: Record) -> None:
    """Send up every built card that can go. Where cards may come back, that loses nothing."""
    while layout.worry_back:
        ready = next_home(at.home) & at.built & open_pairs(at)
        if not ready:
            return
        at.built ^= ready & -ready
        at.home |= ready & -ready


def read_raised(board: Record) -> tuple[Record, Record]:
    """Return a new layout, and the position that a search starts from."""
    layout, at = new_record(LAYOUT), new_record(POSITION)
    read_board(board, layout, at)
    raise_built(layout, at)
    return layout, at


@inline
def is_sure_win(layout: Record, at: Record) -> bool:
    """With every card face up, the lowest is always uncovered."""
    return not at.down and (layout.free_stock or not at.stock)


@inline
def key(at: Record) -> np.uint64:
    """Number the position. The radixes multiply to less than 2**64, so no two numbers clash."""
    number = int64(at.dug)
    for suit in range(4):
        number = number * (KING + 1) + count(at.home & CLUBS << suit)
    number = (number * (STOCK_SIZE + 1) + at.waste) * (STOCK_SIZE + 1) + at.redeals
    return np.uint64(number << STOCK_SIZE | at.left)
