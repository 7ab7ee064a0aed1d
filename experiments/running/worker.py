"""A worker process: pickled tasks come on standard input, and outcomes leave on standard output."""

import os
import pickle
import queue
import signal
import sys
import threading
import traceback
from typing import IO

from ...model.errors import InputError
from .tasks import Played, Task, play_task


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the run decides when its workers end
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a game may print
    tasks: queue.SimpleQueue[Task] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, tasks), daemon=True).start()
    try:
        while True:
            pickle.dump(_outcome(tasks.get()), answers)
            answers.flush()
    except BrokenPipeError:
        os._exit(0)


def _listen(pipe: IO[bytes], tasks: "queue.SimpleQueue[Task]") -> None:
    """The pipe closes however the run ends, and then so does this process, even in mid-game."""
    try:
        while True:
            tasks.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _outcome(task: Task) -> Played | Exception:
    try:
        return play_task(task)
    except InputError as error:
        return InputError(str(error))
    except Exception:
        return RuntimeError(f"a worker failed:\n{traceback.format_exc()}")


if __name__ == "__main__":
    serve()
