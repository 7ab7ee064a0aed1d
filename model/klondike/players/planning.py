"""What `lookahead` and `expert` share: finding the plays to choose from, and making them.

With passes to spare, they turn through the stock once to learn it before they take from it. They
never go back to a position, and give up when no play is left.
"""

import numpy as np

from ...native import Record, inline, int64, jit
from ...native.records import copy
from ...streams import mix
from ..rules import TURN, waste_card
from ..solver.heuristic import heuristic
from ..solver.move_encoding import encode_play, encode_raising, write
from ..solver.plays import add_plays
from ..solver.position import has_redeals_enough, raise_built
from .state import MOST_PLAYS, determinize

MOST_CHOICES = 128
TURNING = -1
"""In place of a play's card: turn the stock, to see cards that have not been seen yet."""


@jit
def list_plays(player: Record, plays: np.ndarray) -> int:
    """Write the plays to choose from, each with its heuristic score, and count them.

    Where there is nothing to think about, write the moves to the script instead, and return 0.
    """
    determinize(player)
    layout, at = player.layout, player.at
    raise_built(layout, at)
    encode_raising(player.guess, at.home, player.script)
    if player.script.length or player.plays == MOST_PLAYS:
        return 0
    if player.observation.unseen and has_redeals_enough(at):
        write(player.guess, int64(TURN), player.script)
        return 0
    kept = 0
    for index in range(add_visible_plays(player, plays)):
        play = plays[index]
        if play.card == TURNING or not _is_visited(player, play):
            copy(plays[kept], play)
            kept += 1
    for index in range(kept):
        play = plays[index]
        play.score = -np.inf if play.card == TURNING else heuristic(layout, at, play, at.down)
    return kept


@jit
def add_visible_plays(player: Record, plays: np.ndarray) -> int:
    """Write the plays from the guess that pass over no unseen card, and count them."""
    at, board, kept = player.at, player.observation, 0
    for index in range(add_plays(player.layout, at, plays, int64(0))):
        card = plays[index].card
        if not (board.unseen and at.stock >> card & 1 and card != waste_card(board)):
            copy(plays[kept], plays[index])
            kept += 1
    if board.unseen:
        copy(plays[kept], at)
        plays[kept].card = TURNING
        plays[kept].waste = min(board.waste + board.draw, board.talon_size)
        kept += 1
    return kept


@jit
def make_plays(player: Record, line: np.ndarray) -> None:
    """Write a line's moves to the script. Only its last play may bring a card to light."""
    if line[0].card == TURNING:
        write(player.guess, int64(TURN), player.script)
        return
    player.visited[player.plays] = _fingerprint(player.at)
    player.plays += 1
    for index in range(len(line)):
        if index:
            encode_raising(player.guess, line[index - 1].home, player.script)
        encode_play(player.guess, line[index], player.script)


@inline
def _is_visited(player: Record, at: Record) -> bool:
    if at.down != player.at.down or at.stock != player.at.stock:
        return False
    return _fingerprint(at) in player.visited[: player.plays]


@inline
def _fingerprint(at: Record) -> np.uint64:
    """Unlike `key`, this does not depend on the board that the position was read from."""
    return mix(np.uint64(at.home)) ^ np.uint64(at.built)
