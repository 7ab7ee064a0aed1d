"""Play the many experiments of one job, such as `handicap` or `why`."""

import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from cardluck.experiments.planning.planner import make_plan
from cardluck.experiments.running.pools import Pool, Processes, cores
from cardluck.experiments.running.runner import run_plan
from cardluck.experiments.storage.run import StoredRun
from cardluck.jobs.progress import ProgressDisplay
from cardluck.jobs.waits import telling_of_compiling
from cardluck.model.errors import InputError


class Playing:
    def __init__(self, pool: Pool | None, scratch: Path, display: ProgressDisplay) -> None:
        self._pool, self._scratch, self._display = pool, scratch, display
        self._quiet_runs = 0
        self.say = display.say

    def play(self, experiment: Mapping[str, Any], folder: Path | None = None) -> StoredRun:
        """Without a `folder`, the games are played quietly, and kept until the next such call."""
        display = self._display if folder else ProgressDisplay(quiet=True)
        if folder is None:  # a new one each time: on Windows a scanner may keep a file in the last
            shutil.rmtree(self._scratch / str(self._quiet_runs), ignore_errors=True)
            self._quiet_runs += 1
            folder = self._scratch / str(self._quiet_runs)
        written = run_plan(make_plan(experiment), folder, self._pool, {}, display)
        return StoredRun._open(folder, written)


@contextmanager
def playing(progress: bool, keep_workers: bool = False) -> Iterator[Playing]:
    """Each long experiment starts workers of its own, unless they are kept for the whole job."""
    with ExitStack() as stack:
        scratch = stack.enter_context(_scratch())
        pool = stack.enter_context(Processes(cores())) if keep_workers and cores() > 1 else None
        display = stack.enter_context(closing(ProgressDisplay(quiet=not progress)))
        if progress:
            stack.enter_context(telling_of_compiling())
        yield Playing(pool, Path(scratch), display)


def _scratch() -> "tempfile.TemporaryDirectory[str]":
    try:
        return tempfile.TemporaryDirectory(prefix="cardluck-", ignore_cleanup_errors=True)
    except OSError as error:
        raise InputError(
            f"cannot make a temporary folder: {error.strerror}. "
            "Free some space, or name another folder in the environment variable TMPDIR."
        ) from None


def seed_of_step(seed: int, *step: int) -> int:
    """Each step of a job has deals of its own."""
    return int(np.random.SeedSequence([seed, *step]).generate_state(1, np.uint64)[0] >> 1)
