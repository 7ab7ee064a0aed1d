"""The board as the search holds it: sets of places and of moves as the bits of one integer.

A move has a number below 60. A card above a 2 has one, since it can only go behind the card below
it, and a 2 has one for each row.
"""

import numpy as np

from ...cards import DECK
from ...native import Record, inline, jit
from ...native.bits import lowest_index
from ...native.records import record
from ..rules import COLUMNS, FIRST_TWO, GAP, ROWS, heads_row

NEXT_RANK = 4
"""Add this to a card for the next of its suit."""
FIRST_THREE = FIRST_TWO + NEXT_RANK
FIRST_KING = DECK - NEXT_RANK
LEFT = sum(1 << row * COLUMNS for row in range(ROWS))
"""The places of the left column."""

POSITION = record(
    spot=(np.int64, DECK),  # each card's place, as a bit
    reach=(np.int64, DECK),  # for `deadlock.py`: the places that each card may yet have
    heads=(np.int64, ROWS),  # for each suit, the places where its run may begin
    gaps=np.int64,
    key=np.int64,
    cards=(np.uint8, DECK),
)

_FIRST_TWO_MOVE = DECK - FIRST_THREE
MOVED_CARD = np.array(
    [*range(FIRST_THREE, DECK), *np.repeat(range(FIRST_TWO, FIRST_THREE), ROWS)], np.uint8
)
"""The card that each move moves."""


def _depend(one: int, other: int) -> bool:
    """Whether two moves that are both legal might not give the same board in either order.

    A move needs only its gap and the card on the left of that gap. So another move can spoil it
    only by taking that card away, by taking the gap, or by moving the same 2.
    """
    same_gap = min(one, other) >= _FIRST_TWO_MOVE and one % ROWS == other % ROWS
    return same_gap or abs(int(MOVED_CARD[one]) - int(MOVED_CARD[other])) in (0, NEXT_RANK)


_MOVES = range(len(MOVED_CARD))
DEPENDENT = np.array([sum(_depend(one, other) << other for other in _MOVES) for one in _MOVES])
"""For each move, the set of moves whose order with it may matter."""

_MOVE_BEHIND = np.array(
    [1 << card - FIRST_TWO if FIRST_TWO <= card < FIRST_KING else 0 for card in range(DECK)]
)

# Zobrist's keys. Among n boards, two share a key with a chance of about n * n / 2**65.
KEYS = np.random.PCG64(0).random_raw((DECK, DECK)).view(np.int64)


@jit
def set_up(position: Record, board: Record) -> None:
    position["gaps"] = 0
    position["key"] = KEYS[GAP, 0]  # not 0, which is the key of a dead end that keeps no card
    for suit in range(ROWS):
        position["heads"][suit] = 0
        for place in range(0, DECK, COLUMNS):
            position["heads"][suit] |= np.int64(heads_row(board, FIRST_TWO + suit, place)) << place
    for place in range(DECK):
        card = position["cards"][place] = board["cards"][place]
        if card == GAP:
            position["gaps"] |= 1 << place
        else:
            position["spot"][card] = 1 << place


@inline
def is_loose(position: Record, suit: int, may_slide: bool) -> bool:
    """Whether this suit's 2 may still move."""
    return may_slide or not position["spot"][FIRST_TWO + suit] & position["heads"][suit]


@inline
def moves_into(position: Record, gap: int, may_slide: bool) -> int:
    """Return the set of moves into a gap of the left column."""
    moves = 0
    for suit in range(ROWS):
        if position["heads"][suit] >> gap & 1 and is_loose(position, suit, may_slide):
            moves |= 1 << _FIRST_TWO_MOVE + ROWS * suit + gap // COLUMNS
    return moves


@inline
def open_moves(position: Record, may_slide: bool) -> int:
    """Return the set of legal moves."""
    moves, gaps = 0, position["gaps"]
    for _ in range(ROWS):
        gap = lowest_index(gaps)
        gaps &= gaps - 1
        if LEFT >> gap & 1:
            moves |= moves_into(position, gap, may_slide)
        else:
            moves |= _MOVE_BEHIND[position["cards"][gap - 1]]
    return moves


@inline
def target(position: Record, move: int) -> int:
    """Return the place that a legal move fills."""
    if move >= _FIRST_TWO_MOVE:
        return move % ROWS * COLUMNS
    return lowest_index(position["spot"][move + FIRST_TWO] << 1)


@inline
def put(position: Record, card: int, place: int) -> int:
    """Move a card to a gap, and return the place that it left."""
    source = lowest_index(position["spot"][card])
    position["cards"][source], position["cards"][place] = GAP, card
    position["spot"][card] = 1 << place
    position["gaps"] ^= 1 << place | 1 << source
    position["key"] ^= KEYS[card, place] ^ KEYS[card, source]
    return source


@inline
def run_in(position: Record, row: int) -> int:
    """Count the cards of this row's run."""
    start = row * COLUMNS
    card, length = np.int64(position["cards"][start]), 0
    if FIRST_TWO <= card < FIRST_THREE and position["heads"][card - FIRST_TWO] >> start & 1:
        while position["cards"][start + length] == card + NEXT_RANK * length:
            length += 1
    return length
