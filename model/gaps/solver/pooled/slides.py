"""From a line of pooled boards to plain moves: put in the slides that it takes for granted."""

import numpy as np

from ....cards import DECK
from ....native.compiler import as_python
from ...rules import COLUMNS, GAP, encode_move
from ..position import NEXT_RANK

_PLACES_FROM_RIGHT = sorted(range(DECK), key=lambda place: -(place % COLUMNS))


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
