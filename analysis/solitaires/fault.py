"""Three kinds of loss. And what decides a deal: the cards, or the choices?"""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from ..core.intervals import (
    Estimate,
    TooLittleData,
    bounded,
    mean_interval,
    paired_difference,
    percentile_interval,
    through,
    wilson,
)
from ..core.one_cell import of_one_cell
from .deals import EVERYONE, DealTable, by_deal, deal_table, populations
from .ladder import Blame, Hidden, Ladder
from .winnability import Bounds, Winnability

_RESAMPLES = 500
_MANY_LOSSES = 20
_FEWEST_RESULTS = 10
"""Of wins and of losses, below which resampling says little."""


@dataclass(frozen=True)
class Kinds:
    """Shares of one player's losses, which add up to one."""

    best_won: Estimate
    """The best player who is no solver won the same deal. Of its own losses, none."""
    only_solver_won: Estimate
    """The deal can be won, but the best player lost it too."""
    unknown: Estimate
    """The best player lost too, and the deal is undecided: it is of the kind before or after."""
    hopeless: Estimate


@dataclass(frozen=True)
class PlayerFault:
    wins: Estimate
    winnable: Bounds
    """The share of its losses that could have been won with every card known."""
    won_by_another: Estimate
    """The share of its losses that a player who is no solver won."""
    choices: Estimate
    """Real choices a game."""
    moves: Estimate
    minutes: Estimate
    kinds: Kinds
    behind_best: Estimate
    """The best player's win rate less this one's."""

    @property
    def saved(self) -> Estimate:
        """The share of its losses that the best player wins, less the deals that went the other
        way. Among equals, each wins some of the other's losses by luck."""
        return through(lambda lead: lead / (1 - self.wins.value), self.behind_best)


@dataclass(frozen=True)
class Deciders:
    """Shares of the deals, which add up to one."""

    all_win: Estimate
    some_win: Estimate
    only_solver_wins: Estimate
    unknown: Estimate
    none_can_win: Estimate


@dataclass(frozen=True)
class Variation:
    """Shares of the variance of a win among these players."""

    deal: Estimate
    player: Estimate

    @property
    def lead(self) -> Estimate:
        """The deal's share less the player's. It excludes 0 only if their intervals are apart."""
        deal, player = self.deal, self.player
        low, high = deal.low - player.high, deal.high - player.low
        return Estimate(deal.value - player.value, low, high, deal.n)


@dataclass(frozen=True)
class Fault:
    players: Mapping[str, PlayerFault]
    """From the fewest wins to the most, without the solvers."""
    deciders: Deciders
    choices_decide: Bounds
    """The share of deals that can be won with every card known, and that some player lost."""
    variation: Variation | None
    """Among all the players."""
    ladder: Ladder
    """The counts that a person's record is held against."""
    variations: Mapping[str, Variation] = field(default_factory=dict)
    """The same as `variation`, for each of `populations` that has enough wins and losses."""

    @property
    def best(self) -> str:
        return [*self.players][-1]

    @property
    def hopeless(self) -> Bounds:
        """The share of deals that cannot be won."""
        ladder = self.ladder
        lost = ladder.deals - ladder.winnable - ladder.undecided
        return Winnability.of(ladder.winnable, lost, ladder.undecided).share.rest

    def blame(self, name: str) -> Blame:
        player = self.players[name]
        if not player.winnable.least.n:
            return Blame.NO_LOSS
        return Blame.of(player.winnable.span, player.saved, self.ladder.hidden)

    def losers(self, wanted: str | None = None) -> list[str]:
        """Name those whose losses say most, from the weakest. A handful of losses says little."""
        losses = {name: player.winnable.least.n for name, player in self.players.items()}
        enough = _MANY_LOSSES if max(losses.values()) >= _MANY_LOSSES else 1
        return [name for name, n in losses.items() if n >= (1 if name == wanted else enough)]


@of_one_cell
def judge_losses(rows: pd.DataFrame, hidden: str = "cards") -> Fault:
    """Judge each player's losses in one cell by the best player's and the solver's results.

    Reads `game`, `player`, `strategy`, `outcome`, `choices`, `moves` and `duration`, and `deal` if
    there are replicates. `hidden` is what only the solver knows: `cards`, `redeals` or `nothing`.
    """
    deals = deal_table(rows)
    if deals.wins.empty:
        raise TooLittleData("no deal has been played yet")
    means = [by_deal(rows, rows[name].to_numpy()) for name in ("choices", "moves", "duration")]
    ranked = [*deals.wins.mean().sort_values(kind="stable").index]
    players = {
        name: _player(deals, name, ranked[-1], means[0][name], means[1][name], means[2][name] / 60)
        for name in ranked
    }
    splits = {
        population: _variation(deals.wins[names].to_numpy())
        for population, names in populations(ranked).items()
    }
    all_win, any_wins = (deals.wins == 1).all(axis=1), (deals.wins > 0).any(axis=1)
    unknown = ~deals.winnable & ~deals.unwinnable
    kinds = (all_win, any_wins & ~all_win, deals.winnable & ~any_wins, unknown, deals.unwinnable)
    records = {name: (round(deals.wins[name].sum()), len(deals)) for name in players}
    return Fault(
        players,
        Deciders(*map(_share, kinds)),
        Bounds(_share(deals.winnable & ~all_win), _share(~deals.unwinnable & ~all_win)),
        splits[EVERYONE],
        Ladder(records, len(deals), int(deals.winnable.sum()), int(unknown.sum()), Hidden(hidden)),
        {population: split for population, split in splits.items() if split},
    )


def _share(deals: np.ndarray) -> Estimate:
    return wilson(deals.sum(), len(deals))


def _player(deals: DealTable, name: str, best: str, *counts: pd.Series) -> PlayerFault:
    losses = 1 - deals.wins[name].to_numpy()
    another = (deals.wins.drop(columns=[name]) > 0).any(axis=1).to_numpy()
    choices, moves, minutes = map(_mean_count, counts)
    saved = deals.wins[best].to_numpy() * (name != best)
    unknown = ~deals.winnable & ~deals.unwinnable
    kinds = (saved, deals.winnable - saved, unknown, deals.unwinnable)
    return PlayerFault(
        _share(deals.wins[name].to_numpy()),
        Bounds(_share_of(losses, deals.winnable), _share_of(losses, ~deals.unwinnable)),
        _share_of(losses, another),
        choices,
        moves,
        minutes,
        Kinds(*(_share_of(losses, kind) for kind in kinds)),
        paired_difference(deals.wins[best], deals.wins[name]),
    )


def _mean_count(values: pd.Series) -> Estimate:
    return bounded(mean_interval(values), 0)


def _share_of(losses: np.ndarray, among: np.ndarray) -> Estimate:
    """With replicates a deal can be partly lost, and counts for less (Kish's sample size)."""
    if not losses.any():
        return wilson(0, 0)
    size = round(losses.sum() ** 2 / (losses @ losses))
    return wilson(size * float(losses @ among) / losses.sum(), size)


def _variation(wins: np.ndarray) -> Variation | None:
    deals, players = wins.shape
    if players < 2 or min(wins.any(axis=1).sum(), (wins < 1).any(axis=1).sum()) < _FEWEST_RESULTS:
        return None
    # Deals with the same results are alike here, so a resample is a count for each pattern.
    counted = pd.DataFrame(wins).value_counts().sort_index()
    patterns, counts = counted.index.to_frame().to_numpy(), counted.to_numpy()
    both_win = _mean_product(patterns)

    def split(weights: np.ndarray) -> tuple[float, float]:
        """Split off the covariance of two players' results, and the variance of their rates."""
        rates = weights @ patterns
        total = rates.mean() * (1 - rates.mean())
        shared = max(weights @ both_win - _mean_product(rates), 0.0)
        return (shared / total, rates.var() / total) if total else (0.0, 0.0)

    random = np.random.default_rng(0)
    draws = [split(random.multinomial(deals, counts / deals) / deals) for _ in range(_RESAMPLES)]
    shares = zip(split(counts / deals), np.transpose(draws), strict=True)
    return Variation(*(percentile_interval(value, each, deals) for value, each in shares))


def _mean_product(values: np.ndarray) -> np.ndarray:
    """Average the products of two different players' values, which lie along the last axis."""
    players = values.shape[-1]
    return (values.sum(axis=-1) ** 2 - (values**2).sum(axis=-1)) / (players * (players - 1))
