"""Name the axes and points of a grid of win rates."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from .....analysis.core.labels import Key, Label, Swept, is_number
from .....analysis.general.win_rate import WinRates
from .....analysis.general.win_rate.grid import Axis, Grid, Point
from ....labels import case_name, change_name, key_name, key_words, value_name
from ....players import change_in, shuffle_name
from ....words import listing

MEANS = {"duration": "seconds", "points": "points", "laid": "cards laid", "stalls": "stalls"}
"""The columns whose means can be shown, with their units."""


def lay_out(
    found: Mapping[Label, WinRates],
    dimensions: Mapping[Key | None, Sequence[Any]],
    published: Mapping[int, float | None],
    about: str | None,
) -> tuple[tuple[Axis, ...], tuple[Point, ...]]:
    """Return a grid's axes and points. The dimension None holds the cases."""
    among = list(next(iter(found.values())).rates)

    def phrase(key: Key | None, value: Any, label: Label | None = None) -> str:
        if key is None:
            return case_name(value)
        swept = Swept(key, value)
        return change_in(label, swept, about) if label else change_name(swept, about, among)

    axes = tuple(
        Axis(
            key_name(key) if key else "",
            tuple(map(value_name, values)),
            tuple(phrase(key, value) for value in values),
            tuple(values) if all(map(is_number, values)) else None,
            key_words(key, among) if key else "case",
            of_shuffles=bool(key and key.path[0] == "shuffle"),
        )
        for key, values in dimensions.items()
    )
    shufflers = [key.player for key in dimensions if key and key.path[0] == "shuffle"]
    points = []
    for label, rates in found.items():
        place: dict[Key | None, Any] = {None: label.case} | dict(label.swept)
        means = {MEANS[column]: mean for column, mean in rates.means.items()}
        shuffler = next((name for name in rates.rates if name in shufflers), rates.player)
        points.append(
            Point(
                **vars(replace(rates, means=means)),
                cell=label.cell,
                at=tuple(values.index(place[key]) for key, values in dimensions.items()),
                shuffle=shuffle_name(label.players[rates.player]),
                published=published[label.cell],
                names=tuple(phrase(key, place[key], label) for key in dimensions),
                steps=label.players[shuffler].shuffles,
            )
        )
    return axes, tuple(sorted(points, key=lambda point: point.at))


def place(point: Point, axes: Iterable[int]) -> str:
    """Name a point by these axes, to follow "with": `two riffles and a stack of 10`."""
    return listing([*dict.fromkeys(point.names[axis] for axis in axes)])


def entry(grid: Grid, point: Point, axis: int) -> str:
    """A point's value under the axis's heading. One that is a whole setting takes its phrase."""
    value, phrase = grid.value(point, axis), grid.axes[axis].phrases[point.at[axis]]
    if grid.axes[axis].numbers or not grid.axes[axis].label or f"“{value}”" in phrase:
        return value
    return phrase
