"""The exact solver: a best-first search over plays, whose win is then encoded as single moves."""

from ...native.clock import deadline_in
from ...solitaire.interface import NO_MOVES, Budget, Solution, Verdict
from ..rules import Boards
from .move_encoding import encode_plays
from .search import reserve, search
from .visited import plays_to


def solve(boards: Boards, budget: Budget) -> Solution:
    """Decide any board. A win is played out on it."""
    memory, deadline = reserve(budget.memory_mb), deadline_in(budget.seconds)
    verdict, reached = search(boards, memory, budget.nodes, deadline)
    won = verdict == Verdict.WINNABLE
    moves = encode_plays(boards, plays_to(memory.nodes, reached)) if won else NO_MOVES
    return Solution(Verdict(verdict), moves, reached)
