"""The share of deals that can be won, as bounds, since an unknown verdict is never dropped."""

from dataclasses import dataclass

import pandas as pd

from ..core.intervals import Estimate, wilson
from ..core.one_cell import of_one_cell
from .deals import deal_table

MANY_UNKNOWN = 0.05
"""A larger share of undecided deals must be told."""


@dataclass(frozen=True)
class Bounds:
    """A share with every unknown counted against it, and with every unknown counted for it."""

    least: Estimate
    most: Estimate

    @property
    def span(self) -> Estimate:
        """The interval that allows for both the unknowns and sampling, about the bounds' middle."""
        middle = (self.least.value + self.most.value) / 2
        return Estimate(middle, self.least.low, self.most.high, self.least.n)

    @property
    def unknown(self) -> float:
        """The share that the solver left undecided."""
        return self.most.value - self.least.value

    @property
    def rest(self) -> "Bounds":
        """The bounds of one less this share."""
        ends = (self.most, self.least)
        return Bounds(*(Estimate(1 - e.value, 1 - e.high, 1 - e.low, e.n) for e in ends))


@dataclass(frozen=True)
class Winnability:
    winnable: int
    unwinnable: int
    unknown: int
    share: Bounds

    @classmethod
    def of(cls, winnable: int, unwinnable: int, unknown: int, level: float = 0.95) -> "Winnability":
        """Bound the share from counts of verdicts."""
        deals = winnable + unwinnable + unknown
        share = Bounds(wilson(winnable, deals, level), wilson(winnable + unknown, deals, level))
        return cls(winnable, unwinnable, unknown, share)

    @property
    def deals(self) -> int:
        return self.winnable + self.unwinnable + self.unknown


@of_one_cell
def bound_winnability(rows: pd.DataFrame, level: float = 0.95) -> Winnability:
    """Bound the share of one cell's deals that can be won with every card known.

    Reads `game`, `player`, `strategy` and `outcome`, and `deal` if there are replicates.
    """
    deals = deal_table(rows)
    winnable, unwinnable = int(deals.winnable.sum()), int(deals.unwinnable.sum())
    return Winnability.of(winnable, unwinnable, len(deals) - winnable - unwinnable, level)
