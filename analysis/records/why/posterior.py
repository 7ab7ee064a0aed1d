"""Draw the tables that could have given a sheet.

The mean features of a sheet's rounds are nearly normal, around what the emulator expects of the
table: a synthetic likelihood (Wood, 2010). Sequential Monte Carlo then leads the simulated tables,
which are draws from the prior, to the posterior.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.optimize import brentq
from scipy.special import logsumexp, ndtr, ndtri, softmax

from ...core.intervals import Estimate, as_ratio
from .emulator import Emulator, Expected, Traits, relative_log_speed
from .priors import SPREADS, WIDEST
from .scores import Kept, Scores

_DRAWS, _MOST_TABLES = 2000, 40_000
_NEIGHBOURS = 1500
"""Simulated games like the sheet, that show how its features vary together."""
_MOVES_A_SEAT = 3
_SHRUNK = 0.02
"""Some features follow from others, such as the last player's wins. This much is left to each."""
_MOST_FREEDOM = 60
"""The likelihood has Student's tails, so that a sheet unlike any table singles none out."""


@dataclass(frozen=True)
class Posterior:
    traits: Traits
    """Equally likely tables."""
    expected: Expected
    together: np.ndarray
    """The covariance of a round's standardised features, with seats and features as one axis. It
    is that of a long run of rounds, so it includes how one round depends on those before."""
    rounds: int

    def estimate(self, draws: np.ndarray) -> Estimate:
        low, high = np.quantile(draws, [0.025, 0.975])
        mean = float(draws.mean())
        return Estimate(mean, min(float(low), mean), max(float(high), mean), self.rounds)

    def speeds(self) -> list[Estimate]:
        """Relative to the table's geometric mean."""
        return [as_ratio(self.estimate(logs)) for logs in relative_log_speed(self.traits).T]


class _Evidence(NamedTuple):
    """The rounds of a sheet of which the same was written down."""

    kept: Kept
    mean: np.ndarray
    rounds: int


class Tables:
    """The simulated tables. `unstated` are the seats whose speed has the default prior."""

    def __init__(
        self, traits: Traits, kinds: Sequence[int], games: Scores, unstated: Sequence[int]
    ) -> None:
        self.emulator, self._unstated = Emulator(traits, kinds, games), list(unstated)
        random = np.random.default_rng(0)
        chosen = random.permutation(len(games.points))[:_MOST_TABLES]
        values = np.stack([traits[name][chosen] for name in traits], axis=-1)
        # A table is held as the normal scores of its traits, which makes every prior the same.
        self._names, self._sorted = list(traits), np.sort(values, axis=0)
        ranks = values.argsort(axis=0, kind="stable").argsort(axis=0)
        self._scores = ndtri((ranks + 0.5) / len(chosen))
        self._expected = expected = self.emulator.expect(self._traits(self._scores))
        noise = (self.emulator.means[chosen] - expected.mean) / np.sqrt(expected.variance)
        self._noise = noise.reshape(len(chosen), -1) * np.sqrt(games.rounds)
        self._prior = self._log_prior(self._traits(self._scores))

    def given(self, sheet: Scores, random: np.random.Generator, draws: int = _DRAWS) -> Posterior:
        evidence = [
            _Evidence(kept, part.features(self.emulator.scale).mean(axis=0), part.rounds)
            for kept, part in sheet.parts()
        ]
        likelihood = self._likelihood(evidence, np.full(len(self._noise), 1 / len(self._noise)))
        fit = likelihood(self._expected)
        near = softmax(self._prior + _tempering(self._prior, fit, 1, _NEIGHBOURS) * fit)
        likelihood = self._likelihood(evidence, near)

        scores, prior, fit, heat = self._scores, self._prior, likelihood(self._expected), 0.0
        while heat < 1:
            step = _tempering(prior, fit, 1 - heat, draws / 2)
            chosen = _resampled(softmax(prior + step * fit), draws, random)
            heat, prior = 1 if step == 1 - heat else heat + step, np.zeros(draws)
            is_plenty = heat == step == 1 and len(np.unique(chosen)) > draws / 2
            scores, fit = scores[chosen], fit[chosen]
            for _ in range(0 if is_plenty else _MOVES_A_SEAT * scores.shape[1]):
                scores, fit = self._moved(scores, fit, heat, likelihood, random)
        traits = self._traits(random.permutation(scores))
        return Posterior(traits, self.emulator.expect(traits), likelihood.together, sheet.rounds)

    def _traits(self, scores: np.ndarray) -> Traits:
        places = np.minimum(ndtr(scores) * len(self._sorted), len(self._sorted) - 1).astype(int)
        values = np.take_along_axis(self._sorted, places, axis=0)
        return {name: values[..., index] for index, name in enumerate(self._names)}

    def _log_prior(self, traits: Traits) -> np.ndarray:
        """Weigh speeds that were drawn with the widest spread as if it were any of `SPREADS`."""
        if len(self._unstated) < 2:
            return np.zeros(len(traits["speed"]))
        logs = relative_log_speed({"speed": traits["speed"][:, self._unstated]})
        squares, freedom = (logs**2).sum(axis=1), len(self._unstated) - 1
        density = {s: -freedom * np.log(s) - squares / (2 * s**2) for s in SPREADS}
        mixed = logsumexp([density[s] + np.log(chance) for s, chance in SPREADS.items()], axis=0)
        return mixed - density[WIDEST]

    def _likelihood(self, evidence: Sequence[_Evidence], weights: np.ndarray) -> "_Likelihood":
        together = (self._noise * weights[:, None]).T @ self._noise
        together += _SHRUNK * np.eye(len(together))
        typical = _resampled(weights, 200, np.random.default_rng(0))
        error = self.emulator.error(self._traits(self._scores[typical]))
        variance = self._expected.variance[typical].mean(axis=0)
        return _Likelihood(evidence, together, error**2 / variance)

    def _moved(
        self,
        scores: np.ndarray,
        fit: np.ndarray,
        heat: float,
        likelihood: "_Likelihood",
        random: np.random.Generator,
    ) -> tuple[np.ndarray, np.ndarray]:
        """One Metropolis step in one seat of each table, by steps that keep a normal prior."""
        tables, seats, names = scores.shape
        reach = np.minimum(np.exp(random.uniform(np.log(0.03), np.log(3), (tables, 1, names))), 1)
        reach = reach * (random.integers(seats, size=(tables, 1)) == np.arange(seats))[..., None]
        tried = scores * np.sqrt(1 - reach**2) + reach * random.standard_normal(scores.shape)
        traits = self._traits(tried)
        new_fit = likelihood(self.emulator.expect(traits))
        odds = heat * (new_fit - fit) + self._log_prior(traits)
        taken = -random.exponential(size=tables) < odds - self._log_prior(self._traits(scores))
        return np.where(taken[:, None, None], tried, scores), np.where(taken, new_fit, fit)


class _Likelihood:
    """`error` is the emulator's, as a share of each feature's variance in one round."""

    def __init__(
        self, evidence: Sequence[_Evidence], together: np.ndarray, error: np.ndarray
    ) -> None:
        self.together, self._parts = together, []
        for part in evidence:
            used = used_features(part.kept, error.shape)
            covariance = (together / part.rounds + np.diag(error.ravel()))[np.ix_(used, used)]
            self._parts.append((part, used, np.linalg.inv(covariance)))

    def __call__(self, expected: Expected) -> np.ndarray:
        """Return its logarithm at each table."""
        mean, variance = (one.reshape(len(one), -1) for one in expected)
        total = np.zeros(len(mean))
        for part, used, precision in self._parts:
            spread = np.sqrt(variance[:, used])
            misses = (part.mean.ravel()[used] - mean[:, used]) / spread
            squares = ((misses @ precision) * misses).sum(axis=1)
            freedom = min(part.rounds + 3, _MOST_FREEDOM)
            total -= (freedom + len(used)) / 2 * np.log1p(squares / freedom)
            total -= np.log(spread).sum(axis=1)
        return total


def used_features(kept: Kept, shape: tuple[int, ...]) -> np.ndarray:
    """Return their places on an axis that joins the seats and features of `shape`."""
    return np.arange(np.prod(shape)).reshape(shape)[:, kept.features].ravel()


def _tempering(prior: np.ndarray, fit: np.ndarray, most: float, wanted: float) -> float:
    """Return the greatest power of the likelihood that leaves so many tables in effect."""

    def spare(power: float) -> float:
        return 1 / (softmax(prior + power * fit) ** 2).sum() - wanted

    wanted = min(wanted, (spare(0) + wanted) / 2)
    return most if spare(most) >= 0 else brentq(spare, 0, most, xtol=1e-9, rtol=0.01)


def _resampled(weights: np.ndarray, draws: int, random: np.random.Generator) -> np.ndarray:
    marks = (np.arange(draws) + random.random()) / draws
    return np.minimum(np.searchsorted(np.cumsum(weights), marks), len(weights) - 1)
