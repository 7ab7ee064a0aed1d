"""The keys of one Ligretto player. `engines/simpy.py` has what a player does."""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidatorFunctionWrapHandler, WrapValidator

from ..distributions import Count, Drawn, Number
from ..settings import Settings, any_case, reject
from .terms import MOST_CARDS

MOST_SHUFFLES = 20

Method = Literal["uniform", "none", "riffle", "faro", "overhand", "pile", "cut"]
HeldCards = Literal["none", "hand", "all"]
Positive = Annotated[Number, Drawn(gt=0)]
Share = Annotated[Number, Drawn(ge=0, le=1)]


class Shuffle(Settings):
    """How a player shuffles the gathered deck between rounds."""

    method: Annotated[Method, any_case(Method)] = "uniform"
    """`uniform` is a perfect mix, on which earlier play has no effect. `riffle` follows Gilbert,
    Shannon and Reeds; `faro` is a perfect riffle."""
    times: Annotated[Count, Drawn(whole=True, ge=0, le=1000)] = 1
    """How often the method is applied. 0 leaves the deck as it was gathered."""
    clump: Annotated[Number, Drawn(ge=0, le=1000)] = 1.0
    """For `riffle`: multiplies the odds that the next card falls from the same half as the last.
    Above 1 is clumpier, below 1 neater."""
    in_shuffle: bool = False
    """For `faro`: the top card becomes the second, instead of staying on top."""
    packet: Annotated[Number, Drawn(ge=1)] = 8.0
    """For `overhand`: the mean number of cards in a packet."""
    piles: Annotated[Count, Drawn(whole=True, ge=1, le=MOST_CARDS)] = 4
    """For `pile`: how many piles the deck is dealt into."""


def _one_or_many(given: Any, _: ValidatorFunctionWrapHandler) -> Shuffle | list[Shuffle]:
    # A plain union would report a mistake twice, once for each thing it might have been.
    if isinstance(given, str):
        reject([], f"write the shuffle as {{method: {given[:20]}, times: 1}}")
    if not isinstance(given, list):
        return Shuffle.model_validate(given)
    if not 1 <= len(given) <= MOST_SHUFFLES:
        reject([], f"list 1 to {MOST_SHUFFLES} shuffles, not {len(given)}")
    return TypeAdapter(list[Shuffle]).validate_python(given)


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

    lay: Phases = Field(default_factory=Phases)
    """Laying a card on a pile: 0.55, 0.45 and 0.25."""
    turn: Phases = Field(default_factory=Phases)
    """Turning three hand cards: 0.30, 0.35 and 0.10."""
    pick_up: Phases = Field(default_factory=Phases)
    """Picking up the hand at the end of a pass: 0.30, 0.80 and 0.20."""
    shuffle: Phases = Field(default_factory=Phases)
    """Shuffling the hand at the end of a pass: 0.30, 3.00 and 0.30."""


class Tactics(Settings):
    """A card *opens* a pile for an opponent if their row shows the next card, and that card fits
    no pile yet."""

    hold_back: Annotated[HeldCards, any_case(HeldCards)] = "none"
    """Which cards to keep while they would open a pile for an opponent and not for one's own row:
    `none`, those from the `hand`, or `all`. After a stall nothing is kept until a card lands."""
    delay: Annotated[Number, Drawn(ge=0, le=3600)] = 0.0
    """The most seconds to wait, before a lay that opens a pile for an opponent, until that
    opponent is busy laying, picking up or shuffling."""
    watch: Share = 0.0
    """How closely to watch the piles that one's own row waits for: the share of the misses of row
    cards that this prevents."""
    watch_cost: Share = 0.1
    """The share of attention to the hand card that is lost at `watch: 1`."""


class Player(Settings):
    """Every number may be a distribution, drawn once a game."""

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
    shuffle: Annotated[Shuffle | list[Shuffle], WrapValidator(_one_or_many)] = Field(
        default_factory=Shuffle
    )
    """The shuffle between rounds, or a list of shuffles that are applied in turn."""
    timings: Timings = Field(default_factory=Timings)
    """This player's own medians, in place of the table's."""
    tactics: Tactics = Field(default_factory=Tactics)
    """Departures from laying the first card noticed."""

    @property
    def shuffles(self) -> list[Shuffle]:
        return self.shuffle if isinstance(self.shuffle, list) else [self.shuffle]
