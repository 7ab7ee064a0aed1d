"""The slides that pooled boards take for granted, as plain moves."""

from itertools import takewhile

import numpy as np

from ....cards import DECK
from ....native import Record
from ....native.compiler import as_python
from ....native.records import new_record
from ...rules import COLUMNS, GAP, card_of, encode_move, move_card, twos_slide
from ..position import NEXT_RANK
from .pools import POOLED, set_up

_PLACES_FROM_RIGHT = sorted(range(DECK), key=lambda place: -(place % COLUMNS))


class Slides:
    """The boards that slides connect with one board, and the ways between them."""

    def __init__(self, board: Record) -> None:
        pooled = new_record(POOLED)
        if twos_slide(board):
            set_up(pooled, board)
        self._board, self._fluid = board, int(pooled["fluid"])
        self._places = np.flatnonzero(self._fluid >> np.arange(DECK, dtype=np.int64) & 1)

    def is_slide(self, move: int) -> bool:
        return as_python(card_of)(move) in self._board["cards"][self._places].tolist()

    def sorted_board(self) -> Record:
        """Return the one of these boards whose pools are in order."""
        board = self._board.copy()
        for column in set(self._places % COLUMNS):
            pool = self._places[self._places % COLUMNS == column]
            board["cards"][pool] = np.sort(board["cards"][pool])
        return board

    def between(self, start: Record, end: Record) -> tuple[int, ...]:
        """Return slides from one of these boards to another.

        They need not be the fewest. But to make the first and then ask again does reach `end`.
        """
        mover = _Mover(start["cards"].tolist())
        mover.fluid = self._fluid
        mover.arrange(self._fluid, end["cards"].tolist())
        return tuple(mover.moves)

    def join(self, line: tuple[int, ...]) -> tuple[int, ...]:
        """Make a line from the sorted board start from this one, by changing its opening slides."""
        opening, end = list(takewhile(self.is_slide, line)), self.sorted_board()
        for move in opening:
            move_card(end, move)
        rest = line[len(opening) :]
        return (*self.between(self._board, end), *rest) if rest else ()


def plain_moves(line: np.ndarray) -> np.ndarray:
    """Return the moves that lead along these steps."""
    boards = line["pooled"]
    fluid, frozen = boards["fluid"].tolist(), boards["frozen"].tolist()
    decided = _decided(boards)
    mover = _Mover(boards["cards"][0].tolist())
    for index, card in enumerate(line["card"][:-1].tolist()):
        if card == GAP:
            continue
        mover.fluid, wanted = fluid[index], decided[index + 1].tolist()
        target = wanted.index(card)
        if freezing := fluid[index] & frozen[index + 1]:
            mover.arrange(freezing & ~(1 << target), wanted)
        elif fluid[index] >> target & 1:
            target = mover.gap_for(card, target % COLUMNS)
        mover.bring(card, target)
    return np.array(mover.moves, np.uint16)


def _decided(boards: np.ndarray) -> np.ndarray:
    """Return each board's cards, with its frozen pools in the order that is decided later."""
    cards, frozen = boards["cards"].copy(), boards["frozen"][:, None] >> np.arange(DECK) & 1 == 1
    for index in reversed(range(len(cards) - 1)):
        np.copyto(cards[index], cards[index + 1], where=frozen[index])
    return cards


class _Mover:
    def __init__(self, cards: list[int]) -> None:
        self.moves: list[int] = []
        self.fluid = 0
        self._cards = cards

    def arrange(self, places: int, wanted: list[int]) -> None:
        """Begin on the right, since a slide disturbs the pools on its left."""
        for place in _PLACES_FROM_RIGHT:
            if places >> place & 1 and wanted[place] != GAP:
                self.bring(wanted[place], place)

    def gap_for(self, card: int, column: int) -> int:
        """Choose a gap of a pool: if there is one, that which takes this card as things lie."""
        pool = [place for place in range(column, DECK, COLUMNS) if self.fluid >> place & 1]
        gaps = [place for place in pool if self._cards[place] == GAP]
        return max(gaps, key=lambda gap: self._cards[gap - 1] == card - NEXT_RANK)

    def bring(self, card: int, place: int) -> None:
        """Move a card, after the slides that clear its place and bring the card below it there."""
        cards = self._cards
        if cards[place] == card:
            return
        if cards[place] != GAP:
            self.bring(cards[place], self.gap_for(cards[place], place % COLUMNS))
        if place % COLUMNS:
            self.bring(card - NEXT_RANK, place - 1)
        cards[cards.index(card)], cards[place] = GAP, card
        self.moves.append(as_python(encode_move)(card, place))
