"""Where the cards lie: dealing them, taking one away, and moving them on to the row."""

from ...native import Record, apart, inline, int64, jit
from ..terms import NO_CARD, TIME_LIMIT, Part
from .building import list_builds
from .endings import check_deadlock
from .state import HAND_PLACE, IN_PLAY, STACK_PLACE


@jit
def deal(table: Record) -> None:
    """Clear the table, and lay out each player's row, stack and hand from their deck."""
    _clear(table)
    for number in range(table.rules.players):
        seat = table.seats[number]
        _deal_to(table, seat)
        seat.intercepted = seat.laid = seat.built = seat.moves_before_pass = seat.quiet_passes = 0
        seat.owes_shuffle = False
    reachable = 0
    for card in range(len(table.copies)):
        reachable |= int64(table.copies[card] > 0) << card
    table.reachable = reachable
    check_deadlock(table)


@jit
def _clear(table: Record) -> None:
    for card in range(len(table.copies)):
        table.copies[card] = table.piles_for[card] = 0
    for colour in range(len(table.held)):
        table.held[colour] = table.piles_of_colour[colour] = 0
    table.ending, table.fitting, table.deadline = IN_PLAY, table.rules.ones, TIME_LIMIT
    table.now = table.pile_count = table.finished_piles = table.landed = 0
    table.moves = table.last_move = table.idle = 0
    table.stalls = table.stalls_missed = table.stalls_buried = 0
    table.saw_fit = table.passed_over_fit = table.stalled = table.playing_on = False


@jit
def _deal_to(table: Record, seat: Record) -> None:
    rules, deck, copies, row = table.rules, seat.deck, table.copies, seat.traits.row
    for card in range(len(seat.copies_shown)):
        seat.copies_shown[card] = 0
    dealt = seat.shown = 0
    for part in rules.deal:
        if part == Part.ROW:
            for slot in range(row):
                card = seat.opening_row[slot] = deck[dealt + slot]
                seat.face_up[slot + 1], seat.depth[slot + 1] = NO_CARD, 0
                _show(seat, slot + 1, int64(card))
                copies[card] += 1
            dealt += row
        elif part == Part.STACK:
            seat.stack_top, seat.stack_end = dealt, dealt + seat.traits.stack
            ones = 0
            for position in range(seat.traits.stack):
                ones += rules.ones >> deck[dealt + position] & 1
            seat.stack_ones = ones
            dealt += seat.traits.stack
        else:
            size = rules.deck - row - seat.traits.stack
            for position in range(size):
                card = deck[dealt + position]
                seat.hand[position] = card
                copies[card] += 1
            seat.turned, seat.unturned, seat.hand_end = 0, 0, size
            dealt += size
    seat.face_up[HAND_PLACE] = seat.face_up[STACK_PLACE] = NO_CARD
    if rules.stack_top_playable:
        _show(seat, int64(STACK_PLACE), _stack_top(seat))
        copies[deck[seat.stack_top]] += 1
    if seat.traits.builds:
        list_builds(table, seat)


@inline
def take_card(table: Record, seat: Record) -> None:
    """Remove the top card at `seat.place`, and show the one that takes its place."""
    place = int64(seat.place)
    _lose_sight(table, seat.face_up[place])
    if place == HAND_PLACE:
        seat.turned -= 1
        seat.face_up[HAND_PLACE] = seat.hand[seat.turned - 1] if seat.turned else NO_CARD
        return
    if seat.depth[place]:
        seat.depth[place] -= 1
        uncovered = seat.beneath[place, seat.depth[place]]
    else:
        uncovered = _stack_top(seat)
        seat.stack_top += uncovered != NO_CARD
        if table.rules.stack_top_playable:
            _show(seat, place, uncovered)
            place, uncovered = int64(STACK_PLACE), _stack_top(seat)
    _show(seat, place, uncovered)
    _gain_sight(table, uncovered)
    if seat.traits.builds:
        list_builds(table, seat)


@apart
def move_to_row(table: Record, seat: Record) -> None:
    """Put the card or the pile at `seat.place` on the row pile at `seat.target`."""
    place, target = seat.place, seat.target
    pile, depth = seat.beneath[target], seat.depth[target]
    pile[depth] = seat.face_up[target]
    _lose_sight(table, seat.face_up[target])
    for position in range(seat.depth[place]):
        pile[depth + 1 + position] = seat.beneath[place, position]
    seat.depth[target], seat.depth[place] = depth + 1 + seat.depth[place], 0
    _show(seat, int64(target), int64(seat.face_up[place]))
    _gain_sight(table, seat.face_up[target])
    take_card(table, seat)
    if place == HAND_PLACE:
        list_builds(table, seat)


@inline
def _stack_top(seat: Record) -> int:
    return seat.deck[seat.stack_top] if seat.stack_top < seat.stack_end else NO_CARD


@inline
def _gain_sight(table: Record, card: int) -> None:
    table.copies[card] += 1
    table.reachable |= 1 << card


@inline
def _lose_sight(table: Record, card: int) -> None:
    table.copies[card] -= 1
    table.reachable &= ~(int64(table.copies[card] == 0) << card)


@inline
def _show(seat: Record, place: int, card: int) -> None:
    """Make `card` the top of the stack or of a row pile.

    `NO_CARD` is counted like a card, to spare a branch. Its count may wrap round and its bit of
    `shown` means nothing, which does no harm since it never fits.
    """
    gone, seat.face_up[place] = seat.face_up[place], card
    seat.copies_shown[gone] -= 1
    seat.copies_shown[card] += 1
    seat.shown = seat.shown & ~(int64(seat.copies_shown[gone] == 0) << gone) | 1 << card
