"""Compile functions with numba, and tell when and for how long it is at work."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event

from .cache import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

int64 = cast(Callable[[Any], int], np.int64)
"""Makes a byte signed, and a constant an ordinary number: numba compiles anew for each type."""

float32 = cast(Callable[[Any], float], np.float32)
"""Keeps a sum in single precision, which numba would widen."""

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
    folder = cache_folder(Path(function.__code__.co_filename))
    usual = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(folder)  # numba reads this once, as it decorates
    try:
        decorate = numba.njit(
            cache=folder is not None,
            nogil=True,
            error_model="numpy",
            no_cfunc_wrapper=True,
            **options,
        )
        return cast(F, decorate(function))
    finally:
        numba.config.CACHE_DIR = usual


def as_python(function: F) -> F:
    """Return a compiled function as it was written."""
    return getattr(function, "py_func", function)


def seconds_compiling() -> float:
    """Return the time that this process has spent on compiling, and on loading cached code."""
    return _timer.duration if _timer.done else 0.0


def on_first_compile(notify: Callable[[], None]) -> AbstractContextManager[None]:
    """Within this context, call `notify` once, as the first function is compiled anew."""
    return event.install_listener("numba:compile", _FirstCompile(notify))


class _FirstCompile(event.Listener):
    def __init__(self, notify: Callable[[], None]) -> None:
        self._notify, self._told = notify, False

    def on_start(self, _: Any) -> None:
        if not self._told:
            self._told = True
            self._notify()

    def on_end(self, _: Any) -> None:
        """Nobody waits for the end."""
