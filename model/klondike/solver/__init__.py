"""The exact solver: rounds of three kinds of search, each round longer, until one is decisive.

A search that goes wrong early can spend very long on that mistake, so many short ones in shaken
orders find most wins. Most losses are proved in an easier game, where any stock card can be had at
any time and cards may come back: few positions differ there, and what is lost there is lost under
any rules. One long search decides the rest.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...native import Record
from ...native.clock import deadline_in, now
from ...native.compiler import compile_for
from ...native.records import new_record
from ...solitaire.interface import NO_MOVES, Budget, Solution, Verdict
from ...solitaire.visited import visited_set
from ..rules import BOARD, ENDLESS
from .move_encoding import SCRIPT, encode_win
from .position import LAYOUT, POSITION, read_raised
from .search import Sight, reserve_stacks, search

_FIRST_ROUND = 400
_GROWTH = 4
_SHORT_SEARCH = 250
_MOST_SHORT_SEARCHES = 256


class _Try(NamedTuple):
    eased: bool
    shaken: bool
    nodes: int


def solve(board: Record, budget: Budget) -> Solution:
    """Decide any board, all of whose cards are known."""
    seen, stacks = visited_set(budget.memory_mb), reserve_stacks()
    deadline, sight = deadline_in(budget.seconds), Sight.EVERYTHING.value
    layout, _ = game = read_raised(board)
    may_ease = not (layout["free_stock"] and layout["worry_back"])
    nodes = 0
    for number, (eased, shaken, limit) in enumerate(_schedule()):
        if eased and not may_ease:
            continue
        limit = min(limit, budget.nodes - nodes)
        start = read_raised(_ease(board)) if eased else game
        verdict, searched, length = search(
            *start, *stacks, seen, sight, number * shaken, limit, deadline
        )
        nodes += searched
        if verdict == Verdict.UNWINNABLE:
            return Solution(Verdict.UNWINNABLE, NO_MOVES, nodes)
        if verdict == Verdict.WINNABLE and not eased:
            return Solution(Verdict.WINNABLE, _encode(board, stacks.line[:length]), nodes)
        out_of_memory = verdict == Verdict.UNKNOWN and searched < limit
        if eased:
            may_ease = verdict == Verdict.UNKNOWN and not out_of_memory
        if nodes == budget.nodes or now() > deadline or (out_of_memory and not eased):
            break
    return Solution(Verdict.UNKNOWN, NO_MOVES, nodes)


def compile_solver() -> None:
    compile_for(encode_win, new_record(BOARD), np.empty(0, POSITION), new_record(SCRIPT))
    start = new_record(LAYOUT), new_record(POSITION)
    compile_for(search, *start, *reserve_stacks(), visited_set(1), 0, 0, 0, 0.0)


def _schedule() -> Iterator[_Try]:
    nodes = _FIRST_ROUND
    while True:
        yield _Try(eased=False, shaken=False, nodes=nodes)
        yield _Try(eased=True, shaken=False, nodes=2 * nodes)
        searches = min(nodes // _SHORT_SEARCH + 1, _MOST_SHORT_SEARCHES)
        for _ in range(searches):
            yield _Try(eased=False, shaken=True, nodes=nodes // searches)
        nodes *= _GROWTH


def _ease(board: Record) -> Record:
    eased = board.copy()
    eased["draw"], eased["redeals"], eased["worry_back"] = 1, ENDLESS, True
    return eased


def _encode(board: Record, line: np.ndarray) -> np.ndarray:
    script = new_record(SCRIPT)
    encode_win(board.copy(), line, script)
    return script["moves"][: script["length"]].copy()
