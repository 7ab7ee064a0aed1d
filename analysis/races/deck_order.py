"""How much order is left in the decks that were dealt."""

from dataclasses import dataclass, field

import pandas as pd

from ..core.intervals import Estimate, mean_interval
from ..core.one_cell import of_one_cell
from ..general.win_rate import per_game


@dataclass(frozen=True)
class Order:
    rising_sequences: Estimate
    neighbours: Estimate


@dataclass(frozen=True)
class Strip:
    """One deck at one stage, top card first."""

    stage: str
    step: int
    colours: tuple[str, ...] = field(repr=False)
    values: tuple[int, ...] = field(repr=False)


@dataclass(frozen=True)
class DeckOrder:
    """One cell."""

    player: str
    order: Order
    mixed: Order | None
    """Of a player who shuffles perfectly, if there is one."""
    strips: tuple[Strip, ...]
    """The stages of the player's first recorded deck."""


@of_one_cell
def measure_order(rows: pd.DataFrame, player: str) -> Order:
    """Average a player's `rising_sequences` and `neighbours`, with the game as the unit."""
    rising, neighbours = (per_game(rows, player, c) for c in ("rising_sequences", "neighbours"))
    return Order(mean_interval(rising), mean_interval(neighbours))


def strips(decks: pd.DataFrame) -> tuple[Strip, ...]:
    """Split the recorded cards of one player's deck, between two rounds, into its stages."""
    return tuple(
        Strip(str(stage), int(step), tuple(cards["colour"]), tuple(cards["value"].tolist()))
        for (stage, step), cards in decks.groupby(["stage", "step"], observed=True, sort=False)
    )
