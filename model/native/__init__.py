"""All that touches numba. Nothing outside this package imports it, or llvmlite.

Several of these files use numba's internals, so `pyproject.toml` gives it an upper bound. Run
`tests/model/native/` before raising that.
"""

from .compiler import apart, float32, inline, int64, jit
from .records import Record

__all__ = ["Record", "apart", "float32", "inline", "int64", "jit"]
