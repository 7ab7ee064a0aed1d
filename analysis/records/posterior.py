"""P(worse player | record) by Bayes' rule, from wins and losses or from score margins.

One number, the gap d, says how two players compare: the first wins with probability Φ(d), and is
the worse player if d < 0.
"""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betainc, expit, log_ndtr, ndtr

from ..core.intervals import Estimate, through
from .win_curve import WinCurve

SURE = 0.95
"""A record is settled once one player is the worse with this probability."""
MOST_LOOKS = 2000

Evidence = Callable[[np.ndarray], np.ndarray]
"""The log likelihood of each of some gaps."""

_NEGLIGIBLE = 30.0  # a log density this far below its peak adds nothing
# The points in each of a series of grids. Quantiles need more than a sum does.
_FINE, _MIDDLING, _ROUGH = (48, 48, 48, 1200), (48, 48, 48, 300), (48, 48, 100)
_ROUND_NUMBERS = [*range(1, 10), *(n * 10**power for power in range(8) for n in range(10, 100))]


@dataclass(frozen=True)
class Prior:
    """Before any play, one player's lead in skill over the other is N(0, sd²)."""

    sd: float
    curve: WinCurve = field(default_factory=WinCurve)
    """Turns that lead into the gap. By default they are the same."""


@dataclass(frozen=True)
class Belief:
    """The posterior of the gap, as weights on a rising grid."""

    p_worse: float
    gaps: np.ndarray
    weights: np.ndarray

    def gap(self, n: int) -> Estimate:
        """Return the median and the central 95% of the gap, for a record of `n` games."""
        below = np.cumsum(self.weights) - self.weights / 2
        value, low, high = np.interp([0.5, 0.025, 0.975], below, self.gaps).tolist()
        return Estimate(value, low, high, n)


def win_share(gap: Estimate) -> Estimate:
    """Turn a gap into the long-run share of wins."""
    return through(ndtr, gap)


def worse_given_record(wins: float, losses: float, prior: Prior) -> Belief:
    """Weigh a record of independent games, ties left out."""
    return _weigh(record_evidence(wins, losses), prior)


def worse_given_margins(margins: ArrayLike, prior: Prior, *, worth: float = 1.0) -> Belief:
    """Weigh score margins, taken as normal with mean d · σ and an unknown σ of any scale.

    `worth` is how many independent rounds one of these rounds counts for. A single margin tells
    exactly as much as a single win or loss.
    """
    return _weigh(margin_evidence(*sum_up(margins, worth)), prior)


def sum_up(margins: ArrayLike, worth: float) -> tuple[float, float]:
    """Return all that margins tell: the rounds that they are worth, and how far they lean."""
    values = np.asarray(margins, np.float64)
    if not values.any():
        return 0.0, 0.0
    n = max(worth * len(values), 1.0)
    return n, math.sqrt(n) * float(values.mean()) / math.sqrt(float(np.mean(values**2)))


def more_games_to_settle(wins: int, losses: int, prior: Prior, *, chance: float) -> int | None:
    """Return about how many more games settle the record, either way, with this chance.

    The chance is over the gaps that the record leaves open and over the games to come. The
    answer is 0 for a settled record, and None if about a billion or more would be needed.
    """
    now = _weigh(record_evidence(wins, losses), prior, _MIDDLING)
    if max(now.p_worse, 1 - now.p_worse) >= SURE:
        return 0

    def enough(more: int) -> bool:
        needed = _wins_to_settle(wins + losses + more, prior)
        ahead = _at_least(needed - wins, more, ndtr(now.gaps))
        behind = _at_least(needed - losses, more, ndtr(-now.gaps))
        return float(now.weights @ (ahead + behind)) >= chance

    place = bisect_left(_ROUND_NUMBERS, True, key=enough)
    return _ROUND_NUMBERS[place] if place < len(_ROUND_NUMBERS) else None


def settled_by_looking(wins: int, losses: int, prior: Prior) -> Iterator[tuple[float, float]]:
    """Follow someone who looks after every game, and stops as soon as the record is settled.

    After 0, 1, 2… more games, up to MOST_LOOKS, yield the chance that they have stopped, and the
    chance that they have stopped with the right verdict.
    """
    now = _weigh(record_evidence(wins, losses), prior, _ROUGH)
    shares, behind = ndtr(now.gaps), (now.gaps < 0).astype(float)
    # The chance of each unsettled number of further wins (a row) together with each gap (a column).
    # All ways to a record are equally likely, so a row is in proportion to its record's posterior.
    playing, stopped, right = now.weights[None], 0.0, 0.0
    for _ in range(MOST_LOOKS + 1):
        chances, worse = playing.sum(axis=1), playing @ behind
        likelier = np.maximum(worse, chances - worse)
        settled = likelier >= SURE * chances
        stopped += float(chances[settled].sum())
        right += float(likelier[settled].sum())
        yield stopped, right
        unsettled = playing[~settled & (chances > 1e-9)]
        playing = np.zeros((len(unsettled) + 1, len(shares)))
        playing[1:] = unsettled * shares
        playing[:-1] += unsettled - playing[1:]


def record_evidence(wins: float | np.ndarray, losses: float | np.ndarray) -> Evidence:
    return lambda gaps: wins * log_ndtr(gaps) + losses * log_ndtr(-gaps)


def margin_evidence(n: float | np.ndarray, lean: float | np.ndarray) -> Evidence:
    """Take what `sum_up` gives, for one pair or for a pair at each gap."""
    return lambda gaps: _over_scales(np.maximum(n, 1), lean * gaps) - n * gaps**2 / 2


@lru_cache(maxsize=64)
def _wins_to_settle(games: int, prior: Prior) -> int:
    """Return the fewest wins in so many games that make a player surely the better."""

    def settles(wins: int) -> bool:
        return _weigh(record_evidence(wins, games - wins), prior, _ROUGH).p_worse <= 1 - SURE

    # The answer is seldom more than two standard errors above an even record.
    usual = min(games // 2 + math.isqrt(games) + 1, games)
    low, high = (games // 2, usual) if settles(usual) else (usual + 1, games + 1)
    return bisect_left(range(games + 1), True, low, high, key=settles)


def _at_least(wins: int, games: int, shares: np.ndarray) -> np.ndarray:
    if not 0 < wins <= games:
        return np.full_like(shares, wins <= 0)
    return betainc(wins, games - wins + 1, shares)


def _weigh(evidence: Evidence, prior: Prior, grids: Sequence[int] = _FINE) -> Belief:
    ahead, log_ahead = _one_side(evidence, prior, grids)
    behind, log_behind = _one_side(lambda gaps: evidence(-gaps), prior, grids)
    p_worse = float(expit(np.logaddexp.reduce(log_behind) - np.logaddexp.reduce(log_ahead)))
    logs = np.concatenate([log_behind[::-1], log_ahead])
    weights = np.exp(logs - logs.max())
    return Belief(p_worse, np.concatenate([-behind[::-1], ahead]), weights / weights.sum())


def _one_side(
    evidence: Evidence, prior: Prior, grids: Sequence[int]
) -> tuple[np.ndarray, np.ndarray]:
    """Return positive gaps and their log posterior masses, up to a constant.

    The grid is even in the logarithm of the lead and closes in on where the mass lies, so one
    game and a billion are integrated equally well.
    """
    low, high = -40.0, 15.0
    for points in grids:
        logs, step = np.linspace(low, high, points, retstep=True)
        sds = np.exp(logs)
        gaps = prior.curve.gap(prior.sd * sds)
        masses = evidence(gaps) - sds**2 / 2 + logs + math.log(step)
        kept = logs[masses >= masses.max() - _NEGLIGIBLE]
        low, high = kept[0] - step, kept[-1] + step
    return gaps, masses


def _over_scales(n: np.ndarray, pull: np.ndarray) -> np.ndarray:
    """Return log ∫ uⁿ⁻¹ exp(pull · u − u²/2) du over u > 0, which integrates σ out."""
    larger = (np.abs(pull) + np.sqrt(pull**2 + 4 * n)) / 2
    peak = np.where(pull > 0, larger, n / larger)
    width = 1 / np.sqrt(peak**2 + n)
    nodes, step = np.linspace(-4.2, 2.8, 43, retstep=True)
    logs = np.log(peak)[:, None] + width[:, None] * np.sinh(nodes)
    u = np.exp(logs)
    heights = n[..., None] * logs + u * (pull[:, None] - u / 2)
    top = heights.max(axis=1)
    return top + np.log(np.exp(heights - top[:, None]) @ np.cosh(nodes) * step * width)
