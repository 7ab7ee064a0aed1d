"""The keys of one player of a race. `engines/simpy.py` has what a player does."""

from typing import Annotated, Literal

from pydantic import Field

from ..distributions import Count, Drawn, Number
from ..settings import Settings, any_case, shared
from .handling import OwnGather, Shuffle, Shuffles

HeldCards = Literal["none", "hand", "all"]
Building = Literal["useful", "never", "always"]
Positive = Annotated[Number, Drawn(gt=0)]
Share = Annotated[Number, Drawn(ge=0, le=1)]
Seconds = Annotated[Number, Drawn(ge=0, le=3600)]


class Phases(Settings):
    """Median seconds of one action at speed 1."""

    react: Positive | None = None
    """From the look to the start of the movement."""
    act: Positive | None = None
    """The movement itself."""
    recover: Positive | None = None
    """From the end of the movement to the next look."""


class Timings(Settings):
    """Median seconds of each action. The defaults are assumptions, not measurements."""

    lay: Phases = Field(default_factory=shared(Phases))
    """Laying a card on a pile: 0.55, 0.45 and 0.25."""
    turn: Phases = Field(default_factory=shared(Phases))
    """Turning hand cards: 0.30, 0.35 and 0.10."""
    pick_up: Phases = Field(default_factory=shared(Phases))
    """Picking up the hand at the end of a pass: 0.30, 0.80 and 0.20."""
    shuffle: Phases = Field(default_factory=shared(Phases))
    """Shuffling the hand at the end of a pass: 0.30, 3.00 and 0.30."""
    build: Phases = Field(default_factory=shared(Phases))
    """Building on the row: 0.55, 0.35 and 0.20."""
    search: Seconds | None = None
    """Added to a lay's median reaction for each unfinished pile on the table: 0."""


class Tactics(Settings):
    """A card *opens* a pile for an opponent if their row shows the next card, and that card fits
    no pile yet."""

    hold_back: Annotated[HeldCards, any_case(HeldCards)] = "none"
    """Which cards to keep while they would open a pile for an opponent and not for one's own row:
    `none`, those from the `hand`, or `all`. After a stall nothing is kept until a card lands."""
    delay: Seconds = 0.0
    """The most seconds to wait, before a lay that opens a pile for an opponent, until that
    opponent is busy laying, building, picking up or shuffling."""
    watch: Share = 0.0
    """How closely to watch the piles that one's own row waits for: the share of the misses of row
    cards that this prevents."""
    watch_cost: Share = 0.1
    """The share of attention to the hand card that is lost at `watch: 1`."""
    build: Annotated[Building, any_case(Building)] = "useful"
    """Where the rules allow building: `useful` builds a hand card only if the stack's top or a row
    pile could then go on it, `always` builds every card that fits, and `never` none."""
    play_on: Seconds = 0.0
    """The most seconds to play on with an empty stack before calling the end of the round. The
    player calls sooner, as soon as they have the round's most points."""


class Player(Settings):
    """One seat at the table. A number that is a distribution is drawn once a game."""

    name: str = Field(min_length=1, max_length=100)
    """What rows, sweeps and reports call this player."""
    speed: Positive = 1.0
    """Divides every duration: 2 is twice as quick."""
    reflex: Positive = 1.0
    """Further divides the react phases."""
    attention: Annotated[Number, Drawn(gt=0, le=1)] = 0.9
    """The chance of noticing a card that fits, at each look."""
    jitter: Annotated[Number, Drawn(ge=0)] = 0.35
    """The standard deviation of the logarithm of each phase's duration."""
    stack: Annotated[Count, Drawn(whole=True, ge=1)] | None = None
    """A stack size of this player's own, as a handicap."""
    row: Annotated[Count, Drawn(whole=True, ge=0)] | None = None
    """A row of this player's own length. A longer row helps."""
    turn: Annotated[Count, Drawn(whole=True, ge=1)] | None = None
    """How many hand cards this player turns at once."""
    penalty: Annotated[Number, Drawn(ge=0, le=1000)] | None = None
    """Points that this player loses for each card left on the stack."""
    bonus: Annotated[Number, Drawn(ge=-100_000, le=100_000)] = 0.0
    """Points added to this player's score in every round."""
    gather: OwnGather = Field(default_factory=shared(OwnGather))
    """How this player gathers their cards, in place of `rules.gather`."""
    shuffle: Shuffles = Field(default_factory=Shuffle)
    """The shuffle between rounds, or a list of shuffles that are applied in turn."""
    timings: Timings = Field(default_factory=shared(Timings))
    """This player's own medians, in place of the table's."""
    tactics: Tactics = Field(default_factory=Tactics)
    """Departures from laying the first card noticed."""

    @property
    def shuffles(self) -> list[Shuffle]:
        return self.shuffle if isinstance(self.shuffle, list) else [self.shuffle]
