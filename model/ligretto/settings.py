"""The keys of an experiment with Ligretto, Dutch Blitz or Nertz."""

from operator import attrgetter
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from ..distributions import Number, extremes
from ..settings import Settings, Whole, any_case, default_players, is_count, reject, shared
from .handling import Gather
from .players import Player, Timings
from .presets import PRESETS, PresetName
from .terms import (
    COLOURS,
    LONGEST_ROW,
    MOST_IN_A_SET,
    MOST_PLAYERS,
    MOST_SETS,
    MOST_VALUES,
    Action,
    Phase,
)

HandShuffle = Literal["when_stuck", "every_pass", "never"]
BuildRule = Literal["none", "alternate", "other_colour"]
Shuffler = Literal["owner", "neighbour"]
DealtPart = Literal["row", "stack", "hand"]
Recorded = Literal["landings", "decks"]

MOST_ROUNDS = 10_000

_MEDIANS = {
    Action.LAY: (0.55, 0.45, 0.25),
    Action.TURN: (0.30, 0.35, 0.10),
    Action.PICK_UP: (0.30, 0.80, 0.20),
    Action.SHUFFLE: (0.30, 3.00, 0.30),
    Action.BUILD: (0.55, 0.35, 0.20),
}
TIMED_ACTIONS = tuple(_MEDIANS)
_MEDIAN_KEYS = {
    (action, phase): attrgetter(f"{action.name}.{phase.name}".lower())
    for action in TIMED_ACTIONS
    for phase in Phase
}
_NO_ROW = "with no row, no stack can empty unless stack_top_playable is true"


class Rules(Settings):
    preset: Annotated[PresetName, any_case(PresetName)] = "standard"
    """Gives the defaults of the other keys; those listed here are `standard`'s. `game: dutch_blitz`
    and `game: nertz` start from their own."""
    colours: Whole = Field(default=4, ge=2, le=len(COLOURS))
    """Colours, or suits, in a set of cards."""
    values: Whole = Field(default=10, ge=5, le=MOST_VALUES)
    """The highest value in each colour. A set has at most 52 cards."""
    sets: Whole = Field(default=1, ge=1, le=MOST_SETS)
    """Sets of cards in each player's deck."""
    stack: Whole = Field(default=10, ge=1)
    """Cards in the stack. The round ends when a stack is empty."""
    row: Whole | None = Field(default=None, ge=0)
    """Cards in the row. If not set: 5, 4 or 3 for two, three or more players; under `dutch_blitz`,
    5 for two and else 3."""
    turn: Whole = Field(default=3, ge=1)
    """How many hand cards are turned at once."""
    hand_shuffle: Annotated[HandShuffle, any_case(HandShuffle)] = "when_stuck"
    """Whether the hand is shuffled only after a stall, or at the end of every pass. Under `never`,
    its first card goes to the bottom after a stall."""
    stack_top_playable: bool = False
    """Whether the stack's top card may go straight to a pile."""
    build: Annotated[BuildRule, any_case(BuildRule)] = "none"
    """Whether a row card takes one of the next lower value: in `alternate` colours, as red on black
    or boy on girl, or in any `other_colour`."""
    move_piles: bool = False
    """Whether a whole row pile may be built on another, and not only a single card."""
    per_card: float = Field(default=1.0, ge=0, le=1000)
    """Points for each card laid."""
    per_cleared: float = Field(default=0.0, ge=0, le=1000)
    """Points for each card gone from the stack."""
    penalty: float = Field(default=2.0, ge=0, le=1000)
    """Points lost for each card left on the stack."""
    out_bonus: float = Field(default=0.0, ge=-100_000, le=100_000)
    """Points for emptying the stack."""
    penalty_cap: float | None = Field(default=None, ge=0, le=100_000)
    """The most points that the cards left on the stack can cost in a round."""
    floor: float | None = Field(default=None, ge=-100_000, le=100_000)
    """The fewest points that a round can give."""
    deal: list[Annotated[DealtPart, any_case(DealtPart)]] = Field(default=["row", "stack", "hand"])
    """The order in which the parts come from the top of the deck."""
    gather: Gather = Field(default_factory=Gather)
    """How the cards become a deck again after a round."""
    shuffler: Annotated[Shuffler, any_case(Shuffler)] = "owner"
    """Who shuffles a gathered deck: its `owner`, or the `neighbour` in the next seat, by their own
    habit."""

    @model_validator(mode="before")
    @classmethod
    def _start_from_preset(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        preset = PRESETS.get(str(given.get("preset")).strip().casefold())
        return preset.rules | given if preset else given

    @model_validator(mode="after")
    def _be_playable(self) -> Self:
        if sorted(self.deal) != sorted(parts := get_args(DealtPart)):
            reject(["deal"], f"list each of these once, in any order: {', '.join(parts)}")
        if self.row == 0 and not self.stack_top_playable:
            reject(["row"], _NO_ROW)
        if (cards := self.colours * self.values) > MOST_IN_A_SET:
            usual = PRESETS[self.preset].rules.get("values", 10)
            reject(
                ["colours" if self.values == usual else "values"],
                f"{self.colours} colours of {self.values} values make {cards} different cards; "
                f"the most is {MOST_IN_A_SET}",
            )
        return self

    @property
    def deck(self) -> int:
        return self.sets * self.colours * self.values


class Match(Settings):
    """How long a game lasts. Give `rounds` or `target`."""

    rounds: Whole | None = Field(default=None, ge=1, le=MOST_ROUNDS)
    """Play this many rounds; 1 if there is no target."""
    target: float | None = Field(default=None, gt=0, le=1e9)
    """End after the round in which a total reaches this."""
    max_rounds: Whole = Field(default=200, ge=1, le=MOST_ROUNDS)
    """End a game after this many rounds if nobody has reached the target."""

    @model_validator(mode="before")
    @classmethod
    def _default_to_one_round(cls, given: Any) -> Any:
        if isinstance(given, dict) and given.get("rounds") is None and given.get("target") is None:
            return given | {"rounds": 1}
        return given

    @model_validator(mode="after")
    def _end_in_one_way(self) -> Self:
        if self.rounds is not None and self.target is not None:
            reject(["target"], "give rounds or target, not both. max_rounds limits a target game.")
        return self

    @property
    def most_rounds(self) -> int:
        return self.rounds or self.max_rounds


def _seats(given: Any) -> Any:
    count = int(given) if is_count(given) else len(given) if isinstance(given, list) else None
    if count is None:
        reject([], "must be a list of players, such as [{name: me}, {name: you}], or their number")
    if not 2 <= count <= MOST_PLAYERS:
        reject([], f"the game takes 2 to {MOST_PLAYERS} players, not {count!s:.20}")
    return default_players(count) if is_count(given) else given


_TableSize = Annotated[int, Field(ge=2, le=MOST_PLAYERS)]


class Ligretto(Settings):
    usual_preset: ClassVar[str] = "standard"

    rules: Rules = Field(default_factory=Rules)
    """The rules of a round and its scoring."""
    match: Match = Field(default_factory=Match)
    """How long a game lasts."""
    players: Annotated[
        list[Player], BeforeValidator(_seats, json_schema_input_type=list[Player] | _TableSize)
    ]
    """2 to 12 players, in the order of their seats. A number seats so many default players, called
    `player 1`, `player 2` and so on."""
    timings: Timings = Field(default_factory=shared(Timings))
    """Median seconds for every player who has none of their own."""
    record: list[Annotated[Recorded, any_case(Recorded)]] = Field(default=[])
    """Further tables: `landings` has a row for each card laid, `decks` for each card of each deck
    at every stage between rounds."""

    @model_validator(mode="before")
    @classmethod
    def _start_from_usual_preset(cls, given: Any) -> Any:
        if isinstance(given, dict) and isinstance(rules := given.get("rules", {}), dict):
            return given | {"rules": {"preset": cls.usual_preset} | rules}
        return given

    @model_validator(mode="after")
    def _seat_everyone(self) -> Self:
        for seat, player in enumerate(self.players):
            if any(other.name == player.name for other in self.players[:seat]):
                reject(["players", seat, "name"], f"two players are called '{player.name}'")
            self._fit_the_deck(seat, player)
        return self

    def _fit_the_deck(self, seat: int, player: Player) -> None:
        def blame(*keys: str) -> list[str | int]:
            """A key of the player's own before one of the table's."""
            own = [key for key in keys if getattr(player, key) is not None]
            return ["players", seat, own[0]] if own else ["rules", keys[0]]

        sizes = self.stack_of(player), self.row_of(player), self.turn_of(player)
        stack, row, turn = (round(extremes(size)[1]) for size in sizes)
        deck = self.rules.deck
        if stack + row > deck:
            cause = f"a stack of {stack} and a row of {row} do not fit in {deck} cards"
            larger, smaller = ("stack", "row") if stack >= row else ("row", "stack")
            path = blame(larger) if max(stack, row) > deck else blame(larger, smaller)
            # A preset's keys are written nowhere, so the message's place would not name them.
            cure = f". Lower rules.{larger}, or raise rules.colours, rules.values or rules.sets"
            reject(path, cause + cure if path[0] == "rules" else cause)
        if row > LONGEST_ROW:
            reject(blame("row"), f"a row has at most {LONGEST_ROW} cards, not {row}")
        if turn > deck:
            reject(blame("turn"), f"nobody can turn {turn} cards at once from a deck of {deck}")
        if round(extremes(self.row_of(player))[0]) == 0 and not self.rules.stack_top_playable:
            reject(blame("row"), _NO_ROW)

    @property
    def title(self) -> str:
        """What people call the game that these rules start from, such as `Dutch Blitz`."""
        return PRESETS[self.rules.preset].title

    @property
    def row(self) -> int:
        """The number of cards in the row of a player who has no `row` of their own."""
        rows = PRESETS[self.rules.preset].rows
        return rows[: len(self.players) - 1][-1] if self.rules.row is None else self.rules.row

    @property
    def longest_row(self) -> int:
        return max(round(extremes(self.row_of(player))[1]) for player in self.players)

    def stack_of(self, player: Player) -> Number:
        return _first_set(player.stack, self.rules.stack)

    def row_of(self, player: Player) -> Number:
        return _first_set(player.row, self.row)

    def turn_of(self, player: Player) -> Number:
        return _first_set(player.turn, self.rules.turn)

    def penalty_of(self, player: Player) -> Number:
        return _first_set(player.penalty, self.rules.penalty)

    def search_of(self, player: Player) -> Number:
        return _first_set(player.timings.search, self.timings.search, 0.0)

    def gather_of(self, player: Player) -> Gather:
        return self.rules.gather.model_copy(update=player.gather.model_dump(exclude_none=True))

    def shuffler_of(self, seat: int) -> int:
        """Return the seat of the player who shuffles this seat's deck."""
        return (seat + (self.rules.shuffler == "neighbour")) % len(self.players)

    def median_of(self, player: Player, action: Action, phase: Phase) -> Number:
        median = _MEDIAN_KEYS[action, phase]
        return _first_set(median(player.timings), median(self.timings), usual_median(action, phase))


class DutchBlitz(Ligretto):
    usual_preset = "dutch_blitz"


class Nertz(Ligretto):
    usual_preset = "nertz"


def usual_median(action: Action, phase: Phase) -> float:
    return _MEDIANS[action][phase]


def _first_set(*values: Number | None) -> Number:
    for value in values:
        if value is not None:
            return value
    raise ValueError("the last value is the default, and must be set")
