"""The plays that a search has yet to try: a stack for each priority, and the lowest goes first."""

import numpy as np

from ...native import Record, inline, int64
from ...native.records import record

_PRIORITIES = 1 << 12
_NONE = 0

# Indices are unsigned, which spares each use a test for Python's counting from the end.
ENTRY = record(next=np.uint32, node=np.uint32, play=np.uint32)
FRONTIER = record(
    least=np.uint32,  # every stack below this one is empty
    waiting=np.int64,
    used=np.uint32,  # the entries ever touched
    spent=np.uint32,  # a stack of entries to use again
    stacks=(np.uint32, _PRIORITIES),
)


@inline
def clear(frontier: Record) -> None:
    frontier["least"], frontier["spent"] = _PRIORITIES, _NONE
    frontier["waiting"] = frontier["used"] = 0
    for priority in range(_PRIORITIES):
        frontier["stacks"][priority] = _NONE


@inline
def push(frontier: Record, entries: np.ndarray, priority: int, node: int, play: int) -> None:
    """Add a play from a node. There must be more `entries` than are then waiting."""
    index = frontier["spent"]
    if index == _NONE:
        frontier["used"] += 1
        index = frontier["used"]
    else:
        frontier["spent"] = entries[index]["next"]
    priority = min(max(priority, 0), _PRIORITIES - 1)
    entry = entries[index]
    entry["next"], entry["node"], entry["play"] = frontier["stacks"][priority], node, play
    frontier["stacks"][priority] = index
    frontier["least"] = min(frontier["least"], priority)
    frontier["waiting"] += 1


@inline
def pop(frontier: Record, entries: np.ndarray) -> tuple[int, int]:
    """Take the most promising node and play. One must be waiting."""
    while frontier["stacks"][frontier["least"]] == _NONE:
        frontier["least"] += 1
    priority = frontier["least"]
    index = frontier["stacks"][priority]
    entry = entries[index]
    frontier["stacks"][priority], entry["next"] = entry["next"], frontier["spent"]
    frontier["spent"] = index
    frontier["waiting"] -= 1
    return int64(entry["node"]), int64(entry["play"])
