"""The keys of an experiment file that are the same for every game."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from ...model.game import Engine
from ...model.settings import WHOLE, Settings, any_case, reject
from . import limits

Draws = Annotated[int, Field(ge=1, le=limits.REPLICATES), WHOLE]
RangesName = Literal["plausible"]


class Replicates(Settings):
    """Each game is played at every combination of these draws. Each index is a column."""

    skill: Draws = 1
    """How many draws of the players' drawn settings."""
    deal: Draws = 1
    """How many draws of the deal."""
    play: Draws = 1
    """How many draws of chance in play, such as timing and attention."""

    @property
    def combinations(self) -> int:
        return self.skill * self.deal * self.play

    @model_validator(mode="after")
    def _within_limit(self) -> Self:
        if self.combinations > limits.REPLICATES:
            reject([], f"{self.combinations:,} combinations; the limit is {limits.REPLICATES:,}")
        return self


class Vary(Settings):
    """Keys whose values are uncertain. A value is drawn once a setting, for the whole table."""

    settings: Annotated[int, Field(ge=1, le=limits.CELLS), WHOLE] = 256
    """How many settings to spread over the ranges. A power of two spreads them most evenly."""
    ranges: Annotated[RangesName, any_case(RangesName)] | None = None
    """`plausible` varies a race's timings, attention, edition and handling of cards, except for
    what the experiment itself sets."""
    keys: dict[str, Any] | None = None
    """A distribution for each dotted key, such as `rules.stack: {choice: [5, 10]}`. Here `choice`
    takes values of any kind. `null` drops a key of `ranges`."""


class Heading(Settings):
    """The keys that change no rows."""

    name: str = Field(default="experiment", min_length=1, max_length=200)
    """Names the run folder, `runs/NAME`. By default it is the file's name."""
    title: str = ""
    """The report's title, best put as a question."""
    description: str = ""
    """The report's opening paragraph."""
    analyses: list[Any] | None = None
    """What to report, each as `NAME` or `NAME: {OPTION: VALUE}`. The default suits the design."""


class Experiment(Heading):
    """An experiment that plays a game. The game adds keys of its own, such as `players`."""

    game: str
    """`ligretto`, `dutch_blitz`, `nertz`, `klondike`, `freecell`, `gaps`, or `module:OBJECT` for a
    game of your own."""
    seed: Annotated[int, Field(ge=0, le=2**63 - 1), WHOLE] = 1
    """The same seed gives the same rows."""
    games: Annotated[int, Field(ge=1, le=limits.GAMES), WHOLE] = 1000
    """Games in each cell; with `precision`, the most to play."""
    engine: Annotated[Engine, any_case(Engine)] = "compiled"
    """`compiled` or `simpy`. Both give the same rows."""
    precision: Annotated[float, Field(gt=0, lt=0.5)] | None = None
    """Stop a cell at the first game at which every player's win rate has a 95% interval of at
    most this half-width; 0.005 is ±0.5 point."""
    replicates: Replicates | None = None
    """Play each game several times, to tell the sources of luck apart."""
    sweep: dict[str, Annotated[list[Any], Field(min_length=1)]] | None = None
    """Values to try, by dotted key, such as `players.me.speed: [0.8, 1, 1.2]`. Every combination
    is a cell. `players.*.speed` sets every player's."""
    cases: dict[str, dict[str, Any] | None] | None = None
    """Named sets of overrides, by dotted key. Each case is crossed with the sweep."""
    vary: Vary | None = None
    """Play the cases and the sweep in many settings, spread over the ranges of uncertain keys."""


class Comparison(Heading):
    """Experiments that are run and reported together."""

    compare: list[Any] = Field(min_length=1)
    """In place of `game`: bundled studies' names, paths from this file's folder, or experiments
    written out with a `name`. Each gets a run folder inside this one."""
    shared: dict[str, Any] | None = None
    """Defaults for the top-level keys of the experiments that are written out under `compare`."""


FOR_EVERY_PART = ("seed", "games", "engine", "precision")
"""Keys that may stand beside `compare`, where they override each experiment's own."""
