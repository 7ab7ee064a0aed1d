"""The easier game of `../deadlock.py`, in which a pooled card lies at every place of its pool."""

from ....cards import DECK
from ....native import Record, inline, int64, jit
from ....native.bits import lowest_index
from ...rules import FIRST_TWO
from ..deadlock import behind, can_finish, move_others, move_twos
from ..position import LEFT, NEXT_RANK
from .pools import column_of, frontier


@jit
def is_hopeless(pooled: Record, asleep: int, position: Record) -> bool:
    """Whether a sleeping card can never wake, or a suit never finish. `position` is for scratch."""
    _lay_out(pooled, position)
    spot, pool_gaps = position["spot"], pooled["gaps"] & pooled["fluid"]
    # A win leaves no card that can enter a pool. So if all those are asleep, one must wake.
    pool_alarms = 0 if pooled["entering"] & ~asleep else _pool_alarms(pooled, position)
    opened = pooled["gaps"] ^ pool_gaps if pool_alarms else pooled["gaps"]
    waiting = asleep = asleep & ~pooled["entering"]
    while waiting:
        opened &= ~(spot[lowest_index(waiting) - NEXT_RANK] << 1)
        waiting &= waiting - 1
    before = ~opened
    while opened != before:
        news, before = opened ^ before, opened
        if news & LEFT:
            opened |= move_twos(position, opened, True)
        opened |= move_others(position, opened & ~LEFT)
        if opened & pool_alarms:
            opened, pool_alarms = opened | pool_gaps, 0
        waiting = asleep
        while waiting:
            card = lowest_index(waiting)
            waiting &= waiting - 1
            if opened & (behind(position, card) | spot[card - NEXT_RANK]):
                opened |= spot[card - NEXT_RANK] << 1
                asleep ^= 1 << card
    return asleep != 0 or pool_alarms != 0 or not can_finish(position)


@inline
def _lay_out(pooled: Record, position: Record) -> None:
    position["heads"][:] = LEFT
    for card in range(FIRST_TWO, DECK):
        position["spot"][card] = 1 << (int64(pooled["places"][card]) & 63)
    waiting = pools = pooled["fluid"] | pooled["frozen"]
    while waiting:
        place = lowest_index(waiting)
        waiting &= waiting - 1
        position["spot"][pooled["cards"][place]] = pools & column_of(place)


@inline
def _pool_alarms(pooled: Record, position: Record) -> int:
    """Return places of which one must open before a pool grows, or an entering card is followed."""
    waiting = pooled["entering"]
    alarms = frontier(pooled) if waiting else 0
    while waiting:
        alarms |= behind(position, lowest_index(waiting))
        waiting &= waiting - 1
    return alarms
