"""Ask a user's own Python tactic what to do, and check its answer."""

from collections.abc import Sequence
from numbers import Real

from ...errors import InputError
from ...native import Record
from ...streams import next_bits
from ..rules.laying import wants_to_lay
from ..rules.state import HAND_PLACE, NOWHERE
from ..terms import SECOND, TIME_LIMIT, Action
from ..view import Card, Tactic, see_card, see_table


class Pause(int):
    """Microseconds to wait before looking again."""


def consult(tactic: Tactic, table: Record, names: Sequence[str], number: int, first: int) -> int:
    """Return the place to lay from, NOWHERE, or a Pause. `first` is what the look found."""
    if first == NOWHERE:
        return NOWHERE
    seat, passed_over_fit = table.seats[number], table.passed_over_fit
    later = [*range(first, table.rules.row + 1), HAND_PLACE]
    places = [place for place in later if wants_to_lay(table, seat, place)]
    noticed = [see_card(seat.face_up[place]) for place in places]

    answer = tactic(see_table(table, names, number, noticed))
    is_card = isinstance(answer, Card | tuple) and answer in noticed
    table.passed_over_fit = passed_over_fit or not is_card
    if is_card:
        return places[noticed.index(answer)]  # type: ignore[arg-type]
    if answer is None:
        return NOWHERE
    if isinstance(answer, Real) and not isinstance(answer, bool) and float(answer) > 0:
        seat.action, seat.luck = Action.WAIT, next_bits(seat.play)
        return Pause(max(round(min(float(answer) * SECOND, TIME_LIMIT)), 1))
    raise InputError(
        f"the tactic of '{names[number]}' returned {answer!r:.80}. It must return one of "
        "view.noticed, None to pass them over, or a number of seconds above 0 to wait."
    )
