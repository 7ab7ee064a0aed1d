"""Rows of float32 numbers, added in the processor's vector registers. For compiled code only.

numba unrolls a short loop of fixed length, and then adds its numbers one at a time.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic


@intrinsic
def sum_rows(_: Any, total: Any, table: Any, rows: Any, count: Any) -> Any:
    """`sum_rows(total, table, rows, count)` sets `total` to `table[rows[:count]].sum(axis=0)`.

    The three arrays are fields of records, so that their shapes are known as this is compiled.
    """

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        row = ir.VectorType(ir.FloatType(), total.shape[0])
        into, first, numbers = (
            context.make_array(kind)(context, builder, value).data
            for kind, value in zip(signature.args[:3], values[:3], strict=True)
        )
        first = builder.bitcast(first, ir.ArrayType(row.element, row.count).as_pointer())
        running = cgutils.alloca_once_value(builder, row(None))
        with cgutils.for_range(builder, values[3]) as loop:
            number = builder.load(builder.gep(numbers, [loop.index]))
            address = builder.gep(first, [context.cast(builder, number, rows.dtype, types.intp)])
            term = builder.load(builder.bitcast(address, row.as_pointer()), align=4)
            builder.store(builder.fadd(builder.load(running), term), running)
        builder.store(builder.load(running), builder.bitcast(into, row.as_pointer()), align=4)
        return context.get_dummy_value()

    fits = total.dtype == table.dtype == types.float32 and table.shape[1:] == total.shape
    return (types.none(total, table, rows, types.intp), emit) if fits else None
