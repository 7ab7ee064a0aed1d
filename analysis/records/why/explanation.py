"""What the fitted tables say of one player's record."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...core.intervals import Estimate
from .causes import Cause, Causes, Shares
from .checks import Fit
from .emulator import Emulator, Traits
from .gains import Advice
from .posterior import Posterior
from .priors import WIDEST
from .scores import Kept
from .sharper import Sharper

_NEAREST = 0.002
"""Tables are in effect alike if their skills are worth the same to within this share of wins."""


@dataclass(frozen=True)
class Player:
    name: str
    won: float
    """Their share of the sheet's rounds. A tie is shared."""
    speed: Estimate
    """Relative to the table's geometric mean, at the usual attention unless that is stated."""
    attention: Estimate | None
    """Only where it was inferred."""
    by_skill: Estimate
    """Their share of wins with perfect shuffles and no handicaps."""
    causes: Causes


@dataclass(frozen=True)
class MainCause:
    name: str
    chance: float
    """That no other cause goes further in the direction of the record."""


@dataclass(frozen=True, repr=False)
class Explanation:
    player: str
    rounds: int
    kept: Kept
    """The most that the sheet says of a round."""
    players: list[Player]
    causes: Causes
    main_cause: MainCause
    p_worse: float | None
    """That the player would win less than an even share by skill alone."""
    advice: list[Advice]
    fit: Fit
    sharper: Sharper


def main_cause(parts: dict[str, np.ndarray], seat: int) -> MainCause:
    """For an even record, the cause that does most harm."""
    own = np.array([part[:, seat] for part in parts.values()])
    towards = own if own.sum(axis=0).mean() > 1e-6 else -own
    largest = int(towards.mean(axis=1).argmax())
    return MainCause(list(parts)[largest], float((towards.argmax(axis=0) == largest).mean()))


def by_skill(shares: Shares) -> np.ndarray:
    """Return each seat's share of wins at each table, with only skill at work."""
    some = next(iter(shares.values()))
    return shares.get(frozenset({Cause.SKILL}), np.full_like(some, 1 / some.shape[1]))


def chance_below_even(shares: np.ndarray, seat: int) -> float | None:
    """None where all are equal at every table, since two equal players have no worse one."""
    lead = shares[:, seat] - 1 / shares.shape[1]
    return None if np.abs(lead).max() < _NEAREST else float((lead < 0).mean())


def outruns_prior(posterior: Posterior, unstated: Sequence[int]) -> bool:
    """Whether two speeds lie further apart than the simulated ones do in 99 tables of 100."""
    logs = np.log(posterior.traits["speed"][:, unstated]).mean(axis=0)
    return len(unstated) > 1 and np.ptp(logs) > 2.58 * np.sqrt(2) * WIDEST


def typical_table(posterior: Posterior, emulator: Emulator) -> Traits:
    """Return one table: the mean speeds, with the other traits that best go with those."""
    speeds = np.exp(np.log(posterior.traits["speed"]).mean(axis=0, keepdims=True))
    tried = {**posterior.traits, "speed": speeds.repeat(len(posterior.traits["speed"]), axis=0)}
    mean, variance = (one.mean(axis=0) for one in posterior.expected)
    best = ((emulator.expect(tried).mean - mean) ** 2 / variance).sum(axis=(1, 2)).argmin()
    return {name: values[[best]] for name, values in tried.items()}
