"""Learn from simulated games what scores a table gives, so that any table can be tried at once.

First each player's traits are reduced to a profile: what they add, one by one, to that player's
scores. Then a kernel regression predicts a player's features from their own profile and a summary
of the others'. So its size does not grow with the table, and players who are alike share it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import logsumexp, softmax
from sklearn.linear_model import Ridge
from sklearn.metrics.pairwise import rbf_kernel

from .scores import Feature, Scores

Traits = Mapping[str, np.ndarray]
"""For each setting that is drawn, a line a table and a column a seat. `speed` is always there."""

_PROFILED = [Feature.LEFT, Feature.LAID, Feature.POINTS, Feature.SHORTFALL]
_MOST_LEVELS, _KNOTS = 24, 7
"""A trait with few values gets an effect for each; another gets a broken line."""
_MOST_CENTRES, _GAMES_A_CENTRE = 300, 60
_PENALTY, _SHARPNESS = 3e-5, 0.9
"""Of the ridge, and of the kernel against the inputs' spread."""
_FOLDS = 4
"""The regression is fitted to so many parts of the games. How they disagree shows its error."""
_UNSEEN_ERROR = 0.03
"""What all folds miss alike, in a round's SDs. `benchmarks/why.py emulator` measures it."""
_LEAST_VARIANCE = 0.04
"""Of a feature, as a share of its usual variance."""


class Expected(NamedTuple):
    """Each array has tables, seats and features."""

    mean: np.ndarray
    variance: np.ndarray
    """Of one round."""


@dataclass(frozen=True)
class _Profile:
    """Effects on the profiled features, in units of their spread, for one kind of player."""

    of_speed: float
    knots: dict[str, np.ndarray]
    effects: dict[str, np.ndarray]
    usual: np.ndarray

    def __call__(self, traits: Traits, seats: np.ndarray) -> np.ndarray:
        """Return the speed's effect, negative like that on the cards left, and then the others'."""
        speed = self.of_speed * relative_log_speed(traits)[:, seats, None]
        others = np.broadcast_to(self.usual, (*speed.shape[:2], len(_PROFILED)))
        for name, knots in self.knots.items():
            others = others + _hats(traits[name][:, seats], knots) @ self.effects[name]
        return np.concatenate([speed, others], axis=-1)


class _Regression(NamedTuple):
    centres: np.ndarray
    gamma: float
    weights: np.ndarray
    """By fold, input and output. The last input is the constant."""


class Emulator:
    """`kinds` numbers the seats, alike for players whose traits are drawn alike."""

    def __init__(self, traits: Traits, kinds: Sequence[int], games: Scores) -> None:
        self.scale, self.rounds = games.scale, games.rounds
        features = games.features(self.scale)
        self.means, variances = features.mean(axis=1), features.var(axis=1, ddof=1)
        """What each simulated game gave."""
        self._usual = np.maximum(variances.mean(axis=0), 1e-6)
        self._seats = [np.flatnonzero(np.equal(kinds, kind)) for kind in sorted(set(kinds))]
        profiled = (self.means / np.sqrt(self._usual.mean(axis=0)))[..., _PROFILED]
        self._profiles = [_fit_profile(traits, seats, profiled) for seats in self._seats]
        inputs, outputs = self._inputs(traits), np.concatenate([self.means, variances], axis=-1)
        self._regressions = [_regress(inputs[:, own], outputs[:, own]) for own in self._seats]

    def expect(self, traits: Traits) -> Expected:
        mean, variance = np.split(self._predict(traits, np.full((1, _FOLDS), 1 / _FOLDS))[0], 2, -1)
        return Expected(mean, np.maximum(variance, 0) + _LEAST_VARIANCE * self._usual)

    def error(self, traits: Traits) -> np.ndarray:
        """Return the standard error of each seat's and feature's mean, over these tables."""
        means, variances = np.split(self._predict(traits, np.eye(_FOLDS)), 2, axis=-1)
        unseen = _UNSEEN_ERROR**2 * np.maximum(variances.mean(axis=(0, 1)), 0)
        return np.sqrt(means.var(axis=0, ddof=1).mean(axis=0) / _FOLDS + unseen)

    def wins(self, traits: Traits, random: np.random.Generator) -> np.ndarray:
        """Draw each seat's long-run share of wins at each table, as far as it is known."""
        shares = self.expect(traits).mean[..., Feature.WIN]
        shares += self.error(traits)[:, Feature.WIN] * random.standard_normal(shares.shape)
        return (shares := shares.clip(1e-4, 1)) / shares.sum(axis=1, keepdims=True)

    def _predict(self, traits: Traits, mixes: np.ndarray) -> np.ndarray:
        """Return the outputs of each mix of the folds."""
        inputs = self._inputs(traits)
        outputs = np.empty((len(mixes), *inputs.shape[:2], 2 * len(Feature)))
        for seats, (centres, gamma, by_fold) in zip(self._seats, self._regressions, strict=True):
            basis = _basis(inputs[:, seats], centres, gamma)
            for mixed, weights in zip(outputs, np.tensordot(mixes, by_fold, 1), strict=True):
                mixed[:, seats] = (basis @ weights[:-1] + weights[-1]).reshape(
                    len(inputs), len(seats), -1
                )
        return outputs

    def _inputs(self, traits: Traits) -> np.ndarray:
        own = np.empty((*traits["speed"].shape, 1 + len(_PROFILED)))
        for seats, profile in zip(self._seats, self._profiles, strict=True):
            own[:, seats] = profile(traits, seats)
        size = own.shape[1]
        others = own[:, [[s for s in range(size) if s != seat] for seat in range(size)]]
        if size == 2:
            return np.concatenate([own, others[:, :, 0]], axis=-1)
        # The round ends with the first empty stack, so the strongest rivals matter most.
        threat = -2 * others[..., :2].sum(axis=-1, keepdims=True)
        strongest = (softmax(threat, axis=2) * others).sum(axis=2)
        field = logsumexp(threat, axis=2) / 2
        usual, varied = others[..., 1:].mean(axis=2), others[..., :3].std(axis=2)
        return np.concatenate([own, strongest, field, usual, varied], axis=-1)


def relative_log_speed(traits: Traits) -> np.ndarray:
    logs = np.log(traits["speed"])
    return logs - logs.mean(axis=1, keepdims=True)


def _fit_profile(traits: Traits, seats: np.ndarray, profiled: np.ndarray) -> _Profile:
    knots = {}
    for name, values in traits.items():
        levels = np.unique(values[:, seats])
        if name != "speed" and len(levels) > 1:
            few = len(levels) <= _MOST_LEVELS
            knots[name] = levels if few else np.quantile(levels, np.linspace(0, 1, _KNOTS))
    columns = [_hats(traits[name][:, seats].ravel(), at) for name, at in knots.items()]
    inputs = np.column_stack([relative_log_speed(traits)[:, seats].ravel(), *columns])
    fit = Ridge().fit(inputs, profiled[:, seats].reshape(len(inputs), -1))
    of_speed, *effects = np.split(fit.coef_.T, np.cumsum([1, *map(len, knots.values())]))
    size = float(np.sqrt((of_speed**2).mean()))
    return _Profile(-size, knots, dict(zip(knots, effects, strict=False)), fit.intercept_)


def _hats(values: np.ndarray, knots: np.ndarray) -> np.ndarray:
    """Share each value between the two knots beside it."""
    place = np.interp(values, knots, np.arange(len(knots)))
    return np.maximum(1 - np.abs(place[..., None] - np.arange(len(knots))), 0)


def _regress(inputs: np.ndarray, outputs: np.ndarray) -> _Regression:
    """Both arrays have games, seats of one kind, and columns."""
    lines = inputs.reshape(-1, inputs.shape[-1])
    count = min(_MOST_CENTRES, len(lines) // _GAMES_A_CENTRE + 1)
    centres = lines[np.random.default_rng(0).choice(len(lines), count, replace=False)]
    gamma = _SHARPNESS / max(lines.var(axis=0).sum(), 1e-6)
    weights = []
    for fold in range(_FOLDS):
        basis = _basis(inputs[fold::_FOLDS], centres, gamma)
        fit = Ridge(_PENALTY, copy_X=False).fit(
            basis, outputs[fold::_FOLDS].reshape(len(basis), -1)
        )
        weights.append(np.vstack([fit.coef_.T, fit.intercept_]))
    return _Regression(centres, gamma, np.array(weights))


def _basis(inputs: np.ndarray, centres: np.ndarray, gamma: float) -> np.ndarray:
    return rbf_kernel(inputs.reshape(-1, inputs.shape[-1]), centres, gamma)
