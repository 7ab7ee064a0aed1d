"""Players and pairs in a sheet of real scores.

`rows` has a row for each player in each round: `round`, `player`, `points` and perhaps `session`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, partial

import numpy as np
import pandas as pd

from ..core.doubt import Doubt
from ..core.intervals import Estimate
from .handicap import EveningStack
from .posterior import (
    Belief,
    Prior,
    margin_evidence,
    record_evidence,
    sum_up,
    win_share,
    worse_given_margins,
    worse_given_record,
)
from .sessions import session_mean, sessions_of, worth
from .spread import Meetings
from .worse import Population, Verdict


class Basis(StrEnum):
    MARGINS = "margins"
    WINS = "wins"


@dataclass(frozen=True)
class Player:
    """One player's own rounds, whoever the opponents were."""

    name: str
    rounds: int
    mean_points: float
    mean_interval: Estimate
    rounds_won: float
    """Rounds with the best score, a tie among k counting 1/k. Playing alone wins nothing."""


@dataclass(frozen=True)
class Pair:
    """How `player` did against `opponent`, over the rounds that both played."""

    player: str
    opponent: str
    wins: int
    losses: int
    ties: int
    p_worse: float
    """The probability that `player` is the worse of the two."""
    verdict: Verdict
    basis: Basis
    """What `p_worse` rests on."""
    p_worse_on_wins: float
    margin: Estimate
    """The mean of the player's points less the opponent's; the reverse if fewer are better."""
    win_share: Estimate
    """The player's long-run share of the decided rounds."""
    table_size: int
    """The median number of players in these rounds."""
    speed_ratio: Estimate | None
    """The player's speed over the opponent's that gives that share in simulated Ligretto."""
    evening_stack: EveningStack | None = None
    """The stack that evens the game, for whichever of the two seems the faster."""
    weigh: Callable[[Prior], Belief] | None = field(default=None, repr=False, compare=False)
    """Weighs the same rounds under another prior."""

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def doubt(self) -> Doubt:
        """How sure it is that the one who seems the better is so."""
        return Doubt.of(max(self.p_worse, 1 - self.p_worse))


def round_wins(rows: pd.DataFrame) -> pd.Series:
    """Return each row's share of its round's win."""
    points = rows.groupby("round")["points"]
    top = (rows["points"] == points.transform("max")) & (points.transform("size") > 1)
    return (top / top.groupby(rows["round"]).transform("sum")).fillna(0.0)


def player_means(rows: pd.DataFrame, *, lower_wins: bool = False) -> list[Player]:
    """Summarise each player, in the order of their first rows."""
    won = round_wins(rows.assign(points=-rows["points"]) if lower_wins else rows)
    rows = rows.assign(won=won, session=sessions_of(rows))
    players = []
    for name, own in rows.groupby("player", sort=False, observed=True):
        mean = session_mean(own["points"], own["session"])
        players.append(Player(str(name), len(own), mean.value, mean, float(own["won"].sum())))
    return players


def pair_chances(
    rows: pd.DataFrame, population: Callable[[int], Population], basis: Basis = Basis.MARGINS
) -> list[Pair]:
    """Judge each two players who met. `population` gives the prior for a table of that size."""
    weigh_record = cache(worse_given_record)
    pairs = []
    for player, opponent, margins, sessions, table_size in _each_pair(rows):
        stated = population(table_size)
        outcomes = np.sign(margins)
        wins, losses = int(np.sum(outcomes > 0)), int(np.sum(outcomes < 0))
        on_wins = partial(weigh_record, wins, losses)
        weigh: Callable[[Prior], Belief] = on_wins
        if basis is Basis.MARGINS:
            weigh = partial(worse_given_margins, margins, worth=worth(margins, sessions))
        belief = weigh(stated.prior())
        gap = belief.gap(len(margins))
        pair = Pair(
            player,
            opponent,
            wins,
            losses,
            len(margins) - wins - losses,
            belief.p_worse,
            Verdict.of(belief.p_worse),
            basis,
            on_wins(stated.prior()).p_worse,
            session_mean(margins, sessions),
            win_share(gap),
            table_size,
            stated.game.speed_ratio(gap),
            weigh=weigh,
        )
        pairs.append(pair)
    return pairs


def meetings_of(rows: pd.DataFrame, basis: Basis = Basis.MARGINS) -> Meetings | None:
    """Gather the pairs, to be weighed together. None if no two players met."""
    places: dict[str, int] = {}
    pairs, figures = [], []
    for player, opponent, margins, sessions, table_size in _each_pair(rows):
        both = [places.setdefault(name, len(places)) for name in (player, opponent)]
        pairs.append((*both, table_size))
        if basis is Basis.MARGINS:
            figures.append(sum_up(margins, worth(margins, sessions)))
        else:
            figures.append((float(np.sum(margins > 0)), float(np.sum(margins < 0))))
    if not pairs:
        return None
    evidence = margin_evidence if basis is Basis.MARGINS else record_evidence
    first, second, table_sizes = np.transpose(pairs)
    return Meetings(list(places), first, second, table_sizes, evidence(*np.transpose(figures)))


def _each_pair(rows: pd.DataFrame) -> Iterator[tuple[str, str, np.ndarray, np.ndarray, int]]:
    """Yield each two names, with their margins, the sessions of those, and their table's size."""
    player, names = pd.factorize(rows["player"])
    rounds = pd.factorize(rows["round"])[0]
    points, sessions = rows["points"].to_numpy(np.float64), sessions_of(rows)
    sizes = np.bincount(rounds)
    own = [np.flatnonzero(player == index) for index in range(len(names))]
    for first, name in enumerate(names):
        firsts = np.full(len(sizes), np.nan)
        firsts[rounds[own[first]]] = points[own[first]]
        for second in range(first + 1, len(names)):
            met = own[second][~np.isnan(firsts[rounds[own[second]]])]
            if len(met):
                margins = np.round(firsts[rounds[met]] - points[met], 9)
                size = int(np.median(sizes[rounds[met]]))
                yield str(name), str(names[second]), margins, sessions[met], size
