"""The look that all figures share. Series differ in marker and dash, never in colour alone."""

import math
import textwrap
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, cast

from ..analysis.core.intervals import ABSENT, Estimate
from .words import capital

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure as Drawing
else:  # matplotlib takes half a second to import, so it waits until a figure is drawn
    Axes = Drawing = Any

# Okabe and Ito's palette, which stays distinct without colour vision.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#333333")
MOST_SERIES = len(COLOURS)
GREY = "#6B7280"
SEQUENTIAL = "cividis"
WIDTH = 5.5
"""In inches. On a phone 360 pixels wide, 10-point text is then 9 pixels high: use none smaller."""
_LEGEND_LETTERS = 70
_NAME_LETTERS = 26
_MARKERS = "os^DvPX*"
_DASHES = ("-", "--", "-.", ":")

STYLE: Any = {
    "text.parse_math": False,  # a player may be called $x$
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.titlesize": "medium",
    "axes.formatter.useoffset": False,
    "grid.color": "#E5E7EB",
    "legend.frameon": False,
    "lines.markersize": 5,
}
"""In force while a report's figures are drawn."""


def canvas(
    rows: int = 1, columns: int = 1, height: float = 3.8, **sharing: Any
) -> tuple[Drawing, Any]:
    """Return a figure as wide as the page, and its axes as `subplots` gives them."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(WIDTH, height), layout="constrained")
    return figure, figure.subplots(rows, columns, **sharing)


def series(index: int) -> dict[str, Any]:
    """Return the colour, marker and dash of the series with this index."""
    return {
        "color": COLOURS[index % len(COLOURS)],
        "marker": _MARKERS[index % len(_MARKERS)],
        "linestyle": _DASHES[index % len(_DASHES)],
    }


def curve(
    axes: Axes,
    x: Sequence[float],
    estimates: Sequence[Estimate],
    index: int = 0,
    label: str | None = None,
) -> None:
    """Draw estimates as a line in the band of their intervals."""
    style = series(index)
    values = [estimate.value for estimate in estimates]
    axes.plot(x, values, label=label, markevery=max(len(x) // 12, 1), **style)
    lows, highs = [e.low for e in estimates], [e.high for e in estimates]
    axes.fill_between(x, lows, highs, color=style["color"], alpha=0.15, linewidth=0)


def scatter(
    axes: Axes,
    x: Sequence[float],
    estimates: Sequence[Estimate],
    index: int = 0,
    label: str | None = None,
) -> None:
    """Draw estimates as dots on their intervals, with no line between them."""
    style = series(index)
    style["linestyle"] = "none"
    axes.plot(x, [estimate.value for estimate in estimates], label=label, **style)
    axes.vlines(x, [e.low for e in estimates], [e.high for e in estimates], color=style["color"])


def dots(
    axes: Axes,
    names: Sequence[str],
    estimates: Sequence[Estimate],
    index: int = 0,
    label: str | None = None,
    series_count: int = 1,
) -> None:
    """Draw one named row an estimate, top down, each a dot on its interval.

    Several series share each row, one below the other.
    """
    shift = 0.7 * ((index + 0.5) / series_count - 0.5) if series_count > 1 else 0.0
    style = series(index)
    style["linestyle"] = "none"
    rows = [row + shift for row in range(len(names))]
    lows, highs = [e.low for e in estimates], [e.high for e in estimates]
    axes.hlines(rows, lows, highs, color=style["color"])
    axes.plot([e.value for e in estimates], rows, label=label, **style)
    axes.set_yticks(range(len(names)), [row_name(name) for name in names])
    axes.set_ylim(len(names) - 0.5, -0.5)
    if any("\n" in row_name(name) for name in names):
        figure = cast(Drawing, axes.figure)
        figure.set_figheight(max(figure.get_figheight(), 1.3 + 0.4 * len(names)))


def percent_axis(axes: Axes, which: Literal["x", "y"] = "y", sign: str = "%") -> None:
    """Show shares on one axis as percentages; or, with no `sign`, as points."""
    axis = axes.xaxis if which == "x" else axes.yaxis
    axis.set_major_formatter(lambda share, _: f"{100 * share:z.4g}{sign}".replace("-", "−"))


def counted(
    axes: Axes, points: Mapping[int, Estimate], index: int = 0, label: str | None = None
) -> None:
    """Draw estimates at whole numbers. A line joins only those with no number between them."""
    x = sorted({*points, *(count + 1 for count in sorted(points)[:-1])})
    estimates, style = [points.get(count, ABSENT) for count in x], series(index)
    axes.plot(x, [estimate.value for estimate in estimates], label=label, **style)
    axes.vlines(x, [e.low for e in estimates], [e.high for e in estimates], color=style["color"])


def log_axis(axes: Axes, which: str) -> None:
    """Make one axis logarithmic, with ticks written as plain numbers."""
    from matplotlib.ticker import LogLocator, NullLocator

    axes.set(**{f"{which}scale": "log"})
    axis = axes.xaxis if which == "x" else axes.yaxis
    low, high = axis.get_view_interval()
    decades = math.log10(high / low)
    ticks = (1, 2, 5) if decades < 1.5 else (1, 3) if decades < 3.5 else (1,)
    axis.set_major_locator(LogLocator(subs=ticks))
    axis.set_minor_locator(NullLocator())
    axis.set_major_formatter(lambda value, _: f"{value:,.12g}")


def whole_ticks(axes: Axes, x: Sequence[float]) -> None:
    """Keep the x ticks to whole numbers, if all of `x` are whole."""
    from matplotlib.ticker import MaxNLocator

    if all(float(value).is_integer() for value in x):
        axes.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))


def legend(figure: Drawing, columns: int | None = None, title: str = "") -> None:
    """Put one legend of every labelled series above the axes, where it hides nothing."""
    # Passed explicitly, since matplotlib would skip a player whose name starts with "_".
    artists: list[Any] = []
    for axes in figure.axes:
        artists += [*axes.lines, *axes.collections, *axes.patches, *axes.containers]
    handles = {
        str(artist.get_label()): artist
        for artist in artists
        if artist.get_label() and not str(artist.get_label()).startswith(_UNLABELLED)
    }
    if handles:
        labels = [shorten(label) for label in handles]
        columns = columns or max(_LEGEND_LETTERS // (max(map(len, labels)) + 8), 1)
        figure.legend(
            list(handles.values()),
            labels,
            loc="outside upper center",
            ncols=columns,
            title=sentence(title) or None,
        )


_UNLABELLED = ("_child", "_nolegend_", "_container")


def shorten(text: str, width: int = 40) -> str:
    """Fit a user's text on one line of a figure."""
    line = " ".join(text.split())
    return line if len(line) <= width else f"{line[: width - 1]}…"


def row_name(text: str) -> str:
    """Fit a row's name on two short lines, which leave the figure its width."""
    lines = textwrap.wrap(text, _NAME_LETTERS)
    return "\n".join([*lines[:1], shorten(" ".join(lines[1:]), _NAME_LETTERS)]).strip()


def sentence(text: str) -> str:
    """Fit a label on one line, and start it with a capital."""
    return capital(shorten(text, 60))
