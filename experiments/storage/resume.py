"""Decide whether an experiment goes on from the one in a folder, and name the difference if not."""

import itertools
from collections.abc import Hashable
from dataclasses import replace
from typing import NoReturn

from ...model.errors import InputError
from ..planning.cells import describe_cell
from ..planning.columns import all_tables
from ..planning.plan import Cell, Plan
from ..waiting import tracked
from .manifest import FunctionNames
from .parquet import added_columns
from .run import StoredRun
from .settings import Difference, differences, fingerprint, spelt_out
from .store import Store

_MOST_NAMED = 3


class DifferentRun(InputError):
    """A folder holds rows that the experiment would not give."""


def continue_from(old: StoredRun, plan: Plan, functions: FunctionNames) -> Plan:
    """Return `plan` with the folder's cell numbers, if every stored row is one of its own."""
    if bool(old.plan.parts) != bool(plan.parts):
        refuse(old, f"it is {'a' if old.plan.parts else 'no'} comparison, unlike this one")
    reached = {part.cell: part.stop for part in Store(old.path).parts()}
    if not reached:
        return plan
    _check_shared_keys(old, plan, functions)
    if (most := max(reached.values())) > plan.games:
        refuse(old, f"games is {plan.games:,} here, but {most:,} have been played there")
    kept = _match_cells(old.plan.cells, plan.cells)
    dropped = reached.keys() - kept.values()
    for cell in old.plan.cells:
        if cell.number in dropped:
            refuse(old, _why_unmatched(cell, plan))
    fresh = itertools.count(max([*reached, *kept.values()]) + 1)
    numbers = (kept[cell.number] if cell.number in kept else next(fresh) for cell in plan.cells)
    cells = (replace(cell, number=n) for cell, n in zip(plan.cells, numbers, strict=True))
    return replace(plan, cells=tuple(cells))


def refuse(old: StoredRun, difference: Difference | str) -> NoReturn:
    raise DifferentRun(
        f"{old.path} holds a different run: {difference}. Nothing has been changed. "
        "Choose another folder with --out, or delete this one to start afresh."
    )


def _check_shared_keys(old: StoredRun, plan: Plan, functions: FunctionNames) -> None:
    assert plan.game
    stored = old.manifest
    for key, there, here in (
        ("game", stored.game, plan.game.name),
        (f"the version of the {stored.game} model", stored.game_version, plan.game.version),
        ("seed", old.plan.seed, plan.seed),
        ("replicates", spelt_out(old.plan.replicates), spelt_out(plan.replicates)),
        *((kind, names, functions.get(kind, {})) for kind, names in stored.functions.items()),
    ):
        if there != here:
            refuse(old, Difference(key, there, here))
    _check_vary(old, plan)
    if plan.precision and plan.precision > (old.plan.precision or 0):
        coarser = Difference("precision", old.plan.precision, plan.precision)
        refuse(old, f"{coarser}, and it can only be made finer")
    for table, columns in all_tables(plan.game, old.plan.cells, plan.replicates).items():
        differing = columns.keys() ^ stored.tables.get(table, {}).keys()
        if changed := sorted(differing - added_columns(plan.game).keys()):
            refuse(old, f"the model has gained or lost the column '{changed[0]}'")


def _check_vary(old: StoredRun, plan: Plan) -> None:
    there, here = (sorted(one.vary.keys) if one.vary else [] for one in (old.plan, plan))
    for key in sorted({*there} ^ {*here})[:1]:
        refuse(old, f"{key} is varied {'there, but not here' if key in there else 'only here'}")


def _match_cells(old: tuple[Cell, ...], new: tuple[Cell, ...]) -> dict[int, int]:
    """Map new cells' numbers to those of old cells that play the same games.

    Equal settings and deals suffice, so a key may join the sweep. Among cells that have both, those
    with the same case and swept values are paired first.
    """
    matched: dict[int, int] = {}
    kinds: dict[Hashable, int] = {}  # a fingerprint is large, and slow to hash
    settings = {
        id(cell): kinds.setdefault((cell.setting, fingerprint(cell.settings)), len(kinds))
        for cell in tracked((*old, *new), "matching the cells")
    }
    for tie_break in (_label, lambda cell: cell.case, lambda _: None):
        taken = set(matched.values())
        free: dict[Hashable, list[int]] = {}
        for cell in old:
            if cell.number not in taken:
                free.setdefault((settings[id(cell)], tie_break(cell)), []).append(cell.number)
        for cell in new:
            same = free.get((settings[id(cell)], tie_break(cell)))
            if same and cell.number not in matched:
                matched[cell.number] = same.pop(0)
    return matched


def _label(cell: Cell) -> str:
    return describe_cell(cell.case, dict(sorted(cell.swept.items())), cell.setting)


def _why_unmatched(cell: Cell, plan: Plan) -> str:
    """Compare a stored cell with its namesake in the plan, or else with the cell most like it."""
    left_out = f"it has games with {_label(cell)}, which this experiment leaves out"
    namesakes = [other for other in plan.cells if _label(other) == _label(cell)]
    if _label(cell) and not namesakes and cell.swept.keys() == plan.sweep.keys():
        return left_out
    stored = spelt_out(cell.settings)
    fewest = min((list(differences(stored, c.settings)) for c in namesakes or plan.cells), key=len)
    named, more = "; ".join(map(str, fewest[:_MOST_NAMED])), len(fewest) - _MOST_NAMED
    return f"{named}; and {more} more" if more > 0 else named or left_out
