"""The part of Gaps in the search for a short win. A step is one move, and never a redeal."""

from functools import partial

import numpy as np

from ...cards import DECK
from ...native import Record, inline, jit
from ...native.records import copy, new_record
from ...solitaire.beam import Beam, is_cheapest, node_record
from ..rules import (
    BOARD,
    COLUMNS,
    FULL_RUN,
    GAP,
    MOST_MOVES,
    ROWS,
    card_moves,
    card_of,
    cards_in_runs,
    follower,
    move_card,
    target_of,
)
from .deadlock import can_finish, relax
from .position import POSITION, put, set_up

NODE = node_record(board=BOARD, key=np.int64)


def beam(board: Record) -> Beam:
    start = np.zeros(1, NODE)
    start["board"] = board
    expand = partial(_expand, new_record(POSITION), np.empty(MOST_MOVES, np.int64))
    return Beam(start, expand, lambda steps: steps.astype(np.uint16))


@jit
def _expand(
    position: Record,
    moves: np.ndarray,
    nodes: np.ndarray,
    out: np.ndarray,
    costs: np.ndarray,
    to_beat: int,
) -> int:
    end = 0
    for parent in range(len(nodes)):
        node = nodes[parent]
        set_up(position, node.board)
        relax(position, 0, not node.board.lock_twos)
        if not can_finish(position):
            continue
        for index in range(card_moves(node.board, moves)):
            if end == len(out):
                return end
            move, child = moves[index], out[end]
            position.key = node.key
            source = put(position, card_of(move), target_of(move))
            child.key, child.cost = position.key, node.cost + 1
            put(position, card_of(move), source)
            if not is_cheapest(costs, np.uint64(child.key), child):
                continue
            copy(child.board, node.board)
            move_card(child.board, move)
            misplaced, apart = _count_unfinished(child.board)
            if child.cost + misplaced < to_beat:
                child.parent, child.step = parent, move
                left = ROWS * FULL_RUN - cards_in_runs(child.board)
                child.won = left == 0
                child.score = left + apart
                end += 1
    return end


@inline
def _count_unfinished(board: Record) -> tuple[int, int]:
    """Count the cards in a wrong column, which must move, and those not behind the one below."""
    misplaced = apart = 0
    for place in range(DECK):
        card = board.cards[place]
        if card != GAP:
            misplaced += card >> 2 != place % COLUMNS + 1
            apart += place % COLUMNS != 0 and follower(board.cards[place - 1]) != card
    return misplaced, apart
