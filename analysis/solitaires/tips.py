"""What each of a solitaire's tips is worth, alone and with the others, on the same deals."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import pandas as pd

from ..core.intervals import Estimate, TooLittleData, paired_difference, wilson
from ..core.one_cell import of_one_cell
from .deals import by_deal


@dataclass(frozen=True)
class Change:
    """Two win rates, and the second less the first."""

    before: Estimate
    after: Estimate
    gain: Estimate


@dataclass(frozen=True)
class Price:
    """A change is None if no player follows just the tips that it needs."""

    alone: Change | None
    """From no tips to this one."""
    with_others: Change | None
    """From all the other tips to all."""


@dataclass(frozen=True)
class Tips:
    together: Change
    """From no tips to all."""
    prices: Mapping[str, Price]

    @property
    def best(self) -> str | None:
        """The tip that would be missed most, or else the best alone, if any clearly helps."""
        gains = self._gains
        helpful = [tip for tip, gain in gains.items() if gain.low > 0]
        return max(helpful, key=lambda tip: gains[tip].value, default=None)

    @property
    def best_stands_out(self) -> bool:
        """Whether every other tip has a price too, with an interval wholly below the best's."""
        if self.best is None or self._gains.keys() != self.prices.keys():
            return False
        others = dict(self._gains)
        least = others.pop(self.best).low
        return all(gain.high < least for gain in others.values())

    @property
    def _gains(self) -> dict[str, Estimate]:
        """Those with the other tips if any of these is clear, and else those alone."""
        prices = self.prices.items()
        among = {tip: price.with_others.gain for tip, price in prices if price.with_others}
        if any(gain.low > 0 for gain in among.values()):
            return among
        return {tip: price.alone.gain for tip, price in prices if price.alone}


@of_one_cell
def price_tips(rows: pd.DataFrame, followed: Mapping[str, Collection[str]]) -> Tips:
    """`followed` gives the tips of each player who plays by tips alone.

    One of them must follow none, and one must follow every tip that any does.
    """
    wins = by_deal(rows, rows["game_win"].to_numpy(float))
    if len(wins) < 2:
        raise TooLittleData("it takes two deals")
    by_tips = {frozenset(tips): wins[player] for player, tips in reversed([*followed.items()])}

    def change(before: frozenset[str], after: frozenset[str]) -> Change | None:
        if before not in by_tips or after not in by_tips:
            return None
        first, second = by_tips[before], by_tips[after]
        was, now = (wilson(each.sum(), len(each)) for each in (first, second))
        return Change(was, now, paired_difference(second, first))

    names = max(followed.values(), key=len, default=())
    none, every = frozenset[str](), frozenset[str]().union(*by_tips)
    if not every or not (together := change(none, every)):
        raise ValueError("one player must follow no tips, and one all that the others follow")
    prices = {t: Price(change(none, none | {t}), change(every - {t}, every)) for t in names}
    return Tips(together, prices)
