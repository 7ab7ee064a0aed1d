"""What each set of rules gains on the first aim, against what it does to the other measures."""

from collections.abc import Sequence

from .....analysis.races.trade_offs import TradeOffs, Trial
from .....analysis.races.trade_offs.measures import Measure
from .... import charts
from ....document import Figure
from ....figures import dot_figure
from ....words import capital
from .card import changes_name
from .measures import WORDS

_MOST_PANELS = 4


def trade_figure(found: TradeOffs) -> Figure:
    aim, *others = [what for what in found.trials[0].figures if what is not Measure.CHANGES]
    if not others:
        dots = {changes_name(one.changes): one.figures[aim] for one in found.trials}
        caption = "Each dot is one set of rules, on its 95% interval."
        axis = capital(WORDS[aim].column)
        return dot_figure(
            "trade-offs", caption, {"": dots}, axis, unit=None if aim.is_time else "%"
        )
    others = others[:_MOST_PANELS]

    def draw() -> charts.Drawing:
        figure, _ = charts.canvas(len(others), height=1.2 + 2.1 * len(others), sharex=True)
        for axes, what in zip(figure.axes, others, strict=True):
            _draw(axes, found, aim, what)
        figure.axes[-1].set_xlabel(capital(WORDS[aim].column))
        if not aim.is_time:
            charts.percent_axis(figure.axes[-1], "x")
        charts.legend(figure, columns=2)
        return figure

    caption = "Each mark is one set of rules. The shading lies beyond a limit."
    return Figure("trade-offs", caption, draw)


def _draw(axes: charts.Axes, found: TradeOffs, aim: Measure, what: Measure) -> None:
    def marks(trials: Sequence[Trial], label: str, marker: str, colour: str, size: int) -> None:
        if trials:
            x, y = ([one.figures[measure].value for one in trials] for measure in (aim, what))
            axes.plot(x, y, marker, color=colour, markersize=size, label=label)

    usual, rest = found.trials[0], found.trials[1:]
    marks([one for one in rest if one.missed], "Breaks a limit", "x", charts.GREY, 4)
    marks([one for one in rest if not one.missed], "Keeps the limits", "o", charts.COLOURS[0], 5)
    marks([usual], "The usual rules", "s", "black", 8)
    marks(found.best[:1], "The rule card", "*", charts.COLOURS[1], 15)
    axes.margins(0.06, 0.1)
    shown = axes.get_ylim()
    for goal in (goal for goal in found.limits if goal.measure is what):
        bound = goal.bound * (usual.figures[what].value if goal.relative else 1)
        edge = max(shown[1], bound) if goal.sign > 0 else min(shown[0], bound)
        axes.axhspan(bound, edge, color=charts.GREY, alpha=0.12, linewidth=0)
    axes.set(ylim=shown, ylabel=capital(WORDS[what].column))
    if not what.is_time:
        charts.percent_axis(axes)
