"""The search for a win where 2s may slide. It takes all boards that slides connect for one."""

import numpy as np

from ....native import Record
from ....native.records import new_record, per_thread
from ....solitaire.interface import NO_MOVES, Solution, Verdict
from ....solitaire.visited import clear
from ..walk import Halt
from .pools import set_up
from .slides import plain_moves
from .walk import STEP, WALK, find_win

_LONGEST_LINE = 1 << 12
_reserve_line = per_thread(lambda: np.zeros(_LONGEST_LINE, STEP))


def solve_pooled(board: Record, seen: np.ndarray, most_nodes: int, deadline: float) -> Solution:
    walk, line = new_record(WALK), _reserve_line()
    walk["most_nodes"], walk["deadline"] = most_nodes, deadline
    set_up(line[0]["pooled"], board)
    clear(seen)
    halt, nodes = find_win(walk, line, seen), int(walk["nodes"])
    if halt == Halt.FOUND:
        return Solution(Verdict.WINNABLE, plain_moves(line[: walk["depth"] + 1]), nodes)
    verdict = Verdict.UNWINNABLE if halt == Halt.FINISHED else Verdict.UNKNOWN
    return Solution(verdict, NO_MOVES, nodes)
