"""The exact solver: for the board as it lies, or for a whole game whose redeals are known."""

import numpy as np

from ...native import Record
from ...solitaire.interface import NO_MOVES, Budget, Solution, Verdict
from ..rules import REDEAL
from ..table import GapsTable
from .heuristic import values_for
from .search import Answer, Search

_REDEAL = np.array([REDEAL], np.uint16)

_DEAD_END_NODES = 1_000_000
"""The most that one walk spends on the best dead end of a board that is not won."""

_SHARES = (1 / 16, 1 / 4, 1.0)
"""With redeals known there are many boards to try, so each gets little of the budget at first."""


def solve_board(board: Record, budget: Budget) -> Solution:
    """Answer for this deal. If it is not won and deals are left, lead to the best dead end."""
    search = Search(budget)
    if board["deal"] == board["deals"]:
        return Solution(*search.win(board), search.nodes)
    reserve = min(_DEAD_END_NODES / max(budget.nodes, 1), 1 / 16)
    verdict, moves = search.win(board, 1 - reserve)
    if verdict != Verdict.WINNABLE:
        share = min(_DEAD_END_NODES / max(search.nodes_left, 1), 1)
        end = search.best_dead_end(board, values_for(board), share)
        moves = end.moves if end else NO_MOVES
    return Solution(verdict, moves, search.nodes)


def solve_game(board: Record, redeals: int, budget: Budget) -> Solution:
    """Answer for all deals together. `unwinnable` means that every way to every redeal loses."""
    game = _KnownGame(Search(budget), redeals)
    for share in _SHARES if board["deal"] < board["deals"] else (1.0,):
        answer = game.attempt(board, share)
        if answer.verdict != Verdict.UNKNOWN:
            break
    return Solution(*answer, game.search.nodes)


class _KnownGame:
    def __init__(self, search: Search, redeals: int) -> None:
        self.search = search
        self._redeals = redeals
        self._no_win: set[tuple[int, bytes]] = set()  # in their own deal
        self._lost: set[tuple[int, bytes]] = set()  # in any deal

    def attempt(self, board: Record, share: float) -> Answer:
        name = int(board["deal"]), board["cards"].tobytes()
        if name in self._lost:
            return Answer(Verdict.UNWINNABLE)
        if name not in self._no_win:
            answer = self.search.win(board, share)
            if answer.verdict == Verdict.WINNABLE:
                return answer
            if answer.verdict == Verdict.UNWINNABLE:
                self._no_win.add(name)
        later = Answer(Verdict.UNWINNABLE)
        if board["deal"] < board["deals"]:
            later = self._attempt_redeals(board, share)
        if later.verdict == Verdict.UNWINNABLE:
            if name not in self._no_win:
                return Answer(Verdict.UNKNOWN)
            self._lost.add(name)
        return later

    def _attempt_redeals(self, board: Record, share: float) -> Answer:
        # Dead ends that keep the same cards get the same redeal, so one of each will do.
        ends, proved = self.search.all_dead_ends(board, share / 4)
        for end in ends:
            table = GapsTable(board.copy(), self._redeals)
            table.play_all(end.moves)
            if table.won:
                return Answer(Verdict.WINNABLE, end.moves)
            if self.search.spent:
                return Answer(Verdict.UNKNOWN)
            table.play(REDEAL)
            verdict, later = self.attempt(table.board, share)
            if verdict == Verdict.WINNABLE:
                return Answer(verdict, np.concatenate([end.moves, _REDEAL, later]))
            proved &= verdict == Verdict.UNWINNABLE
        return Answer(Verdict.UNWINNABLE if proved else Verdict.UNKNOWN)
