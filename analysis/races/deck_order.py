"""How much order is left in the decks that were dealt."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import pandas as pd

from ..core.intervals import Estimate, mean_interval
from ..core.labels import Label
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


@dataclass(frozen=True)
class Leftover:
    """The setting that leaves the most neighbours together."""

    label: Label
    mixed: Order | None
    looks_mixed: bool
    """Whether even that one leaves no more than a perfect mix, as far as we can tell."""
    stubborn: Label | None
    """Another setting that is clearly unmixed: the one with the most shuffling."""


def find_leftover(found: Mapping[Label, DeckOrder]) -> Leftover:
    def effort(label: Label) -> int:
        steps = label.players[found[label].player].shuffles
        return sum(s.times for s in steps if s.method != "none" and isinstance(s.times, int))

    left = {label: one.order.neighbours for label, one in found.items()}
    most = max(found, key=lambda label: left[label].value)
    mixed = next((one.mixed for one in found.values() if one.mixed), None)
    unmixed = [label for label in found if not mixed or left[label].low > mixed.neighbours.high]
    harder = [label for label in unmixed if effort(label) > effort(most)]
    stubborn = max(harder, key=lambda label: (effort(label), left[label].value), default=None)
    return Leftover(most, mixed, most not in unmixed, stubborn)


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
