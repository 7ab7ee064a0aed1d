"""A game in progress under the plain rules, and how it reads to a person."""

from functools import cache
from itertools import zip_longest
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ..cards import DECK, LABELS, NAMES, suit_of
from ..native import Record, jit
from ..solitaire.interface import SolitaireTable
from ..solitaire.scenes import (
    Place,
    Route,
    Scene,
    as_text,
    face_up,
    foundation_id,
    foundations,
    of_kind,
    route,
    top_as_text,
)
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
from .sensible import MOST_SENSIBLE, list_sensible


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
            goal = f"onto {LABELS[pile[-1]]}"
        else:
            goal = f"to {'empty ' * (target < FIRST_CELL)}{_place_name(target)}"
        return f"{LABELS[card]} from {_place_name(source)} {goal}"

    def scene(self, reveal: bool) -> Scene:
        """Nothing is ever face down."""
        cells = range(FIRST_CELL, FIRST_CELL + self.board["cells"])
        places = [
            *map(self._place, cells),
            *foundations(self.board["foundations"].tolist()),
            *map(self._place, range(self.board["columns"])),
        ]
        return Scene(game="freecell", note="", places=places)

    def picture(self, reveal: bool) -> list[list[str]]:
        """The cells and then the foundations, over the columns."""
        scene = self.scene(reveal)
        head = [top_as_text(place) for place in scene["places"] if place["kind"] != "pile"]
        columns = [map(as_text, place["cards"]) for place in of_kind(scene, "pile")]
        rows = [head, [], *map(list, zip_longest(*columns, fillvalue=""))]
        width = max(len(head), len(columns))
        return [row + [""] * (width - len(row)) for row in rows]

    def route(self, move: int) -> Route:
        card, source, target = decode_move(int(move))
        return route(notate(move), card, _place_code(source), _place_id(target, card))

    def takes(self, place: str) -> list[int]:
        return [
            card
            for card in range(DECK)
            for target in range(PLACES)
            if _place_id(target, card) == place and _accepts(self.board.copy(), card, target)
        ]

    def _place(self, place: int) -> Place:
        name, is_cell = _place_name(place), place >= FIRST_CELL
        return Place(
            id=_place_code(place),
            kind="cell" if is_cell else "pile",
            label=name if is_cell else str(place + 1),
            name=name,
            cards=face_up(self._pile(place)),
        )

    def _pile(self, place: int) -> list[int]:
        return self.board["piles"][place, : self.board["sizes"][place]].tolist()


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


def _place_id(place: int, card: int) -> str:
    return foundation_id(suit_of(card)) if place == HOME else _place_code(place)


@jit
def _accepts(spare: Record, card: int, target: int) -> bool:
    """Lay `card` free in some other place of a spare board, and ask the rules."""
    source = 0 if target else 1
    spare["piles"][source, 0], spare["sizes"][source] = card, 1
    return is_legal(spare, encode_move(card, source, target))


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
    options, sensible = np.empty(len(moves), np.int64), np.empty(MOST_SENSIBLE, np.int64)
    for index, move in enumerate(moves):
        if not is_legal(board, move):
            raise ValueError("the move is not legal here")
        options[index] = list_sensible(board, sensible)
        make_move(board, move)
    return options
