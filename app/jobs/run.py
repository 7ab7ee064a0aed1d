"""Run an experiment, and open a stored run."""

import inspect
import os
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from cardluck.experiments.planning import limits
from cardluck.experiments.planning.overrides import python_overrides
from cardluck.experiments.planning.plan import Plan
from cardluck.experiments.running.functions import ByPlayer, Functions, given_functions
from cardluck.experiments.running.pools import Pool, Processes, ThisProcess
from cardluck.experiments.running.runner import run_plan
from cardluck.experiments.storage.run import leaves
from cardluck.jobs.analyse import Run
from cardluck.jobs.planning import Experiment, checked_plan, run_folder
from cardluck.jobs.progress import ProgressDisplay
from cardluck.jobs.waits import showing_waits
from cardluck.model.errors import InputError, suggest


def run(
    experiment: Experiment,
    *,
    out: str | os.PathLike[str] | None = None,
    workers: int | None = None,
    engine: str | None = None,
    set: Mapping[str, Any] | None = None,
    scheduler: str | None = None,
    report: bool = True,
    tactics: Mapping[str, Callable[..., Any]] | None = None,
    shuffles: Mapping[str, Callable[..., Any]] | None = None,
    progress: bool = True,
) -> Run:
    """Play the games of an experiment that its folder lacks, write the report, and return the run.

    `experiment` is a path, a bundled study's name, or a dict of an experiment's keys. `out` is the
    run folder, by default `runs/NAME`. `workers` is the number of processes; by default a long run
    uses every core. `set` overrides dotted keys, as in `{"players.me.speed": 1.2}`. `scheduler` is
    the address of a Dask scheduler. `tactics` gives players, by name, a Python function each;
    they play in this process, and in a race on SimPy. In a solitaire they have `strategy: own`.
    `shuffles` likewise gives functions `shuffle(cards, random)` that return the cards in a new
    order, on either engine.
    `progress=False` leaves only warnings on standard error. Bad input raises `InputError`.
    """
    if tactics and engine is None:
        engine = "simpy"
    functions = given_functions(tactics=tactics, shuffles=shuffles)
    with showing_waits(progress):
        plan = checked_plan(experiment, python_overrides(set or {}), engine)
        played = play(plan, run_folder(plan, out), workers, scheduler, functions, progress)
        if report:
            from cardluck.jobs.report import build_report

            build_report(played)
    return played


def load(folder: str | os.PathLike[str]) -> Run:
    """Open a run folder, finished or not. `load(folder).rows()` gives its rows as a DataFrame."""
    with showing_waits():
        return Run._open(folder)


def play(
    plan: Plan,
    folder: Path,
    workers: int | None,
    scheduler: str | None,
    functions: Functions,
    progress: bool = True,
) -> Run:
    for kind, by_player in functions.items():
        _check_functions(plan, kind, by_player)
    for part in leaves(plan):
        if check := getattr(part.game, "check_tactics", None):
            check((cell.settings for cell in part.cells), functions.get("tactics", {}))
    with ExitStack() as stack:
        display = stack.enter_context(closing(ProgressDisplay(quiet=not progress)))
        if pool := _choose_pool(plan, workers, scheduler, functions, display):
            stack.enter_context(pool)
        written = run_plan(plan, folder, pool, functions, display)
    return Run._open(folder, written)


def _choose_pool(
    plan: Plan,
    workers: int | None,
    scheduler: str | None,
    functions: Functions,
    display: ProgressDisplay,
) -> Pool | None:
    """None leaves it to the runner, which starts workers if the run turns out long."""
    if workers is not None and not (isinstance(workers, int) and 1 <= workers <= limits.WORKERS):
        raise InputError(f"--workers: must be from 1 to {limits.WORKERS:,}, not {workers!r}.")
    games = {part.experiment["game"] for part in leaves(plan)}
    if functions or any(game.startswith("__main__:") for game in games):
        if scheduler is not None or (workers or 1) > 1:
            display.warn("workers cannot load this program's functions or game, so it plays alone.")
        return ThisProcess()
    if scheduler is not None:
        from cardluck.experiments.running.cluster import Cluster

        if workers is not None:
            display.warn("--workers has no effect with --scheduler; the cluster's workers play.")
        return Cluster(scheduler, sorted(games), display.warn)
    if workers is None:
        return None
    return ThisProcess() if workers == 1 else Processes(workers)


def _check_functions(plan: Plan, kind: str, by_player: ByPlayer) -> None:
    if not isinstance(by_player, Mapping):
        raise InputError(f"{kind}: give a function for each player by name, as {{'me': function}}.")
    for part in leaves(plan):
        if not (part.game and hasattr(part.game, f"with_{kind}")):
            raise InputError(f"{kind}: the game '{part.experiment['game']}' takes none.")
        if kind == "tactics" and part.game.rivals and part.engine != "simpy":
            raise InputError("tactics: Python functions need engine='simpy'.")
        names = part.tables["results"]["player"].labels
        for name, function in by_player.items():
            if name not in names:
                raise InputError(f"{kind}: there is no player '{name}'. {suggest(name, names)}")
            whose = f"{kind}: the {kind.removesuffix('s')} of '{name}'"
            if not callable(function):
                raise InputError(f"{whose} must be a function.")
            if kind == "shuffles" and not _takes(function, [], None):
                raise InputError(f"{whose} must take two arguments: the cards, and a Random.")
            if kind == "tactics" and not _takes(function, None):
                raise InputError(f"{whose} must take one argument: the view.")


def _takes(function: Callable[..., Any], *arguments: object) -> bool:
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        return False
    except ValueError:  # a built-in that does not say
        pass
    return True
