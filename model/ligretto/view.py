"""The table as a person at it sees it. Python tactics and replays get this, never the state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any, NamedTuple, TypeAlias

from ..errors import InputError
from ..native import Record
from .rules.state import HAND_PLACE, STACK_PLACE
from .terms import COLOURS, SECOND, Action


class Card(NamedTuple):
    """A card of Ligretto, Dutch Blitz or Nertz, such as `Card("red", 7)`."""

    colour: str
    value: int

    @property
    def next(self) -> "Card":
        """The card that goes on this one."""
        return Card(self.colour, self.value + 1)

    def __str__(self) -> str:
        return f"{self.colour} {self.value}"


@dataclass(frozen=True)
class Build:
    """A move on to one's own row."""

    card: Card
    """Of a pile that moves, its bottom card."""
    source: str
    """`stack`, `row` or `hand`."""
    slot: int | None
    """From the row: the index in `row_piles` of the pile that moves."""
    onto: int
    """The index in `row_piles` of the pile that takes the card."""


@dataclass(frozen=True)
class PlayerView:
    """What everyone can see of one player."""

    name: str
    row: tuple[Card, ...]
    """The cards that can be laid, from left to right."""
    stack_left: int
    stack_top: Card | None
    """None unless the rules make it playable."""
    hand_card: Card | None
    """The visible hand card, if there is one."""
    hand_left: int
    """Cards in the hand, turned or not."""
    laid: int
    action: str
    """`lay`, `build`, `turn`, `pick_up`, `shuffle` or `wait`."""
    row_piles: tuple[tuple[Card, ...], ...] = ()
    """Every card in each slot of the row, bottom first."""


@dataclass(frozen=True)
class View:
    """What a tactic is given when its player has noticed a card that fits.

    The tactic returns one of `noticed` to lay it, one of `builds` to make it, None to pass the
    cards over, or a number of seconds to wait before looking again.
    """

    time: float
    """Seconds since the round began."""
    noticed: tuple[Card, ...]
    """In the order of looking: the stack's top, the row, the hand. Only a tactic that
    `chooses_builds` can find it empty."""
    me: PlayerView
    opponents: tuple[PlayerView, ...]
    piles: tuple[Card, ...]
    """The top card of each pile, oldest pile first."""
    stalled: bool
    """Whether the table has stalled since a card was last laid or built."""
    builds: tuple[Build, ...] = ()
    """The builds that the player has noticed, in the same order."""

    def fits(self, card: Card) -> bool:
        """Whether `card` can be laid now."""
        return card.value == 1 or any(top.next == card for top in self.piles)


Tactic: TypeAlias = Callable[[View], Card | Build | float | None]


def chooses_builds(tactic: Callable[..., Any]) -> Callable[..., Any]:
    """Mark a tactic as one that decides every build, as a decorator.

    It is then also asked when its player has noticed only builds, and None makes no build. The
    player of any other tactic builds as usual whenever they lay nothing.
    """
    if isinstance(tactic, type):
        raise InputError(f"chooses_builds: mark the method {tactic.__name__}.__call__ instead.")

    @wraps(tactic)
    def marked(*arguments: Any, **keywords: Any) -> Any:
        return tactic(*arguments, **keywords)

    marked.chooses_builds = True  # type: ignore[attr-defined]
    return marked


def is_marked(tactic: Tactic) -> bool:
    """Whether `chooses_builds` has marked the tactic, its `__call__`, or a partial's function."""
    if isinstance(tactic, partial):
        return is_marked(tactic.func)
    ways = tactic, type(tactic).__call__
    return any(getattr(way, "chooses_builds", False) is True for way in ways)


def part_of(place: int) -> str:
    return {STACK_PLACE: "stack", HAND_PLACE: "hand"}.get(place, "row")


def see_card(table: Record, number: int) -> Card:
    rules = table.rules
    return Card(COLOURS[rules.colour[number]], rules.value[number])


def see_players(table: Record, names: Sequence[str]) -> tuple[PlayerView, ...]:
    return tuple(_see_player(table, table.seats[seat], name) for seat, name in enumerate(names))


def _see_player(table: Record, seat: Record, name: str) -> PlayerView:
    face_up, piles = seat.face_up, []
    for place in range(1, seat.traits.row + 1):
        covered = seat.beneath[place][:depth] if (depth := seat.depth[place]) else ()
        piles.append(tuple([see_card(table, card) for card in (*covered, face_up[place]) if card]))
    return PlayerView(
        name,
        row=tuple(pile[-1] for pile in piles if pile),
        stack_left=seat.stack_end - seat.stack_top,
        stack_top=see_card(table, face_up[STACK_PLACE]) if face_up[STACK_PLACE] else None,
        hand_card=see_card(table, face_up[HAND_PLACE]) if face_up[HAND_PLACE] else None,
        hand_left=seat.turned + seat.hand_end - seat.unturned,
        laid=seat.laid,
        action=Action(seat.action).name.lower(),
        row_piles=tuple(piles),
    )


def see_piles(table: Record) -> tuple[Card, ...]:
    """Return each pile's top card, by the pile's number; value 0 while its 1 is in the air."""
    return tuple(Card(COLOURS[pile.colour], pile.top) for pile in table.piles[: table.pile_count])


def see_table(
    table: Record, names: Sequence[str], seat: int, noticed: Sequence[Card], builds: Sequence[Build]
) -> View:
    players = see_players(table, names)
    return View(
        time=table.now / SECOND,
        noticed=tuple(noticed),
        me=players[seat],
        opponents=players[:seat] + players[seat + 1 :],
        piles=tuple(top for top in see_piles(table) if top.value),
        stalled=table.stalled,
        builds=tuple(builds),
    )
