"""Which tactics pay under a scoring, and so where players who adapt to it end up.

The same games were played in several *ways*, each a choice of tactics. Play starts in the first.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...core.clusters import Games
from ...core.intervals import Estimate, adjusted, mean_interval
from ...core.labels import Swept
from ...core.rounds import Rounds, leaders

Ways = Sequence[tuple[Swept, ...]]


@dataclass(frozen=True)
class Outcome:
    """The rounds of one way to play, under one scoring."""

    rounds: Rounds
    points: np.ndarray

    def leads(self, player: str) -> pd.Series:
        """Return a player's mean lead over the average opponent, in each game."""
        seat = self.rounds.names.index(player)
        leads = self.points[:, seat] - np.delete(self.points, seat, axis=1).mean(axis=1)
        return pd.Series(leads).groupby(self.rounds.game).mean()

    def wins(self, player: str) -> Estimate:
        shares = leaders(self.points)[:, self.rounds.names.index(player)]
        return Games(self.rounds.game).share(shares)


@dataclass(frozen=True)
class Payoff:
    """What a player gets who alone leaves the first way to play."""

    tactic: tuple[Swept, ...]
    wins: Estimate
    """Their share of the rounds."""
    gain: Estimate
    """In their lead in points a round. The intervals of a player's tactics hold together."""


def payoffs(ways: Ways, outcome: Callable[[int], Outcome]) -> tuple[Payoff, ...]:
    return tuple(
        Payoff(tuple(t for t in ways[way] if t not in ways[0]), outcome(way).wins(player), gain)
        for player in _choosers(ways)
        for way, gain in _gains(ways, outcome, 0, player).items()
    )


def adapt(ways: Ways, outcome: Callable[[int], Outcome]) -> int:
    """Let each player in turn take up the tactic that gains most, if it clearly gains at all.

    Return the way in which nobody would change, or the last new one if they go round in circles.
    """
    path, moved = [0], True
    while moved:
        moved = False
        for player in _choosers(ways):
            gains = _gains(ways, outcome, path[-1], player)
            paying = [way for way, gain in gains.items() if gain.low > 0 and way not in path]
            if paying:
                path.append(max(paying, key=lambda way: gains[way].value))
                moved = True
    return path[-1]


def _choosers(ways: Ways) -> list[str]:
    return list(dict.fromkeys(str(tactic.key.player) for tactic in ways[0]))


def _gains(
    ways: Ways, outcome: Callable[[int], Outcome], now: int, player: str
) -> dict[int, Estimate]:
    """Estimate, game by game, what each way adds that this player can reach alone."""
    others = [[tactic for tactic in way if tactic.key.player != player] for way in ways]
    reach = [way for way in range(len(ways)) if way != now and others[way] == others[now]]
    before, level = outcome(now).leads(player), adjusted(0.95, len(reach))
    return {
        way: mean_interval((outcome(way).leads(player) - before).dropna(), level) for way in reach
    }
