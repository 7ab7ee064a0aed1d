"""Play-outs: the network plays an imagined game, by quick plans, and says how well it went.

A guess is the order in which the face-down cards come to light, wherever they are turned. So rival
plans meet the same luck even if they dig in different piles.
"""

import numpy as np

from ....native import Record, inline, int64, jit
from ....native.bits import count, lowest
from ....native.records import copy
from ....streams import shuffle
from ..planning import add_visible_plays
from ..state import determinize
from .features import BLANK
from .network import chance_of
from .plans import NO_PLAN, SURE, blindfold, find_plans, turn_card

_LIMIT, _PATIENCE = 30, 200
_HORIZON = 9
_FADING = 0.85


@jit
def play_out(
    network: Record, tree: Record, seen: np.ndarray, guess: np.ndarray
) -> tuple[float, int]:
    """Play on from the tree's first node. Return the chance of a win, and the positions judged.

    The chance blends what the network thinks of each plan, up to `_HORIZON` plans: each passes on
    the share `_FADING` to those after it. That is far steadier than the bare result.
    """
    at, chance, share, nodes, turned = tree.nodes[0], 0.0, 1.0, 0, 0
    for made in range(_HORIZON):
        if at.heads & BLANK:
            turn_card(tree.layout, at, int64(guess[turned]))
            turned += 1
        best = find_plans(network, tree, seen, 0.0, int64(_LIMIT), int64(_PATIENCE))
        nodes += tree.size
        if best == NO_PLAN:
            break
        copy(at, tree.nodes[best])
        if at.score == SURE or made == _HORIZON - 1:
            return chance + share * chance_of(at.score), nodes
        chance += share * (1 - _FADING) * chance_of(at.score)
        share *= _FADING
    return chance, nodes


@jit
def play_out_plans(
    player: Record,
    network: Record,
    tree: Record,
    seen: np.ndarray,
    stop: int,
    ends: np.ndarray,
    chances: np.ndarray,
) -> int:
    """Fill `chances` with a row for each guess and a column for each plan. Count the rows."""
    guess = _guess(player)
    for row in range(len(chances)):
        if player.nodes >= stop:
            return row
        for column in range(len(ends)):
            chances[row, column] = _play_from(player, network, tree, seen, ends[column], guess)
        guess = np.concatenate((guess[1:], guess[:1]))  # so that each card takes its turn as first
        if (row + 1) % len(guess) == 0:
            shuffle(player.stream, guess)
    return len(chances)


@jit
def play_out_plays(
    player: Record,
    network: Record,
    tree: Record,
    seen: np.ndarray,
    stop: int,
    room: np.ndarray,
    plays: np.ndarray,
    chances: np.ndarray,
) -> int:
    """Like `play_out_plans`, where the stock must be guessed too, and each play found in it."""
    row = 0
    while row < len(chances) and player.nodes < stop:
        determinize(player)
        blindfold(player.layout, player.layout)
        copy(tree.layout, player.layout)
        player.nodes += 1
        guess, found = _guess(player), 0
        for after in room[: add_visible_plays(player, room)]:
            played = after.card, after.went_up, after.props
            for column, play in enumerate(plays):
                if (play.card, play.went_up, play.props) == played:
                    chances[row, column] = _play_from(player, network, tree, seen, after, guess)
                    found |= 1 << column
        row += count(found) == len(plays)  # in some guesses a stock card must go up first
    return row


@jit
def _guess(player: Record) -> np.ndarray:
    down = player.at.down
    guess = np.empty(count(down), np.int8)
    for index in range(len(guess)):
        guess[index] = lowest(down)
        down &= down - 1
    shuffle(player.stream, guess)
    return guess


@inline
def _play_from(
    player: Record, network: Record, tree: Record, seen: np.ndarray, at: Record, guess: np.ndarray
) -> float:
    copy(tree.nodes[0], at)
    chance, nodes = play_out(network, tree, seen, guess)
    player.nodes += nodes
    return chance
