"""The built-in tactics that act during play. `watch` only changes a player's attention, and
`build` which builds `rules/building.py` lists.

A card *opens* a pile for a player who shows the next card, if that card fits no pile yet.
"""

from ..native import Record, apart
from .rules.scoring import points_now
from .rules.state import HAND_PLACE
from .terms import SECOND, Action, HoldBack

GLANCE = SECOND // 10
"""A player who delays a lay checks on the opponents this often."""


@apart
def holds_back(table: Record, seat: Record, place: int) -> bool:
    """Whether the player keeps the card at `place`, as it opens a pile for opponents only."""
    if table.stalled or (seat.traits.hold_back == HoldBack.HAND and place != HAND_PLACE):
        return False
    opened = (2 << seat.face_up[place]) & ~table.fitting & ~seat.shown
    shown = 0
    for number in range(table.rules.players):
        shown |= table.seats[number].shown
    return opened & shown != 0


@apart
def hesitate(table: Record, seat: Record) -> int:
    """Return how long the player waits before asking again whether to lay; 0 to go ahead."""
    opened = (2 << seat.card) & ~table.fitting
    if table.now < seat.waits_until and table.fitting >> seat.card & 1:
        for number in range(table.rules.players):
            other = table.seats[number]
            ready = other.action == Action.TURN or other.action == Action.WAIT
            if ready and other.shown & opened and number != seat.number:
                seat.action = Action.WAIT.value
                return min(GLANCE, seat.waits_until - table.now)
    seat.action = Action.LAY.value
    return 0


@apart
def plays_on(table: Record, seat: Record) -> bool:
    """Whether a player with an empty stack puts off their call. If so, set a time for it."""
    if seat.traits.play_on:
        points = points_now(table, seat)
        for number in range(table.rules.players):
            if number != seat.number and points_now(table, table.seats[number]) >= points:
                table.deadline = min(table.deadline, table.now + seat.traits.play_on)
                table.playing_on = True
                return True
    return False
