"""`expert` plans each deal as it is laid out, from the board alone."""

from collections.abc import Iterator

import numpy as np

from ...native import Record
from ...solitaire.interface import Budget
from ...solitaire.seats import Plan
from ..rules import REDEAL, move_card
from ..solver.search import Search
from ..table import GapsTable
from .simple import NO_MOVE, greedy_move


def plan_game(table: GapsTable, nodes_a_deal: int) -> Iterator[Plan]:
    while legal := table.legal_moves():
        if legal == [REDEAL]:
            yield np.array(legal, np.uint16), 0
        else:
            yield _plan_deal(table.board, Budget(nodes_a_deal))


def _plan_deal(board: Record, budget: Budget) -> Plan:
    """Return moves to a win, or else to the best dead end found, and the nodes searched."""
    search = Search(budget)
    moves = search.plan(board).moves
    return moves if len(moves) else _play_greedily(board), search.nodes


def _play_greedily(board: Record) -> np.ndarray:
    """Return the moves of `greedy` up to the end of this deal."""
    imagined, moves = board.copy(), []
    while (move := greedy_move(imagined)) != NO_MOVE:
        move_card(imagined, move)
        moves.append(move)
    return np.array(moves, np.uint16)
