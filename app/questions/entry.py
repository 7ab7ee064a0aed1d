"""What an analysis tells the table of analyses about itself."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.general.sensitivity.noise import NO_LIMITS, Limits, Scale
from cardluck.experiments.planning.plan import Plan
from cardluck.model.settings import WHOLE, Settings
from cardluck.questions.reading import Reading
from cardluck.reports.document import Section
from cardluck.reports.sections.general.sensitivity.measures import Measure

Options = TypeVar("Options", bound=Settings)

Numbers = Iterable[tuple[Mapping[str, Any], Any]]
"""Parts of one cell's result, each after what it is about, such as `{"player": "me"}`. Every
`Estimate` among a part's fields, or a dict's values, is a line of the finding's table."""


@dataclass(frozen=True)
class Headline:
    """A number whose range over the settings of `vary` can be asked of `sensitivity`."""

    pick: Callable[[Any], Estimate | Mapping[str, Estimate] | None]
    """Takes it from one cell's result; or several, by name; or None if the cell has none."""
    measure: Measure
    scale: Scale = Scale.MEAN
    limits: Limits = NO_LIMITS
    """Beyond these it is not measured."""
    estimate: Callable[[Reading, Any], object] | None = None
    """Goes through `Reading.each` in place of the analysis's `answer`."""


Headlines = Mapping[str, Headline]


@dataclass(frozen=True)
class Analysis(Generic[Options]):
    summary: str
    """One line for the reference."""
    question: str
    """The section's title where there is too little data for an answer."""
    options: type[Options]
    answer: Callable[[Reading, Options], Section]
    """Call the estimator through `Reading.each`, and the section on what that returns."""
    columns: tuple[str, ...] = ()
    """What a game must store for this, besides `game`, `player` and `game_win`."""
    example: str = "ligretto"
    """A game that does, to name to someone whose game does not."""
    lacks: Callable[[Plan, Options], str | None] = lambda plan, options: None
    """What to add to an experiment that has the columns, but not the design; else None."""
    default: Callable[[Plan], bool] = lambda plan: False
    """Whether it runs, if nothing lacks, in an experiment that names no analyses."""
    numbers: Callable[[Any], Numbers] = lambda result: [({}, result)]
    headlines: Callable[[Plan, Options], Headlines] | None = None
    """By name, the usual one first."""
    sets_deadlocks_aside: bool = False
    """Whether it leaves out and names the cells that mostly deadlock, so that none need warn."""
    compares: bool = False
    """Whether it reads the parts of a `compare`. Otherwise `plan.game` is never None."""
    fixed: tuple[str, ...] = ()
    """The keys that it reads from a cell's settings or that define its question, such as
    `pooling.DIFFERENCES`. If `vary` changes one, the settings cannot be taken together."""


class Limited(Settings):
    most_rounds: Annotated[int, Field(ge=1), WHOLE] = 1_000_000
    """To bound time and memory, read only a cell's first games, of about this many rounds."""


class Titled(Settings):
    question: str | None = None
    """The section's title."""
