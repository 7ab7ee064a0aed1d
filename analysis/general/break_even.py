"""The value of a swept setting at which a player's win rate crosses an even share."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
import pandas as pd
from scipy.interpolate import PchipInterpolator, make_interp_spline
from scipy.special import expit, logit

from ..core.intervals import Estimate, adjusted, paired_difference, percentile_interval
from ..core.labels import Label
from .win_rate import win_rate

_DRAWS = 2000
_STEPS = 400

NEAR_EVEN = 0.03
"""A handicap is fair if it leaves a win rate this close to an even share."""


@dataclass(frozen=True)
class BreakEven:
    values: tuple[float, ...]
    """The values tried, rising."""
    rates: tuple[Estimate, ...]
    even: float
    at: Estimate | None
    """None if the rate cannot be told to change. Beyond the values tried, it is infinite."""

    @property
    def nearest(self) -> int:
        """The index of the value tried whose win rate is nearest to even."""
        return int(np.argmin([abs(rate.value - self.even) for rate in self.rates]))


@dataclass(frozen=True)
class WholeValue:
    """What becomes of a crossing where only whole values can be played."""

    fair: int | None
    """The value that comes nearest to an even share, if it comes within NEAR_EVEN."""
    rates: dict[int, float]
    """The win rates of the values on either side of the crossing, or of the nearest one tried."""
    sure: bool
    """Whether those values were tried, and their intervals agree with the verdict."""


@dataclass(frozen=True)
class Line:
    case: str
    """Empty for the headline's case."""
    setting: str
    """What sets this line apart within its case."""
    opponent: float | None
    """The value that all opponents have for the same key, if they have one."""
    found: BreakEven
    whole: WholeValue | None = None
    """Which whole value is fair, if only those can be played."""


class Evens(Enum):
    NOWHERE = auto()
    """No value tried makes the game even."""
    BETWEEN = auto()
    """The game is even only between two whole values."""
    THERE = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Hardest:
    """Of the first case's lines, the one that is hardest to make even."""

    evens: Evens
    lead: Label
    sure: bool
    easiest: Label | None
    """Of the others that can be made even, the one that takes least."""


def hardest(lines: Mapping[Label, Line]) -> Hardest:
    def need(label: Label) -> float:
        line = lines[label]
        if kinds[label] is Evens.THERE:
            value = line.found.at.value if line.found.at else 0.0
            return abs(value / line.opponent - 1) if line.opponent else abs(value)
        rates = line.whole.rates.values() if line.whole else [r.value for r in line.found.rates]
        return min(abs(rate - line.found.even) for rate in rates)

    kinds = {label: _evens(line) for label, line in lines.items() if not line.case}
    lead, *rest = sorted(kinds, key=lambda label: (kinds[label].value, -need(label)))
    easiest = next((label for label in reversed(rest) if kinds[label] is Evens.THERE), None)
    whole, at = lines[lead].whole, lines[lead].found.at
    if whole:
        return Hardest(kinds[lead], lead, whole.sure, easiest)
    sure = at is not None and (at.low == at.high or math.isfinite(at.high - at.low))
    return Hardest(kinds[lead], lead, sure, easiest)


def _evens(line: Line) -> Evens:
    if line.whole:
        unfair = Evens.BETWEEN if len(line.whole.rates) > 1 else Evens.NOWHERE
        return unfair if line.whole.fair is None else Evens.THERE
    if line.found.at is None:
        return Evens.UNKNOWN
    return Evens.NOWHERE if math.isinf(line.found.at.value) else Evens.THERE


def whole_value(found: BreakEven) -> WholeValue | None:
    """Judge the whole values beside the crossing. None if the rows say nothing either way."""
    tried = {round(value): rate for value, rate in zip(found.values, found.rates, strict=True)}
    low, high = found.even - NEAR_EVEN, found.even + NEAR_EVEN
    unfair = {value for value, rate in tried.items() if rate.high < low or rate.low > high}
    if found.at is None and unfair != set(tried):
        return None
    beside = [round(found.values[found.nearest])]
    if found.at and math.isfinite(found.at.value):
        beside = sorted({math.floor(found.at.value), math.ceil(found.at.value)} - {min(tried) - 1})
    logits = logit(np.clip([rate.value for rate in found.rates], 1e-3, 1 - 1e-3))
    curve = PchipInterpolator(found.values, logits)
    rates = {v: tried[v].value if v in tried else float(expit(curve(v))) for v in beside}
    best = min(rates, key=lambda value: abs(rates[value] - found.even))
    if low <= rates[best] <= high:
        return WholeValue(best, rates, best in tried and tried[best].within(low, high))
    return WholeValue(None, rates, unfair >= set(rates))


def find_break_even(shares: pd.DataFrame, even: float = 0.5) -> BreakEven:
    """Find where a win rate is `even`, from a row a game and a column a value of the setting.

    The rates' logits are joined by a monotone cubic. The interval comes from draws of all the rates
    together, since the columns share their deals. It also holds the interval that straight lines
    would give, so that values far apart do not claim a precision that they lack.
    """
    shares = shares.dropna().sort_index(axis="columns")
    values, n = shares.columns.to_numpy(np.float64), len(shares)
    rates = tuple(win_rate(shares[value]) for value in shares)
    wins = shares.to_numpy()
    ranked = np.argsort([rate.value for rate in rates], kind="stable")
    least, most = ranked[0], ranked[-1]
    spread = paired_difference(wins[:, most], wins[:, least], adjusted(0.95, len(values)))
    if n < 2 or not spread.excludes(0):
        return BreakEven(tuple(values), rates, even, None)

    means = (wins.sum(axis=0, dtype=np.float64) + 0.5) / (n + 1)
    covariance = (np.cov(wins, rowvar=False) + np.eye(len(values)) / n) / n
    draws = np.random.default_rng(0).multivariate_normal(means, covariance, _DRAWS)
    curves = logit(np.clip(np.vstack([means, draws]), 0.25 / n, 1 - 0.25 / n)) - logit(even)
    if most < least:
        curves = -curves
    cubic, straight = (_crossings(values, curves, smooth) for smooth in (True, False))
    both = [percentile_interval(cubic[0], crossings[1:], n) for crossings in (cubic, straight)]
    at = Estimate(float(cubic[0]), min(e.low for e in both), max(e.high for e in both), n)
    return BreakEven(tuple(values), rates, even, at)


def _crossings(values: np.ndarray, curves: np.ndarray, smooth: bool) -> np.ndarray:
    """Return where each rising curve crosses 0, as the length of its part below 0.

    That is well defined even where noise makes a curve cross several times.
    """
    by_ratio = values[0] > 0
    x = np.log(values) if by_ratio else values
    join = PchipInterpolator(x, curves, axis=1) if smooth else make_interp_spline(x, curves.T, k=1)
    fine = np.linspace(x[0], x[-1], _STEPS + 1)
    heights = join(fine) if smooth else join(fine).T
    left, right = heights[:, :-1], heights[:, 1:]
    below = np.maximum(-left, 0) + np.maximum(-right, 0)
    share = (below / np.maximum(np.abs(left) + np.abs(right), 1e-300)).mean(axis=1)
    crossings = x[0] + share * (x[-1] - x[0])
    crossings = np.exp(crossings) if by_ratio else crossings
    crossings[(heights > 0).all(axis=1)] = -math.inf
    crossings[(heights < 0).all(axis=1)] = math.inf
    return crossings
