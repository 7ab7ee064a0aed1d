"""The figures of stalls and deadlocks."""

from collections.abc import Sequence
from textwrap import fill

from .....analysis.races.deadlocks import Blockages
from .... import charts
from ....charts import Drawing
from ....figures import MOST_ROWS
from ....words import count, only_drawn

Settings = Sequence[tuple[str, Blockages]]
"""Each cell, named by what sets it apart other than the table's size."""

_SHARES = {"stalled": "Rounds with a stall", "deadlocked": "Rounds ending in deadlock"}


def table_name(name: str, found: Blockages) -> str:
    return f"{name}, {count(found.players, 'player')}"


def _as_lines(settings: Settings) -> bool:
    """Lines over the table's size where that varies within a setting; else a row a setting."""
    return len(dict(settings)) < min(len(settings), charts.MOST_SERIES + 1)


def not_in_how_often(settings: Settings) -> str:
    return "" if _as_lines(settings) else only_drawn(MOST_ROWS, len(settings))


def how_often(settings: Settings) -> Drawing:
    if not _as_lines(settings):
        return _rows(settings[:MOST_ROWS])
    lines: dict[str, list[Blockages]] = {}
    for name, found in settings:
        lines.setdefault(name, []).append(found)
    figure, pair = charts.canvas(1, 2, 4.4)
    for axes, (field, label) in zip(pair, _SHARES.items(), strict=True):
        for index, name in enumerate(dict(settings)):
            shares = {found.players: getattr(found, field) for found in lines[name]}
            charts.counted(axes, shares, index, name)
        axes.set(xlabel="Players at the table", ylabel=label)
        charts.whole_ticks(axes, [0])
        charts.percent_axis(axes)
    charts.legend(figure, 2)
    return figure


def _rows(settings: Settings) -> Drawing:
    figure, pair = charts.canvas(1, 2, 1.2 + 0.32 * len(settings), sharey=True)
    sized = len({found.players for _, found in settings}) > 1
    names = [table_name(name, found) if sized else name for name, found in settings]
    for axes, (field, label) in zip(pair, _SHARES.items(), strict=True):
        charts.dots(axes, names, [getattr(found, field) for _, found in settings])
        axes.set_xlabel(fill(label, 20))
        charts.percent_axis(axes, "x")
    return figure


def of_first_size(settings: Settings) -> Settings:
    return [setting for setting in settings if setting[1].players == settings[0][1].players]


def over_time(settings: Settings) -> Drawing:
    figure, pair = charts.canvas(1, 2, 4.4)
    for index, (name, found) in enumerate(of_first_size(settings)[: charts.MOST_SERIES]):
        charts.curve(pair[0], found.clock, found.stalled_by, index, name)
        charts.curve(pair[1], found.clock, found.deadlocked_by, index, name)
    for axes, label in zip(pair, ("with a stall", "deadlocked"), strict=True):
        axes.set(xlabel="Seconds since the round began", ylabel=f"Rounds {label} so far")
        charts.percent_axis(axes)
    charts.legend(figure, 2)
    return figure
