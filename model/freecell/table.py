"""A game in progress under the plain rules, and how it reads to a person."""

from itertools import zip_longest

import numpy as np

from ..cards import LABELS, NAMES, make_card
from ..native import Record, int64, jit
from .rules import (
    FIRST_CELL,
    HOME,
    PLACES,
    decode_move,
    encode_move,
    is_legal,
    is_won,
    make_move,
    top_card,
)
from .sensible import count_sensible

_MOST_MOVES = PLACES**2
_VACANT = "--"


class FreeCellTable:
    def __init__(self, board: Record) -> None:
        self.board = board

    @property
    def won(self) -> bool:
        return is_won(self.board)

    def legal_moves(self) -> list[int]:
        return _legal_moves(self.board).tolist()

    def sensible_moves(self) -> int:
        return count_sensible(self.board)

    def play(self, move: int) -> None:
        if not 0 <= move < 2**16 or not is_legal(self.board, int(move)):
            raise ValueError(f"move {move} is not legal here")
        make_move(self.board, int(move))

    def play_all(self, moves: np.ndarray) -> np.ndarray:
        options = _play_all(self.board, np.array(moves, np.uint16))
        if len(options) < len(moves):
            raise ValueError(f"move {moves[len(options)]} is not legal here")
        return options

    def explain(self, move: int) -> str:
        card, source, target = decode_move(int(move))
        if target == HOME:
            goal = "to its foundation"
        elif pile := self._pile(target):
            goal = f"onto {pile[-1]}"
        else:
            goal = f"to {'empty ' * (target < FIRST_CELL)}{_place_name(target)}"
        return f"{LABELS[card]} from {_place_name(source)} {goal}"

    def picture(self, reveal: bool) -> list[list[str]]:
        """The cells and then the foundations, over the columns. Nothing is ever face down."""
        cells = [self._pile(FIRST_CELL + cell) for cell in range(self.board["cells"])]
        ranks = enumerate(self.board["foundations"].tolist())
        head = [pile[0] if pile else _VACANT for pile in cells]
        head += [LABELS[make_card(rank, suit)] if rank else _VACANT for suit, rank in ranks]
        columns = [self._pile(column) for column in range(self.board["columns"])]
        rows = [head, [], *map(list, zip_longest(*columns, fillvalue=""))]
        width = max(len(head), len(columns))
        return [row + [""] * (width - len(row)) for row in rows]

    def _pile(self, place: int) -> list[str]:
        return [LABELS[card] for card in self.board["piles"][place, : self.board["sizes"][place]]]


def _place_name(place: int) -> str:
    return f"column {place + 1}" if place < FIRST_CELL else f"cell {place - FIRST_CELL + 1}"


def notate(move: int) -> str:
    """Spell a move as its card, source and target: `7H t3 c1`, `7H c1 t5`, `AS t2 f`."""
    card, source, target = decode_move(int(move))
    return f"{NAMES[card]} {_place_code(source)} {_place_code(target)}"


def _place_code(place: int) -> str:
    if place == HOME:
        return "f"
    return f"t{place + 1}" if place < FIRST_CELL else f"c{place - FIRST_CELL + 1}"


@jit
def _legal_moves(board: Record) -> np.ndarray:
    moves, found = np.empty(_MOST_MOVES, np.int64), 0
    for source in range(HOME):
        for target in range(PLACES if board["sizes"][source] else 0):
            moves[found] = encode_move(top_card(board, source), source, target)
            found += is_legal(board, moves[found])
    return moves[:found]


@jit
def _play_all(board: Record, moves: np.ndarray) -> np.ndarray:
    """Make the moves up to the first that is not legal. Return the sensible moves before each."""
    options = np.empty(len(moves), np.int64)
    for index in range(len(moves)):
        if not is_legal(board, int64(moves[index])):
            return options[:index]
        options[index] = count_sensible(board)
        make_move(board, int64(moves[index]))
    return options
