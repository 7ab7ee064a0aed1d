"""`expert` lists the plans that turn a card, and plays the best few out on guesses of the rest.

The network alone chooses well, and that is all that a small budget buys. A larger one goes into a
race between its favourites, which all meet the same guesses.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from ....native import Record
from ....native.compiler import compile_for
from ....native.records import new_record, per_thread
from ....solitaire.visited import new_visited_set
from ...solver.position import POSITION
from ..planning import MOST_CHOICES, TURNING
from ..state import PLAYER
from .features import BLANK
from .network import NETWORK, network_for
from .plans import NO_PLAN, SURE, TREE, blindfold, find_plans
from .playouts import play_out_plans, play_out_plays

_DOUBT = 0.6
"""A plan or a position is left out when it trails the best plan by so much, in log odds."""
_NODES_TO_PLAN = 600
_FINALISTS = 8
_GUESSES_A_ROUND = 8
_MOST_GUESSES = 512
_TRUST = 8
"""The network's own judgement of a plan counts for so many guesses."""
_USUAL_GAP = 0.1
"""How far two play-outs of one guess lie apart, as far as is known before any."""
_ERRORS = 2.0
_NEGLIGIBLE = 0.002
"""A finalist drops out when, within so many standard errors, it could gain no more than this."""


@per_thread
def _reserve() -> tuple[Record, np.ndarray]:
    return new_record(TREE), new_visited_set(1)


def choose_by_playing_out(player: Record, plays: np.ndarray) -> np.ndarray:
    """Return the line of plays to make, within the budget. `plays` are those that can start it."""
    stop = player["nodes"] + player["budget"]
    network, (tree, seen) = network_for(player["layout"], player["at"]), _reserve()
    plays = plays[np.argsort(-plays["score"], kind="stable")]
    if player["observation"]["unseen"]:
        # No plan can be laid through a stock that is not known. Turning it is always weighed.
        finalists = plays[(np.arange(len(plays)) < _FINALISTS) | (plays["card"] == TURNING)]
        room = np.empty(MOST_CHOICES, POSITION)
        play_out = partial(play_out_plays, player, network, tree, seen, stop, room)
        return finalists[[_race(play_out, finalists, np.zeros(len(finalists)))]]

    blindfold(tree["layout"], player["layout"])
    tree["nodes"][0] = player["at"]
    limit = min(player["budget"], _NODES_TO_PLAN)
    best = find_plans(network, tree, seen, _DOUBT, limit, player["budget"])
    player["nodes"] += tree["size"]
    if best == NO_PLAN or best == 0:
        return plays[:1]
    nodes = tree["nodes"][: tree["size"]]
    if nodes[best]["score"] == SURE or player["nodes"] >= stop:
        return _line_to(tree, best)
    close = (nodes["heads"] & BLANK != 0) & (nodes["score"] >= nodes[best]["score"] - _DOUBT)
    ends = np.flatnonzero(close)[np.argsort(-nodes["score"][close], kind="stable")][:_FINALISTS]
    lines, finalists = [_line_to(tree, end) for end in ends], nodes[ends]
    play_out = partial(play_out_plans, player, network, tree, seen, stop)
    return lines[_race(play_out, finalists, 1 / (1 + np.exp(-finalists["score"].astype(float))))]


def compile_expert() -> None:
    player, network, (tree, seen) = new_record(PLAYER), new_record(NETWORK), _reserve()
    compile_for(find_plans, network, tree, seen, _DOUBT, 0, 0)
    compile_for(play_out_plans, player, network, tree, seen, 0, tree["nodes"], np.empty((0, 0)))


def _line_to(tree: Record, node: int) -> np.ndarray:
    line = []
    while node:
        line.append(node)
        node = tree["parents"][node]
    return tree["nodes"][line[::-1]]


def _race(
    play_out: Callable[[np.ndarray, np.ndarray], int], finalists: np.ndarray, judged: np.ndarray
) -> int:
    """Return the index of the best finalist. `play_out` fills rows until the budget is spent."""
    racing, chances = np.arange(len(finalists)), np.empty((0, len(finalists)))
    while len(racing) > 1:
        more = np.empty((_GUESSES_A_ROUND, len(racing)))
        filled = play_out(finalists[racing], more)
        chances = np.vstack([chances, more[:filled]])
        weight = len(chances) + _TRUST
        worth = (chances.sum(axis=0) + _TRUST * judged[racing]) / weight
        leader = worth.argmax()
        if filled < len(more) or len(chances) >= _MOST_GUESSES:
            return int(racing[leader])
        gaps = chances - chances[:, [leader]]
        error = np.sqrt(len(gaps) * gaps.var(axis=0) + 2 * _USUAL_GAP**2) / weight
        stays = worth + _ERRORS * error > worth[leader] + _NEGLIGIBLE
        stays[leader] = True
        racing, chances = racing[stays], chances[:, stays]
    return int(racing[0])
