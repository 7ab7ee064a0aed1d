"""The plain rules of FreeCell, one card at a time. They judge every player and the solver.

A move is a card, the place that it leaves and the place that it goes to.
"""

from functools import cache
from typing import TypeAlias

import numpy as np

from ..cards import DECK, builds_on, rank_of, suit_of
from ..native import Record, inline, int64, jit
from ..native.records import record
from .settings import MOST_CELLS, MOST_COLUMNS, FreeCellRules

# A card lies in one of these places. The columns come first, from 0.
FIRST_CELL = MOST_COLUMNS
HOME = FIRST_CELL + MOST_CELLS
PLACES = HOME + 1

BOARD = record(
    cells=np.int64,
    columns=np.int64,
    sizes=(np.int64, PLACES),
    foundations=(np.int64, 4),  # the highest rank at home, by suit
    piles=(np.int8, (PLACES, DECK)),  # the cards in each place, bottom card first
)

Boards: TypeAlias = np.ndarray
"""An array of one board. Python hands that to compiled code several times as fast as a record."""


@inline
def encode_move(card: int, source: int, target: int) -> int:
    return (card * PLACES + source) * PLACES + target


@inline
def decode_move(move: int) -> tuple[int, int, int]:
    """Return the card, the place that it leaves and the place that it goes to."""
    return move // PLACES**2, move // PLACES % PLACES, move % PLACES


@cache
def dealt_sizes(columns: int) -> np.ndarray:
    """Count the cards in each column. They fall on each in turn."""
    return np.bincount(np.arange(DECK) % columns)


def new_board(rules: FreeCellRules, deal: np.ndarray) -> Boards:
    boards = np.zeros(1, BOARD)
    _lay_out(boards, deal, rules.cells, dealt_sizes(rules.columns))
    return boards


@jit
def _lay_out(boards: Boards, deal: np.ndarray, cells: int, sizes: np.ndarray) -> None:
    board = boards[0]
    board["cells"], board["columns"] = cells, len(sizes)
    first = 0
    for column in range(len(sizes)):
        for index in range(first, first + sizes[column]):
            _put(board, int64(deal[index]), column)
        first += sizes[column]


@inline
def top_card(board: Record, place: int) -> int:
    """Return the card that can be taken from a place that is not empty."""
    return int64(board["piles"][place, board["sizes"][place] - 1])


@jit
def cards_in(board: Record, place: int) -> int:
    cards = 0
    for row in range(board["sizes"][place]):
        cards |= 1 << int64(board["piles"][place, row])
    return cards


@inline
def is_won(board: Record) -> bool:
    return board["sizes"][HOME] == DECK


@jit
def is_legal(board: Record, move: int) -> bool:
    card, source, target = decode_move(move)
    if source in (HOME, target) or board["sizes"][source] == 0 or top_card(board, source) != card:
        return False
    if target == HOME:
        return rank_of(card) == board["foundations"][suit_of(card)] + 1
    if target < board["columns"]:
        return board["sizes"][target] == 0 or builds_on(card, top_card(board, target))
    return FIRST_CELL <= target < FIRST_CELL + board["cells"] and board["sizes"][target] == 0


@jit
def make_move(board: Record, move: int) -> None:
    """Make a legal move."""
    card, source, target = decode_move(move)
    board["sizes"][source] -= 1
    _put(board, card, target)
    if target == HOME:
        board["foundations"][suit_of(card)] += 1


@inline
def _put(board: Record, card: int, place: int) -> None:
    board["piles"][place, board["sizes"][place]] = card
    board["sizes"][place] += 1


@jit
def wins(boards: Boards, moves: np.ndarray) -> bool:
    """Play `moves`. Return whether each is legal in its turn, and they bring all cards home."""
    board = boards[0]
    for move in moves:
        if not is_legal(board, int64(move)):
            return False
        make_move(board, int64(move))
    return is_won(board)
