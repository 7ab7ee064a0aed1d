"""`coached` follows tips that a person can follow, and plays as `greedy` where they leave a choice.

A **chain** follows one gap: a card fills it, another fills the gap which that one left, and so on.
"""

from enum import IntEnum

import numpy as np

from ...native import Record, int64, jit
from ...solitaire.players.tips import LONGEST_CHAIN, follows, keep_best, sentences_by_name
from ..rules import (
    COLUMNS,
    GAP,
    MOST_MOVES,
    REDEAL,
    card_of,
    encode_move,
    follower,
    move_card,
    run_length,
    target_of,
)
from .simple import MOST_SLIDES, candidates, choose_greedily, is_live


class Tip(IntEnum):
    """In the order in which they are asked."""

    OPEN_RUN = 0
    FOLLOW_UP = 1
    LONG_CHAIN = 2


TIPS = sentences_by_name(
    {
        Tip.OPEN_RUN: "Follow each gap for up to five moves, and start the chain that soonest "
        "opens the place behind a run.",
        Tip.FOLLOW_UP: "Move the card that the next of its suit can then join soonest, by one "
        "chain of up to four moves.",
        Tip.LONG_CHAIN: "Start the chain that goes on longest before its gap is stuck, counting "
        "up to five moves.",
    }
)
_TIP_COUNT = len(TIPS)


@jit
def choose_by_tips(board: Record, tips: int) -> int:
    """Pick one of the moves of a card. There must be one."""
    moves, scores = np.empty(MOST_MOVES, np.int64), np.empty(MOST_MOVES, np.int64)
    count = candidates(board, moves, int(MOST_SLIDES))
    for tip in range(_TIP_COUNT):
        if count > 1 and follows(tips, tip):
            for index in range(count):
                scores[index] = score(board, moves[index], tip)
            count = keep_best(moves, scores, count)
    return choose_greedily(board, moves[:count])


@jit
def score(board: Record, move: int, tip: int) -> int:
    """Say how well a move suits a tip: the higher the better, and 0 if not at all."""
    if tip != Tip.FOLLOW_UP:
        return _score_chain(board, move, tip, int64(GAP), int64(LONGEST_CHAIN))
    back, wanted = move_card(board, move), follower(card_of(move))
    moves, best = np.empty(MOST_MOVES, np.int64), 0
    for first in moves[: candidates(board, moves, int(MOST_SLIDES))]:
        if first != REDEAL:
            best = max(best, _score_chain(board, first, tip, wanted, int64(LONGEST_CHAIN - 1)))
    move_card(board, back)
    return best


@jit
def _score_chain(board: Record, move: int, tip: int, wanted: int, most: int) -> int:
    """Follow the chain that `move` starts for at most so many moves, and put the cards back.

    `wanted` is a card whose move ends the chain, or `GAP`.
    """
    back = np.empty(most, np.int64)
    made, found, stuck = 0, False, False
    while made < most and not (found or stuck):
        back[made] = move_card(board, move)
        gap = target_of(back[made])
        made += 1
        stuck = not is_live(board, gap)
        if tip == Tip.OPEN_RUN:
            found = not stuck and run_length(board, gap // COLUMNS) == gap % COLUMNS
        else:
            found = card_of(move) == wanted
        if gap % COLUMNS == 0:  # a choice of 2s, where one chain ends and others may begin
            break
        move = encode_move(follower(board["cards"][gap - 1]), gap)
    for step in range(made - 1, -1, -1):
        move_card(board, back[step])
    if tip == Tip.LONG_CHAIN:
        return made - 1 if stuck else most
    return most + 1 - made if found else 0
