"""`coached` follows tips that a person can follow, and plays as `greedy` where they leave a choice.

`options.py` lists what it chooses among, and `chains.py` follows a few moves on.
"""

from enum import IntEnum

import numpy as np

from ....cards import builds_on, rank_of
from ....native import Record, inline, int64, jit
from ....native.records import copy, new_record
from ....solitaire.interface import Strategy
from ....solitaire.players.tips import LONGEST_CHAIN, follows, keep_best, sentences_by_name
from ....solitaire.seats import CompiledSeat, player_record
from ...rules import ENDLESS, PILES, STOCK_SIZE, WASTE, decode_move, is_won, make_move
from ...sensible import OPTIONS, Aim, list_sensible
from ...solver.move_encoding import MOST_MOVES
from ...table import KlondikeTable
from ..observation import blank_unseen
from .chains import NO_CHAIN, chain_length
from .options import (
    MIND,
    MOST_OPTIONS,
    OPTION,
    card_of,
    imagine,
    is_to_come,
    list_options,
    next_move,
)


class Tip(IntEnum):
    """In the order in which they are asked."""

    REMEMBER = 0
    LOOK_FIRST = 1
    CHAIN = 2
    KEEP_PILE = 3
    HOLD_BACK = 4
    TAKE_LAST = 5


TIPS = sentences_by_name(
    {
        Tip.REMEMBER: "Remember the order of the stock, so that you know which cards will come up "
        "after you take one.",
        Tip.LOOK_FIRST: "If passes are unlimited, turn through the whole stock before you move a "
        "card.",
        Tip.CHAIN: "Play the shortest chain of up to five moves that turns a face-down card, using "
        "stock cards that you know will come up.",
        Tip.KEEP_PILE: "Put off moving a whole pile onto another until a king can then move into "
        "the space.",
        Tip.HOLD_BACK: "Put off sending up a 3 or higher while a card that could go on it is still "
        "in the stock.",
        Tip.TAKE_LAST: "Of the stock cards that you know you can play, take the one that lies "
        "last.",
    }
)
_TIP_COUNT = len(TIPS)

_PLAYER = player_record(
    chosen=OPTION,
    is_turning=np.bool_,  # to the chosen card
)


class CoachedSeat(CompiledSeat):
    def __init__(self, table: KlondikeTable, strategy: Strategy, chance: int) -> None:
        super().__init__(_PLAYER, strategy, chance, MOST_MOVES)
        self.table = table
        self._minds = np.zeros(LONGEST_CHAIN, MIND)  # the player's own, and then room to think
        self._minds["remembers"] = strategy.tips >> Tip.REMEMBER & 1
        self._minds["known"], self._minds["unshifted"] = table.board["waste"], STOCK_SIZE
        self._sensible = new_record(OPTIONS)

    def _fill(self, moves: np.ndarray, options: np.ndarray) -> int:
        return _act(self.table.board, self._player, self._minds, self._sensible, moves, options)


@jit
def _act(
    board: Record,
    player: Record,
    minds: np.ndarray,
    sensible: Record,
    moves: np.ndarray,
    counts: np.ndarray,
) -> int:
    options = np.empty((1 + LONGEST_CHAIN, MOST_OPTIONS), OPTION)
    mind = minds[0]
    for made in range(len(moves)):
        copy(mind.board, board)
        blank_unseen(mind.board)
        if is_won(board) or not (player.is_turning or _choose(player, minds, options)):
            return made
        counts[made] = max(list_sensible(mind.board, sensible), 1)
        player.is_turning = is_to_come(mind.board, player.chosen)
        move = next_move(mind, player.chosen)
        make_move(board, move)
        moves[made] = move
    return len(moves)


@jit
def _choose(player: Record, minds: np.ndarray, room: np.ndarray) -> bool:
    """Set `player.chosen`, if there is any option."""
    board, options = minds[0].board, room[0]
    count = list_options(minds[0], options)
    left, scores = np.arange(count), np.empty(count, np.int64)
    for tip in range(Tip.LOOK_FIRST.value, _TIP_COUNT):
        if count > 1 and follows(player.tips, tip):
            for index in range(count):
                option = options[left[index]]
                if tip == Tip.CHAIN:
                    scores[index] = NO_CHAIN - chain_length(minds, room[1:], option)
                elif tip == Tip.LOOK_FIRST:
                    scores[index] = _is_first_look(board, option)
                elif tip == Tip.KEEP_PILE:
                    scores[index] = not _empties_in_vain(minds, room[1], option)
                elif tip == Tip.HOLD_BACK:
                    scores[index] = not _raises_too_soon(board, option)
                else:
                    scores[index] = not _has_later_card(option, options, left[:count])
            count = keep_best(left, scores, count)
    if count:
        for index in range(count):
            scores[index] = _greed(board, options[left[index]])
        keep_best(left, scores, count)
        copy(player.chosen, options[left[0]])
    return count > 0


@inline
def _is_first_look(board: Record, option: Record) -> bool:
    return option.aim == Aim.TURN and board.unseen > 0 and board.redeals == ENDLESS


@inline
def _empties_in_vain(minds: np.ndarray, room: np.ndarray, option: Record) -> bool:
    """A king waits if no pile is empty, and it could move once one is."""
    if option.aim != Aim.UNCOVER or option.row > 0:
        return False
    for pile in range(PILES):
        if minds[0].board.height[pile] == 0:
            return True
    copy(minds[1], minds[0])
    imagine(minds[1], option)
    for index in range(list_options(minds[1], room)):
        if room[index].aim != Aim.TURN and decode_move(room[index].move)[1] == option.source:
            return False
    return True


@inline
def _raises_too_soon(board: Record, option: Record) -> bool:
    """To free a card for its foundation is the first step of sending it up."""
    if option.aim == Aim.FREE:
        card = int64(board.piles[option.source, option.row - 1])
    elif option.aim == Aim.RAISE or option.aim == Aim.RAISE_WASTE:
        card = card_of(option)
    else:
        return False
    for place in range(board.talon_size - board.unseen):
        if builds_on(board.talon[place], card):
            return rank_of(card) >= 3
    return False


@inline
def _has_later_card(option: Record, options: np.ndarray, left: np.ndarray) -> bool:
    if option.source == WASTE:
        for index in left:
            other = options[index]
            if other.source == WASTE and other.aim != Aim.TURN and other.row > option.row:
                return True
    return False


@inline
def _greed(board: Record, option: Record) -> int:
    """Rank as `greedy` does, who takes a card that is still to come only by turning to it."""
    if is_to_come(board, option):
        return -PILES * Aim.TURN.value
    depth = board.face_down[option.source] if option.aim == Aim.UNCOVER else 0
    return depth - PILES * option.aim
