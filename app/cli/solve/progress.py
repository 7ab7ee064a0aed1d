"""What `cardluck solve` says on standard error while it works."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

_REFRESH = 0.2
_FIRST_LINE = 2.0
_MOST_BETWEEN_LINES = 600.0


@contextmanager
def progress(total: int, bar_has_room: bool) -> Iterator[Callable[[int], None]]:
    """Yield a function to tell how many deals are done: to a bar, or in a log to a few lines."""
    console = Console(stderr=True)
    columns = BarColumn(), TextColumn("{task.description}")
    bar = Progress(*columns, console=console, transient=True, redirect_stdout=False)
    task = bar.add_task("", total=total)
    began = due = 0.0

    def advance(done: int) -> None:
        nonlocal began, due
        now = time.monotonic()
        if done == 1:  # compiling is over, and would spoil the forecast
            began, due = now, now + (_REFRESH if console.is_terminal else _FIRST_LINE)
        if now < due or done == total:
            return
        left = timedelta(seconds=round(min((now - began) / (done - 1) * (total - done), 1e12)))
        status = f"{done:,} of {total:,} deals, {left} left"
        if not console.is_terminal:
            due = now + min(now - began, _MOST_BETWEEN_LINES)
            print(status, file=sys.stderr)
        elif bar_has_room:
            due = now + _REFRESH
            bar.update(task, completed=done, description=status)
            bar.start()

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()
