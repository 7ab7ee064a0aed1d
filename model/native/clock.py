"""A clock that compiled searches can read. Reading it also lets Ctrl-C through."""

import math
import time
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload

from .compiler import inline

_NODES_A_LOOK = 2048
"""A look at the clock costs about as much as ten nodes."""


def now() -> float:
    """Return seconds since some fixed moment. After Ctrl-C, raise KeyboardInterrupt."""
    return time.perf_counter()


def deadline_in(seconds: float | None) -> float:
    """Return the moment at which a search that starts now must stop."""
    return math.inf if seconds is None else now() + seconds


@inline
def out_of_time(nodes: int, deadline: float) -> bool:
    """Whether `deadline` has passed. Call it at every node, also where there is no deadline."""
    return nodes % _NODES_A_LOOK == _NODES_A_LOOK - 1 and now() > deadline


@overload(now)
def _compiled_now() -> Any:
    return lambda: _ask_python_the_time()


@intrinsic
def _ask_python_the_time(_: Any) -> Any:
    # Python's C API is the one clock on every system that cached machine code can link to.
    def emit(context: Any, builder: Any, *_: Any) -> Any:
        python = context.get_python_api(builder)
        lock = python.gil_ensure()
        check_signals = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(ir.IntType(32), []), "PyErr_CheckSignals"
        )
        with cgutils.if_unlikely(
            builder, cgutils.is_not_null(builder, builder.call(check_signals, []))
        ):
            python.gil_release(lock)
            context.call_conv.return_exc(builder)
        # Unlike an import, this runs no Python code, in which a signal could raise unseen.
        find_module = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(python.pyobj, [python.cstring]), "PyImport_AddModule"
        )
        module = builder.call(find_module, [context.insert_const_string(builder.module, "time")])
        reading = python.call_method(module, "perf_counter")
        seconds = python.float_as_double(reading)
        python.decref(reading)
        python.gil_release(lock)
        return seconds

    return types.float64(), emit
