"""`lookahead` follows each play a few plays on, or until a card is turned, and judges the ends."""

import numpy as np

from ...native import Record, inline, int64, jit
from ...native.records import copy
from ...streams import below, uniform
from ..solver.heuristic import heuristic
from ..solver.plays import add_plays, is_full
from ..solver.position import is_sure_win
from ..solver.search import reserve_stacks
from .planning import TURNING

_DETOUR = 7.0
"""What each further play costs a line, in points of `heuristic`."""
_DEAD_END = -1000.0
_TIE_BREAK = 0.01


def choose_by_looking(player: Record, plays: np.ndarray) -> np.ndarray:
    """Return the one play that starts the best line or, after a slip, any."""
    return plays[[_choose(player, plays, *reserve_stacks())]]


@jit
def _choose(player: Record, plays: np.ndarray, line: np.ndarray, waiting: np.ndarray) -> int:
    if uniform(player.stream) < player.slip:
        return below(player.stream, len(plays))
    best, best_worth = 0, -np.inf
    for index in range(len(plays)):
        play = plays[index]
        if play.card != TURNING:
            worth = _best_end(player, play, line, waiting) + _TIE_BREAK * play.score
            if worth > best_worth:
                best, best_worth = index, worth
    return best


@inline
def _best_end(player: Record, play: Record, line: np.ndarray, waiting: np.ndarray) -> float:
    layout = player.layout
    copy(line[0], player.at)
    copy(waiting[0], play)
    best, end = -np.inf, int64(1)
    while end and not is_full(waiting, end):
        end -= 1
        depth = waiting[end].depth
        copy(line[depth], waiting[end])
        at, first = line[depth], end
        player.nodes += 1
        if is_sure_win(layout, at):
            return -_DEAD_END - depth
        goes_on = depth < player.depth and at.down == player.at.down
        if goes_on:
            end = add_plays(layout, at, waiting, end)
        if end == first:
            worth = heuristic(layout, line[depth - 1], at, player.at.down) - _DETOUR * depth
            best = max(best, worth + (_DEAD_END if goes_on else 0.0))
    return best
