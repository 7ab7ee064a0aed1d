"""How far riffles leave a deck from a perfect mix, exactly (Bayer and Diaconis, 1992)."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb, factorial


@dataclass(frozen=True)
class RiffleDistance:
    riffles: int
    total_variation: float
    """The most by which the chance of any event differs from that under a perfect mix."""
    separation: float
    """One less the chance of the least likely order, relative to a perfect mix."""
    rising_sequences: float
    """Their mean number."""


def riffle_distance(cards: int, riffles: int) -> RiffleDistance:
    """Measure so many Gilbert-Shannon-Reeds riffles of distinct cards.

    An order's chance depends only on its number of rising sequences.
    """
    packets, mixed = 2**riffles, Fraction(1, factorial(cards))
    chances = [
        (rising, orders, Fraction(comb(max(packets + cards - rising, 0), cards), packets**cards))
        for rising, orders in enumerate(_orders_by_rising_sequences(cards), start=1)
    ]
    return RiffleDistance(
        riffles,
        float(sum(orders * abs(chance - mixed) for _, orders, chance in chances) / 2),
        float(1 - min(chance for *_, chance in chances) / mixed),
        float(sum(rising * orders * chance for rising, orders, chance in chances)),
    )


@cache
def _orders_by_rising_sequences(cards: int) -> tuple[int, ...]:
    """The Eulerian numbers: how many orders have 1, 2, ... rising sequences."""
    row = [1]
    for n in range(2, cards + 1):
        row = [
            (k + 1) * same + (n - k) * fewer
            for k, (same, fewer) in enumerate(zip([*row, 0], [0, *row], strict=True))
        ]
    return tuple(row)
