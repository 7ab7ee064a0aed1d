"""Chains of moves that turn a face-down card, in which each move makes the next one possible."""

import numpy as np

from ....native import Record, inline, int64, jit
from ....native.records import copy
from ....solitaire.players.tips import LONGEST_CHAIN
from ...rules import FOUNDATION, PILES, decode_move
from ...sensible import Aim
from .options import card_of, imagine, list_options

NO_CHAIN = LONGEST_CHAIN + 1


@jit
def chain_length(minds: np.ndarray, options: np.ndarray, first: Record) -> int:
    """Count the moves of the shortest chain from `minds[0]` that starts with `first`.

    Turns of the stock are not counted. The other minds, and a row of `options` for each, are room
    to think in.
    """
    if first.aim == Aim.TURN or _turns_a_card(minds[0].board, first):
        return NO_CHAIN if first.aim == Aim.TURN else 1
    possible = np.zeros((LONGEST_CHAIN, 2), np.int64)  # cards that can go across, and up
    untried = np.empty(LONGEST_CHAIN, np.int64)
    _note(options[0], list_options(minds[0], options[0]), possible[0])
    copy(options[0, 0], first)
    untried[0], made, shortest = 1, int64(0), int64(NO_CHAIN)
    while made >= 0:
        if untried[made] == 0:
            made -= 1
            continue
        untried[made] -= 1
        option = options[made, untried[made]]
        if made and not _is_new(option, options[made - 1, untried[made - 1]], possible[made - 1]):
            continue
        if _turns_a_card(minds[made].board, option):
            shortest = min(shortest, made + 1)
        elif made + 2 < shortest:
            made += 1
            copy(minds[made], minds[made - 1])
            imagine(minds[made], option)
            untried[made] = list_options(minds[made], options[made])
            _note(options[made], untried[made], possible[made])
    return shortest


@inline
def _turns_a_card(board: Record, option: Record) -> bool:
    return option.source < PILES and 0 < option.row == board.face_down[option.source]


@jit
def _note(options: np.ndarray, count: int, possible: np.ndarray) -> None:
    possible[0] = possible[1] = 0
    for index in range(count):
        if options[index].aim != Aim.TURN:
            card, target = decode_move(options[index].move)
            possible[int64(target == FOUNDATION)] |= 1 << card


@inline
def _is_new(option: Record, before: Record, possible: np.ndarray) -> bool:
    """Whether the move `before` made this move of another card possible."""
    if option.aim == Aim.TURN or card_of(option) == card_of(before):
        return False
    card, target = decode_move(option.move)
    return not possible[int64(target == FOUNDATION)] >> card & 1
