"""Klondike's part in the search for a short win, on plain boards, where every move can be counted.

A step turns the stock so many times, moves one card or run, and then sends up the safe cards.
"""

from functools import partial

import numpy as np

from ...cards import DECK, KING, make_card, rank_of, suit_of
from ...native import Record, inline, int64, jit
from ...native.records import copy, new_record, record
from ...solitaire.beam import Beam, is_cheapest, node_record
from ...solitaire.cardsets import whole_suit
from ...streams import mix
from ..rules import (
    BOARD,
    FOUNDATION,
    MOVE_CODES,
    NO_CARD,
    PILES,
    REDEAL,
    TURN,
    encode_move,
    fits,
    goes_up,
    top_card,
)
from .deadlock import is_deadlocked
from .move_encoding import SCRIPT, write
from .position import LAYOUT, POSITION, read_board

NODE = node_record(board=BOARD)
_STEPS = record(count=np.int64, codes=(np.int64, 256))

# Rough prices in tenths of a move. Those nearby give wins within a move or two of these.
_A_MOVE = 10
_IN_THE_WAY = 15
_FACE_DOWN = 7
_IN_THE_TALON = 7
_OVER_A_LOWER_CARD = 4  # in the talon
_A_TURN = 5
_UP = -4


def beam(board: Record) -> Beam:
    start, script = np.zeros(1, NODE), new_record(SCRIPT)
    start["board"], start["cost"] = board, DECK - board["foundation"].sum()

    def encode(steps: np.ndarray) -> np.ndarray:
        played, script["length"] = board.copy(), 0
        for step in steps.tolist():
            _take(played, step, script)
        return script["moves"][: script["length"]].copy()

    layout, at, steps = map(new_record, (LAYOUT, POSITION, _STEPS))
    return Beam(start, partial(_expand, layout, at, steps, script), encode)


@jit
def _expand(
    layout: Record,
    at: Record,
    steps: Record,
    script: Record,
    nodes: np.ndarray,
    out: np.ndarray,
    costs: np.ndarray,
    to_beat: int,
) -> int:
    end = 0
    for parent in range(len(nodes)):
        node = nodes[parent]
        read_board(node.board, layout, at)
        if is_deadlocked(layout, at):
            continue
        _list_steps(node.board, steps)
        for index in range(steps.count):
            if end == len(out):
                return end
            child, script.length = out[end], 0
            copy(child.board, node.board)
            _take(child.board, steps.codes[index], script)
            gone_up = _cards_up(child.board) - _cards_up(node.board)
            child.cost = node.cost + script.length - gone_up
            least, child.score = _judge(child.board, int64(child.cost))
            if least < to_beat and is_cheapest(costs, _key(child.board), child):
                child.parent, child.step = parent, steps.codes[index]
                child.won = _cards_up(child.board) == DECK
                end += 1
    return end


@inline
def _cards_up(board: Record) -> int:
    up = board.foundation
    return int64(up[0]) + up[1] + up[2] + up[3]


@jit
def _list_steps(board: Record, steps: Record) -> None:
    steps.count = 0
    for pile in range(PILES):
        for row in range(board.face_down[pile], board.height[pile]):
            card = int64(board.piles[pile, row])
            if row + 1 == board.height[pile] and goes_up(board, card):
                _add(steps, 0, card, int64(FOUNDATION))
            if row > board.face_down[pile]:  # part of a run moves only to let a card go up
                useful = goes_up(board, board.piles[pile, row - 1])
            else:
                useful = row > 0 or rank_of(card) != KING
            if useful:
                _add_builds(board, steps, int64(0), card)
    _add_draws(board, steps)
    for suit in range(4):
        if board.worry_back and board.foundation[suit]:
            card = make_card(board.foundation[suit], suit)
            if not _is_safe(board, card):
                _add_builds(board, steps, int64(0), card)


@inline
def _add_draws(board: Record, steps: Record) -> None:
    """Go through the rest of this pass and the next, and take each card where it first shows."""
    waste, turns, shown, may_redeal = int64(board.waste), int64(0), 0, board.redeals != 0
    while True:
        if waste and not shown >> waste & 1:
            shown |= 1 << waste
            card = int64(board.talon[waste - 1])
            if goes_up(board, card):
                _add(steps, turns, card, int64(FOUNDATION))
            if not (goes_up(board, card) and _is_safe(board, card)):
                _add_builds(board, steps, turns, card)
        if waste < board.talon_size:
            waste = min(waste + board.draw, board.talon_size)
        elif may_redeal:
            waste, may_redeal = 0, False
        else:
            return
        turns += 1


@jit
def _add_builds(board: Record, steps: Record, turns: int, card: int) -> None:
    for pile in range(PILES):
        if fits(board, card, pile):
            _add(steps, turns, card, pile)
            if not board.height[pile]:  # one empty pile is as good as another
                return


@inline
def _add(steps: Record, turns: int, card: int, target: int) -> None:
    steps.codes[steps.count] = turns * MOVE_CODES + encode_move(card, target)
    steps.count += 1


@inline
def _is_safe(board: Record, card: int) -> bool:
    """Whether all that could be built on the card is up, or can go up at once."""
    suit, up = suit_of(card), board.foundation
    return rank_of(card) <= min(min(up[suit ^ 1], up[suit ^ 2]) + 2, up[suit ^ 3] + 3)


@jit
def _take(board: Record, step: int, script: Record) -> None:
    for _ in range(step // MOVE_CODES):
        write(board, TURN if board.waste < board.talon_size else REDEAL, script)
    write(board, step % MOVE_CODES, script)
    before = -1
    while script.length != before:
        before = script.length
        for pile in range(PILES):
            card = top_card(board, pile)
            if card != NO_CARD and goes_up(board, card) and _is_safe(board, card):
                write(board, encode_move(card, FOUNDATION), script)


@inline
def _judge(board: Record, cost: int) -> tuple[int, int]:
    """Return the fewest moves that a win by way of this board can have, and its score."""
    must_move = _count_in_the_way(board)
    turns = (board.talon_size - board.waste + board.draw - 1) // board.draw
    score = _A_MOVE * cost + _IN_THE_WAY * must_move + _A_TURN * turns + _UP * _cards_up(board)
    for pile in range(PILES):
        score += _FACE_DOWN * board.face_down[pile]
    for place in range(board.talon_size):
        rising = place > 0 and board.talon[place] > board.talon[place - 1]
        score += _IN_THE_TALON + _OVER_A_LOWER_CARD * rising
    return cost + must_move + turns, score


@inline
def _count_in_the_way(board: Record) -> int:
    """A card over a lower one of its suit must move to another pile. A run can move as one."""
    moves = 0
    for pile in range(PILES):
        under, run_moves = 0, False
        for row in range(board.height[pile]):
            card = int64(board.piles[pile, row])
            in_the_way = under & whole_suit(card) & (1 << card) - 1 != 0
            if row < board.face_down[pile]:
                moves += in_the_way
            else:
                run_moves |= in_the_way
            under |= 1 << card
        moves += run_moves
    return moves


@inline
def _key(board: Record) -> np.uint64:
    """Hash a board, but not which twin each run lies on: such boards would crowd the beam."""
    stock = dealt = 0
    for place in range(board.talon_size):
        stock |= 1 << board.talon[place]
    for pile in range(PILES):
        if board.height[pile]:
            dealt |= 1 << board.piles[pile, board.face_down[pile]]
    rest = int64(board.redeals) << 5 | board.waste
    for suit in range(4):
        rest = rest << 4 | board.foundation[suit]
    return mix(mix(np.uint64(stock)) + np.uint64(dealt)) + np.uint64(rest)
