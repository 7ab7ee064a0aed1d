"""Compile a function that other compiled code calls no further than its callers need.

numba makes every function a program of its own: it wraps it for Python, links and optimises it
with all that it calls, and turns that into machine code. So a helper five calls deep is optimised
six times. A *part* stays as LLVM's code, and only the function that Python calls is finished.
"""

from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import CPUDispatcher

_IDLE_PASSES = {
    *("WithLifting", "InlineInlinables", "NopythonRewrites"),
    *("FindLiterallyCalls", "LiteralUnroll", "LiteralPropagationSubPipelinePass"),
}
"""They serve what our code does without: `with`, numba's inlining and literals, fused arrays."""


class _Code(JITCodeLibrary):
    def _optimize_functions(self, module: Any) -> None:
        """The optimiser runs when all is linked."""
        module.data_layout = self._codegen._data_layout


class _Unfinished(_Code):
    def finalize(self) -> None:
        self._finalized = True


class _Finished(_Code):
    def finalize(self) -> None:
        # Callers come before what they call, since LLVM links only what is called for already.
        self._linking_libraries = list(reversed(_called(self, {})))
        super().finalize()


def _called(caller: Any, found: dict[Any, None]) -> dict[Any, None]:
    """Add the code that `caller` needs, each piece after what that needs in turn."""
    for code in caller._linking_libraries:
        if code not in found:
            if isinstance(code, _Unfinished):  # numba's own functions come whole
                _called(code, found)
            found[code] = None
    return found


class _Compiler(Compiler):
    def define_pipelines(self) -> Any:
        [pipeline] = super().define_pipelines()
        pipeline.passes = [step for step in pipeline.passes if step[0].__name__ not in _IDLE_PASSES]
        pipeline.finalize()
        return [pipeline]


class WholeCompiler(_Compiler):
    """Finishes a function that Python calls."""

    def __init__(self, typing: Any, target: Any, _: None, *rest: Any) -> None:
        super().__init__(typing, target, _Finished(target.codegen(), "whole"), *rest)
        self.state.library.enable_object_caching()


class _PartCompiler(_Compiler):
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
