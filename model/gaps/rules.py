"""The plain rules of Gaps, which judge every player and solver.

Places are numbered row by row, from 0 to 51. A move is `card * 64 + place`, or `REDEAL`.
"""

import numpy as np

from ..cards import ACE, DECK, KING, make_card, rank_of, suit_of
from ..native import Record, inline, int64, jit
from ..native.records import record
from ..solitaire.dealing import random_deals
from .settings import GapsRules

ROWS = 4
COLUMNS = 13
FULL_RUN = 12
TWO = 2
FIRST_TWO = 4
"""The number of the 2 of clubs. The aces come before it."""
GAP = 0
"""What a place holds when it holds no card. No ace stays on the board, so this number is free."""

REDEAL = 1 << 12
MOST_MOVES = 16
"""Four gaps in the left column, and four 2s for each."""

BOARD = record(
    cards=(np.uint8, DECK),
    deal=np.int16,  # counted from 1
    deals=np.int16,
    lock_twos=np.bool_,
    fixed_suits=np.bool_,
)
"""All that a person at the table sees. The redeals to come are no part of it."""


def new_board(rules: GapsRules, deal: np.ndarray) -> Record:
    cards = np.where(deal < FIRST_TWO, GAP, deal)
    return np.array([(cards, 1, rules.deals, rules.lock_twos, rules.fixed_suits)], BOARD)[0]


def twos_slide(board: Record) -> bool:
    """With fixed suits, a 2 at the head of its row has nowhere else to go."""
    return not (board["lock_twos"] or board["fixed_suits"])


@inline
def encode_move(card: int, place: int) -> int:
    return card << 6 | place


@inline
def card_of(move: int) -> int:
    return move >> 6


@inline
def target_of(move: int) -> int:
    return move & 63


@jit
def place_of(board: Record, card: int) -> int:
    place = 0
    while board["cards"][place] != card:
        place += 1
    return place


@inline
def heads_row(board: Record, card: int, place: int) -> bool:
    """Whether `card` at `place` begins a run."""
    right_suit = not board["fixed_suits"] or suit_of(card) == place // COLUMNS
    return place % COLUMNS == 0 and rank_of(card) == TWO and right_suit


@inline
def follower(card: int) -> int:
    """Return the card that may go behind `card`, or `GAP` if none may."""
    if card == GAP or rank_of(card) == KING:
        return GAP
    return make_card(rank_of(card) + 1, suit_of(card))


@jit
def run_length(board: Record, row: int) -> int:
    """Count the cards that this row would keep at a redeal."""
    cards, start = board["cards"], row * COLUMNS
    if not heads_row(board, cards[start], start):
        return 0
    length = 1
    while length < FULL_RUN and cards[start + length] == follower(cards[start + length - 1]):
        length += 1
    return length


@jit
def cards_in_runs(board: Record) -> int:
    count = 0
    for row in range(ROWS):
        count += run_length(board, row)
    return count


@jit
def is_won(board: Record) -> bool:
    return cards_in_runs(board) == ROWS * FULL_RUN


@jit
def card_moves(board: Record, moves: np.ndarray) -> int:
    """Put every legal move of a card in `moves`, and return their number."""
    cards, count = board["cards"], 0
    for place in range(DECK):
        if cards[place] != GAP:
            continue
        if place % COLUMNS == 0:
            for suit in range(ROWS):
                two = make_card(TWO, suit)
                locked = board["lock_twos"] and heads_row(board, two, place_of(board, two))
                if heads_row(board, two, place) and not locked:
                    moves[count] = encode_move(two, place)
                    count += 1
        elif follower(cards[place - 1]) != GAP:
            moves[count] = encode_move(follower(cards[place - 1]), place)
            count += 1
    return count


@jit
def legal_moves(board: Record, moves: np.ndarray) -> int:
    """Like `card_moves`, with the redeal when no card can move."""
    count = card_moves(board, moves)
    if count == 0 and board["deal"] < board["deals"] and not is_won(board):
        moves[0] = REDEAL
        return 1
    return count


@jit
def move_card(board: Record, move: int) -> int:
    """Move a card, legal or not. Return the move that puts it back."""
    card = card_of(move)
    source = place_of(board, card)
    board["cards"][source] = GAP
    board["cards"][target_of(move)] = card
    return encode_move(card, source)


@jit
def redeal(board: Record, redeals: int) -> None:
    """Deal all but the runs again, in an order that only `redeals` and the deal's number fix."""
    board["deal"] += 1
    orders = random_deals(redeals, first=0, count=1, replicate=0, round_=int64(board["deal"]))
    deal_around_runs(board, orders[0])


@jit
def deal_around_runs(board: Record, order: np.ndarray) -> None:
    """Fill the places behind the runs from the 52 cards in `order`, skipping those that stay."""
    cards, staying = board["cards"], 0
    for row in range(ROWS):
        for column in range(run_length(board, row)):
            staying |= 1 << cards[row * COLUMNS + column]
    dealt = 0
    for row in range(ROWS):
        for column in range(run_length(board, row), COLUMNS):
            while staying >> order[dealt] & 1:
                dealt += 1
            cards[row * COLUMNS + column] = GAP if rank_of(order[dealt]) == ACE else order[dealt]
            dealt += 1


@jit
def make_move(board: Record, move: int, redeals: int) -> int:
    """Make `move` and return how many moves were legal, or raise ValueError if it was not."""
    moves = np.empty(MOST_MOVES, np.int64)
    count = legal_moves(board, moves)
    for legal in moves[:count]:
        if legal == move:
            if move == REDEAL:
                redeal(board, redeals)
            else:
                move_card(board, move)
            return count
    raise ValueError("the move is not legal here")
