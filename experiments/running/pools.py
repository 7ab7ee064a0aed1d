"""Where every job's work is done: in this process, or in worker processes on this machine.

Workers only compute. The process that holds a run folder's lock does all the writing, so a worker
can die at any moment without harm to the rows.

That is why each worker has pipes of its own. The process pools of `concurrent.futures` and loky
share one pipe for answers, and wait for ever if a worker is killed halfway through sending one.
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
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial
from typing import IO, Any, Self, TypeVar

from ...model.compiling import announce
from .news import ANSWER, COMPILING, listening

T = TypeVar("T")

_THREAD = "cardluck-work"
_HEARTBEAT = 0.25
_CLOSED = "the pool is closed"


class WorkerLost(Exception):
    """A worker died with work in hand."""


class Call(Future[T]):
    progress = 0.0
    """What the call last gave to `tell_progress`."""

    def hear(self, progress: float) -> None:
        self.progress = progress


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool(ABC):
    """Leaving its `with` block stops the work at once, and leaves no process behind."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @abstractmethod
    def workers(self) -> int:
        """How many calls can run at once just now."""

    def capacity(self) -> int:
        """How many calls should be under way."""
        return self.workers()

    @abstractmethod
    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        """Start a call. Workers get the function by its name, and the arguments pickled."""

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        future = self.submit(function, *arguments)
        while not finished([future]):
            pass
        return future.result()

    @abstractmethod
    def close(self) -> None: ...


def finished(futures: Collection[Future[T]]) -> set[Future[T]]:
    """Wait for any to end, but only briefly: on Windows, Ctrl-C cannot break into a wait."""
    return wait(futures, _HEARTBEAT, FIRST_COMPLETED).done


def _fulfil(future: Future[T], call: Callable[[], T]) -> None:
    try:
        future.set_result(call())
    except BaseException as error:
        future.set_exception(error)


class ThisProcess(Pool):
    """Works in a thread, since compiled code and the compiler cannot hear Ctrl-C themselves."""

    def workers(self) -> int:
        return 1

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        future: Call[T] = Call()
        call = partial(listening, future.hear, partial(function, *arguments))
        threading.Thread(target=_fulfil, args=(future, call), name=_THREAD, daemon=True).start()
        return future

    def close(self) -> None:
        """A thread cannot be stopped; it ends with its call, and nobody takes the result."""


def exit_if_working(status: int) -> None:
    """End a program whose abandoned call still runs. Python's own exit could crash that thread."""
    if any(thread.name == _THREAD for thread in threading.enumerate()):
        sys.stderr.flush()
        os._exit(status)


class Processes(Pool):
    """Fresh interpreters, neither forked nor given the caller's script: it needs no main guard."""

    _BEFORE_COMPILED = 4
    """Until a call is back the game may be compiling, and more workers would only repeat that."""

    def __init__(self, count: int, path: Sequence[str] | None = None) -> None:
        """Workers start as they are needed, and import from `path`, by default `sys.path`."""
        self._count = count
        self._path = path or sys.path
        self._calls: queue.SimpleQueue[tuple[Call[Any], bytes] | None] = queue.SimpleQueue()
        self._workers: list[_Worker] = []
        self._compiled = self._closed = False
        self._closing = threading.Lock()

    def workers(self) -> int:
        return self._count

    def capacity(self) -> int:
        return self._count if self._compiled else min(self._count, self._BEFORE_COMPILED)

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        future: Call[T] = Call()
        pickled = pickle.dumps(partial(function, *arguments))
        with self._closing:  # Ctrl-C may close the pool while another thread is on its way here
            if self._closed:
                future.set_exception(WorkerLost(_CLOSED))
                return future
            self._calls.put((future, pickled))
            if len(self._workers) < self._count:
                self._workers.append(worker := _Worker(self._path))
                threading.Thread(target=self._relay, args=(worker,), daemon=True).start()
        return future

    def close(self) -> None:
        with self._closing:
            self._closed = True
        killed = [worker.dismiss() for worker in self._workers]
        for process in killed:
            self._calls.put(None)
            if process:
                process.wait()

    def _relay(self, worker: "_Worker") -> None:
        if hasattr(signal, "pthread_sigmask"):  # inherited, so not even a starting worker hears it
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        for future, call in iter(self._calls.get, None):
            _fulfil(future, partial(worker.call, call, future.hear))
            self._compiled = self._compiled or not future.exception()
        worker.clean_up()


def _await_answer(pipe: IO[bytes], hear: Callable[[float], None]) -> Any:
    while True:
        kind, content = pickle.load(pipe)
        if kind == ANSWER:
            return content
        if kind == COMPILING:
            announce()
        else:
            hear(content)


class _Worker:
    """Our end of a process that runs `worker.py`. If it dies, the next call starts another."""

    def __init__(self, path: Sequence[str]) -> None:
        self._path = path
        self._process: subprocess.Popen[bytes] | None = None
        self._dismissed = False
        self._starting = threading.Lock()

    def call(self, pickled: bytes, hear: Callable[[float], None]) -> Any:
        try:
            process = self._process or self._start()
            assert process.stdin
            assert process.stdout
            pickle.dump(pickled, process.stdin)
            process.stdin.flush()
            result, error = _await_answer(process.stdout, hear)
        except (OSError, EOFError, pickle.UnpicklingError) as cause:
            raise WorkerLost(f"exit status {self.clean_up()}" if self._process else cause) from None
        if error:
            raise error
        return result

    def dismiss(self) -> "subprocess.Popen[bytes] | None":
        """Kill the process for good, from any thread."""
        with self._starting:
            self._dismissed = True
        if process := self._process:
            process.kill()
        return process

    def clean_up(self) -> int | None:
        """End the process, close its pipes, and return its exit status."""
        if not (process := self._process):
            return None
        process.kill()
        for pipe in filter(None, (process.stdin, process.stdout)):
            with contextlib.suppress(OSError):
                pipe.close()
        status, self._process = process.wait(), None
        return status

    def _start(self) -> "subprocess.Popen[bytes]":
        with self._starting:
            if self._dismissed:
                raise WorkerLost(_CLOSED)
            path = os.pathsep.join(map(os.path.abspath, self._path))
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", f"{__package__}.worker"],  # -P: not from this folder
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"},
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # deaf to Ctrl-C
            )
            return self._process
