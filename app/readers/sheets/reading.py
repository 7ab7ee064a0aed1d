"""The options for reading a sheet, and the account of what was used and what was left."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class SheetOptions:
    """None leaves a matter to the sheet, which is refused if it does not settle it."""

    worksheets: Sequence[str] = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    day_first: bool | None = None
    running_totals: bool | None = None
    decimal_comma: bool | None = None
    skip_unreadable: bool = False
    game: str | None = None
    per_card: float = 1.0
    penalty: float = 2.0


@dataclass
class Reading:
    """Every column and every row that holds anything is either used or listed here as left."""

    columns_used: dict[str, str] = field(default_factory=dict)
    """What each column was read as, by heading."""
    columns_left: dict[str, str] = field(default_factory=dict)
    """Why each other column was left."""
    rows_left: dict[str, list[int]] = field(default_factory=dict)
    """For each reason, the numbers of the rows left for it."""
    notes: list[str] = field(default_factory=list)
    """What was taken for granted."""
    warnings: list[str] = field(default_factory=list)
    """What may have been read against the writer's meaning."""

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def include(self, other: "Reading", worksheet: str) -> None:
        self.columns_used |= other.columns_used
        self.columns_left |= other.columns_left
        self.rows_left |= {f"{why}, in {worksheet}": rows for why, rows in other.rows_left.items()}
        self.notes += [note for note in other.notes if note not in self.notes]
        self.warnings += other.warnings
