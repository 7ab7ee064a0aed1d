"""What the SimPy processes tell whoever watches a round."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from ..view import Card


class Kind(StrEnum):
    WAITS = auto()  # by a tactic
    REACHES = auto()  # the player starts to react to a card
    INTERCEPTED = auto()
    CLAIMS = auto()
    LANDS = auto()
    TURNS = auto()
    PICKS_UP = auto()  # the pass ends
    SHUFFLES = auto()  # likewise
    BEGINS_PASS = auto()
    STALL = auto()  # as this player ends a pass


class Event(NamedTuple):
    time: int
    """Microseconds since the round began."""
    seat: int
    kind: Kind
    card: Card | None = None
    pile: int | None = None
    place: int | None = None
    """Where the card comes from."""


Watcher: TypeAlias = Callable[[Event], None]
"""Called just after each event, while the table still stands as the event left it."""
