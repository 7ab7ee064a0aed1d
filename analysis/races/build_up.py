"""How a player's chance of winning a round changes in the course of a match."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

import pandas as pd

from ..core.intervals import Estimate, TooLittleData
from ..core.labels import Label
from ..core.one_cell import of_one_cell
from ..general.win_rate import CLEAR, Comparison, Standing, difference, win_rate


@dataclass(frozen=True)
class BuildUp:
    rounds: tuple[Estimate, ...]
    """The win rate in each round, from the first."""
    change: Comparison
    """The last round against the first, in the same games."""


class Course(Enum):
    """What becomes of an edge, or of a handicap, from the first round to the last."""

    BUILDS = auto()
    FADES = auto()
    TURNS = auto()
    STAYS = auto()
    UNCLEAR = auto()


@dataclass(frozen=True)
class Drift:
    """The setting in which the win rate clearly changes most, if there is one."""

    course: Course
    label: Label
    match: BuildUp
    contrary: tuple[Label, Course] | None = None
    """A setting in which it surely takes another course."""


def find_drift(found: Mapping[Label, BuildUp], even: Mapping[Label, float]) -> Drift:
    courses = {label: _course(match, even[label]) for label, match in found.items()}
    clear = [label for label, match in found.items() if match.change.standing in CLEAR]
    if not clear:
        label = max(found, key=lambda one: courses[one] is Course.UNCLEAR)
        return Drift(courses[label], label, found[label])
    label = max(clear, key=lambda one: abs(found[one].change.estimate.value))
    others = [one for one in courses.items() if one[1] not in (courses[label], Course.UNCLEAR)]
    contrary = min(others, key=lambda one: one[1] is Course.STAYS, default=None)
    return Drift(courses[label], label, found[label], contrary)


def _course(match: BuildUp, even: float) -> Course:
    first, last = match.rounds[0], match.rounds[-1]
    if match.change.standing not in CLEAR:
        return Course.STAYS if match.change.standing is Standing.LEVEL else Course.UNCLEAR
    if first.excludes(even) and last.excludes(even) and (first.value > even) != (last.value > even):
        return Course.TURNS
    return Course.BUILDS if abs(last.value - even) > abs(first.value - even) else Course.FADES


@of_one_cell
def wins_by_round(rows: pd.DataFrame, player: str, comparisons: int = 1) -> BuildUp:
    """Follow a player through one cell's `game`, `round`, `player` and `win`.

    Only the rounds that every game reached are used: later ones would hold just the close games.
    """
    own = rows[rows["player"] == player]
    wins = own.groupby(["round", "game"])["win"].mean()
    games = wins.groupby(level="round").size()
    reached = games.index[games == games.max()]
    if len(reached) < 2:
        raise TooLittleData("it takes games that all last two rounds or more")
    by_round = [wins.loc[number] for number in reached]
    change = difference(by_round[-1], by_round[0], comparisons)
    return BuildUp(tuple(map(win_rate, by_round)), change)
