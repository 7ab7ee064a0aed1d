"""Form over time: whether a player has gained on the others."""

import math
from dataclasses import dataclass, field

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from ..core.doubt import Doubt
from ..core.intervals import Estimate, TooLittleData, adjusted
from ..core.one_cell import of_one_cell
from .lineups import contested, lineups_of
from .sessions import session_mean, sessions_of

FEWEST_ROUNDS = 10
_FEWEST_SESSIONS = 6
_MOST_PERIODS = 8
_ROUNDS_A_PERIOD = 5


@dataclass(frozen=True)
class Period:
    """A stretch of one player's rounds."""

    first_round: int
    last_round: int
    """Counted from 1, over the whole sheet."""
    first_date: str | None
    last_date: str | None
    lead: Estimate


@dataclass(frozen=True)
class Form:
    """A lead is a player's points less the others' mean, allowing for how good those others are."""

    name: str
    periods: list[Period]
    change: Estimate
    """In the lead, from the player's first round to their last, along a straight line. The
    players' intervals hold together."""
    more_than_noise: bool
    """Whether that interval leaves out 0."""
    doubt: Doubt = field(default=Doubt.OPEN, repr=False)
    """How sure the change is, allowing likewise for the number of players looked at."""


@of_one_cell
def form_over_time(rows: pd.DataFrame) -> list[Form]:
    """Follow each player who has enough rounds, those with the most first.

    `rows` has `round` (in the order of play), `player`, `points`, and perhaps `session` and `date`.
    """
    rows = rows.assign(session=sessions_of(rows), time=rows["round"].rank(method="dense"))
    lineups, rows = lineups_of(rows), contested(rows).sort_values("time", kind="stable")
    skills = dict(zip(lineups.names, lineups.plain_skills(), strict=True))
    unusual = rows["points"] - rows["player"].map(skills).astype(float)
    table = unusual.groupby(rows["round"])
    others = (table.transform("sum") - unusual) / (table.transform("size") - 1)
    players = rows.assign(lead=rows["points"] - others).groupby("player", sort=False, observed=True)
    regulars = [(str(name), own) for name, own in players if len(own) >= FEWEST_ROUNDS]
    if not regulars:
        raise TooLittleData(f"nobody has the {FEWEST_ROUNDS} rounds that this takes")
    comparisons = len(regulars) if len(skills) > 2 else 1  # two players mirror each other
    regulars.sort(key=lambda player: -len(player[1]))
    return [_form(name, own, comparisons) for name, own in regulars]


def _form(name: str, own: pd.DataFrame, comparisons: int) -> Form:
    changes = {grade: _change(own, adjusted(grade / 100, comparisons)) for grade in Doubt if grade}
    doubt = max((grade for grade in changes if changes[grade].excludes(0)), default=Doubt.OPEN)
    return Form(name, _periods(own), changes[Doubt.SURE], doubt is Doubt.SURE, doubt)


def _periods(own: pd.DataFrame) -> list[Period]:
    count = min(len(own) // _ROUNDS_A_PERIOD, _MOST_PERIODS)
    periods = []
    for places in np.array_split(np.arange(len(own)), count):
        part = own.iloc[places]
        dates = part["date"].dropna().astype(str).str[:10].tolist() if "date" in part else []
        first, last = (dates[0], dates[-1]) if dates else (None, None)
        lead = session_mean(part["lead"], part["session"])
        periods.append(Period(int(part["time"].min()), int(part["time"].max()), first, last, lead))
    return periods


def _change(own: pd.DataFrame, level: float) -> Estimate:
    """Fit a line by least squares, with the jackknife's error over sessions if there are enough."""
    time, lead = own["time"].to_numpy(), own["lead"].to_numpy()
    time = (time - time.mean()) / np.ptp(time)
    unit = pd.factorize(own["session"])[0]
    if unit.max() + 1 < _FEWEST_SESSIONS:
        unit = np.arange(len(own))
    parts = np.array(
        [np.bincount(unit, term) for term in (time**0, time, lead, time**2, time * lead)]
    )

    def slope(
        n: np.ndarray, x: np.ndarray, y: np.ndarray, xx: np.ndarray, xy: np.ndarray
    ) -> np.ndarray:
        return (xy - x * y / n) / (xx - x * x / n)

    whole = parts.sum(axis=1, keepdims=True)
    value, each_left_out = float(slope(*whole)[0]), slope(*(whole - parts))
    units = len(each_left_out)
    half = float(stdtrit(units - 2, 0.5 + level / 2)) * math.sqrt((units - 1) * each_left_out.var())
    half += 1e-9  # rounding error is no change
    return Estimate(value, value - half, value + half, len(own))
