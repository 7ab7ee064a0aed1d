"""Encode plays as moves of the plain rules, by making them on a board. A *script* lists them."""

import numpy as np

from ...cards import DECK, rank_of, suit_of
from ...native import Record, int64, jit
from ...native.records import record
from ...solitaire.cardsets import EVERY_CARD, whole_suit
from ..rules import FOUNDATION, PILES, REDEAL, TURN, encode_move, find, make_move, waste_card
from ..sensible import pile_for

MOST_MOVES = 1 << 13
SCRIPT = record(length=np.int64, moves=(np.uint16, MOST_MOVES))


@jit
def encode_win(board: Record, line: np.ndarray, script: Record) -> None:
    """Encode a line of positions from the board's own to a sure win, and on to the end."""
    for index in range(len(line)):
        if index:
            encode_play(board, line[index], script)
        encode_raising(board, line[index].home, script)
    encode_raising(board, int64(EVERY_CARD), script)


@jit
def encode_play(board: Record, after: Record, script: Record) -> None:
    """Encode the play that led to `after`, but not the raising of built cards that follows it."""
    for card in range(DECK - 1, -1, -1):  # high cards first, as they make the room for low ones
        if after.props >> card & 1:
            _move(board, card, np.bool_(False), script)
    card = int64(after.card)
    if after.went_up:
        encode_raising(board, whole_suit(card) & (2 << card) - 1, script)
    else:
        _move(board, card, np.bool_(False), script)


@jit
def encode_raising(board: Record, cards: int, script: Record) -> None:
    """Send up those of `cards` that are not up yet. Low ones go first, and uncover high ones."""
    for card in range(DECK):
        if cards >> card & 1 and rank_of(card) > board.foundation[suit_of(card)]:
            _move(board, card, np.bool_(True), script)


@jit
def _move(board: Record, card: int, up: bool | np.bool_, script: Record) -> None:
    """Turn the stock to `card`, or shift to its twin what keeps it from going up. Then move it."""
    for place in range(board.talon_size):
        while board.talon[place] == card != waste_card(board):
            write(board, TURN if board.waste < board.talon_size else REDEAL, script)
    pile, row = find(board, card)
    if up and pile < PILES and row + 1 < board.height[pile]:
        cover = int64(board.piles[pile, row + 1])
        write(board, encode_move(cover, pile_for(board, cover)), script)
    write(board, encode_move(card, FOUNDATION if up else pile_for(board, card)), script)


@jit
def write(board: Record, move: int, script: Record) -> None:
    if script.length == MOST_MOVES:
        raise RuntimeError("a line is too long to encode; this is a bug in cardluck")
    make_move(board, move)
    script.moves[script.length] = move
    script.length += 1
