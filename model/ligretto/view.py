"""The table as a person at it sees it. Python tactics and replays get this, never the state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ..native import Record
from .rules.state import HAND_PLACE, STACK_PLACE
from .terms import COLOUR_STEP, COLOURS, SECOND, Action


class Card(NamedTuple):
    """A Ligretto card, such as `Card("red", 7)`."""

    colour: str
    value: int

    @property
    def next(self) -> "Card":
        """The card that goes on this one."""
        return Card(self.colour, self.value + 1)

    def __str__(self) -> str:
        return f"{self.colour} {self.value}"


@dataclass(frozen=True)
class PlayerView:
    """What everyone can see of one player."""

    name: str
    row: tuple[Card, ...]
    """From left to right."""
    stack_left: int
    stack_top: Card | None
    """None unless the rules make it playable."""
    hand_card: Card | None
    """The visible hand card, if there is one."""
    hand_left: int
    """Cards in the hand, turned or not."""
    laid: int
    action: str
    """`lay`, `turn`, `pick_up`, `shuffle` or `wait`."""


@dataclass(frozen=True)
class View:
    """What a Ligretto tactic is given when its player has noticed a card that fits.

    The tactic returns one of `noticed` to lay it, None to pass them over and go on through the
    hand, or a number of seconds to wait before looking again.
    """

    time: float
    """Seconds since the round began."""
    noticed: tuple[Card, ...]
    """At least one card, in the order of looking: the stack's top, the row, the hand."""
    me: PlayerView
    opponents: tuple[PlayerView, ...]
    piles: tuple[Card, ...]
    """The top card of each pile, oldest pile first."""
    stalled: bool
    """Whether the table has stalled since a card last landed."""

    def fits(self, card: Card) -> bool:
        """Whether `card` can be laid now."""
        return card.value == 1 or any(top.next == card for top in self.piles)


Tactic: TypeAlias = Callable[[View], Card | float | None]


def see_card(number: int) -> Card:
    colour, value = divmod(number, COLOUR_STEP)
    return Card(COLOURS[colour], value)


def see_players(table: Record, names: Sequence[str]) -> tuple[PlayerView, ...]:
    row = table.rules.row
    return tuple(_see_player(table.seats[seat], name, row) for seat, name in enumerate(names))


def _see_player(seat: Record, name: str, row: int) -> PlayerView:
    face_up = seat.face_up
    return PlayerView(
        name,
        row=tuple(map(see_card, face_up[1 : row + 1])),
        stack_left=seat.stack_end - seat.stack_top,
        stack_top=see_card(face_up[STACK_PLACE]) if face_up[STACK_PLACE] else None,
        hand_card=see_card(face_up[HAND_PLACE]) if face_up[HAND_PLACE] else None,
        hand_left=seat.turned + seat.hand_end - seat.unturned,
        laid=seat.laid,
        action=Action(seat.action).name.lower(),
    )


def see_piles(table: Record) -> tuple[Card, ...]:
    """Return each pile's top card, by the pile's number; value 0 while its 1 is in the air."""
    return tuple(Card(COLOURS[pile.colour], pile.top) for pile in table.piles[: table.pile_count])


def see_table(table: Record, names: Sequence[str], seat: int, noticed: Sequence[Card]) -> View:
    players = see_players(table, names)
    return View(
        time=table.now / SECOND,
        noticed=tuple(noticed),
        me=players[seat],
        opponents=players[:seat] + players[seat + 1 :],
        piles=tuple(top for top in see_piles(table) if top.value),
        stalled=table.stalled,
    )
