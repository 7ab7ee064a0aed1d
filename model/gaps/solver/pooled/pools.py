"""Many boards as one: cards whose order is still open.

While the left column has a gap, the 2s there can slide into any order and back. If a gap also lies
behind one of those places, so can the 3s that lie behind them, and so on. The places of one column
whose cards and gaps can take any order are a *pool*. A card that *enters* a pool never leaves it.

When a pool's last gap is filled, it *freezes*, with those on its right. They could have been left
in any order, so the order is *decided* only where a move depends on it.

On a *loose* board no pool ever freezes, and a pool needs no gap. It stands for more plain boards
than play can reach, but each line of play still has its like there, and those are far fewer.
"""

import numpy as np

from ....cards import DECK, rank_of
from ....native import Record, apart, inline, int64, jit
from ....native.bits import count, holds, lowest_index
from ....native.records import record
from ...rules import COLUMNS, FIRST_TWO, GAP, ROWS, TWO
from ..position import FIRST_KING, FIRST_THREE, KEYS, LEFT, NEXT_RANK

POOLED = record(
    cards=(np.uint8, DECK),  # in pools, in any one of their orders
    places=(np.uint8, DECK),  # of each card
    gaps=np.int64,
    fluid=np.int64,  # the places of the pools whose cards can slide now
    frozen=np.int64,  # the places of the other pools, where still undecided
    entering=np.int64,  # the cards that can enter a fluid pool
    key=np.int64,  # of `cards`
    pool_key=np.int64,  # takes the order of the pools out of `key`
    loose=np.bool_,
)

_TWOS = (1 << ROWS) - 1 << FIRST_TWO
_ALL = (1 << DECK) - 1
_RIGHT = LEFT << COLUMNS - 1
_COLUMN_OF = LEFT << np.arange(DECK, dtype=np.int64) % COLUMNS
_POOLED_PLACE, _POOLED_CARD = 1, 2
"""Aces, whose keys are free for other uses."""


@jit
def set_up(pooled: Record, board: Record) -> None:
    pooled["gaps"] = pooled["fluid"] = pooled["frozen"] = pooled["key"] = 0
    pooled["loose"] = False
    for place in range(DECK):
        card = pooled["cards"][place] = board["cards"][place]
        pooled["places"][card] = place
        pooled["gaps"] |= int64(card == GAP) << place
    _find_pools(pooled)


@inline
def column_of(place: int) -> int:
    """Return the places of this place's column."""
    return _COLUMN_OF[place]


@inline
def key_of(pooled: Record) -> np.uint64:
    """Return a key that is the same for every order of the pools."""
    return np.uint64(pooled["key"] ^ pooled["pool_key"])


@inline
def frontier(pooled: Record) -> int:
    """Return the places whose opening would add to the fluid pools."""
    return (pooled["fluid"] << 1 | LEFT) & ~pooled["fluid"]


@inline
def choices(pooled: Record) -> tuple[int, int]:
    """Return the cards that can move, and the places to decide before that is known, if any."""
    frozen, gaps = pooled["frozen"], pooled["gaps"] & ~pooled["fluid"]
    if frozen & gaps:
        return 0, frozen & column_of(lowest_index(frozen & gaps))
    if frozen & gaps >> 1:
        return 0, frozen & gaps >> 1
    if frozen and gaps == _RIGHT:  # some order may be a win
        return 0, frozen
    cards = pooled["entering"]
    while gaps:
        below = int64(pooled["cards"][lowest_index(gaps) - 1])
        gaps &= gaps - 1
        if below != GAP and below < FIRST_KING:
            source = int64(pooled["places"][below + NEXT_RANK])
            if holds(frozen, source):
                return 0, frozen & column_of(source)
            cards |= 1 << below + NEXT_RANK
    return cards, 0


@inline
def decide(pooled: Record, place: int, source: int) -> None:
    """Settle that a frozen place holds what now lies at `source`, in the same pool."""
    _swap(pooled, place, source)
    pool = pooled["frozen"] & column_of(place)
    pooled["frozen"] ^= pool if count(pool) <= 2 else 1 << place
    _key_pools(pooled)


@inline
def loosen(pooled: Record) -> None:
    pooled["loose"] = True
    _find_pools(pooled)


@inline
def move(pooled: Record, card: int) -> bool:
    """Move a card. Return whether the pools may have changed."""
    source, enters = int64(pooled["places"][card]), holds(pooled["entering"], card)
    if enters:
        target = lowest_index(pooled["gaps"] & pooled["fluid"] & LEFT << rank_of(card) - TWO)
    else:
        target = int64(pooled["places"][card - NEXT_RANK]) + 1
    _swap(pooled, source, target)
    changes = enters or holds(frontier(pooled), source)
    if changes:
        _find_pools(pooled)
    return changes


@inline
def is_won(pooled: Record) -> bool:
    if pooled["loose"]:
        return pooled["fluid"] == _ALL
    for card in range(FIRST_THREE, DECK):
        if pooled["places"][card] != pooled["places"][card - NEXT_RANK] + 1:
            return False
    return pooled["gaps"] == _RIGHT


@inline
def _swap(pooled: Record, one: int, other: int) -> None:
    cards = pooled["cards"]
    first, second = cards[one], cards[other]
    cards[one], cards[other] = second, first
    pooled["places"][second], pooled["places"][first] = one, other
    pooled["key"] ^= KEYS[first, one] ^ KEYS[first, other] ^ KEYS[second, one] ^ KEYS[second, other]
    if (first == GAP) != (second == GAP):
        pooled["gaps"] ^= 1 << one | 1 << other


@apart
def _find_pools(pooled: Record) -> None:
    """Find the fluid pools, from the left. What was fluid and is no longer is frozen."""
    fluid = entering = 0
    places, fitting, gaps = LEFT, _TWOS, pooled["gaps"]
    while places if pooled["loose"] else places & gaps:
        pool, filled, members = places & gaps, places & ~gaps, 0
        while filled:
            place = lowest_index(filled)
            filled &= filled - 1
            member = fitting & 1 << int64(pooled["cards"][place])
            members |= member
            pool |= int64(member != 0) << place
        fluid |= pool
        entering |= fitting ^ members if pool & gaps else 0
        places, fitting = (pool & ~_RIGHT) << 1, members << NEXT_RANK & _ALL
    pooled["frozen"] = (pooled["frozen"] | pooled["fluid"]) & ~fluid
    pooled["fluid"], pooled["entering"] = fluid, entering
    _key_pools(pooled)


@inline
def _key_pools(pooled: Record) -> None:
    key, places = 0, pooled["fluid"] | pooled["frozen"]
    while places:
        place = lowest_index(places)
        places &= places - 1
        card = pooled["cards"][place]
        key ^= KEYS[card, place] ^ KEYS[_POOLED_PLACE, place] ^ KEYS[_POOLED_CARD, card]
    pooled["pool_key"] = key
