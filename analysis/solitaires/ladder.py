"""A person's solitaire record, held against our players and against what can be won."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from ..core.doubt import Doubt
from ..core.intervals import Estimate, percentile_interval, wilson

_DRAWS = 20_000


@dataclass(frozen=True)
class Ladder:
    """Simulated play of one solitaire under its default rules."""

    wins: Mapping[str, tuple[int, int]]
    """Games won and games played, for each player who sees only what a person sees."""
    deals: int
    """Deals given to the solver, which sees everything."""
    winnable: int
    undecided: int


@dataclass(frozen=True)
class Rung:
    player: str
    rate: Estimate
    p_above: float
    """The probability that the person's long-run win rate is above this player's."""


class Blame(Enum):
    """Whose fault a person's losses were."""

    NO_LOSS = auto()
    OTHER_RULES = auto()
    SURELY = auto()
    PROBABLY = auto()
    HINDSIGHT = auto()
    """Most could be won, but mostly by knowing the hidden cards."""
    THE_DEALS = auto()
    UNCLEAR = auto()


@dataclass(frozen=True)
class Standing:
    rungs: list[Rung]
    """From the fewest wins to the most."""
    winnable_least: Estimate
    winnable_most: Estimate
    """With the undecided deals counted as winnable."""
    fault: Estimate | None
    """P(winnable | loss), with every card known. None for a record without a loss."""
    best_would_win: Estimate | None
    """The least share of the lost deals that the top rung would have won."""
    beyond_winnable: bool
    """The record is better than the default rules allow, so it was played under other rules."""

    @property
    def blame(self) -> Blame:
        fault, saved = self.fault, self.best_would_win
        if fault is None or saved is None:
            return Blame.OTHER_RULES if self.beyond_winnable else Blame.NO_LOSS
        if fault.low <= 0.5:
            return Blame.THE_DEALS if fault.high < 0.5 else Blame.UNCLEAR
        if saved.value < 0.5:
            return Blame.HINDSIGHT
        return Blame.SURELY if fault.low > 0.9 and saved.value > 0.8 else Blame.PROBABLY

    @property
    def place(self) -> tuple[str | None, str | None]:
        """The best player whom the person is surely above, and the weakest surely above them."""
        beaten = [rung.player for rung in self.rungs if Doubt.of(rung.p_above) is Doubt.SURE]
        ahead = [rung.player for rung in self.rungs if Doubt.of(1 - rung.p_above) is Doubt.SURE]
        return next(reversed(beaten), None), next(iter(ahead), None)


def stand_on_ladder(won: int, played: int, ladder: Ladder) -> Standing:
    """Place a record of random deals on a ladder.

    Whoever wins a share p of all deals, of which w can be won, loses a winnable deal in
    (w − p) / (1 − p) of their losses. Each share has Jeffreys' prior, and any part of the
    undecided deals may be winnable.
    """
    random = np.random.default_rng(0)

    def share(wins: float | np.ndarray, games: int) -> np.ndarray:
        return random.beta(wins + 0.5, games - wins + 0.5, _DRAWS)

    own = share(won, played)

    def of_losses(winners: np.ndarray) -> np.ndarray:
        return np.maximum(winners - own, 0) / np.maximum(1 - own, 1e-12)

    ranked = sorted(ladder.wins.items(), key=lambda item: item[1][0] / item[1][1])
    rates = {name: share(*record) for name, record in ranked}
    least = share(ladder.winnable, ladder.deals)
    most = share(ladder.winnable + ladder.undecided, ladder.deals)
    beyond = bool(np.mean(own > most) > 0.975)
    lost, fault, best = played - won, None, None
    if lost and not beyond:
        middle = share(ladder.winnable + ladder.undecided / 2, ladder.deals)
        low, high = np.quantile(of_losses(least), 0.025), np.quantile(of_losses(most), 0.975)
        fault = Estimate(float(np.median(of_losses(middle))), float(low), float(high), lost)
        rescued = of_losses(rates[ranked[-1][0]])
        best = percentile_interval(float(np.median(rescued)), rescued, lost)
    return Standing(
        [Rung(name, wilson(*record), float(np.mean(own > rates[name]))) for name, record in ranked],
        wilson(ladder.winnable, ladder.deals),
        wilson(ladder.winnable + ladder.undecided, ladder.deals),
        fault,
        best,
        beyond,
    )
