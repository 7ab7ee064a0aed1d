"""Where the cards lie: dealing them, and taking one away."""

from ...native import Record, inline, int64, jit
from ..terms import NO_CARD, ONES, VALUE_MASK, Ending, Part
from .state import HAND_PLACE, IN_PLAY, STACK_PLACE


@jit
def deal(table: Record) -> None:
    """Clear the table, and lay out each player's row, stack and hand from their deck."""
    _clear(table)
    for number in range(table.rules.players):
        seat = table.seats[number]
        _deal_to(table, seat)
        seat.intercepted = seat.laid = seat.landed_before_pass = seat.quiet_passes = 0
        seat.owes_shuffle = False
    reachable = 0
    for card in range(len(table.copies)):
        reachable |= int64(table.copies[card] > 0) << card
    table.reachable = reachable
    if not reachable & table.fitting:
        table.ending = Ending.DEADLOCK.value


@jit
def _clear(table: Record) -> None:
    for card in range(len(table.copies)):
        table.copies[card] = table.piles_for[card] = 0
    for colour in range(len(table.held)):
        table.held[colour] = table.piles_of_colour[colour] = 0
    table.ending, table.fitting = IN_PLAY, ONES
    table.now = table.pile_count = table.landed = table.last_landing = table.idle = 0
    table.stalls = table.stalls_missed = table.stalls_buried = 0
    table.saw_fit = table.passed_over_fit = table.stalled = False


@jit
def _deal_to(table: Record, seat: Record) -> None:
    rules, deck, copies = table.rules, seat.deck, table.copies
    dealt = 0
    for part in rules.deal:
        if part == Part.ROW:
            for slot in range(rules.row):
                card = deck[dealt + slot]
                seat.face_up[slot + 1] = seat.opening_row[slot] = card
                copies[card] += 1
            dealt += rules.row
        elif part == Part.STACK:
            seat.stack_top, seat.stack_end = dealt, dealt + seat.traits.stack
            ones = 0
            for position in range(seat.traits.stack):
                ones += deck[dealt + position] & VALUE_MASK == 1
            seat.stack_ones = ones
            dealt += seat.traits.stack
        else:
            size = rules.deck - rules.row - seat.traits.stack
            for position in range(size):
                card = deck[dealt + position]
                seat.hand[position] = card
                copies[card] += 1
            seat.turned, seat.unturned, seat.hand_end = 0, 0, size
            dealt += size
    seat.face_up[HAND_PLACE] = seat.face_up[STACK_PLACE] = NO_CARD
    if rules.stack_top_playable:
        seat.face_up[STACK_PLACE] = deck[seat.stack_top]
        copies[deck[seat.stack_top]] += 1
    _show(table, seat)


@inline
def take_card(table: Record, seat: Record) -> None:
    """Remove the card that the player has laid, and show the one that takes its place."""
    table.copies[seat.card] -= 1
    table.reachable &= ~(int64(table.copies[seat.card] == 0) << seat.card)
    if seat.place == HAND_PLACE:
        seat.turned -= 1
        seat.face_up[HAND_PLACE] = seat.hand[seat.turned - 1] if seat.turned else NO_CARD
        return
    uncovered = seat.deck[seat.stack_top]
    seat.face_up[seat.place] = uncovered
    seat.stack_top += 1
    if table.rules.stack_top_playable:
        uncovered = seat.deck[seat.stack_top] if seat.stack_top < seat.stack_end else NO_CARD
        seat.face_up[STACK_PLACE] = uncovered
    table.copies[uncovered] += 1
    table.reachable |= 1 << uncovered
    _show(table, seat)


@inline
def _show(table: Record, seat: Record) -> None:
    shown, place = 0, table.rules.row
    while place >= STACK_PLACE:
        shown |= 1 << seat.face_up[place]
        place -= 1
    seat.shown = shown
