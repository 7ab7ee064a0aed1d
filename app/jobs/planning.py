"""All that is checked before a run. It imports little, so that a mistake is answered at once."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cardluck.experiments.planning.nodes import Node
from cardluck.experiments.planning.overrides import Override
from cardluck.experiments.planning.plan import Plan
from cardluck.experiments.planning.planner import make_plan

Experiment = str | os.PathLike[str] | Mapping[str, Any]


def checked_plan(experiment: Experiment, overrides: Sequence[Override], engine: str | None) -> Plan:
    if engine is not None:
        overrides = [*overrides, Override("engine", Node(engine, "--engine"))]
    plan = make_plan(experiment, overrides)
    if plan.analyses or plan.parts:  # the default analyses need no check, and are slow to import
        from cardluck.jobs.report import check_analyses

        check_analyses(plan)
    return plan


def run_folder(plan: Plan, out: str | os.PathLike[str] | None) -> Path:
    return Path("runs", plan.folder_name) if out is None else Path(os.path.expanduser(out))
