"""How much of winning is due to the player. That depends on the players, so it comes as a range.

Rivals are compared in the rounds they share. Two solitaire players are compared each on deals of
their own; the difference of their results then has the same share due to the players as one result.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np
import pandas as pd
from scipy.special import expit, ndtri

from ..core.clusters import Games, around, as_share
from ..core.intervals import Estimate, TooLittleData, percentile_interval
from ..core.logit import FEWEST_GAMES, LogitFit, fit_logit
from ..core.one_cell import of_one_cell
from ..core.players import Kinds
from ..core.rounds import Duels, Rounds, traits
from ..races.time_to_know import SURE
from ..solitaires.deals import EVERYONE, populations
from ..solitaires.skill_curve import SkillCurve

_PAIRS = 1000
_DRAWS = 400
_ELO = 400 / math.log(10)
_SPEED_RATIOS = (1, 1.05, 1.15, 1.25, 1.35, 1.5, 1.75, 2.25, 3, 5)
"""The edges of the bands in which rivals are counted."""

Chances = Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]
"""From coefficients to the chances, for each of some pairs, that one or the other wins outright."""


@dataclass(frozen=True)
class Faster:
    """The games in which one rival's speed was about so many times the other's."""

    ratio: float
    wins: Estimate
    """How often the faster one finished ahead. A tie counts half."""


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
    shares: Mapping[str, Estimate] = field(default_factory=dict)
    """`share` among all these players, and in groups of them that are closer or further apart."""
    faster: Sequence[Faster] = ()
    """For rivals whose speeds are drawn, from the smallest gap."""
    curve: SkillCurve | None = None
    """For a solitaire."""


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
    close, _, far = np.array_split(by_gap, 3)
    groups = {"close": close, "far": far} if np.ptp(np.abs(leads), axis=0).any() else {}
    found = _scale(
        share,
        fit,
        chances,
        pairs.any(axis=1),
        fit.games if skills else math.inf,
        _minutes(rows, rounds),
    )
    shares = {EVERYONE: share} | _in_groups(groups, fit, leads, wins, duels.games, 0.5)
    faster = _by_speed(duels, wins) if "speed" in skills else ()
    return replace(found, shares=shares, faster=faster)


def _by_speed(duels: Duels, wins: np.ndarray) -> list[Faster]:
    lead = duels.lead(np.log(np.maximum(duels.rounds["speed"], 1e-12)))
    won, gap = np.where(lead > 0, wins, 1 - wins), np.abs(lead)
    bands = ((low < gap) & (gap <= high) for low, high in pairwise(np.log(_SPEED_RATIOS)))
    found = [
        Faster(math.exp(gap[band].mean()), duels.games.share(won, band))
        for band in bands
        if band.any()
    ]
    return [one for one in found if one.wins.n >= FEWEST_GAMES]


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
    found = _scale(
        share,
        fit,
        chances,
        (one != other).any(axis=1),
        len(lines) if skills else math.inf,
        _minutes(rows, rounds),
    )
    if skills:
        weaker, stronger = np.array_split(np.argsort(fit.chance(design)), 2)
        groups = {"weaker": weaker, "stronger": stronger}
    else:
        ranked = [rounds.names[seat] for seat in np.argsort(fit.coefficients)]
        seated = np.tile(rounds.names, len(rounds))
        groups = {
            population: np.flatnonzero(np.isin(seated, names))
            for population, names in populations(ranked).items()
        }
    return replace(found, shares={EVERYONE: share} | _in_groups(groups, fit, design, wins, games))


def _in_groups(
    groups: Mapping[str, np.ndarray],
    fit: LogitFit,
    design: np.ndarray,
    wins: np.ndarray,
    games: Games,
    mean: float | None = None,
) -> dict[str, Estimate]:
    """Return the share within each group of lines that has enough games, and unlike results."""
    found = {}
    for name, lines in groups.items():
        own, among = wins[lines], Games(games.index[lines])
        if len(among) >= FEWEST_GAMES and np.ptp(own):
            found[name] = _explained(fit, design[lines], own, mean or float(own.mean()), among)
    return found


def _minutes(rows: pd.DataFrame, rounds: Rounds) -> float:
    return float(rounds.totals("duration").mean()) / 60 if "duration" in rows else math.nan


def _explained(
    fit: LogitFit, design: np.ndarray, wins: np.ndarray, mean: float, games: Games
) -> Estimate:
    """Return the share of variance that the fit explains, less what any fit would by chance."""
    whole = (wins - mean) ** 2
    if not whole.any():
        raise TooLittleData("every game had the same result")
    left = (wins - fit.chance(design)) ** 2 / (1 - design.any(axis=0).sum() / len(wins))
    luck = float(left.sum() / whole.sum())
    return as_share(around(max(1 - luck, 0), games.sums(luck * whole - left) / whole.sum()))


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
