"""Split a game's result as backgammon programs do: the chance at the deal, plus luck, less errors.

A move's error is the best move's chance less its own. Its luck is the next position's chance less
its own. To stop is the last move, and leaves the result as its chance. So the sums telescope, and
give the result exactly however noisy the chances are.
"""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from .hindsight import Hindsight, look_back
from .interface import LOST, STOP, UNDECIDED, WON, Coach, Step


class Reviewed(NamedTuple):
    tables: list[Any]
    """Before each move, and after the last."""
    steps: list[Step]
    """One for each table."""
    hindsight: Hindsight

    @property
    def kept(self) -> list[float]:
        """The chance of each move made. What is not luck in the next chance was there before."""
        kept = [
            step.chosen.value if step.luck is None else after.best.value - step.luck
            for step, after in pairwise(self.steps)
        ]
        return [*kept, self.steps[-1].chosen.value]

    @property
    def errors(self) -> list[float]:
        return [step.best.value - kept for step, kept in zip(self.steps, self.kept, strict=True)]

    @property
    def luck(self) -> list[float]:
        afters = self.steps[1:]
        return [after.best.value - kept for after, kept in zip(afters, self.kept, strict=False)]

    def mistake(self, at: int) -> float:
        """What a move cost for sure: the next card may excuse a move, but never blames it."""
        return min(self.errors[at], self.steps[at].best.value - self.steps[at].chosen.value)


def review_game(
    coach: Coach,
    start: Any,
    moves: Sequence[int],
    redeals: int | None = None,
    named: bool = True,
    effort: float = 1.0,
) -> Reviewed:
    """`redeals` and `named` are what `look_back` may know."""
    tables = [start.copy()]
    for move in moves:
        tables.append(tables[-1].copy())
        tables[-1].play(move)
    hindsight = look_back(coach, tables, redeals, named, effort)
    hiding = list(takewhile(coach.hides, tables))
    steps = coach.judge(hiding, [*moves, STOP][: len(hiding)], effort)
    return Reviewed(tables, steps + _exact_steps(hindsight, tables)[len(steps) :], hindsight)


def _exact_steps(hindsight: Hindsight, tables: Sequence[Any]) -> list[Step]:
    last_winnable, first_lost, win = hindsight
    chances = [
        WON if number <= last_winnable else LOST if number >= first_lost else UNDECIDED
        for number in range(len(tables))
    ]
    return [
        Step(best, chosen, win if (best, chosen) == (WON, LOST) else ())
        for best, chosen in pairwise([*chances, WON if tables[-1].won else LOST])
    ]
