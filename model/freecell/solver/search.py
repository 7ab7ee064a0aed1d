"""One best-first search, which tries every play from every position if it must.

So running out of plays is a proof, and running out of anything else is `unknown`.
"""

from typing import NamedTuple

import numpy as np

from ...native import Record, inline, int64, jit
from ...native.clock import out_of_time
from ...native.records import per_thread, record
from ...solitaire.cardsets import EVERY_CARD
from ...solitaire.interface import Verdict
from ..rules import Boards
from . import frontier
from .frontier import ENTRY, FRONTIER
from .heuristic import A_MOVE, heuristic, rate_blockers
from .plays import PLAYS, after, list_plays, moves_in
from .position import LAYOUT, Position, read_position, settle
from .visited import FIRST_SLOTS, NODE, SLOT, START, find_slot, position_of, rehash, store

_STAGE_BITS = 12
STAGES = 1 << _STAGE_BITS
_REPEAT_PENALTY = 124.0
_COST_A_PRIORITY = 4
_ENTRIES_A_NODE = 4
_MOST_NODES = 2**31 // _ENTRIES_A_NODE - 1

_STAGE = record(visits=np.int32, penalty=np.int32)
"""The nodes so far in one `stage`, and what they add to the cost of another."""

WORKSPACE = record(
    layout=LAYOUT,
    plays=PLAYS,
    frontier=FRONTIER,
    stages=(_STAGE, STAGES),
)


class Memory(NamedTuple):
    """All that a search uses. It is reserved once, and touched only as far as it is needed."""

    workspace: np.ndarray
    nodes: np.ndarray
    table: np.ndarray
    entries: np.ndarray


@per_thread
def reserve(memory_mb: float) -> Memory:
    """Return memory for searches, of at most `memory_mb`."""
    size = max(int(memory_mb * 2**20) - WORKSPACE.itemsize, 0)
    a_node = NODE.itemsize + _ENTRIES_A_NODE * ENTRY.itemsize
    # The table is never more than half full, and its size is a power of two.
    most = min(size // (a_node + 2 * SLOT.itemsize), _MOST_NODES)
    slots = max(1 << (2 * most).bit_length(), FIRST_SLOTS)
    nodes = max(min(most, (size - slots * SLOT.itemsize) // a_node), START + 1)
    return Memory(
        np.zeros(1, WORKSPACE),
        np.empty(nodes, NODE),
        np.empty(slots, SLOT),
        np.empty(nodes * _ENTRIES_A_NODE, ENTRY),
    )


@jit
def search(boards: Boards, memory: Memory, budget: int, deadline: float) -> tuple[int, int]:
    """Return a verdict and how many nodes were reached. After a win, the last is the won one."""
    workspace, nodes, table, entries = memory
    work = workspace[0]
    at = _begin(work, boards[0])
    reached = parent = play = moves = int64(0)
    slots = int64(FIRST_SLOTS)
    rehash(nodes, table, slots, reached)
    budget = min(budget, len(nodes) - START)
    while True:
        slot = find_slot(nodes, table, slots, at)
        if not table[slot]:
            if reached >= budget or out_of_time(reached, deadline):
                return Verdict.UNKNOWN.value, reached
            table[slot] = reached = reached + 1
            store(nodes[reached], at, parent, play, moves)
            if at.home == EVERY_CARD:
                return Verdict.WINNABLE.value, reached
            if not _queue_plays(work, entries, at, reached, moves):
                return Verdict.UNKNOWN.value, reached
            if 2 * reached > slots:
                slots *= 2
                rehash(nodes, table, slots, reached)
        if not work["frontier"]["waiting"]:
            return Verdict.UNWINNABLE.value, reached
        parent, play = frontier.pop(work["frontier"], entries)
        at = after(work["layout"], position_of(nodes[parent]), play)
        moves = nodes[parent]["moves"] + moves_in(play)


@inline
def _begin(work: Record, board: Record) -> Position:
    frontier.clear(work["frontier"])
    for index in range(STAGES):
        work["stages"][index]["visits"] = work["stages"][index]["penalty"] = 0
    rate_blockers(board, work["layout"])
    return settle(work["layout"], read_position(board, work["layout"]))


@inline
def _queue_plays(work: Record, entries: np.ndarray, at: Position, node: int, moves: int) -> bool:
    """Put every play from a node on the frontier. Return whether there was room."""
    layout, plays = work["layout"], work["plays"]
    list_plays(layout, at, plays)
    if work["frontier"]["waiting"] + plays["count"] >= len(entries):
        return False
    _visit(work["stages"][stage(at)])
    for index in range(plays["count"]):
        play = plays["codes"][index]
        following = after(layout, at, play)
        cost = heuristic(layout, following) + A_MOVE * (moves + moves_in(play))
        priority = (cost + work["stages"][stage(following)]["penalty"]) // _COST_A_PRIORITY
        frontier.push(work["frontier"], entries, priority, node, play)
    return True


@inline
def _visit(own: Record) -> None:
    """Most plays can be taken back, and a search could shift runs to and fro for ages. So it
    puts off positions in which the same dealt cards have yet to move as in many before."""
    own["visits"] += 1
    own["penalty"] = int64(_REPEAT_PENALTY * np.sqrt(np.float32(own["visits"])))


@inline
def stage(at: Position) -> np.uint64:
    """Hash the dealt cards. Stages that share a number only change the order of the search."""
    return np.uint64(at.dealt) * np.uint64(0x9E3779B97F4A7C15) >> np.uint64(64 - _STAGE_BITS)
