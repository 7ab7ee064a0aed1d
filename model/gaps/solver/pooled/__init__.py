"""The search for a win where 2s may slide. It takes all boards that slides connect for one."""

import numpy as np

from ....native import Record
from ....native.records import new_record, per_thread
from ....solitaire.interface import NO_MOVES, Solution, Verdict
from ....solitaire.visited import clear, new_visited_set
from ..walk import Halt
from .pools import set_up
from .slides import plain_moves
from .walk import STEP, WALK, find_win

_LONGEST_LINE = 1 << 12
_HOPEFUL_MB = 16
_STRICT_NODES = 20_000
"""No board is tried loose before so many nodes, since that would only delay an easy win."""

_reserve_line = per_thread(lambda: np.zeros(_LONGEST_LINE, STEP))
_reserve_hopeful = per_thread(new_visited_set)


def solve_pooled(
    board: Record,
    seen: np.ndarray,
    most_nodes: int,
    deadline: float,
    strict_nodes: int = _STRICT_NODES,
) -> Solution:
    walk, line, hopeful = new_record(WALK), _reserve_line(), _reserve_hopeful(_HOPEFUL_MB)
    walk["most_nodes"], walk["deadline"], walk["strict_nodes"] = most_nodes, deadline, strict_nodes
    set_up(line[0]["pooled"], board)
    clear(seen)
    clear(hopeful)
    halt, nodes = find_win(walk, line, seen, hopeful), int(walk["nodes"])
    if halt == Halt.FOUND:
        return Solution(Verdict.WINNABLE, plain_moves(line[: walk["depth"] + 1]), nodes)
    verdict = Verdict.UNWINNABLE if halt == Halt.FINISHED else Verdict.UNKNOWN
    return Solution(verdict, NO_MOVES, nodes)
