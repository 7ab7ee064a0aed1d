"""Compile a function that other compiled code calls no further than its callers need.

numba makes every function a program of its own: it wraps it for Python, optimises it with all that
it calls, and turns that into machine code. So a helper five calls deep is optimised six times. A
*part* stays as LLVM's code, and only the function that Python calls is finished.
"""

from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import CPUDispatcher


class _Unfinished(JITCodeLibrary):
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        """The caller's optimiser sees it all."""

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _PartCompiler(Compiler):
    def __init__(self, typing: Any, target: Any, _: None, *rest: Any) -> None:
        super().__init__(typing, target, _Unfinished(target.codegen(), "part"), *rest)
        self.state.flags.no_compile = self.state.flags.no_cpython_wrapper = True


class Part(CPUDispatcher):
    """A function as compiled code calls it. Python cannot."""

    def __init__(self, function: Any, options: dict[str, Any]) -> None:
        super().__init__(function, targetoptions=options, pipeline_class=_PartCompiler)

    def add_overload(self, compiled: Any) -> None:
        # numba finds a callee by its entry point, for which any unique object will do.
        compiled = compiled._replace(entry_point=object())
        self.targetctx.insert_user_function(
            compiled.entry_point, compiled.fndesc, [compiled.library]
        )
        self.overloads[tuple(compiled.signature.args)] = compiled
