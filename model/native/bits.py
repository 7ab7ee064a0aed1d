"""An int64 as a set of numbers, by the processor's own instructions. For compiled code only."""

from typing import Any

from numba import types
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic

from .compiler import inline


@intrinsic
def count(_: Any, bits: Any) -> Any:
    """`count(bits)` is how many bits are set."""
    return types.int64(types.int64), lambda _, builder, __, arguments: builder.ctpop(*arguments)


lowest: Any = trailing_zeros
"""The number of the lowest bit that is set, or 64 if none is."""


@inline
def lowest_index(bits: int) -> int:
    """Like `lowest`, for a set that is not empty. The compiler can see that it is below 64."""
    return trailing_zeros(bits) & 63


@inline
def highest(bits: int) -> int:
    """Return the number of the highest bit of a set that is not empty."""
    return 63 - leading_zeros(bits)


@inline
def holds(bits: int, member: int) -> bool:
    return (bits >> member) & 1 == 1
