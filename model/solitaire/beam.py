"""Beam search for a short win: go on, a step at a time, from only the most promising positions.

It proves nothing, so it may leave out moves, and may take two positions for one.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ..native import Record, inline
from ..native.clock import now
from ..native.records import record
from ..streams import mix

_CHILDREN = 16
"""Room for so many a position, on average. Where that runs out, the worst positions get none."""
_SLOTS_A_POSITION = 64
_HISTORY_BYTES = 2048
"""About what one place in the beam costs to remember, over all steps."""
_COST_BITS = np.uint64(16)


def node_record(**position: Any) -> np.dtype:
    """Make the type of a game's position together with the way to it."""
    return record(
        **position,
        parent=np.int32,
        step=np.int32,
        cost=np.int16,  # the moves so far, and those to the foundations that have yet to come
        score=np.int16,  # lower is more promising
        won=np.bool_,
    )


class Beam(NamedTuple):
    """What a game gives for one start."""

    start: np.ndarray
    """An array of one node."""
    expand: Callable[[np.ndarray, np.ndarray, np.ndarray, int], int]
    """`expand(nodes, out, costs, to_beat)` writes the nodes' children to `out`, and counts them.
    It drops those that cannot win in under `to_beat` moves, and those that fail `is_cheapest`."""
    encode: Callable[[np.ndarray], np.ndarray]
    """Turns steps into moves."""


class Swept(NamedTuple):
    moves: np.ndarray | None
    nodes: int
    whole: bool
    """Whether the beam had room for every position, so that a wider one would find no more."""


@inline
def is_cheapest(costs: np.ndarray, key: np.uint64, node: Record) -> bool:
    """Note a node's cost. Return whether its position was not reached as cheaply before."""
    mixed = mix(key)
    slot, mark = mixed & np.uint64(len(costs) - 1), mixed >> _COST_BITS << _COST_BITS
    if costs[slot] ^ mark <= np.uint64(node.cost):
        return False
    costs[slot] = mark | np.uint64(node.cost)
    return True


def widest(beam: Beam, memory_mb: float) -> int:
    a_place = (_CHILDREN + 2) * beam.start.itemsize + 16 * _SLOTS_A_POSITION + _HISTORY_BYTES
    return max(int(memory_mb * 2**20) // a_place, 1)


def sweep(beam: Beam, width: int, to_beat: int, most_nodes: int, deadline: float) -> Swept:
    """Look for a win of under `to_beat` moves, keeping `width` positions after each step."""
    out = np.empty(_CHILDREN * (width + _CHILDREN), beam.start.dtype)
    costs = np.zeros(1 << (_SLOTS_A_POSITION * width).bit_length(), np.uint64)
    layer, steps, nodes, whole = beam.start, None, 0, True
    history: list[tuple[np.ndarray, np.ndarray]] = []
    while len(layer) and nodes < most_nodes and now() < deadline:
        children = out[: beam.expand(layer, out[: most_nodes - nodes], costs, to_beat)]
        nodes += len(children)
        if len(wins := np.flatnonzero(children["won"])):
            win = children[wins[children["cost"][wins].argmin()]]
            steps, to_beat = _steps_to(win, history), int(win["cost"])
        whole &= len(children) <= width
        layer = children.take(np.argsort(children["score"], kind="stable")[:width])
        history.append((layer["parent"].copy(), layer["step"].copy()))
    return Swept(None if steps is None else beam.encode(steps), nodes, whole and not len(layer))


def _steps_to(node: Record, history: list[tuple[np.ndarray, np.ndarray]]) -> np.ndarray:
    index, way = node["parent"], [node["step"]]
    for parents, steps in reversed(history):
        way.append(steps[index])
        index = parents[index]
    return np.array(way[::-1], np.int64)
