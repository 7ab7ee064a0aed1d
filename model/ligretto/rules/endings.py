"""How a round ends: with an empty stack, in a deadlock, or when the time is up."""

from ...native import Record, apart, inline
from ..tactics import plays_on
from ..terms import Ending
from .building import has_a_build


@inline
def check_ending(table: Record, seat: Record) -> None:
    """See whether the round is over, now that this player has laid or built."""
    if seat.stack_top == seat.stack_end and not plays_on(table, seat):
        table.ending = Ending.OUT.value
    else:
        check_deadlock(table)


@inline
def check_deadlock(table: Record) -> None:
    if not table.reachable & table.fitting and not _anyone_can_build(table):
        table.ending = Ending.OUT.value if table.playing_on else Ending.DEADLOCK.value


@apart
def _anyone_can_build(table: Record) -> bool:
    can = False
    for number in range(table.rules.players):
        can |= has_a_build(table.seats[number])
    return can


@inline
def call_time(table: Record) -> None:
    table.now = table.deadline
    table.ending = Ending.OUT.value if table.playing_on else Ending.TIME_LIMIT.value
