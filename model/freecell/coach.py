"""FreeCell's coach. Nothing is hidden, so every chance is 0 or 1."""

from itertools import pairwise

from ..cards import builds_on
from ..solitaire.coach.exact import advise_exactly
from ..solitaire.coach.interface import Advice, Coach
from ..solitaire.interface import Strategy
from .rules import FIRST_CELL, HOME, cards_in, decode_move
from .sensible import safe_home
from .table import FreeCellTable


class FreeCellCoach(Coach):
    nodes_a_second = 1_000_000
    panel = tuple(Strategy("lookahead", depth=depth, slip=0.1) for depth in (2, 3, 5))
    grades = (0.6, 0.9)

    def hides(self, table: FreeCellTable) -> bool:
        return False

    def sensible(self, table: FreeCellTable) -> list[int]:
        """Those that `count_sensible` counts, with the first free cell and empty column for all."""
        sizes, safe = table.board["sizes"], safe_home(cards_in(table.board, HOME))
        moves: dict[tuple[int, int | str], int] = {}
        for move in table.legal_moves():
            card, source, target = decode_move(move)
            if target == HOME and safe >> card & 1:
                return [move]
            if target == HOME or sizes[target]:
                moves[card, target] = move
            elif target >= FIRST_CELL > source:
                moves.setdefault((card, "cell"), move)
            elif target < FIRST_CELL and (source >= FIRST_CELL or sizes[source] > 1):
                moves.setdefault((card, "column"), move)
        return list(moves.values())

    def advise(self, table: FreeCellTable, effort: float = 1.0) -> list[Advice]:
        return advise_exactly(self, table, _progress, effort)


def _progress(table: FreeCellTable) -> int:
    """No card leaves its foundation, or goes back onto a card that it does not build on."""
    piles, sizes = table.board["piles"].tolist(), table.board["sizes"].tolist()
    pairs = (pair for place in range(FIRST_CELL) for pair in pairwise(piles[place][: sizes[place]]))
    return sizes[HOME] - sum(not builds_on(card, base) for base, card in pairs)


COACH = FreeCellCoach
