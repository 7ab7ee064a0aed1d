"""How long the phases of an action take."""

from statistics import NormalDist

import numpy as np

from ...native import Record, inline, int64, jit
from ...streams import next_bits
from ..terms import TIME_LIMIT, Action, Phase
from .state import QUANTILE_BITS, QUANTILES

_NORMAL = np.array([NormalDist().inv_cdf((step + 0.5) / QUANTILES) for step in range(QUANTILES)])
_PHASES = len(Phase)
_LAY, _REACT = Action.LAY.value, Phase.REACT.value
_WIDEST_EXPONENT = 700.0
"""exp() of this is still finite, and of its negative still above 0."""


@jit
def prepare_spread(table: Record, seat: Record) -> None:
    """Give `seat` the quantiles of exp(jitter * Z). Seats with one jitter share them."""
    jitter = seat.traits.jitter
    first = 0
    while table.seats[first].traits.jitter != jitter:
        first += 1
    seat.spread = first
    if table.spread_jitter[first] != jitter:
        table.spread_jitter[first] = jitter
        for step in range(QUANTILES):
            exponent = min(max(jitter * _NORMAL[step], -_WIDEST_EXPONENT), _WIDEST_EXPONENT)
            table.spreads[first, step] = np.exp(exponent)


@inline
def draw_ahead(table: Record, seat: Record, action: int) -> None:
    """Draw the phases of the player's next action of this kind, and the luck of their next look.

    An engine cannot go on until it has an action's phases. Drawn ahead, they are ready.
    """
    seat.luck = seat.next_bits[action] = next_bits(seat.play)
    for phase in range(_PHASES):
        median = seat.traits.medians[action, phase]
        seat.next_phases[action, phase] = _duration(table, seat, median, seat.luck, phase)


@inline
def _duration(table: Record, seat: Record, median: float, bits: np.uint64, phase: int) -> int:
    quantile = (int64(bits) >> (QUANTILE_BITS * phase)) & (QUANTILES - 1)
    time = median * table.spreads[seat.spread, quantile]
    # A phase that outlasts the round need not be any longer, and so no sum can overflow.
    return int(min(max(time, 1.0), float(TIME_LIMIT)) + 0.5)


@inline
def add_search(table: Record, seat: Record) -> None:
    """Lengthen the reaction of the lay that is about to start, by the unfinished piles."""
    unfinished = table.pile_count - table.finished_piles
    if unfinished:
        median = seat.traits.medians[_LAY, _REACT] + seat.traits.search * unfinished
        bits = seat.next_bits[_LAY]
        seat.next_phases[_LAY, _REACT] = _duration(table, seat, median, bits, int64(_REACT))


@inline
def start(table: Record, seat: Record, action: int) -> int:
    """Start an action, and return it. `seat.phases` then holds its phases' whole microseconds."""
    seat.action = action
    for phase in range(_PHASES):
        seat.phases[phase] = seat.next_phases[action, phase]
    draw_ahead(table, seat, action)
    return action
