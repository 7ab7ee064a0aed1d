"""A game under the plain rules, in words and pictures."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ..cards import DECK, LABELS, NAMES, suit_of
from ..native import Record, jit
from ..native.records import new_record
from ..solitaire.interface import SolitaireTable
from ..solitaire.scenes import Route, Scene, foundation_id, route
from .rules import (
    FOUNDATION,
    MOVE_CODES,
    PILES,
    REDEAL,
    TURN,
    WASTE,
    decode_move,
    find,
    fits,
    goes_up,
    is_legal,
    is_won,
    make_move,
    top_card,
)
from .scene import picture_of, pile_id, scene_of
from .sensible import OPTIONS, list_sensible


def notate(move: int) -> str:
    """Return `turn`, `redeal`, or a card and its target: `7H t3` (a pile from 1), `AS f`."""
    if move in (TURN, REDEAL):
        return "turn" if move == TURN else "redeal"
    card, target = decode_move(int(move))
    return f"{NAMES[card]} {'f' if target == FOUNDATION else pile_id(target)}"


class KlondikeTable(SolitaireTable):
    def __init__(self, board: Record, unknown: frozenset[int] = frozenset()) -> None:
        """The `unknown` cards only stand in for hidden ones that nobody named."""
        self.board = board
        self.unknown = unknown

    @property
    def won(self) -> bool:
        return is_won(self.board)

    def copy(self) -> Self:
        return type(self)(self.board.copy(), self.unknown)

    def legal_moves(self) -> list[int]:
        return _legal_moves(self.board)

    def play_all(self, moves: ArrayLike) -> np.ndarray:
        return _play_all(self.board, new_record(OPTIONS), np.array(moves, np.int64))

    def explain(self, move: int) -> str:
        board, count = self.board, self.route(move)["count"]
        if move == REDEAL:
            return "Turn the waste over to make a new stock"
        if move == TURN:
            shows = LABELS[board["talon"][board["waste"] + count - 1]]
            return f"Turn {count} from the stock: {shows} shows"
        card, target = decode_move(int(move))
        source, _ = find(board, card)
        origin = {WASTE: "the waste", FOUNDATION: "its foundation"}.get(
            source, f"pile {source + 1}"
        )
        moved = f"{LABELS[card]}{f' and {count - 1} more' if count > 1 else ''} from {origin}"
        if target == FOUNDATION:
            return f"{moved} to its foundation"
        if board["height"][target] == 0:
            return f"{moved} to the empty pile {target + 1}"
        return f"{moved} onto {LABELS[top_card(board, target)]} in pile {target + 1}"

    def scene(self, reveal: bool) -> Scene:
        return scene_of(self.board, reveal, self.unknown)

    def picture(self, reveal: bool) -> list[list[str]]:
        return picture_of(self.scene(reveal), reveal)

    def route(self, move: int) -> Route:
        board = self.board
        if move == REDEAL:
            return route(notate(move), None, "waste", "stock", int(board["waste"]))
        if move == TURN:
            count = min(board["draw"], board["talon_size"] - board["waste"])
            return route(notate(move), None, "stock", "waste", int(count))
        card, target = decode_move(int(move))
        source, row = find(board, card)
        count = int(board["height"][source] - row) if source < PILES else 1
        return route(notate(move), card, _place_id(source, card), _place_id(target, card), count)

    def takes(self, place: str) -> list[int]:
        return [
            card
            for card in range(DECK)
            for target in range(FOUNDATION + 1)
            if _place_id(target, card) == place and _accepts(self.board, card, target)
        ]


def _place_id(place: int, card: int) -> str:
    if place == FOUNDATION:
        return foundation_id(suit_of(card))
    return "waste" if place == WASTE else pile_id(place)


@jit
def _accepts(board: Record, card: int, target: int) -> bool:
    return goes_up(board, card) if target == FOUNDATION else fits(board, card, target)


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
