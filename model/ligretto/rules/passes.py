"""A pass through the hand: turning cards, idleness, stalls, and the start of the next pass."""

import numpy as np

from ...native import Record, apart, inline, int64, jit
from ..shuffles import mix_uniformly
from ..terms import NO_CARD, Action
from .state import HAND_PLACE, USUAL_TURN

PATIENCE = 3000
"""More passes than a player of ordinary speed can make in a whole round."""
REST_SHARE = 1000


@inline
def turn(seat: Record) -> None:
    """Turn as many hand cards as the player turns at once, or the last few."""
    turned, unturned, at_once = seat.turned, seat.unturned, seat.traits.turn
    count = min(at_once, int64(seat.hand_end) - int64(unturned))
    seat.face_up[HAND_PLACE] = seat.hand[np.uint16(unturned + count - 1)]
    if at_once == USUAL_TURN:  # a loop of known length is much quicker
        for index in range(USUAL_TURN):  # any beyond `count` land outside the hand
            seat.hand[turned + index] = seat.hand[unturned + index]
    else:
        _turn_over(seat, count)
    seat.turned, seat.unturned = turned + count, unturned + count


@apart
def _turn_over(seat: Record, count: int) -> None:
    for index in range(count):
        seat.hand[seat.turned + index] = seat.hand[seat.unturned + index]


@inline
def note_move(table: Record) -> None:
    """A card has been laid or built, so nobody is idle."""
    table.moves += 1
    table.last_move, table.idle = table.now, 0
    table.saw_fit = table.passed_over_fit = table.stalled = False


@jit
def end_pass(table: Record, seat: Record) -> int:
    """Note idleness and stalls. Return whether the hand is now shuffled or picked up."""
    if seat.moves_before_pass == table.moves:
        seat.quiet_passes += 1
        table.idle |= 1 << seat.number
        if table.idle == (1 << table.rules.players) - 1:
            _stall(table)
    else:
        seat.quiet_passes = 0
    due = seat.owes_shuffle or table.rules.shuffle_every_pass
    seat.owes_shuffle, seat.moves_first_card = False, due and table.rules.never_shuffle
    return Action.SHUFFLE.value if due and not seat.moves_first_card else Action.PICK_UP.value


@apart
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
    """Take up the hand again: shuffled, with its first card last, or in the order it had."""
    seat.hand_end = seat.turned
    seat.turned = seat.unturned = 0
    seat.face_up[HAND_PLACE] = NO_CARD
    seat.moves_before_pass = table.moves
    if seat.action == Action.SHUFFLE:
        mix_uniformly(seat.play, seat.hand, int64(seat.hand_end))
    elif seat.moves_first_card:
        hand = seat.hand
        for position in range(1, seat.hand_end):
            hand[position - 1], hand[position] = hand[position], hand[position - 1]


@jit
def rest(table: Record, seat: Record) -> int:
    """Return how long a player far quicker than the table rests before the next pass; mostly 0.

    Such a player could go through the hand a billion times while waiting for the others. After
    `PATIENCE` passes in which no card moved and they overlooked none, more passes are in vain
    until something changes. So they rest for a thousandth of the time since the last move, and
    notice their next card at most that much later.
    """
    return 0 if seat.quiet_passes < PATIENCE else (table.now - table.last_move) // REST_SHARE
