"""How a round's margin grows with the gap in skill, and so how soon the better player leads.

After n independent rounds the better player leads with Φ(clarity · √n + head start / √n). A gap's
*clarity* is nearly the mean margin over its standard deviation. Both terms are corrected for the
margin's skew (Cornish and Fisher), and the head start also for a level score being no lead.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.optimize import brentq
from scipy.special import ndtr, ndtri

from ..core.clusters import Games, around, standard_error
from ..core.intervals import Estimate, TooLittleData, through
from ..core.logit import require_games
from ..core.players import Kinds
from ..core.rounds import Duels, Rounds, traits

_MEAN, _VARIANCE, _THIRD_MOMENT, _SECONDS = range(4)
_PAIRS = 1000
_LOG_ROUNDS = (-10.0, 40.0)

Score = Callable[..., np.ndarray]
"""Gives points from the cards laid and those left on the stack."""


@dataclass(frozen=True)
class Reveal:
    """How long until the better of two players, picked at random, leads with some probability."""

    rounds: Estimate
    minutes: Estimate
    influence: pd.Series = field(repr=False)
    """Each game's influence on the logarithm of the minutes, for paired comparisons."""


class Margins:
    """A fit of the margin's first three moments, and the round's length, to the gap in skill."""

    def __init__(
        self, duels: Duels, leads: np.ndarray, points: np.ndarray, seconds: np.ndarray
    ) -> None:
        """`leads` has a column a trait; `points` and `seconds` have a line a round."""
        self._games = games = duels.games
        require_games(games)
        margins = duels.lead(points)
        lead = _lead_in_skill(leads, margins, games)
        self.gaps = np.abs(lead)
        # Close matches last longer, so only first rounds are a fair sample of the pairs.
        self._sample = (self.gaps > 0) & (duels.rounds.round[duels.line] == 0)
        if np.count_nonzero(games.sums(self._sample)) < 10:
            raise TooLittleData("too few games have one player better than the other")
        self._scale = float(np.sqrt(np.mean(self.gaps[self._sample] ** 2)))
        margins = margins * np.sign(lead)
        rising, level = (basis * (self.gaps > 0)[:, None] for basis in self._bases(self.gaps))
        mean, on_mean = _least_squares(rising, margins, games)
        misses = margins - rising @ mean
        variance, on_variance = _least_squares(level, misses**2, games)
        # Taking off 3σ² of each miss keeps an error in the mean out of the third moment.
        cubes = misses * (misses**2 - 3 * (level @ variance))
        third, on_third = _least_squares(rising, cubes, games)
        length, on_length = _least_squares(level, seconds[duels.line], games)
        self._fit = np.array([mean, variance, third, length])
        self._influence = np.vstack([on_mean, on_variance, on_third, on_length])
        self._steps = [0.01 * standard_error(influence) for influence in self._influence]
        self._least_variance = 1e-3 * float(np.mean(margins**2)) + 1e-12
        # Every total is a multiple of this, and must be at least this to be a lead.
        self._step = int(np.gcd.reduce(np.rint(margins[:_PAIRS] * 1e6).astype(np.int64))) / 1e6

    @cached_property
    def typical_gaps(self) -> np.ndarray:
        """Evenly spaced quantiles of the gap between two unequal players."""
        ordered = np.sort(self.gaps[self._sample])
        return ordered[((np.arange(_PAIRS) + 0.5) / _PAIRS * len(ordered)).astype(int)]

    def chance(self, gap: float, rounds: int) -> Estimate:
        """Estimate the chance that the better player leads after so many rounds."""
        score = self._estimate(lambda fit: _z(*self._terms(fit, np.array([gap])), rounds)[0])
        return through(ndtr, score)

    def rounds_until(self, gap: float, level: float) -> Estimate:
        """Estimate the whole rounds after which the better player leads with this chance."""
        gaps, z = np.array([gap]), float(ndtri(level))
        clarity = self._estimate(lambda fit: self._terms(fit, gaps)[0][0])
        start = float(self._terms(self._fit, gaps)[1][0])

        def solve(clarity: float) -> float:
            if clarity < 1e-9:
                return math.inf
            if clarity + start >= z:
                return 1
            return math.ceil(((z + math.sqrt(z * z - 4 * clarity * start)) / (2 * clarity)) ** 2)

        return Estimate(solve(clarity.value), solve(clarity.high), solve(clarity.low), clarity.n)

    def margin(self, gap: float) -> Estimate:
        return self._estimate(lambda fit: (self._bases(np.array([gap]))[0] @ fit[_MEAN])[0])

    def minutes_a_round(self, gap: float) -> Estimate:
        return self._estimate(lambda fit: self._minutes(fit, np.array([gap]))[0])

    def reveal(self, level: float) -> Reveal:
        """Estimate the play after which, over all pairs, the better one leads with this chance."""
        gaps = self.typical_gaps
        terms = self._terms(self._fit, gaps)

        def chance(fit: np.ndarray, log_rounds: float, gaps: np.ndarray = gaps) -> np.ndarray:
            return ndtr(_z(*self._terms(fit, gaps), math.exp(log_rounds)))

        def missing(log_rounds: float) -> float:
            return float(ndtr(_z(*terms, math.exp(log_rounds))).mean()) - level

        if missing(_LOG_ROUNDS[0]) > 0 or missing(_LOG_ROUNDS[1]) < 0:
            raise TooLittleData("the scores do not tell the players apart")
        found = brentq(missing, *_LOG_ROUNDS, xtol=1e-8)
        # The chance is off by the error of the fit, and by which pairs happened to be drawn.
        _, by_fit = self._vary(lambda fit: chance(fit, found).mean())
        by_pairs = (chance(self._fit, found, self.gaps) - level) * self._sample / self._sample.sum()
        slope = (missing(found + 0.01) - missing(found - 0.01)) / 0.02
        on_rounds = -(by_fit + self._games.sums(by_pairs)) / slope
        length, on_length = self._vary(lambda fit: self._minutes(fit, gaps).mean())
        on_minutes = on_rounds + on_length / length
        return Reveal(
            _waiting(math.exp(found), on_rounds),
            _waiting(math.exp(found) * length, on_minutes),
            pd.Series(on_minutes, self._games.numbers),
        )

    def _bases(self, gaps: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return terms that start from 0 and terms that start level. Both can bend, gently."""
        size = gaps / self._scale
        level = np.array([np.ones(len(gaps)), size**2 / (4 + size**2)]).T  # term by term, for speed
        return level * size[:, None], level

    def _terms(self, fit: np.ndarray, gaps: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the clarity and the head start of each gap."""
        rising, level = self._bases(gaps)
        sd = np.sqrt(np.maximum(level @ fit[_VARIANCE], self._least_variance))
        ratio = rising @ fit[_MEAN] / sd
        # The correction is a first term of a series, and is not to be trusted where it is large.
        most = np.minimum(2 / np.maximum(np.abs(ratio), 1e-9), 2)
        skew = np.clip(rising @ fit[_THIRD_MOMENT] / sd**3, -most, most)
        return ratio * (1 + skew * ratio / 6), -skew / 6 - self._step / (2 * sd)

    def _minutes(self, fit: np.ndarray, gaps: np.ndarray) -> np.ndarray:
        return np.maximum(self._bases(gaps)[1] @ fit[_SECONDS], 1e-9) / 60

    def _estimate(self, of: Callable[[np.ndarray], float]) -> Estimate:
        return around(*self._vary(of))

    def _vary(self, of: Callable[[np.ndarray], float]) -> tuple[float, np.ndarray]:
        """Return a function of the fit, and each game's influence on it (the delta method)."""
        value, slopes = float(of(self._fit)), np.zeros(self._fit.size)
        for place, step in enumerate(self._steps):
            if step:
                moved = self._fit.copy()
                moved.flat[place] += step
                slopes[place] = (of(moved) - value) / step
        return value, slopes @ self._influence


@dataclass(frozen=True)
class Unscored:
    """Rounds as they were played, which any scoring can score again."""

    rows: pd.DataFrame
    """With `game`, `round`, `player`, `laid`, `stack_left`, `duration` and the skills."""
    skills: Sequence[str] = ()
    kinds: Kinds | None = None
    scored_by: Sequence[str] = ()
    """Further columns that a scoring gets as keywords."""

    @cached_property
    def rounds(self) -> Rounds:
        return Rounds(self.rows)

    def points(self, score: Score) -> np.ndarray:
        own = {name: self.rounds.with_gaps(name) for name in self.scored_by}
        return np.asarray(score(*self._cards, **own), np.float64)

    def margins(self, score: Score, pause: float = 0.0) -> Margins:
        """`pause` is the seconds between two rounds."""
        return Margins(*self._pairs, self.points(score), self.rounds.of_table("duration") + pause)

    @cached_property
    def _cards(self) -> list[np.ndarray]:
        return [self.rounds[name].astype(np.int64) for name in ("laid", "stack_left")]

    @cached_property
    def _pairs(self) -> tuple[Duels, np.ndarray]:
        duels = Duels(self.rounds)
        return duels, duels.leads(traits(self.rounds, self.skills, self.kinds))


def _z(clarity: np.ndarray, start: np.ndarray, rounds: float) -> np.ndarray:
    return clarity * math.sqrt(rounds) + start / math.sqrt(max(rounds, 1))


def _lead_in_skill(leads: np.ndarray, margins: np.ndarray, games: Games) -> np.ndarray:
    """Return one trait's lead, signed to help; or, of several, the margin that they predict.

    Each half of the games is predicted from the other, so that noise cannot pass for skill.
    """
    if leads.shape[1] == 1:
        return leads[:, 0] * math.copysign(1, margins @ leads[:, 0])
    odd = games.index % 2 == 1
    from_even, from_odd = (
        np.linalg.lstsq(half @ leads, half @ margins)[0] for half in (leads.T * ~odd, leads.T * odd)
    )
    return np.where(odd, leads @ from_even, leads @ from_odd)


def _least_squares(
    basis: np.ndarray, values: np.ndarray, games: Games
) -> tuple[np.ndarray, np.ndarray]:
    """Return coefficients and each game's influence on them. Terms may coincide, as at one gap."""
    inverse = np.linalg.pinv(basis.T @ basis, 1e-9)
    coefficients = inverse @ (values @ basis)
    misses = values - basis @ coefficients
    return coefficients, inverse @ np.array([games.sums(misses * term) for term in basis.T])


def _waiting(time: float, on_logarithm: np.ndarray) -> Estimate:
    """A time goes as 1 / clarity², so its interval is skewed, and endless if that may be 0."""
    clarity = around(1.0, on_logarithm / 2)
    longest = time / clarity.low**2 if clarity.low > 0 else math.inf
    return Estimate(time, time / clarity.high**2, longest, clarity.n)
