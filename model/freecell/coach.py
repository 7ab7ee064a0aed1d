"""FreeCell's coach. Nothing is hidden, so every chance is 0 or 1."""

from itertools import pairwise

import numpy as np

from ..cards import builds_on
from ..solitaire.coach.exact import advise_exactly
from ..solitaire.coach.interface import Advice, Coach
from ..solitaire.interface import Strategy
from .rules import FIRST_CELL, HOME
from .sensible import MOST_SENSIBLE, list_sensible
from .table import FreeCellTable


class FreeCellCoach(Coach):
    nodes_a_second = 1_000_000
    panel = tuple(Strategy("lookahead", depth=depth, slip=0.1) for depth in (2, 3, 5))
    grades = (0.6, 0.9)

    def hides(self, table: FreeCellTable) -> bool:
        return False

    def sensible(self, table: FreeCellTable) -> list[int]:
        moves = np.empty(MOST_SENSIBLE, np.int64)
        return moves[: list_sensible(table.board, moves)].tolist()

    def advise(self, table: FreeCellTable, effort: float = 1.0) -> list[Advice]:
        return advise_exactly(self, table, _progress, effort)


def _progress(table: FreeCellTable) -> int:
    """No card leaves its foundation, or goes back onto a card that it does not build on."""
    piles, sizes = table.board["piles"].tolist(), table.board["sizes"].tolist()
    pairs = (pair for place in range(FIRST_CELL) for pair in pairwise(piles[place][: sizes[place]]))
    return sizes[HOME] - sum(not builds_on(card, base) for base, card in pairs)


COACH = FreeCellCoach
