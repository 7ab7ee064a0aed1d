"""Ways to shuffle. Each reads a deck, top first, from `old` and writes it to `new`."""

from enum import IntEnum

import numpy as np

from ..native import Record, inline, int64, jit
from ..streams import below, next_bits, uniform

_FRACTION_BITS = 55
_SWAPS_A_DRAW = 4


class Method(IntEnum):
    UNIFORM = 0
    NONE = 1
    RIFFLE = 2
    FARO = 3
    OVERHAND = 4
    PILE = 5
    CUT = 6


@inline
def mix_uniformly(stream: Record, cards: np.ndarray, count: int) -> None:
    """Put the first `count` cards in a uniformly random order (Fisher and Yates).

    One random fraction serves four swaps: multiplied by the number of choices, its whole part is
    the choice and the rest a new fraction. With 260 cards the bias is under 1 in 7 million.
    """
    while count > _SWAPS_A_DRAW:
        _swap_last(stream, cards, count, int64(_SWAPS_A_DRAW))
        count -= _SWAPS_A_DRAW
    if count > 1:
        _swap_last(stream, cards, count, count - 1)


@inline
def _swap_last(stream: Record, cards: np.ndarray, count: int, swaps: int) -> None:
    fraction = next_bits(stream) >> np.uint64(64 - _FRACTION_BITS)
    for swap in range(swaps):
        last = np.uint64(count - 1 - swap)
        fraction *= np.uint64(count - swap)
        other = fraction >> np.uint64(_FRACTION_BITS)
        fraction &= np.uint64((1 << _FRACTION_BITS) - 1)
        cards[last], cards[other] = cards[other], cards[last]


@jit
def binomial_cut(stream: Record, count: int) -> int:
    above = 0
    for _ in range(count):
        above += below(stream, int64(2))
    return above


@jit
def riffle(stream: Record, old: np.ndarray, new: np.ndarray, count: int, clump: float) -> None:
    """Gilbert, Shannon and Reeds, with the odds of the half that fell last times `clump`."""
    middle = binomial_cut(stream, count)
    upper, lower = 0, middle
    upper_pull = lower_pull = 1.0
    for position in range(count):
        upper_odds = (middle - upper) * upper_pull
        lower_odds = (count - lower) * lower_pull
        if lower == count or uniform(stream) * (upper_odds + lower_odds) < upper_odds:
            new[position] = old[upper]
            upper, upper_pull, lower_pull = upper + 1, clump, 1.0
        else:
            new[position] = old[lower]
            lower, upper_pull, lower_pull = lower + 1, 1.0, clump


@jit
def faro(old: np.ndarray, new: np.ndarray, count: int, in_shuffle: bool) -> None:
    """Of an odd number of cards, the half that gives the new top card has one more."""
    shift = int(in_shuffle)
    upper = (count + 1 - shift) // 2
    for position in range(count):
        new[position] = old[position // 2 + (0 if position % 2 == shift else upper)]


@jit
def overhand(stream: Record, old: np.ndarray, new: np.ndarray, count: int, packet: float) -> None:
    start = 0
    for end in range(1, count + 1):
        if end == count or uniform(stream) * packet < 1:
            for position in range(start, end):
                new[count - end + position - start] = old[position]
            start = end


@jit
def pile(old: np.ndarray, new: np.ndarray, count: int, piles: int) -> None:
    """Deal face down in turn, which reverses each pile, and stack them with the first on top."""
    filled = 0
    for first in range(min(piles, count)):
        last = first + (count - 1 - first) // piles * piles
        for position in range(last, -1, -piles):
            new[filled] = old[position]
            filled += 1


@jit
def cut(stream: Record, old: np.ndarray, new: np.ndarray, count: int, anywhere: bool) -> None:
    above = 1 + below(stream, count - 1) if anywhere else binomial_cut(stream, count)
    for position in range(count):
        new[position] = old[(above + position) % count]


@jit
def shuffle_once(table: Record, shuffle: Record) -> None:
    """Apply a shuffle that people can do by hand to `table.order`."""
    stream, old, new, count = table.deal, table.spare, table.order, table.rules.deck
    for position in range(count):
        old[position] = new[position]
    if shuffle.method == Method.RIFFLE:
        riffle(stream, old, new, count, shuffle.clump)
    elif shuffle.method == Method.FARO:
        faro(old, new, count, shuffle.in_shuffle)
    elif shuffle.method == Method.OVERHAND:
        overhand(stream, old, new, count, shuffle.packet)
    elif shuffle.method == Method.PILE:
        pile(old, new, count, shuffle.piles)
    elif shuffle.method == Method.CUT:
        cut(stream, old, new, count, shuffle.anywhere)
