"""Records: the structs in which compiled code keeps its state, and how Python holds them."""

import ctypes
import threading
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, typeof_impl

F = TypeVar("F", bound=Callable[..., Any])

Record: TypeAlias = Any
"""One element of a numpy structured array. Compiled code passes it by reference.

There a record does not keep its array alive, so make records in Python and pass them in.
"""


def record(**fields: Any) -> np.dtype:
    """Make a record type. A field is a type, or a type and a shape."""
    return np.dtype(list(fields.items()), align=True)


def new_record(fields: np.dtype) -> Record:
    """Return a record of this type, all zero."""
    return np.zeros(1, fields)[0]


@intrinsic
def copy(_: Any, target: Any, source: Any) -> Any:
    """`copy(target, source)`, in compiled code only. numba's own assignment goes byte by byte."""

    def emit(context: Any, builder: Any, _: Any, records: Any) -> Any:
        cgutils.raw_memmove(builder, *records, context.get_constant(types.intp, source.size), 1)
        return context.get_dummy_value()

    return (types.none(target, source), emit) if target == source else None


def handle_type(fields: np.dtype) -> Callable[[], Record]:
    """Return a ctypes structure that compiled code takes for this record, as it does its parts.

    numba has a numpy record describe all its fields at every call. With a large record, that makes
    a Python loop over small compiled functions several times slower.
    """
    structure = np.ctypeslib.as_ctypes_type(fields)
    _register(structure, fields)
    return structure


def _register(structure: Any, fields: Any) -> None:
    assert ctypes.sizeof(structure) == fields.itemsize
    numba_type = numba.from_dtype(fields)
    typeof_impl.register(structure)(lambda *_: numba_type)
    structure.data = property(lambda self: self)  # where a numpy record keeps its buffer
    for name, part in structure._fields_:
        if name and fields[name].base.names:  # padding has no name
            _register(part._type_ if fields[name].shape else part, fields[name].base)


def per_thread(reserve: F) -> F:
    """Keep the memory that `reserve` returns, for each thread, until it asks for another size.

    Compiled code releases the interpreter's lock, so threads must not share what it works in.
    """
    kept = threading.local()

    @wraps(reserve)
    def reuse(*size: Any) -> Any:
        if getattr(kept, "size", None) != size:
            kept.memory, kept.size = reserve(*size), size
        return kept.memory

    return cast(F, reuse)


def constants(numbers: Mapping[str, float]) -> np.ndarray:
    """Return an array of one record. Where it is a global, its fields compile to constants."""
    fields = record(**{name: type(number) for name, number in numbers.items()})
    return np.array([tuple(numbers.values())], fields)
