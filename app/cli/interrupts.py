"""Let no Ctrl-C get lost."""

import _thread
import signal
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_CALLED_BACK_BY_LLVM = "llvmlite.binding.executionengine"
_A_MOMENT = 0.01


@contextmanager
def hearing_ctrl_c() -> Iterator[None]:
    """Put Ctrl-C off for a moment where Python would only print it, and go on.

    That is so in a finalizer and in a call back from C, which ends each long step of compiling.
    """
    if (
        signal.getsignal(signal.SIGINT) is not signal.default_int_handler
        or threading.current_thread() is not threading.main_thread()
    ):
        yield
        return
    signal.signal(signal.SIGINT, _interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def _interrupt(_: int, frame: FrameType | None) -> None:
    if not any(_would_swallow(caller) for caller, _ in traceback.walk_stack(frame)):
        raise KeyboardInterrupt
    again = threading.Timer(_A_MOMENT, _thread.interrupt_main)
    again.daemon = True
    again.start()


def _would_swallow(frame: FrameType) -> bool:
    module = frame.f_globals.get("__name__")
    return module == _CALLED_BACK_BY_LLVM or frame.f_code.co_name == "__del__"
