"""Where a result's variance comes from: the players, the deal, chance in play, and their mixes."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

import numpy as np
import pandas as pd

from ..core.clusters import around, as_share
from ..core.doubt import Doubt, doubt_about
from ..core.intervals import Estimate, TooLittleData
from ..core.labels import Label
from ..core.one_cell import of_one_cell
from ..core.rounds import REPLICATES, Rounds

FEWEST_GAMES = 20
SKILL = ("skill",)

Source = tuple[str, ...]
"""One of REPLICATES, or several for what only their combination explains."""
SOURCES: tuple[Source, ...] = tuple(c for size in (1, 2, 3) for c in combinations(REPLICATES, size))


@dataclass(frozen=True)
class LuckSplit:
    skill: Estimate
    """The share of the variance that knowing the players would remove."""
    deal: Estimate
    """What knowing the deal as well would remove."""
    play: Estimate
    """What is left when the same players play the same deal again."""
    sources: dict[str, Estimate]
    """The share of each source apart, named as in `deal × play`."""
    label: str = ""
    case: str | None = None
    population: str = ""
    outcome: str = ""


@dataclass(frozen=True)
class Luckiest:
    """The setting of the first case in which the players count for least."""

    label: Label
    ranked: tuple[str, ...]
    """Its REPLICATES, the one with the largest share first."""
    doubt: Doubt
    """Whether that one is the largest."""
    fairest: Label | None
    """The setting in which the players count for most, if that is clearly more."""


def luckiest(found: Mapping[Label, LuckSplit]) -> Luckiest:
    case = next(iter(found)).case
    own = sorted((one for one in found if one.case == case), key=lambda one: found[one].skill.value)
    split, most = found[own[0]], found[own[-1]]
    ranked = sorted(REPLICATES, key=lambda name: -getattr(split, name).value)
    first, second = (getattr(split, name) for name in ranked[:2])
    # The shares add up to 1, so one errs up where another errs down, and their margins add.
    lead = Estimate(first.value - second.value, first.low - second.high, 1.0, first.n)
    fairest = own[-1] if most.skill.low > split.skill.high else None
    return Luckiest(own[0], tuple(ranked), doubt_about(lead), fairest)


@of_one_cell
def split_luck(
    rows: pd.DataFrame, player: str, column: str = "points", *, rivals: bool = True
) -> LuckSplit:
    """Split the variance of a player's total of `column`, from one cell played with replicates.

    The rows need `game`, `player`, `skill`, `deal` and `play` too, and any `round`.
    Among `rivals` the result is the margin over the others' mean, and a lasting lead counts as
    skill. Each game is a crossed random-effects design of its own, and games are independent.
    """
    results = _results(Rounds(rows), player, column, rivals)
    games = len(results)
    if games < FEWEST_GAMES:
        raise TooLittleData(f"this needs at least {FEWEST_GAMES} games, and has {games}")
    parts = _components(results)
    if rivals:
        parts[SKILL] = parts[SKILL] + _squared_mean(results.mean(axis=(1, 2, 3)))
    whole = np.sum(list(parts.values()), axis=0)
    total = float(whole.mean())
    if total <= 1e-12:
        raise TooLittleData("every game had the same result, so there is no luck to split")

    def share(part: np.ndarray) -> Estimate:
        value = float(part.mean()) / total
        return as_share(around(value, (part - value * whole) / (total * games)))

    # Each combination goes to the last of its sources to become known.
    in_turn = (sum(part for s, part in parts.items() if s[-1] == name) for name in REPLICATES)
    skill, deal, play = (share(np.asarray(part)) for part in in_turn)
    return LuckSplit(skill, deal, play, {" × ".join(s): share(part) for s, part in parts.items()})


def _results(rounds: Rounds, player: str, column: str, rivals: bool) -> np.ndarray:
    """Return the player's results by game, skill, deal and play."""
    totals, seats = rounds.totals(column), len(rounds.names)
    own = totals[:, rounds.names.index(player)]
    if rivals and seats > 1:
        own = own - (totals.sum(axis=1) - own) / (seats - 1)
    return own.reshape(-1, *(int(rounds.of_table(name).max()) + 1 for name in REPLICATES))


def _components(results: np.ndarray) -> dict[Source, np.ndarray]:
    """Return each game's unbiased estimate of the variance from each source.

    The plain variance of a source's means includes 1/n of each finer source that is averaged over
    n draws. Inclusion and exclusion takes that noise out again.
    """
    draws = dict(zip(REPLICATES, results.shape[1:], strict=True))
    plain = {source: _variance_of_means(results, source) for source in SOURCES}
    return {
        source: np.sum(
            [
                plain[finer] * math.prod(-1 / draws[name] for name in finer if name not in source)
                for finer in SOURCES
                if set(source) <= set(finer)
            ],
            axis=0,
        )
        for source in SOURCES
    }


def _variance_of_means(results: np.ndarray, source: Source) -> np.ndarray:
    values, freedom = results, 1
    for axis, name in enumerate(REPLICATES, start=1):
        mean = values.mean(axis=axis, keepdims=True)
        if name in source:
            freedom *= values.shape[axis] - 1
        values = values - mean if name in source else mean
    return (values**2).sum(axis=(1, 2, 3)) / max(freedom, 1)


def _squared_mean(values: np.ndarray) -> np.ndarray:
    """Return terms whose mean is unbiased for the squared mean, and which vary as it does."""
    mean = float(values.mean())
    return mean**2 - float(values.var(ddof=1)) / len(values) + 2 * mean * (values - mean)
