"""Show a run's progress on standard error: a bar on a terminal, or else a line now and then."""

import shutil
import time

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn
from rich.text import Text

from cardluck.experiments.running.schedule import Schedule
from cardluck.reports.text import plain
from cardluck.reports.words import count

_LONG_RUN = 3600
_REFRESH = 0.2
_FIRST_LINE = 5.0
_MOST_BETWEEN_LINES = 600.0


class ProgressDisplay:
    def __init__(self, quiet: bool = False) -> None:
        self._console = Console(stderr=True, highlight=False, force_jupyter=False)
        self._quiet = quiet
        self._bar: Progress | None = None
        self._began = self._next_look = self._next_line = 0.0
        self._done_before = 0
        self._first_news: tuple[float, float] | None = None
        self._warned: set[str] = set()

    def begin(self, schedule: Schedule) -> None:
        self._began, self._done_before = time.monotonic(), schedule.done
        self._next_line, self._first_news = _FIRST_LINE, None
        self._warned.clear()
        name, total = schedule.plan.name, f"{schedule.total:,}"
        if not schedule.left:
            self.say(f"{name}: all {total} games are already stored.")
            return
        stored = f"; {schedule.done:,} are already stored" if schedule.done else ""
        most = "up to " if schedule.plan.precision else ""
        self.say(f"{name}: playing {most}{count(schedule.left, 'game')}{stored}.")
        if self._console.is_terminal and not self._quiet:
            columns = BarColumn(), TextColumn("{task.description}", markup=False)
            self._bar = Progress(*columns, console=self._console, transient=True)
            self._bar.add_task("", total=None)
            self._bar.start()

    def update(self, schedule: Schedule, workers: int) -> None:
        now = time.monotonic()
        if now < self._next_look:
            return
        self._next_look = now + _REFRESH
        status = self._status(schedule, workers, now)
        if self._bar:
            done = schedule.done + schedule.under_way
            total = schedule.total if done > self._done_before else None
            [task] = self._bar.task_ids
            self._bar.update(task, description=status, completed=done, total=total)
        elif (elapsed := now - self._began) >= self._next_line:
            self._next_line = elapsed + min(elapsed, _MOST_BETWEEN_LINES)
            self.say(f"{schedule.plan.name}: {status}")

    def _status(self, schedule: Schedule, workers: int, now: float) -> str:
        workers = max(min(workers, schedule.left), 1)
        left = schedule.left - schedule.under_way
        if schedule.pace:
            seconds = schedule.seconds_left() * left / max(schedule.left, 1) / workers
            if schedule.batches > workers:  # the first batches are too small to judge by
                self._look_ahead(schedule, seconds)
        else:
            # Time runs from the first news, since the game may have had to be compiled.
            if not self._first_news and schedule.under_way:
                self._first_news = now, schedule.under_way
            since, before = self._first_news or (now, 0)
            if schedule.under_way <= before:
                return "waiting for the first games"
            seconds = (now - since) / (schedule.under_way - before) * left
        done = f"{schedule.done:,} of {count(schedule.total, 'game')}"
        if schedule.plan.replicates:
            share = int(100 * (1 - left / schedule.total))
            done = f"{share}% of {count(schedule.total, 'game')} and all replicates"
        return f"{done}, {duration(seconds)} left"

    def end(self, schedule: Schedule) -> None:
        self.close()
        if played := schedule.done - self._done_before:
            took = duration(time.monotonic() - self._began)
            self.say(f"{schedule.plan.name}: played {count(played, 'game')} in {took}.")
        if schedule.imprecise:
            self.warn(
                f"{schedule.imprecise} of {len(schedule.plan.cells)} cells ran out of games before "
                f"reaching the precision. Raise `games` from {schedule.plan.games:,} to go on."
            )

    def warn(self, message: str) -> None:
        self._console.print(Text(f"Warning: {plain(message)}", style="yellow"), soft_wrap=True)

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
        self._bar = None

    def _look_ahead(self, schedule: Schedule, seconds: float) -> None:
        if seconds > _LONG_RUN and "time" not in self._warned:
            self._warned.add("time")
            self.warn(
                f"this run will take about {duration(seconds)}. "
                "Ctrl-C stops it, and the same command goes on from there."
            )
        needed, free = schedule.bytes_left(), shutil.disk_usage(schedule.store.folder).free
        if needed > free and "disk" not in self._warned:
            self._warned.add("disk")
            self.warn(
                f"this run will fill the disk: it needs about {needed / 1e9:,.1f} GB, "
                f"and {free / 1e9:,.1f} GB are free."
            )

    def say(self, message: str) -> None:
        if not self._quiet:
            self._console.print(Text(plain(message)), soft_wrap=True)


def duration(seconds: float) -> str:
    for unit, length in (("years", 31_557_600), ("days", 86_400), ("hours", 3600), ("min", 60)):
        if seconds >= 1.5 * length:
            return f"{seconds / length:,.0f} {unit}"
    return f"{seconds:.0f} s" if seconds >= 10 else f"{seconds:.1f} s"
