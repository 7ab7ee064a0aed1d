"""How good is each player? A hierarchical Bayesian model of margins or wins, at any table size."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import log_ndtr, softmax

from ..core.intervals import (
    Estimate,
    TooLittleData,
    adjusted,
    percentile_interval,
    posterior_median,
)
from ..core.one_cell import of_one_cell
from .lineups import Lineups, lineups_of
from .score_sheet import Basis

FEWEST_ROUNDS = 3
_LINEUPS_CHECKED = 300
_REPLICAS = 1000
_CLOSE_ENOUGH = 0.02  # a share of wins: enough games would show some small misfit in any model
_NODES = np.linspace(-6, 6, 33)


@dataclass(frozen=True)
class Rating:
    name: str
    skill: Estimate
    """Above the mean of these players: in points a round, or in log odds of a win."""
    p_best: float
    wins: float
    """Rounds won, in the lineups checked."""
    predicted_wins: Estimate
    """The same in replicas of those rounds that are drawn from the fitted model."""


@dataclass(frozen=True)
class Ratings:
    """Every player's skill, with the diagnostics of the model's fit."""

    basis: Basis
    players: list[Rating]
    """The highest rating first."""
    rounds: int
    spread: Estimate
    """The SD of skill among such players."""
    noise: Estimate | None
    """The SD of a player's points from round to round, the round's own level aside."""
    draws: int
    r_hat: float
    """The largest split R-hat."""
    effective_draws: float
    """The smallest effective sample size."""
    divergences: int
    misfits: list[str]
    """Players whose share of wins the model misses by over two points, and by more than chance."""

    @property
    def converged(self) -> bool:
        return (
            self.r_hat < 1.01
            and self.effective_draws > 400
            and self.divergences <= self.draws / 1000
        )


@of_one_cell
def rate_players(rows: pd.DataFrame, basis: str = "margins", *, seed: int = 0) -> Ratings:
    """Rate players from rows of `round`, `player`, `points` and perhaps `session`."""
    return rate_lineups(lineups_of(rows), Basis(basis), seed)


def rate_lineups(lineups: Lineups, basis: Basis, seed: int = 0) -> Ratings:
    rounds = int(lineups.rounds.sum())
    if rounds < FEWEST_ROUNDS:
        raise TooLittleData(f"ratings need at least {FEWEST_ROUNDS} rounds or games")
    if lineups.squares < 1e-18:
        raise TooLittleData("every round was a tie")
    from . import hierarchical  # only now, since jax is slow to load

    sample = hierarchical.sample_margins if basis is Basis.MARGINS else hierarchical.sample_wins
    posterior = sample(lineups, seed)
    skills = posterior.skills * posterior.noise[:, None]
    best = np.bincount(skills.argmax(axis=1), minlength=len(lineups.names)) / len(skills)
    played = lineups.by_player(lineups.rounds[:, None]).astype(int).tolist()
    wins, replicas = _replicate_wins(lineups, posterior.skills, basis, seed)
    players = [
        Rating(
            name,
            posterior_median(skills[:, i], played[i]),
            float(best[i]),
            float(wins[i]),
            posterior_median(replicas[:, i], played[i]),
        )
        for i, name in enumerate(lineups.names)
    ]
    level = adjusted(0.95, len(players))
    bands = (percentile_interval(0, replicas[:, i], 0, level) for i in range(len(players)))
    return Ratings(
        basis,
        sorted(players, key=lambda rating: -rating.skill.value),
        rounds,
        posterior_median(posterior.spread * posterior.noise, len(players)),
        posterior_median(posterior.noise, rounds) if basis is Basis.MARGINS else None,
        len(skills),
        posterior.r_hat,
        posterior.effective_draws,
        posterior.divergences,
        [
            rating.name
            for rating, band in zip(players, bands, strict=True)
            if not band.low - 0.5 <= rating.wins <= band.high + 0.5  # a tie is half a win
            and abs(rating.wins - rating.predicted_wins.value) > _CLOSE_ENOUGH * rating.skill.n
        ],
    )


def _replicate_wins(
    lineups: Lineups, skills: np.ndarray, basis: Basis, seed: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return the wins in the commonest lineups, and the model's replicas of them, by player."""
    random = np.random.default_rng(seed)
    skills = skills[:: len(skills) // _REPLICAS]
    wins, replicas = np.zeros(len(lineups.names)), np.zeros(skills.shape)
    for lineup in np.argsort(-lineups.rounds, kind="stable")[:_LINEUPS_CHECKED]:
        seated = lineups.seated[lineup]
        table = lineups.seats[lineup, seated]
        own = skills[:, table]
        chances = _chances_of_most_points(own) if basis is Basis.MARGINS else softmax(own, axis=1)
        replicas[:, table] += random.multinomial(lineups.rounds[lineup], chances)
        wins[table] += lineups.wins[lineup, seated]
    return wins, replicas


def _chances_of_most_points(skills: np.ndarray) -> np.ndarray:
    """Integrate, over the winning score, one player's density times all others' falling short."""
    short_by = (skills.max(axis=1, keepdims=True) - skills)[..., None] + _NODES
    below = log_ndtr(short_by)
    chances = np.exp(below.sum(axis=1, keepdims=True) - below - short_by**2 / 2).sum(axis=2)
    return chances / chances.sum(axis=1, keepdims=True)
