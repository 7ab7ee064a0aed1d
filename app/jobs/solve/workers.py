"""Solve deals in this process or in several, and give the answers back in the deals' order."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from multiprocessing.connection import Connection, wait
from typing import Any

from cardluck.model.errors import InputError
from cardluck.model.solitaire.interface import Budget, Solitaire
from cardluck.model.solitaire.solving import Solved, find_solitaire, solve_checked, warm_up
from cardluck.readers.deals import Deal

Answers = Generator[tuple[Deal, Solved], None, None]

_SECONDS_A_TASK = 0.05
"""Long enough to hide the cost of handing it over, and short enough to share the work evenly."""
_MOST_DEALS_A_TASK = 512
_MOST_TASKS_HELD = 2048
"""How far the other workers may run ahead of one that is stuck on a hard deal."""


@dataclass
class _Task:
    deals: list[Deal]
    answers: list[Solved] | None = None


def solve_in_order(
    solitaire: Solitaire, deals: Iterator[Deal], budget: Budget, workers: int
) -> Answers:
    """Closing the generator, as Ctrl-C does, ends every worker."""
    if (first := next(deals, None)) is None:
        return
    warm_up(solitaire, first.rules, first.cards, first.redeals)
    deals = chain([first], deals)
    if workers == 1:
        for deal in deals:
            yield deal, solve_checked(solitaire, deal.rules, deal.cards, budget, deal.redeals)
        return
    # Forked workers start at once, with the code that was just compiled.
    context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    processes, pipes = [], []
    try:
        for _ in range(workers):
            ours, theirs = context.Pipe()
            job = (theirs, solitaire.name, budget, first)
            (process := context.Process(target=_work, args=job, daemon=True)).start()
            processes.append(process)
            pipes.append(ours)
            theirs.close()
        yield from _hand_out(pipes, deals)
    except (EOFError, ConnectionError):
        cause = "a worker ended early, perhaps for lack of memory. Lower --workers or --memory."
        raise InputError(cause) from None
    finally:
        for process in processes:
            process.kill()
            process.join()


def _hand_out(pipes: list[Connection], deals: Iterator[Deal]) -> Answers:
    tasks: deque[_Task] = deque()
    busy: dict[Any, _Task] = {}
    started, finished = time.perf_counter(), 0
    while True:
        pace = finished / (len(pipes) * (time.perf_counter() - started) + _SECONDS_A_TASK)
        size = min(1 + int(pace * _SECONDS_A_TASK), _MOST_DEALS_A_TASK)
        for pipe in pipes:
            if pipe in busy or len(tasks) >= _MOST_TASKS_HELD:
                continue
            if some := list(islice(deals, size)):
                pipe.send(some)
                busy[pipe] = _Task(some)
                tasks.append(busy[pipe])
        if not tasks:
            return
        if (answers := tasks[0].answers) is not None:
            yield from zip(tasks.popleft().deals, answers, strict=True)
            continue
        ready: Any
        for ready in wait(busy):
            task = busy.pop(ready)
            task.answers = ready.recv()
            finished += len(task.deals)


def _work(pipe: Connection, game: str, budget: Budget, first: Deal) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    threading.Thread(target=_end_with_parent, daemon=True).start()
    solitaire = find_solitaire(game)
    warm_up(solitaire, first.rules, first.cards, first.redeals)
    while deals := pipe.recv():
        pipe.send([solve_checked(solitaire, d.rules, d.cards, budget, d.redeals) for d in deals])


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
