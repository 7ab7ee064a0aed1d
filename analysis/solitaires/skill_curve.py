"""What skill is worth in a solitaire: the span of win rates, and wins against search."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pandas as pd

from ..core.intervals import Estimate, TooLittleData, wilson
from .deals import SOLVER, by_deal, deal_table
from .ladder import Hidden
from .winnability import Bounds, bound_winnability

RANDOM, EXPERT = "random", "expert"
WIDEST_STEP = 0.2
"""Neighbouring rungs whose win rates are surely further apart than this leave a gap."""


@dataclass(frozen=True)
class Step:
    """One player who sees only what a person sees."""

    player: str
    strategy: str
    budget: int | None
    """The positions that it may search before it must move, if it has a fixed budget."""
    positions: float
    """Searched in a game, on average. A larger budget can find the win sooner, and lower this."""
    wins: Estimate


@dataclass(frozen=True)
class Placed:
    """People's record, among the players."""

    name: str
    wins: Estimate
    budget: Estimate | None
    """With which the expert wins as often. None if the record is off the ends of the curve, and
    an end of the interval is 0 or infinite if it might be."""
    level_with: str | None
    """The nearest player whose interval overlaps the record's."""
    above: str | None
    """The best player who wins less often."""
    below: str | None
    beyond_winnable: bool


@dataclass(frozen=True)
class SkillCurve:
    steps: Sequence[Step]
    """From the fewest wins to the most."""
    winnable: Bounds | None
    """With every card known; None if no solver played."""
    hidden: Hidden = Hidden.CARDS
    has_expert: bool = True
    """Whether an expert plays with its usual budget. If not, the span may stop short."""
    people: Sequence[Placed] = ()

    @property
    def weakest(self) -> Step:
        """Where the span starts: at random play if there was any, though worse play exists."""
        return next((step for step in self.steps if step.strategy == RANDOM), self.steps[0])

    @property
    def best(self) -> Step:
        return self.steps[-1]

    @property
    def curve(self) -> list[Step]:
        """The players with a budget, from the smallest."""
        return sorted((step for step in self.steps if step.budget), key=lambda s: s.budget or 0)

    @property
    def gap(self) -> tuple[Step, Step] | None:
        """The neighbours with the widest gap between them, if any have one."""
        gaps = [(a, b) for a, b in pairwise(self.steps) if b.wins.low - a.wins.high > WIDEST_STEP]
        return max(gaps, key=lambda gap: gap[1].wins.value - gap[0].wins.value, default=None)


def trace_skill(
    rows: pd.DataFrame,
    budgets: Mapping[str, int | None],
    hidden: Hidden = Hidden.CARDS,
    has_expert: bool = True,
) -> SkillCurve:
    """Line up the players of one set of rules. `budgets` has those of the players who have one.

    Reads `game`, `player`, `strategy`, `outcome` and `nodes`, and `deal` if there are replicates.
    """
    wins = deal_table(rows).wins
    if wins.shape[1] < 2:
        raise TooLittleData("it takes two players who are no solvers")
    nodes = by_deal(rows, rows["nodes"].to_numpy()).mean()
    strategies = rows.groupby("player", observed=True)["strategy"].first()
    steps = [
        Step(name, strategies[name], budgets.get(name), nodes[name], wilson(won.sum(), won.count()))
        for name, won in ((str(name), wins[name]) for name in wins)
    ]
    steps.sort(key=lambda step: (step.wins.value, step.budget or 0))
    winnable = bound_winnability(rows).share if (strategies == SOLVER).any() else None
    return SkillCurve(steps, winnable, hidden, has_expert)


def place_record(name: str, wins: Estimate, found: SkillCurve) -> Placed:
    """Place a win rate, which is taken to be from random deals under the same rules."""
    steps = found.steps
    level = [s for s in steps if s.wins.low <= wins.high and wins.low <= s.wins.high]
    nearest = min(level, key=lambda step: abs(step.wins.value - wins.value), default=None)
    return Placed(
        name,
        wins,
        _equal_budget(wins, found.curve),
        nearest.player if nearest else None,
        next((step.player for step in reversed(steps) if step.wins.value < wins.value), None),
        next((step.player for step in steps if step.wins.value >= wins.value), None),
        found.winnable is not None and wins.low > found.winnable.most.high,
    )


def _equal_budget(wins: Estimate, curve: Sequence[Step]) -> Estimate | None:
    """The interval runs between the places where the record's interval meets the curve's band."""
    if len(curve) < 2:
        return None
    budgets = np.log([step.budget or 0 for step in curve])

    def reaches(rate: float, rates: list[float]) -> float:
        """Return where the line through these rates first gets up to `rate`."""
        first = next((index for index, own in enumerate(rates) if own >= rate), None)
        if not first:
            return math.inf if first is None else 0.0
        between = slice(first - 1, first + 1)
        return math.exp(np.interp(rate, rates[between], budgets[between]))

    value = reaches(wins.value, [step.wins.value for step in curve])
    low = reaches(wins.low, [step.wins.high for step in curve])
    high = reaches(wins.high, [step.wins.low for step in curve])
    return Estimate(value, low, high, wins.n) if 0 < value < math.inf else None
