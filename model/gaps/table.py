"""A game of Gaps in progress, and its moves in words."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ..cards import LABELS, NAMES, SUITS
from ..native import Record, jit
from ..solitaire.interface import SolitaireTable
from ..solitaire.positions import Pile
from ..solitaire.scenes import Place, Route, Scene, face_up, route, top_as_text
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
    place_of,
    run_length,
    target_of,
)


def notate(move: int) -> str:
    """Spell a move as `7H r2c5`, the card with its new row and column from 1, or as `redeal`."""
    if move == REDEAL:
        return "redeal"
    return f"{NAMES[card_of(int(move))]} {_place_id(target_of(int(move)))}"


def _place_id(place: int) -> str:
    row, column = divmod(place, COLUMNS)
    return f"r{row + 1}c{column + 1}"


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

    def scene(self, reveal: bool) -> Scene:
        """Nothing is ever face down, and the redeals to come are no part of it."""
        board = self.board
        note = f"Deal {board['deal']} of {board['deals']}"
        places = [slot for row in range(ROWS) for slot in self._slots(row)]
        return Scene(game="gaps", note=note, places=places)

    def picture(self, reveal: bool) -> list[list[str]]:
        texts = [top_as_text(slot) for slot in self.scene(reveal)["places"]]
        return [texts[row * COLUMNS : (row + 1) * COLUMNS] for row in range(ROWS)]

    def route(self, move: int) -> Route:
        if move == REDEAL:
            return route(notate(move), None, None, None, 0)
        card, target = card_of(int(move)), target_of(int(move))
        return route(notate(move), card, _place_id(place_of(self.board, card)), _place_id(target))

    def takes(self, place: str) -> list[int]:
        moves = (move for move in self.legal_moves() if move != REDEAL)
        return [card_of(move) for move in moves if _place_id(target_of(move)) == place]

    def _slots(self, row: int) -> list[Place]:
        cards, kept = self.board["cards"].reshape(ROWS, COLUMNS)[row], run_length(self.board, row)
        slots = [
            Place(
                id=_place_id(row * COLUMNS + column),
                kind="slot",
                label=str(column + 1),
                name=f"row {row + 1}, place {column + 1}",
                cards=face_up([] if card == GAP else [card]),
                row=row + 1,
                kept=column < kept,
            )
            for column, card in enumerate(cards.tolist())
        ]
        if self.board["fixed_suits"]:
            slots[0]["suit"] = SUITS[row]
        return slots


@jit
def _play_all(board: Record, redeals: int, moves: np.ndarray) -> np.ndarray:
    options = np.empty(len(moves), np.int64)
    for index, move in enumerate(moves):
        options[index] = make_move(board, move, redeals)  # every legal move is worth weighing
    return options
