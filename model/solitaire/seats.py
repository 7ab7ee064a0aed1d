"""Seats for players who see every card, and so can decide on a whole game at once."""

from typing import Any

import numpy as np

from .interface import TO_THE_END, Budget, Moves, Solitaire, SolitaireTable


class PlannedSeat:
    """Plays a game that was decided at the start through the rules, like any other player."""

    def __init__(self, table: SolitaireTable, plan: np.ndarray, nodes: int) -> None:
        self.table, self._plan, self.nodes = table, plan, nodes

    def play(self, most: int = TO_THE_END) -> Moves:
        moves, self._plan = self._plan[:most], self._plan[most:]
        return Moves(moves, self.table.play_all(moves))


class SolverSeat(PlannedSeat):
    """The `solver` player, who also knows every redeal to come."""

    def __init__(
        self, solitaire: Solitaire, rules: Any, deal: np.ndarray, redeals: int, budget: int
    ) -> None:
        self.verdict, plan, nodes = solitaire.solve(rules, deal, Budget(budget), redeals)
        super().__init__(solitaire.table(rules, deal, redeals), plan, nodes)
