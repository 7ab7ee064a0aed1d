"""Compile functions with numba, and tell for how long it is at work."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar, cast

import numpy as np
from numba.core import event
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher

from .parts import Part, WholeCompiler
from .store import Store

F = TypeVar("F", bound=Callable[..., Any])

int64 = cast(Callable[[Any], int], np.int64)
"""Makes a byte signed, and a constant an ordinary number: numba compiles anew for each type."""

float32 = cast(Callable[[Any], float], np.float32)
"""Keeps a sum in single precision, which numba would widen."""

_OPTIONS = {"nopython": True, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}

_timer = event.TimingListener()
event.register("numba:compiler_lock", _timer)


def jit(function: F) -> F:
    """Compile `function` at its first call."""
    return _compile(function)


def inline(function: F) -> F:
    """Like `jit`, and copy the body into each compiled caller. For the innermost loops."""
    return _compile(function, forceinline=True)


def apart(function: F) -> F:
    """Like `jit`, for the rare paths of an inner loop, which would only slow the compiler.

    numba treats a `jit` function that an `inline` one calls as `inline` too, but not this.
    """
    return _compile(function, forceinline=False)


def _compile(function: F, **options: bool) -> F:
    return cast(F, _Compiled(function, _OPTIONS | options))


class _Compiled(CPUDispatcher):
    """Called from Python, this is finished and stored. Compiled code calls its part instead."""

    def __init__(self, function: Any, options: dict[str, Any]) -> None:
        super().__init__(function, targetoptions=options, pipeline_class=WholeCompiler)
        self._cache = Store(function)

    def compile(self, signature: Any) -> Any:
        with global_compiler_lock, self._cache.turn:
            return super().compile(signature)

    @cached_property
    def _part(self) -> Part:
        return Part(self.py_func, self.targetoptions)

    @property
    def _numba_type_(self) -> Any:
        return self._part._numba_type_


def compile_for(function: Any, *arguments: Any) -> Any:
    """Compile or load `function` for arguments like these, and return numba's record of it."""
    signature = tuple(map(function.typeof_pyval, arguments))
    if signature not in function.overloads:
        function.compile(signature)
    return function.overloads[signature]


def as_python(function: F) -> F:
    """Return a compiled function as it was written."""
    return getattr(function, "py_func", function)


def seconds_compiling() -> float:
    """Return the time that this process has spent on compiling, and on loading cached code."""
    return _timer.duration if _timer.done else 0.0
