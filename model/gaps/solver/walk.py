"""A depth-first walk over the boards of one deal, which pauses at each dead end worth a look.

A win is a dead end too. Three reductions keep the walk short, and none hides a wanted dead end:

- **Sleep.** Once a move has been tried, it sleeps in the lines that begin with the other moves,
  until one that it depends on is made. To make it sooner would only reorder a line already seen.
- **No waking.** A board is dropped if a sleeping move can never wake (`deadlock.py`).
- **No finish.** A board is dropped if its runs can never grow long enough to be wanted (likewise).

A move sleeps only if no line leads back from it. So all that lies behind a sleeping move has been
walked to the end, and a board need not be walked again for having had other moves asleep.
"""

from enum import IntEnum

import numpy as np

from ...cards import rank_of
from ...native import Record, inline, jit
from ...native.bits import lowest_index
from ...native.clock import out_of_time
from ...native.records import record
from ...solitaire.visited import Added, add
from ..rules import COLUMNS, FULL_RUN, ROWS, TWO
from .deadlock import can_finish, longest_runs, relax
from .heuristic import WIN
from .position import DEPENDENT, LEFT, MOVED_CARD, POSITION, open_moves, put, run_in, target

LONGEST_LINE = 1 << 14

STEP = record(
    untried=np.int64,
    asleep=np.int64,
    card=np.uint8,
    source=np.uint8,
    target=np.uint8,
)
"""A board of the current line, and the move being tried there."""

WALK = record(
    position=POSITION,
    depth=np.int64,
    nodes=np.int64,
    most_nodes=np.int64,
    deadline=np.float64,
    bar=np.float64,  # a dead end is wanted if it is worth more than this
    pattern=np.int64,  # of the dead end found
    only_wins=np.bool_,
    may_slide=np.bool_,  # a slide takes a 2 from the head of one row to another
    reduce=np.bool_,
    paused=np.bool_,
    cut_short=np.bool_,  # a line ran out of room, so the walk proves nothing
)


class Halt(IntEnum):
    FOUND = 0
    FINISHED = 1
    SPENT = 2


@jit
def walk_on(walk: Record, line: np.ndarray, seen: np.ndarray, goal: Record) -> Halt:
    """Go on to the next wanted dead end, which `line[:depth]` then leads to."""
    position, depth = walk["position"], walk["depth"]
    arrived, walk["paused"] = not walk["paused"], False
    while True:
        step = line[depth]
        if arrived:
            if walk["nodes"] >= walk["most_nodes"] or out_of_time(walk["nodes"], walk["deadline"]):
                return Halt.SPENT
            walk["nodes"] += 1
            moves = open_moves(position, walk["may_slide"])
            step["untried"] = awake = moves & ~step["asleep"]
            if not moves:
                if _is_wanted(walk, seen, goal):
                    walk["depth"], walk["paused"] = depth, True
                    return Halt.FOUND
            elif awake & awake - 1 or _may_circle(walk):
                # A line that does not fork is cheaper to follow than to test or remember.
                added = add(seen, np.uint64(position["key"]))
                if added == Added.FULL:
                    return Halt.SPENT
                if added == Added.KNOWN or _is_hopeless(walk, step, goal):
                    step["untried"] = 0
            if depth + 1 == len(line):
                step["untried"], walk["cut_short"] = 0, True
        arrived = step["untried"] != 0
        if arrived:
            _advance(walk, step, line[depth + 1])
            depth += 1
        elif depth == 0:
            return Halt.FINISHED
        else:
            depth -= 1
            put(position, line[depth]["card"], line[depth]["source"])


@inline
def _advance(walk: Record, step: Record, after: Record) -> None:
    position, move = walk["position"], lowest_index(step["untried"])
    step["card"], step["target"] = MOVED_CARD[move], target(position, move)
    step["source"] = put(position, step["card"], step["target"])
    after["asleep"] = step["asleep"] & ~DEPENDENT[move]
    step["untried"] ^= 1 << move
    if walk["reduce"] and not (_may_circle(walk) and _stays_in_own_column(step)):
        step["asleep"] |= 1 << move


@inline
def _may_circle(walk: Record) -> bool:
    """Whether this board might be part of a circle.

    A card moves twice only if the card below it moves between, so a circle needs a 2 that slides.
    It cannot change how many gaps the left column has: only 2s enter there, and none leaves.
    """
    return walk["may_slide"] and walk["position"]["gaps"] & LEFT != 0


@inline
def _stays_in_own_column(step: Record) -> bool:
    """In a circle the 2s stay in the first column, so their 3s in the second, and so on."""
    own = rank_of(step["card"]) - TWO
    return step["source"] % COLUMNS == own and step["target"] % COLUMNS == own


@inline
def _pattern(position: Record) -> int:
    pattern = 0
    for row in range(ROWS):
        pattern = pattern * (FULL_RUN + 1) + run_in(position, row)
    return pattern


@inline
def _is_hopeless(walk: Record, step: Record, goal: Record) -> bool:
    position = walk["position"]
    if not walk["only_wins"] and goal["above"][_pattern(position)] <= walk["bar"]:
        return True
    if not walk["reduce"]:
        return False
    if not relax(position, step["asleep"], walk["may_slide"]):
        return True
    if walk["only_wins"]:
        return not can_finish(position)
    return goal["below"][longest_runs(position)] <= walk["bar"]


@inline
def _is_wanted(walk: Record, seen: np.ndarray, goal: Record) -> bool:
    """Whether this dead end is good enough, and the first to keep just these cards."""
    position = walk["position"]
    walk["pattern"] = kept = _pattern(position)
    if walk["only_wins"]:
        return kept == WIN
    if goal["worth"][kept] <= walk["bar"]:
        return False
    for row in range(ROWS):
        kept = kept << 6 | (position["cards"][row * COLUMNS] if run_in(position, row) else 0)
    return add(seen, np.uint64(kept)) != Added.KNOWN
