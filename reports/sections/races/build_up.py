"""The section on how an edge builds over a match."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from ....analysis.core.labels import Label
from ....analysis.general.win_rate import CLEAR, Standing
from ....analysis.races.build_up import BuildUp
from ... import charts
from ...document import Figure, Section, Table
from ...labels import by_name
from ...players import shuffle_name
from ...words import count, only_drawn, percent, points, rate

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Drawing

QUESTION = "Does the edge build over a match?"
_METHOD = (
    "Each round's win rate has Wilson's interval over games, and only rounds that every game "
    "reached are used. The change from the first round to the last is taken game by game, and "
    "widened by Bonferroni's rule for the number of settings."
)


@dataclass(frozen=True)
class Matches:
    player: str
    settings: dict[str, BuildUp]


def section(found: Mapping[Label, BuildUp], player: str, only_shuffles_differ: bool) -> Section:
    settings = by_name(found)
    if only_shuffles_differ:
        by_shuffle = {shuffle_name(label.players[player]): one for label, one in found.items()}
        settings = by_shuffle if len(by_shuffle) == len(found) else settings
    result = Matches(player, settings)
    rows = [
        [
            name,
            rate(m.rounds[0]),
            rate(m.rounds[-1]),
            points(m.change.estimate),
            f"{m.rounds[0].n:,}",
        ]
        for name, m in result.settings.items()
    ]
    header = ["Setting", "First round", "Last round", "Change", "Matches"]
    table = Table(f"Rounds won by “{result.player}”", header, rows)
    caption = f"Rounds won by “{result.player}” as a match goes on. Bands are 95% intervals."
    caption += only_drawn(charts.MOST_SERIES, len(rows))
    figure = Figure("build-up", caption, partial(_curves, result))
    return Section(QUESTION, _answer(result), [figure, table], _METHOD, estimates=result)


def _answer(result: Matches) -> str:
    standings = {match.change.standing for match in result.settings.values()}
    clear = {
        name: match for name, match in result.settings.items() if match.change.standing in CLEAR
    }
    if standings == {Standing.LEVEL}:
        return f"No. “{result.player}” wins the last round as often as the first, within a point."
    if not clear:
        matches = count(next(iter(result.settings.values())).rounds[0].n, "match")
        return f"We cannot tell from {matches} a setting: no change from first to last stands out."
    name, match = max(clear.items(), key=lambda item: abs(item[1].change.estimate.value))
    verdict = "Yes" if match.change.standing == Standing.ABOVE else "No, it shrinks"
    most = ", where it changes most" if len(result.settings) > 1 else ""
    return (
        f"{verdict}. With {name}{most}, “{result.player}” wins {percent(match.rounds[0].value)} of "
        f"first rounds and {percent(match.rounds[-1].value)} by round {len(match.rounds)}: "
        f"{points(match.change.estimate)}."
    )


def _curves(result: Matches) -> "Drawing":
    figure, axes = charts.canvas()
    for index, (name, match) in enumerate(list(result.settings.items())[: charts.MOST_SERIES]):
        charts.curve(axes, range(1, len(match.rounds) + 1), match.rounds, index, name)
    axes.set(xlabel="Round of the match", ylabel=charts.shorten(f"Rounds won by “{result.player}”"))
    charts.whole_ticks(axes, [1])
    charts.percent_axis(axes)
    charts.legend(figure)
    return figure
