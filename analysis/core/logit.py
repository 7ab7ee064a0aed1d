"""A logistic fit that survives players who always win, with errors clustered by game."""

import warnings
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit

from .clusters import Games
from .intervals import Estimate, TooLittleData, through, z_score

FEWEST_GAMES = 30
"""Below this, neither the normal approximation nor clustered errors deserve trust."""


@dataclass(frozen=True)
class LogitFit:
    coefficients: np.ndarray
    covariance: np.ndarray
    games: int

    def chance(self, design: np.ndarray, offset: float = 0.0) -> np.ndarray:
        return expit(design @ self.coefficients + offset)

    def error(self, weights: np.ndarray) -> float:
        """Return the standard error of this weighted sum of the coefficients."""
        return float(np.sqrt(max(weights @ self.covariance @ weights, 0.0)))

    def chance_at(self, point: np.ndarray, offset: float = 0.0, level: float = 0.95) -> Estimate:
        """Estimate the chance of a win at one line of a design."""
        odds, half = point @ self.coefficients + offset, z_score(level) * self.error(point)
        value, low, high = expit([odds, odds - half, odds + half]).tolist()
        return Estimate(value, low, high, self.games)

    def gain(self, point: np.ndarray, even: float, level: float = 0.95) -> Estimate:
        """Estimate the win rate that one line of a design adds to a game that stands at `even`."""
        return through(lambda ends: ends - even, self.chance_at(point, float(logit(even)), level))


def fit_logit(design: np.ndarray, wins: np.ndarray, games: Games, offset: float = 0.0) -> LogitFit:
    """Fit shares of a win, from 0 to 1. The design has no constant unless it is given one.

    Each coefficient gets a weak prior: one made-up drawn game at the largest value of its column
    (Greenland and Mansournia's log-F prior). It keeps the fit finite whatever the data.
    """
    from statsmodels.discrete.discrete_model import Logit

    require_games(games, max(FEWEST_GAMES, 5 * design.shape[1]))
    size = np.abs(design).max(axis=0)
    size[size == 0] = 1
    made_up = np.eye(len(size))
    lines = np.vstack([design / size, made_up])
    shares = np.concatenate([wins, np.full(len(size), 0.5)])
    offsets = np.concatenate([np.full(len(wins), offset), np.zeros(len(size))])
    model = Logit(shares, lines, offset=offsets, check_rank=False, hasconst=False)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of separation, which the prior has dealt with
        fit = model.fit(method="newton", maxiter=100, tol=1e-6, disp=False)
        plain = np.asarray(fit.normalized_cov_params)
    misses = wins - expit(lines[: len(wins)] @ fit.params + offset)
    scores = np.column_stack([games.sums(misses * column) for column in lines[: len(wins)].T])
    covariance = _at_least(plain, scores.T @ scores * len(games) / (len(games) - 1))
    return LogitFit(fit.params / size, covariance / np.outer(size, size), len(games))


def require_games(games: Games, fewest: int = FEWEST_GAMES) -> None:
    if len(games) < fewest:
        raise TooLittleData(f"this needs at least {fewest} games, and has {len(games)}")


def _at_least(plain: np.ndarray, scatter: np.ndarray) -> np.ndarray:
    """Return the clustered covariance, but in no direction less than that of independent rounds.

    Where a player always wins there are no misses, and the clustered one would shrink to nothing.
    """
    root = np.linalg.cholesky(plain)
    ratios, directions = np.linalg.eigh(root.T @ scatter @ root)
    axes = root @ directions
    return (axes * np.maximum(ratios, 1)) @ axes.T
