"""Who on a score sheet most needs help, and the stack that evens a pair in simulated play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from ..core.doubt import Doubt
from ..core.intervals import Estimate, through

if TYPE_CHECKING:
    from .score_sheet import Pair

_NEAR_HALF = 0.47


@dataclass(frozen=True)
class Handicaps:
    """For rising speed ratios from 1, the faster player's stack at which both win equally."""

    players: int
    ratios: Sequence[float]
    stacks: Sequence[float]

    def evening_stack(self, ratio: Estimate) -> "EveningStack":
        """Return the handicap for a player who seems the faster, so `ratio.value` is 1 or more."""
        stack = through(lambda at: np.interp(np.log(at), np.log(self.ratios), self.stacks), ratio)
        return EveningStack(stack, round(self.stacks[0]), ratio.high > self.ratios[-1])


@dataclass(frozen=True)
class EveningStack:
    """The handicap with which the faster of two players wins half of the time."""

    cards: Estimate
    """The faster player's stack. It is never put below the usual one."""
    usual: int
    """Everyone else's stack."""
    may_be_more: bool
    """The interval reaches past the largest speed ratio that was simulated."""


@dataclass(frozen=True)
class Need:
    """The player who is furthest behind their opponents."""

    player: str
    ahead: float
    """The long-run share of rounds in which they finish ahead of one of their opponents; of
    the `rival`, if those two play alone."""
    doubt: Doubt
    """How sure it is that they are worse than some opponent."""
    rival: "Pair"
    """Their record against the opponent whom they met most, of those who seem the better."""
    table: list[str]
    """They and the opponents whom they met most, as many as usually sit with them."""
    speeds: dict[str, float]
    """Everyone's speed, if the middle player's is 1."""

    @property
    def is_slight(self) -> bool:
        """Whether they are too little behind for any handicap."""
        stack = self.rival.evening_stack
        no_card = stack is not None and round(stack.cards.value) == stack.usual
        return self.ahead >= _NEAR_HALF or (self.rival.table_size == 2 and no_card)


def most_in_need(pairs: Sequence["Pair"], speeds: dict[str, float]) -> Need:
    """Find who is furthest behind. So that a guest's one bad round does not decide it, each share
    is taken halfway to the top of its interval."""
    met: dict[str, dict[str, tuple[Pair, float]]] = {}
    for pair in sorted(pairs, key=lambda pair: -pair.rounds):
        met.setdefault(pair.player, {})[pair.opponent] = pair, pair.win_share.value
        met.setdefault(pair.opponent, {})[pair.player] = pair, 1 - pair.win_share.value

    def ahead(name: str, doubt: float = 0.0) -> float:
        shares = [v + doubt * (p.win_share.high - p.win_share.low) for p, v in met[name].values()]
        return float(np.average(shares, weights=[p.rounds for p, _ in met[name].values()]))

    player = min(met, key=lambda name: (ahead(name) > 0.5, ahead(name, 0.25)))
    own = list(met[player].values())
    behind = [(pair, share) for pair, share in own if share < 0.5]
    doubt = max((pair.doubt for pair, _ in behind), default=Doubt.OPEN)
    rival, share = (behind or own)[0]
    table = [player, *met[player]][: rival.table_size]
    share = share if rival.table_size == 2 else ahead(player)
    return Need(player, share, doubt, rival, table, speeds)
