"""The bundled ranges, `plausible`: tables at which we think that people may really play a race.

They are assumptions, not measurements. docs/uncertain-assumptions.md lists them.
"""

from collections.abc import Sequence
from typing import Any

from .settings import TIMED_ACTIONS, Ligretto, usual_median
from .terms import Action, Phase

_SIGMA = 0.2
"""Puts 95% of the medians within a factor of 1.5 of the usual one."""
_EDITIONS = ["standard", "booklet"]
_PEOPLE = {
    "timings.search": {"uniform": {"low": 0, "high": 0.03}},
    "players.*.jitter": {"uniform": {"low": 0.2, "high": 0.55}},
    "players.*.attention": {"uniform": {"low": 0.7, "high": 1}},
}
_HANDLING: dict[str, dict[str, Any]] = {
    "rules.gather.order": {
        "choice": [["laid", "hand", "row", "stack"], ["hand", "row", "stack", "laid"], "any"]
    },
    "rules.gather.upside_down": {"uniform": {"low": 0, "high": 1}},
    "players.*.shuffle": {
        "choice": [
            {"method": "uniform"},
            {"method": "riffle", "times": 2, "up_to": 4},
            {"method": "overhand", "times": 3, "up_to": 6},
        ]
    },
}


def plausible(tables: Sequence[Ligretto]) -> dict[str, dict[str, Any]]:
    """Return a distribution for each key that is uncertain at these tables."""
    builds = any(table.rules.build != "none" for table in tables)
    times = {
        f"timings.{action.name}.{phase.name}".lower(): {
            "lognormal": {"median": usual_median(action, phase), "sigma": _SIGMA}
        }
        for action in TIMED_ACTIONS
        if builds or action != Action.BUILD
        for phase in Phase
    }
    has_editions = tables[0].usual_preset in _EDITIONS
    edition = {"rules.preset": {"choice": _EDITIONS}} if has_editions else {}
    return {**times, **_PEOPLE, **edition, **_HANDLING}
