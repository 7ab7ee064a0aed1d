"""A headline's range over uncertain settings, and the keys that drive it, without sampling noise.

Each setting has games of its own, so the variance seen is the true one plus the mean squared error.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress, product
from typing import Any

import numpy as np
from scipy.special import chdtrc, chdtri

from ...core.intervals import Estimate, TooLittleData, mean_interval, z_score
from ...core.labels import is_number
from .effects import FURTHER, Effects, fit_effects, levels_of
from .noise import NO_LIMITS, Limits, Scale, with_errors

MIDDLE = 0.90
FEWEST_SETTINGS = 4
_QUANTILES = (0.5, (1 - MIDDLE) / 2, (1 + MIDDLE) / 2)
_FALSE_ALARMS = 0.003
_FEW_VALUES = 6
_PLACES = (0.1, 0.5, 0.9)
"""The quantiles at which the effect of a number is read off."""
_DRAWS = 400


@dataclass(frozen=True)
class End:
    """The headline where some keys have these values, on average over the other keys."""

    values: dict[str, Any]
    ranks: dict[str, float | None]
    """For a number, the share of settings in which it is less."""
    headline: Estimate


@dataclass(frozen=True)
class Driver:
    key: str
    share: float
    """Of the headline's true variance: what knowing this key would remove."""
    error: float = 0.0
    """The share's standard error."""
    ends: tuple[End, ...] = ()
    """Where the headline is lowest, and highest. Empty, with no share, if no effect stands out."""
    second_key: str | None = None
    """Makes it a pair, whose share is what the two explain only together."""


@dataclass(frozen=True)
class Sensitivity:
    range: Estimate
    """The median over the settings, and their middle 90%. It is no confidence interval."""
    drivers: tuple[Driver, ...]
    """Every key, largest share first."""
    pairs: tuple[Driver, ...]
    mean: Estimate
    """Over the settings, with its 95% interval."""
    matters: bool
    """Whether the settings differ by more than noise. If not, `range` has no width."""
    hidden: Estimate
    """The widest range that the noise could hide, if nothing `matters`; else `range`."""
    unmeasured: int = 0
    """Settings that gave no estimate."""


def find_sensitivity(
    settings: Sequence[Mapping[str, Any]],
    estimates: Sequence[Estimate],
    scale: Scale = Scale.MEAN,
    limits: Limits = NO_LIMITS,
    comparisons: int = 1,
) -> Sensitivity:
    """Estimate one of so many `comparisons` from each setting's varied values and its estimate.

    An estimate beyond the `limits`, such as a crossing that a sweep did not reach, counts as there.
    """
    values, errors = with_errors(estimates, scale, limits)
    measured = np.isfinite(values) & np.isfinite(errors)
    n, needed = int(measured.sum()), max(FEWEST_SETTINGS, math.ceil(len(settings) / 2))
    if n < needed:
        raise TooLittleData(f"this needs an estimate in {needed} settings, and has one in {n}")
    keys = {key: [one[key] for one in compress(settings, measured)] for key in settings[0]}
    values, noise = values[measured], errors[measured] ** 2
    risk = _FALSE_ALARMS / comparisons
    only_key = sum(levels_of(drawn).max() > 0 for drawn in keys.values()) == 1
    fit = fit_effects(keys, values, float(noise.mean()), risk)
    if not fit.terms and _beyond_noise(fit, noise, risk):  # so something is known to matter
        fit = fit_effects(keys, values, float(noise.mean()), math.inf if only_key else FURTHER)
    rest = _beyond_noise(fit, noise, FURTHER if fit.terms else risk)

    def as_told(value: float, low: float, high: float) -> Estimate:
        kept = np.clip([value, low, high], values.min(), values.max())
        value, low, high = (scale.back(one) for one in kept)
        return Estimate(value, low, high, n)

    def driver(group: tuple[str, ...]) -> Driver:
        ends = (
            replace(end, headline=as_told(end.headline.value, end.headline.low, end.headline.high))
            for end in _ends(fit, keys, group)
        )
        return Driver(group[0], *shares[group], tuple(ends), *group[1:])

    shares = dict.fromkeys(fit.groups, (1.0, 0.0)) if only_key else _shares(fit, rest)
    mean = mean_interval(values)
    found = sorted(map(driver, fit.groups), key=lambda one: -one.share)
    idle = [Driver(key, 0.0) for key in keys if (key,) not in shares]
    matters = bool(fit.terms) or rest > 0
    spread = as_told(*np.quantile(_without_noise(fit, rest), _QUANTILES))
    spread = _to_limits(spread, [e.value for e in estimates], limits)
    half = z_score(MIDDLE) * _most_hidden(fit, noise)
    return Sensitivity(
        spread,
        (*(one for one in found if not one.second_key), *idle),
        tuple(one for one in found if one.second_key),
        as_told(mean.value, mean.low, mean.high),
        matters,
        spread if matters else as_told(mean.value, mean.value - half, mean.value + half),
        len(settings) - n,
    )


def _beyond_noise(fit: Effects, noise: np.ndarray, risk: float) -> float:
    """Return the true variance that no term explains; 0 if noise may well be all of it."""
    if not noise.any():
        return fit.scatter if fit.scatter > 1e-20 else 0.0
    # Satterthwaite: where a few settings have most of the noise, only those few count.
    freedom = fit.freedom * noise.mean() ** 2 / (noise**2).mean()
    stands_out = chdtrc(freedom, freedom * fit.scatter / noise.mean()) < risk
    return max(fit.scatter - float(noise.mean()), 0) if stands_out else 0.0


def _most_hidden(fit: Effects, noise: np.ndarray) -> float:
    """Return an upper 95% bound on the true standard deviation about the fit."""
    most = max(fit.scatter, noise.mean()) * fit.freedom / chdtri(fit.freedom, 0.95)
    return math.sqrt(most - noise.mean())


def _without_noise(fit: Effects, rest: float) -> np.ndarray:
    """Shrink the fit and the residuals until each has its true variance (Louis, 1984)."""
    fitted, n = fit.design @ fit.coefficients, len(fit.residuals)
    effects = fitted - fitted.mean() if fit.terms else np.zeros(n)
    explained = max(effects.var() - (n - 1 - fit.freedom) * fit.scatter / n, 0)
    values = np.full(n, fitted.mean())
    for part, variance in ((effects, explained), (fit.residuals, rest)):
        values += part * math.sqrt(variance / part.var()) if variance else 0
    return values


def _to_limits(spread: Estimate, values: Sequence[float], limits: Limits) -> Estimate:
    """A quantile that was not reached stays at its limit, whatever the shrinking did to it."""
    seen = np.nanquantile(values, _QUANTILES, method="nearest")
    shrunk = np.where(seen == -math.inf, limits[0], [spread.value, spread.low, spread.high])
    value, low, high = np.where(seen == math.inf, limits[1], shrunk).tolist()
    return Estimate(value, low, high, spread.n)


def _shares(fit: Effects, rest: float) -> dict[tuple[str, ...], tuple[float, float]]:
    """Return each group's share of the true variance, and its standard error by simulation."""
    if not fit.terms:
        return {}
    rng, marks = np.random.default_rng(0), np.array([fit.marks(group) for group in fit.groups])
    drawn = rng.multivariate_normal(fit.coefficients, fit.covariance, _DRAWS, check_valid="ignore")
    squares = np.vstack([fit.coefficients, drawn]) ** 2 - np.diag(fit.covariance)
    parts = np.maximum(squares @ marks.T, 1e-300)
    chance = np.append(0, rng.normal(0, fit.scatter * math.sqrt(2 / fit.freedom), _DRAWS))
    shares = parts / (parts.sum(axis=1) + np.maximum(rest + chance, 0))[:, None]
    both = zip(shares[0].tolist(), shares[1:].std(axis=0).tolist(), strict=True)
    return dict(zip(fit.groups, both, strict=True))


def _ends(fit: Effects, keys: Mapping[str, Sequence[Any]], group: tuple[str, ...]) -> list[End]:
    """Read the effect off at the keys' usual values, and return the lowest and the highest."""
    ends = []
    for places in product(*(_places(keys[key]) for key in group)):
        at = {key: line for key, (line, _) in zip(group, places, strict=True)}
        point = fit.design_at(at)
        value = float(point @ fit.coefficients)
        half = z_score(0.95) * math.sqrt(max(point @ fit.covariance @ point, 0))
        ranks = {key: rank for key, (_, rank) in zip(group, places, strict=True)}
        headline = Estimate(value, value - half, value + half, len(fit.residuals))
        ends.append(End({key: keys[key][line] for key, line in at.items()}, ranks, headline))
    return [extreme(ends, key=lambda end: end.headline.value) for extreme in (min, max)]


def _places(values: Sequence[Any]) -> list[tuple[int, float | None]]:
    """Return settings that show what a key may be, each with its rank if there are many values."""
    firsts = np.unique(levels_of(values), return_index=True)[1].tolist()
    if len(firsts) <= _FEW_VALUES or not all(map(is_number, values)):
        return [(line, None) for line in firsts]
    order = np.argsort(values)
    return [(int(order[int(rank * len(values))]), rank) for rank in _PLACES]
