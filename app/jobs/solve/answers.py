"""Share deals out among the workers, and give the answers back in the deals' order."""

import sys
import time
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

import cardluck
from cardluck.experiments.running.ahead import compiling_ahead
from cardluck.experiments.running.pools import (
    Pool,
    Processes,
    ThisProcess,
    WorkerLost,
    finished,
)
from cardluck.model.errors import InputError
from cardluck.model.solitaire.dealing import IN_ORDER
from cardluck.model.solitaire.game import compile_ahead
from cardluck.model.solitaire.interface import NO_MOVES, Budget, Solitaire
from cardluck.model.solitaire.settings import SOLVER
from cardluck.model.solitaire.solving import Solved, find_solitaire, solve_checked, warm_up
from cardluck.readers.deals import Deal

Answers = Generator[tuple[Deal, Solved], None, None]

_SECONDS_A_TASK = 0.05
"""Long enough to hide the cost of handing it over, and short enough to share the work evenly."""
_MOST_DEALS_A_TASK = 512
_MOST_TASKS_HELD = 2048
"""How far the other workers may run ahead of one that is stuck on a hard deal."""


def solver_compiled_ahead(solitaire: Solitaire, idle_cores: int) -> AbstractContextManager[None]:
    game = solitaire.name
    calls = [partial(_compile_check, game), partial(compile_ahead, game, SOLVER)]
    return compiling_ahead(calls, idle_cores, _path_for_workers())


def solve_in_order(
    solitaire: Solitaire, deals: Iterator[Deal], budget: Budget, workers: int
) -> Answers:
    """Closing the generator, as Ctrl-C does, ends every worker process."""
    if (first := next(deals, None)) is None:
        return
    game, deals = solitaire.name, chain([first], deals)
    if workers == 1:  # in the caller's thread, the only one where a search hears Ctrl-C
        ThisProcess().call(_warm_up, game, first, budget)
        for deal in deals:
            yield deal, solve_checked(solitaire, deal.rules, deal.cards, budget, deal.redeals)
        return
    # Thousands of quick deals are solved while a worker starts, so this process is one of the
    # workers. But its search cannot be killed, so it leaves unusually long ones to the others.
    joins_in = budget.nodes <= solitaire.default_nodes
    with ThisProcess() as here, Processes(workers - joins_in, _path_for_workers()) as others:
        # They import while we compile, and only then load what we have compiled.
        for _ in range(others.workers()):
            others.submit(_import_solver, game)
        here.call(_warm_up, game, first, budget)
        pools: list[Pool] = [*[here] * joins_in, *[others] * others.workers()]
        busy = {pool.submit(_warm_up, game, first, budget): pool for pool in pools}
        try:
            yield from _hand_out(game, deals, budget, busy)
        except WorkerLost as cause:
            raise InputError(
                f"a worker ended early ({cause}), perhaps for lack of memory. "
                "Lower --workers or --memory."
            ) from None


def _hand_out(
    game: str, deals: Iterator[Deal], budget: Budget, busy: dict[Future[Any], Pool]
) -> Answers:
    """`busy` has a call for each worker. Whenever one ends, its pool gets the next few deals."""
    tasks: deque[tuple[list[Deal], Future[list[Solved]]]] = deque()
    idle: list[Pool] = []
    workers, started, solved, more = len(busy), time.perf_counter(), 0, True
    while more or tasks:
        answer_waits = bool(tasks) and tasks[0][1].done()
        for future in [f for f in busy if f.done()] if answer_waits else finished(busy):
            idle.append(busy.pop(future))
            solved += len(future.result() or ())
        pace = solved / (workers * (time.perf_counter() - started) + _SECONDS_A_TASK)
        size = min(1 + int(pace * _SECONDS_A_TASK), _MOST_DEALS_A_TASK)
        while idle and more and len(tasks) < _MOST_TASKS_HELD:
            some = list(islice(deals, size))
            if more := bool(some):
                pool = idle.pop()
                future = pool.submit(_solve, game, some, budget)
                busy[future] = pool
                tasks.append((some, future))
        if answer_waits:
            some, future = tasks.popleft()
            yield from zip(some, future.result(), strict=True)


def _path_for_workers() -> list[str]:
    """Leave out the current folder, unless cardluck lies there.

    A notebook may have moved since it loaded the libraries, to a folder with its own `numpy.py`.
    """
    installed_here = Path(cardluck.__file__).parents[1] == Path.cwd()
    return [entry for entry in sys.path if installed_here or entry not in ("", ".")]


def _import_solver(game: str) -> None:
    find_solitaire(game)


def _compile_check(game: str) -> None:
    solitaire = find_solitaire(game)
    solitaire.wins(solitaire.rules(), IN_ORDER, NO_MOVES)


def _warm_up(game: str, deal: Deal, budget: Budget) -> None:
    warm_up(find_solitaire(game), deal.rules, deal.cards, deal.redeals, budget.short_nodes > 0)


def _solve(game: str, deals: list[Deal], budget: Budget) -> list[Solved]:
    solitaire = find_solitaire(game)
    return [solve_checked(solitaire, d.rules, d.cards, budget, d.redeals) for d in deals]
