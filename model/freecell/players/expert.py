"""`expert` searches for a win as the solver does, but with few nodes at a time."""

import math

import numpy as np

from ...native import Record, int64, jit
from ...solitaire.interface import DEFAULT_MEMORY_MB, Verdict
from ..rules import Boards
from ..solver.heuristic import heuristic
from ..solver.move_encoding import encode_plays
from ..solver.search import reserve, search
from ..solver.visited import START, plays_to, position_of


def plan_moves(boards: Boards, budget: int) -> tuple[list[np.ndarray], int]:
    """Search for a win and play it. Failing that, take one step for good and search again.

    Return the moves, which are made on the board, and the nodes searched.
    """
    memory, searched = reserve(DEFAULT_MEMORY_MB), 0
    moves: list[np.ndarray] = []
    while True:
        verdict, reached = search(boards, memory, budget, math.inf)
        searched += reached
        if verdict == Verdict.WINNABLE:
            return [*moves, encode_plays(boards, plays_to(memory.nodes, reached))], searched
        if verdict == Verdict.UNWINNABLE:
            return moves, searched
        node = _first_step_for_good(memory.workspace[0]["layout"], memory.nodes, reached)
        if node == START:
            return moves, searched
        moves.append(encode_plays(boards, plays_to(memory.nodes, node)))


@jit
def _first_step_for_good(layout: Record, nodes: np.ndarray, reached: int) -> int:
    """On the way to the best node, find the first from which there is no way back, or `START`."""
    start = position_of(nodes[START])
    best, least = START, heuristic(layout, start)
    for number in range(START + 1, reached + 1):
        cost = heuristic(layout, position_of(nodes[number]))
        if cost < least:
            best, least = number, cost
    first = START
    while nodes[best]["home"] != start.home or nodes[best]["dealt"] != start.dealt:
        first, best = best, int64(nodes[best]["parent"])
    return first
