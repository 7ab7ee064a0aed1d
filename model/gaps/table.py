"""A game of Gaps in progress, and its moves in words."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ..cards import LABELS, NAMES
from ..native import Record, jit
from ..solitaire.interface import SolitaireTable
from ..solitaire.positions import Pile
from .rules import (
    COLUMNS,
    GAP,
    MOST_MOVES,
    REDEAL,
    ROWS,
    card_of,
    deal_around_runs,
    is_won,
    legal_moves,
    make_move,
    target_of,
)


def notate(move: int) -> str:
    """Spell a move as `7H r2c5`, the card with its new row and column from 1, or as `redeal`."""
    if move == REDEAL:
        return "redeal"
    row, column = divmod(target_of(int(move)), COLUMNS)
    return f"{NAMES[card_of(int(move))]} r{row + 1}c{column + 1}"


class GapsTable(SolitaireTable):
    def __init__(self, board: Record, redeals: int, redealt: tuple[Pile, ...] = ()) -> None:
        """The next redeals lay the cards as in `redealt`; the stream `redeals` shuffles others."""
        self.board = board
        self.redeals = redeals
        self.redealt = redealt

    @property
    def won(self) -> bool:
        return is_won(self.board)

    def copy(self) -> Self:
        return type(self)(self.board.copy(), self.redeals, self.redealt)

    def legal_moves(self) -> list[int]:
        moves = np.empty(MOST_MOVES, np.int64)
        return moves[: legal_moves(self.board, moves)].tolist()

    def play_all(self, moves: ArrayLike) -> np.ndarray:
        codes = np.array(moves, np.int64)
        if not self.redealt or REDEAL not in codes:
            return _play_all(self.board, self.redeals, codes)
        first = codes.tolist().index(REDEAL)
        before = _play_all(self.board, self.redeals, codes[:first])
        if self.legal_moves() != [REDEAL]:
            raise ValueError("the move is not legal here")
        deal_around_runs(self.board, np.array(self.redealt[0], np.int8))
        self.board["deal"] += 1
        self.redealt = self.redealt[1:]
        return np.concatenate([before, [1], self.play_all(codes[first + 1 :])])

    def explain(self, move: int) -> str:
        if move == REDEAL:
            return f"no move is left: deal {self.board['deal'] + 1} of {self.board['deals']}"
        card, place = LABELS[card_of(int(move))], target_of(int(move))
        row, column = divmod(place, COLUMNS)
        if column == 0:
            return f"{card} to the start of row {row + 1}"
        return f"{card} behind {LABELS[self.board['cards'][place - 1]]} in row {row + 1}"

    def picture(self, reveal: bool) -> list[list[str]]:
        rows = self.board["cards"].reshape(ROWS, COLUMNS)
        return [["--" if card == GAP else LABELS[card] for card in row] for row in rows]


@jit
def _play_all(board: Record, redeals: int, moves: np.ndarray) -> np.ndarray:
    options = np.empty(len(moves), np.int64)
    for index, move in enumerate(moves):
        options[index] = make_move(board, move, redeals)  # every legal move is worth weighing
    return options
