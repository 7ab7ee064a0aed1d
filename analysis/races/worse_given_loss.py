"""How often the loser is the worse player, among players of drawn skill: counted, and derived.

The worse of two players is the one who would, in the long run, lose more than half of the decided
contests between them.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import log_ndtr, ndtr

from ..core.clusters import Games, around, as_share
from ..core.intervals import Estimate, TooLittleData
from ..core.logit import fit_logit, require_games
from ..core.one_cell import of_one_cell
from ..core.players import Kinds
from ..core.rounds import Duels, Rounds, traits
from ..records.win_curve import WinCurve, fit_win_curve

SPREADS = (0.25, 0.5, 1.0, 1.5, 2.0)
"""The priors: how much players differ, in multiples of what was played."""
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

    @property
    def routes_agree(self) -> bool:
        derived = self.derived.get(1.0, self.counted)
        return derived.low <= self.counted.high and self.counted.low <= derived.high


@dataclass(frozen=True)
class Contest:
    """What is lost: the first so many rounds on total points, a match to a target, or a game."""

    rounds: int | None = None
    target: float | None = None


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
    result = np.sign(duels.lead(table.totals("points", rounds), duels.place))
    decided = result != 0
    if not decided.any():
        raise TooLittleData("every contest was tied")
    found = traits(table, skills, kinds)
    model = _Model(duels.leads(found), result, duels.games)
    # What sets the players apart for good stays; only their draws are spread more or less widely.
    lasting = duels.leads([np.broadcast_to(t[table.starts].mean(axis=0), t.shape) for t in found])
    by_player = {}
    for seat, name in enumerate(table.names):
        side = (duels.one == seat).astype(float) - (duels.other == seat)
        by_player[name] = model.count(side * result < 0)
    return Loss(
        model.count(decided),
        by_player,
        {s: model.derive(lasting + s * (model.leads - lasting)) for s in spreads if model.curve},
        duels.games.share(~decided),
    )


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
        chances = ndtr(np.abs(gaps)) * (gaps != 0)
        weight = self._decided / self._decided.sum()
        value = float(weight @ chances)
        gradient = (weight * np.sign(gaps) * np.exp(_LOG_PEAK - gaps**2 / 2)) @ slopes
        influence = weight * (chances - value) + self._influence @ gradient
        return as_share(around(value, self._games.sums(influence)))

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
