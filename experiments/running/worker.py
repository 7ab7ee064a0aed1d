"""A worker process: pickled calls come down one pipe, and their results go back up another."""

import gc
import os
import pickle
import queue
import signal
import threading
import traceback
from functools import partial
from typing import IO, Any

from ...model.compiling import on_compiling
from ...model.errors import InputError
from .news import ANSWER, COMPILING, PROGRESS, listening

_STDIN, _STDOUT, _STDERR = range(3)
_OBJECTS_BETWEEN_SWEEPS = 100_000
"""Most objects are made by imports and live to the end; to sweep them often slows the start."""


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when its workers end
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    incoming, outgoing = _take_pipes()
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, calls), daemon=True).start()

    def tell(kind: str, content: Any = None) -> None:
        _send(outgoing, pickle.dumps((kind, content)))

    while True:
        call = calls.get()
        with on_compiling(partial(tell, COMPILING)):
            _send(outgoing, listening(partial(tell, PROGRESS), partial(_answer, call)))


def _send(pipe: IO[bytes], message: bytes) -> None:
    try:
        pipe.write(message)
        pipe.flush()
    except OSError:  # the parent has gone
        os._exit(0)


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Move the pipes off standard input and output, before any library is loaded.

    A game may print. And on Windows, numpy and scipy hang as they load if another thread is
    waiting for standard input (numpy issue 24290).
    """
    pipes = os.fdopen(os.dup(_STDIN), "rb"), os.fdopen(os.dup(_STDOUT), "wb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), _STDIN)
    os.dup2(_STDERR, _STDOUT)
    return pipes


def _listen(pipe: IO[bytes], calls: "queue.SimpleQueue[bytes]") -> None:
    """The pipe closes however the parent ends, and then so does this process, even in mid-game."""
    try:
        while True:
            calls.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _answer(call: bytes) -> bytes:
    """Return the pickled answer: a result and an error, one of them None."""
    failure: Exception
    try:
        return pickle.dumps((ANSWER, (pickle.loads(call)(), None)))
    except InputError as error:
        failure = InputError(str(error))
    except Exception:
        failure = RuntimeError(f"a worker failed:\n{traceback.format_exc()}")
    return pickle.dumps((ANSWER, (None, failure)))


if __name__ == "__main__":
    serve()
