"""Players who choose one play at a time: `random`, `greedy` and `lookahead`."""

import numpy as np

from ...cards import DECK
from ...native import Record, inline, int64, jit
from ...native.records import new_record, per_thread, record
from ...solitaire.cardsets import EVERY_CARD
from ...solitaire.seats import player_record
from ...solitaire.visited import Added, add, clear, new_visited_set
from ...streams import below, uniform
from ..solver.heuristic import heuristic, rate_blockers
from ..solver.plays import PLAYS, after, list_plays, moves_in
from ..solver.position import LAYOUT, Position, fingerprint, read_position, settle
from ..solver.visited import NODE, position_of, store

LINES = 8
"""How many lines of play a player keeps in mind."""

PATIENCE = 30
"""A player gives up after this many plays in a row that could all be taken back."""

_A_MOVE_BY_HAND = 20  # in points of `heuristic`; a person shifts no long run for a small gain
_NO_PLAY = int64(-1)
_MOST_PLAYS = 2 * DECK * (PATIENCE + 1)  # each card can leave its dealt place, and go home, once

_PLAYER = player_record(
    layout=LAYOUT,
    plays=PLAYS,
    idle=np.int64,  # the plays since the last that cannot be taken back
    recent=(np.uint64, PATIENCE + 1),  # the positions since then
)
_LINE = record(end=NODE, cost=np.int64)
"""A line of play. The `play` of its end is the play that it starts with."""

_visited_set = per_thread(new_visited_set)


def choose_plays(board: Record, depth: int, slip: float, chance: int) -> tuple[np.ndarray, int]:
    """Return the plays of a whole game from `board`, and how many positions were weighed.

    No play returns to an earlier position, so the game ends when all that are left would.
    """
    player = new_record(_PLAYER)
    player["depth"], player["slip"], player["stream"]["state"] = depth, slip, chance
    plays = _choose_plays(board, player, _visited_set(1))
    return plays, int(player["nodes"])


@jit
def _choose_plays(board: Record, player: Record, seen: np.ndarray) -> np.ndarray:
    layout, lines = player["layout"], np.empty((2, LINES), _LINE)
    at = settle(layout, read_position(board, layout))
    rate_blockers(board, layout)
    chosen, made = np.empty(_MOST_PLAYS, np.int64), 0
    while at.home != EVERY_CARD and player["idle"] < PATIENCE:
        player["recent"][player["idle"]] = fingerprint(at)
        clear(seen)
        for index in range(player["idle"] + 1):
            add(seen, player["recent"][index])
        if uniform(player["stream"]) < player["slip"]:
            play = _any_play(player, at, seen)
        else:
            play = _best_play(player, at, lines, seen)
        if play == _NO_PLAY:
            break
        before, at = at, after(layout, at, play)
        progress = at.home != before.home or at.dealt != before.dealt
        player["idle"] = 0 if progress else player["idle"] + 1
        chosen[made], made = play, made + 1
    return chosen[:made]


@jit
def _any_play(player: Record, at: Position, seen: np.ndarray) -> int:
    """Return a random play to a new position, if there is one."""
    list_plays(player["layout"], at, player["plays"])
    chosen, options = _NO_PLAY, 0
    for index in range(player["plays"]["count"]):
        play = player["plays"]["codes"][index]
        if _is_new(seen, after(player["layout"], at, play)):
            options += 1
            if below(player["stream"], options) == 0:
                chosen = play
    return chosen


@jit
def _best_play(player: Record, at: Position, lines: np.ndarray, seen: np.ndarray) -> int:
    """Follow the best few lines to the player's depth, or until all have come to a dead end.

    Return the first play of the one that ends best, if any play leads to a new position.
    """
    layout, plays = player["layout"], player["plays"]
    best = _NO_PLAY
    kept = _keep(lines[0], int64(0), at, best, int64(0), int64(0))
    for step in range(player["depth"]):
        shorter, longer, found = lines[step % 2], lines[(step + 1) % 2], int64(0)
        for line in shorter[:kept]:
            end = position_of(line["end"])
            list_plays(layout, end, plays)
            for index in range(plays["count"]):
                play = plays["codes"][index]
                following = after(layout, end, play)
                first = int64(line["end"]["play"]) if step else play
                if following.home == EVERY_CARD:
                    return first
                if _is_new(seen, following):
                    player["nodes"] += 1
                    moves = line["end"]["moves"] + moves_in(play)
                    cost = heuristic(layout, following) + _A_MOVE_BY_HAND * moves
                    found = _keep(longer, found, following, first, moves, cost)
        if not found:
            break
        kept, best = found, int64(longer[0]["end"]["play"])
    return best


@inline
def _is_new(seen: np.ndarray, at: Position) -> bool:
    return add(seen, fingerprint(at)) == Added.NEW


@inline
def _keep(lines: np.ndarray, kept: int, end: Position, first: int, moves: int, cost: int) -> int:
    """Put a line in its place among the `kept` best. Return how many there are now."""
    place = kept
    while place > 0 and lines[place - 1]["cost"] > cost:
        if place < LINES:
            lines[place] = lines[place - 1]
        place -= 1
    if place < LINES:
        store(lines[place]["end"], end, int64(0), first, moves)
        lines[place]["cost"] = cost
    return min(kept + 1, LINES)
