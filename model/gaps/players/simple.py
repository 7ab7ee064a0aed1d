"""The moves that a player considers, and how `greedy` and `choosing` pick one."""

import numpy as np

from ...cards import rank_of
from ...native import Record, jit
from ..rules import (
    COLUMNS,
    GAP,
    MOST_MOVES,
    REDEAL,
    TWO,
    card_of,
    cards_in_runs,
    follower,
    heads_row,
    legal_moves,
    move_card,
    place_of,
    run_length,
    target_of,
)

NO_MOVE = -1
MOST_SLIDES = 4
"""A slide takes a 2 from the head of one row to the head of another. Only slides can lead round in
circles, so a player makes this many a deal at most. A 2 from elsewhere can always go instead."""

LONGEST_DEAL = 1024
"""A card moves at most once for each place that the card below it has had. So a deal has at most
4 * (1 + ... + 12) moves, and 12 more for each slide."""


@jit
def is_slide(board: Record, move: int) -> bool:
    card = card_of(move)
    return rank_of(card) == TWO and heads_row(board, card, place_of(board, card))


@jit
def candidates(board: Record, moves: np.ndarray, slides: int) -> int:
    """Like `legal_moves`, for a player who has made this many slides."""
    count = 0
    for move in moves[: legal_moves(board, moves)]:
        if slides < MOST_SLIDES or not is_slide(board, move):
            moves[count] = move
            count += 1
    return count


@jit
def is_live(board: Record, gap: int) -> bool:
    return gap % COLUMNS == 0 or follower(board["cards"][gap - 1]) != GAP


@jit
def greedy_move(board: Record) -> int:
    moves = np.empty(MOST_MOVES, np.int64)
    return choose_greedily(board, moves[: candidates(board, moves, int(MOST_SLIDES))])


@jit
def choose_greedily(board: Record, moves: np.ndarray) -> int:
    """Lengthen a run, with the first 2 that comes to hand; else try to leave a gap that is live."""
    choice = NO_MOVE
    for move in moves:
        if move == REDEAL:
            break
        if run_length(board, target_of(move) // COLUMNS) == target_of(move) % COLUMNS:
            return move
        if choice == NO_MOVE or is_live(board, place_of(board, card_of(move))):
            choice = move
    return choice


@jit
def choose_two(board: Record, player: Record, moves: np.ndarray) -> int:
    """Play the deal out greedily after each move of a 2, and take that with the longest runs."""
    back = np.empty(LONGEST_DEAL, np.int64)
    choice, longest = NO_MOVE, -1
    for first in moves:
        if rank_of(card_of(first)) != TWO or is_slide(board, first):
            continue
        move, made = first, 0
        while move != NO_MOVE:
            back[made] = move_card(board, move)
            move, made = greedy_move(board), made + 1
        if cards_in_runs(board) > longest:
            choice, longest = first, cards_in_runs(board)
        player["nodes"] += made
        for step in range(made - 1, -1, -1):
            move_card(board, back[step])
    return choice
