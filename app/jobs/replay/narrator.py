"""Put the events of a race's round in words, and follow who is doing what."""

from cardluck.model.ligretto.engines.events import Event, Kind
from cardluck.model.ligretto.engines.story import Moment
from cardluck.model.ligretto.rules.state import STACK_PLACE
from cardluck.model.ligretto.settings import Rules
from cardluck.model.ligretto.terms import SECOND
from cardluck.model.ligretto.view import PlayerView, part_of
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
    Kind.STARTS_BUILD: ("{name} sees that {cards} can go on {target}.", "Building", Weight.DETAIL),
    Kind.BUILDS: ("{name} builds {cards} from the {part} on {target}.", "", Weight.MOVE),
    Kind.PLAYS_ON: (
        "{name} has an empty stack, but is not ahead and plays on.",
        "",
        Weight.NOTABLE,
    ),
    Kind.CALLS: ("{name} stops playing on, and calls the end.", "", Weight.NOTABLE),
    Kind.TURNS: ("{name} turns up {card}.", "Turning the hand", Weight.ROUTINE),
    Kind.PICKS_UP: ("{name} ends a pass and picks up the hand.", "Picking up", Weight.ROUTINE),
    Kind.SHUFFLES: ("{name} ends a pass and shuffles the hand.", "Shuffling", Weight.ROUTINE),
    Kind.MOVES_FIRST_CARD: (
        "{name} ends a pass, picks up the hand and moves its first card to the bottom.",
        "Picking up",
        Weight.ROUTINE,
    ),
    Kind.BEGINS_PASS: ("{name} begins a new pass.", "", Weight.DETAIL),
    Kind.STALL: (
        "Stall: everyone has been through their hand with no card {moving}. {remedy}",
        "",
        Weight.NOTABLE,
    ),
}
_SOURCES = {"stack": "on the stack", "hand": "in the hand", "row": "in the row"}
_BUILDING = (Kind.STARTS_BUILD, Kind.BUILDS)


class Narrator:
    def __init__(self, moments: list[Moment], rules: Rules) -> None:
        self._moments = moments
        shuffles = rules.hand_shuffle != "never"
        self._of_stalls = {
            "moving": "landing" if rules.build == "none" else "laid or built",
            "remedy": "All will shuffle." if shuffles else "Each will move a card to the bottom.",
        }
        self._latest: dict[int, Event] = {}  # by seat
        # By seat, the claims that were open when the player last reached for a card, or came since.
        self._rival_claims: dict[int, list[Event]] = {}

    def steps(self) -> list[Step]:
        steps = []
        for earlier, moment in zip([self._moments[0], *self._moments], self._moments, strict=False):
            event = moment.event
            if event is None:
                steps.append(Step(_clock(0), "The deal.", Weight.MOVE, self._pieces(moment)))
                continue
            before, self._latest[event.seat] = self._latest.get(event.seat), event
            if event.kind == Kind.WAITS and before and before.kind == Kind.WAITS:
                continue
            if event.kind == Kind.REACHES:
                self._rival_claims[event.seat] = self._open_claims()
            elif event.kind == Kind.CLAIMS:
                for claims in self._rival_claims.values():
                    claims.append(event)
            steps.append(self._step(event, earlier, moment))
        return steps

    def _step(self, event: Event, earlier: Moment, moment: Moment) -> Step:
        beaten_by = self._beaten_by(event) if event.kind == Kind.INTERCEPTED else None
        return Step(
            _clock(event.time),
            self._text(event, earlier, moment, beaten_by),
            _WORDS[event.kind][2],
            self._pieces(moment, beaten_by),
            event.seat,
            pile=None if event.kind in _BUILDING else (beaten_by or event).pile,
            rival=beaten_by.seat if beaten_by else None,
            stall=event.kind == Kind.STALL,
        )

    def _open_claims(self) -> list[Event]:
        """Those whose card has not yet landed, oldest first."""
        return sorted(event for event in self._latest.values() if event.kind == Kind.CLAIMS)

    def _beaten_by(self, event: Event) -> Event:
        """Return the claim that left the player no pile.

        The card fitted when the player reached for it, so every pile for it has since been claimed
        with the same card. That claim's card may have landed by now, and others on top of it.
        """
        return [claim for claim in self._rival_claims[event.seat] if claim.card == event.card][-1]

    def _text(self, event: Event, earlier: Moment, moment: Moment, beaten_by: Event | None) -> str:
        was, player = earlier.players[event.seat], moment.players[event.seat]
        place = event.place or STACK_PLACE
        part = part_of(place)
        text = _WORDS[event.kind][0].format(
            name=player.name,
            card=event.card,
            part=part,
            source=_SOURCES[part],
            pile=(event.pile or 0) + 1,
            takes="starts" if event.card and event.card.value == 1 else "takes",
            rival=moment.players[beaten_by.seat].name if beaten_by else "",
            **self._of_stalls,
            **(_of_build(event, was) if event.kind in _BUILDING else {}),
        )
        if event.kind not in (Kind.LANDS, Kind.BUILDS) or part == "hand":
            return text
        shown = player.row_piles[place - 1][-1:] if part == "row" else ()
        if player.stack_left == was.stack_left:
            return f"{text} That uncovers {shown[0]}." if shown else text
        refill = f"{shown[0]} fills the gap; " if shown else ""
        return f"{text} {refill.capitalize()}{player.stack_left} left on the stack."

    def _pieces(
        self, moment: Moment, beaten_by: Event | None = None
    ) -> tuple[tuple[Pile, ...] | Seat, ...]:
        claims = filter(None, [*self._open_claims(), beaten_by])
        holders = {claim.pile: moment.players[claim.seat].name for claim in claims}
        piles = tuple(Pile(top, holders.get(number)) for number, top in enumerate(moment.piles))
        return piles, *(_seat(p, self._latest.get(seat)) for seat, p in enumerate(moment.players))


def _of_build(event: Event, player: PlayerView) -> dict[str, str]:
    """Name what moves and where to, from the table as it stood before."""
    assert event.place is not None
    assert event.pile is not None
    pile = player.row_piles[event.place - 1] if part_of(event.place) == "row" else ()
    cards = f"the pile {pile[0]} to {pile[-1]}" if len(pile) > 1 else str(event.card)
    return {"cards": cards, "target": str(player.row_piles[event.pile - 1][-1])}


def _seat(player: PlayerView, event: Event | None) -> Seat:
    moving: int | str | None = None
    if event and event.kind in (Kind.REACHES, Kind.CLAIMS, Kind.INTERCEPTED, Kind.STARTS_BUILD):
        place = event.place or STACK_PLACE
        moving = place - 1 if part_of(place) == "row" else part_of(place)
    return Seat(
        player.name,
        tuple(pile[-1] if pile else None for pile in player.row_piles),
        player.stack_left,
        player.stack_top,
        player.hand_card,
        player.hand_left,
        player.laid,
        _WORDS[event.kind][1].format(card=event.card) if event else "",
        moving,
        tuple(pile[:-1] for pile in player.row_piles),
        event.pile - 1 if event and event.pile and event.kind in _BUILDING else None,
    )


def _clock(time: int) -> str:
    return f"{time / SECOND:.2f} s"
