"""The compiled engine: the processes and resources of `simpy.py`, as one small event loop."""

from enum import IntEnum

import numpy as np

from ...native import Record, inline, jit
from ...native.bits import lowest
from ...native.linking import address_of, call_at
from ..rules.endings import call_time
from ..rules.laying import build, decide, fits, land, look, start_pile
from ..rules.passes import begin_pass, rest, turn
from ..rules.rounds import close_round, has_work, open_round
from ..rules.state import IN_PLAY
from ..tactics import hesitate
from ..terms import Action, Phase

# An entry of the queue is one number, so that the least is next: the time, the rank, the seat.
_SEAT_BITS = 4
_TIME_SHIFT = 2 * _SEAT_BITS

_REACT, _ACT, _RECOVER = (phase.value for phase in Phase)


class Step(IntEnum):
    """What a seat does when its time comes."""

    LOOK = 0
    CLAIM = 1
    LAND = 2
    BEGIN_PASS = 3
    HESITATE = 4
    BUILD = 5


def play_rounds(
    table: Record,
    traits: np.ndarray,
    shuffles: np.ndarray,
    results: np.ndarray,
    openings: np.ndarray,
    landings: np.ndarray,
    stages: np.ndarray,
) -> None:
    """Play until the games are done or a buffer is full."""
    play = address_of(play_round, table)
    close = address_of(close_round, table, results, openings, landings)
    open_ = address_of(open_round, table, traits, shuffles, stages)  # an idle core may be at it
    _repeat(open_, play, close, table, traits, shuffles, results, openings, landings, stages)


@jit
def _repeat(
    open_: int,
    play: int,
    close: int,
    table: Record,
    traits: np.ndarray,
    shuffles: np.ndarray,
    results: np.ndarray,
    openings: np.ndarray,
    landings: np.ndarray,
    stages: np.ndarray,
) -> None:
    while has_work(table):
        call_at(open_, (table, traits, shuffles, stages))
        call_at(play, (table,))
        call_at(close, (table, results, openings, landings))


@jit
def play_round(table: Record) -> None:
    """Play a round that has been dealt."""
    queue, last = table.queue, table.rules.players - 1
    for number in range(table.rules.players):
        seat = table.seats[number]
        seat.step = Step.LOOK.value
        queue[seat.rank] = seat.rank << _SEAT_BITS | number
    entry = queue[0]
    while table.ending == IN_PLAY:
        table.now = entry >> _TIME_SHIFT
        if table.now >= table.deadline:
            call_time(table)
            return
        entry += _take_step(table, table.seats[entry & (1 << _SEAT_BITS) - 1]) << _TIME_SHIFT
        # Sort the entry in among the others, without a branch that the processor must guess.
        entry, later = min(entry, queue[1]), max(entry, queue[1])
        for place in range(1, last):
            queue[place], later = min(later, queue[place + 1]), max(later, queue[place + 1])
        queue[last] = later


@inline
def _take_step(table: Record, seat: Record) -> int:
    """Take the seat's step, and return the time until its next. After 0 it is still first."""
    step, phases = seat.step, seat.phases
    if step == Step.LOOK:
        action = decide(table, seat, look(table, seat))
        if action == Action.TURN:
            # Nobody else is affected by when the cards turn, so the three phases are one event.
            turn(seat)
            return phases[_REACT] + phases[_ACT] + phases[_RECOVER]
        if action != Action.LAY:
            seat.step = Step.BUILD.value if action == Action.BUILD else Step.BEGIN_PASS.value
            return phases[_REACT] + phases[_ACT]
        if seat.traits.delay:
            seat.step = Step.HESITATE.value
            return 0
        seat.step = Step.CLAIM.value
        return phases[_REACT]
    seat.step = Step.LOOK.value
    if step == Step.CLAIM:
        if not _claim(table, seat):
            return 0
        seat.step = Step.LAND.value
        return phases[_ACT]
    if step == Step.LAND:
        _release(table, seat)
        land(table, seat)
        return phases[_RECOVER]
    if step == Step.BEGIN_PASS:
        begin_pass(table, seat)
        return phases[_RECOVER] + rest(table, seat)
    if step == Step.BUILD:
        build(table, seat)
        return phases[_RECOVER]
    pause = hesitate(table, seat)
    if pause:
        seat.step = Step.HESITATE.value
    elif fits(table, seat.card):
        seat.step = Step.CLAIM.value
        return phases[_REACT]
    return pause


@inline
def _claim(table: Record, seat: Record) -> bool:
    """Hold the oldest free pile that the card fits, and return whether there was one."""
    colour = table.rules.colour[seat.card]
    if table.rules.value[seat.card] == 1:
        start_pile(table, seat)
    else:
        free = table.piles_for[seat.card] & ~table.held[colour]
        if not free:
            seat.intercepted += 1
            return False
        seat.pile = lowest(free)
    table.held[colour] |= 1 << seat.pile
    return True


@inline
def _release(table: Record, seat: Record) -> None:
    table.held[table.rules.colour[seat.card]] &= ~(1 << seat.pile)
