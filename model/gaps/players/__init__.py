"""The ladder of players. All cards lie face up, and only the redeals are hidden from them."""

from ...solitaire.interface import Seat, Strategy, ladder_of
from ..table import GapsTable
from .expert import ExpertSeat
from .seat import GapsSeat

LADDER = ladder_of(
    Strategy("random"),
    Strategy("greedy"),
    Strategy("choosing"),
    Strategy("lookahead", depth=5, slip=0.02),
    Strategy("expert", budget=3_000_000),
    Strategy("solver", budget=20_000_000),
)


def sit(table: GapsTable, strategy: Strategy, chance: int) -> Seat:
    if strategy.name == "expert":
        return ExpertSeat(table, strategy)
    return GapsSeat(table, strategy, chance)
