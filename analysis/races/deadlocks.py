"""How often, when and why a round of a race stalls or ends in a deadlock."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np
import pandas as pd

from ..core.clusters import Games
from ..core.intervals import Estimate
from ..core.labels import Label
from ..core.logit import FEWEST_GAMES, require_games
from ..core.one_cell import of_one_cell
from ..core.ratios import mean_among, share_of_counts
from ..core.rounds import Rounds

COLUMNS = (
    "ending",
    "duration",
    "laid",
    "stack_ones",
    "stalls",
    "stalls_buried",
    "stalls_missed",
    "first_stall",
)
_RARE = 0.001
_CLOCK_READINGS = 24
_NEARLY_ALL = 0.98  # the clock runs until this share of rounds, and of deadlocks, has ended


@dataclass(frozen=True)
class BuriedOnes:
    """The share of deadlocks by how many 1s were dealt into the stacks of the whole table."""

    median: int
    at_most_median: Estimate
    above_median: Estimate
    by_count: dict[int, Estimate]
    """Only counts that enough games had."""


@dataclass(frozen=True)
class Blockages:
    players: int
    deadlocked: Estimate
    timed_out: Estimate
    stalled: Estimate
    """Shares of rounds."""
    stalls: Estimate
    """A round."""
    first_stall: Estimate
    deadlock_seconds: Estimate
    out_seconds: Estimate
    """Mean seconds until the first stall, a deadlock, or a player going out, where that came."""
    at_the_deal: Estimate
    """The share of deadlocks that came before any card was laid."""
    buried: Estimate
    missed: Estimate
    """Shares of stalls: no fitting card came face up; or one did, and was passed over."""
    ones: BuriedOnes
    clock: tuple[float, ...]
    stalled_by: tuple[Estimate, ...]
    deadlocked_by: tuple[Estimate, ...]
    """Shares of all rounds, also those that have ended, at each of the seconds in `clock`."""


class Trouble(StrEnum):
    """Each value is the field of `Blockages` that has its share."""

    DEADLOCK = "deadlocked"
    TIME_LIMIT = "timed_out"
    STALL = "stalled"

    def share(self, found: Blockages) -> Estimate:
        return getattr(found, self.value)


Setting = tuple[Label, Blockages]


@dataclass(frozen=True)
class Worst:
    """The gravest trouble, in the setting where it is commonest."""

    trouble: Trouble | None
    """None if there was none at all."""
    setting: Setting
    best: Setting | None
    """Where it is rarest, if clearly rarer; at a table of the same size if there is such a one."""
    larger_table_helps: bool


def find_worst(found: Mapping[Label, Blockages]) -> Worst:
    """What ends a round is graver than a stall, unless it hardly ever happens."""
    settings = list(found.items())
    most = {kind: max(kind.share(one).value for one in found.values()) for kind in Trouble}
    trouble = max((Trouble.DEADLOCK, Trouble.TIME_LIMIT), key=most.__getitem__)
    if most[trouble] < min(_RARE, most[Trouble.STALL]):
        trouble = Trouble.STALL
    if not most[trouble]:
        return Worst(None, settings[0], None, False)
    top = max((trouble.share(one) for one in found.values()), key=lambda share: share.value)
    # Of the settings that may well be the worst, the one that stalls most is.
    level = [one for one in settings if trouble.share(one[1]).value >= top.low]
    label, worst = max(level, key=lambda one: one[1].stalled.value + trouble.share(one[1]).value)
    rarer = [one for one in settings if trouble.share(one[1]).high < trouble.share(worst).low]
    best = min(
        rarer,
        key=lambda one: (one[1].players != worst.players, trouble.share(one[1]).value),
        default=None,
    )
    helps = any(
        one.players > worst.players and (other.case, other.swept) == (label.case, label.swept)
        for other, one in rarer
    )
    return Worst(trouble, (label, worst), best, helps)


@of_one_cell
def blockages(rows: pd.DataFrame) -> Blockages:
    """Estimate how often, when and why the rounds of one cell of a race stall or deadlock.

    `rows` needs `game`, `round`, `player`, `ending`, `duration`, `laid`, `stack_ones`, `stalls`,
    `stalls_buried`, `stalls_missed` and `first_stall`.
    """
    rounds = Rounds(rows)
    games = Games(rounds.game)
    require_games(games)
    ending, seconds = rounds.of_table("ending"), rounds.of_table("duration")
    stalls, first_stall = rounds.of_table("stalls"), rounds.with_gaps("first_stall")[:, 0]
    deadlock = ending == "deadlock"
    end = max(np.quantile(some, _NEARLY_ALL) for some in (seconds, seconds[deadlock]) if len(some))
    clock = np.linspace(0, end, _CLOCK_READINGS + 1).tolist()
    stalled = games.share(stalls > 0)
    mean_stalls = mean_among(games, stalls, np.ones(len(rounds), bool))
    return Blockages(
        len(rounds.names),
        deadlocked=games.share(deadlock),
        timed_out=games.share(ending == "time_limit"),
        stalled=stalled,
        # Where none was seen, the mean can still be as high as the share of rounds with one.
        stalls=replace(mean_stalls, high=max(mean_stalls.high, stalled.high)),
        first_stall=mean_among(games, first_stall, stalls > 0),
        deadlock_seconds=mean_among(games, seconds, deadlock),
        out_seconds=mean_among(games, seconds, ending == "out"),
        at_the_deal=games.share(rounds["laid"].sum(axis=1) == 0, deadlock),
        buried=share_of_counts(games, rounds.of_table("stalls_buried"), stalls),
        missed=share_of_counts(games, rounds.of_table("stalls_missed"), stalls),
        ones=_by_ones(games, deadlock, rounds["stack_ones"].sum(axis=1).astype(np.int64)),
        clock=tuple(clock),
        stalled_by=tuple(games.share(first_stall <= time) for time in clock),
        deadlocked_by=tuple(games.share(deadlock & (seconds <= time)) for time in clock),
    )


def _by_ones(games: Games, deadlock: np.ndarray, ones: np.ndarray) -> BuriedOnes:
    median = int(np.median(ones))
    shares = {count: games.share(deadlock, ones == count) for count in np.unique(ones).tolist()}
    return BuriedOnes(
        median,
        games.share(deadlock, ones <= median),
        games.share(deadlock, ones > median),
        {count: share for count, share in shares.items() if share.n >= FEWEST_GAMES},
    )
