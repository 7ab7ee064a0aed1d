"""Words, tables and figures that the sections on solitaires share."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ....analysis.core.labels import Label
from ....analysis.solitaires.ladder import Standing
from ....analysis.solitaires.winnability import MANY_UNKNOWN, Bounds
from ... import charts
from ...charts import Drawing
from ...document import Table
from ...labels import Found, by_name, cell_name, person
from ...players import situation
from ...words import MISSING, capital, number, percent, rate, share, shares

MOST_DRAWN = 24
_WIDE_ENOUGH = 0.12
"""The narrowest part of a bar that has room for its number."""

Fill = tuple[str, str, str]
"""A part of a bar: its colour, its hatching and the colour of its number."""
WON: Fill = ("#0B4F8A", "", "white")
MIXED: Fill = ("#56B4E9", "", "black")
HIDDEN: Fill = ("#DCEEF9", "..", "black")
UNKNOWN: Fill = ("white", "///", "black")
LOST: Fill = ("#D55E00", "", "white")


def bounds(found: Bounds) -> str:
    """`81.0% to 83.2% (79.1 to 85.0)`, or with no unknowns `81.0% (79.1 to 82.8)`."""
    least, most = found.least, found.most
    if not least.n:
        return MISSING
    # Enough digits that one deal in very many is not rounded away.
    rare = min(most.value, 1 - least.value)
    digits = max(1, math.ceil(-math.log10(rare)) - 2) if rare else 1
    if least.value == most.value:
        return rate(least, digits)
    values = f"{percent(least.value, digits)} to {percent(most.value, digits)}"
    return f"{values} ({number(100 * least.low, digits)} to {number(100 * most.high, digits)})"


def bounded(found: Bounds) -> str:
    """For an answer: `81%`, or `between 40% and 65%` if many deals are undecided."""
    if found.unknown <= MANY_UNKNOWN:
        return share(found.span)
    return "between {} and {}".format(*shares(found.least.value, found.most.value))


def place(standing: Standing) -> str:
    """`between the greedy player and the expert`"""
    beaten, ahead = (name and person(name) for name in standing.place)
    if beaten and ahead:
        return f"between {beaten} and {ahead}"
    if beaten or ahead:
        return f"above {beaten}" if beaten else f"below {ahead}"
    return "neither clearly above nor below any of our players"


def within(setting: str, sentence: str) -> str:
    """Open a sentence with its setting, if it has one."""
    return f"With {setting}, {sentence}" if setting else capital(sentence)


def by_setting(
    caption: str, header: Sequence[str], rows: Sequence[Sequence[str]], folded: bool = False
) -> Table:
    """Make a table of rows that begin with a setting's label; a lone setting has no column."""
    first = 0 if any(row[0] for row in rows) else 1
    shown = [row[first:] for row in rows]
    table = Table.folding(caption, ["Setting", *header][first:], shown)
    return replace(table, folded=True) if folded else table


def named(found: Mapping[Label, Found]) -> dict[str, Found]:
    """Key results as `summary.json` does. A lone setting needs no name."""
    return by_name(found, partial(cell_name, lone=""))


def spoken(found: Mapping[Label, Found]) -> dict[str, Found]:
    """Key results by their settings as a reader would say them, to follow "with"."""
    return by_name(found, situation)


def stacked_bars(split: Mapping[str, Sequence[float]], parts: Mapping[str, Fill]) -> Drawing:
    """Draw a bar for each setting, split into shares of its deals."""
    names = [charts.row_name(label) for label in split][:MOST_DRAWN]
    widths = np.array(list(split.values())[:MOST_DRAWN])
    lefts = np.cumsum(widths, axis=1) - widths
    figure, axes = charts.canvas(height=1.4 + 0.42 * len(names))
    for index, (part, (colour, hatch, ink)) in enumerate(parts.items()):
        if widths[:, index].any():
            bars = axes.barh(range(len(names)), widths[:, index], 0.7, lefts[:, index], label=part)
            for bar in bars:
                bar.set(facecolor=colour, hatch=hatch, edgecolor=charts.GREY, linewidth=0.5)
            texts = [share(w) if w >= _WIDE_ENOUGH else "" for w in widths[:, index]]
            backing = {"facecolor": colour, "edgecolor": "none", "pad": 1}
            axes.bar_label(bars, texts, label_type="center", color=ink, bbox=backing)
    axes.set_yticks(range(len(names)), names)
    axes.set(xlabel="Share of deals", xlim=(0, 1), ylim=(len(names) - 0.5, -0.5))
    axes.tick_params(axis="y", length=0)
    axes.grid(False)
    charts.percent_axis(axes, "x")
    charts.legend(figure)
    return figure
