"""Decks as strips of colour, and measures of their order."""

from collections.abc import Mapping, Sequence

import numpy as np

from .....analysis.races.deck_order import Order, Strip
from .... import charts
from ....charts import Drawing

_INKS = {
    "red": "#C43C00",
    "yellow": "#D9A000",
    "green": "#008A64",
    "blue": "#0060A0",
    "purple": "#7B3FA0",
    "orange": "#E8742A",
}
_MOST_STRIPS = 9
_HEIGHT = 0.8
"""Of a strip, which its colours share."""


def draw_strips(strips: Sequence[Strip]) -> Drawing:
    from matplotlib.colors import to_rgb

    if len(strips) > _MOST_STRIPS:
        strips = [*strips[: _MOST_STRIPS - 1], strips[-1]]
    colours = [colour for colour in _INKS if colour in strips[0].colours]
    lane = _HEIGHT / len(colours)
    figure, axes = charts.canvas(height=0.9 + 0.55 * len(strips))
    for row, strip in enumerate(strips):
        shade = np.array(strip.values) / max(strip.values)
        inks = np.array([to_rgb(_INKS[colour]) for colour in strip.colours])
        fills = 1 - (1 - inks) * (0.35 + 0.65 * shade[:, None])
        lanes = np.array([colours.index(colour) for colour in strip.colours])
        places = np.arange(1, len(shade) + 1)
        floors = -row + _HEIGHT / 2 - lane * (1 + lanes)
        axes.axhspan(-row - _HEIGHT / 2, -row + _HEIGHT / 2, color="#F3F4F6", linewidth=0, zorder=0)
        axes.bar(places, lane * (0.3 + 0.7 * shade), 1, floors, color=fills, linewidth=0)
    axes.set_yticks(-np.arange(len(strips)), [_stage(strip) for strip in strips])
    axes.set_xlim(0.5, len(strips[0].values) + 0.5)
    axes.set_ylim(0.5 - len(strips), 0.5)
    axes.set_xlabel(f"Place in the deck (lanes, from the top: {', '.join(colours)})")
    axes.grid(False)
    axes.spines["left"].set_visible(False)
    axes.tick_params(axis="y", length=0)
    return figure


def _stage(strip: Strip) -> str:
    return f"Shuffle {strip.step}" if strip.stage == "shuffled" else strip.stage.capitalize()


def draw_measures(
    series: Mapping[str, Sequence[tuple[int, Order]]], mixed: Order | None, cards: int
) -> Drawing:
    figure, (left, right) = charts.canvas(1, 2)
    for index, (name, points) in enumerate(list(series.items())[: charts.MOST_SERIES]):
        charts.counted(left, {times: order.neighbours for times, order in points}, index, name)
        charts.counted(right, {times: order.rising_sequences for times, order in points}, index)
    if mixed:
        left.axhline(mixed.neighbours.value, color=charts.GREY, linewidth=1)
    right.axhline((cards + 1) / 2, color=charts.GREY, linewidth=1)
    for axes, label in ((left, "Pairs of neighbours"), (right, "Rising sequences")):
        axes.set(xlabel="Times shuffled", ylabel=label)
        charts.whole_ticks(axes, [0])
    charts.legend(figure)
    return figure
