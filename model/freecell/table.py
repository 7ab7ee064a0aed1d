"""A game in progress under the plain rules, and how it reads to a person."""

from functools import cache
from itertools import zip_longest
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ..cards import LABELS, NAMES, make_card
from ..native import Record, jit
from ..solitaire.interface import SolitaireTable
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

_VACANT = "--"


class FreeCellTable(SolitaireTable):
    def __init__(self, board: Record) -> None:
        self.board = board

    @property
    def won(self) -> bool:
        return is_won(self.board)

    def copy(self) -> Self:
        return type(self)(self.board.copy())

    def legal_moves(self) -> list[int]:
        return _legal_moves(self.board)

    def play_all(self, moves: ArrayLike) -> np.ndarray:
        return _play_all(self.board, np.array(moves, np.int64))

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


@cache
def notate(move: int) -> str:
    """Spell a move as its card, source and target: `7H t3 c1`, `7H c1 t5`, `AS t2 f`."""
    card, source, target = decode_move(int(move))
    return f"{NAMES[card]} {_place_code(source)} {_place_code(target)}"


def _place_code(place: int) -> str:
    if place == HOME:
        return "f"
    return f"t{place + 1}" if place < FIRST_CELL else f"c{place - FIRST_CELL + 1}"


@jit
def _legal_moves(board: Record) -> list[int]:
    moves = [
        encode_move(top_card(board, source), source, target)
        for source in range(HOME)
        if board["sizes"][source]
        for target in range(PLACES)
    ]
    return [move for move in moves if is_legal(board, move)]


@jit
def _play_all(board: Record, moves: np.ndarray) -> np.ndarray:
    options = np.empty(len(moves), np.int64)
    for index, move in enumerate(moves):
        if not is_legal(board, move):
            raise ValueError("the move is not legal here")
        options[index] = count_sensible(board)
        make_move(board, move)
    return options
