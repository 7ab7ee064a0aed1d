"""`expert` plans each deal as it is laid out, from the board alone."""

import numpy as np

from ...native import Record
from ...solitaire.interface import NO_MOVES, TO_THE_END, Budget, Moves, Strategy, Verdict
from ..rules import REDEAL
from ..solver.heuristic import values_for
from ..solver.search import Search
from ..table import GapsTable
from .seat import GapsSeat

_SHARE_FOR_A_WIN = 0.8


class ExpertSeat:
    def __init__(self, table: GapsTable, strategy: Strategy) -> None:
        self.table = table
        self.nodes = 0
        self._budget = Budget(strategy.budget)
        self._plan = NO_MOVES

    def play(self, most: int = TO_THE_END) -> Moves:
        parts = [Moves(NO_MOVES, np.empty(0, np.int64))]
        while most and self._has_plan():
            moves, self._plan = self._plan[:most], self._plan[most:]
            parts.append(Moves(moves, self.table.play_all(moves)))
            most -= len(moves)
        return Moves(*map(np.concatenate, zip(*parts, strict=True)))

    def _has_plan(self) -> bool:
        """Plan anew if the last plan is used up. Return whether there is a move to make."""
        if not len(self._plan):
            legal = self.table.legal_moves()
            if legal in ([], [REDEAL]):
                self._plan = np.array(legal, np.uint16)
            else:
                self._plan, nodes = plan_deal(self.table.board, self._budget)
                self.nodes += nodes
        return len(self._plan) > 0


def plan_deal(board: Record, budget: Budget) -> tuple[np.ndarray, int]:
    """Return moves to a win, or else to the best dead end found, and the nodes searched."""
    last = board["deal"] == board["deals"]
    search = Search(budget)
    verdict, moves = search.win(board, 1.0 if last else _SHARE_FOR_A_WIN)
    if verdict == Verdict.WINNABLE:
        return moves, search.nodes
    if not last and (end := search.best_dead_end(board, values_for(board))):
        return end.moves, search.nodes
    return _play_greedily(board), search.nodes


def _play_greedily(board: Record) -> np.ndarray:
    """Return the moves of `greedy` up to the end of this deal."""
    imagined = board.copy()
    imagined["deals"] = imagined["deal"]
    return GapsSeat(GapsTable(imagined, 0), Strategy("greedy"), 0).play().codes
