"""Were the lost deals the hard ones? A player's own result never judges the deal for it."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..core.clusters import Games
from ..core.doubt import Doubt, doubt_about
from ..core.intervals import Estimate, TooLittleData, adjusted, wilson, z_score
from ..core.logit import FEWEST_GAMES, LogitFit, fit_logit
from ..core.one_cell import of_one_cell
from .deals import SOLVER, by_deal, deal_numbers, deal_table

GRADES = 5
OTHERS = "others"
_FEWEST_RESULTS = 5
"""A player with fewer wins or fewer losses says nothing about what makes a deal hard."""


@dataclass(frozen=True)
class Graded:
    skill: Estimate
    """The fitted chance of winning a deal of average difficulty."""
    wins: tuple[Estimate, ...]
    """The win rate in each fifth of the deals, from the easiest to the hardest."""
    losses_in_hardest: Estimate
    """The share of the losses that fell in the hardest fifth."""


@dataclass(frozen=True)
class Difficulty:
    odds: Mapping[str, Estimate]
    """For `others` and `solver`: the factor on the odds of a win where that judge finds the deal
    one standard deviation harder. The intervals hold together."""
    players: Mapping[str, Graded]
    """From the fewest wins to the most."""
    deals: int
    unwinnable: int
    """Further deals, left out because they are proved lost for everyone."""
    unknown: int = 0
    """Of `deals`, those that nobody won or proved lost. They may be hopeless, and not just hard."""

    @property
    def doubt(self) -> Doubt:
        """How sure it is that deals which some judge finds hard are lost more often."""
        grades = (doubt_about(odds, 1) for odds in self.odds.values() if odds.value < 1)
        return max(grades, default=Doubt.OPEN)


@of_one_cell
def fit_difficulty(rows: pd.DataFrame) -> Difficulty:
    """Fit a win on the player and on two judges of the deal: the other players, and the solver.

    Reads one cell's `game`, `player`, `strategy`, `outcome` and `nodes`, and `deal` if there are
    replicates.
    """
    table = deal_table(rows)
    open_ = ~table.unwinnable
    wins = table.wins[open_]
    if len(wins) < FEWEST_GAMES:
        raise TooLittleData(
            f"this needs {FEWEST_GAMES} deals that may be winnable, and has {len(wins)}"
        )
    results = np.minimum((wins > 0).sum(), (wins < 1).sum())
    names = list(wins.loc[:, results >= _FEWEST_RESULTS].mean().sort_values(kind="stable").index)
    if not names:
        raise TooLittleData("every player wins nearly all of the winnable deals, or nearly none")
    judges = _judges(wins, names, _solver_effort(rows)[open_])
    if not judges:
        raise TooLittleData("neither the other players nor a solver tell these deals apart")
    hardness = np.stack(list(judges.values()), axis=-1)  # by player, deal and judge
    who = np.repeat(np.eye(len(names)), len(wins), axis=0)
    design = np.hstack([who, hardness.reshape(len(who), -1)])
    deals = Games(np.tile(np.arange(len(wins)), len(names)))
    fit = fit_logit(design, wins[names].to_numpy().T.ravel(), deals)
    pick = np.eye(design.shape[1])
    graded = {
        name: _grade(
            fit.chance_at(pick[index]),
            wins[name].to_numpy(),
            -hardness[index] @ fit.coefficients[len(names) :],
        )
        for index, name in enumerate(names)
    }
    odds = {
        judge: _odds(fit, weights, len(judges))
        for judge, weights in zip(judges, pick[len(names) :], strict=True)
    }
    unknown = int((open_ & ~table.winnable).sum())
    return Difficulty(odds, graded, len(wins), int(table.unwinnable.sum()), unknown)


def _solver_effort(rows: pd.DataFrame) -> np.ndarray:
    """Return the logarithm of the positions that the solvers searched in each deal."""
    solvers = list(rows["player"][rows["strategy"] == SOLVER].unique())
    if not solvers:
        return np.zeros(deal_numbers(rows).max() + 1)
    return by_deal(rows, np.log1p(rows["nodes"].to_numpy()))[solvers].mean(axis=1).to_numpy()


def _judges(wins: pd.DataFrame, names: list[str], effort: np.ndarray) -> dict[str, np.ndarray]:
    """Return how hard each judge finds each deal for each player, in standard deviations."""
    total = wins.sum(axis=1)
    judges = {
        OTHERS: np.array([_standardised((wins[name] - total).to_numpy()) for name in names]),
        SOLVER: np.array([_standardised(effort)] * len(names)),
    }
    return {judge: hardness for judge, hardness in judges.items() if hardness.any()}


def _standardised(values: np.ndarray) -> np.ndarray:
    spread = values.std()
    return (values - values.mean()) / spread if spread > 1e-9 else np.zeros(len(values))


def _odds(fit: LogitFit, weights: np.ndarray, judges: int) -> Estimate:
    slope, half = weights @ fit.coefficients, z_score(adjusted(0.95, judges)) * fit.error(weights)
    value, low, high = np.exp([slope, slope - half, slope + half]).tolist()
    return Estimate(value, low, high, fit.games)


def _grade(skill: Estimate, wins: np.ndarray, hardness: np.ndarray) -> Graded:
    fifths = np.array_split(wins[np.argsort(hardness, kind="stable")], GRADES)
    losses = round(float((1 - wins).sum()))
    hardest = wilson(min((1 - fifths[-1]).sum(), losses), losses)
    return Graded(skill, tuple(wilson(fifth.sum(), len(fifth)) for fifth in fifths), hardest)
