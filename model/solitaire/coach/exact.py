"""Advice where nothing is hidden: each move wins or loses, and the shortest win comes first.

A person asks again after every move, and hints have no memory. If each gave a search's line from
where it stands, they could lead round in a circle. So a *steady* line follows the search one move
at a time, asking anew after each, as far as the first move that makes progress. What is left of
that line is then on offer in the next hint too, which therefore has a shorter one.

The hint is the shortest steady line of the search for short wins, or failing that of the solver.
Where both searches go round in circles themselves, no line is steady.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..interface import Budget, Verdict
from ..shortening import shorten_quickly
from ..solving import Solved, solve_table
from .interface import LOST, UNDECIDED, WON, Advice, Coach, Line

_SECONDS = 1.5
_QUICK_SHARE = 1 / 100
_NODES_TO_SHORTEN = 4_000_000
_LONGEST_DETOUR = 30


def advise_exactly(
    coach: Coach, table: Any, progress: Callable[[Any], int], effort: float
) -> list[Advice]:
    """`progress` gives a number for a table, which no win needs to lower for long."""
    search = _Search(coach, effort)
    moves = coach.sensible(table)
    start = search.share(table, 1 / 2)
    if start.verdict == Verdict.UNWINNABLE:
        return [Advice((move,), LOST) for move in moves]
    win = tuple(start.moves.tolist())
    # The line that the last hint began goes first, before the budget can run out.
    firsts = [*(search.short_win(table) or ())[:1], *moves, *win[:1]]
    after = {move: _after(table, move) for move in dict.fromkeys(firsts)}
    steady: dict[int, Advice] = {}
    for find_win in (search.short_win, search.quick_win):
        lines = [
            (move, *line)
            for move in after
            if move not in steady
            and (line := _steady_win(find_win, after[move], progress, progress(table))) is not None
        ]
        steady |= {line[0]: Advice(line, WON) for line in sorted(lines, key=len)}
    others = [Advice(win, WON)] if win and win[0] not in steady else []
    waiting = [move for move in moves if move not in steady and (move,) != win[:1]]
    waiting.sort(key=lambda move: search.quickly(after[move]).verdict == Verdict.UNKNOWN)
    for done, move in enumerate(waiting):
        solved = search.share(after[move], 1 / (len(waiting) - done))
        chance = {Verdict.WINNABLE: WON, Verdict.UNWINNABLE: LOST}.get(solved.verdict, UNDECIDED)
        others.append(Advice((move, *solved.moves.tolist()), chance, chance == UNDECIDED))
    ranked = list(steady.values())
    return ranked[:1] + sorted(ranked[1:] + others, key=rank)


def rank(advice: Advice) -> tuple[float, float, int]:
    return -advice.chance.value, -advice.chance.high, len(advice.line)


def _after(table: Any, move: int) -> Any:
    after = table.copy()
    after.play(move)
    return after


def _steady_win(
    find_win: Callable[[Any], Line | None], table: Any, progress: Callable[[Any], int], bar: int
) -> Line | None:
    line: Line = ()
    while len(line) < _LONGEST_DETOUR and (win := find_win(table)) is not None:
        if table.won or progress(table) > bar:
            return (*line, *win)
        line, table = (*line, win[0]), _after(table, win[0])
    return None


class _Search:
    """Solves tables within one budget."""

    def __init__(self, coach: Coach, effort: float) -> None:
        self._coach, self._left = coach, effort * _SECONDS * coach.nodes_a_second
        self._quick_nodes = self._left * _QUICK_SHARE
        self._left_to_shorten = effort * _NODES_TO_SHORTEN
        self._quick: dict[str, Solved] = {}
        self._short: dict[str, Line] = {}

    def quickly(self, table: Any) -> Solved:
        if (name := str(table.picture(True))) not in self._quick:
            self._quick[name] = self._solve(table, self._quick_nodes)
        return self._quick[name]

    def share(self, table: Any, share: float) -> Solved:
        solved = self.quickly(table)
        if solved.verdict == Verdict.UNKNOWN and share * self._left > self._quick_nodes:
            return self._solve(table, share * self._left)
        return solved

    def quick_win(self, table: Any) -> Line | None:
        if self._left > 0 and (solved := self.quickly(table)).verdict == Verdict.WINNABLE:
            return tuple(solved.moves.tolist())
        return None

    def short_win(self, table: Any) -> Line | None:
        name = str(table.picture(True))
        if name not in self._short and self._left_to_shorten > 0:
            if not (win := self.quick_win(table)):
                return win
            _, moves, nodes = shorten_quickly(self._coach.solitaire, table, np.array(win))
            self._short[name] = tuple(moves.tolist())
            self._left_to_shorten -= nodes
        return self._short.get(name)

    def _solve(self, table: Any, nodes: float) -> Solved:
        budget = Budget(max(round(nodes), 1))
        solved = solve_table(self._coach.solitaire, self._coach.rules, table, budget)
        self._left -= solved.nodes
        return solved
