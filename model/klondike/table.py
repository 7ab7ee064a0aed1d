"""A game under the plain rules, in words and pictures."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ..cards import LABELS, NAMES, SUIT_SYMBOLS, make_card
from ..native import Record, jit
from ..native.records import new_record
from ..solitaire.interface import SolitaireTable
from .rules import (
    ENDLESS,
    FOUNDATION,
    MOVE_CODES,
    PILES,
    REDEAL,
    TURN,
    WASTE,
    decode_move,
    find,
    is_legal,
    is_won,
    make_move,
    top_card,
)
from .sensible import OPTIONS, list_sensible

_FACE_DOWN = "##"


def notate(move: int) -> str:
    """Return `turn`, `redeal`, or a card and its target: `7H t3` (a pile from 1), `AS f`."""
    if move in (TURN, REDEAL):
        return "turn" if move == TURN else "redeal"
    card, target = decode_move(int(move))
    return f"{NAMES[card]} {'f' if target == FOUNDATION else f't{target + 1}'}"


class KlondikeTable(SolitaireTable):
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
        return _play_all(self.board, new_record(OPTIONS), np.array(moves, np.int64))

    def explain(self, move: int) -> str:
        board = self.board
        if move == REDEAL:
            return "Turn the waste over to make a new stock"
        if move == TURN:
            turned = board["talon"][board["waste"] : board["talon_size"]][: board["draw"]]
            return f"Turn {len(turned)} from the stock: {LABELS[turned[-1]]} shows"
        card, target = decode_move(int(move))
        source, row = find(board, card)
        origin = {WASTE: "the waste", FOUNDATION: "its foundation"}.get(
            source, f"pile {source + 1}"
        )
        carried = board["height"][source] - row - 1 if source < PILES else 0
        moved = f"{LABELS[card]}{f' and {carried} more' if carried else ''} from {origin}"
        if target == FOUNDATION:
            return f"{moved} to its foundation"
        if board["height"][target] == 0:
            return f"{moved} to the empty pile {target + 1}"
        return f"{moved} onto {LABELS[top_card(board, target)]} in pile {target + 1}"

    def picture(self, reveal: bool) -> list[list[str]]:
        rows = [self._foundations(), *self._talon(reveal), [], *self._piles(reveal)]
        return [row + [""] * (PILES - len(row)) for row in rows]

    def _foundations(self) -> list[str]:
        redeals = self.board["redeals"]
        tops = [
            LABELS[make_card(rank, suit)] if rank else f"[{SUIT_SYMBOLS[suit]}]"
            for suit, rank in enumerate(self.board["foundation"].tolist())
        ]
        return ["up", *tops, *([] if redeals == ENDLESS else ["redeals", str(redeals)])]

    def _talon(self, reveal: bool) -> list[list[str]]:
        """The waste with its top card first, and the stock with its next card first."""
        board = self.board
        cards = [LABELS[card] for card in board["talon"][: board["talon_size"]]]
        waste, stock = cards[: board["waste"]][::-1], cards[board["waste"] :]
        if not reveal:
            return [*_wrap("waste", waste[: board["draw"]]), ["stock", f"{len(stock)}×"]]
        return [*_wrap("waste", waste), *_wrap("stock", stock)]

    def _piles(self, reveal: bool) -> list[list[str]]:
        board = self.board

        def show(pile: int, row: int) -> str:
            if row >= board["height"][pile]:
                return ""
            label = LABELS[board["piles"][pile, row]]
            if row >= board["face_down"][pile]:
                return label
            return f"({label})" if reveal else _FACE_DOWN

        rows = [[show(pile, row) for pile in range(PILES)] for row in range(max(board["height"]))]
        return [[str(pile + 1) for pile in range(PILES)], *rows]


def _wrap(title: str, cards: list[str]) -> list[list[str]]:
    width = PILES - 1
    starts = range(0, max(len(cards), 1), width)
    return [["" if start else title, *cards[start : start + width]] for start in starts]


@jit
def _legal_moves(board: Record) -> list[int]:
    return [move for move in range(MOVE_CODES) if is_legal(board, move)]


@jit
def _play_all(board: Record, options: Record, moves: np.ndarray) -> np.ndarray:
    counts = np.empty(len(moves), np.int64)
    for index in range(len(moves)):
        counts[index] = max(list_sensible(board, options), 1)
        make_move(board, moves[index])
    return counts
