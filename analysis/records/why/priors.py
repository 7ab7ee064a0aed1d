"""What is assumed of a player where a table file is silent. docs/why.md lists these."""

from typing import Any

EVENING = 25
"""Rounds that are played in a row. A lazy shuffle's gain builds up over the first few."""

SPREADS = {0.1: 0.25, 0.2: 0.5, 0.35: 0.25}
"""How much the logarithm of speed may vary within a family, and how likely each is."""
WIDEST = max(SPREADS)
SPEED = {"lognormal": {"median": 1, "sigma": WIDEST}}
"""Speeds are simulated with the widest spread, and then weighed as if it were any."""

ATTENTION = {"normal": {"mean": 0.9, "sd": 0.2, "low": 0.3, "high": 1}}
"""Only where the speeds are known. Elsewhere a sheet could not tell the two apart."""

HABIT = "habit"
"""The trait that holds a place in `HABITS`."""
HABITS: list[dict[str, Any]] = [
    *[{"method": "uniform"}] * 4,
    *({"method": "riffle", "times": times} for times in (4, 3, 2, 1)),
    *({"method": "overhand", "times": times} for times in (5, 4, 3, 2, 1)),
    {"method": "overhand", "times": 3, "up_to": 6},
    {"method": "cut", "place": "anywhere"},
    {"method": "none"},
]
"""Equally likely, so a quarter of people are taken to shuffle thoroughly."""
