"""What holds under any legal settings."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from cardluck.model.game import Batch
from cardluck.model.ligretto.engines.batch import BatchState
from cardluck.model.ligretto.engines.events import Kind
from cardluck.model.ligretto.engines.simpy import Round
from cardluck.model.ligretto.terms import Ending
from cardluck.model.ligretto.view import Card, see_card

SHUFFLE = st.fixed_dictionaries(
    {"method": st.sampled_from(["uniform", "none", "riffle", "faro", "overhand", "pile", "cut"])},
    optional={
        "times": st.integers(0, 3) | st.just({"choice": [0, 2]}),
        "clump": st.floats(0, 5),
        "packet": st.floats(1, 50),
        "piles": st.integers(1, 200),
        "in_shuffle": st.booleans(),
    },
)
SHUFFLER = {"shuffle": SHUFFLE | st.lists(SHUFFLE, min_size=1, max_size=3)}
ANY_PLAYER = SHUFFLER | {
    "speed": st.floats(0.5, 3) | st.just({"lognormal": {"median": 1, "sigma": 0.3}}),
    "reflex": st.floats(0.5, 3),
    "attention": st.floats(0.4, 1) | st.just({"uniform": {"low": 0.5, "high": 1}}),
    "jitter": st.just(0) | st.floats(0, 1) | st.just({"uniform": {"low": 0, "high": 1}}),
    "tactics": st.fixed_dictionaries(
        {},
        optional={
            "hold_back": st.sampled_from(["hand", "all"]),
            "delay": st.floats(0, 2),
            "watch": st.floats(0, 1),
        },
    ),
}


@st.composite
def experiments(draw, keys=ANY_PLAYER):
    sets, playable = draw(st.sampled_from([1, 1, 2, 3])), draw(st.booleans())
    row = draw(st.integers(0 if playable else 1, 8))
    stacks = st.integers(1, 14) | st.just(40 * sets - row)
    rules = {
        "sets": sets,
        "row": row,
        "stack": draw(stacks),
        "stack_top_playable": playable,
        "hand_shuffle": draw(st.sampled_from(["when_stuck", "every_pass"])),
        "deal": draw(st.permutations(["row", "stack", "hand"])),
        "gather": {
            "order": draw(st.permutations(["laid", "hand", "row", "stack"])),
            "upside_down": draw(st.booleans()),
        },
    }
    player = st.fixed_dictionaries({}, optional=keys | {"stack": stacks})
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

    def __init__(self, table, rules):
        self.table, self.rules, self.seats = table, rules, table.seats[: table.rules.players]
        self.rows, self.stacks, self.hands, self.turned = [], [], [], []
        for seat in self.seats:
            deck, parts = [see_card(table, card) for card in seat.deck[: rules.deck]], {}
            stack = seat.stack_end - seat.stack_top
            sizes = {"row": rules.row, "stack": stack, "hand": rules.deck - rules.row - stack}
            for part in rules.deal:
                parts[part], deck = deck[: sizes[part]], deck[sizes[part] :]
            self.rows.append(parts["row"])
            self.stacks.append(parts["stack"])
            self.hands.append(parts["hand"])
            self.turned.append([])
        self.piles, self.holders, self.now = [], {}, 0
        self.idle, self.owing, self.spoilt, self.shuffling = set(), set(), set(), set()
        self.stalls = self.announced = 0
        self.ending = self.judge()

    def fitting(self, card):
        return [number for number, top in enumerate(self.piles) if top.value and top.next == card]

    def judge(self):
        if not all(self.stacks):
            return Ending.OUT
        tops = [stack[:1] for stack in self.stacks] if self.rules.stack_top_playable else []
        cards = {card for some in self.rows + self.hands + self.turned + tops for card in some}
        return None if any(c.value == 1 or self.fitting(c) for c in cards) else Ending.DEADLOCK

    def __call__(self, event):
        assert self.ending is None
        assert event.time >= self.now
        self.now = event.time
        getattr(self, event.kind)(event.seat, event)

    def waits(self, seat, event):
        assert event.card.value == 1 or self.fitting(event.card)

    def reaches(self, seat, event):
        top = self.stacks[seat][:1] if self.rules.stack_top_playable else []
        assert event.card in top + self.rows[seat] + self.turned[seat][-1:]
        assert event.card.value == 1 or self.fitting(event.card)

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
        elif event.place > self.rules.row:
            taken = self.turned[seat].pop()
        else:
            taken = self.rows[seat][event.place - 1]
            self.rows[seat][event.place - 1] = self.stacks[seat].pop(0)
        assert taken == event.card
        self.idle, self.spoilt = set(), set(range(len(self.seats)))
        self.ending = self.judge()

    def turns(self, seat, event):
        assert self.hands[seat]
        self.turned[seat] += self.hands[seat][:3]
        del self.hands[seat][:3]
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
        assert (event.kind == Kind.SHUFFLES) == shuffles
        self.owing.discard(seat)
        self.shuffling = self.shuffling | {seat} if shuffles else self.shuffling - {seat}

    shuffles = picks_up

    def begins_pass(self, seat, event):
        hand = [
            see_card(self.table, card)
            for card in self.seats[seat].hand[: self.seats[seat].hand_end]
        ]
        same = Counter if seat in self.shuffling else list
        assert same(hand) == same(self.turned[seat])
        self.hands[seat], self.turned[seat] = hand, []
        self.spoilt.discard(seat)


@settings(max_examples=60)
@given(experiments(), SEEDS)
def test_every_event_follows_the_rules(ligretto, experiment, seed):
    chosen = ligretto(**experiment)
    table = next(BatchState(chosen, Batch(seed, 0, 1)).rounds())
    referee = Referee(table, chosen.rules)
    Round(table, [player.name for player in chosen.players], {}, referee).play()
    assert table.ending == (Ending.TIME_LIMIT if referee.ending is None else referee.ending)
    assert table.stalls == referee.stalls
    assert table.landed == sum(top.value for top in referee.piles)
