"""Win rates over a whole experiment: a grid with an axis for the cases and for each swept key."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from .....analysis.core.labels import Key, Label, Swept, is_number
from .....analysis.general.win_rate import WinRates
from ....labels import change_name, key_name, value_name
from ....players import shuffle_name

MEANS = {"duration": "seconds", "points": "points", "laid": "cards laid", "stalls": "stalls"}
"""The columns whose means can be shown, with their units."""


@dataclass(frozen=True)
class Axis:
    label: str
    values: tuple[str, ...]
    phrases: tuple[str, ...]
    """Each value with the label, as a sentence would have it."""
    numbers: tuple[float, ...] | None = None
    """The values as numbers, if all of them are."""


@dataclass(frozen=True)
class Point(WinRates):
    """One cell. Its `change` is against the first value on the grid's `along` axis."""

    cell: int
    at: tuple[int, ...]
    """The index of its value on each axis."""
    shuffle: str
    published: float | None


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


def lay_out(
    found: Mapping[Label, WinRates],
    dimensions: Mapping[Key | None, Sequence[Any]],
    published: Mapping[int, float | None],
    about: str | None,
) -> tuple[tuple[Axis, ...], tuple[Point, ...]]:
    """Return a grid's axes and points. The dimension None holds the cases."""
    axes = tuple(
        Axis(
            key_name(key) if key else "",
            tuple(map(value_name, values)),
            tuple(change_name(Swept(key, one), about) if key else f"“{one}”" for one in values),
            tuple(values) if all(map(is_number, values)) else None,
        )
        for key, values in dimensions.items()
    )
    points = []
    for label, rates in found.items():
        place: dict[Key | None, Any] = {None: label.case} | dict(label.swept)
        means = {MEANS[column]: mean for column, mean in rates.means.items()}
        points.append(
            Point(
                **vars(replace(rates, means=means)),
                cell=label.cell,
                at=tuple(values.index(place[key]) for key, values in dimensions.items()),
                shuffle=shuffle_name(label.players[rates.player]),
                published=published[label.cell],
            )
        )
    return axes, tuple(sorted(points, key=lambda point: point.at))
