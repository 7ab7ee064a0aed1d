"""The values and the seed of each setting of `vary`.

Stored runs go on from these functions, so their output must never change. That is why scipy gives
only the plain Sobol points, which Joe and Kuo's table fixes: its own scrambling depends on the
versions of scipy and numpy.
"""

import hashlib
import math
from typing import Any

import numpy as np

from ....model.distributions import Distribution

_BITS = 30
_DIGITS = 6
"""Values are rounded to so many, since machines differ in the last bits of `exp` and the like."""


def setting_seed(seed: int, setting: int) -> int:
    """Each setting has deals of its own, so that the settings' sampling errors are independent."""
    return int.from_bytes(_hash(f"deals {seed} {setting}", 8)) >> 1


def sobol_shares(keys: list[str], settings: int, seed: int) -> dict[str, np.ndarray]:
    """Return the start of a scrambled Sobol sequence, strictly between 0 and 1, for each key."""
    from scipy.stats import qmc

    levels = math.ceil(math.log2(settings))
    points = qmc.Sobol(len(keys), scramble=False, bits=_BITS).random_base2(levels)[:settings]
    whole = (points.T * 2**_BITS).astype(np.int64)
    return {
        key: (_scrambled(column, f"values {seed} {key}") + 0.5) / 2**_BITS
        for key, column in zip(sorted(keys), whole, strict=True)
    }


def values_at(shares: np.ndarray, distribution: Distribution, whole: bool) -> list[Any]:
    with np.errstate(over="ignore"):  # the key's own check refuses what is infinite
        values = distribution.quantile(shares, whole)
    if whole:
        return [int(value) if math.isfinite(value) else value for value in values.tolist()]
    low, high = distribution.support()
    return [min(max(float(f"{value:.{_DIGITS}g}"), low), high) for value in values]


def _scrambled(points: np.ndarray, name: str) -> np.ndarray:
    """Multiply the digits by a random triangular matrix, and shift them (Matoušek, 1998)."""
    shift, *columns = np.frombuffer(_hash(name, 4 * (_BITS + 1)), "<u4").tolist()
    scrambled = np.full_like(points, shift % 2**_BITS)
    for bit, column in enumerate(columns):
        scrambled ^= (points >> bit & 1) * (2**bit + column % 2**bit)
    return scrambled


def _hash(text: str, size: int) -> bytes:
    return hashlib.shake_128(text.encode(errors="replace")).digest(size)
