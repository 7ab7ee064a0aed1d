"""How much the players of a sheet differ, and whether that contradicts the prior.

All pairs are weighed together: each player has one skill, drawn from a normal distribution whose
SD is in question, and the skills are integrated out by Laplace's method.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import logsumexp, softmax

from ..core.intervals import Estimate
from .posterior import Evidence, Prior

CONTRADICTS = 10
"""Results contradict a prior if wider spreads make them this many times as likely."""
WIDENS = 2
"""From these odds on, a sheet's own spread is a better guess than the default."""

# Before any play, the log of the spread is normal around the usual one, with an SD of 0.8.
_STEPS = np.linspace(-3.5, 3.5, 28)
_FACTORS, _LOG_WEIGHTS = np.exp(0.8 * _STEPS), -(_STEPS**2) / 2
_NUDGE = 1e-3
_MOST_STEPS, _MOST_HALVINGS, _CONVERGED = 100, 40, 1e-5


@dataclass(frozen=True)
class Meetings:
    """The pairs that met. Each array has a place for each pair."""

    names: Sequence[str]
    first: np.ndarray
    second: np.ndarray
    """Places in `names`."""
    table_sizes: np.ndarray
    evidence: Evidence
    """Takes a gap for each pair, and gives each pair's log likelihood."""


@dataclass(frozen=True)
class PriorCheck:
    """What the results say of the prior's `spread`, or of its `gap_sd` if it is stated so."""

    assumed: float
    """The one that was checked: as stated, or else the default."""
    learnt: Estimate
    """The one that the results suggest. `n` is the number of players."""
    odds_wider: float
    """How many times as likely the results are if players differ by more than was assumed."""
    odds_narrower: float
    contradicted: bool


def check_prior(
    meetings: Meetings,
    prior_at: Callable[[float, int], Prior],
    assumed: float,
    usual: float,
    *,
    both_ways: bool,
) -> PriorCheck:
    """Hold an `assumed` spread against others around the `usual` one.

    `prior_at` gives the prior for a spread and a table size. A prior that is too wide is
    contradicted only if the check is `both_ways`.
    """
    sizes = np.unique(meetings.table_sizes).tolist()
    spreads, skills, logs = usual * _FACTORS, None, []
    for spread in (assumed, *spreads):
        skills, log = _fit(meetings, {size: prior_at(spread, size) for size in sizes}, skills)
        logs.append(log)
    weighed = np.array(logs[1:]) - logs[0] + _LOG_WEIGHTS

    def odds(side: np.ndarray) -> float:
        if not side.any():
            return 0.0
        return math.exp(min(logsumexp(weighed[side]) - logsumexp(_LOG_WEIGHTS[side]), 700))

    weights = softmax(weighed)
    quantiles = np.interp([0.5, 0.025, 0.975], np.cumsum(weights) - weights / 2, np.log(spreads))
    value, low, high = np.exp(quantiles).tolist()
    wider, narrower = odds(spreads > assumed), odds(spreads < assumed)
    contradicted = max(wider, narrower * both_ways) >= CONTRADICTS
    learnt = Estimate(value, low, high, len(meetings.names))
    return PriorCheck(assumed, learnt, wider, narrower, contradicted)


def fit_skills(meetings: Meetings, prior_at: Callable[[int], Prior]) -> dict[str, float]:
    """Return everyone's likeliest skill. `prior_at` gives the prior for a table size."""
    priors = {size: prior_at(size) for size in np.unique(meetings.table_sizes).tolist()}
    return dict(zip(meetings.names, _fit(meetings, priors)[0].tolist(), strict=True))


def _fit(
    meetings: Meetings, priors: Mapping[int, Prior], start: np.ndarray | None = None
) -> tuple[np.ndarray, float]:
    """Return the likeliest skills by Newton's method, and the log likelihood of these priors."""
    first, second, players = meetings.first, meetings.second, len(meetings.names)
    precision = 2 / next(iter(priors.values())).sd ** 2  # a lead is the difference of two skills

    def likelihoods(leads: np.ndarray) -> np.ndarray:
        gaps = np.empty(len(leads))
        for size, prior in priors.items():
            seated = meetings.table_sizes == size
            gaps[seated] = prior.curve.gap(leads[seated])
        # A round of k players has k(k − 1)/2 pairs, but only k − 1 independent comparisons.
        return meetings.evidence(gaps) * 2 / meetings.table_sizes

    def height(skills: np.ndarray) -> float:
        fit = likelihoods(skills[first] - skills[second]).sum()
        return float(fit - precision * skills @ skills / 2)

    # Only differences show, so the skills are kept to a sum of 0.
    basis = np.linalg.svd(np.ones((1, players)))[2][1:]
    skills = np.zeros(players) if start is None else start
    top = height(skills)
    for _ in range(_MOST_STEPS):
        leads = skills[first] - skills[second]
        below, at, above = (likelihoods(leads + nudge) for nudge in (-_NUDGE, 0, _NUDGE))
        pulls = (above - below) / (2 * _NUDGE)
        slope = np.bincount(first, pulls, players) - np.bincount(second, pulls, players)
        ties = np.zeros((players, players))
        ties[first, second] = ties[second, first] = np.maximum(2 * at - above - below, 0)
        laplacian = (np.diag(ties.sum(axis=1)) - ties) / _NUDGE**2
        curvature = basis @ laplacian @ basis.T + precision * np.eye(players - 1)
        step = np.linalg.solve(curvature, basis @ (slope - precision * skills)) @ basis
        for _ in range(_MOST_HALVINGS):
            if (gain := height(skills + step) - top) > -_CONVERGED:
                break
            step /= 2
        if gain < _CONVERGED:
            break
        skills, top = skills + step, top + gain
    return skills, top - float(np.linalg.slogdet(curvature / precision)[1]) / 2
