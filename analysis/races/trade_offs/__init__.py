"""The rules that keep to some limits, and that no others beat on every aim.

Half of the games choose, and the other half report, so that no rules are flattered by the luck that
got them chosen. Rules are compared game by game, since games of one number share their deals.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ...core.clusters import around
from ...core.intervals import Estimate, TooLittleData, as_ratio
from ..margins import Score
from .measures import Measure, Measured, Play, exactly

Figures = Mapping[Measure, Measured]


@dataclass(frozen=True)
class Goal:
    """A limit on a measure. An aim is a wish to do better than the usual rules."""

    measure: Measure
    bound: float = 1.0
    relative: bool = True
    """Whether the bound is a multiple of the usual rules' figure."""
    worse: int = 0
    """1 for an upper bound, -1 for a lower one; by default the side on which it gets worse."""

    @property
    def sign(self) -> int:
        return self.worse or self.measure.worse

    def excess(self, own: Figures, usual: Figures) -> Estimate:
        """Estimate how far the bound is overstepped; for a time, as a logarithm."""
        if self.relative:
            bound = usual[self.measure]
            over = _difference(own[self.measure], bound, self.measure.is_time, self.bound)
        else:
            over = _difference(own[self.measure], exactly(self.bound), self.measure.is_time)
        low, high = sorted((self.sign * over.low, self.sign * over.high))
        return Estimate(self.sign * over.value, low, high, over.n)


@dataclass(frozen=True)
class Candidate:
    changes: Mapping[str, Any]
    """The rules that differ from the usual ones."""
    plays: Mapping[Measure, Play]
    """The rounds from which each measure is taken."""
    score: Score

    def figures(self, half: int | None = None) -> dict[Measure, Measured]:
        """Measure one half of the games, or all."""
        return {Measure.CHANGES: exactly(len(self.changes))} | {
            what: (play if half is None else play.halves[half]).measure(what, self.score)
            for what, play in self.plays.items()
        }


@dataclass(frozen=True)
class Trial:
    """One set of rules, in the games that report."""

    changes: Mapping[str, Any]
    figures: dict[Measure, Estimate]
    against_usual: dict[Measure, Estimate]
    """A ratio for a time, and else a difference."""
    excess: tuple[Estimate, ...] = field(repr=False)
    """Over each of the limits."""
    missed: tuple[Measure, ...] = ()
    """The limits that it overstepped in the games that choose."""
    place: int = field(default=0, repr=False)
    """Its index among the candidates."""


@dataclass(frozen=True)
class TradeOffs:
    aims: tuple[Measure, ...]
    limits: tuple[Goal, ...]
    best: tuple[Trial, ...]
    """Within the limits and unbeaten; by the first aim, as the games that choose had it."""
    trials: tuple[Trial, ...]
    """All rules, the usual ones first."""
    left_out: tuple[tuple[Mapping[str, Any], str], ...] = ()
    """The changes that could not be measured, and why."""


def find_trade_offs(
    candidates: Iterable[Candidate], aims: Sequence[Measure], limits: Sequence[Goal] = ()
) -> TradeOffs:
    """The first candidate has the usual rules. They are read one at a time."""
    trials, left_out, allowed, costs = [], [], [], []
    for place, candidate in enumerate(candidates):
        try:
            choosing, reporting = candidate.figures(0), candidate.figures(1)
        except TooLittleData as why:
            if place == 0:
                raise
            left_out.append((candidate.changes, str(why)))
            continue
        if place == 0:
            to_beat, usual = choosing, reporting
        missed = [one.measure for one in limits if one.excess(choosing, to_beat).value > 0]
        trial = compared(candidate.changes, reporting, usual, limits)
        trials.append(replace(trial, missed=tuple(missed), place=place))
        if not missed:
            allowed.append(trials[-1])
            costs.append([aim.worse * choosing[aim].estimate.value for aim in aims])
    ranked = sorted(unbeaten(costs), key=lambda at: (costs[at], len(allowed[at].changes)))
    best = tuple(allowed[at] for at in ranked)
    return TradeOffs(tuple(aims), tuple(limits), best, tuple(trials), tuple(left_out))


def unbeaten(costs: Sequence[Sequence[float]]) -> list[int]:
    """Return the lines than which no other is lower in some column and higher in none."""
    every = np.array(costs)
    return [
        at
        for at, own in enumerate(every)
        if not ((every <= own).all(axis=1) & (every < own).any(axis=1)).any()
    ]


def compared(
    changes: Mapping[str, Any], own: Figures, usual: Figures, goals: Sequence[Goal]
) -> Trial:
    """Set one candidate's figures against the usual ones, and against some goals."""

    def against(what: Measure) -> Estimate:
        found = _difference(own[what], usual[what], what.is_time)
        return as_ratio(found) if what.is_time else found

    return Trial(
        changes,
        {what: one.estimate for what, one in own.items()},
        {what: against(what) for what in own},
        tuple(goal.excess(own, usual) for goal in goals),
    )


def _difference(own: Measured, other: Measured, by_ratio: bool, times: float = 1.0) -> Estimate:
    """Estimate `own` less so many `times` the other; or the logarithm of their ratio."""
    if by_ratio:
        value, weight = math.log(own.estimate.value / (times * other.estimate.value)), 1.0
    else:
        value, weight = own.estimate.value - times * other.estimate.value, times
    influence = own.influence.sub(weight * other.influence, fill_value=0).to_numpy()
    return around(value, influence) if len(influence) else Estimate(value, value, value, 0)
