"""What a solitaire gives the code that all solitaires share.

A **deal** is the 52 cards as an int8 array: the piles of `Solitaire.layout`, one after another.
A **position** is a game under way (`positions.py`). It may stand wherever a deal does.
A **move** is a 16-bit code of the game's own. Run folders store moves, so codes never change.
The **ladder** is the game's strategies from the weakest up, and each is a **rung** of it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import ArrayLike

from ..settings import Settings
from .beam import Beam
from .positions import Position, Start
from .scenes import Route, Scene, why_not

DEFAULT_MEMORY_MB = 768
NO_MOVES = np.empty(0, np.uint16)
TO_THE_END = 2**31
"""More moves than any game has."""


class Verdict(IntEnum):
    UNKNOWN = 0  # the budget ran out
    WINNABLE = 1  # the moves replay to a win
    UNWINNABLE = 2  # a complete search found no win


@dataclass(frozen=True)
class Budget:
    """A search stops at whichever limit it meets first."""

    nodes: int
    seconds: float | None = None
    memory_mb: int = DEFAULT_MEMORY_MB
    short_nodes: int = 0
    """How many of the nodes that a win leaves over `solve_checked` may spend on a shorter one."""


class Solution(NamedTuple):
    verdict: Verdict
    moves: np.ndarray
    """uint16. A win; else empty, or the way to the best dead end in a game with redeals."""
    nodes: int


class Strategy(NamedTuple):
    """One rung of the ladder, with its numbers drawn and its defaults filled in."""

    name: str
    depth: int = 0
    """How many moves `lookahead` looks ahead."""
    slip: float = 0.0
    """The chance, at each real choice, of a random sensible move instead of the best."""
    budget: int = 0
    """The nodes that `expert` or `solver` may search; each game says per what."""
    tips: int = 0
    """Those that `coached` follows: a bit for each of the game's tips."""


def ladder_of(*strategies: Strategy) -> Mapping[str, Strategy]:
    return {strategy.name: strategy for strategy in strategies}


class Moves(NamedTuple):
    codes: np.ndarray
    options: np.ndarray
    """How many sensible moves there were before each. More than one makes a real choice."""


class Pace(NamedTuple):
    """Median seconds, at speed 1."""

    think: float
    """Before a real choice."""
    move: float
    """For every move."""


class SolitaireTable(Protocol):
    """A game in progress under the plain rules: the judge of every player and solver."""

    @property
    def won(self) -> bool: ...

    def copy(self) -> Self:
        """Return a table that stands as this one does, and has the same redeals to come."""

    def legal_moves(self) -> list[int]: ...

    def play_all(self, moves: ArrayLike) -> np.ndarray:
        """Make moves in compiled code. At the first that is not legal, raise ValueError.

        Count before each the moves that a person would weigh: legal, useful and not equivalent.
        """

    def play(self, move: int) -> int:
        """Likewise for one move."""
        return int(self.play_all([move])[0])

    def explain(self, move: int) -> str:
        """Put a move that is legal here in words, such as `7♥ from column 3 onto 8♠`."""

    def scene(self, reveal: bool) -> Scene:
        """Say what lies where. Only `reveal` names a face-down card, and only a known one."""

    def picture(self, reveal: bool) -> list[list[str]]:
        """Lay the scene out as a grid of short texts."""

    def route(self, move: int) -> Route:
        """Say which cards a move that is legal here takes from where to where."""

    def takes(self, place: str) -> list[int]:
        """List the cards that a place of the scene would take now, if they were free to move."""

    def refusal(self, card: str, place: str) -> str:
        """Say why no legal move takes a card, such as `7H`, to a place, such as `t3`.

        Any two texts will do, and the sentence gives no hidden card away.
        """
        scene = self.scene(reveal=False)
        for target in scene["places"]:
            if target["id"] == place:
                return why_not(scene, card, target, self.takes(place))
        return "The table has no such place."


class Seat(Protocol):
    """One player at one table, who decides from an observation of it and never from the table."""

    @property
    def table(self) -> SolitaireTable: ...

    @property
    def nodes(self) -> int:
        """Positions searched so far."""

    def play(self, most: int = TO_THE_END) -> Moves:
        """Decide on moves and make them through the rules: `most`, or fewer if the game ends."""


class Solitaire(Protocol):
    """`redeals` and `chance` are stream states; a game without redeals ignores the first."""

    name: str
    title: str
    version: int
    """Raised whenever a change to a player or the solver would give other rows."""
    pace: Pace
    assumptions: tuple[str, ...]
    default_nodes: int
    """The budget of `cardluck solve`."""
    redeal: int | None = None
    """The move that gathers the cards and deals them anew, in a game that has one."""
    position_keys: tuple[str, ...] = ()
    """The keys that a game under way may have in a file, besides those of `layout`."""
    tips: Mapping[str, str] = {}
    """Each tip's sentence by its name, in order. A game that has any can seat `coached`."""

    slow_to_compile: tuple[str, ...] = ("solver",)
    """The strategies that `compile_ahead` knows, the slowest first."""

    @property
    def rules(self) -> type[Settings]:
        """The keys under `rules:`."""

    @property
    def ladder(self) -> Mapping[str, Strategy]:
        """Every strategy with its defaults, weakest first, ending with `solver`."""

    def layout(self, rules: Any) -> Mapping[str, int | tuple[int, ...]]:
        """The keys of a deal in a file, each with its pile's size or its piles' sizes."""

    def hides(self, rules: Any) -> str:
        """What the solver knows and a player cannot: `cards`, `redeals` or `nothing`."""
        return "cards"

    def notate(self, move: int) -> str:
        """Spell a move for JSON, so that another program can replay it."""

    def table(self, rules: Any, deal: Start, redeals: int = 0) -> SolitaireTable: ...

    def position(self, rules: Any, table: Any) -> Position:
        """Take down one of this game's tables as it stands, hidden cards too."""

    def check(self, rules: Any, position: Position) -> None:
        """Raise `InputError` if the rules cannot hold a position whose cards add up."""

    def wins(self, rules: Any, deal: Start, moves: np.ndarray, redeals: int = 0) -> bool:
        """Whether the plain rules allow `moves` and end in a win. One quick compiled call."""

    def sit(self, table: Any, strategy: Strategy, chance: int) -> Seat:
        """Seat any player but `solver` at one of this game's tables."""

    def solve(
        self, rules: Any, deal: Start, budget: Budget, redeals: int | None = None
    ) -> Solution:
        """Search with every card known. Without `redeals`, answer for the board as it lies."""

    def compile_ahead(self, strategy: str) -> None:
        """Compile the code that this strategy reaches last, so that an idle core can do it."""
        return

    def beam(self, table: Any) -> Beam:
        """Set up the search for a short win from one of this game's tables, as it stands."""
