"""Work that takes longer than a move may, in a process for each kind, so that none waits."""

import asyncio
import pkgutil
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import Future
from typing import Any, Literal, TypeAlias, TypeVar

from cardluck.experiments.running.pools import Processes, ThisProcess, WorkerLost
from cardluck.server.refusals import Refusal

T = TypeVar("T")
Lane: TypeAlias = Literal["hints", "reviews", "record", "compiler"]


class Workers:
    """Jobs go by names such as `coaching:hint`, in `jobs/play/`: to import them takes seconds."""

    def __init__(self) -> None:
        self._pools: dict[Lane, Processes] = {}
        self._closed = False

    async def call(self, lane: Lane, job: str, *arguments: Any) -> Any:
        """A worker that has died is replaced, and the job tried once more."""
        for _ in range(2):
            if self._closed:
                raise Refusal(503, "The server is stopping. Every move is saved.")
            if lane not in self._pools:
                self._pools[lane] = Processes(1)
            try:
                return await _result(self._pools[lane].submit(_run, job, *arguments))
            except WorkerLost as error:
                lost = error
        raise Refusal(500, f"The coach's process died ({lost}). Your game is safe; try again.")

    def interrupt(self, lane: Lane) -> None:
        if pool := self._pools.pop(lane, None):
            pool.close()

    def close(self) -> None:
        self._closed = True
        for lane in list(self._pools):
            self.interrupt(lane)


async def in_thread(job: str, *arguments: Any) -> Any:
    return await _result(ThisProcess().submit(_run, job, *arguments))


def _run(job: str, *arguments: Any) -> Any:
    return pkgutil.resolve_name(f"cardluck.jobs.play.{job}")(*arguments)


async def _result(future: Future[T]) -> T:
    """A pool's futures cannot be cancelled."""
    return await asyncio.shield(_heard(asyncio.wrap_future(future)))


def _heard(future: "asyncio.Future[T]") -> "asyncio.Future[T]":
    """Whoever awaits it gets its error. If nobody does, that is no cause for a traceback."""
    future.add_done_callback(lambda done: done.cancelled() or done.exception())
    return future


class Shared:
    """Tasks by key, each started once for all who ask. One that fails is forgotten."""

    def __init__(self, keep: bool) -> None:
        """Without `keep`, so is one that succeeds."""
        self._keep = keep
        self._tasks: dict[Hashable, asyncio.Future[Any]] = {}

    def start(self, key: Hashable, work: Callable[[], Awaitable[T]]) -> Awaitable[T]:
        def settle(task: asyncio.Future[Any]) -> None:
            spent = task.cancelled() or task.exception() or not self._keep
            if spent and self._tasks.get(key) is task:
                del self._tasks[key]

        if self.is_done(key):  # its callback may still be to come
            settle(self._tasks[key])
        if key not in self._tasks:
            self._tasks[key] = asyncio.ensure_future(work())
            self._tasks[key].add_done_callback(settle)
        task = self._tasks[key]
        return task if task.done() else _heard(asyncio.shield(task))

    def is_done(self, key: Hashable) -> bool:
        return key in self._tasks and self._tasks[key].done()
