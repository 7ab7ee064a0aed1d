"""The two figures that most sections need. Their captions say what there was no room for."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal

from ..analysis.core.intervals import ABSENT, Estimate
from . import charts
from .charts import MOST_SERIES, Drawing
from .document import Figure
from .words import only_drawn

Unit = Literal["%", ""] | None
"""How shares are marked: as percentages, or as so many in 100. None for other numbers."""

MOST_ROWS = 30


def dot_figure(
    name: str,
    caption: str,
    series: Mapping[str, Mapping[str, Estimate]],
    axis: str,
    *,
    unit: Unit = "%",
    line: float | None = None,
    limits: tuple[float | None, float | None] = (None, None),
    legend: str = "",
) -> Figure:
    """Draw named rows, in each of which every series has a dot on its interval."""
    shown = list(series.items())[:MOST_SERIES]
    every = list(dict.fromkeys(row for _, dots in shown for row in dots))
    rows = every[:MOST_ROWS]

    def draw() -> Drawing:
        figure, axes = charts.canvas(height=1.3 + len(rows) * (0.22 + 0.09 * len(shown)))
        for index, (label, dots) in enumerate(shown):
            estimates = [dots.get(row, ABSENT) for row in rows]
            charts.dots(axes, rows, estimates, index, label if shown[1:] else None, len(shown))
        if line is not None:
            axes.axvline(line, color=charts.GREY, linewidth=1)
        axes.set(xlabel=charts.shorten(axis, 70), xlim=limits)
        axes.locator_params("x", nbins=5)
        if unit is not None:
            charts.percent_axis(axes, "x", unit)
        charts.legend(figure, title=legend)
        return figure

    cut = only_drawn(MOST_SERIES, len(series)) + only_drawn(MOST_ROWS, len(every), "row")
    return Figure(name, caption + cut, draw)


def line_figure(
    name: str,
    caption: str,
    series: Mapping[str, Mapping[Any, Estimate]],
    across: str,
    up: str,
    *,
    unit: Literal["%", ""] = "%",
    line: float | None = None,
    ticks: Sequence[str] = (),
    legend: str = "",
    unjoined: Collection[str] = (),
) -> Figure:
    """Draw each series of shares as a line in its band. `ticks` names the values 0, 1, 2 across.

    The series in `unjoined` get dots, since a line would not show the values between them.
    """

    def draw() -> Drawing:
        figure, axes = charts.canvas(height=4.0)
        for index, (label, points) in enumerate(list(series.items())[:MOST_SERIES]):
            shape = charts.scatter if label in unjoined else charts.curve
            shape(axes, sorted(points), [points[x] for x in sorted(points)], index, label)
        if line is not None:
            axes.axhline(line, color=charts.GREY, linewidth=1)
        axes.set(xlabel=charts.sentence(across), ylabel=charts.shorten(up))
        charts.whole_ticks(axes, [x for points in series.values() for x in points])
        if ticks:
            axes.set_xticks(range(len(ticks)), ticks)
        charts.percent_axis(axes, "y", unit)
        charts.legend(figure, title=legend)
        return figure

    caption += " Dots are not joined where the rate jumps about." * bool(unjoined)
    return Figure(name, caption + only_drawn(MOST_SERIES, len(series), "line"), draw)
