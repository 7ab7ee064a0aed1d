"""One solitaire's log: each month's win rate, and whether the rate has changed.

`rows` has a row for each game or day, in the order of play: `won`, `lost` and perhaps `date`.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import betaln, expit, log_expit

from ..core.intervals import Estimate, TooLittleData, posterior_median, wilson
from ..solitaires.ladder import Standing

FEWEST_GAMES = 8
_DRAWS = 8000
_TIME_STEPS = 60
_LOG_ODDS_PRIOR = 1.75  # this SD is close to a flat prior on a rate
_LOG_MONTH_PRIOR = (np.log(20), 1.5)  # the games' worth of belief that a month is like the others


@dataclass(frozen=True)
class Month:
    """One calendar month of a log."""

    month: str
    """Such as `2024-03`."""
    played: int
    won: int
    rate: Estimate
    """Shrunk towards the other months."""


@dataclass(frozen=True)
class Trend:
    """How the win rate has moved over a log, along a logistic curve."""

    first: Estimate
    """The win rate at the start of the log."""
    last: Estimate
    change: Estimate
    more_than_noise: bool


@dataclass(frozen=True)
class GameLog:
    """What a log shows of one solitaire."""

    name: str
    played: int
    won: int
    rate: Estimate
    months: list[Month]
    trend: Trend | None
    """None where there are too few games."""
    standing: Standing | None
    """None for a game that we do not simulate."""


def summarise_log(name: str, rows: pd.DataFrame, standing: Standing | None = None) -> GameLog:
    won, played = int(rows["won"].sum()), int(rows["won"].sum() + rows["lost"].sum())
    try:
        trend = win_rate_trend(rows)
    except TooLittleData:
        trend = None
    return GameLog(name, played, won, wilson(won, played), monthly_rates(rows), trend, standing)


def monthly_rates(rows: pd.DataFrame) -> list[Month]:
    """Estimate each month's rate in a hierarchical beta-binomial model.

    `rows` has `date`, and the counts `won` and `lost`.
    """
    if "date" not in rows:
        return []
    dated = rows[rows["date"].notna() & (rows["won"] + rows["lost"] > 0)]
    months = dated.groupby(dated["date"].astype(str).str[:7])[["won", "lost"]].sum()
    if months.empty:
        return []
    won, lost = months["won"].to_numpy(), months["lost"].to_numpy()

    def shapes(log_odds: np.ndarray, log_weight: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return np.exp(log_weight) * expit(log_odds), np.exp(log_weight) * expit(-log_odds)

    def log_density(log_odds: np.ndarray, log_weight: np.ndarray) -> np.ndarray:
        a, b = shapes(log_odds, log_weight)
        fit = sum(betaln(a + w, b + n) - betaln(a, b) for w, n in zip(won, lost, strict=True))
        centre, width = _LOG_MONTH_PRIOR
        return (
            fit - (log_odds / _LOG_ODDS_PRIOR) ** 2 / 2 - ((log_weight - centre) / width) ** 2 / 2
        )

    random = np.random.default_rng(0)
    a, b = shapes(*_draw(log_density, random))
    return [
        Month(str(month), w + n, w, posterior_median(random.beta(a + w, b + n), w + n))
        for month, w, n in zip(months.index, map(int, won), map(int, lost), strict=True)
    ]


def win_rate_trend(rows: pd.DataFrame) -> Trend:
    """Fit the log odds of a win as a straight line over the games played.

    `rows` has the counts `won` and `lost` of each game or day, in the order of play.
    """
    rows = rows[rows["won"] + rows["lost"] > 0]
    won, lost = rows["won"].to_numpy(np.float64), rows["lost"].to_numpy(np.float64)
    games = won + lost
    if games.sum() < FEWEST_GAMES or len(rows) < 2:
        raise TooLittleData(f"a trend needs {FEWEST_GAMES} games, in two rows or more")
    middle = np.cumsum(games) - games / 2
    step = np.rint(_TIME_STEPS * (middle - middle[0]) / (middle[-1] - middle[0])).astype(int)
    won, lost = np.bincount(step, won), np.bincount(step, lost)
    time = np.linspace(0, 1, _TIME_STEPS + 1)

    def log_density(halfway: np.ndarray, rise: np.ndarray) -> np.ndarray:
        log_odds = halfway[..., None] + rise[..., None] * (time - 0.5)
        fit = log_expit(log_odds) @ won + log_expit(-log_odds) @ lost
        return fit - (halfway / _LOG_ODDS_PRIOR) ** 2 / 2 - (rise / (2 * _LOG_ODDS_PRIOR)) ** 2 / 2

    halfway, rise = _draw(log_density, np.random.default_rng(0))
    first, last, n = expit(halfway - rise / 2), expit(halfway + rise / 2), int(games.sum())
    change = posterior_median(last - first, n)
    return Trend(posterior_median(first, n), posterior_median(last, n), change, change.excludes(0))


def _draw(
    log_density: Callable[[np.ndarray, np.ndarray], np.ndarray], random: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Draw from a density of two numbers, on a grid that closes in on where its mass lies."""
    low, high = np.full(2, -20.0), np.full(2, 20.0)
    for points in (25, 25, 25, 25, 70):
        step = (high - low) / (points - 1)
        grid = np.stack(np.meshgrid(*np.linspace(low, high, points).T), axis=-1).reshape(-1, 2)
        heights = log_density(*grid.T)
        kept = grid[heights >= heights.max() - 12]
        low, high = kept.min(axis=0) - step, kept.max(axis=0) + step
    weights = np.exp(heights - heights.max())
    cells = random.choice(grid, _DRAWS, p=weights / weights.sum())
    first, second = (cells + step * random.uniform(-0.5, 0.5, cells.shape)).T
    return first, second
