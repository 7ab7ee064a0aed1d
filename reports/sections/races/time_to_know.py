"""The section on how long it takes until the better player leads."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from ....analysis.core.intervals import Estimate
from ....analysis.races.time_to_know import SURE, Gap, Wait, Waits
from ... import charts
from ...document import Figure, Section, Table
from ...words import amount, count, listing, number, rate

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure as Drawing

QUESTION = "How long until we know who is better?"
_OPEN_ROWS = 12
_TELLING = 0.8  # the best example of a gap that an evening only hints at
_METHOD = (
    "The better player's total after n rounds follows from the mean, variance and skew of one "
    "round's margin (a Cornish-Fisher expansion, which is rough for one or two rounds). Rounds are "
    "taken as independent, which bad shuffling makes untrue. For drawn skills, those moments and "
    "the length of a round are smooth functions of the gap, fitted by least squares. Intervals "
    "come from the delta method, clustered by game. Minutes are those of play, without shuffling "
    "and counting."
)


def section(settings: Sequence[Waits]) -> Section:
    main = settings[0]
    example, answer = _answer(main)
    caption = (
        "Play needed until the better player is ahead on total points, on a logarithmic scale. "
        f"The grey line marks {count(main.evening, 'round')}; bars are 95% intervals."
    )
    figure = Figure("time-to-know", caption, partial(_chart, main))
    answer = " ".join(filter(None, [answer, _checks(example, settings)]))
    return Section(
        QUESTION, answer, [figure, *filter(None, [_any_pair(main)]), _table(settings)], _METHOD
    )


def span(estimate: Estimate, noun: str) -> str:
    """`14 rounds (13 to 16)`, `1 round`, `at least 300 rounds`"""
    if math.isinf(estimate.high):
        least = round(estimate.low) if math.isfinite(estimate.low) else 0
        return f"at least {count(least, noun)}" if least else "no known time"
    value, low, high = (max(round(x), 1) for x in (estimate.value, estimate.low, estimate.high))
    return count(value, noun) if low == high else f"{count(value, noun)} ({low:,} to {high:,})"


def _time(wait: Wait) -> str:
    text = span(wait.rounds, "round")
    if math.isinf(wait.rounds.high):
        return text
    minutes = wait.minutes.value
    about = (
        f"{number(minutes / 60)} hours" if minutes > 120 else count(math.ceil(minutes), "minute")
    )
    return f"{text}, or about {about}"


def _answer(waits: Waits) -> tuple[Gap | None, str]:
    evening = count(waits.evening, "round")
    clear = [gap for gap in waits.gaps if gap.margin.low > 0]
    if not clear:
        games = count(waits.gaps[0].margin.n, "game")
        return None, f"We cannot tell from {games}: neither player is clearly the better."
    shown = [gap for gap in clear if gap.after_evening.low >= SURE]
    hidden = [gap for gap in clear if gap.after_evening.high < SURE]
    example = min(hidden or clear, key=lambda gap: abs(gap.after_evening.value - _TELLING))
    verb = "can show" if example in shown else "may or may not show"
    text = (
        f"With {example.label}, the better player is ahead 3 times in 4 after "
        f"{span(example.likely.rounds, 'round')}, and 19 times in 20 after {_time(example.sure)}. "
        f"So an evening of {evening} {'cannot be trusted to show' if hidden else verb} that gap: "
        f"they end it ahead {rate(example.after_evening)} of the time."
    )
    if hidden and shown:
        least = min(shown, key=lambda gap: gap.after_evening.value)
        text += f" It can show {least.label}, where that is {rate(least.after_evening)}."
    return example, text


def _any_pair(waits: Waits) -> str:
    if not waits.any_pair:
        return ""
    return (
        f"Over all pairs of players with {waits.population}, near equals included, 19 in 20 takes "
        f"{span(waits.any_pair.rounds, 'round')}."
    )


def _checks(example: Gap | None, settings: Sequence[Waits]) -> str:
    others: dict[str | None, Gap] = {}
    for waits in settings:
        for gap in waits.gaps:
            if example and gap.label == example.label and waits.case != settings[0].case:
                others.setdefault(waits.case, gap)
    if not example or not others:
        return ""
    each = listing([f"{span(g.sure.rounds, 'round')} under “{case}”" for case, g in others.items()])
    return f"With {example.label}, 19 in 20 takes {each}."


def _cell(estimate: Estimate) -> str:
    if math.isinf(estimate.high):
        return "cannot tell" if math.isinf(estimate.low) else f"at least {estimate.low:,.0f}"
    return (
        amount(estimate, 0)
        if round(estimate.low) < round(estimate.high)
        else f"{estimate.value:,.0f}"
    )


def _table(settings: Sequence[Waits]) -> Table:
    several = len(settings) > 1
    header = [*["Setting"] * several, "Gap", f"Ahead after {count(settings[0].evening, 'round')}"]
    header += ["Rounds to 75%", "Minutes to 75%", "Rounds to 95%", "Minutes to 95%", "Games"]
    rows = [
        [
            *[waits.label] * several,
            gap.label,
            rate(gap.after_evening),
            *(_cell(e) for wait in (gap.likely, gap.sure) for e in (wait.rounds, wait.minutes)),
            f"{gap.margin.n:,}",
        ]
        for waits in settings
        for gap in waits.gaps
    ]
    return Table("Until the better player is ahead", header, rows, len(rows) > _OPEN_ROWS)


def _chart(waits: Waits) -> "Drawing":
    figure, (left, right) = charts.canvas(columns=2, sharex=True)
    gaps = [gap for gap in waits.gaps if math.isfinite(gap.sure.rounds.high)]
    x = [100 * (gap.ratio - 1) if waits.skill and gap.ratio else gap.margin.value for gap in gaps]
    levels = {"19 times in 20": [g.sure for g in gaps], "3 times in 4": [g.likely for g in gaps]}
    for index, (name, each) in enumerate(levels.items()):
        _marks(left, x, [wait.rounds for wait in each], index, f"ahead {name}")
        _marks(right, x, [wait.minutes for wait in each], index, None)
    left.axhline(waits.evening, color=charts.GREY, linewidth=1)
    across = f"Gap in {waits.skill} (%)" if waits.skill else "Mean lead (points a round)"
    for axes, unit in ((left, "Rounds"), (right, "Minutes of play")):
        axes.set(xlabel=across, ylabel=unit)
        axes.set_xlim(left=0)
        if gaps:
            log_axis(axes, "y")
    charts.legend(figure)
    return figure


def log_axis(axes: "Axes", which: str) -> None:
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


def _marks(
    axes: "Axes", x: Sequence[float], waits: Sequence[Estimate], index: int, label: str | None
) -> None:
    style = charts.series(index)
    style["linestyle"] = "none"
    axes.vlines(x, [w.low for w in waits], [w.high for w in waits], color=style["color"])
    axes.plot(x, [wait.value for wait in waits], label=label, **style)
