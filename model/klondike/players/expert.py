"""`expert` guesses the unseen cards many times, and tries each play on every guess.

A try is a search that plans freely between one turned card and the next, but neither sees a
face-down card nor takes a play back once it has turned one. A search that could would favour plays
that only work for someone who knows where the cards lie.
"""

import numpy as np

from ...native import Record, int64, jit
from ...native.records import per_thread
from ...solitaire.interface import Verdict
from ...solitaire.visited import new_visited_set
from ..solver.position import POSITION
from ..solver.search import Sight, reserve_stacks, search
from .planning import MOST_CHOICES, TURNING, add_visible_plays
from .state import determinize

_FINALISTS = 5
_NODES_A_TRY = 200
_GUESSES_A_ROUND = 12
_MEMORY_MB = 32
_DOUBT = 2.0
"""A play drops out when it trails the leader by this many standard errors."""
_WINS_A_POINT = 0.002
"""The share of wins that one point of `heuristic` stands for."""

_visited_set = per_thread(new_visited_set)


def choose_by_sampling(player: Record, plays: np.ndarray) -> int:
    """Return the index of the play that wins on the most guesses, within the budget."""
    racing, scores = _shortlist(plays)
    stop = player["nodes"] + player["budget"]
    if not player["at"]["down"] and not player["observation"]["unseen"]:
        return int(racing[_try(player, plays[racing], 1, player["budget"], stop)[0].argmax()])
    won = np.empty((0, len(racing)), np.bool_)
    while True:
        won = np.vstack([won, _try(player, plays[racing], _GUESSES_A_ROUND, _NODES_A_TRY, stop)])
        # The heuristic breaks near ties, and counts for more while guesses are few.
        worth = won.sum(axis=0) + _WINS_A_POINT * (len(won) + 16) * scores
        leader = worth.argmax()
        error = np.sqrt(1 + (won != won[:, [leader]]).sum(axis=0))
        stays = worth[leader] - worth <= _DOUBT * error
        if stays.sum() == 1 or player["nodes"] >= stop:
            return int(racing[leader])
        racing, scores, won = racing[stays], scores[stays], won[:, stays]


def _shortlist(plays: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the best-looking plays and their scores. Turning has none, but is always kept."""
    turns = plays["card"][-1] == TURNING
    order = np.argsort(-plays["score"][: len(plays) - turns], kind="stable")[:_FINALISTS]
    scores = plays["score"][order].astype(float)
    if turns:
        return np.append(order, len(plays) - 1), np.append(scores, scores[-1] - 1)
    return order, scores


def _try(player: Record, plays: np.ndarray, guesses: int, limit: int, stop: int) -> np.ndarray:
    """Return, for each of at most so many new guesses, the plays after which a try won."""
    won, guessed = np.zeros((guesses, len(plays)), np.bool_), np.empty(MOST_CHOICES, POSITION)
    seen = _visited_set(_MEMORY_MB)
    return won[: _fill_tries(player, plays, won, guessed, *reserve_stacks(), seen, limit, stop)]


@jit
def _fill_tries(
    player: Record,
    plays: np.ndarray,
    won: np.ndarray,
    guessed: np.ndarray,
    line: np.ndarray,
    waiting: np.ndarray,
    seen: np.ndarray,
    limit: int,
    stop: int,
) -> int:
    sight, shake = int64(Sight.FACE_UP.value), int64(0)
    for guess in range(len(won)):
        determinize(player)
        player.nodes += 1
        for index in range(add_visible_plays(player, guessed)):
            after = guessed[index]
            played = after.card, after.went_up, after.props
            for one, play in enumerate(plays):
                if (play.card, play.went_up, play.props) == played:
                    verdict, nodes, _ = search(
                        player.layout, after, line, waiting, seen, sight, shake, limit, np.inf
                    )
                    won[guess, one] = verdict == Verdict.WINNABLE
                    player.nodes += nodes
        if player.nodes >= stop:
            return guess + 1
    return len(won)
