"""What holds under any legal settings."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from cardluck.model.game import Batch
from cardluck.model.ligretto.engines.batch import BatchState
from cardluck.model.ligretto.engines.events import Kind
from cardluck.model.ligretto.engines.simpy import Round
from cardluck.model.ligretto.players import Tactics
from cardluck.model.ligretto.rules.scoring import points_now
from cardluck.model.ligretto.rules.state import HAND_PLACE
from cardluck.model.ligretto.terms import COLOURS, Ending
from cardluck.model.ligretto.view import Card, see_card, see_players

SHUFFLE = st.fixed_dictionaries(
    {"method": st.sampled_from(["uniform", "none", "riffle", "faro", "overhand", "pile", "cut"])},
    optional={
        "times": st.integers(0, 3) | st.just({"choice": [0, 2]}),
        "clump": st.floats(0, 5),
        "packet": st.floats(1, 50),
        "piles": st.integers(1, 200),
        "in_shuffle": st.booleans(),
        "up_to": st.integers(3, 5),
        "place": st.just("anywhere"),
    },
)
GATHER = st.fixed_dictionaries(
    {},
    optional={
        "order": st.permutations(["laid", "hand", "row", "stack"]) | st.just("any"),
        "upside_down": st.booleans() | st.floats(0, 1),
    },
)
SHUFFLER = {"shuffle": SHUFFLE | st.lists(SHUFFLE, min_size=1, max_size=3), "gather": GATHER}
ANY_PLAYER = SHUFFLER | {
    "speed": st.floats(0.5, 3) | st.just({"lognormal": {"median": 1, "sigma": 0.3}}),
    "reflex": st.floats(0.5, 3),
    "attention": st.just(1) | st.floats(0.4, 1) | st.just({"uniform": {"low": 0.5, "high": 1}}),
    "jitter": st.just(0) | st.floats(0, 1) | st.just({"uniform": {"low": 0, "high": 1}}),
    "penalty": st.floats(0, 5),
    "bonus": st.integers(-5, 5) | st.just({"choice": [0, 2.5]}),
    "timings": st.fixed_dictionaries({"search": st.floats(0, 0.05)}),
    "tactics": st.fixed_dictionaries(
        {},
        optional={
            "hold_back": st.sampled_from(["hand", "all"]),
            "delay": st.floats(0, 2),
            "watch": st.floats(0, 1),
            "build": st.sampled_from(["never", "always"]),
            "play_on": st.sampled_from([0.5, 20, 3600]),
        },
    ),
}


@st.composite
def experiments(draw, keys=ANY_PLAYER):
    sets, playable = draw(st.sampled_from([1, 1, 2, 3, 5])), draw(st.booleans())
    colours = draw(st.integers(2, 6))
    values = draw(st.integers(5, min(52 // colours, 13)))
    deck = sets * colours * values
    longest_row = draw(st.integers(1, 8))
    rows = st.integers(0 if playable else 1, longest_row)
    stacks = st.integers(1, min(14, deck - longest_row)) | st.just(deck - longest_row)
    turns = st.integers(1, 5) | st.just(deck if keys is ANY_PLAYER else 3)
    rules = {
        "colours": colours,
        "values": values,
        "sets": sets,
        "row": draw(st.just(longest_row) | rows),
        "stack": draw(stacks),
        "turn": draw(st.just(3) | turns),
        "stack_top_playable": playable,
        "hand_shuffle": draw(st.sampled_from(["when_stuck", "every_pass", "never"])),
        "build": draw(st.sampled_from(["alternate", "other_colour", "none"])),
        "move_piles": draw(st.booleans()),
        "per_cleared": draw(st.integers(0, 2)),
        "deal": draw(st.permutations(["row", "stack", "hand"])),
        "gather": draw(GATHER),
        "shuffler": draw(st.sampled_from(["owner", "neighbour"])),
    }
    player = st.fixed_dictionaries(
        {}, optional=keys | {"stack": stacks, "row": rows, "turn": turns}
    )
    count = draw(st.sampled_from([2, 2, 3, 4, 5, 12]))
    players = draw(st.lists(player, min_size=count, max_size=count))
    if keys is ANY_PLAYER and draw(st.booleans()):  # alike and exact, so that moments tie
        players = [players[0] | {"jitter": 0}] * count
    return {"rules": rules, "players": players}


SEEDS = st.integers(0, 2**63 - 1)
MATCHES = st.sampled_from([{"rounds": 1}, {"rounds": 2}, {"target": 15, "max_rounds": 3}])


@settings(max_examples=40)
@given(experiments(), MATCHES, SEEDS, st.tuples(*[st.integers(0, 3)] * 3))
def test_both_engines_give_the_same_rows(play, experiment, match, seed, replicate):
    batch = {"seed": seed, "start": 7} | dict(
        zip(("skill", "deal", "play"), replicate, strict=True)
    )
    keys = experiment | {"match": match, "record": ["landings", "decks"], "table": None}
    compiled = play(9, batch=batch, **keys)
    simpy = play(9, batch=batch | {"engine": "simpy"}, **keys)
    assert all(compiled[name].equals(simpy[name]) for name in compiled)


@settings(max_examples=40)
@given(experiments(SHUFFLER), SEEDS)
def test_ordinary_rounds_end_by_themselves_and_keep_every_card(play, experiment, seed):
    keys = {"match": {"rounds": 3}, "record": ["decks"], "batch": {"seed": seed}, "table": None}
    tables = play(4, **experiment, **keys)
    assert set(tables["results"]["ending"]) <= {"out", "deadlock"}
    deck = ["game", "round", "player", "stage", "step"]
    copies = tables["decks"].groupby([*deck, "colour", "value"], observed=True).size()
    assert set(copies) == {experiment["rules"]["sets"]}


class Referee:
    """Follows a round with plain lists, and checks each event against the rules."""

    def __init__(self, table, settings):
        self.table, self.rules, self.players = table, settings.rules, settings.players
        self.seats, rules = table.seats[: table.rules.players], settings.rules
        self.rows, self.stacks, self.hands, self.turned, self.at_once = [], [], [], [], []
        for seat, player in zip(self.seats, self.players, strict=True):
            deck, parts = [see_card(table, card) for card in seat.deck[: rules.deck]], {}
            row, stack = settings.row_of(player), settings.stack_of(player)
            sizes = {"row": row, "stack": stack, "hand": rules.deck - row - stack}
            for part in rules.deal:
                parts[part], deck = deck[: sizes[part]], deck[sizes[part] :]
            self.rows.append([[card] for card in parts["row"]])
            self.stacks.append(parts["stack"])
            self.hands.append(parts["hand"])
            self.turned.append([])
            self.at_once.append(settings.turn_of(player))
        self.piles, self.holders, self.now = [], {}, 0
        self.idle, self.owing, self.spoilt, self.picked_up = set(), set(), set(), {}
        self.stalls = self.announced = 0
        self.playing_on, self.calls_at = set(), 3600 * 10**6
        self.ending = self.judge()

    def fitting(self, card):
        return [number for number, top in enumerate(self.piles) if top.value and top.next == card]

    def fits(self, card):
        return card.value == 1 or bool(self.fitting(card))

    def stack_top(self, seat):
        return self.stacks[seat][:1] if self.rules.stack_top_playable else []

    def tops(self, seat):
        return self.stack_top(seat) + [pile[-1] for pile in self.rows[seat] if pile]

    def takes(self, top, card):
        apart = COLOURS.index(top.colour) - COLOURS.index(card.colour)
        suits = {"none": False, "alternate": apart % 2, "other_colour": apart}[self.rules.build]
        return suits and card.value == top.value - 1

    def possible_builds(self, seat, hand_cards):
        """Return each as its card, its place and its target's place, in the order of looking."""
        piles = {place: pile for place, pile in enumerate(self.rows[seat], start=1) if pile}
        movable = [(card, 0) for card in self.stack_top(seat)] + [
            (pile[0], place)
            for place, pile in piles.items()
            if self.rules.move_piles or not pile[1:]
        ]
        tactic, found = self.players[seat].tactics.build, []
        for card, place in [*movable, *((card, HAND_PLACE) for card in hand_cards)]:
            targets = [
                at for at, pile in piles.items() if at != place and self.takes(pile[-1], card)
            ]
            if targets and tactic != "never":
                frees = any(self.takes(card, next_) for next_, at in movable if at != targets[0])
                if place != HAND_PLACE or frees or tactic == "always":
                    found.append((card, place, targets[0]))
        return found

    def judge(self):
        for seat, (hand, turned) in enumerate(zip(self.hands, self.turned, strict=True)):
            cards = self.tops(seat) + hand + turned
            if any(map(self.fits, cards)) or self.possible_builds(seat, hand + turned):
                return None
        return Ending.DEADLOCK if all(self.stacks) else Ending.OUT

    def moved(self, seat):
        row, stack, patience = (
            self.rows[seat],
            self.stacks[seat],
            self.players[seat].tactics.play_on,
        )
        for pile in row:
            if stack and not pile:
                pile.append(stack.pop(0))
        self.idle, self.spoilt = set(), set(range(len(self.seats)))
        self.ending = self.judge()
        points = [points_now(self.table, each) for each in self.seats]
        if not stack and (not patience or points.pop(seat) > max(points)):
            self.ending = Ending.OUT
        seen = see_players(self.table, [""] * (seat + 1))[seat]
        assert (seen.row_piles, seen.stack_left) == (tuple(map(tuple, row)), len(stack))

    def looks(self, seat, choice):
        """A player who misses nothing and keeps nothing back takes the first choice there is."""
        player, shown = self.players[seat], self.turned[seat][-1:]
        lays = [card for card in self.tops(seat) + shown if self.fits(card)]
        choices = lays + self.possible_builds(seat, shown)
        assert choice in choices
        if player.attention == 1 and player.tactics == Tactics(build=player.tactics.build):
            assert choice == choices[0]

    def __call__(self, event):
        assert self.ending is None
        assert self.now <= event.time <= self.calls_at
        self.now = event.time
        getattr(self, event.kind)(event.seat, event)

    def waits(self, seat, event):
        assert event.card.value == 1 or self.fitting(event.card)

    def reaches(self, seat, event):
        self.looks(seat, event.card)

    def starts_build(self, seat, event):
        self.looks(seat, (event.card, event.place, event.pile))

    def builds(self, seat, event):
        row = self.rows[seat]
        if event.place == 0:
            cards = [self.stacks[seat].pop(0)]
        elif event.place == HAND_PLACE:
            cards = [self.turned[seat].pop()]
        else:
            cards, row[event.place - 1] = row[event.place - 1], []
        assert cards[0] == event.card
        row[event.pile - 1] += cards
        self.moved(seat)

    def plays_on(self, seat, event):
        assert not self.stacks[seat]
        assert seat not in self.playing_on
        self.playing_on.add(seat)
        self.calls_at = min(self.calls_at, self.now + self.players[seat].tactics.play_on * 10**6)

    def calls(self, seat, event):
        assert (self.now, seat in self.playing_on) == (self.calls_at, True)
        self.ending = Ending.OUT

    def intercepted(self, seat, event):
        assert event.card.value > 1
        assert set(self.fitting(event.card)) <= self.holders.keys()

    def claims(self, seat, event):
        if event.card.value == 1:
            assert event.pile == len(self.piles)
            self.piles.append(Card(event.card.colour, 0))
        else:
            assert event.pile == min(set(self.fitting(event.card)) - self.holders.keys())
        self.holders[event.pile] = seat

    def lands(self, seat, event):
        assert self.holders.pop(event.pile) == seat
        assert self.piles[event.pile].next == event.card
        self.piles[event.pile] = event.card
        if event.place == 0:
            taken = self.stacks[seat].pop(0)
        elif event.place == HAND_PLACE:
            taken = self.turned[seat].pop()
        else:
            taken = self.rows[seat][event.place - 1].pop()
        assert taken == event.card
        self.moved(seat)

    def turns(self, seat, event):
        assert self.hands[seat]
        self.turned[seat] += self.hands[seat][: self.at_once[seat]]
        del self.hands[seat][: self.at_once[seat]]
        assert event.card == self.turned[seat][-1]

    def stall(self, seat, event):
        self.announced += 1

    def picks_up(self, seat, event):
        assert not self.hands[seat]
        self.idle |= {seat} - self.spoilt
        if len(self.idle) == len(self.seats):
            self.stalls, self.owing, self.idle = self.stalls + 1, self.idle, set()
        assert self.announced == self.stalls
        shuffles = seat in self.owing or self.rules.hand_shuffle == "every_pass"
        instead = Kind.MOVES_FIRST_CARD if self.rules.hand_shuffle == "never" else Kind.SHUFFLES
        assert event.kind == (instead if shuffles else Kind.PICKS_UP)
        self.owing.discard(seat)
        self.picked_up[seat] = event.kind

    shuffles = moves_first_card = picks_up

    def begins_pass(self, seat, event):
        hand = [
            see_card(self.table, card)
            for card in self.seats[seat].hand[: self.seats[seat].hand_end]
        ]
        same = Counter if self.picked_up[seat] == Kind.SHUFFLES else list
        first = int(self.picked_up[seat] == Kind.MOVES_FIRST_CARD)
        assert same(hand) == same(self.turned[seat][first:] + self.turned[seat][:first])
        self.hands[seat], self.turned[seat] = hand, []
        self.spoilt.discard(seat)


@settings(max_examples=60)
@given(experiments(), SEEDS)
def test_every_event_follows_the_rules(ligretto, experiment, seed):
    chosen = ligretto(**experiment)
    table = next(BatchState(chosen, Batch(seed, 0, 1)).rounds())
    referee = Referee(table, chosen)
    Round(table, [player.name for player in chosen.players], {}, referee).play()
    out_of_time = Ending.TIME_LIMIT if all(referee.stacks) else Ending.OUT
    assert table.ending == (out_of_time if referee.ending is None else referee.ending)
    assert table.stalls == referee.stalls
    assert table.landed == sum(top.value for top in referee.piles)
