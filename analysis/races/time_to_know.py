"""Rounds and minutes until the better player leads on total points, by the gap in skill."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
import pandas as pd

from ..core.intervals import Estimate, TooLittleData
from ..core.labels import Label
from ..core.one_cell import of_one_cell
from ..core.players import Kinds
from ..core.rounds import Duels, Rounds, traits
from .margins import Margins, Reveal

LIKELY, SURE = 0.75, 0.95
_RATIOS = np.log([1.01, 1.02, 1.05, 1.1, 1.2, 1.3, 1.5, 2, 3])
_FEW_GAPS = 6
_TELLING = 0.8  # the best example of a gap that an evening only hints at


@dataclass(frozen=True)
class Wait:
    rounds: Estimate
    """Whole rounds. Without an upper end if the other player may be the better after all."""
    minutes: Estimate


@dataclass(frozen=True)
class Gap:
    label: str
    ratio: float | None
    """Of the two players' values, if they differ in one positive number, and `is_sayable`."""
    margin: Estimate
    """The better player's mean lead in points a round."""
    likely: Wait
    sure: Wait
    after_evening: Estimate
    """The chance that the better player leads after the evening's rounds."""


@dataclass(frozen=True)
class Waits:
    gaps: tuple[Gap, ...]
    evening: int
    any_pair: Reveal | None
    """Until SURE for two players picked at random; None if there is only one gap."""
    skill: str = ""
    """The number whose ratios the gaps are, if there is one."""
    label: str = ""
    case: str | None = None
    population: str = ""


class Evening(Enum):
    """Whether an evening shows a gap, 19 times in 20."""

    ENOUGH = auto()
    TOO_SHORT = auto()
    UNCLEAR = auto()


@dataclass(frozen=True)
class Example:
    """The gap to tell of."""

    label: Label
    waits: Waits
    gap: Gap
    evening: Evening | None
    """None if neither player is clearly the better, at any gap."""

    @property
    def is_rough(self) -> bool:
        """Whether the wait could be several times as long as it seems."""
        rounds = self.gap.sure.rounds
        return 3 * rounds.value < rounds.high < math.inf


def choose_example(found: Mapping[Label, Waits]) -> Example:
    """Choose from the first case, if possible a gap that an evening only hints at.

    If the first setting has a range of gaps, the others only repeat them.
    """
    first = next(iter(found))
    if sum(_evening(gap) is not None for gap in found[first].gaps) > 1:
        found = {first: found[first]}
    examples = [
        Example(label, waits, gap, _evening(gap))
        for label, waits in found.items()
        if label.case == first.case
        for gap in waits.gaps
    ]
    return min(
        examples,
        key=lambda one: (
            one.evening is None,
            one.evening is not Evening.TOO_SHORT,
            abs(one.gap.after_evening.value - _TELLING),
        ),
    )


def _evening(gap: Gap) -> Evening | None:
    if gap.margin.low <= 0 or math.isinf(gap.sure.rounds.value):
        return None
    if gap.after_evening.high < SURE:
        return Evening.TOO_SHORT
    return Evening.ENOUGH if gap.after_evening.low >= SURE else Evening.UNCLEAR


def is_sayable(log_ratio: float) -> bool:
    """Whether a ratio is one that people would use. Other gaps go by their lead in points."""
    return 1e-4 < log_ratio < math.log(1000)


@of_one_cell
def rounds_to_know(
    rows: pd.DataFrame, skills: Sequence[str] = (), *, kinds: Kinds | None = None, evening: int = 20
) -> Waits:
    """Estimate waits from one cell's `game`, `round`, `player`, `points`, `duration` and `skills`.

    With no `skills` and no `kinds`, every player is taken to differ from the others for good.
    """
    rounds = Rounds(rows)
    if not skills and kinds is None:
        kinds = {name: name for name in rounds.names}
    duels = Duels(rounds)
    leads = duels.leads(traits(rounds, skills, kinds))
    fit = Margins(duels, leads, rounds["points"], rounds.of_table("duration"))
    ratios = leads.shape[1] == len(skills) == 1 and bool((rows[skills[0]] > 0).all())
    sizes = _sizes(fit.typical_gaps, ratios)
    skill = skills[0].replace("_", " ") if ratios and all(map(is_sayable, sizes)) else ""
    gaps = tuple(_gap(fit, size, skill, evening) for size in sizes)
    try:
        any_pair = fit.reveal(SURE) if len(gaps) > 1 else None
    except TooLittleData:
        any_pair = None
    return Waits(gaps, evening, any_pair, skill)


def _sizes(typical: np.ndarray, ratios: bool) -> np.ndarray:
    """Choose gaps to show, all of them of a size that was played."""
    distinct = np.unique(typical.round(9))
    if len(distinct) <= _FEW_GAPS:
        return distinct
    low, high = np.quantile(typical, [0.1, 0.975])
    round_ratios = _RATIOS[(low <= _RATIOS) & (high >= _RATIOS)]
    if ratios and len(round_ratios) > 2:
        return round_ratios
    return np.quantile(typical, [0.1, 0.25, 0.5, 0.75, 0.9])


def _gap(fit: Margins, size: float, skill: str, evening: int) -> Gap:
    margin = fit.margin(size)
    label = f"a mean lead of {margin.value:.2g} points a round"
    return Gap(
        f"a {100 * math.expm1(size):.3g}% gap in {skill}" if skill else label,
        math.exp(size) if skill else None,
        margin,
        _wait(fit, size, LIKELY),
        _wait(fit, size, SURE),
        fit.chance(size, evening),
    )


def _wait(fit: Margins, size: float, level: float) -> Wait:
    rounds, length = fit.rounds_until(size, level), fit.minutes_a_round(size)
    low, high = rounds.low * max(length.low, length.value / 100), rounds.high * length.high
    return Wait(rounds, Estimate(rounds.value * length.value, low, high, rounds.n))
