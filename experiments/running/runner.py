"""Play what a folder lacks of a plan: claim it, then pass its schedule's tasks to a pool."""

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import Any, Protocol, cast

from ...model.errors import FaultyFunction, InputError
from ..planning.plan import Plan
from ..storage.manifest import Manifest
from ..storage.store import Part
from .ahead import compiling_ahead
from .claims import claim
from .functions import Functions
from .pools import Call, Pool, Processes, ThisProcess, WorkerLost, cores, finished
from .schedule import Schedule
from .tasks import Played, Task, play_task

_WORTH_WORKERS = 4.0
"""Seconds of play left above which starting worker processes pays."""
_MOST_DEATHS = 5


class Watcher(Protocol):
    """Whoever shows a run's progress."""

    def begin(self, schedule: Schedule) -> None: ...
    def update(self, schedule: Schedule, workers: int) -> None: ...
    def end(self, schedule: Schedule) -> None: ...
    def warn(self, message: str) -> None: ...


def run_plan(
    plan: Plan, folder: Path, pool: Pool | None, functions: Functions, watcher: Watcher
) -> dict[Path, tuple[Plan, Manifest]]:
    """Play into `folder`, and return what it and the folders of any parts now hold.

    With no `pool`, use every core if the run is long enough to gain.
    """
    with ExitStack() as stack:
        # Every folder of a comparison is checked before any is changed.
        claims = list(claim(folder, plan, functions, stack))
        schedules = [claimed.prepare(watcher.warn) for claimed in claims]
        for claimed in claims:
            stack.callback(claimed.checked.save)
        if functions:
            stack.enter_context(_undone_if_faulty(schedules))
        all_cores = stack.enter_context(Processes(cores()))
        for claimed, schedule in zip(claims, schedules, strict=True):
            if claimed.plan.parts:  # a comparison has no games of its own
                continue
            watcher.begin(schedule)
            with _helped_by_idle_cores(claimed.plan, pool or all_cores):
                if not pool:  # this also compiles the game once, for every worker to load
                    _play(schedule, ThisProcess(), watcher, hand_over=cores() > 1)
                _play(schedule, pool or all_cores, watcher)
            claimed.save_ends(schedule.ends)
            watcher.end(schedule)
    return {claimed.folder: (claimed.plan, claimed.manifest) for claimed in claims}


def _helped_by_idle_cores(plan: Plan, pool: Pool) -> AbstractContextManager[None]:
    is_bundled = ":" not in plan.experiment["game"]  # in any other, `ahead` may mean anything
    if not (is_bundled and isinstance(pool, Processes)):
        return nullcontext()
    calls = cast(Any, plan.game).ahead(cell.settings for cell in plan.cells)
    return compiling_ahead(calls, pool.workers() - 1)


@contextmanager
def _undone_if_faulty(schedules: Sequence[Schedule]) -> Iterator[None]:
    """Take back every game that is stored meanwhile."""
    before = [set(schedule.store.parts()) for schedule in schedules]
    try:
        yield
    except FaultyFunction:
        for schedule, kept in zip(schedules, before, strict=True):
            for part in set(schedule.store.parts()) - kept:
                for table in schedule.plan.tables:
                    schedule.store.remove(part, table)
        raise


def _play(schedule: Schedule, pool: Pool, watcher: Watcher, hand_over: bool = False) -> None:
    """Keep the pool busy to the end, or with `hand_over` until more workers would be quicker."""
    under_way: dict[Future[Played], Task] = {}
    deaths: Counter[tuple[int, int]] = Counter()
    while schedule.left > 0 or under_way:
        measured = schedule.batches > 1  # the first batch is too small to judge by
        if hand_over and measured and not under_way and schedule.seconds_left() > _WORTH_WORKERS:
            return
        while len(under_way) < pool.capacity() and (task := schedule.next_task(pool.workers())):
            under_way[pool.submit(play_task, task)] = task
        for future in finished(under_way):
            task = under_way.pop(future)
            try:
                schedule.accept(task, future.result())
            except WorkerLost as cause:
                _count_death(deaths, task.part, cause, watcher)
                schedule.give_back(task.part)
        schedule.under_way = sum(call.progress for call in under_way if isinstance(call, Call))
        watcher.update(schedule, cores() if hand_over else pool.workers())


def _count_death(
    deaths: Counter[tuple[int, int]], part: Part, cause: WorkerLost, watcher: Watcher
) -> None:
    games = f"games {part.start:,} to {part.stop - 1:,} of cell {part.cell}"
    deaths[part.cell, part.start] += 1
    if deaths[part.cell, part.start] >= _MOST_DEATHS:
        raise InputError(
            f"{_MOST_DEATHS} workers in a row died on {games} ({cause}). If memory ran out, use "
            "fewer workers. The games stored so far are safe; the same command goes on from them."
        )
    watcher.warn(f"a worker died ({cause}), so {games} will be played again.")
