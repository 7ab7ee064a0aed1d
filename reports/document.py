"""What a report is made of. Every string is plain text: the writers escape it, authors never do."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Literal, Self

from .charts import Drawing

_OPEN_ROWS = 12


@dataclass(frozen=True)
class Table:
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    folded: bool = False
    """Detail that a page shows only on request."""

    @classmethod
    def folding(cls, caption: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> Self:
        """Make a table that is folded if it is long."""
        return cls(caption, header, rows, len(rows) > _OPEN_ROWS)


@dataclass(frozen=True, eq=False)
class Figure:
    name: str
    """A few lower-case words joined by hyphens, for the file's name."""
    caption: str
    """What the figure shows and how to read it; also its alternative text."""
    draw: Callable[[], Drawing]
    """Called only when a page is written."""


@dataclass(frozen=True)
class Code:
    text: str


@dataclass(frozen=True)
class Mark:
    """A move that is drawn on a card table."""

    kind: Literal["mistake", "better"]
    words: str
    route: Mapping[str, Any] | None


@dataclass(frozen=True)
class Cards:
    """A solitaire's table. Scenes and routes are those of `model/solitaire/scenes.py`."""

    scene: Mapping[str, Any]
    marks: Sequence[Mark]
    listed: Table
    """The same in words, where nothing can be drawn. Its caption serves both."""


Block = str | Table | Figure | Code | Cards
"""A string is a paragraph."""


@dataclass(frozen=True)
class Section:
    title: str
    """The question, as a player would ask it."""
    answer: str
    """One to three plain sentences, computed from the estimates. The report opens with these."""
    blocks: Sequence[Block] = ()
    method: str = ""
    """How it was estimated, for the report's method part."""
    warnings: Sequence[str] = ()
    headline: Table | None = None
    """A short table for the terminal."""
    estimates: Any = field(default=None, repr=False, compare=False)
    """What `summary.json` records, if not simply each cell's result under the cell's name."""
    command: str = ""
    """A line to paste, which the terminal prints unbroken below the answer."""
    _background: Sequence[Block] = field(default=(), repr=False)
    """Those of the blocks that a report need not repeat, if an earlier section has them."""


@dataclass(frozen=True)
class Report:
    title: str
    introduction: str
    sections: Sequence[Section]
    assumptions: Sequence[str] = ()
    reproduce: Sequence[Block] = ()

    HOW_TO_READ: ClassVar[str] = (
        "A range in brackets says how precise a figure is: unless stated otherwise, such ranges "
        "hold the true value 95 times in 100."
    )

    def __post_init__(self) -> None:
        sections, told = [], list[Block]()
        for section in self.sections:
            sections.append(replace(section, blocks=[b for b in section.blocks if b not in told]))
            told += section._background
        object.__setattr__(self, "sections", sections)

    @property
    def methods(self) -> list[tuple[str, str]]:
        """Each distinct method, under the title of the first section that uses it."""
        titles: dict[str, str] = {}
        for section in self.sections:
            titles.setdefault(section.method, section.title)
        return [(title, method) for method, title in titles.items() if method]
