"""The headline under each assumption that moves it, against its whole range."""

from collections.abc import Mapping
from textwrap import fill

from .....analysis.core.intervals import Estimate
from .....analysis.general.sensitivity import Driver, Sensitivity
from .... import charts
from ....document import Figure
from ....figures import dot_figure
from ....words import capital, percent, sentences
from .answer import driver_name, end_name
from .measures import Measure

_MOST_DRIVERS = 4
_LEAST_SHARE = 0.02


def drivers_figure(found: Sensitivity, measure: Measure, where: str) -> Figure | None:
    ranked = sorted((*found.drivers, *found.pairs), key=lambda one: -one.share)
    shown = [one for one in ranked if one.share >= _LEAST_SHARE][:_MOST_DRIVERS]
    if not shown:
        return None

    def draw() -> charts.Drawing:
        figure, _ = charts.canvas(len(shown), height=0.7 + 1.2 * len(shown), sharex=True)
        for axes, driver in zip(figure.axes, shown, strict=True):
            _draw_driver(axes, driver, found.range, measure)
        figure.axes[-1].set_xlabel(charts.sentence(measure.axis))
        if measure.is_share:
            charts.percent_axis(figure.axes[-1], "x")
        return figure

    caption = (
        f"{sentences('What moves the answer', where)}. Each bar runs from the typical result to "
        "the average under one assumption. The shading holds nine tables in ten."
    )
    return Figure("what-moves-it", caption, draw)


def _draw_driver(axes: charts.Axes, driver: Driver, spread: Estimate, measure: Measure) -> None:
    values = [end.headline.value for end in driver.ends]
    axes.axvspan(spread.low, spread.high, color=charts.GREY, alpha=0.12, linewidth=0)
    axes.axvline(spread.value, color=charts.GREY, linewidth=1)
    lengths = [value - spread.value for value in values]
    bars = axes.barh([0, 1], lengths, 0.6, spread.value, color=charts.COLOURS[1::-1])
    labels = [measure.spell(value) for value in values]
    axes.bar_label(bars, labels, padding=3)
    names = [fill(charts.shorten(end_name(end), 60), 30) for end in driver.ends]
    axes.set_yticks([0, 1], names)
    name = charts.shorten(capital(driver_name(driver)), 70)
    title = fill(f"{name}: {percent(driver.share, 0)} of the spread", 52)
    axes.set_title(title, loc="right", fontweight="bold")
    axes.use_sticky_edges = False
    axes.margins(x=min(0.8, max(0.2, 0.07 * max(map(len, labels)))))  # room for the labels
    axes.set_ylim(1.6, -0.6)
    axes.grid(False)


def ranges_figure(found: Mapping[str, Sensitivity], measure: Measure) -> Figure:
    return dot_figure(
        "ranges",
        "Each dot is the typical result, and its bar holds nine tables in ten.",
        {"": {name: one.range for name, one in found.items()}},
        capital(measure.axis),
        unit="%" if measure.is_share else None,
        line=measure.neutral,
    )
