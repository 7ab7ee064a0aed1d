"""The stack size that evens a game of Ligretto, read from a table of simulated play."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..core.intervals import Estimate


@dataclass(frozen=True)
class Handicaps:
    """For rising speed ratios from 1, the faster player's stack at which both win equally."""

    players: int
    ratios: Sequence[float]
    stacks: Sequence[float]

    def evening_stack(self, ratio: Estimate) -> "EveningStack":
        """Return the handicap for a player who seems the faster, so `ratio.value` is 1 or more."""
        ratios = np.log([ratio.value, ratio.low, ratio.high])
        value, low, high = np.interp(ratios, np.log(self.ratios), self.stacks).tolist()
        stack = Estimate(value, low, high, ratio.n)
        return EveningStack(stack, round(self.stacks[0]), ratio.high > self.ratios[-1])


@dataclass(frozen=True)
class EveningStack:
    """The handicap with which the faster of two players wins half of the time."""

    cards: Estimate
    """The faster player's stack. It is never put below the usual one."""
    usual: int
    """Everyone else's stack."""
    may_be_more: bool
    """The interval reaches past the largest speed ratio that was simulated."""
