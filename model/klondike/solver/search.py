"""Depth-first search over plays, the most promising first."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from ...native import Record, inline, int64, jit
from ...native.clock import out_of_time
from ...native.records import copy, per_thread
from ...solitaire.interface import Verdict
from ...solitaire.visited import Added, add, clear
from ...streams import mix
from .deadlock import is_deadlocked
from .heuristic import heuristic
from .plays import add_plays, is_full
from .position import POSITION, is_sure_win, key

_LONGEST_LINE = 1 << 10
_MOST_WAITING = 1 << 15
_SHAKE = 175 / 256
"""A shaken order adds up to 175 points to each play's score."""


class Sight(IntEnum):
    EVERYTHING = 0
    FACE_UP = 1  # like a person: blind to face-down cards, and with no way back once one is turned


class Stacks(NamedTuple):
    line: np.ndarray
    """The positions from the start to the one at hand."""
    waiting: np.ndarray
    """A stack of the positions that have yet to be searched."""


@per_thread
def reserve_stacks() -> Stacks:
    return Stacks(np.zeros(_LONGEST_LINE, POSITION), np.zeros(_MOST_WAITING, POSITION))


@jit
def search(
    layout: Record,
    start: Record,
    line: np.ndarray,
    waiting: np.ndarray,
    seen: np.ndarray,
    sight: int,
    shake: int,
    limit: int,
    deadline: float,
) -> tuple[int, int, int]:
    """Return a verdict, the positions searched and, after a win, the length of `line`.

    Each `shake` but 0 disturbs the order of the plays in a way of its own.
    """
    clear(seen)
    add(seen, key(start))
    copy(waiting[0], start)
    waiting[0].depth = 0
    nodes, end, down = int64(0), int64(1), start.down
    while end:
        end -= 1
        at = line[waiting[end].depth]
        copy(at, waiting[end])
        if is_sure_win(layout, at):
            return Verdict.WINNABLE.value, nodes, at.depth + 1
        if nodes == limit or out_of_time(nodes, deadline) or at.depth + 1 == len(line):
            return Verdict.UNKNOWN.value, nodes, 0
        nodes += 1
        if sight == Sight.EVERYTHING:
            if is_deadlocked(layout, at):
                continue
        elif at.down != down:
            end, down = 0, at.down
        first, last = end, add_plays(layout, at, waiting, end)
        if is_full(waiting, last):
            return Verdict.UNKNOWN.value, nodes, 0
        for index in range(first, last):
            after = waiting[index]
            added = add(seen, key(after))
            if added == Added.FULL:
                return Verdict.UNKNOWN.value, nodes, 0
            if added == Added.NEW:
                copy(waiting[end], after)
                end += 1
        if end - first > 1:
            _sort(layout, at, waiting, first, end, sight, shake)
    return Verdict.UNWINNABLE.value, nodes, 0


@inline
def _sort(
    layout: Record, at: Record, waiting: np.ndarray, first: int, end: int, sight: int, shake: int
) -> None:
    """Put the most promising position on top. The slot at `end` is free."""
    for index in range(first, end):
        after = waiting[end]
        copy(after, waiting[index])
        unknown = at.down if sight == Sight.FACE_UP else after.down
        after.score = heuristic(layout, at, after, unknown)
        if shake:
            after.score += _SHAKE * int64(mix(key(after) + np.uint64(shake)) >> np.uint64(56))
        while index > first and waiting[index - 1].score > after.score:
            copy(waiting[index], waiting[index - 1])
            index -= 1
        copy(waiting[index], after)
