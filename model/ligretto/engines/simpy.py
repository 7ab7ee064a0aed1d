"""The model's readable definition: each player is a SimPy process, and each pile a resource."""

from collections.abc import Generator, Mapping, Sequence
from typing import Any, TypeAlias

import simpy
from simpy.core import SimTime
from simpy.events import NORMAL, EventPriority

from ...native import Record
from .. import tactics
from ..rules import endings, laying, passes
from ..rules.state import HAND_PLACE, IN_PLAY
from ..terms import COLOURS, Action, Phase
from ..view import Tactic, see_card
from .events import Event, Kind, Watcher
from .python_tactics import Pause, consult

Steps: TypeAlias = Generator[simpy.Event, Any, None]


class Pile(simpy.Resource):
    """A pile has room for one player's hand."""

    def __init__(self, round_: "Round", number: int, index: int) -> None:
        super().__init__(round_, capacity=1)
        self.number, self.index = number, index  # among all piles, and among those of its colour
        self.cards = round_.table.piles[number]


class Round(simpy.Environment):
    """A round that has been dealt. Its clock counts microseconds."""

    def __init__(
        self,
        table: Record,
        names: Sequence[str],
        python_tactics: Mapping[str, Tactic],
        watcher: Watcher | None = None,
    ) -> None:
        super().__init__()
        self.table, self.names = table, names
        self.python_tactics, self.watcher = python_tactics, watcher
        self.piles: list[list[Pile]] = [[] for _ in COLOURS]
        self.ended = self.event()
        self._ranks: dict[simpy.Process | None, int] = {}

    def play(self) -> None:
        if self.table.ending != IN_PLAY:
            return
        players = [Player(self, seat) for seat in range(len(self.names))]
        for rank, player in enumerate(sorted(players, key=lambda player: player.seat.rank)):
            self._ranks[self.process(player.play())] = rank
        self.process(self.keep_time())
        self.run(until=self.ended)

    def piles_for(self, seat: Record) -> list[Pile]:
        """Return the piles that the player's card fits, oldest first. A 1 starts its own."""
        colour, value = self.table.rules.colour[seat.card], self.table.rules.value[seat.card]
        if value > 1:
            return [pile for pile in self.piles[colour] if pile.cards.top == value - 1]
        laying.start_pile(self.table, seat)
        self.piles[colour].append(Pile(self, self.table.pile_count - 1, seat.pile))
        return self.piles[colour][-1:]

    def keep_time(self, caller: "Player | None" = None) -> Steps:
        """End the round at the time limit, or when a `caller` who plays on has had enough."""
        yield self.timeout(self.table.deadline - self.now)
        if self.table.ending == IN_PLAY:
            endings.call_time(self.table)
            if caller:
                caller.tell(Kind.CALLS)
            self.ended.succeed()

    def schedule(
        self, event: simpy.Event, priority: EventPriority = NORMAL, delay: SimTime = 0
    ) -> None:
        # SimPy breaks ties by the order of scheduling, which would favour the first seat. Here
        # players wake by rank, after the zero-time steps of those before and the round's ending.
        if delay and self.active_process in self._ranks:
            priority = EventPriority(NORMAL + 1 + self._ranks[self.active_process])
        super().schedule(event, priority, delay)


class Player:
    """The process of one seat. Its generators take time; its other methods take none."""

    def __init__(self, round_: Round, number: int) -> None:
        self.round, self.number, self.table = round_, number, round_.table
        self.seat = self.table.seats[number]
        self.tactic = round_.python_tactics.get(round_.names[number])
        self.plays_on = False

    def play(self) -> Steps:
        while True:
            choice = self.look()
            if isinstance(choice, Pause):
                self.tell(Kind.WAITS)
                yield from self.wait(choice)
            elif (action := self.decide(choice)) == Action.LAY:
                yield from self.hesitate() if self.seat.traits.delay else self.lay()
            elif action == Action.BUILD:
                yield from self.build()
            elif action == Action.TURN:
                yield from self.turn()
            else:
                yield from self.end_pass(action)

    def lay(self) -> Steps:
        card = self.seat.card
        self.tell(Kind.REACHES, card)
        yield from self.spend(Phase.REACT)
        for pile in self.round.piles_for(self.seat):
            with pile.request() as claim:
                if not claim.triggered:  # someone holds it, and nobody queues
                    continue
                self.tell(Kind.CLAIMS, card, pile.number)
                yield from self.spend(Phase.ACT)
                self.land(pile)
            yield from self.spend(Phase.RECOVER)
            return
        self.seat.intercepted += 1
        self.tell(Kind.INTERCEPTED, card)

    def hesitate(self) -> Steps:
        """The tactic `delay`: wait for a good moment, and lay the card if it still fits."""
        while pause := tactics.hesitate(self.table, self.seat):
            self.tell(Kind.WAITS, self.seat.card)
            yield from self.wait(pause)
        if laying.fits(self.table, self.seat.card):
            yield from self.lay()

    def build(self) -> Steps:
        self.tell(Kind.STARTS_BUILD, self.seat.card, self.seat.target)
        yield from self.spend(Phase.REACT)
        yield from self.spend(Phase.ACT)
        laying.build(self.table, self.seat)
        self.tell(Kind.BUILDS, self.seat.card, self.seat.target)
        self.see_if_over()
        yield from self.spend(Phase.RECOVER)

    def turn(self) -> Steps:
        yield from self.spend(Phase.REACT)
        yield from self.spend(Phase.ACT)
        passes.turn(self.seat)
        self.tell(Kind.TURNS, self.seat.face_up[HAND_PLACE])
        yield from self.spend(Phase.RECOVER)

    def end_pass(self, action: int) -> Steps:
        picks_up = Kind.MOVES_FIRST_CARD if self.seat.moves_first_card else Kind.PICKS_UP
        self.tell(Kind.SHUFFLES if action == Action.SHUFFLE else picks_up)
        yield from self.spend(Phase.REACT)
        yield from self.spend(Phase.ACT)
        passes.begin_pass(self.table, self.seat)
        self.tell(Kind.BEGINS_PASS)
        rest = passes.rest(self.table, self.seat)
        yield from self.wait(self.seat.phases[Phase.RECOVER] + rest)

    def look(self) -> int:
        """Return a lay, a build, NOWHERE, or a Python tactic's Pause."""
        choice = laying.look(self.table, self.seat)
        if self.tactic:
            return consult(self.tactic, self.table, self.round.names, self.number, choice)
        return choice

    def decide(self, choice: int) -> int:
        stalls = self.table.stalls
        action = laying.decide(self.table, self.seat, choice)
        if self.table.stalls > stalls:
            self.tell(Kind.STALL)
        return action

    def land(self, pile: Pile) -> None:
        self.seat.pile = pile.index
        laying.land(self.table, self.seat)
        self.tell(Kind.LANDS, self.seat.card, pile.number)
        self.see_if_over()

    def see_if_over(self) -> None:
        if self.table.ending != IN_PLAY:
            self.round.ended.succeed()
        elif self.seat.stack_top == self.seat.stack_end and not self.plays_on:
            self.plays_on = True
            self.tell(Kind.PLAYS_ON)
            if self.table.deadline == self.table.now + self.seat.traits.play_on:
                self.round.process(self.round.keep_time(self))

    def spend(self, phase: Phase) -> Steps:
        return self.wait(self.seat.phases[phase])

    def wait(self, time: int) -> Steps:
        yield self.round.timeout(time)
        self.table.now = self.round.now

    def tell(self, kind: Kind, card: int | None = None, pile: int | None = None) -> None:
        if self.round.watcher:
            place = HAND_PLACE if kind == Kind.TURNS else self.seat.place
            about = () if card is None else (see_card(self.table, card), pile, place)
            self.round.watcher(Event(int(self.round.now), self.number, kind, *about))
