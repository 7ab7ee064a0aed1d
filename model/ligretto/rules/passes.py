"""A pass through the hand: turning cards, idleness, stalls, and the start of the next pass."""

import numpy as np

from ...native import Record, inline, int64, jit
from ..shuffles import mix_uniformly
from ..terms import NO_CARD, Action
from .state import HAND_PLACE, TURNED_AT_ONCE

PATIENCE = 3000
"""More passes than a player of ordinary speed can make in a whole round."""
REST_SHARE = 1000


@inline
def turn(seat: Record) -> None:
    """Turn three hand cards, or the last one or two."""
    turned, unturned = seat.turned, seat.unturned
    count = min(TURNED_AT_ONCE, int64(seat.hand_end) - int64(unturned))
    for index in range(TURNED_AT_ONCE):  # any beyond `count` land outside the hand
        seat.hand[turned + index] = seat.hand[unturned + index]
    seat.turned, seat.unturned = turned + count, unturned + count
    seat.face_up[HAND_PLACE] = seat.hand[np.uint8(turned + count - 1)]


@jit
def end_pass(table: Record, seat: Record) -> int:
    """Note idleness and stalls. Return whether the hand is now shuffled or picked up."""
    if seat.landed_before_pass == table.landed:
        seat.quiet_passes += 1
        table.idle |= 1 << seat.number
        if table.idle == (1 << table.rules.players) - 1:
            _stall(table)
    else:
        seat.quiet_passes = 0
    shuffles = seat.owes_shuffle or table.rules.shuffle_every_pass
    seat.owes_shuffle = False
    return Action.SHUFFLE.value if shuffles else Action.PICK_UP.value


@jit
def _stall(table: Record) -> None:
    if not table.stalls:
        table.first_stall = table.now
    table.stalls += 1
    table.stalls_missed += table.passed_over_fit
    table.stalls_buried += not table.saw_fit
    table.idle, table.stalled = 0, True
    table.saw_fit = table.passed_over_fit = False
    for number in range(table.rules.players):
        table.seats[number].owes_shuffle = True


@jit
def begin_pass(table: Record, seat: Record) -> None:
    """Take up the hand again, shuffled or in the order it had."""
    seat.hand_end = seat.turned
    seat.turned = seat.unturned = 0
    seat.face_up[HAND_PLACE] = NO_CARD
    seat.landed_before_pass = table.landed
    if seat.action == Action.SHUFFLE:
        mix_uniformly(seat.play, seat.hand, int64(seat.hand_end))


@jit
def rest(table: Record, seat: Record) -> int:
    """Return how long a player far quicker than the table rests before the next pass; mostly 0.

    Such a player could go through the hand a billion times while waiting for the others. After
    `PATIENCE` passes in which no card landed and they overlooked none, more passes are in vain
    until something changes. So they rest for a thousandth of the time since the last landing, and
    notice their next card at most that much later.
    """
    return 0 if seat.quiet_passes < PATIENCE else (table.now - table.last_landing) // REST_SHARE
