"""Why a player loses, as a user gets it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import pandas as pd

from cardluck.analysis.records.why.explanation import Explanation
from cardluck.jobs.handicap.result import FairTable
from cardluck.readers.sheets.sheet import Reading
from cardluck.reports.document import Section
from cardluck.reports.formats.html import as_html
from cardluck.reports.sections.records import sheet_reading, why


@dataclass(frozen=True, repr=False)
class Why(Explanation):
    """What lies behind one player's record. A notebook shows the answers in words."""

    file: str
    reading: Reading
    handicap: FairTable | None
    simulations: Path
    fitted_table: Path
    answer: str = ""
    report: Path | None = None
    _sections: Sequence[Section] = field(default=(), repr=False, compare=False)

    @property
    def table(self) -> pd.DataFrame:
        """The `value`, `low` and `high` of each of the player's `causes`."""
        return pd.DataFrame({name: vars(one) for name, one in vars(self.causes).items()}).T.drop(
            columns="n"
        )

    def __repr__(self) -> str:
        return f"{self.answer}\n{self.table}"

    def _repr_html_(self) -> str:
        return as_html(self._sections)


def in_words(result: Why, backdrop: why.Backdrop) -> Why:
    """The sheet's warnings stand at the first answer, and the account of it comes last."""
    plan = result.handicap._sections if result.handicap else ()
    first, *others = why.sections(result, backdrop, plan)
    reading = result.reading
    account = sheet_reading.section(
        reading.columns_used, reading.columns_left, reading.rows_left, reading.notes
    )
    told = [replace(first, warnings=[*reading.warnings, *first.warnings]), *others, account]
    return replace(result, answer=first.answer, _sections=told)
