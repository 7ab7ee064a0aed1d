"""Win rates over a whole experiment: a grid with an axis for the cases and for each swept key."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ..core.intervals import Estimate
from .win_rate import Comparison


@dataclass(frozen=True)
class Axis:
    label: str
    values: tuple[str, ...]
    phrases: tuple[str, ...]
    """Each value with the label, as a sentence would have it."""
    numbers: tuple[float, ...] | None = None
    """The values as numbers, if all of them are."""


@dataclass(frozen=True)
class Point:
    """One cell."""

    cell: int
    at: tuple[int, ...]
    """The index of its value on each axis."""
    player: str
    """The player in focus, whom the fields below are about."""
    rates: Mapping[str, Estimate]
    even: Comparison | None
    """Against an even share; None where players play alone."""
    change: Comparison | None
    """Against the first value on the grid's `along` axis; None at that value."""
    means: Mapping[str, Estimate]
    leads: tuple[tuple[str, str, Comparison], ...] = ()
    """Where players play alone: each pair, the one with more wins first."""
    undecided: int = 0
    """Games in which a search ran out of budget."""
    shuffle: str = ""
    published: float | None = None

    @property
    def rate(self) -> Estimate:
        return self.rates[self.player]


@dataclass(frozen=True)
class Grid:
    axes: tuple[Axis, ...]
    points: tuple[Point, ...]
    along: int | None
    """The axis along which differences are taken."""
    checks: bool
    """Whether axis 0 holds cases, of which the later ones check the first one's conclusion."""
    contrast: bool
    """Whether the differences are the question, rather than the rates."""
    only_shuffles_differ: bool
    """Whether all players are alike, but for one who shuffles badly."""
    question: str | None = None
    source: str = ""
    """Where the `published` rates come from."""

    def case(self, index: int = 0) -> list[Point]:
        """Return the points of one case, by default the headline's."""
        return [point for point in self.points if not self.checks or point.at[0] == index]

    @property
    def swept(self) -> range:
        """The axes that vary within a case."""
        return range(int(self.checks), len(self.axes))

    def lines(self, points: Iterable[Point], axis: int | None) -> list[list[Point]]:
        """Group points that differ only on `axis`."""
        lines: dict[tuple[int, ...], list[Point]] = {}
        for point in points:
            rest = tuple(index for place, index in enumerate(point.at) if place != axis)
            lines.setdefault(rest, []).append(point)
        return list(lines.values())

    def value(self, point: Point, axis: int) -> str:
        return self.axes[axis].values[point.at[axis]]

    def place(self, point: Point, axes: Iterable[int]) -> str:
        """Name a point by these axes: `speed of “me” at 1.2 and row at 3`."""
        return " and ".join(self.axes[axis].phrases[point.at[axis]] for axis in axes)
