"""Let no Ctrl-C get lost."""

import _thread
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_NO_PLACE_TO_STOP = ("llvmlite.binding.executionengine", __name__)
"""LLVM calls the first back after each long step of compiling, and relies on its answer."""
_A_MOMENT = 0.01


@contextmanager
def hearing_ctrl_c() -> Iterator[None]:
    """Repeat a Ctrl-C that falls where Python would only print it, and go on.

    That is so in a finalizer, in a weak reference's callback, and in a call back from C.
    """
    if (
        signal.getsignal(signal.SIGINT) is not signal.default_int_handler
        or threading.current_thread() is not threading.main_thread()
    ):
        yield
        return
    usual_hook = sys.unraisablehook

    def hook(lost: "sys.UnraisableHookArgs") -> None:
        if lost.exc_type is KeyboardInterrupt:
            _interrupt_soon()
        else:
            usual_hook(lost)

    signal.signal(signal.SIGINT, _interrupt)
    sys.unraisablehook = hook
    try:
        yield
    finally:
        sys.unraisablehook = usual_hook
        signal.signal(signal.SIGINT, signal.default_int_handler)


def _interrupt(_: int, frame: FrameType | None) -> None:
    modules = {caller.f_globals.get("__name__") for caller, _ in traceback.walk_stack(frame)}
    if modules.isdisjoint(_NO_PLACE_TO_STOP):
        raise KeyboardInterrupt
    _interrupt_soon()


def _interrupt_soon() -> None:
    again = threading.Timer(_A_MOMENT, _thread.interrupt_main)
    again.daemon = True
    again.start()
