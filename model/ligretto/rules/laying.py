"""Looking for a card, and laying or building it. Who gets a pile is each engine's own affair."""

from hashlib import sha256

import numpy as np

from ...native import Record, apart, inline, int64
from ..tactics import holds_back
from ..terms import Action
from .building import can_build_from, card_to_build, shows_a_build, target_for
from .dealing import move_to_row, take_card
from .endings import check_ending
from .passes import end_pass, note_move
from .state import BUILD_FROM, HAND_PLACE, NOWHERE, PLACES, STACK_PLACE
from .timing import add_search, start

_CHOICE_KEYS = np.array(
    [
        int.from_bytes(sha256(kind + bytes([place])).digest()[:8]) | 1
        for kind in (b"", b"build")
        for place in range(PLACES)
    ],
    np.uint64,
)
"""Arbitrary odd numbers. A look's luck times a choice's key is that choice's own random draw, so
asking about more of them, as a Python tactic does, disturbs no later draw."""


@inline
def fits(table: Record, card: int) -> bool:
    return table.fitting >> card & 1 != 0


@inline
def look(table: Record, seat: Record) -> int:
    """Return the first lay that the player wants to make, or else the first build, or NOWHERE."""
    if seat.shown & table.fitting:
        for place in range(_first_fit(table, seat), seat.traits.row + 1):
            if wants_to_lay(table, seat, place):
                return place
    if wants_to_lay(table, seat, int64(HAND_PLACE)):
        return HAND_PLACE
    return _first_build(table, seat) if seat.traits.builds and shows_a_build(seat) else NOWHERE


@inline
def _first_fit(table: Record, seat: Record) -> int:
    # Scanning the whole row backwards is quicker than stopping at a slot that cannot be foreseen.
    first = place = seat.traits.row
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
    if traits.hold_back and holds_back(table, seat, place):
        table.passed_over_fit = True
        return False
    return _notices(table, seat, place, attention)


@apart
def _first_build(table: Record, seat: Record) -> int:
    if seat.row_builds:
        for place in range(seat.traits.row + 1):
            if wants_to_build(table, seat, place):
                return BUILD_FROM + place
    return BUILD_FROM + HAND_PLACE if wants_to_build(table, seat, int64(HAND_PLACE)) else NOWHERE


@inline
def wants_to_build(table: Record, seat: Record, place: int) -> bool:
    """Whether a build from `place` is possible, and is noticed at this look."""
    if not can_build_from(table, seat, place):
        return False
    table.saw_fit = True
    return _notices(table, seat, BUILD_FROM + place, seat.traits.build_attention)


@inline
def _notices(table: Record, seat: Record, choice: int, attention: np.uint64) -> bool:
    if seat.luck * _CHOICE_KEYS[choice] <= attention:
        return True
    seat.quiet_passes, table.passed_over_fit = 0, True
    return False


@inline
def decide(table: Record, seat: Record, choice: int) -> int:
    """Start on what a look has chosen, or else go on through the hand. Return the action."""
    # Each action has its own copy of `start`, so that an engine need not ask again which it is.
    if choice == NOWHERE:
        if seat.unturned < seat.hand_end:
            return start(table, seat, int64(Action.TURN.value))
        return start(table, seat, end_pass(table, seat))
    if choice < BUILD_FROM:
        seat.place, seat.card = choice, seat.face_up[choice]
        seat.waits_until = table.now + seat.traits.delay
        if seat.traits.search:
            add_search(table, seat)
        return start(table, seat, int64(Action.LAY.value))
    place = choice - BUILD_FROM
    card = card_to_build(table, seat, place)
    seat.place, seat.card, seat.target = place, card, target_for(table, seat, card)
    return start(table, seat, int64(Action.BUILD.value))


@inline
def start_pile(table: Record, seat: Record) -> None:
    """Make room for the player's 1, and take that as `seat.pile`. Nothing fits there yet."""
    colour = table.rules.colour[seat.card]
    seat.pile = table.piles_of_colour[colour]
    table.piles_of_colour[colour] += 1
    table.pile_number[colour, seat.pile] = table.pile_count
    pile = table.piles[table.pile_count]
    pile.colour, pile.top = colour, 0
    table.pile_count += 1


@inline
def land(table: Record, seat: Record) -> None:
    """Put the card on `seat.pile`, and see if the round ends."""
    card, pile_bit = seat.card, 1 << seat.pile
    colour, value = table.rules.colour[card], table.rules.value[card]
    table.piles_for[card] &= ~pile_bit
    table.piles_for[card + 1] |= pile_bit
    no_longer_fits = (table.piles_for[card] == 0) & (value != 1)
    table.fitting = table.fitting & ~(int64(no_longer_fits) << card) | 2 << card

    number = table.pile_number[colour, seat.pile]
    pile, landing = table.piles[number], table.landings[table.landed]
    pile.top, pile.laid_by[value] = value, seat.number
    table.finished_piles += value == table.rules.values
    landing.time, landing.seat, landing.card = table.now, seat.number, card
    landing.place, landing.pile = seat.place, number
    table.landed += 1
    seat.laid += 1

    take_card(table, seat)
    note_move(table)
    check_ending(table, seat)


@apart
def build(table: Record, seat: Record) -> None:
    """Finish the player's build, and see if the round ends."""
    seat.built += 1
    move_to_row(table, seat)
    note_move(table)
    check_ending(table, seat)
