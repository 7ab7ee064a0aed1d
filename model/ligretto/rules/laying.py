"""Looking for a card, and landing it. Who gets a pile is each engine's own affair."""

from hashlib import sha256

import numpy as np

from ...native import Record, inline, int64
from ..tactics import holds_back
from ..terms import COLOUR_SHIFT, TIME_LIMIT, VALUE_MASK, Action, Ending
from .dealing import take_card
from .passes import end_pass
from .state import HAND_PLACE, NOWHERE, STACK_PLACE
from .timing import start

_PLACE_KEYS = np.array(
    [int.from_bytes(sha256(bytes([place])).digest()[:8]) | 1 for place in range(HAND_PLACE + 1)],
    np.uint64,
)
"""Arbitrary odd numbers. A look's luck times a place's key is that place's own random draw, so
asking about more places, as a Python tactic does, disturbs no later draw."""


@inline
def fits(table: Record, card: int) -> bool:
    return table.fitting >> card & 1 != 0


@inline
def look(table: Record, seat: Record) -> int:
    """Return the first place with a card that fits, is noticed and is not held back."""
    if seat.shown & table.fitting:
        for place in range(_first_fit(table, seat), table.rules.row + 1):
            if wants_to_lay(table, seat, place):
                return place
    return HAND_PLACE if wants_to_lay(table, seat, int64(HAND_PLACE)) else NOWHERE


@inline
def _first_fit(table: Record, seat: Record) -> int:
    # Scanning the whole row backwards is quicker than stopping at a slot that cannot be foreseen.
    first = place = table.rules.row
    while place >= STACK_PLACE:
        first = place if fits(table, seat.face_up[place]) else first
        place -= 1
    return first


@inline
def wants_to_lay(table: Record, seat: Record, place: int) -> bool:
    """Whether the card at `place` fits, is noticed at this look, and is not held back."""
    if not fits(table, seat.face_up[place]):
        return False
    table.saw_fit = True
    traits = seat.traits
    attention = traits.hand_attention if place == HAND_PLACE else traits.row_attention
    if not (traits.hold_back and holds_back(table, seat, place)):
        if seat.luck * _PLACE_KEYS[place] <= attention:
            return True
        seat.quiet_passes = 0
    table.passed_over_fit = True
    return False


@inline
def decide(table: Record, seat: Record, place: int) -> int:
    """Start on the card at `place`, or else go on through the hand. Return the action."""
    if place != NOWHERE:
        seat.place, seat.card = place, seat.face_up[place]
        seat.waits_until = table.now + seat.traits.delay
        action = Action.LAY.value
    elif seat.unturned < seat.hand_end:
        action = Action.TURN.value
    else:
        action = end_pass(table, seat)
    start(table, seat, action)
    return action


@inline
def start_pile(table: Record, seat: Record) -> None:
    """Make room for the player's 1, and take that as `seat.pile`. Nothing fits there yet."""
    colour = seat.card >> COLOUR_SHIFT
    seat.pile = table.piles_of_colour[colour]
    table.piles_of_colour[colour] += 1
    table.pile_number[colour, seat.pile] = table.pile_count
    pile = table.piles[table.pile_count]
    pile.colour, pile.top = colour, 0
    table.pile_count += 1


@inline
def land(table: Record, seat: Record) -> None:
    """Put the card on `seat.pile`, and see if the round ends."""
    card, colour, pile_bit = seat.card, seat.card >> COLOUR_SHIFT, 1 << seat.pile
    table.piles_for[card] &= ~pile_bit
    table.piles_for[card + 1] |= pile_bit
    no_longer_fits = (table.piles_for[card] == 0) & (card & VALUE_MASK != 1)
    table.fitting = table.fitting & ~(int64(no_longer_fits) << card) | 2 << card

    number = table.pile_number[colour, seat.pile]
    pile, landing = table.piles[number], table.landings[table.landed]
    pile.top = card & VALUE_MASK
    pile.laid_by[pile.top] = seat.number
    landing.time, landing.seat, landing.card = table.now, seat.number, card
    landing.place, landing.pile = seat.place, number
    table.landed += 1
    table.last_landing = table.now
    seat.laid += 1

    table.idle = 0
    table.saw_fit = table.passed_over_fit = table.stalled = False
    take_card(table, seat)
    if seat.stack_top == seat.stack_end:
        table.ending = Ending.OUT.value
    elif not table.reachable & table.fitting:
        table.ending = Ending.DEADLOCK.value


@inline
def call_time(table: Record) -> None:
    table.now, table.ending = TIME_LIMIT, Ending.TIME_LIMIT.value
