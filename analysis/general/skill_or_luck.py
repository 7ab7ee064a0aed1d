"""Any game on one scale: how much of winning is due to the player, for stated players.

Rivals are compared in the rounds they share. Two solitaire players are compared each on deals of
their own; the difference of their results then has the same share due to the players as one result.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import expit, ndtri

from ..core.clusters import Games, around, as_share
from ..core.doubt import Doubt, doubt_about
from ..core.intervals import Estimate, TooLittleData, percentile_interval
from ..core.labels import Label
from ..core.logit import LogitFit, fit_logit
from ..core.one_cell import of_one_cell
from ..core.players import Kinds
from ..core.rounds import Duels, Rounds, traits
from ..races.time_to_know import SURE

_PAIRS = 1000
_DRAWS = 400
_ELO = 400 / math.log(10)

Chances = Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]
"""From coefficients to the chances, for each of some pairs, that one or the other wins outright."""


@dataclass(frozen=True)
class SkillShare:
    share: Estimate
    """Of the variance of a game's win."""
    games: Estimate
    """Until the better of a typical (median) pair has won more, with SURE probability."""
    minutes_a_game: float
    elo: Estimate
    """The standard deviation of the players' Elo ratings."""
    name: str = ""
    experiment: str = ""
    population: str = ""


@dataclass(frozen=True)
class Scale:
    """The ends of the scale, among each experiment's first cell."""

    most: Label
    least: Label
    doubt: Doubt
    """Whether they differ."""
    shift: tuple[Label, Label] | None
    """An experiment's first cell, and the one in which the share clearly moves furthest."""


def ends_of_scale(found: Mapping[Label, SkillShare]) -> Scale:
    def gap(one: Label, other: Label) -> Estimate:
        a, b = found[one].share, found[other].share
        half = math.hypot(a.high - a.low, b.high - b.low) / 2
        return Estimate(value := abs(a.value - b.value), value - half, value + half, a.n)

    firsts = {(label.experiment, label.part): label for label in reversed([*found])}
    ranked = sorted(firsts.values(), key=lambda label: found[label].share.value)
    pairs = [(firsts[label.experiment, label.part], label) for label in found]
    clear = [pair for pair in pairs if gap(*pair).low > 0]
    shift = max(clear, key=lambda pair: gap(*pair).value, default=None)
    return Scale(ranked[-1], ranked[0], doubt_about(gap(ranked[-1], ranked[0])), shift)


@of_one_cell
def share_among_rivals(
    rows: pd.DataFrame,
    skills: Sequence[str] = (),
    kinds: Kinds | None = None,
    score: str = "points",
) -> SkillShare:
    """Estimate from one cell's `game`, `player`, `skills` and `score`, and any `duration`."""
    rounds = Rounds(rows)
    duels = Duels(rounds, rounds.starts)
    leads = duels.leads(traits(rounds, skills, kinds))
    wins = (np.sign(duels.lead(rounds.totals(score), duels.place)) + 1) / 2
    fit = fit_logit(leads, wins, duels.games)
    decided = float(np.mean(wins != 0.5))
    by_gap = np.argsort(np.abs(leads @ fit.coefficients))
    pairs = leads[by_gap[((np.arange(_PAIRS) + 0.5) / _PAIRS * len(leads)).astype(int)]]

    def chances(coefficients: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        first = expit(pairs @ coefficients)
        edge = np.clip(2 * first - 1, -decided, decided)
        return (decided + edge) / 2, (decided - edge) / 2

    # Either player might have been named first, so the mean result is one half.
    share = _explained(fit, leads, wins, 0.5, duels.games)
    return _scale(
        share,
        fit,
        chances,
        pairs.any(axis=1),
        fit.games if skills else math.inf,
        _minutes(rows, rounds),
    )


@of_one_cell
def share_among_solitaires(rows: pd.DataFrame, skills: Sequence[str] = ()) -> SkillShare:
    """Estimate from one cell's `game`, `player`, `game_win` and `skills`, and any `duration`."""
    rounds = Rounds(rows)
    seats, wins = len(rounds.names), rounds["game_win"].ravel()
    values = [rounds[name] - rounds[name].mean(axis=0) for name in skills]
    who = np.tile(np.eye(seats, dtype=np.float32), (len(rounds), 1))
    design = np.column_stack([who, *(value.ravel() for value in values)])
    games = Games(np.repeat(rounds.game, seats))
    fit = fit_logit(design, wins, games)
    # Every player of one game against every player of the next, whose draws are new.
    enough = max(10 * _PAIRS // seats**2, 1) if skills else 1
    lines = np.arange(min(enough, len(rounds) - 1))[:, None] * seats
    one = design[(lines + np.repeat(np.arange(seats), seats)).ravel()]
    other = design[(lines + seats + np.tile(np.arange(seats), seats)).ravel()]

    def chances(coefficients: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        first, second = expit(one @ coefficients), expit(other @ coefficients)
        return first * (1 - second), second * (1 - first)

    share = _explained(fit, design, wins, float(wins.mean()), games)
    return _scale(
        share,
        fit,
        chances,
        (one != other).any(axis=1),
        len(lines) if skills else math.inf,
        _minutes(rows, rounds),
    )


def _minutes(rows: pd.DataFrame, rounds: Rounds) -> float:
    return float(rounds.totals("duration").mean()) / 60 if "duration" in rows else math.nan


def _explained(
    fit: LogitFit, design: np.ndarray, wins: np.ndarray, mean: float, games: Games
) -> Estimate:
    """Return the share of variance that the fit explains, less what any fit would by chance."""
    whole = (wins - mean) ** 2
    if not whole.any():
        raise TooLittleData("every game had the same result")
    left = (wins - fit.chance(design)) ** 2 / (1 - design.shape[1] / len(wins))
    luck = float(left.sum() / whole.sum())
    return as_share(around(1 - luck, games.sums(luck * whole - left) / whole.sum()))


def _scale(
    share: Estimate,
    fit: LogitFit,
    chances: Chances,
    unequal: np.ndarray,
    sampled: float,
    minutes: float,
) -> SkillShare:
    """The pairs rest on `sampled` independent draws; infinitely many if nothing is drawn."""
    if not unequal.any():
        raise TooLittleData("the players are alike, so none is the better")

    def measure(coefficients: np.ndarray, sampling: float = 0.0) -> tuple[float, float]:
        ahead, behind = chances(coefficients)
        edge = np.clip(np.abs(ahead - behind), 1e-9, 1 - 1e-9)
        needed = _games_needed(edge, np.maximum(ahead + behind - edge**2, 0))[unequal]
        median = np.quantile(np.log(needed), min(max(0.5 + sampling / 2, 0), 1))
        squares = (_ELO * np.log((1 + edge) / (1 - edge))) ** 2
        return math.exp(median), math.sqrt(max(squares.mean() + sampling * squares.std(), 0) / 2)

    generator = np.random.default_rng(0)
    fits = generator.multivariate_normal(fit.coefficients, fit.covariance, _DRAWS, method="eigh")
    draws = np.array([*map(measure, fits, generator.normal(0, sampled**-0.5, _DRAWS))])
    needed, elo = (
        percentile_interval(value, draws[:, place], fit.games)
        for place, value in enumerate(measure(fit.coefficients))
    )
    ends = [math.ceil(end) for end in (needed.value, needed.low, needed.high)]
    most = max(ends) if share.low > 0 else math.inf
    return SkillShare(share, Estimate(ends[0], min(ends), most, needed.n), minutes, elo)


def _games_needed(edge: np.ndarray, variance: np.ndarray) -> np.ndarray:
    """Solve n · edge − ½ = z · √(n · variance). The half keeps a level score from counting."""
    spread = ndtri(SURE) * np.sqrt(variance)
    return ((spread + np.sqrt(spread**2 + 2 * edge)) / (2 * edge)) ** 2
