"""What the sections need besides the findings."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from .....analysis.records.why.causes import Cause
from .....analysis.records.why.explanation import Explanation
from .....analysis.records.why.scores import Scores
from ....labels import person

MISFIT = "But the simulation does not fit this sheet, so do not rely on that."


@dataclass(frozen=True)
class Backdrop:
    rules: str
    """Such as `Ligretto under house rules`."""
    sheet: Scores
    simulated: Scores
    """Sheets played at the fitted tables."""
    at_work: Collection[Cause]
    unstated_speeds: Sequence[str]
    unstated_habits: Sequence[str]
    fitted_table: str
    """Its path, as a shell takes it."""


def names_in(found: Explanation) -> list[str]:
    return [player.name for player in found.players]


def asker(found: Explanation) -> str:
    return person(found.player, names_in(found))
