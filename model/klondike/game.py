"""Klondike, as experiments and `cardluck solve` meet it."""

from collections.abc import Mapping

import numpy as np

from ..solitaire.game import SolitaireGame
from ..solitaire.interface import Budget, Pace, Solitaire, Solution
from .players import LADDER, KlondikeSeat
from .rules import PILES, STOCK_SIZE, new_board, wins
from .settings import KlondikeRules
from .solver import solve
from .table import KlondikeTable, notate


class Klondike(Solitaire):
    name = "klondike"
    title = "Klondike"
    version = 1
    pace = Pace(think=5.0, move=2.8)
    assumptions = (
        "Every card turned from the stock is seen, also those under the top one. `lookahead` and "
        "`expert` remember them all.",
        "Each turn of the stock counts as a move. A player gives up when a whole pass offers "
        "nothing, or on knowing that none would.",
    )
    default_nodes = 30_000_000
    rules = KlondikeRules
    ladder = LADDER
    sit = staticmethod(KlondikeSeat)
    notate = staticmethod(notate)

    def layout(self, rules: KlondikeRules) -> Mapping[str, int | tuple[int, ...]]:
        return {"tableau": tuple(range(1, PILES + 1)), "stock": STOCK_SIZE}

    def table(self, rules: KlondikeRules, deal: np.ndarray, redeals: int = 0) -> KlondikeTable:
        return KlondikeTable(new_board(rules, deal))

    def wins(
        self, rules: KlondikeRules, deal: np.ndarray, moves: np.ndarray, redeals: int = 0
    ) -> bool:
        return wins(new_board(rules, deal), np.array(moves, np.int64))

    def solve(
        self, rules: KlondikeRules, deal: np.ndarray, budget: Budget, redeals: int | None = None
    ) -> Solution:
        return solve(new_board(rules, deal), budget)


GAME = SolitaireGame(Klondike())
