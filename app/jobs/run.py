"""Run an experiment, and open a stored run."""

import os
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from cardluck.experiments.planning import limits
from cardluck.experiments.planning.overrides import python_overrides
from cardluck.experiments.planning.plan import Plan
from cardluck.experiments.running.pools import Pool, Processes, ThisProcess
from cardluck.experiments.running.runner import run_plan
from cardluck.experiments.running.tasks import Tactics
from cardluck.experiments.storage.run import leaves
from cardluck.jobs.analyse import Run
from cardluck.jobs.planning import Experiment, checked_plan, run_folder
from cardluck.jobs.progress import ProgressDisplay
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
    progress: bool = True,
) -> Run:
    """Play the games of an experiment that its folder lacks, write the report, and return the run.

    `experiment` is a path, a bundled study's name, or a dict of an experiment's keys. `out` is the
    run folder, by default `runs/NAME`. `workers` is the number of processes; by default a long run
    uses every core. `set` overrides dotted keys, as in `{"players.me.speed": 1.2}`. `scheduler` is
    the address of a Dask scheduler. `tactics` gives Ligretto players, by name, a Python function
    each; they play on SimPy, in this process. `progress=False` leaves only warnings on standard
    error. Bad input raises `InputError`.
    """
    if tactics and engine is None:
        engine = "simpy"
    plan = checked_plan(experiment, python_overrides(set or {}), engine)
    played = play(plan, run_folder(plan, out), workers, scheduler, tactics or {}, progress)
    if report:
        from cardluck.jobs.report import build_report

        build_report(played)
    return played


def load(folder: str | os.PathLike[str]) -> Run:
    """Open a run folder, finished or not. `load(folder).rows()` gives its rows as a DataFrame."""
    return Run._open(folder)


def play(
    plan: Plan,
    folder: Path,
    workers: int | None,
    scheduler: str | None,
    tactics: Tactics,
    progress: bool = True,
) -> Run:
    _check_tactics(plan, tactics)
    with ExitStack() as stack:
        display = stack.enter_context(closing(ProgressDisplay(quiet=not progress)))
        if pool := _choose_pool(plan, workers, scheduler, tactics, display):
            stack.enter_context(pool)
        run_plan(plan, folder, pool, tactics, display)
    return Run._open(folder)


def _choose_pool(
    plan: Plan,
    workers: int | None,
    scheduler: str | None,
    tactics: Tactics,
    display: ProgressDisplay,
) -> Pool | None:
    """None leaves it to the runner, which starts workers if the run turns out long."""
    if workers is not None and not (isinstance(workers, int) and 1 <= workers <= limits.WORKERS):
        raise InputError(f"--workers: must be from 1 to {limits.WORKERS:,}, not {workers!r}.")
    games = {part.experiment["game"] for part in leaves(plan)}
    if tactics or any(game.startswith("__main__:") for game in games):
        if scheduler is not None or (workers or 1) > 1:
            display.warn("workers cannot load this program's tactics or game, so it plays alone.")
        return ThisProcess()
    if scheduler is not None:
        from cardluck.experiments.running.cluster import Cluster

        if workers is not None:
            display.warn("--workers has no effect with --scheduler; the cluster's workers play.")
        return Cluster(scheduler, sorted(games), display.warn)
    if workers is None:
        return None
    return ThisProcess() if workers == 1 else Processes(workers)


def _check_tactics(plan: Plan, tactics: Tactics) -> None:
    for part in leaves(plan) if tactics else ():
        if not hasattr(part.game, "with_tactics"):
            raise InputError(f"tactics: the game '{part.experiment['game']}' takes none.")
        if part.engine != "simpy":
            raise InputError("tactics: Python functions need engine='simpy'.")
        names = part.tables["results"]["player"].labels
        for name, tactic in tactics.items():
            if name not in names:
                raise InputError(f"tactics: there is no player '{name}'. {suggest(name, names)}")
            if not callable(tactic):
                raise InputError(f"tactics: the tactic of '{name}' must be a function.")
