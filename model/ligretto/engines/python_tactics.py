"""Ask a user's own Python tactic what to do, and check its answer."""

from collections.abc import Sequence
from numbers import Real

from ...errors import InputError
from ...native import Record
from ...streams import next_bits
from ..rules.building import card_to_build, target_for
from ..rules.laying import wants_to_build, wants_to_lay
from ..rules.state import BUILD_FROM, HAND_PLACE, NOWHERE, STACK_PLACE
from ..terms import SECOND, TIME_LIMIT, Action
from ..view import Build, Card, Tactic, is_marked, part_of, see_card, see_table


class Pause(int):
    """Microseconds to wait before looking again."""


def consult(tactic: Tactic, table: Record, names: Sequence[str], number: int, first: int) -> int:
    """Return a lay, a build, NOWHERE, or a Pause. `first` is what the look found."""
    if first == NOWHERE or (first >= BUILD_FROM and not is_marked(tactic)):
        return first
    seat, passed_over_fit = table.seats[number], table.passed_over_fit
    places = [*range(seat.traits.row + 1), HAND_PLACE]
    lays = [place for place in places if place >= first and wants_to_lay(table, seat, place)]
    builds = [
        place for place in places if seat.traits.builds and wants_to_build(table, seat, place)
    ]
    noticed = [see_card(table, seat.face_up[place]) for place in lays]
    seen_builds = [_see_build(table, seat, place) for place in builds]

    answer = tactic(see_table(table, names, number, noticed, seen_builds))
    options = [*noticed, *seen_builds]
    chosen = isinstance(answer, Card | Build | tuple) and answer in options
    table.passed_over_fit = passed_over_fit or not chosen
    if chosen:
        choices = [*lays, *(BUILD_FROM + place for place in builds)]
        return choices[options.index(answer)]
    if answer is None:
        return BUILD_FROM + builds[0] if builds and not is_marked(tactic) else NOWHERE
    if isinstance(answer, Real) and not isinstance(answer, bool) and float(answer) > 0:
        seat.action, seat.luck = Action.WAIT, next_bits(seat.play)
        return Pause(max(round(min(float(answer) * SECOND, TIME_LIMIT)), 1))
    raise InputError(
        f"the tactic of '{names[number]}' returned {answer!r:.80}. It must return one of "
        f"view.noticed{' or view.builds' if seat.traits.builds else ''}, None to pass them over, "
        "or a number of seconds above 0 to wait."
    )


def _see_build(table: Record, seat: Record, place: int) -> Build:
    card = card_to_build(table, seat, place)
    slot = None if place in (STACK_PLACE, HAND_PLACE) else place - 1
    return Build(see_card(table, card), part_of(place), slot, target_for(table, seat, card) - 1)
