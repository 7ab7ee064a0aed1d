"""All that one record of wins and losses against one opponent can tell."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from ..core.intervals import Estimate, through
from .posterior import (
    SURE,
    Belief,
    Prior,
    more_games_to_settle,
    record_evidence,
    settled_by_looking,
    win_share,
    worse_given_record,
)
from .spread import WIDENS, Meetings, PriorCheck, check_prior, fit_skills
from .win_curve import WinCurve

DEFAULT_SPREAD = 0.2
_USUAL_GAP_SD = 0.5
# Beyond a hundredfold speed a win curve means nothing, and its inverse would overflow.
_FURTHEST = math.log(100)
_SPREADS = (0.05, 0.1, 0.2, 0.3, 0.5)
_GAP_SDS = (0.1, 0.25, 0.5, 1.0, 2.0)


class Verdict(StrEnum):
    WORSE = "worse"
    BETTER = "better"
    UNCLEAR = "cannot tell"

    @classmethod
    def of(cls, p_worse: float) -> "Verdict":
        if p_worse >= SURE:
            return cls.WORSE
        return cls.BETTER if p_worse <= 1 - SURE else cls.UNCLEAR


class Source(StrEnum):
    DEFAULT = "default"
    STATED = "stated"
    LEARNT = "learnt"


@dataclass(frozen=True)
class Simulated:
    """The win curve of a simulated race, over the logarithm of a speed ratio."""

    preset: str
    players: int
    unit: str
    curve: WinCurve
    games: int
    """How many rounds or matches it was fitted to."""
    title: str = "Ligretto"
    target: int = 99
    """The total to which its matches were played."""

    def speed_ratio(self, gap: Estimate) -> Estimate:
        """Return how many times as fast as the opponent this gap makes a player."""
        furthest = float(self.curve.gap(_FURTHEST))
        return through(lambda gaps: np.exp(self.curve.lead(gaps.clip(-furthest, furthest))), gap)


@dataclass(frozen=True)
class Population:
    """How much players are taken to differ, before any record is seen."""

    spread: float | None
    """The SD of log speed among players, carried through the simulated game's win curve."""
    gap_sd: float | None
    """Or else the SD of the gap d between two players, who win with Φ(d) and Φ(−d)."""
    game: Simulated
    source: Source = Source.DEFAULT
    """Whether it is the default, was stated by the user, or was learnt from the sheet."""

    @property
    def scale(self) -> float:
        """The `spread` or the `gap_sd`, whichever states it."""
        scale = self.spread or self.gap_sd
        assert scale
        return scale

    def at(self, scale: float) -> "Population":
        return replace(self, gap_sd=scale) if self.spread is None else replace(self, spread=scale)

    def widened(self, check: PriorCheck) -> "Population":
        """Return the prior that a sheet has earned. The default gives way, a stated one never."""
        learnt = float(f"{check.learnt.value:.2g}")  # as it is shown, and can be typed
        if self.source is Source.STATED or check.odds_wider < WIDENS or learnt <= self.scale:
            return self
        return replace(self.at(learnt), source=Source.LEARNT)

    def prior(self) -> Prior:
        if self.gap_sd is not None:
            return Prior(self.gap_sd)
        assert self.spread is not None
        return Prior(math.sqrt(2) * self.spread, self.game.curve)  # both players are drawn

    def better_wins(self) -> float:
        """Return the share of wins of the better player in the median pair."""
        prior = self.prior()
        return float(prior.curve.chance(0.6745 * prior.sd))

    def alternatives(self) -> list["Population"]:
        """Return this prior among narrower and wider ones."""
        others = _GAP_SDS if self.spread is None else _SPREADS
        wider = [2 * self.scale] * (self.source is Source.LEARNT and self.scale >= others[-1])
        return [self.at(scale) for scale in sorted({*others, self.scale, *wider})]


@dataclass(frozen=True)
class UnderPrior:
    """The answer under one prior, which is stated as a `Population` is."""

    spread: float | None
    gap_sd: float | None
    better_wins: float
    """The share of wins of the better player in a typical pair, under this prior."""
    p_worse: float


@dataclass(frozen=True)
class MoreGames:
    """About how many more games make one player the worse with 95% probability.

    0 if the record does so already, and None if it would take about a billion or more.
    """

    even_chance: int | None
    """So many settle it half of the time."""
    good_chance: int | None
    """So many settle it four times in five."""


@dataclass(frozen=True)
class Looking:
    """The more games needed by someone who looks after each, and stops at 95% probability.

    0 if the record is settled already, and None if it would take over 2,000.
    """

    even_chance: int | None
    """So many settle it half of the time."""
    good_chance: int | None
    """So many settle it four times in five."""
    right: float | None
    """The share of right verdicts among those reached by then, if players differ as assumed."""


@dataclass(frozen=True)
class Record:
    """What a record says of the player who holds it."""

    wins: int
    losses: int
    unit: str
    p_worse: float
    """The probability that the long-run share of wins against this opponent is below a half."""
    verdict: Verdict
    prior: Population
    win_share: Estimate
    """That long-run share."""
    speed_ratio: Estimate
    """The player's speed over the opponent's that gives that share in the simulated game."""
    more_to_settle: MoreGames
    priors: list[UnderPrior]
    """The answer over a range of priors."""
    more_if_looking: Looking
    """`more_to_settle` is for one look at the end; this is for a look after every game."""
    prior_check: PriorCheck
    """Whether the record contradicts the prior."""


def over_priors(weigh: Callable[[Prior], Belief], population: Population) -> list[UnderPrior]:
    return [
        UnderPrior(other.spread, other.gap_sd, other.better_wins(), weigh(other.prior()).p_worse)
        for other in population.alternatives()
    ]


def more_games(wins: int, losses: int, prior: Prior) -> MoreGames:
    return MoreGames(*(more_games_to_settle(wins, losses, prior, chance=c) for c in (0.5, 0.8)))


def more_if_looking(wins: int, losses: int, prior: Prior) -> Looking:
    even = good = None
    for more, (stopped, rightly) in enumerate(settled_by_looking(wins, losses, prior)):
        right = rightly / stopped if stopped else None
        if even is None and stopped >= 0.5:
            even = more
        if stopped >= 0.8:
            good = more
            break
    return Looking(even, good, right)


def used_and_next(
    priors: list[UnderPrior], population: Population
) -> tuple[UnderPrior, UnderPrior]:
    """Return this prior's answer, and that of the next narrower one; or else of the next wider."""
    stated = [(row.spread, row.gap_sd) for row in priors]
    place = stated.index((population.spread, population.gap_sd))
    return priors[place], priors[place - 1 if place else 1]


def check_population(meetings: Meetings, population: Callable[[int], Population]) -> PriorCheck:
    """Hold results against the prior, which `population` gives for a table of each size."""
    stated = population(int(meetings.table_sizes[0]))
    return check_prior(
        meetings,
        lambda scale, size: population(size).at(scale).prior(),
        stated.scale,
        _USUAL_GAP_SD if stated.spread is None else DEFAULT_SPREAD,
        both_ways=stated.source is Source.STATED,
    )


def fit_speeds(meetings: Meetings, population: Callable[[int], Population]) -> dict[str, float]:
    """Return everyone's speed, from all their rounds at once, if the middle player's is 1."""
    stated = population(int(meetings.table_sizes[0]))
    # A prior for the gap becomes the one for speed that gives a typical pair the same gap.
    gap = Estimate(stated.scale, stated.scale, stated.scale, 0)
    sd = stated.prior().sd if stated.spread else math.log(stated.game.speed_ratio(gap).value)
    logs = fit_skills(meetings, lambda size: Prior(sd, population(size).game.curve))
    middle = float(np.median(list(logs.values())))
    leads = np.clip([log - middle for log in logs.values()], -_FURTHEST, _FURTHEST)
    return dict(zip(logs, np.exp(leads).tolist(), strict=True))


def check_record(wins: int, losses: int, population: Population) -> PriorCheck:
    first, second, size = np.array([[0], [1], [2]])  # one pair, whoever else sat with them
    meetings = Meetings(("you", "they"), first, second, size, record_evidence(wins, losses))
    return check_population(meetings, lambda _: population)


def judge_record(wins: int, losses: int, population: Population) -> Record:
    """Weigh independent games against one opponent, ties left out."""
    prior = population.prior()
    belief = worse_given_record(wins, losses, prior)
    gap = belief.gap(wins + losses)
    return Record(
        wins,
        losses,
        population.game.unit,
        belief.p_worse,
        Verdict.of(belief.p_worse),
        population,
        win_share(gap),
        population.game.speed_ratio(gap),
        more_games(wins, losses, prior),
        over_priors(lambda other: worse_given_record(wins, losses, other), population),
        more_if_looking(wins, losses, prior),
        check_record(wins, losses, population),
    )
