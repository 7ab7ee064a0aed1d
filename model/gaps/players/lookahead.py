"""`lookahead` tries every line of a few moves, and gives points to the boards at their ends."""

import numpy as np

from ...cards import DECK
from ...native import Record, jit
from ..rules import (
    COLUMNS,
    FULL_RUN,
    GAP,
    MOST_MOVES,
    REDEAL,
    ROWS,
    follower,
    move_card,
    run_length,
)
from .simple import MOST_SLIDES, NO_MOVE, candidates, is_live

_WIN = 1000
_LIVE_GAP = 12  # a gap that some card can fill
_GAP_BEHIND_RUN = 8
_WAY_OUT = 4  # a gap for the card that blocks a run
_RUN_CARD = 4
_PAIR = -2  # a card behind its own predecessor has used up a move


@jit
def look_ahead(board: Record, player: Record, first_moves: np.ndarray) -> int:
    """Try every line of `depth` moves, and begin that which ends on the most points."""
    moves = np.empty((player["depth"], MOST_MOVES), np.int64)
    untried, back = np.empty(player["depth"], np.int64), np.empty(player["depth"], np.int64)
    choice, most = NO_MOVE, -_WIN
    for first in first_moves:
        move, made = first, 0
        while True:
            back[made] = move_card(board, move)
            player["nodes"] += 1
            untried[made] = 0
            if made + 1 < player["depth"]:
                untried[made] = candidates(board, moves[made], int(MOST_SLIDES))
            if untried[made] == 0 or moves[made, 0] == REDEAL:
                untried[made], points = 0, _heuristic(board)
                if points > most:
                    choice, most = first, points
            while made >= 0 and untried[made] == 0:
                move_card(board, back[made])
                made -= 1
            if made < 0:
                break
            untried[made] -= 1
            move, made = moves[made, untried[made]], made + 1
    return choice


@jit
def _heuristic(board: Record) -> int:
    cards, in_runs, in_the_way, points = board["cards"], 0, 0, 0
    for row in range(ROWS):
        length = run_length(board, row)
        in_runs += length
        if length < FULL_RUN:
            in_the_way |= 1 << cards[row * COLUMNS + length]
            points += _GAP_BEHIND_RUN * (cards[row * COLUMNS + length] == GAP)
    for place in range(DECK):
        wanted = follower(cards[place - 1]) if place % COLUMNS else GAP
        if cards[place] == GAP:
            points += _LIVE_GAP * is_live(board, place)
            points += _WAY_OUT * (wanted != GAP and in_the_way >> wanted & 1)
        elif cards[place] == wanted:
            points += _PAIR
    return _WIN if in_runs == ROWS * FULL_RUN else points + _RUN_CARD * in_runs
