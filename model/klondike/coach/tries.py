"""The chance after a line: guess the unseen cards many times, and try to win each guess.

A try is a quick player, and the expert wins more often than it. So a share of wins is moved along
the logistic curve, by as much as `tools/fit_chances.py` found in the expert's own games.
"""

import math

import numpy as np

from ...native import Record, int64, jit
from ...native.records import copy, new_record
from ...solitaire.coach.interface import Chance, Line, shift_odds
from ...solitaire.interface import DEFAULT_MEMORY_MB, Verdict
from ...solitaire.visited import visited_set
from ...streams import STREAM, mix
from ..players.observation import blank_unseen, guess_unseen
from ..rules import BOARD, make_move
from ..settings import KlondikeRules
from ..solver.position import LAYOUT, POSITION, raise_built, read_board
from ..solver.search import Sight, reserve_stacks, search
from .shifts import SHIFTS

_NODES_A_TRY = 200
_FACE_DOWN_AT_THE_DEAL = 21
_Z = 1.96
_MISFIT, _MISFIT_UNDER_OTHER_RULES = 0.15, 0.6
"""How far the fitted shift may be off, in log odds."""


def try_guesses(board: Record, line: Line, guesses: range) -> np.ndarray:
    """Return on which guesses a try wins. A guess's number and the seen cards alone fix it."""
    view, won = board.copy(), np.zeros(len(guesses), np.bool_)
    blank_unseen(view)
    room = new_record(BOARD), new_record(LAYOUT), new_record(POSITION), new_record(STREAM)
    seen, moves = visited_set(DEFAULT_MEMORY_MB), np.array(line, np.int64)
    _try_each(view, moves, guesses.start, won, *room, *reserve_stacks(), seen)
    return won


@jit
def _try_each(
    view: Record,
    moves: np.ndarray,
    first: int,
    won: np.ndarray,
    guess: Record,
    layout: Record,
    at: Record,
    stream: Record,
    line: np.ndarray,
    waiting: np.ndarray,
    seen: np.ndarray,
) -> None:
    sight, shake, limit = int64(Sight.FACE_UP.value), int64(0), int64(_NODES_A_TRY)
    for number in range(len(won)):
        stream.state = mix(np.uint64(first + number + 1))
        copy(guess, view)
        guess_unseen(guess, stream)
        for move in moves:
            make_move(guess, move)
        read_board(guess, layout, at)
        raise_built(layout, at)
        verdict, _, _ = search(layout, at, line, waiting, seen, sight, shake, limit, np.inf)
        won[number] = verdict == Verdict.WINNABLE


def fitted_rules(rules: KlondikeRules) -> tuple[int, int | str, bool]:
    """Return the key of `SHIFTS` that is most like these rules."""

    def tightness(passes: int | str) -> float:
        return 1 / passes if isinstance(passes, int) else 0.0

    def distance(key: tuple[int, int | str, bool]) -> tuple[bool, float, bool]:
        draw, passes, worry_back = key
        apart = abs(tightness(passes) - tightness(rules.passes))
        return (draw == 1) != (rules.draw == 1), apart, worry_back != rules.worry_back

    return min(SHIFTS, key=distance)


def is_fitted(rules: KlondikeRules) -> bool:
    return (rules.draw, rules.passes, rules.worry_back) in SHIFTS


def share_to_come(board: Record) -> float:
    """How much of the game is still to be found out."""
    return int(board["face_down"].sum()) / _FACE_DOWN_AT_THE_DEAL


def chance_of(rules: KlondikeRules, board: Record, won: np.ndarray) -> Chance:
    """Turn the tries from a board into the expert's chance, with Wilson's interval widened."""
    share, weight = float(won.mean()), _Z**2 / len(won)
    centre = (share + weight / 2) / (1 + weight)
    half = math.sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight)
    low, high = max(min(centre - half, share), 0.0), min(max(centre + half, share), 1.0)
    at_the_end, at_the_deal = SHIFTS[fitted_rules(rules)]
    shift = at_the_end + (at_the_deal - at_the_end) * share_to_come(board)
    misfit = _MISFIT if is_fitted(rules) else _MISFIT_UNDER_OTHER_RULES
    return Chance(
        shift_odds(share, shift), shift_odds(low, shift - misfit), shift_odds(high, shift + misfit)
    )
