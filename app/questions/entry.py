"""What an analysis tells the table of analyses about itself."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from cardluck.model.settings import Settings
from cardluck.reports.document import Section

if TYPE_CHECKING:
    from cardluck.experiments.planning.plan import Plan
    from cardluck.experiments.storage.run import Run

Options = TypeVar("Options", bound=Settings)
Result = TypeVar("Result")


@dataclass(frozen=True)
class Analysis(Generic[Options, Result]):
    summary: str
    """One line for the reference."""
    options: type[Options]
    lacks: Callable[["Plan", Options], str | None]
    """What to add to an experiment whose columns or design cannot support this; else None."""
    estimate: Callable[["Run", Options], Result]
    """Read the columns needed and call the estimators. May raise TooLittleData."""
    section: Callable[[Result], Section]
    question: str
    """The section's title where there is too little data for `section` to be called."""
    default: Callable[["Plan"], bool] = lambda _: False
    """Whether it runs, if nothing lacks, in an experiment that names no analyses."""
    compares: bool = False
    """Whether it reads the parts of a `compare`. Otherwise `plan.game` is never None."""
