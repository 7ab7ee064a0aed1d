"""The ladder of players. `seat.py` has their loop, and `state.py` all that they may go by."""

from ...solitaire.interface import Seat, Strategy, ladder_of
from ..table import KlondikeTable
from .seat import KlondikeSeat

LADDER = ladder_of(
    Strategy("random"),
    Strategy("greedy"),
    Strategy("counting"),
    Strategy("lookahead", depth=3, slip=0.02),
    Strategy("expert", budget=12_000),
    Strategy("solver", budget=2_000_000),
)


def sit(table: KlondikeTable, strategy: Strategy, chance: int) -> Seat:
    return KlondikeSeat(table, strategy, chance)
