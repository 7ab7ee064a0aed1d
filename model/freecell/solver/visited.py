"""The positions that a search has reached, each with the play that led there.

Positions are kept whole and compared whole, so two are never taken for one. The hash only says
where to look. Its table starts small enough for the processor's cache, and doubles in place.
"""

import numpy as np

from ...native import Record, inline, int64, jit
from ...native.records import record
from .position import Position, fingerprint

NODE = record(
    **dict.fromkeys(Position._fields, np.int64),
    parent=np.int32,
    play=np.int32,
    moves=np.int64,  # about how many moves it took to get here
)
SLOT = np.dtype(np.uint32)
"""A slot of the table holds the number of a node. Nodes count from 1, and 0 is a free slot."""

START = 1
FIRST_SLOTS = 1 << 10


@inline
def position_of(node: Record) -> Position:
    return Position(
        node["home"], node["cells"], node["built"], node["second"], node["dealt"], node["tops"]
    )


@inline
def set_position(node: Record, at: Position) -> None:
    node["home"], node["cells"], node["built"], node["second"], node["dealt"], node["tops"] = at


@inline
def store(node: Record, at: Position, parent: int, play: int, moves: int) -> None:
    set_position(node, at)
    node["parent"], node["play"], node["moves"] = parent, play, moves


@inline
def find_slot(nodes: np.ndarray, table: np.ndarray, slots: int, at: Position) -> int:
    """Return the slot that holds `at`, or else the free one where it belongs."""
    slot = int64(fingerprint(at)) & (slots - 1)
    while table[slot] and position_of(nodes[table[slot]]) != at:
        slot = (slot + 1) & (slots - 1)
    return slot


@jit
def rehash(nodes: np.ndarray, table: np.ndarray, slots: int, last: int) -> None:
    """Enter the nodes up to `last` in a fresh table of `slots`."""
    for slot in range(slots):
        table[slot] = 0
    for number in range(START, last + 1):
        slot = int64(fingerprint(position_of(nodes[number]))) & (slots - 1)
        while table[slot]:
            slot = (slot + 1) & (slots - 1)
        table[slot] = number


@jit
def plays_to(nodes: np.ndarray, last: int) -> np.ndarray:
    """Return the plays that lead from the start to a node."""
    length, number = 0, last
    while number != START:
        length, number = length + 1, int64(nodes[number]["parent"])
    plays = np.empty(length, np.int64)
    for index in range(length - 1, -1, -1):
        plays[index], last = nodes[last]["play"], int64(nodes[last]["parent"])
    return plays
