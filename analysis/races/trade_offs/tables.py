"""Whether chosen rules do as well at the tables of `vary`, one by one, as on the whole."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ...core.intervals import ABSENT
from ...general.sensitivity import Sensitivity, find_sensitivity
from ...general.sensitivity.noise import Scale
from . import Goal, Trial
from .measures import Measure


@dataclass(frozen=True)
class AtTables:
    against_usual: dict[Measure, Sensitivity]
    failed: tuple[Goal, ...]
    """The goals that are missed somewhere in the middle 90% of the tables."""
    unsure: tuple[Goal, ...]
    """Those for which noise could hide that."""


def at_tables(
    settings: Sequence[Mapping[str, Any]], trials: Sequence[Trial | None], goals: Sequence[Goal]
) -> AtTables:
    """Each setting has a trial against these goals, unless it had too few games."""
    changes = {
        what: find_sensitivity(
            settings,
            [trial.against_usual[what] if trial else ABSENT for trial in trials],
            Scale.FACTOR if what.is_time else Scale.MEAN,
        )
        for what in dict.fromkeys(goal.measure for goal in goals)
    }
    excess = {
        goal: find_sensitivity(settings, [one.excess[at] if one else ABSENT for one in trials])
        for at, goal in enumerate(goals)
    }
    failed = tuple(goal for goal, one in excess.items() if one.matters and one.range.high > 0)
    unsure = (goal for goal, one in excess.items() if not one.matters and one.hidden.high > 0)
    return AtTables(changes, failed, tuple(unsure))
