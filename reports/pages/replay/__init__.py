"""A game told step by step: as an event log, and as one page that works offline."""

import html
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path
from typing import Literal, NamedTuple

from ...formats.html import PAGES, templates
from ...text import plain
from ..scripts import inline

Face = tuple[str, int]
"""A card of a race: its colour and value."""

Grid = tuple[tuple[str, ...], ...]
"""The table of any game but a race, as rows of short texts."""


class Pile(NamedTuple):
    top: Face
    """Its value is 0 until the 1 has landed."""
    holder: str | None
    """Whose hand is on it. At an interception, who got there first."""


class Seat(NamedTuple):
    name: str
    row: tuple[Face | None, ...]
    """Each slot's top card."""
    stack_left: int
    stack_top: Face | None
    hand_card: Face | None
    hand_left: int
    laid: int
    doing: str
    moving: int | str | None
    """The card that the player is reaching for or moving: a row slot from 0, `stack` or `hand`."""
    covered: tuple[tuple[Face, ...], ...]
    """The cards beneath each slot's top card, bottom first."""
    target: int | None
    """The row slot that the player is building on, or has just built on."""


class Weight(StrEnum):
    DETAIL = auto()  # only on the page
    ROUTINE = auto()
    MOVE = auto()
    NOTABLE = auto()  # an interception, a stall, or a real choice


@dataclass(frozen=True)
class Step:
    when: str
    """A time, or a move's number."""
    text: str
    weight: Weight
    pieces: tuple[Hashable, ...]
    """The table afterwards. A race: its piles, then each Seat. Other games: the Grid that the
    player saw, then the Grid with every card shown."""
    seat: int | None = None
    pile: int | None = None
    rival: int | None = None
    """At an interception, the seat that got to `pile` first."""
    stall: bool = False
    _drawn: tuple[Hashable, ...] = field(default=(), repr=False)
    """What the page needs in place of `pieces`: for a solitaire, how its scene changed."""


@dataclass(frozen=True)
class Chapter:
    """A round, or the game of one player who plays alone."""

    title: str
    opening: Sequence[str]
    """The deal, in the lines that the log starts with."""
    steps: Sequence[Step]
    outcome: str


@dataclass(frozen=True, repr=False)
class Replay:
    """One stored game, told step by step. `print` it for the event log."""

    title: str
    about: str
    kind: Literal["ligretto", "solitaire", "other"]
    chapters: Sequence[Chapter]
    outcome: str = ""
    """Of a match."""
    path: Path | None = None
    """The page, if one was written."""

    @property
    def log(self) -> list[str]:
        """The event log, line by line."""
        lines = [self.title, self.about]
        for chapter in self.chapters:
            steps = [step for step in chapter.steps[1:] if step.weight != Weight.DETAIL]
            width = max((len(step.when) for step in steps), default=0)
            lines += ["", chapter.title, *(f"  {line}".rstrip() for line in chapter.opening), ""]
            lines += [f"  {step.when:>{width}}  {step.text}" for step in steps]
            lines += ["", f"  {chapter.outcome}"] if chapter.outcome else []
        return [plain(line) for line in (*lines, *(("", self.outcome) if self.outcome else ()))]

    def __str__(self) -> str:
        return "\n".join(self.log)

    def __repr__(self) -> str:
        return f"<Replay: {self.title}>"

    def _repr_html_(self) -> str:
        """The page, in a frame that keeps its style and script apart from the notebook's."""
        return (
            f'<iframe title="{html.escape(self.title)}" sandbox="allow-scripts" '
            f'style="width: 100%; height: 50rem; border: 0" srcdoc="{html.escape(page(self))}">'
            "</iframe>"
        )


def page(replay: Replay) -> str:
    """Return the HTML page. Most steps change one piece of the table, so each is stored once."""
    pieces: dict[Hashable, int] = {}
    chapters = [
        {
            "outcome": chapter.outcome,
            "rivals": {n: s.rival for n, s in enumerate(chapter.steps) if s.rival is not None},
            "stalls": [n for n, step in enumerate(chapter.steps) if step.stall],
            "steps": [
                [step.when, step.text, step.weight, step.seat, step.pile]
                + [pieces.setdefault(piece, len(pieces)) for piece in step._drawn or step.pieces]
                for step in chapter.steps
            ],
        }
        for chapter in replay.chapters
    ]
    data = {"kind": replay.kind, "outcome": replay.outcome, "chapters": chapters}
    environment = templates()
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.get_template("replay/replay.html").render(
        replay=replay,
        data=data | {"pieces": list(pieces)},
        script=inline(PAGES / "replay/main.js"),
    )
