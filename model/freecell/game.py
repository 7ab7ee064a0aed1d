"""FreeCell, as experiments and `cardluck solve` meet it."""

from collections.abc import Mapping

import numpy as np

from ..solitaire.beam import Beam
from ..solitaire.dealing import IN_ORDER
from ..solitaire.game import SolitaireGame
from ..solitaire.interface import Budget, Pace, Solitaire, Solution
from ..solitaire.positions import Position, Start
from .players import LADDER, sit
from .players.lookahead import PATIENCE
from .positions import check, lay_out, position_of
from .rules import dealt_sizes, wins
from .settings import FreeCellRules
from .solver import solve
from .solver.move_encoding import encode_plays
from .solver.short import beam
from .table import FreeCellTable, notate


class FreeCell(Solitaire):
    name = "freecell"
    title = "FreeCell"
    version = 2
    pace = Pace(think=5.5, move=1.6)
    assumptions = (
        "Cards move one at a time, so shifting a run counts as several moves. Every player sends "
        "home the cards that are of no more use.",
        "A player loses when no move leads anywhere new, or after shifting cards "
        f"{PATIENCE} times with no progress.",
    )
    default_nodes = LADDER["solver"].budget
    position_keys = ("cells", "foundations")
    rules = FreeCellRules
    ladder = LADDER
    sit = staticmethod(sit)
    check = staticmethod(check)
    notate = staticmethod(notate)

    def layout(self, rules: FreeCellRules) -> Mapping[str, int | tuple[int, ...]]:
        return {"tableau": tuple(dealt_sizes(rules.columns).tolist())}

    def hides(self, rules: FreeCellRules) -> str:
        return "nothing"

    def table(self, rules: FreeCellRules, deal: Start, redeals: int = 0) -> FreeCellTable:
        return FreeCellTable(lay_out(rules, deal)[0])

    def position(self, rules: FreeCellRules, table: FreeCellTable) -> Position:
        return position_of(table.board)

    def wins(self, rules: FreeCellRules, deal: Start, moves: np.ndarray, redeals: int = 0) -> bool:
        return wins(lay_out(rules, deal), moves)

    def solve(
        self, rules: FreeCellRules, deal: Start, budget: Budget, redeals: int | None = None
    ) -> Solution:
        return solve(lay_out(rules, deal), budget)

    def compile_ahead(self, strategy: str) -> None:
        encode_plays(lay_out(FreeCellRules(), IN_ORDER), np.empty(0, np.int64))

    def beam(self, table: FreeCellTable) -> Beam:
        return beam(table.board)


GAME = SolitaireGame(FreeCell())
