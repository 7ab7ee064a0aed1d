"""What a grid of win rates shows: the kind of finding, and the settings that carry it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise, takewhile

from ...core.doubt import Doubt, doubt_about
from ...core.intervals import FAIR_MARGIN, Estimate
from . import CLEAR, Comparison, Standing
from .grid import Grid, Point

_DWARFS = 3
"""A gain is what a player asks about, so it leads unless a loss is this many times as large."""
ALTERNATING = ("overhand", "cut")
"""The shuffles of which a second nearly undoes the first."""
PATTERNED = ("pile", "faro")
"""The shuffles that move the cards in a fixed pattern."""


@dataclass(frozen=True)
class Share:
    """One table of rivals, against an even share."""

    lead: Point
    doubt: Doubt | None
    """None if the share is shown to be even."""


@dataclass(frozen=True)
class Effect:
    """What a change from the first value is worth."""

    lead: Point
    doubt: Doubt | None
    """None if no change makes a difference."""
    alike: Point | None = None
    """The least of the other changes that clearly go the same way."""
    opposed: Point | None = None
    """The largest that clearly goes the other way."""
    elsewhere: Point | None = None
    """The largest clear change in another case, if this case has none."""


@dataclass(frozen=True)
class Ladder:
    """Players who each play alone. Those who see every card stand apart."""

    lead: Point
    ranked: tuple[str, ...]
    """The best first."""
    doubt: Doubt
    """Whether the best wins more than the next."""
    solver: str | None
    effect: Effect | None


@dataclass(frozen=True)
class Swing:
    """Two counts of one shuffle, between which the win rate goes against its trend."""

    fewer: Point
    more: Point


@dataclass(frozen=True)
class Spread:
    """The ends of a sweep. The one further from an even share leads."""

    lead: Point
    other: Point
    doubt: Doubt | None
    """Whether the sweep matters; None if it is shown not to."""
    swing: Swing | None


class Pay(Enum):
    PAYS = auto()
    DEPENDS = auto()
    COSTS = auto()
    NOTHING = auto()
    UNCLEAR = auto()


@dataclass(frozen=True)
class Shuffling:
    """Whether shuffling badly pays."""

    pay: Pay
    lead: Point
    worst: Point
    swing: Swing | None
    fair: Point | None
    """The fewest shuffles from which on the game is shown to be fair."""
    last: Point | None
    """Of the highest counts tried, the one that leaves the game least even."""


Finding = Share | Effect | Ladder | Spread | Shuffling


def find(grid: Grid) -> Finding:
    first = grid.points[0]
    if first.even is None:
        effect = _effect(grid)
        return effect if effect and len(first.rates) == 1 else _ladder(grid, effect)
    if grid.only_shuffles_differ and not grid.contrast:
        return _shuffling(grid)
    if grid.contrast and (effect := _effect(grid)) and _is_same_table(grid, effect.lead):
        return effect
    if len(grid.case()) > 1:
        return _spread(grid)
    return Share(first, _doubt(first.even, first.even_share))


def _is_same_table(grid: Grid, point: Point) -> bool:
    """A change can help or hurt only someone who was there before, and had as many rivals."""
    before = grid.baseline(point).rates
    return point.player in before and len(before) == len(point.rates)


def _doubt(found: Comparison | None, neutral: float = 0.0) -> Doubt | None:
    assert found
    return None if found.standing == Standing.LEVEL else doubt_about(found.estimate, neutral)


def _ladder(grid: Grid, effect: Effect | None) -> Ladder:
    point = grid.points[0]
    solver = next((name for name in point.rates if name in grid.solvers), None)
    people = [name for name in point.rates if name not in grid.solvers]
    ranked = tuple(sorted(people, key=lambda name: -point.rates[name].value))
    lead = next((lead for *pair, lead in point.leads if {*pair} == {*ranked[:2]}), None)
    doubt = doubt_about(lead.estimate) if lead else Doubt.SURE
    return Ladder(point, ranked, doubt, solver, effect)


def _effect(grid: Grid) -> Effect | None:
    changed = [point for point in grid.case() if point.change and point.change.estimate.n]
    if not changed:
        return None
    if not (clear := _clear(changed)):
        doubts = [(_doubt(point.change), point) for point in changed]
        doubt, lead = max(doubts, key=lambda d: (-1 if d[0] is None else d[0], abs(d[1].gain)))
        return Effect(lead, doubt, elsewhere=next(iter(_clear(grid.points)), None))
    lead = max(clear, key=lambda point: max(_DWARFS * point.gain, -point.gain))
    assert grid.along is not None
    others = [point for point in clear if point.at[grid.along] != lead.at[grid.along]]
    alike = next((point for point in others[::-1] if point.gain * lead.gain > 0), None)
    opposed = next((point for point in clear if point.gain * lead.gain < 0), None)
    return Effect(lead, Doubt.SURE, alike, opposed)


def _clear(points: Sequence[Point]) -> list[Point]:
    """Return those with a clear change, the largest first."""
    clear = [point for point in points if point.change and point.change.standing in CLEAR]
    return sorted(clear, key=lambda point: -abs(point.gain))


def _edge(point: Point) -> float:
    return abs(point.rate.value - point.even_share)


def _spread(grid: Grid) -> Spread:
    shown = grid.case()
    low, *_, high = sorted(shown, key=lambda point: point.rate.value)
    assert low.even
    assert high.even
    doubts = [_doubt(point.change) for point in shown if point.change]
    doubt = max((one for one in doubts if one is not None), default=None)
    if high.rate.value - low.rate.value > FAIR_MARGIN:  # perhaps along another axis
        apart = low.even.estimate.high < high.even.estimate.low
        doubt = Doubt.SURE if apart else doubt or Doubt.OPEN
    other, lead = sorted((low, high), key=_edge)
    return Spread(lead, other, doubt, swing(grid))


def _shuffling(grid: Grid) -> Shuffling:
    shown = grid.case()
    worst, best = (pick(shown, key=lambda point: point.rate.value) for pick in (min, max))
    standings = {point.even.standing for point in shown if point.even}
    if Standing.ABOVE in standings:
        pay, lead = Pay.DEPENDS if Standing.BELOW in standings else Pay.PAYS, best
    elif Standing.BELOW in standings:
        pay, lead = Pay.COSTS, worst
    else:
        pay = Pay.NOTHING if standings == {Standing.LEVEL} else Pay.UNCLEAR
        lead = max(shown, key=_edge)
    lines = grid.repeats() if standings.intersection(CLEAR) else []
    fair = min(filter(None, map(fair_from, lines)), key=lambda p: p.times or 0, default=None)
    last = max((line[-1] for line in lines), key=_edge, default=None)
    return Shuffling(pay, lead, worst, swing(grid), fair, last)


def swing(grid: Grid) -> Swing | None:
    """Find the largest step between two counts of a shuffle that is known to go back and forth."""
    steps = []
    for line in grid.repeats():
        method = line[0].steps[0].method
        if method in (*ALTERNATING, *PATTERNED) and turns([point.rate for point in line]):
            steps += [
                Swing(a, b)
                for a, b in pairwise(line)
                if a.times and b.times and (method in PATTERNED or (b.times - a.times) % 2)
            ]
    return max(steps, key=lambda s: abs(s.more.rate.value - s.fewer.rate.value), default=None)


def turns(rates: Sequence[Estimate]) -> bool:
    """Whether the rates clearly go both up and down."""
    rises = {a.high < b.low for a, b in pairwise(rates) if a.high < b.low or b.high < a.low}
    return len(rises) == 2


def fair_from(line: Sequence[Point]) -> Point | None:
    """Return the fewest shuffles from which on every count is shown to be fair."""
    level = [*takewhile(lambda p: p.even and p.even.standing == Standing.LEVEL, reversed(line))]
    return level[-1] if level else None


def is_unfair(point: Point) -> bool:
    even = point.even_share
    return point.rate.low > even + FAIR_MARGIN or point.rate.high < even - FAIR_MARGIN


def enough(line: Sequence[Point]) -> Estimate:
    """The fair count lies above the last that is shown to be unfair, up to the first shown fair."""
    low = max(((point.times or 0) + 1 for point in line if is_unfair(point)), default=0)
    if fair := fair_from(line):
        return Estimate(times := fair.times or 0, min(low, times), times, fair.rate.n)
    return Estimate(low, low, math.inf, line[0].rate.n)
