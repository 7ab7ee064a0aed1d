"""The chance after a line: guess the unseen cards many times, and play each guess out.

A try is one of `expert`'s play-outs, in which its network plays alone. The expert, which thinks
longer, wins more often. So each try is moved along the logistic curve, by as much as
`tools/fit_chances.py` found in the expert's own games. Moving each try, and not their mean, makes
the chance before a card is turned the mean of the chances after it.
"""

import math

import numpy as np

from ...native import Record, jit
from ...native.records import copy, new_record, per_thread, record
from ...solitaire.coach.interface import Chance, Line, shift_odds
from ...solitaire.visited import new_visited_set
from ...streams import STREAM, mix
from ..players.expert.network import network_for
from ..players.expert.plans import TREE, blindfold
from ..players.expert.playouts import play_out
from ..players.observation import blank_unseen, guess_unseen, unseen_cards
from ..rules import BOARD, PILES, make_move
from ..settings import KlondikeRules
from ..solver.position import LAYOUT, raise_built, read_board, read_raised
from .lines import after
from .shifts import SHIFTS

_FACE_DOWN_AT_THE_DEAL = 21
_Z = 1.96
_MISFIT, _MISFIT_UNDER_OTHER_RULES = 0.15, 0.6
"""How far the fitted shift may be off, in log odds."""

GUESS = record(board=BOARD, layout=LAYOUT, stream=STREAM)


@per_thread
def _reserve() -> tuple[Record, Record, np.ndarray]:
    return new_record(GUESS), new_record(TREE), new_visited_set(1)


def try_guesses(board: Record, line: Line, guesses: range) -> np.ndarray:
    """Return the chance on each guess. A guess's number and the seen cards alone fix it."""
    view, chances = board.copy(), np.empty(len(guesses))
    blank_unseen(view)
    network = network_for(*read_raised(after(board, line)))
    _try_each(view, np.array(line, np.int64), guesses.start, chances, network, *_reserve())
    return chances


@jit
def _try_each(
    view: Record,
    moves: np.ndarray,
    first: int,
    chances: np.ndarray,
    network: Record,
    guess: Record,
    tree: Record,
    seen: np.ndarray,
) -> None:
    # Were guess number n alike in every game, its bias would add up over all of them.
    board, salt = guess.board, mix(np.uint64(unseen_cards(view)))
    for number in range(len(chances)):
        guess.stream.state = mix(salt + np.uint64(first + number))
        copy(board, view)
        guess_unseen(board, guess.stream)
        to_come = _face_down(board)
        for move in moves:
            make_move(board, move)
        for pile in range(PILES):
            # The same card comes first in whichever pile, so rival lines meet the same luck.
            if board.face_down[pile] < view.face_down[pile]:
                _turn_up_instead(board, pile, to_come[0])
                to_come = to_come[1:]
        read_board(board, guess.layout, tree.nodes[0])
        raise_built(guess.layout, tree.nodes[0])
        blindfold(tree.layout, guess.layout)
        chances[number], _ = play_out(network, tree, seen, to_come)


@jit
def _face_down(board: Record) -> np.ndarray:
    cards, filled = np.empty(board.face_down.sum(), np.int8), 0
    for pile in range(PILES):
        for row in range(board.face_down[pile]):
            cards[filled] = board.piles[pile, row]
            filled += 1
    return cards


@jit
def _turn_up_instead(board: Record, turned_in: int, card: int) -> None:
    """Let the card that has just been turned change places with one that is face down."""
    top = board.face_down[turned_in]
    for pile in range(PILES):
        for row in range(board.face_down[pile]):
            if board.piles[pile, row] == card:
                board.piles[pile, row] = board.piles[turned_in, top]
    board.piles[turned_in, top] = card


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


def scale_to_expert(rules: KlondikeRules, board: Record, tries: np.ndarray) -> np.ndarray:
    at_the_end, at_the_deal = SHIFTS[fitted_rules(rules)]
    return shift_odds(tries, at_the_end + (at_the_deal - at_the_end) * share_to_come(board))


def chance_of(rules: KlondikeRules, chances: np.ndarray) -> Chance:
    """Return the mean of scaled tries, with Wilson's interval widened."""
    share, weight = float(chances.mean()), _Z**2 / len(chances)
    centre = (share + weight / 2) / (1 + weight)
    half = math.sqrt(weight * (chances.var() + weight / 4)) / (1 + weight)
    low, high = max(min(centre - half, share), 0.0), min(max(centre + half, share), 1.0)
    misfit = _MISFIT if is_fitted(rules) else _MISFIT_UNDER_OTHER_RULES
    return Chance(share, shift_odds(low, -misfit), shift_odds(high, misfit))
