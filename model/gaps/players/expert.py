"""`expert` plans each deal as it is laid out, from the board alone."""

from collections.abc import Iterator

import numpy as np

from ...native import Record
from ...solitaire.interface import Budget, Verdict
from ...solitaire.seats import Plan
from ..rules import REDEAL, move_card
from ..solver.heuristic import values_for
from ..solver.search import Search
from ..table import GapsTable
from .simple import NO_MOVE, greedy_move

_SHARE_FOR_A_WIN = 0.8


def plan_game(table: GapsTable, nodes_a_deal: int) -> Iterator[Plan]:
    while legal := table.legal_moves():
        if legal == [REDEAL]:
            yield np.array(legal, np.uint16), 0
        else:
            yield _plan_deal(table.board, Budget(nodes_a_deal))


def _plan_deal(board: Record, budget: Budget) -> Plan:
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
    imagined, moves = board.copy(), []
    while (move := greedy_move(imagined)) != NO_MOVE:
        move_card(imagined, move)
        moves.append(move)
    return np.array(moves, np.uint16)
