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
    STARTS_BUILD = auto()
    BUILDS = auto()  # of a pile, the card is its bottom one
    PLAYS_ON = auto()  # by a tactic, with an empty stack
    CALLS = auto()  # when that player's time is up
    TURNS = auto()
    PICKS_UP = auto()  # the pass ends
    SHUFFLES = auto()  # likewise
    MOVES_FIRST_CARD = auto()  # likewise, in place of a shuffle
    BEGINS_PASS = auto()
    STALL = auto()  # as this player ends a pass


class Event(NamedTuple):
    time: int
    """Microseconds since the round began."""
    seat: int
    kind: Kind
    card: Card | None = None
    pile: int | None = None
    """The pile that a lay goes to, or the place in the row that a build goes to."""
    place: int | None = None
    """Where the card comes from."""


Watcher: TypeAlias = Callable[[Event], None]
"""Called just after each event, while the table still stands as the event left it."""
