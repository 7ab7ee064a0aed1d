"""Advice where nothing is hidden: each move wins or loses, and the shortest win comes first.

A person asks again after every move, and hints have no memory. If each gave the solver's line from
where it stands, they could lead round in a circle. So a line follows the solver one move at a time,
asking anew after each, as far as the first move that makes progress. What is left of that line is
then on offer in the next hint too, which therefore has a shorter one.
"""

from collections.abc import Callable
from typing import Any

from ..interface import Budget, Verdict
from ..solving import Solved, solve_table
from .interface import LOST, UNDECIDED, WON, Advice, Coach, Line

_SECONDS = 1.5
_QUICK_SHARE = 1 / 100
_LONGEST_DETOUR = 30


def advise_exactly(
    coach: Coach, table: Any, progress: Callable[[Any], int], effort: float
) -> list[Advice]:
    """`progress` gives a number for a table, which no win needs to lower for long."""
    search = _Search(coach, round(effort * _SECONDS * coach.nodes_a_second))
    moves = coach.sensible(table)
    start = search.share(table, 1 / 2)
    if start.verdict == Verdict.UNWINNABLE:
        return [Advice((move,), LOST) for move in moves]
    win = tuple(start.moves.tolist())
    after = {move: _after(table, move) for move in dict.fromkeys([*moves, *win[:1]])}
    steady = {
        move: Advice((move, *line), WON)
        for move in after
        if (line := search.steady_win(after[move], progress, progress(table))) is not None
    }
    others = [Advice(win, WON)] if win and win[0] not in steady else []
    waiting = [move for move in moves if move not in steady and (move,) != win[:1]]
    waiting.sort(key=lambda move: search.quickly(after[move]).verdict == Verdict.UNKNOWN)
    for done, move in enumerate(waiting):
        solved = search.share(after[move], 1 / (len(waiting) - done))
        chance = {Verdict.WINNABLE: WON, Verdict.UNWINNABLE: LOST}.get(solved.verdict, UNDECIDED)
        others.append(Advice((move, *solved.moves.tolist()), chance, chance == UNDECIDED))
    return sorted(steady.values(), key=rank) + sorted(others, key=rank)


def rank(advice: Advice) -> tuple[float, float, int]:
    return -advice.chance.value, -advice.chance.high, len(advice.line)


def _after(table: Any, move: int) -> Any:
    after = table.copy()
    after.play(move)
    return after


class _Search:
    """Solves tables within one budget."""

    def __init__(self, coach: Coach, nodes: int) -> None:
        self._coach, self._left = coach, nodes
        self._quick_nodes = nodes * _QUICK_SHARE
        self._quick: dict[str, Solved] = {}

    def quickly(self, table: Any) -> Solved:
        if (name := str(table.picture(True))) not in self._quick:
            self._quick[name] = self._solve(table, self._quick_nodes)
        return self._quick[name]

    def share(self, table: Any, share: float) -> Solved:
        solved = self.quickly(table)
        if solved.verdict == Verdict.UNKNOWN and share * self._left > self._quick_nodes:
            return self._solve(table, share * self._left)
        return solved

    def steady_win(self, table: Any, progress: Callable[[Any], int], bar: int) -> Line | None:
        line: Line = ()
        while len(line) < _LONGEST_DETOUR and self._left > 0:
            solved = self.quickly(table)
            if solved.verdict != Verdict.WINNABLE:
                break
            if table.won or progress(table) > bar:
                return (*line, *solved.moves.tolist())
            line = (*line, int(solved.moves[0]))
            table = _after(table, line[-1])
        return None

    def _solve(self, table: Any, nodes: float) -> Solved:
        budget = Budget(max(round(nodes), 1))
        solved = solve_table(self._coach.solitaire, self._coach.rules, table, budget)
        self._left -= solved.nodes
        return solved
