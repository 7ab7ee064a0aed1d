"""Words, tables and figures that the sections on solitaires share."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ....analysis.core.labels import Label
from ....analysis.solitaires.deals import EVERYONE
from ....analysis.solitaires.ladder import Blame, Hidden, Standing
from ....analysis.solitaires.skill_curve import SkillCurve
from ....analysis.solitaires.winnability import MANY_UNKNOWN, Bounds
from ... import charts
from ...charts import Axes, Drawing
from ...document import Table
from ...labels import Found, by_name, cell_name, person
from ...players import situation
from ...words import MISSING, number, percent, rate, share, shares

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

VERDICTS = {
    Blame.SURELY: "almost always",
    Blame.MOSTLY: "mostly",
    Blame.SOMETIMES: "sometimes",
    Blame.NOT_SHOWN: "not that we can show",
    Blame.THE_DEALS: "mostly not",
    Blame.UNCLEAR: "we cannot tell yet",
    Blame.OTHER_RULES: "we cannot tell",
    Blame.NO_LOSS: "you have no loss to explain",
}
"""Replies to "Was a loss your fault?"."""
SOLVERS_EDGE = {
    Hidden.CARDS: "knowing the hidden cards",
    Hidden.REDEALS: "knowing the redeals",
    Hidden.NOTHING: "a deeper search",
}
NO_EXPERT = "Our full expert did not play, and might win more."
POPULATIONS = {
    EVERYONE: "all the players",
    "weakest": "the weakest two",
    "strongest": "the strongest two",
    "extremes": "the weakest and the strongest",
}
WINNABLE = "Can be won at all"
SPAN = ("From", "To", WINNABLE, "Deals")
KINDS_OF_RECORD = (
    "Our best player wins, at least",
    "It takes the solver, at most",
    "Nobody could win",
)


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


def some(part: float) -> str:
    """A share of something counted, in which `none` and `all` claim less than 0% and 100%."""
    return {0.0: "none", 1.0: "all"}.get(round(part, 12), share(part))


def place(standing: Standing) -> str:
    """`between the greedy player and the expert`"""
    beaten, ahead = (name and person(name) for name in standing.place)
    if beaten and ahead:
        return f"between {beaten} and {ahead}"
    if beaten or ahead:
        return f"above {beaten}" if beaten else f"below {ahead}"
    return "neither clearly above nor below any of our players"


def kinds_of_record(standing: Standing) -> list[str]:
    """The cells under `KINDS_OF_RECORD`."""
    kinds = (standing.best_would_win, standing.only_solver_wins, standing.hopeless)
    return [rate(kind, 0) if kind else MISSING for kind in kinds]


def span_of(found: SkillCurve) -> list[str]:
    """The cells under `SPAN`."""
    ends = [f"{step.player}: {rate(step.wins)}" for step in (found.weakest, found.best)]
    return [*ends, bounds(found.winnable) if found.winnable else MISSING, f"{found.best.wins.n:,}"]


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


def budget_axis(axes: Axes) -> None:
    """Lay the expert's budgets across, with few enough ticks for half a page."""
    charts.log_axis(axes, "x")
    low, high = (math.log10(end) for end in axes.get_xlim())
    if len(powers := range(max(math.ceil(low), 0), math.floor(high) + 1)) > 1:
        axes.set_xticks([10**power for power in powers[:: math.ceil(len(powers) / 4)]])
    axes.set_xlabel("Positions the expert may search")


def stacked_bars(
    split: Mapping[str, Sequence[float]], parts: Mapping[str, Fill], whole: str = "deals"
) -> Drawing:
    """Draw a bar for each name, split into shares."""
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
    axes.set(xlabel=f"Share of {whole}", xlim=(0, 1), ylim=(len(names) - 0.5, -0.5))
    axes.tick_params(axis="y", length=0)
    axes.grid(False)
    charts.percent_axis(axes, "x")
    charts.legend(figure)
    return figure
