"""The moves that a person would weigh, each with what it is for."""

from enum import IntEnum

import numpy as np

from ..cards import KING, builds_on, is_red, make_card, rank_of
from ..native import Record, inline, int64, jit
from ..native.records import record
from .rules import (
    FOUNDATION,
    NO_CARD,
    PILES,
    REDEAL,
    TURN,
    encode_move,
    fits,
    goes_up,
    is_legal,
    top_card,
    waste_card,
)


class Aim(IntEnum):
    """In the order in which a beginner looks for them."""

    RAISE = 0  # from a pile to a foundation
    RAISE_WASTE = 1
    UNCOVER = 2  # a pile's face-up cards, to turn a card or empty the pile
    FREE = 3  # part of a run, so that the card under it can go up
    PLACE_WASTE = 4
    TURN = 5
    WORRY_BACK = 6  # so that another card can go on it


_MOST_OPTIONS = 32
OPTIONS = record(count=np.int64, moves=(np.int64, _MOST_OPTIONS), aims=(np.int64, _MOST_OPTIONS))


@jit
def list_sensible(board: Record, options: Record) -> int:
    """Fill `options` and count them. Two piles that take the same card make one option."""
    options.count = 0
    for pile in range(PILES):
        card = top_card(board, pile)
        if card != NO_CARD and goes_up(board, card):
            if is_safe_home(board, card):
                options.count = 0
                _offer(options, encode_move(card, FOUNDATION), Aim.RAISE)
                return 1
            _offer(options, encode_move(card, FOUNDATION), Aim.RAISE)
        for row in range(board.face_down[pile], board.height[pile]):
            card = board.piles[pile, row]
            if row > board.face_down[pile]:
                if goes_up(board, board.piles[pile, row - 1]):
                    _offer_pile(board, options, card, Aim.FREE)
            elif row > 0 or rank_of(card) != KING:
                _offer_pile(board, options, card, Aim.UNCOVER)
    turning = TURN if board.waste < board.talon_size else REDEAL
    if options.count == 0 and is_legal(board, turning):
        _offer(options, turning, Aim.TURN)
    card = waste_card(board)
    if card != NO_CARD:
        if goes_up(board, card):
            _offer(options, encode_move(card, FOUNDATION), Aim.RAISE_WASTE)
        _offer_pile(board, options, card, Aim.PLACE_WASTE)
    for suit in range(4):
        card = make_card(board.foundation[suit], suit)
        if board.worry_back and board.foundation[suit] and _is_wanted_back(board, card):
            _offer_pile(board, options, card, Aim.WORRY_BACK)
    return options.count


@jit
def pile_for(board: Record, card: int) -> int:
    """Return the first pile that takes `card`, or `PILES` if none does."""
    pile = 0
    while pile < PILES and not fits(board, card, pile):
        pile += 1
    return pile


@jit
def takes_a_run(board: Record, card: int) -> bool:
    """Whether the face-up cards of some pile could move onto `card`, and turn a card."""
    for pile in range(PILES):
        if board.face_down[pile] and builds_on(board.piles[pile, board.face_down[pile]], card):
            return True
    return False


@inline
def _is_wanted_back(board: Record, card: int) -> bool:
    waiting = waste_card(board)
    wanted = takes_a_run(board, card) or (waiting != NO_CARD and builds_on(waiting, card))
    return wanted and not is_safe_home(board, card)


@inline
def is_safe_home(board: Record, card: int) -> bool:
    """Whether the cards that could go on `card` are up already, or are aces."""
    for suit in range(4):
        if is_red(suit) != is_red(card) and board.foundation[suit] < rank_of(card) - 1:
            return rank_of(card) <= 2
    return True


@inline
def _offer_pile(board: Record, options: Record, card: int, aim: Aim) -> None:
    pile = pile_for(board, int64(card))
    if pile < PILES:
        _offer(options, encode_move(card, pile), aim)


@inline
def _offer(options: Record, move: int, aim: Aim) -> None:
    options.moves[options.count] = move
    options.aims[options.count] = aim.value
    options.count += 1
