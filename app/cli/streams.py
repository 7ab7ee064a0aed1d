"""Standard output and error that survive a closed pipe, a full disk and a narrow encoding."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

STAND_INS = {"−": "-", "–": "-", "—": "-", "“": '"', "”": '"', "’": "'", "…": "...", "·": "."}
STAND_INS |= {"×": "x", "±": "+/-", "∞": "inf", "²": "^2", "¼": ".25", "½": ".5", "¾": ".75"}
STAND_INS |= {"♣": "C", "♦": "D", "♥": "H", "♠": "S", "Φ": "Phi", "\ufffd": "?"}
"""For our own signs, where an encoding lacks them."""
_SPELL_OUT = "cardluck-spell-out"


class OutputLost(BaseException):
    """Standard output takes no more. typer, rich or a job would take an OSError for theirs."""

    def __init__(self, error: OSError) -> None:
        super().__init__(error.strerror or str(error))
        # Windows calls a write to a closed pipe an invalid argument.
        closed = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
        self.reader_has_left = error.errno in closed


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Raise `OutputLost` if a result cannot be written. A message that cannot be is dropped."""
    out, err = _Guarded(sys.stdout, vital=True), _Guarded(sys.stderr, vital=False)
    with redirect_stdout(cast(TextIO, out)), redirect_stderr(cast(TextIO, err)):
        yield


class _Guarded(io.TextIOBase):
    def __init__(self, stream: TextIO | None, vital: bool) -> None:
        """There is no `stream` in a program that was started without one."""
        self._stream, self._vital = stream or io.StringIO(), vital
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_SPELL_OUT)

    def __getattr__(self, name: str) -> Any:
        """A user's own game may want more of a stream, such as `reconfigure`."""
        return getattr(self._stream, name)

    @property
    def encoding(self) -> Any:  # type: ignore[override]
        return self._stream.encoding

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self._stream.isatty()

    def fileno(self) -> int:
        return self._stream.fileno()

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            self._give_up(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def close(self) -> None:
        """The stream is only borrowed."""

    def _give_up(self, error: OSError) -> None:
        """Python would fail again at its exit, on what is still waiting in the buffer."""
        with suppress(OSError), open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), self.fileno())
        if self._vital:
            raise OutputLost(error)


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    """Any other letter is given by its code, so that two names never come out as the same ???."""
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    return STAND_INS.get(letter) or ascii(letter)[1:-1], error.start + 1


codecs.register_error(_SPELL_OUT, _spell_out)
