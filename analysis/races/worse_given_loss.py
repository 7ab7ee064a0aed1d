"""How often the loser is the worse player, among players of drawn skill: counted, and derived.

The worse of two players is the one who would, in the long run, lose more than half of the decided
contests between them. Of two equals neither is, so such pairs are left out.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
import pandas as pd
from scipy.special import log_ndtr, ndtr, ndtri

from ..core.clusters import Games, around, as_share
from ..core.doubt import Doubt, doubt_about
from ..core.intervals import Estimate, TooLittleData
from ..core.labels import Label
from ..core.logit import fit_logit, require_games
from ..core.one_cell import of_one_cell
from ..core.players import Kinds
from ..core.rounds import Duels, Rounds, traits
from ..records.posterior import SURE
from ..records.win_curve import WinCurve, fit_win_curve

SPREADS = (0.25, 0.5, 1.0, 1.5, 2.0)
"""The priors: how much players differ, in multiples of what was played."""
LONGEST_TALLY = 1000
"""Rounds for which a tally is followed."""
_TALLIED_PAIRS = 100
_CURVE_POINTS = 2000
_LOG_PEAK = -math.log(2 * math.pi) / 2


@dataclass(frozen=True)
class Loss:
    counted: Estimate
    """The share of decided contests in which the loser is the worse player."""
    by_player: dict[str, Estimate]
    """The same, among the contests that this player lost."""
    derived: dict[float, Estimate]
    """The first by Bayes' rule, for each prior. Empty if the worse player never won."""
    ties: Estimate
    """The share of contests that were tied, and so left out."""
    equals: Estimate
    """The share of pairs who were equal, and so left out."""
    settles: Estimate | None = None
    """The rounds within which half of all pairs know who is worse, if they look at their wins and
    losses after every round. Only for contests of one round, and where there is a win curve."""

    @property
    def routes_agree(self) -> bool:
        derived = self.derived.get(1.0, self.counted)
        return derived.low <= self.counted.high and self.counted.low <= derived.high


@dataclass(frozen=True)
class Contest:
    """What is lost: the first so many rounds on total points, a match to a target, or a game."""

    rounds: int | None = None
    target: float | None = None


Losses = Mapping[Contest, Loss]
"""From the shortest contest to the longest."""


class Proviso(Enum):
    """What a loser should know besides the count."""

    NONE = auto()
    WHO_LOST = auto()  # one player is the favourite, whatever is drawn
    CLOSER_PLAYERS = auto()  # the count rests on how much players were taken to differ


@dataclass(frozen=True)
class Blame:
    """How much a loss says."""

    label: Label
    losses: Losses
    doubt: Doubt
    """That it says anything, in the contest where that is surest."""
    proviso: Proviso
    player: str


def judge_blame(found: Mapping[Label, Losses], whose: Mapping[Label, str]) -> Blame:
    """Answer for the first case: for players who differ only in their draws, or the nearest."""

    def lopsided(label: Label) -> float:
        lost = [share.n for share in next(iter(found[label].values())).by_player.values()]
        return 0.0 if label.players.are_alike else 1 - min(lost) / (max(lost) + 1)

    label = min((one for one in found if one.case == next(iter(found)).case), key=lopsided)
    losses = list(found[label].values())
    own, counted = losses[0].by_player[whose[label]], losses[0].counted
    proviso = Proviso.CLOSER_PLAYERS if 0.5 in losses[0].derived else Proviso.NONE
    if not label.players.are_alike and (own.high < counted.low or own.low > counted.high):
        proviso = Proviso.WHO_LOST
    doubts = (doubt_about(one.counted, 0.5) for one in losses if one.counted.value > 0.5)
    return Blame(label, found[label], max(doubts, default=Doubt.OPEN), proviso, whose[label])


@of_one_cell
def worse_given_loss(
    rows: pd.DataFrame,
    skills: Sequence[str] = ("speed",),
    *,
    rounds: int | None = None,
    kinds: Kinds | None = None,
    spreads: Sequence[float] = SPREADS,
) -> Loss:
    """Estimate P(worse | loss) from one cell's `game`, `round`, `player`, `points` and `skills`.

    A contest is the total of a game's first `rounds` rounds, or else the whole game, between two
    of its players. Give `kinds` if players also differ in something other than these skills.
    """
    table = Rounds(rows)
    duels = Duels(table, table.starts)
    require_games(duels.games)
    found = traits(table, skills, kinds)
    leads = duels.leads(found)
    unequal = np.count_nonzero(leads, axis=1) > 0
    result = np.sign(duels.lead(table.totals("points", rounds), duels.place)) * unequal
    decided = result != 0
    if not decided.any():
        raise TooLittleData("every contest between unequal players was tied")
    model = _Model(leads, result, duels.games)
    # What sets the players apart for good stays; only their draws are spread more or less widely.
    lasting = duels.leads([np.broadcast_to(t[table.starts].mean(axis=0), t.shape) for t in found])
    by_player = {}
    for seat, name in enumerate(table.names):
        side = (duels.one == seat).astype(float) - (duels.other == seat)
        by_player[name] = model.count(side * result < 0)
    derived = {s: model.derive(lasting + s * (leads - lasting)) for s in spreads if model.curve}
    ties = duels.games.share(~decided, unequal)
    settles = model.settle(1 - ties.value) if rounds == 1 and model.curve else None
    return Loss(
        model.count(decided), by_player, derived, ties, duels.games.share(~unequal), settles
    )


def rounds_to_settle(gaps: np.ndarray) -> float:
    """Return the decided rounds within which half of the pairs with these gaps are sure.

    A pair knows the gaps that there are, but neither its own nor whom it favours. It stops at the
    first record by which one of the two is the worse with the probability SURE.
    """
    wins = ndtr(np.concatenate([gaps, -gaps]))
    # The chance of each record that is still open, by its wins and then by the gap.
    records = np.full((1, len(wins)), 1 / len(wins))
    for played in range(1, LONGEST_TALLY + 1):
        no_record = np.zeros((1, len(wins)))
        lost, won = records * (1 - wins), records * wins
        records = np.vstack([lost, no_record]) + np.vstack([no_record, won])
        better, worse = (side.sum(axis=1) for side in np.hsplit(records, 2))
        records = records[np.maximum(better, worse) < SURE * (better + worse)]
        if records.sum() <= 0.5:
            return played
    return math.inf


class _Model:
    """Weights that turn the leads in each trait into one lead in skill, and its win curve."""

    def __init__(self, leads: np.ndarray, result: np.ndarray, games: Games) -> None:
        self.leads, self._result, self._games = leads, result, games
        self._decided = decided = result != 0
        if leads.shape[1] == 1:
            self._weights = np.copysign(1.0, result @ leads)
        else:
            those = Games(games.index[decided])
            self._weights = fit_logit(leads[decided], result[decided] > 0, those).coefficients
        self._lead = leads @ self._weights
        try:
            self.curve: WinCurve | None = fit_win_curve(_condense((result * self._lead)[decided]))
        except TooLittleData:
            self.curve = None
        else:
            self._influence = self._influence_on_fit(self.curve)

    def count(self, among: np.ndarray) -> Estimate:
        """Count the worse losers, allowing for doubt about who is worse if that was fitted."""
        doubt: np.ndarray | float = 0.0
        if self.curve and self.leads.shape[1] > 1 and among.any():
            # How the count moves with the weights, from the duels near the boundary.
            width = 0.1 * float(np.sqrt(np.mean(self._lead**2))) or 1.0
            near = np.exp(_LOG_PEAK - (self._lead / width) ** 2 / 2) / width
            slopes = (near * self._result * among) @ self.leads / among.sum()
            doubt = self._influence[:, :-1] @ slopes
        return self._games.share(self._result * self._lead > 0, among, doubt)

    def derive(self, leads: np.ndarray) -> Estimate:
        """Average the better player's chance over a prior, given as a sample of leads."""
        assert self.curve
        gaps, slopes = self._gaps(self.curve, leads)
        chances = ndtr(np.abs(gaps))
        weight = self._decided / self._decided.sum()
        value = float(weight @ chances)
        gradient = (weight * np.sign(gaps) * np.exp(_LOG_PEAK - gaps**2 / 2)) @ slopes
        influence = weight * (chances - value) + self._influence @ gradient
        return as_share(around(value, self._games.sums(influence)))

    def settle(self, decided: float) -> Estimate:
        """Estimate `Loss.settles`, where this share of the rounds is `decided`."""
        assert self.curve
        places = (np.arange(_TALLIED_PAIRS) + 0.5) / _TALLIED_PAIRS
        gaps = np.quantile(np.abs(self.curve.gap(self._lead[self._decided])), places)
        # Stretch the gaps as far as the interval of the better player's chance allows.
        chance = self.derive(self.leads)
        sizes = ndtri(np.clip([chance.value, chance.high, chance.low], 0.5 + 1e-9, 1 - 1e-9))
        waits = np.rint([rounds_to_settle(gaps * s / sizes[0]) / decided for s in sizes]).tolist()
        return Estimate(waits[0], min(*waits, LONGEST_TALLY), max(waits), chance.n)

    def _gaps(self, curve: WinCurve, leads: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the gaps, and their slopes in each weight and in the square of the bend."""
        lead = leads @ self._weights
        gaps = curve.gap(lead)
        rise = curve.slope / np.sqrt(1 + (curve.bend * lead) ** 2)
        if curve.bend * np.abs(lead).max() < 1e-3:
            bent = -curve.slope * lead**3 / 6
        else:
            bent = (rise * lead - gaps) / (2 * curve.bend**2)
        return gaps, np.column_stack([leads * rise[:, None], bent])

    def _influence_on_fit(self, curve: WinCurve) -> np.ndarray:
        gaps, slopes = self._gaps(curve, self.leads)
        density = _LOG_PEAK - gaps**2 / 2
        scores = self._result * np.exp(density - log_ndtr(self._result * gaps))
        weights = self._decided * np.exp(2 * density - log_ndtr(gaps) - log_ndtr(-gaps))
        return (slopes * scores[:, None]) @ np.linalg.pinv((slopes.T * weights) @ slopes)


def _condense(values: np.ndarray) -> np.ndarray:
    """Replace many values by the means of equal runs of them in order, which fit alike."""
    if len(values) < 5 * _CURVE_POINTS:
        return values
    edges = np.linspace(0, len(values), _CURVE_POINTS + 1).astype(int)  # the longer runs spread out
    return np.add.reduceat(np.sort(values), edges[:-1]) / np.diff(edges)
