"""The plain rules of Klondike, which judge every player and the solver.

A move is `TURN`, `REDEAL`, or a card and where it goes: a pile from 0 to 6, or `FOUNDATION`.
"""

import numpy as np

from ..cards import DECK, KING, builds_on, make_card, rank_of, suit_of
from ..native import Record, inline, int64, jit
from ..native.records import new_record, record
from .settings import KlondikeRules

PILES = 7
STOCK_SIZE = 24
NO_CARD = -1
ENDLESS = -1

FOUNDATION, WASTE, OUT_OF_REACH = range(PILES, PILES + 3)
"""The places other than piles."""

TURN, REDEAL, _FIRST_CARD_MOVE = 0, 1, 8
MOVE_CODES = _FIRST_CARD_MOVE + 8 * DECK

BOARD = record(
    piles=(np.int8, (PILES, PILES - 1 + KING)),  # bottom card first
    height=(np.int8, PILES),
    face_down=(np.int8, PILES),
    foundation=(np.int8, 4),  # the top rank of each suit
    talon=(np.int8, STOCK_SIZE),  # the waste from the bottom, then the stock from the top
    talon_size=np.int8,
    waste=np.int8,  # how many cards of the talon have been turned in this pass
    unseen=np.int8,  # how many, at its end, have never been turned
    draw=np.int8,
    redeals=np.int16,  # still allowed, or ENDLESS
    worry_back=np.bool_,
)


def new_board(rules: KlondikeRules, deal: np.ndarray) -> Record:
    board = new_record(BOARD)
    redeals = rules.passes - 1 if isinstance(rules.passes, int) else ENDLESS
    _deal(board, np.array(deal, np.int8), rules.draw, redeals, rules.worry_back)
    return board


@jit
def _deal(board: Record, deal: np.ndarray, draw: int, redeals: int, worry_back: bool) -> None:
    dealt = 0
    for pile in range(PILES):
        for row in range(pile + 1):
            board.piles[pile, row] = deal[dealt]
            dealt += 1
        board.height[pile] = pile + 1
        board.face_down[pile] = pile
    for place in range(STOCK_SIZE):
        board.talon[place] = deal[dealt + place]
    board.talon_size = board.unseen = STOCK_SIZE
    board.draw, board.redeals, board.worry_back = draw, redeals, worry_back


@inline
def encode_move(card: int, target: int) -> int:
    return _FIRST_CARD_MOVE + 8 * card + target


@inline
def decode_move(move: int) -> tuple[int, int]:
    return (move - _FIRST_CARD_MOVE) >> 3, move & 7


@inline
def top_card(board: Record, pile: int) -> int:
    return board.piles[pile, board.height[pile] - 1] if board.height[pile] else NO_CARD


@inline
def waste_card(board: Record) -> int:
    return board.talon[board.waste - 1] if board.waste else NO_CARD


@inline
def goes_up(board: Record, card: int) -> bool:
    """Whether its foundation waits for `card`."""
    return rank_of(card) == board.foundation[suit_of(card)] + 1


@inline
def fits(board: Record, card: int, pile: int) -> bool:
    if board.height[pile] == 0:
        return rank_of(card) == KING
    return builds_on(card, top_card(board, pile))


@jit
def is_won(board: Record) -> bool:
    return board.foundation.sum() == DECK


@jit
def find(board: Record, card: int) -> tuple[int, int]:
    """Return the place from which `card` could be picked up and, in a pile, its row."""
    if card == waste_card(board):
        return WASTE, 0
    if card == make_card(board.foundation[suit_of(card)], suit_of(card)):
        return FOUNDATION, 0
    for pile in range(PILES):
        for row in range(board.face_down[pile], board.height[pile]):
            if board.piles[pile, row] == card:
                return pile, row
    return OUT_OF_REACH, 0


@jit
def is_legal(board: Record, move: int) -> bool:
    if move == TURN:
        return board.waste < board.talon_size
    if move == REDEAL:
        return 0 < board.waste == board.talon_size and board.redeals != 0
    if not _FIRST_CARD_MOVE <= move < MOVE_CODES:
        return False
    card, target = decode_move(move)
    source, row = find(board, card)
    if source in (OUT_OF_REACH, target) or (source == FOUNDATION and not board.worry_back):
        return False
    if target == FOUNDATION:
        return goes_up(board, card) and (source == WASTE or row == board.height[source] - 1)
    return fits(board, card, target)


@jit
def make_move(board: Record, move: int) -> None:
    """Make a move, or raise ValueError if it is not legal."""
    if not is_legal(board, move):
        raise ValueError("the move is not legal here")
    if move == TURN:
        board.waste = min(board.waste + board.draw, board.talon_size)
        board.unseen = min(board.unseen, board.talon_size - board.waste)
    elif move == REDEAL:
        board.waste = 0
        if board.redeals != ENDLESS:
            board.redeals -= 1
    else:
        card, target = decode_move(move)
        _move_card(board, card, target)


@inline
def _move_card(board: Record, card: int, target: int) -> None:
    source, row = find(board, card)
    _put(board, card, target)
    if source == WASTE:
        board.waste -= 1
        board.talon_size -= 1
        for place in range(board.waste, board.talon_size):
            board.talon[place] = board.talon[place + 1]
    elif source == FOUNDATION:
        board.foundation[suit_of(card)] -= 1
    else:
        for above in range(row + 1, board.height[source]):
            _put(board, int64(board.piles[source, above]), target)
        board.height[source] = row
        if 0 < row == board.face_down[source]:
            board.face_down[source] -= 1


@inline
def _put(board: Record, card: int, target: int) -> None:
    if target == FOUNDATION:
        board.foundation[suit_of(card)] += 1
    else:
        board.piles[target, board.height[target]] = card
        board.height[target] += 1


@jit
def wins(board: Record, moves: np.ndarray) -> bool:
    for move in moves:
        if not is_legal(board, move):
            return False
        make_move(board, move)
    return is_won(board)
