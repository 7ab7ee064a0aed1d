"""Split a player's record into skill, shuffling, handicaps and luck, so that the parts add up."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import permutations

import numpy as np

from ...core.intervals import Estimate


class Cause(StrEnum):
    SKILL = "skill"
    SHUFFLING = "shuffling"
    HANDICAPS = "handicaps"


Shares = Mapping[frozenset[Cause], np.ndarray]
"""Long-run shares of wins, by table and seat, with only these causes switched on."""


@dataclass(frozen=True)
class Causes:
    """Shares of the rounds. They add up to a player's share of wins, less an even share."""

    skill: Estimate
    shuffling: Estimate
    handicaps: Estimate
    luck: Estimate


def split(shares: Shares, won: np.ndarray) -> dict[str, np.ndarray]:
    """Return each cause's part by table and seat, and that of luck, given the shares `won`.

    A cause's part is what switching it on adds, averaged over the orders (Shapley's value).
    `shares` has every set of the causes that are at work but the empty one.
    """
    at_work = sorted(frozenset().union(*shares))
    even = np.full(next(iter(shares.values())).shape, 1 / len(won))
    worth = {**shares, frozenset(): even}
    parts = {str(cause): np.zeros_like(even) for cause in Cause}
    for order in (orders := list(permutations(at_work))):
        for step, cause in enumerate(order):
            added = worth[frozenset(order[: step + 1])] - worth[frozenset(order[:step])]
            parts[cause] += added / len(orders)
    return parts | {"luck": won - worth[frozenset(at_work)]}
