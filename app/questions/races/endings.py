"""How much of a run's play was cut short. The first finding of every report tells it."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from cardluck.analysis.core.labels import Label
from cardluck.analysis.races.endings import Counts, count_endings_by, cut_short
from cardluck.experiments.planning.plan import Cell
from cardluck.experiments.storage.run import StoredRun
from cardluck.experiments.waiting import tracked
from cardluck.questions.design import label_of, members
from cardluck.questions.pooling import pooled
from cardluck.reports.document import Section
from cardluck.reports.sections.races import endings

_COLUMNS = ["seat", "round", "ending", "game_ending"]
_GAMES_AT_ONCE = 2000


def with_endings(run: StoredRun, section: Section, warn_of_deadlocks: bool) -> Section:
    if not set(_COLUMNS) <= set(run.plan.columns()):
        return section
    if "endings" not in run._found:
        run._found["endings"] = _count(run)
    counts = run._found["endings"]
    if not any(counted["deadlock"][1] for _, counted in counts):
        return section
    found = cut_short(counts)
    alarms = [one for one in found if warn_of_deadlocks or one.ending != "deadlock"]
    return replace(
        section,
        blocks=[*section.blocks, endings.note(found)],
        warnings=[*section.warnings, *endings.warnings(alarms)],
    )


def _count(run: StoredRun) -> list[tuple[Label, Counts]]:
    counts: list[tuple[Label, Counts]] = []
    for cells in tracked(list(_batches(run)), "counting deadlocks"):
        places = {one.number: place for place, cell in enumerate(cells) for one in members(cell)}
        rows = run.rows([*_COLUMNS, "cell"], cells=places)
        counted = count_endings_by(rows, rows["cell"].map(places).to_numpy(np.intp), len(cells))
        counts += zip((label_of(run.plan, cell) for cell in cells), counted, strict=True)
    return counts


def _batches(run: StoredRun) -> Iterator[tuple[Cell, ...]]:
    """Small cells are read together, and large ones each by itself."""
    cells, replicates = pooled(run.plan).cells, run.plan.replicates
    games = run.plan.games * len(members(cells[0])) * (replicates.combinations if replicates else 1)
    size = max(_GAMES_AT_ONCE // games, 1)
    return (cells[start : start + size] for start in range(0, len(cells), size))
