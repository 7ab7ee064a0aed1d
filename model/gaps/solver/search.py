"""Questions about one board, answered by walks that share a budget."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...native import Record, jit
from ...native.clock import deadline_in, now
from ...native.records import new_record, per_thread
from ...solitaire.interface import NO_MOVES, Budget, Verdict
from ...solitaire.visited import clear, visited_set
from ..rules import encode_move, twos_slide
from .heuristic import GOAL, Values, values_for
from .pooled import solve_pooled
from .position import set_up
from .walk import LONGEST_LINE, STEP, WALK, Halt, walk_on

_NO_GOAL = new_record(GOAL)
_NO_BAR = -1.0
_SHARE_FOR_A_WIN = 0.8

_reserve_line = per_thread(lambda: np.zeros(LONGEST_LINE, STEP))


class Answer(NamedTuple):
    verdict: Verdict
    moves: np.ndarray = NO_MOVES


class DeadEnd(NamedTuple):
    worth: float
    """The estimated chance of a win from here."""
    moves: np.ndarray


class Search:
    """Each method takes a `share`: the most that it may use of the nodes and time that are left."""

    def __init__(self, budget: Budget, reduce: bool = True) -> None:
        """Without `reduce`, the walks only skip boards that they have seen."""
        self.nodes = 0
        self._budget = budget
        self._deadline = deadline_in(budget.seconds)
        self._seen = visited_set(budget.memory_mb)
        self._walk = new_record(WALK)
        self._walk["reduce"] = reduce
        self._complete = False
        self._line = _reserve_line()

    @property
    def nodes_left(self) -> int:
        return self._budget.nodes - self.nodes

    @property
    def spent(self) -> bool:
        return self.nodes_left <= 0 or now() > self._deadline

    def win(self, board: Record, share: float = 1.0) -> Answer:
        """Decide whether the board can be won without a redeal."""
        if twos_slide(board) and self._walk["reduce"]:
            verdict, moves, nodes = solve_pooled(board, self._seen, *self._limits(share))
            self.nodes += nodes
            return Answer(verdict, moves)
        for end in self._dead_ends(board, twos_slide(board), share):
            return Answer(Verdict.WINNABLE, end.moves)
        return Answer(Verdict.UNWINNABLE if self._complete else Verdict.UNKNOWN)

    def plan(self, board: Record) -> Answer:
        """Like `win`. But with no win and a redeal to come, the moves lead to the best dead end."""
        if board["deal"] == board["deals"]:
            return self.win(board)
        answer = self.win(board, _SHARE_FOR_A_WIN)
        if answer.verdict == Verdict.WINNABLE:
            return answer
        end = self.best_dead_end(board, values_for(board))
        return answer._replace(moves=end.moves) if end else answer

    def best_dead_end(self, board: Record, values: Values, share: float = 1.0) -> DeadEnd | None:
        """Look for the dead end that is worth most, of those that need no slide."""
        best = None
        for goal, part in ((values.short_runs, share / 4), (values.long_runs, share)):
            bar = best.worth if best else _NO_BAR
            for best in self._dead_ends(board, False, part, goal, bar):
                self._walk["bar"] = best.worth
        return best

    def all_dead_ends(self, board: Record, share: float) -> tuple[list[DeadEnd], bool]:
        """Return a dead end for each way to keep cards, best first, and whether that is all."""
        ends = self._dead_ends(board, twos_slide(board), share, values_for(board).any_runs)
        return sorted(ends, key=lambda end: -end.worth), self._complete

    def _limits(self, share: float) -> tuple[int, float]:
        """Return the most nodes, and the deadline, of a walk that starts now."""
        start = now()
        return min(round(share * self.nodes_left), 2**62), start + share * (self._deadline - start)

    def _dead_ends(
        self,
        board: Record,
        slides: bool,
        share: float,
        goal: Record | None = None,
        bar: float = _NO_BAR,
    ) -> Iterator[DeadEnd]:
        """Walk from the start. Without a `goal`, only a win is wanted."""
        walk, earlier = self._walk, self.nodes
        walk["most_nodes"], walk["deadline"] = self._limits(share)
        set_up(walk["position"], board)
        clear(self._seen)
        self._line[0]["asleep"], walk["may_slide"] = 0, slides
        walk["depth"] = walk["nodes"] = 0
        walk["paused"] = walk["cut_short"] = False
        walk["only_wins"], walk["bar"] = goal is None, bar
        while True:
            halt = walk_on(walk, self._line, self._seen, _NO_GOAL if goal is None else goal)
            self.nodes = earlier + int(walk["nodes"])
            self._complete = halt == Halt.FINISHED and not walk["cut_short"]
            if halt != Halt.FOUND:
                return
            worth = 1.0 if goal is None else goal["worth"][walk["pattern"]]
            yield DeadEnd(worth, _moves(self._line, walk["depth"]))


@jit
def _moves(line: np.ndarray, depth: int) -> np.ndarray:
    moves = np.empty(depth, np.uint16)
    for index in range(depth):
        moves[index] = encode_move(line[index]["card"], line[index]["target"])
    return moves
