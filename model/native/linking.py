"""Let compiled code call a finished function by its address, without taking in a copy of it.

Large functions that are called seldom can then be compiled apart, and so on several cores.
"""

from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic

from .compiler import compile_for

_addresses: dict[object, int] = {}


def address_of(function: Any, *arguments: Any) -> int:
    """Return where the code of `function` starts, for arguments like these. It must return None."""
    key = function, *map(_kind, arguments)  # numba is slow to work out a record's type
    if key not in _addresses:
        compiled = compile_for(function, *arguments)
        assert compiled.signature.return_type == types.none
        _addresses[key] = compiled.library.get_pointer_to_function(compiled.fndesc.llvm_func_name)
    return _addresses[key]


def _kind(argument: Any) -> object:
    """Of a number, an array, or a record or its handle."""
    if isinstance(argument, np.ndarray | np.void):
        return argument.dtype, argument.ndim, argument.flags.num
    return type(argument)


@intrinsic
def call_at(_: Any, address: Any, arguments: Any) -> Any:
    """`call_at(address, (a, b))`, in compiled code only, with the types given to `address_of`."""

    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        convention, kinds = context.call_conv, arguments.types
        pointer = convention.get_function_type(types.none, kinds).as_pointer()
        given = [builder.extract_value(values[1], index) for index in range(len(kinds))]
        status, _ = convention.call_function(
            builder, builder.inttoptr(values[0], pointer), types.none, kinds, given
        )
        with builder.if_then(status.is_error, likely=False):
            convention.return_status_propagate(builder, status)
        return context.get_dummy_value()

    return types.none(types.intp, arguments), emit
