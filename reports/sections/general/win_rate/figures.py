"""Win rates as curves, heat maps or rows of dots, whichever suits the grid."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from .....analysis.core.intervals import ABSENT, Estimate
from .... import charts
from ....document import Figure
from ....words import only_drawn
from .grid import Grid, Point

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure as Drawing

Series = dict[str, list[Point]]

_MOST_ROWS = 30
_MOST_LABELLED_SQUARES = 100
_INTERVALS = "Bands and bars are 95% intervals."


def figures(grid: Grid) -> list[Figure]:
    first = grid.points[0]
    if grid.along is None or (first.even is None and len(first.rates) > 1):
        caption = f"Each player's win rate. {_INTERVALS}"
        caption += only_drawn(charts.MOST_SERIES, len(grid.points))
        caption += only_drawn(_MOST_ROWS, len(first.rates), "player")
        return [Figure("win-rates", caption, partial(_ladder, grid))]
    who = f"“{first.player}”"
    under = f" under “{grid.axes[0].values[0]}”" if grid.checks else ""
    numeric = [axis for axis in grid.swept if grid.axes[axis].numbers]
    if not grid.contrast and len(numeric) == len(grid.swept) == 2:
        caption = f"Games won by {who}{under}, in percent. The table gives the intervals."
        return [Figure("win-rate-map", caption, partial(_heat_map, grid, *numeric))]
    across = numeric[0] if numeric else grid.along
    changes = grid.contrast and (across == grid.along or len(grid.axes[grid.along].values) == 2)
    if len(grid.swept) == 1 + (changes and across != grid.along):  # room for every case
        shown, under = list(grid.points), ""
    else:
        shown = grid.case()
    if changes:
        shown = [point for point in shown if point.change]
    lines = grid.lines(shown, across)
    varying = [
        a for a in range(len(grid.axes)) if a != across and len({p.at[a] for p in shown}) > 1
    ]
    series = {
        ", ".join(grid.value(line[0], axis) for axis in varying): line
        for line in lines[: charts.MOST_SERIES]
    }
    what = f"Games won by {who}{under}"
    if changes:
        base = grid.axes[grid.along].phrases[0]
        what = f"Change in the win rate of {who}{under}, against {base} on the same deals"
    cut = only_drawn(charts.MOST_SERIES, len(lines), "line")
    if not grid.axes[across].numbers:
        cut += only_drawn(_MOST_ROWS, len(lines[0]), "value")
    title = ", ".join(filter(None, (grid.axes[axis].label for axis in varying)))
    draw = partial(_chart, grid, series, across, changes, title)
    return [Figure("win-rates", f"{what}. {_INTERVALS}{cut}", draw)]


def _chart(grid: Grid, series: Series, across: int, changes: bool, title: str) -> "Drawing":
    axis = grid.axes[across]
    some = next(iter(series.values()))
    level = 1 / len(some[0].rates) if some[0].even and not changes else 0.0
    label = "Change in win rate (points)" if changes else f"Games won by “{some[0].player}”"
    if axis.numbers:
        figure, axes = charts.canvas()
        numbers = axis.numbers
        for index, (name, line) in enumerate(series.items()):
            ordered = sorted(line, key=lambda point: numbers[point.at[across]])
            x = [numbers[point.at[across]] for point in ordered]
            charts.curve(axes, x, _estimates(ordered, changes), index, name)
        axes.axhline(level, color=charts.GREY, linewidth=1)
        axes.set(xlabel=charts.sentence(axis.label), ylabel=charts.shorten(label))
        charts.whole_ticks(axes, numbers)
    else:
        rows = min(len(some), _MOST_ROWS)
        figure, axes = charts.canvas(height=1.4 + rows * (0.25 + 0.1 * len(series)))
        for index, (name, line) in enumerate(series.items()):
            names = [grid.value(point, across) for point in line[:rows]]
            charts.dots(axes, names, _estimates(line[:rows], changes), index, name, len(series))
        axes.axvline(level, color=charts.GREY, linewidth=1)
        axes.set(xlabel=charts.shorten(label))
    charts.percent_axis(axes, "y" if axis.numbers else "x", sign="" if changes else "%")
    charts.legend(figure, title=charts.sentence(title) or None)
    return figure


def _estimates(line: list[Point], changes: bool) -> list[Estimate]:
    return [point.change.estimate if changes and point.change else point.rate for point in line]


def _ladder(grid: Grid) -> "Drawing":
    shown = grid.points[: charts.MOST_SERIES]
    names = list(dict.fromkeys(name for point in shown for name in point.rates))[:_MOST_ROWS]
    figure, axes = charts.canvas(height=1.2 + len(names) * (0.28 + 0.08 * len(shown)))
    for index, point in enumerate(shown):
        rates = [point.rates.get(name, ABSENT) for name in names]
        charts.dots(axes, names, rates, index, grid.place(point, range(len(grid.axes))), len(shown))
    if shown[0].even:
        axes.axvline(1 / len(shown[0].rates), color=charts.GREY, linewidth=1)
    axes.set(xlabel="Games won", xlim=(-0.02, 1.02))
    charts.percent_axis(axes, "x")
    charts.legend(figure)
    return figure


def _heat_map(grid: Grid, across: int, up: int) -> "Drawing":
    columns, rows = grid.axes[across], grid.axes[up]
    rates = np.full((len(rows.values), len(columns.values)), np.nan)
    for point in grid.case():
        rates[point.at[up], point.at[across]] = 100 * point.rate.value
    figure, axes = charts.canvas(height=4.4)
    image = axes.imshow(rates, cmap=charts.SEQUENTIAL, vmin=0, vmax=100, origin="lower")
    axes.set_xticks(*_ticks(columns.values))
    axes.set_yticks(*_ticks(rows.values))
    axes.set(xlabel=charts.sentence(columns.label), ylabel=charts.sentence(rows.label))
    axes.set_aspect("auto")
    axes.grid(False)
    if rates.size <= _MOST_LABELLED_SQUARES:
        _label_squares(axes, rates)
    figure.colorbar(image, label=charts.shorten(f"Games won by “{grid.points[0].player}” (%)"))
    return figure


def _ticks(values: tuple[str, ...]) -> tuple[range, tuple[str, ...]]:
    step = len(values) // 11 + 1
    return range(0, len(values), step), values[::step]


def _label_squares(axes: "Axes", rates: np.ndarray) -> None:
    for (row, column), value in np.ndenumerate(rates):
        if np.isfinite(value):
            ink = "black" if value > 55 else "white"
            axes.text(column, row, f"{value:.0f}", ha="center", va="center", color=ink)
