"""A depth-first walk over pooled boards, for a win. Cards sleep as moves do in `../walk.py`.

A pooled board is *lost* if each plain board that it stands for is. No line leads back to it, so it
is lost once all its choices are, and only then is it remembered. So the walk can begin again in
another order, and loses little of its work. That finds wins far sooner, since a poor early move can
hide millions of boards.

Before it forks, the walk tries the same board loose. If that is lost, so is the board. If not, the
loose boards on the way to its win are remembered as *hopeful*, so the next such try is short.
"""

import numpy as np

from ....cards import DECK
from ....native import Record, inline, int64, jit
from ....native.bits import lowest_index
from ....native.clock import out_of_time
from ....native.records import copy, record
from ....solitaire.visited import Added, add, holds
from ....streams import mix
from ...rules import COLUMNS, GAP
from ..position import FIRST_KING, NEXT_RANK, POSITION
from ..walk import Halt
from .deadlock import is_hopeless
from .pools import POOLED, choices, column_of, decide, is_won, key_of, loosen, move

STEP = record(
    pooled=POOLED,
    untried=np.int64,  # cards to move, or else the places whose card `place` may get
    asleep=np.int64,
    key=np.uint64,  # 0 if the line does not fork here
    place=np.int64,  # that is being decided, or else `NO_PLACE`
    card=np.int64,  # that is being moved, or else `GAP`
    loose_first=np.bool_,  # the next step is this board, loose
)
NO_PLACE = -1

WALK = record(
    position=POSITION,
    urges=(np.int64, DECK),  # the higher, the sooner this card or place is tried
    depth=np.int64,
    nodes=np.int64,
    strict_nodes=np.int64,  # before which no board is tried loose
    most_nodes=np.int64,
    deadline=np.float64,
)

_URGE_BITS = 16
_FIRST_STINT = 700
_STINTS = 2000
"""A stint is the nodes between two beginnings. Long ones prove more, so each is longer than the
first by the nodes so far over this number."""


@jit
def find_win(walk: Record, line: np.ndarray, lost: np.ndarray, hopeful: np.ndarray) -> Halt:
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
            if _arrive(walk, line[depth], lost, hopeful):
                if not line[depth]["pooled"]["loose"]:
                    walk["depth"] = depth
                    return Halt.FOUND
                depth = _leave_loose(line, depth, hopeful)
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
            if line[depth]["loose_first"]:
                line[depth]["untried"] = 0


@inline
def _leave_loose(line: np.ndarray, depth: int, hopeful: np.ndarray) -> int:
    """Go back from a loose win to the board that was tried loose, and return its depth."""
    while line[depth]["pooled"]["loose"]:
        if line[depth]["key"]:
            add(hopeful, line[depth]["key"])  # if it is full, that only costs time
        depth -= 1
    line[depth]["loose_first"] = False
    return depth


@inline
def _shuffle(walk: Record) -> None:
    for index in range(DECK):
        walk["urges"][index] = int64(mix(np.uint64(walk["nodes"] + index))) & (1 << _URGE_BITS) - 1


@inline
def _arrive(walk: Record, step: Record, lost: np.ndarray, hopeful: np.ndarray) -> bool:
    """List what is to be tried here. Return whether this is a win, or a hopeful loose board."""
    pooled = step["pooled"]
    cards, undecided = choices(pooled)
    if undecided:
        step["place"] = lowest_index(undecided)
        step["untried"] = pooled["frozen"] & column_of(step["place"])
    else:
        step["place"] = NO_PLACE
        step["asleep"] &= cards
        step["untried"] = cards ^ step["asleep"]
    step["key"], step["loose_first"] = 0, False
    if step["untried"] & step["untried"] - 1 == 0:
        return not (cards or undecided) and is_won(pooled)
    key = key_of(pooled)
    if holds(lost, key):
        step["untried"] = 0
        return False
    if pooled["loose"] and holds(hopeful, key):
        return True
    step["key"] = key
    if not undecided:
        if is_hopeless(pooled, step["asleep"], walk["position"]):
            step["untried"] = 0
        step["loose_first"] = not pooled["loose"] and walk["nodes"] > walk["strict_nodes"]
    return False


@inline
def _advance(walk: Record, step: Record, after: Record) -> None:
    copy(after["pooled"], step["pooled"])
    if step["loose_first"]:
        loosen(after["pooled"])
        after["asleep"] = 0
        return
    choice = _choose(walk, step)
    step["untried"] ^= 1 << choice
    if step["place"] == NO_PLACE:
        # A move that leaves the pools alone does the same in each of their orders. Any other leads
        # to orders that the lines of the sleeping cards have not seen.
        dependent = (1 << choice + NEXT_RANK) | (1 << choice - NEXT_RANK)
        after["asleep"] = 0 if move(after["pooled"], choice) else step["asleep"] & ~dependent
        step["card"] = choice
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
