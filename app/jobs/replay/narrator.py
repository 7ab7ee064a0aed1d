"""Put the events of a Ligretto round in words, and follow who is doing what."""

from cardluck.model.ligretto.engines.events import Event, Kind
from cardluck.model.ligretto.engines.story import Moment
from cardluck.model.ligretto.rules.state import HAND_PLACE, STACK_PLACE
from cardluck.model.ligretto.terms import SECOND
from cardluck.model.ligretto.view import Card, PlayerView
from cardluck.reports.pages.replay import Pile, Seat, Step, Weight

# What is said of an event, what the player is then doing, and how much the event matters.
_WORDS = {
    Kind.WAITS: ("{name} waits.", "Waiting", Weight.ROUTINE),
    Kind.REACHES: ("{name} notices {card} {source}.", "Reaching for {card}", Weight.DETAIL),
    Kind.CLAIMS: ("{name} {takes} pile {pile} for {card}.", "Laying {card}", Weight.DETAIL),
    Kind.LANDS: ("{name} lays {card} from the {part} on pile {pile}.", "", Weight.MOVE),
    Kind.INTERCEPTED: (
        "{name} is intercepted: {rival} got there first with {card}.",
        "Intercepted",
        Weight.NOTABLE,
    ),
    Kind.TURNS: ("{name} turns up {card}.", "Turning the hand", Weight.ROUTINE),
    Kind.PICKS_UP: ("{name} ends a pass and picks up the hand.", "Picking up", Weight.ROUTINE),
    Kind.SHUFFLES: ("{name} ends a pass and shuffles the hand.", "Shuffling", Weight.ROUTINE),
    Kind.BEGINS_PASS: ("{name} begins a new pass.", "", Weight.DETAIL),
    Kind.STALL: (
        "Stall: everyone has been through their hand with no card landing. All will shuffle.",
        "",
        Weight.NOTABLE,
    ),
}
_SOURCES = {"stack": "on the stack", "hand": "in the hand", "row": "in the row"}


class Narrator:
    def __init__(self, moments: list[Moment]) -> None:
        self._moments = moments
        self._latest: dict[int, Event] = {}  # by seat
        self._claims: dict[Card | None, Event] = {}  # the latest for each card

    def steps(self) -> list[Step]:
        steps = []
        for moment in self._moments:
            event = moment.event
            if event is None:
                steps.append(Step(_clock(0), "The deal.", Weight.MOVE, self._pieces(moment)))
                continue
            before, self._latest[event.seat] = self._latest.get(event.seat), event
            if event.kind == Kind.WAITS and before and before.kind == Kind.WAITS:
                continue
            if event.kind == Kind.CLAIMS:
                self._claims[event.card] = event
            pile = self._claims[event.card].pile if event.kind == Kind.INTERCEPTED else event.pile
            text, weight = self._text(event, moment), _WORDS[event.kind][2]
            pieces = self._pieces(moment)
            steps.append(Step(_clock(event.time), text, weight, pieces, event.seat, pile))
        return steps

    def _text(self, event: Event, moment: Moment) -> str:
        player, claim = moment.players[event.seat], self._claims.get(event.card)
        part = {STACK_PLACE: "stack", HAND_PLACE: "hand"}.get(event.place or STACK_PLACE, "row")
        text = _WORDS[event.kind][0].format(
            name=player.name,
            card=event.card,
            part=part,
            source=_SOURCES[part],
            pile=(event.pile or 0) + 1,
            takes="starts" if event.card and event.card.value == 1 else "takes",
            rival=moment.players[claim.seat].name if claim else "",
        )
        if event.kind != Kind.LANDS or part == "hand":
            return text
        refill = f"{player.row[event.place - 1]} fills the gap; " if event.place else ""
        return f"{text} {refill.capitalize()}{player.stack_left} left on the stack."

    def _pieces(self, moment: Moment) -> tuple[tuple[Pile, ...] | Seat, ...]:
        holders = {
            event.pile: moment.players[seat].name
            for seat, event in self._latest.items()
            if event.kind == Kind.CLAIMS
        }
        piles = tuple(Pile(top, holders.get(number)) for number, top in enumerate(moment.piles))
        return piles, *(_seat(p, self._latest.get(seat)) for seat, p in enumerate(moment.players))


def _seat(player: PlayerView, event: Event | None) -> Seat:
    moving: int | str | None = None
    if event and event.kind in (Kind.REACHES, Kind.CLAIMS, Kind.INTERCEPTED):
        place = event.place or STACK_PLACE
        moving = {STACK_PLACE: "stack", HAND_PLACE: "hand"}.get(place, place - 1)
    return Seat(
        player.name,
        player.row,
        player.stack_left,
        player.stack_top,
        player.hand_card,
        player.hand_left,
        player.laid,
        _WORDS[event.kind][1].format(card=event.card) if event else "",
        moving,
    )


def _clock(time: int) -> str:
    return f"{time / SECOND:.2f} s"
