"""Show on standard error what a job is busy with, other than play, once the user has to wait."""

import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from cardluck.experiments.waiting import LISTENER
from cardluck.model.compiling import on_compiling

_MANY = 100
"""A loop over so many items is shown after a second of the job; others after `_PATIENCE`."""
_PATIENCE = 5.0
_REFRESH = 0.2
COMPILING = "Compiling. Later uses skip this if the code can be cached."


def telling_of_compiling() -> AbstractContextManager[None]:
    """Say so once, if any code has to be compiled."""
    return on_compiling(_tell_of_compiling)


def _tell_of_compiling() -> None:
    print(COMPILING, file=sys.stderr)


@contextmanager
def showing_waits(shown: bool = True) -> Iterator[None]:
    """Within another such block, the outer one decides."""
    if LISTENER.get():
        yield
        return
    display = _Display()
    token = LISTENER.set(display.update if shown else lambda *_: None)
    try:
        with telling_of_compiling() if shown else nullcontext():
            yield
    finally:
        LISTENER.reset(token)
        display.write_over("")


class _Display:
    """One line that is rewritten on a terminal, or else a line now and then."""

    def __init__(self) -> None:
        self._terminal = bool(sys.stderr and sys.stderr.isatty())
        self._began = self._due = time.monotonic()
        self._loops: list[tuple[str, float]] = []
        """Those under way, the outermost first, each with the time at which it began."""
        self._width = 0

    def update(self, doing: str, done: int, total: int) -> None:
        now = time.monotonic()
        if done == 0:
            self._loops.append((doing, now))
        if done == total:
            self._loops = [loop for loop in self._loops if loop[0] != doing]
            self.write_over("")
            return
        if now < self._due or not self._loops:
            return
        if now < (self._began + 1 if total >= _MANY else self._loops[-1][1] + _PATIENCE):
            return
        text = f"{doing[0].upper()}{doing[1:]}: {done:,} of {total:,}"
        if self._terminal:
            self.write_over(text)
        else:
            print(text, file=sys.stderr)
        self._due = now + (_REFRESH if self._terminal else max(2, (now - self._began) / 10))

    def write_over(self, text: str) -> None:
        if text or self._width:
            print(f"\r{'':{self._width}}\r{text}", end="", file=sys.stderr, flush=True)
        self._width = len(text)
