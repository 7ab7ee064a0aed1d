"""A person's solitaire record, held against our players and against what can be won."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

import numpy as np

from ..core.doubt import Doubt
from ..core.intervals import Estimate, posterior_median, wilson

_DRAWS = 20_000
_TOO_WIDE = 0.3


class Hidden(StrEnum):
    """What the solver knows, and a player cannot."""

    CARDS = auto()
    REDEALS = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class Ladder:
    """Simulated play of one solitaire under one set of rules."""

    wins: Mapping[str, tuple[int, int]]
    """Games won and games played, for each player who sees only what a person sees."""
    deals: int
    """Deals given to the solver, which sees everything."""
    winnable: int
    undecided: int
    hidden: Hidden = Hidden.CARDS


@dataclass(frozen=True)
class Rung:
    player: str
    rate: Estimate
    p_above: float
    """The probability that the person's long-run win rate is above this player's."""


class Blame(Enum):
    """How often a player's losses were their own fault."""

    NO_LOSS = auto()
    OTHER_RULES = auto()
    THE_DEALS = auto()
    """Most could not be won at all."""
    SURELY = auto()
    """Nearly all could be won, and nothing was hidden."""
    MOSTLY = auto()
    SOMETIMES = auto()
    NOT_SHOWN = auto()
    """Something was hidden, and no player who could not see it does clearly better."""
    UNCLEAR = auto()

    @classmethod
    def of(cls, winnable: Estimate, saved: Estimate, hidden: Hidden) -> "Blame":
        """Judge by the shares of the losses that can be won, and that the best player saves.

        Where something is hidden, only the latter counts against a player.
        """
        if winnable.high < 0.5:
            return cls.THE_DEALS
        counted = winnable if hidden is Hidden.NOTHING else saved
        if counted.low > 0.5:
            return cls.SURELY if hidden is Hidden.NOTHING and counted.low > 0.9 else cls.MOSTLY
        if hidden is Hidden.NOTHING:
            return cls.UNCLEAR if counted.high - counted.low > _TOO_WIDE else cls.SOMETIMES
        return cls.SOMETIMES if counted.low > 0 else cls.NOT_SHOWN


@dataclass(frozen=True)
class Standing:
    rungs: list[Rung]
    """From the fewest wins to the most."""
    winnable_least: Estimate
    winnable_most: Estimate
    """With the undecided deals counted as winnable."""
    fault: Estimate | None
    """P(winnable | loss), with every card known, so no measure of blame unless nothing is hidden.
    None for a record without a loss."""
    best_would_win: Estimate | None
    """The least share of the lost deals that the top rung would have won."""
    beyond_winnable: bool
    """The record is better than the default rules allow, so it was played under other rules."""
    hopeless: Estimate | None = None
    """The share of the lost deals that nobody could have won."""
    only_solver_wins: Estimate | None = None
    """The largest share of the lost deals that can be won, but that the top rung would lose too."""
    hidden: Hidden = Hidden.CARDS

    @property
    def blame(self) -> Blame:
        if self.fault is None or self.best_would_win is None:
            return Blame.OTHER_RULES if self.beyond_winnable else Blame.NO_LOSS
        return Blame.of(self.fault, self.best_would_win, self.hidden)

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
    lost, fault, best, hopeless, only_solver = played - won, None, None, None, None
    if lost and not beyond:
        middle = share(ladder.winnable + ladder.undecided / 2, ladder.deals)
        rescued = of_losses(rates[ranked[-1][0]])

        def winnable_less(part: np.ndarray | float) -> Estimate:
            value, low, high = (
                max(float(np.quantile(of_losses(winners) - part, at)), 0.0)
                for winners, at in ((middle, 0.5), (least, 0.025), (most, 0.975))
            )
            return Estimate(value, low, high, lost)

        fault, only_solver = winnable_less(0), winnable_less(rescued)
        hopeless = Estimate(1 - fault.value, 1 - fault.high, 1 - fault.low, lost)
        best = posterior_median(rescued, lost)
    return Standing(
        [Rung(name, wilson(*record), float(np.mean(own > rates[name]))) for name, record in ranked],
        wilson(ladder.winnable, ladder.deals),
        wilson(ladder.winnable + ladder.undecided, ladder.deals),
        fault,
        best,
        beyond,
        hopeless,
        only_solver,
        ladder.hidden,
    )
