"""Decide whether an experiment goes on from the one in a folder, and name the difference if not."""

import itertools
import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NoReturn

from ...model.errors import InputError
from ..planning.cells import describe
from ..planning.columns import all_tables
from ..planning.nodes import spell
from ..planning.plan import Cell, Plan
from .manifest import spelt_out
from .run import Run
from .store import Store

_MOST_NAMED = 3


class DifferentRun(InputError):
    """A folder holds rows that the experiment would not give."""


def continue_from(old: Run, plan: Plan, tactics: Mapping[str, str]) -> Plan:
    """Return `plan` with the folder's cell numbers, if every stored row is one of its own."""
    if bool(old.plan.parts) != bool(plan.parts):
        refuse(old, f"it is {'a' if old.plan.parts else 'no'} comparison, unlike this one")
    reached = {part.cell: part.stop for part in Store(old.path).parts()}
    if not reached:
        return plan
    _check_whole(old, plan, tactics)
    if (most := max(reached.values())) > plan.games:
        refuse(old, f"games is {plan.games:,} here, but {most:,} have been played there")
    heirs = _heirs(old.plan.cells, plan.cells)
    for cell in old.plan.cells:
        if cell.number in reached and cell.number not in heirs.values():
            refuse(old, _why_lost(cell, plan))
    fresh = itertools.count(max([*reached, *heirs.values()]) + 1)
    numbers = (heirs[cell.number] if cell.number in heirs else next(fresh) for cell in plan.cells)
    cells = (replace(cell, number=n) for cell, n in zip(plan.cells, numbers, strict=True))
    return replace(plan, cells=tuple(cells))


def refuse(old: Run, difference: str) -> NoReturn:
    raise DifferentRun(
        f"{old.path} holds a different run: {difference}. Nothing has been changed. "
        "Choose another folder with --out, or delete this one to start afresh."
    )


def _check_whole(old: Run, plan: Plan, tactics: Mapping[str, str]) -> None:
    assert plan.game
    stored = old.manifest
    for key, there, here in (
        ("game", stored.game, plan.game.name),
        (f"the version of the {stored.game} model", stored.game_version, plan.game.version),
        ("seed", old.plan.seed, plan.seed),
        ("replicates", spelt_out(old.plan.replicates), spelt_out(plan.replicates)),
        ("tactics", stored.tactics, dict(tactics)),
    ):
        if there != here:
            refuse(old, _contrast(key, there, here))
    if plan.precision and plan.precision > (old.plan.precision or 0):
        contrast = _contrast("precision", old.plan.precision, plan.precision)
        refuse(old, f"{contrast}, and it can only be made finer")
    for table, columns in all_tables(plan.game, old.plan.cells, plan.replicates).items():
        if changed := sorted(columns.keys() ^ stored.tables[table].keys()):
            refuse(old, f"the model has gained or lost the column '{changed[0]}'")


def _heirs(old: tuple[Cell, ...], new: tuple[Cell, ...]) -> dict[int, int]:
    """Map new cells' numbers to those of old cells that play the same games.

    Equal settings suffice, so a key may join the sweep. Where cells have equal settings, those
    with the same case and swept values are paired first.
    """
    heirs: dict[int, int] = {}
    plays = {id(cell): json.dumps(spelt_out(cell.settings), default=str) for cell in (*old, *new)}
    for identity in (_label, lambda cell: cell.case, lambda _: None):
        taken = set(heirs.values())
        free: dict[tuple[str, Any], list[int]] = {}
        for cell in old:
            if cell.number not in taken:
                free.setdefault((plays[id(cell)], identity(cell)), []).append(cell.number)
        for cell in new:
            if cell.number not in heirs and (same := free.get((plays[id(cell)], identity(cell)))):
                heirs[cell.number] = same.pop(0)
    return heirs


def _label(cell: Cell) -> str:
    return describe(cell.case, dict(sorted(cell.swept.items())))


def _why_lost(cell: Cell, plan: Plan) -> str:
    """Compare a stored cell with its namesake in the plan, or else with the cell most like it."""
    namesakes = [other for other in plan.cells if _label(other) == _label(cell)]
    if _label(cell) and not namesakes and cell.swept.keys() == plan.sweep.keys():
        return f"it has games with {_label(cell)}, which this experiment leaves out"
    there = spelt_out(cell.settings)
    differences = min(
        (list(_differences("", there, spelt_out(c.settings))) for c in namesakes or plan.cells),
        key=len,
    )
    if not differences:
        return f"it has games with {_label(cell)}, which this experiment leaves out"
    more = len(differences) - _MOST_NAMED
    return "; ".join(differences[:_MOST_NAMED]) + (f"; and {more} more" if more > 0 else "")


def _differences(key: str, there: Any, here: Any) -> Iterator[str]:
    if there == here:
        return
    if _names(there) and _names(there) == _names(here):
        there, here = ({item["name"]: item for item in items} for items in (there, here))
    if isinstance(there, dict) and isinstance(here, dict):
        for name in there | here:
            yield from _differences(f"{key}.{name}".lstrip("."), there.get(name), here.get(name))
    else:
        yield _contrast(key, _names(there) or there, _names(here) or here)


def _names(value: Any) -> list[str]:
    """Name the items of a list such as `players`."""
    items = value if isinstance(value, list) else []
    return [item["name"] for item in items if isinstance(item, dict) and "name" in item]


def _contrast(key: str, there: Any, here: Any) -> str:
    was, now = ("not set" if value in (None, {}) else spell(_set(value)) for value in (there, here))
    return f"{key} is {was} there and {now} here"


def _set(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _set(item) for key, item in value.items() if item is not None}
    return value
