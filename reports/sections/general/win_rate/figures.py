"""Win rates as curves, heat maps or rows of dots, whichever suits the grid."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from .....analysis.general.win_rate.findings import ALTERNATING, PATTERNED, turns
from .....analysis.general.win_rate.grid import Grid, Point
from .... import charts
from ....charts import Axes, Drawing
from ....document import Figure
from ....figures import dot_figure, line_figure
from ....labels import person
from ....words import capital
from .names import entry, place

_MOST_LABELLED_SQUARES = 100
_INTERVALS = "Bands and bars are 95% intervals."


def figures(grid: Grid) -> list[Figure]:
    first = grid.points[0]
    if grid.along is None or (first.even is None and len(first.rates) > 1):
        return [_players(grid)]
    label = f"{capital(grid.unit)} won by {person(first.player, first.rates)}"
    under = f" with {first.names[0]}" if grid.checks else ""
    numeric = [axis for axis in grid.swept if grid.axes[axis].numbers]
    if not grid.contrast and len(numeric) == len(grid.swept) == 2:
        caption = f"{label}{under}, in percent. The table gives the intervals."
        return [Figure("win-rate-map", caption, partial(_heat_map, grid, label, *numeric))]
    across = numeric[0] if numeric else grid.along
    changes = grid.contrast and (across == grid.along or len(grid.axes[grid.along].values) == 2)
    if len(grid.swept) == 1 + (changes and across != grid.along):  # room for every case
        shown, under = list(grid.points), ""
    else:
        shown = grid.case()
    if changes:
        shown = [point for point in shown if point.change]
    lines = grid.lines(shown, across)
    varying = [a for a in grid.every if a != across and len({p.at[a] for p in shown}) > 1]
    series = {", ".join(entry(grid, line[0], axis) for axis in varying): line for line in lines}
    what = label + under
    if changes:
        base = grid.axes[grid.along].phrases[0]
        what = f"{what}, compared with {base} on the same deals"
        label = "More or fewer wins in 100"
    look: dict[str, Any] = {
        "unit": "" if changes else "%",
        "line": 1 / len(first.rates) if first.even and not changes else 0.0,
        "legend": ", ".join(grid.axes[a].heading for a in varying if grid.axes[a].label),
    }
    axis, caption = grid.axes[across], f"{what}. {_INTERVALS}"
    places: Any = axis.numbers or {p.at[across]: entry(grid, p, across) for p in shown}
    drawn = {
        name: {
            places[p.at[across]]: p.change.estimate if changes and p.change else p.rate
            for p in line
        }
        for name, line in series.items()
    }
    if axis.numbers:
        look["unjoined"] = [name for name, line in series.items() if _jumps(grid, across, line)]
        return [line_figure("win-rates", caption, drawn, axis.heading, label, **look)]
    return [dot_figure("win-rates", caption, drawn, label, **look)]


def _jumps(grid: Grid, across: int, line: Sequence[Point]) -> bool:
    """Whether the values between those tried might lie far from a line through them."""
    axis = grid.axes[across]
    if axis.of_shuffles and any(s.method in (*ALTERNATING, *PATTERNED) for s in line[0].steps):
        return True
    numbers = axis.numbers or ()
    rising = sorted(line, key=lambda point: numbers[point.at[across]])
    return all(isinstance(x, int) for x in numbers) and turns([point.rate for point in rising])


def _players(grid: Grid) -> Figure:
    first, caption = grid.points[0], f"Each player's win rate. {_INTERVALS}"
    series = {
        place(p, grid.every): {person(n, p.rates): rate for n, rate in p.rates.items()}
        for p in grid.points
    }
    even = 1 / len(first.rates) if first.even else None
    return dot_figure("win-rates", caption, series, "Games won", line=even, limits=(-0.02, 1.02))


def _heat_map(grid: Grid, label: str, across: int, up: int) -> Drawing:
    columns, rows = grid.axes[across], grid.axes[up]
    rates = np.full((len(rows.values), len(columns.values)), np.nan)
    for point in grid.case():
        rates[point.at[up], point.at[across]] = 100 * point.rate.value
    figure, axes = charts.canvas(height=4.4)
    image = axes.imshow(rates, cmap=charts.SEQUENTIAL, vmin=0, vmax=100, origin="lower")
    axes.set_xticks(*_ticks(columns.values))
    axes.set_yticks(*_ticks(rows.values))
    axes.set(xlabel=charts.sentence(columns.heading), ylabel=charts.sentence(rows.heading))
    axes.set_aspect("auto")
    axes.grid(False)
    if rates.size <= _MOST_LABELLED_SQUARES:
        _label_squares(axes, rates)
    figure.colorbar(image, label=charts.shorten(f"{label} (%)"))
    return figure


def _ticks(values: tuple[str, ...]) -> tuple[range, tuple[str, ...]]:
    step = len(values) // 11 + 1
    return range(0, len(values), step), values[::step]


def _label_squares(axes: Axes, rates: np.ndarray) -> None:
    for (row, column), value in np.ndenumerate(rates):
        if np.isfinite(value):
            ink = "black" if value > 55 else "white"
            axes.text(column, row, f"{value:.0f}", ha="center", va="center", color=ink)
