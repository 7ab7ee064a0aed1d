"""A depth-first walk over pooled boards, for a win. Cards sleep as moves do in `../walk.py`.

No line leads back to a pooled board, so a board is lost once all its choices are. Only such boards
are remembered. So the walk can begin again in another order, and loses little of its work. That
finds wins far sooner, since a poor early move can hide millions of boards.
"""

import numpy as np

from ....cards import DECK
from ....native import Record, inline, int64, jit
from ....native.bits import lowest_index
from ....native.clock import out_of_time
from ....native.records import copy, record
from ....solitaire.visited import Added, _place, add
from ....streams import mix
from ...rules import COLUMNS, GAP
from ..position import FIRST_KING, POSITION
from ..walk import Halt
from .deadlock import is_hopeless
from .pools import POOLED, choices, column_of, decide, is_won, key_of, move, woken_by

STEP = record(
    pooled=POOLED,
    untried=np.int64,  # cards to move, or else the places whose card `place` may get
    asleep=np.int64,
    key=np.uint64,  # 0 if the line does not fork here
    place=np.int64,  # that is being decided, or else `NO_PLACE`
    card=np.int64,  # that is being moved, or else `GAP`
)
NO_PLACE = -1

WALK = record(
    position=POSITION,
    urges=(np.int64, DECK),  # the higher, the sooner this card or place is tried
    depth=np.int64,
    nodes=np.int64,
    most_nodes=np.int64,
    deadline=np.float64,
)

_URGE_BITS = 16
_FIRST_STINT = 700
_STINTS = 2000
"""A stint is the nodes between two beginnings. Long ones prove more, so each is longer than the
first by the nodes so far over this number."""


@jit
def find_win(walk: Record, line: np.ndarray, lost: np.ndarray) -> Halt:
    """Walk from `line[0]` to a win, which `line[depth]` then is."""
    depth, arrived, stint_end = 0, True, 0
    while True:
        if arrived:
            nodes = walk["nodes"]
            if nodes >= walk["most_nodes"] or out_of_time(nodes, walk["deadline"]):
                return Halt.SPENT
            if nodes == stint_end:
                depth, stint_end = 0, nodes + _FIRST_STINT + nodes // _STINTS
                line[0]["asleep"] = 0
                _shuffle(walk)
            walk["nodes"] += 1
            if _arrive(walk, line[depth], lost):
                walk["depth"] = depth
                return Halt.FOUND
        step = line[depth]
        arrived = step["untried"] != 0
        if arrived:
            if depth + 1 == len(line):
                return Halt.SPENT
            _advance(walk, step, line[depth + 1])
            depth += 1
        elif depth == 0:
            return Halt.FINISHED
        elif step["key"] and add(lost, step["key"]) == Added.FULL:
            return Halt.SPENT
        else:
            depth -= 1


@inline
def _shuffle(walk: Record) -> None:
    for index in range(DECK):
        walk["urges"][index] = int64(mix(np.uint64(walk["nodes"] + index))) & (1 << _URGE_BITS) - 1


@inline
def _arrive(walk: Record, step: Record, lost: np.ndarray) -> bool:
    """List what is to be tried here. Return whether this is a win."""
    pooled = step["pooled"]
    cards, undecided = choices(pooled)
    if undecided:
        step["place"] = lowest_index(undecided)
        step["untried"] = pooled["frozen"] & column_of(step["place"])
    else:
        step["place"] = NO_PLACE
        step["asleep"] &= cards
        step["untried"] = cards ^ step["asleep"]
    step["key"] = 0
    if step["untried"] & step["untried"] - 1:
        key = key_of(pooled)
        if _holds(lost, key):
            step["untried"] = 0
            return False
        step["key"] = key
        if not undecided and is_hopeless(pooled, step["asleep"], walk["position"]):
            step["untried"] = 0
    return not (cards or undecided) and is_won(pooled)


@inline
def _holds(lost: np.ndarray, key: np.uint64) -> bool:
    return lost[_place(lost, mix(key))] != 0


@inline
def _advance(walk: Record, step: Record, after: Record) -> None:
    choice = _choose(walk, step)
    step["untried"] ^= 1 << choice
    copy(after["pooled"], step["pooled"])
    if step["place"] == NO_PLACE:
        step["card"] = choice
        move(after["pooled"], choice)
        after["asleep"] = step["asleep"] & ~woken_by(choice, step["pooled"], after["pooled"])
        step["asleep"] |= 1 << choice
    else:
        step["card"] = GAP
        decide(after["pooled"], step["place"], choice)
        after["asleep"] = step["asleep"]


@inline
def _choose(walk: Record, step: Record) -> int:
    """Go by the urges, but put off the moves that leave a gap behind a king."""
    untried, pooled = step["untried"], step["pooled"]
    best, strongest = lowest_index(untried), -1 << 2 * _URGE_BITS
    if untried & untried - 1 == 0:
        return best
    while untried:
        choice = lowest_index(untried)
        untried &= untried - 1
        urge, source = walk["urges"][choice], int64(pooled["places"][choice])
        if step["place"] == NO_PLACE and source % COLUMNS:
            urge -= int64(pooled["cards"][source - 1] >= FIRST_KING) << _URGE_BITS
        if urge > strongest:
            best, strongest = choice, urge
    return best
