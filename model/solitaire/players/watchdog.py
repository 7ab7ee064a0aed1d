"""Stop a user's function that never returns, in whichever thread it runs."""

import ctypes
import threading
import time
from collections.abc import Callable
from typing import TypeVar

Argument = TypeVar("Argument")
Result = TypeVar("Result")

_POLL_SECONDS = 0.1


class Overdue(BaseException):
    """No `Exception`, so that a loop which catches all of those is stopped too."""


class Watchdog:
    """It goes by processor time, so neither a busy machine nor a breakpoint sets it off."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._deadlines: dict[int, float] = {}
        """For the threads that are in a call."""
        self._watching = False

    def call(
        self, function: Callable[[Argument], Result], argument: Argument, seconds: float
    ) -> Result:
        """Raise `Overdue` inside the call, at its next line of Python, once `seconds` are used."""
        caller = threading.get_ident()
        with self._lock:
            self._deadlines[caller] = time.process_time() + seconds
            if not self._watching:
                self._watching = True
                threading.Thread(target=self._watch, daemon=True).start()
        try:
            return function(argument)
        finally:
            with self._lock:
                self._deadlines.pop(caller, None)

    def _watch(self) -> None:
        """Look in now and then, until no call is under way."""
        while True:
            time.sleep(_POLL_SECONDS)
            with self._lock:
                if not self._deadlines:
                    self._watching = False
                    return
                for caller, deadline in list(self._deadlines.items()):
                    if time.process_time() > deadline:
                        del self._deadlines[caller]
                        ctypes.pythonapi.PyThreadState_SetAsyncExc(
                            ctypes.c_ulong(caller), ctypes.py_object(Overdue)
                        )
