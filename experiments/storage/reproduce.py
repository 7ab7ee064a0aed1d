"""Write a stored experiment so that it still gives its settings after a default has changed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...model.errors import InputError
from ..planning.overrides import python_overrides
from ..planning.plan import Cell, Plan
from ..planning.planner import make_plan
from .manifest import as_yaml
from .settings import Difference, are_exactly, differences, spelt_out


def experiment_file(stored: Plan) -> str:
    """Return the text of a file that gives a stored plan today, or says why none does."""
    try:
        return as_yaml(_experiment(stored))
    except InputError as error:
        cause = " ".join(str(error).split())
        return (
            "# This gives the same run only in the version that played it.\n"
            f"# {cause}\n{as_yaml(stored.experiment)}"
        )


def _experiment(stored: Plan) -> dict[str, Any]:
    if stored.parts:
        return stored.experiment | {"compare": list(map(_experiment, stored.parts))}
    if stored.is_current:
        return stored.experiment
    plan = replan(stored.experiment, [spelt_out(cell.settings) for cell in stored.cells])
    return plan.experiment | {
        key: spelt_out(getattr(stored, key))
        for key in ("precision", "replicates")
        if getattr(stored, key) != getattr(plan, key)
    }


def replan(experiment: Mapping[str, Any], settings: Sequence[Mapping[str, Any]]) -> Plan:
    """Plan an experiment, overriding whatever would keep its cells from having these settings.

    One value for every cell is tried first, and then one for each case.
    """
    plain = make_plan(experiment)
    if len(plain.cells) != len(settings):
        raise InputError("the cells do not fit the experiment.")
    if not (changed := list(_changes(plain, settings))):
        return plain
    for by_case in (False, True):
        overrides = {}
        for cell, (key, value, _) in changed:
            head = key.partition(".")[0]
            stored = settings[cell.number][head]
            if isinstance(stored, list) and head not in cell.written:  # no item to point at
                key, value = head, stored
            overrides[f"cases.{cell.case}.{key}" if by_case and plain.cases else key] = value
        try:
            plan = make_plan(experiment, python_overrides(overrides))
        except InputError:
            continue
        if not any(_changes(plan, settings)):
            return plan
    raise InputError(f"A default has changed since: {changed[0][1]}.")


def _changes(
    plan: Plan, settings: Sequence[Mapping[str, Any]]
) -> Iterator[tuple[Cell, Difference]]:
    for cell, stored in zip(plan.cells, settings, strict=True):
        if not are_exactly(stored, cell.settings):
            yield from ((cell, difference) for difference in differences(stored, cell.settings))
