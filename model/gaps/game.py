"""Gaps, as experiments and `cardluck solve` meet it."""

from collections.abc import Mapping

import numpy as np

from ..solitaire.beam import Beam
from ..solitaire.game import SolitaireGame
from ..solitaire.interface import Budget, Pace, Solitaire, Solution
from ..solitaire.positions import Position, Start
from .players import LADDER, sit
from .players.tips import TIPS
from .positions import lay_out, position_of
from .rules import COLUMNS, REDEAL, ROWS
from .settings import GapsRules
from .solver import solve_board, solve_game
from .solver.short import beam
from .table import GapsTable, notate


class Gaps(Solitaire):
    name = "gaps"
    title = "Gaps"
    version = 2
    pace = Pace(think=20.0, move=3.0)
    assumptions = (
        "A player must move while any card can move. At a redeal the aces are shuffled in with the "
        "other cards, so the new gaps fall anywhere.",
        "The solver knows the redeals to come, which no person can. With more than one deal its "
        "wins show what hindsight allows, and those of the expert what planning does.",
    )
    default_nodes = 200_000_000
    redeal = REDEAL
    rules = GapsRules
    ladder = LADDER
    tips = TIPS
    sit = staticmethod(sit)
    notate = staticmethod(notate)

    def layout(self, rules: GapsRules) -> Mapping[str, int | tuple[int, ...]]:
        return {"rows": (COLUMNS,) * ROWS}

    def hides(self, rules: GapsRules) -> str:
        return "redeals" if rules.deals > 1 else "nothing"

    def table(self, rules: GapsRules, deal: Start, redeals: int = 0) -> GapsTable:
        redealt = deal.redealt if isinstance(deal, Position) else ()
        return GapsTable(lay_out(rules, deal), redeals, redealt)

    def position(self, rules: GapsRules, table: GapsTable) -> Position:
        return position_of(table.board)._replace(redealt=table.redealt)

    def check(self, rules: GapsRules, position: Position) -> None:
        """The cards can be dealt in any order, so the rules hold every position."""

    def wins(self, rules: GapsRules, deal: Start, moves: np.ndarray, redeals: int = 0) -> bool:
        table = self.table(rules, deal, redeals)
        try:
            table.play_all(moves)
        except ValueError:
            return False
        return table.won

    def solve(
        self, rules: GapsRules, deal: Start, budget: Budget, redeals: int | None = None
    ) -> Solution:
        board = lay_out(rules, deal)
        return solve_board(board, budget) if redeals is None else solve_game(board, redeals, budget)

    def beam(self, table: GapsTable) -> Beam:
        return beam(table.board)


GAME = SolitaireGame(Gaps())
