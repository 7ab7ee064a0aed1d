"""Take a folder for a run: check that it is ours, lock it, and make it ready for play."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

from ...model.errors import InputError
from ...model.game import RESULTS
from ..planning.plan import Plan
from ..storage.checked import Checked
from ..storage.files import CLUTTER, DRAFT, LOCK, locked, writing
from ..storage.manifest import (
    MANIFEST,
    Manifest,
    as_stored,
    make_manifest,
    package_versions,
    read_manifest,
    write_experiment,
    write_manifest,
)
from ..storage.repair import repair
from ..storage.resume import continue_from
from ..storage.run import StoredRun
from ..storage.store import Store
from ..storage.stored_plan import stored_plan
from .functions import Functions, function_names
from .schedule import Schedule
from .spot_check import spot_check

_HARMLESS_FILES = {LOCK, DRAFT, *CLUTTER}


class Claim:
    """A locked folder, and a plan that may be played into it."""

    def __init__(
        self, folder: Path, plan: Plan, functions: Functions, manifest: Manifest | None
    ) -> None:
        """`manifest` is the folder's own, if it is that of this plan already."""
        self.folder, self.plan, self._functions = folder, plan, functions
        self.manifest = manifest or make_manifest(plan, function_names(functions), {})
        self._is_written = manifest is not None and manifest.versions == package_versions()
        self.checked = Checked(folder, plan)

    def save_ends(self, ends: dict[int, int]) -> None:
        """Note how many games each cell has when complete, which `precision` may lower."""
        if any(cell.games != ends[cell.number] for cell in self.manifest.cells):
            for cell in self.manifest.cells:
                cell.games = ends[cell.number]
            write_manifest(self.folder, self.manifest)

    def prepare(self, warn: Callable[[str], None]) -> Schedule:
        """Write the manifest, repair the stored parts, and find what is left to play."""
        store = Store(self.folder, self.checked)
        if self.plan.game:
            with writing(self.folder):
                (self.folder / RESULTS).mkdir(exist_ok=True)
        self.manifest.versions = package_versions()
        (write_experiment if self._is_written else write_manifest)(self.folder, self.manifest)
        for part in repair(self.plan, store):
            warn(f"{self.folder}: {part.name} was damaged. Its games will be played again.")
        schedule = Schedule(self.plan, store, self._functions)
        self.save_ends(schedule.ends)
        return schedule


def claim(folder: Path, plan: Plan, functions: Functions, locks: ExitStack) -> Iterator[Claim]:
    """Claim a folder, and those of a comparison's experiments. No stored file is changed."""
    _refuse_if_foreign(folder)
    locks.enter_context(locked(folder))
    same, names = None, function_names(functions)
    if (folder / MANIFEST).exists():
        manifest = read_manifest(folder)
        same = as_stored(plan, names, manifest)
        old = StoredRun(folder, same or stored_plan(folder, manifest), manifest)
        plan = same or continue_from(old, plan, names)
        for table in plan.tables:
            if strangers := Store(folder).strangers(table):
                raise InputError(
                    f"{folder / table / strangers[0]}: this file is no part of the run, but would "
                    "be read with its rows. Move it out of the folder."
                )
        spot_check(old, plan, functions)
    yield Claim(folder, plan, functions, manifest if same else None)
    for part in plan.parts:
        yield from claim(folder / part.folder_name, part, functions, locks)


def _refuse_if_foreign(folder: Path) -> None:
    with writing(folder):
        if not folder.exists():
            return
        if not folder.is_dir():
            raise InputError(f"{folder}: this is a file. Name a folder with --out.")
        if (folder / MANIFEST).exists():
            if not (folder / LOCK).exists():  # leave no lock beside another program's manifest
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
