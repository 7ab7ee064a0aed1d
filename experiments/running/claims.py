"""Take a folder for a run: check that it is ours, lock it, and make it ready for play."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from ...model.errors import InputError
from ...model.game import RESULTS
from ..planning.plan import Plan
from ..storage.files import CLUTTER, DRAFT, LOCK, locked, writing
from ..storage.manifest import MANIFEST, make_manifest, read_manifest, write_manifest
from ..storage.repair import repair
from ..storage.resume import continue_from
from ..storage.run import StoredRun
from ..storage.store import Store
from ..storage.stored_plan import stored_plan
from .functions import Functions, function_names
from .schedule import Schedule
from .spot_check import spot_check

_HARMLESS_FILES = {LOCK, DRAFT, *CLUTTER}


@dataclass(frozen=True)
class Claim:
    """A locked folder, and a plan that may be played into it."""

    folder: Path
    plan: Plan
    functions: Functions

    def save_manifest(self, ends: dict[int, int]) -> None:
        write_manifest(self.folder, make_manifest(self.plan, function_names(self.functions), ends))

    def prepare(self, warn: Callable[[str], None]) -> Schedule:
        """Write the manifest, repair the stored parts, and find what is left to play."""
        store = Store(self.folder)
        if self.plan.game:
            with writing(self.folder):
                (self.folder / RESULTS).mkdir(exist_ok=True)
        self.save_manifest({})
        for part in repair(self.plan, store):
            warn(f"{self.folder}: {part.name} was damaged. Its games will be played again.")
        schedule = Schedule(self.plan, store, self.functions)
        if self.plan.precision:  # the stored rows may already end some cells
            self.save_manifest(schedule.ends)
        return schedule


def claim(folder: Path, plan: Plan, functions: Functions, locks: ExitStack) -> Iterator[Claim]:
    """Claim a folder, and those of a comparison's experiments. No stored file is changed."""
    _refuse_if_foreign(folder)
    locks.enter_context(locked(folder))
    if (folder / MANIFEST).exists():
        manifest = read_manifest(folder)
        old = StoredRun(folder, stored_plan(folder, manifest), manifest)
        plan = continue_from(old, plan, function_names(functions))
        for table in plan.tables:
            if strangers := Store(folder).strangers(table):
                raise InputError(
                    f"{folder / table / strangers[0]}: this file is no part of the run, but would "
                    "be read with its rows. Move it out of the folder."
                )
        spot_check(old, plan, functions)
    yield Claim(folder, plan, functions)
    for part in plan.parts:
        yield from claim(folder / part.folder_name, part, functions, locks)


def _refuse_if_foreign(folder: Path) -> None:
    with writing(folder):
        if not folder.exists():
            return
        if not folder.is_dir():
            raise InputError(f"{folder}: this is a file. Name a folder with --out.")
        if (folder / MANIFEST).exists():
            read_manifest(folder)
            return
        # A run that was killed as it began leaves only its lock and empty or unstarted folders.
        for parent, _, files in os.walk(folder):
            if others := sorted(set(files) - _HARMLESS_FILES):
                name = Path(parent, others[0]).relative_to(folder)
                raise InputError(
                    f"{folder}: this folder is not a run's, and holds other files, such as "
                    f"'{name}'. Nothing has been changed. Choose a new or empty folder with --out."
                )
