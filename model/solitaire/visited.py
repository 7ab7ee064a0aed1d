"""An exact set of 64-bit keys, for the positions that a search has seen.

The set is one array, reserved whole and touched only as far as it is needed. It starts small enough
to stay in the processor's cache and to be emptied in about a microsecond, and doubles in place, so
it never holds more memory than its cap. Slots are probed linearly, and 0 marks a free one.
"""

from enum import IntEnum

import numpy as np

from ..native import inline, jit
from ..native.records import per_thread
from ..streams import mix

_SLOTS, _COUNT, _HOLDS_ZERO = range(3)
_HEADER = 8
_FIRST_SLOTS = 1 << 11
_FREE = np.uint64(0)
_ONE = np.uint64(1)


class Added(IntEnum):
    NEW = 0
    KNOWN = 1
    FULL = 2  # not added: the search can go on no longer, and proves nothing


def new_visited_set(memory_mb: float) -> np.ndarray:
    """Return a set of at most `memory_mb`. `clear` it before use."""
    slots = max(1 << (int(memory_mb * 2**17) | 1).bit_length() - 1, _FIRST_SLOTS)
    return np.empty(_HEADER + slots, np.uint64)


visited_set = per_thread(new_visited_set)
"""The set that all solvers share, as it is large."""


@jit
def clear(seen: np.ndarray) -> None:
    """Empty the set, at a cost that does not depend on what it held."""
    seen[: _HEADER + _FIRST_SLOTS] = _FREE
    seen[_SLOTS] = _FIRST_SLOTS


@inline
def add(seen: np.ndarray, key: np.uint64) -> Added:
    """Add any key; it need not be well mixed."""
    stored = mix(np.uint64(key))
    if stored == _FREE:
        known = seen[_HOLDS_ZERO] != _FREE
        seen[_HOLDS_ZERO] = _ONE
        return Added.KNOWN if known else Added.NEW
    place = _place(seen, stored)
    if seen[place] == stored:
        return Added.KNOWN
    slots, count = np.int64(seen[_SLOTS]), np.int64(seen[_COUNT])
    if 8 * count >= 7 * slots:
        return Added.FULL
    seen[place] = stored
    seen[_COUNT] += _ONE
    if 2 * count >= slots and _HEADER + 2 * slots <= len(seen):
        _double(seen)
    return Added.NEW


@inline
def holds(seen: np.ndarray, key: np.uint64) -> bool:
    stored = mix(np.uint64(key))
    return bool(seen[_HOLDS_ZERO] if stored == _FREE else seen[_place(seen, stored)])


@inline
def _place(seen: np.ndarray, stored: np.uint64) -> np.uint64:
    """Return the index of `stored`, or else of the free slot where it belongs."""
    mask, header = seen[_SLOTS] - _ONE, np.uint64(_HEADER)
    slot = stored & mask
    while seen[header + slot] != stored and seen[header + slot] != _FREE:
        slot = (slot + _ONE) & mask
    return header + slot


@jit
def _double(seen: np.ndarray) -> None:
    slots = np.int64(seen[_SLOTS])
    seen[_HEADER + slots : _HEADER + 2 * slots] = _FREE
    seen[_SLOTS] = 2 * slots
    # A key that had wrapped round to the start may be put just past the old end, behind keys that
    # move later. So go on past the old end, as far as the first free slot.
    index = _HEADER
    while index < _HEADER + slots or (index < _HEADER + 2 * slots and seen[index] != _FREE):
        stored = seen[index]
        if stored != _FREE:
            seen[index] = _FREE
            seen[_place(seen, stored)] = stored
        index += 1
