"""The JSON that the page gets. Scenes and routes are those of `model/solitaire/scenes.py`."""

from typing import TYPE_CHECKING, Any, Literal, NotRequired, TypeAlias, TypedDict

from cardluck.readers.games_file import Help, Kind, Status

if TYPE_CHECKING:
    from cardluck.model.solitaire.scenes import Route, Scene

Told: TypeAlias = dict[str, Any]
"""A route with the further key `words`."""


class Choice(TypedDict):
    value: Any
    label: str


class Rule(TypedDict):
    key: str
    label: str
    help: str
    default: Any
    choices: list[Choice]
    """The usual values. A switch has true and false."""
    min: NotRequired[int]
    max: NotRequired[int]
    """With these, any whole number between them will do too."""


class GameOnOffer(TypedDict):
    name: str
    title: str
    rules: list[Rule]
    deals: list[Kind]
    example: str
    """A position that could be pasted."""
    ready: bool
    """Whether its rules have compiled. A new game waits for that."""
    hints_ready: bool
    """Its coach compiles once it is played. A hint waits for that."""


class Setup(TypedDict):
    games: list[GameOnOffer]
    difficulties: list[str]
    game: str | None
    """The one named on the command line."""
    playing: int | None
    """The id of the game in progress."""
    latest: int | None
    """The id of the last game, which may have ended."""
    file: str
    notices: list[str]
    """What had to be mended in the file."""


class Deal(TypedDict):
    kind: Kind
    difficulty: NotRequired[str | None]
    number: NotRequired[int | str]
    text: NotRequired[str]


class NewGame(TypedDict):
    game: str
    rules: NotRequired[dict[str, Any]]
    deal: NotRequired[Deal]


class State(TypedDict):
    id: int
    game: str
    title: str
    how_to_play: str
    """The aim and the moves, under these rules."""
    rules: dict[str, Any]
    rules_words: str
    """Such as `turning three cards`. Empty for the usual rules."""
    deal: Deal
    """Without a pasted `text`."""
    deal_words: str
    """Such as `Microsoft deal 617`."""
    retry_of: int | None
    revision: int
    """It rises with each move, undo and ending, but not with a hint."""
    status: Status
    """A game that is given up with no useful move left is `lost`."""
    helped: list[Help]
    moves: int
    """As a review counts them: in FreeCell each card of a run takes one move or more."""
    scene: "Scene"
    routes: list["Route"]
    """Best first for a tap, by habit and not by the coach. FreeCell's runs are among them."""
    last: Told | None
    can_undo: bool
    can_finish: bool
    stuck: str
    """Empty, or a sentence that no useful move is left. The game goes on until it is given up."""


class Step(TypedDict):
    route: Told
    scene: "Scene"
    """After it."""


class Finished(State):
    steps: list[Step]


class Interval(TypedDict):
    value: float
    low: float
    high: float


class Hinted(TypedDict):
    state: State
    answer: str
    moves: list[Told]
    """Best first, each also with `chance` (an Interval) and `chance_words`. There may be none."""
    notes: list[str]


class Turn(TypedDict):
    """A move that mattered. `scenes[number - 1]` is the table before it."""

    number: int
    played: Told | None
    """None if the mistake was to stop."""
    better: Told | None
    """None for a losing move that looked sound."""
    error: float | None
    fall: str
    """Such as `from 61% to 20%`; empty without `better`."""


class Table(TypedDict):
    caption: str
    header: list[str]
    rows: list[list[str]]


class Reviewed(TypedDict):
    state: State
    answer: str
    """Where the game was decided."""
    luck_or_play: str
    assumes: str
    ending: str
    result: int
    chance_at_deal: float
    luck: float
    errors: float
    curve: list[Interval]
    """At the deal, and after each move."""
    caption: str
    """How to read the curve."""
    scenes: list["Scene"]
    """Likewise, as the player saw them."""
    moves: list[Told]
    mistakes: list[Turn]
    """The costliest first."""
    losing: Turn | None


class Stretch(TypedDict):
    """Games in a row. There are at most 12 stretches."""

    first: int
    last: int
    """Counted from 1 within the group."""
    until: str
    """The day of the last, such as 2026-03-09."""
    wins: Interval
    errors: Interval | None
    """A game, in wins. None with fewer than two reviews."""


class Rung(TypedDict):
    name: str
    wins: Interval


class Skill(TypedDict):
    answer: str
    rungs: list[Rung]
    """From the fewest wins to the most. The person's place is the group's `wins`."""
    winnable: Interval


class Group(TypedDict):
    """The ended games of one solitaire, one set of rules and one kind."""

    game: str
    kind: Literal["random", "chosen", "helped"]
    title: str
    played: int
    won: int
    wins: Interval
    """Its low end counts as lost the games that began like these and went on with help."""
    errors: Interval | None
    answer: str
    """How often the person wins."""
    errors_answer: str
    trend_answer: str
    table: Table
    over_time: list[Stretch]
    skill: Skill | None
    """Only for ten or more random deals without help, under the usual rules."""
    no_skill: str
    """Otherwise, why not."""


class Listed(TypedDict):
    id: int
    title: str
    """The game, with any unusual rules."""
    deal_words: str
    when: str
    """ISO 8601."""
    status: Status
    moves: int
    helped: list[Help]
    errors: float | None


class Record(TypedDict):
    groups: list[Group]
    """The most played first, and those with help last."""
    games: list[Listed]
    """The latest 200, newest first."""
    total: int
    reviewing: int
    """Games whose reviews are still being worked out. Ask again for their errors."""
