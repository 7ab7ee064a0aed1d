"""Win rates over a whole experiment: a grid with an axis for the cases and for each swept key."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ...core.players import Shuffle
from . import WinRates


@dataclass(frozen=True)
class Axis:
    label: str
    values: tuple[str, ...]
    phrases: tuple[str, ...]
    """Each value with the label, as a sentence would have it."""
    numbers: tuple[float, ...] | None = None
    """The values as numbers, if all of them are."""
    heading: str = field(default="", repr=False)
    """The label as a reader is shown it."""
    of_shuffles: bool = field(default=False, repr=False)


@dataclass(frozen=True)
class Point(WinRates):
    """One cell. Its `change` is against the first value on the grid's `along` axis."""

    cell: int
    at: tuple[int, ...]
    """The index of its value on each axis."""
    shuffle: str
    published: float | None
    names: tuple[str, ...] = field(default=(), repr=False)
    """Its value on each axis, in words that draw on the whole cell: `two riffles`."""
    steps: tuple[Shuffle, ...] = field(default=(), repr=False)
    """The shuffle that is swept, whoever's it is; or else that of the player in focus."""

    @property
    def gain(self) -> float:
        return self.change.estimate.value if self.change else 0.0

    @property
    def even_share(self) -> float:
        return 1 / len(self.rates)

    @property
    def times(self) -> int | None:
        """How often the shuffle is repeated, if it is of one kind and a fixed count."""
        step, *others = self.steps or (None,)
        fixed = step and not others and step.up_to is None
        return step.times if step and fixed and isinstance(step.times, int) else None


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
    unit: str = "games"
    """What is won."""
    solvers: frozenset[str] = field(default=frozenset(), repr=False)
    """The players who see every card."""

    def case(self, index: int = 0) -> list[Point]:
        """Return the points of one case that have games, by default the headline's."""
        return [p for p in self.points if p.rate.n and (not self.checks or p.at[0] == index)]

    @property
    def every(self) -> range:
        return range(len(self.axes))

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

    def repeats(self, case: int = 0) -> list[list[Point]]:
        """Group points that differ only in how often one shuffle is repeated, the fewest first."""
        others = [axis for axis in self.swept if not self.axes[axis].of_shuffles]
        lines: dict[str, dict[int, Point]] = {}
        for point in self.case(case):
            if point.times is not None:
                rest = [] if self.only_shuffles_differ else [point.at[axis] for axis in others]
                kind = repr((point.steps[0]._replace(times=0), rest))
                lines.setdefault(kind, {}).setdefault(point.times, point)
        return [[line[times] for times in sorted(line)] for line in lines.values() if len(line) > 1]

    def baseline(self, point: Point) -> Point:
        """Return the point against which this one's change is taken."""
        lines = self.lines(self.points, self.along)
        return next(line[0] for line in lines if any(one is point for one in line))

    def counterparts(self, point: Point) -> list[Point]:
        """Return the same setting in each other case."""
        same = [one for one in self.points if one.at[1:] == point.at[1:] and one is not point]
        return same if self.checks else []

    def value(self, point: Point, axis: int) -> str:
        return self.axes[axis].values[point.at[axis]]
