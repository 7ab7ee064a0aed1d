"""Klondike, as experiments and `cardluck solve` meet it."""

from collections.abc import Mapping

import numpy as np

from ..solitaire.beam import Beam
from ..solitaire.game import SolitaireGame
from ..solitaire.interface import Budget, Pace, Solitaire, Solution
from ..solitaire.positions import Position, Start
from .players import LADDER, sit
from .players.expert import compile_expert
from .players.tips import TIPS
from .positions import check, lay_out, position_of
from .rules import PILES, STOCK_SIZE, wins
from .settings import KlondikeRules
from .solver import compile_solver, solve
from .solver.short import beam
from .table import KlondikeTable, notate


class Klondike(Solitaire):
    name = "klondike"
    title = "Klondike"
    version = 2
    pace = Pace(think=5.0, move=2.8)
    assumptions = (
        "Every card turned from the stock is seen, also those under the top one. The players who "
        "search or follow tips remember them all.",
        "Each turn of the stock counts as a move. A player gives up when a whole pass offers "
        "nothing, or on knowing that none would.",
    )
    default_nodes = 30_000_000
    position_keys = ("waste", "foundations", "passes_used")
    rules = KlondikeRules
    ladder = LADDER
    tips = TIPS
    slow_to_compile = ("expert", "solver")
    sit = staticmethod(sit)
    check = staticmethod(check)
    notate = staticmethod(notate)

    def layout(self, rules: KlondikeRules) -> Mapping[str, int | tuple[int, ...]]:
        return {"tableau": tuple(range(1, PILES + 1)), "stock": STOCK_SIZE}

    def table(self, rules: KlondikeRules, deal: Start, redeals: int = 0) -> KlondikeTable:
        unknown = deal.unknown if isinstance(deal, Position) else frozenset()
        return KlondikeTable(lay_out(rules, deal), unknown)

    def position(self, rules: KlondikeRules, table: KlondikeTable) -> Position:
        return position_of(rules, table.board)

    def wins(self, rules: KlondikeRules, deal: Start, moves: np.ndarray, redeals: int = 0) -> bool:
        return wins(lay_out(rules, deal), np.array(moves, np.int64))

    def solve(
        self, rules: KlondikeRules, deal: Start, budget: Budget, redeals: int | None = None
    ) -> Solution:
        return solve(lay_out(rules, deal), budget)

    def compile_ahead(self, strategy: str) -> None:
        (compile_expert if strategy == "expert" else compile_solver)()

    def beam(self, table: KlondikeTable) -> Beam:
        return beam(table.board)


GAME = SolitaireGame(Klondike())
