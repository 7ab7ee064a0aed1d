"""What `coached` chooses among: the moves in the piles, and the stock cards known to come up.

Taking a card shifts the packets behind it in the next pass. A player who does not remember the
stock's order has to turn those packets again to learn which cards now come up.
"""

import numpy as np

from ....cards import KING, rank_of
from ....native import Record, inline, int64, jit
from ....native.records import record
from ...rules import (
    BOARD,
    FOUNDATION,
    NO_CARD,
    PILES,
    REDEAL,
    STOCK_SIZE,
    TURN,
    WASTE,
    decode_move,
    encode_move,
    goes_up,
    make_move,
    waste_card,
)
from ...sensible import Aim, pile_for

MOST_OPTIONS = 64

MIND = record(
    board=BOARD,  # an observation, or where some imagined moves lead from it
    remembers=np.bool_,  # the stock's order
    known=np.int64,  # the packets of this pass are known for so many cards of the talon
    unshifted=np.int64,  # and so many will lie in the same packets in the next pass
)
OPTION = record(
    move=np.int64,
    aim=np.int64,
    source=np.int64,  # a pile, or WASTE for all of the talon
    row=np.int64,  # in that pile, or in the talon
)
"""A card's move, after any turns that it takes. With `Aim.TURN`, a look at an unknown packet."""


@jit
def list_options(mind: Record, options: np.ndarray) -> int:
    """Fill `options` and count them. Those of the stock are in the order in which they come up."""
    board, count = mind.board, int64(0)
    for pile in range(PILES):
        down, height = int64(board.face_down[pile]), int64(board.height[pile])
        for row in range(down, height):
            card = int64(board.piles[pile, row])
            if row == height - 1 and goes_up(board, card):
                count = _add(options, count, card, FOUNDATION, Aim.RAISE.value, pile, row)
            if row == down and (row > 0 or rank_of(card) != KING):
                count = _add_across(board, options, count, card, Aim.UNCOVER.value, pile, row)
            elif row > down and goes_up(board, board.piles[pile, row - 1]):
                count = _add_across(board, options, count, card, Aim.FREE.value, pile, row)
    return _add_stock(mind, options, count)


@inline
def _add_stock(mind: Record, options: np.ndarray, count: int) -> int:
    """Go through this pass and the next, as far as the first packet that is not known."""
    board, size = mind.board, int64(mind.board.talon_size)
    turned, redealt, listed = int64(board.waste), False, 0
    known = size - board.unseen if mind.remembers else mind.known
    while turned <= known:
        if turned and not listed >> turned & 1:
            listed |= 1 << turned
            row = turned - 1
            card = int64(board.talon[row])
            if goes_up(board, card):
                count = _add(options, count, card, FOUNDATION, Aim.RAISE_WASTE.value, WASTE, row)
            count = _add_across(board, options, count, card, Aim.PLACE_WASTE.value, WASTE, row)
        if turned < size:
            turned = min(turned + board.draw, size)
        elif redealt or board.redeals == 0:
            return count
        else:
            turned, redealt = 0, True
            known = known if mind.remembers else min(known, mind.unshifted)
    look = options[count]
    look.move, look.aim, look.source, look.row = turning(board), Aim.TURN.value, WASTE, turned - 1
    return count + 1


@inline
def _add_across(
    board: Record, options: np.ndarray, count: int, card: int, aim: int, source: int, row: int
) -> int:
    pile = pile_for(board, card)
    return _add(options, count, card, pile, aim, source, row) if pile < PILES else count


@inline
def _add(
    options: np.ndarray, count: int, card: int, target: int, aim: int, source: int, row: int
) -> int:
    option = options[count]
    option.move, option.aim, option.source, option.row = encode_move(card, target), aim, source, row
    return count + 1


@inline
def card_of(option: Record) -> int:
    return NO_CARD if option.aim == Aim.TURN else decode_move(option.move)[0]


@inline
def turning(board: Record) -> int:
    return TURN if board.waste < board.talon_size else REDEAL


@inline
def is_to_come(board: Record, option: Record) -> bool:
    """Whether the stock must be turned before the option's card can move."""
    is_card = option.source == WASTE and option.aim != Aim.TURN
    return is_card and waste_card(board) != card_of(option)


@jit
def next_move(mind: Record, option: Record) -> int:
    """Return the next move that an option takes, and note what that does to the packets."""
    board = mind.board
    move = turning(board) if is_to_come(board, option) else option.move
    if move == TURN:
        mind.known = max(mind.known, min(board.waste + board.draw, board.talon_size))
    elif move == REDEAL:
        mind.known, mind.unshifted = min(mind.known, mind.unshifted), STOCK_SIZE
    elif option.source == WASTE:
        mind.known -= 1
        if board.draw > 1:
            mind.unshifted = min(mind.unshifted, option.row)
    return move


@jit
def imagine(mind: Record, option: Record) -> None:
    """Carry out an option that shows no new card."""
    move = -1
    while move != option.move:
        move = next_move(mind, option)
        make_move(mind.board, move)
