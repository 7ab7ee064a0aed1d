"""Which cards can be built on the row. `dealing.py` moves them.

A build comes from a place, as a lay does. From a row slot it is of the whole pile there.
"""

from ...native import Record, apart, inline, int64
from ...native.bits import holds
from ..terms import NO_CARD, Builds
from .state import HAND_PLACE, STACK_PLACE


@inline
def card_to_build(table: Record, seat: Record, place: int) -> int:
    """Return the bottom card of what may move from `place`, or NO_CARD."""
    if not seat.depth[place]:
        return seat.face_up[place]
    return seat.beneath[place, 0] if table.rules.move_piles else NO_CARD


@apart
def list_builds(table: Record, seat: Record) -> None:
    """Note the builds that are possible until the player's row or stack next changes."""
    rules, top = table.rules, seat.face_up[STACK_PLACE]
    taken, movable, useful = 0, 1 << top, rules.goes_on[top]
    for place in range(1, seat.traits.row + 1):
        card = card_to_build(table, seat, place)
        taken |= rules.takes[seat.face_up[place]]
        movable |= 1 << card
        # A pile that takes a hand card is too high to go on it, so the target never counts here.
        useful |= rules.goes_on[card]
    seat.row_builds = taken & movable
    seat.hand_builds = taken if seat.traits.builds == Builds.ALWAYS else taken & useful


@inline
def can_build_from(table: Record, seat: Record, place: int) -> bool:
    builds = seat.hand_builds if place == HAND_PLACE else seat.row_builds
    return holds(builds, card_to_build(table, seat, place))


@inline
def shows_a_build(seat: Record) -> bool:
    return seat.row_builds | seat.hand_builds >> seat.face_up[HAND_PLACE] & 1 != 0


@apart
def has_a_build(seat: Record) -> bool:
    """Whether the player could build, with any card of their hand as the hand card."""
    hand = 0
    for position in range(seat.hand_end):
        if position < seat.turned or position >= seat.unturned:
            hand |= 1 << seat.hand[position]
    return seat.row_builds | seat.hand_builds & hand != 0


@inline
def target_for(table: Record, seat: Record, card: int) -> int:
    """Return the place of the leftmost row pile that takes `card`. There must be one."""
    place = int64(1)
    while not holds(table.rules.takes[seat.face_up[place]], card):
        place += 1
    return place
