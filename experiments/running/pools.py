"""Where tasks are played: in this process, or in worker processes on this machine.

Workers only compute. The process that holds the folder's lock does all the writing, so a worker
can die at any moment, or outlive its run, without harm to the rows.
"""

import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from abc import ABC, abstractmethod

from .tasks import Played, Task, play_task

Outcome = Played | BaseException

_PLAYER = "cardluck-player"


class WorkerLost(Exception):
    """A worker died with a task in hand."""


class Pool(ABC):
    def __init__(self) -> None:
        self.outcomes: queue.SimpleQueue[tuple[Task, Outcome]] = queue.SimpleQueue()

    @abstractmethod
    def workers(self) -> int:
        """How many tasks can be played at once just now."""

    def room(self) -> int:
        """How many tasks should be under way."""
        return self.workers()

    @abstractmethod
    def submit(self, task: Task) -> None:
        """Start a task. Its outcome will be put in `outcomes`."""

    @abstractmethod
    def close(self) -> None:
        """Stop at once, and leave no process behind."""


class ThisProcess(Pool):
    """Plays in a thread, since compiled code and the compiler cannot hear Ctrl-C themselves."""

    def workers(self) -> int:
        return 1

    def submit(self, task: Task) -> None:
        threading.Thread(target=self._play, args=(task,), name=_PLAYER, daemon=True).start()

    def play(self, task: Task) -> Played:
        """Play one task, and wait for it."""
        self.submit(task)
        _, outcome = self.outcomes.get()
        if isinstance(outcome, BaseException):
            raise outcome
        return outcome

    def _play(self, task: Task) -> None:
        try:
            self.outcomes.put((task, play_task(task)))
        except BaseException as error:
            self.outcomes.put((task, error))

    def close(self) -> None:
        """A thread cannot be stopped; it ends with its task, and nobody takes the outcome."""


def still_playing() -> bool:
    """Whether an abandoned task is running in this process."""
    return any(thread.name == _PLAYER for thread in threading.enumerate())


class Processes(Pool):
    """Fresh interpreters that never import the caller's script, so it needs no `__main__` guard."""

    _BEFORE_COMPILED = 4
    """Until a batch is back the game may be compiling, and more workers would only repeat that."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self._count = count
        self._tasks: queue.SimpleQueue[Task | None] = queue.SimpleQueue()
        self._relays = 0
        self._warm = self._closed = False
        self._processes: list[subprocess.Popen[bytes]] = []
        self._guard = threading.Lock()

    def workers(self) -> int:
        return self._count

    def room(self) -> int:
        return self._count if self._warm else min(self._count, self._BEFORE_COMPILED)

    def submit(self, task: Task) -> None:
        self._tasks.put(task)
        if self._relays < self._count:
            self._relays += 1
            threading.Thread(target=self._relay, daemon=True).start()

    def close(self) -> None:
        with self._guard:
            self._closed = True
        for process in self._processes:
            process.kill()
        for process in self._processes:
            process.wait()
        for _ in range(self._relays):
            self._tasks.put(None)

    def _relay(self) -> None:
        """Pass tasks to one worker, and start another whenever it dies."""
        if hasattr(signal, "pthread_sigmask"):  # inherited, so a worker is deaf from its birth
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        process = None
        while task := self._tasks.get():
            outcome: Outcome
            try:
                process = process or self._start()
                assert process.stdin
                assert process.stdout
                pickle.dump(task, process.stdin)
                process.stdin.flush()
                outcome = pickle.load(process.stdout)
                self._warm = True
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                outcome = WorkerLost(f"exit status {_bury(process)}" if process else str(error))
                process = None
            except Exception as error:
                outcome = error
            self.outcomes.put((task, outcome))
        if process:
            _bury(process)

    def _start(self) -> "subprocess.Popen[bytes]":
        command = [sys.executable, "-P", "-m", f"{__package__}.worker"]
        path = os.pathsep.join(map(os.path.abspath, sys.path))
        environment = os.environ | {"PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"}
        with self._guard:
            if self._closed:
                raise EOFError
            pipe = subprocess.PIPE
            self._processes.append(
                subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment)
            )
            return self._processes[-1]


def _bury(process: "subprocess.Popen[bytes]") -> int:
    process.kill()
    for pipe in filter(None, (process.stdin, process.stdout)):
        with contextlib.suppress(OSError):
            pipe.close()
    return process.wait()
