"""A solitaire log month by month, and whether an improvement is more than noise."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from .....analysis.core.doubt import Doubt, doubt_about
from .....analysis.records.solitaire_log import GameLog
from .... import charts, words
from ....charts import Drawing
from ....document import Block, Figure, Section, Table

_MOST_DRAWN = 8
_MOST_UNFOLDED = 24
_MOST_TICKS = 5
_METHOD = (
    "Each month has a win rate of its own, drawn from one beta distribution whose mean and spread "
    "are learnt from all months. So a month of few games is pulled towards the rest, and one game "
    "won is no 100% month. The change is that of a logistic curve over the games in their order, "
    "with a weak prior; it is more than noise if its 95% interval leaves out 0."
)


def title(game: GameLog) -> str:
    return words.clipped(game.name, 4)


def section(games: Sequence[GameLog]) -> Section:
    blocks: list[Block] = []
    for game in [game for game in games if len(game.months) > 1][:_MOST_DRAWN]:
        caption = (
            f"{game.name}, month by month. Dots are estimated win rates, pulled towards the other "
            "months, with 95% intervals. Crosses are the raw shares won."
        )
        blocks.append(Figure("months", caption, partial(_draw, game)))
    trends = [
        (
            g.name,
            words.rate(t.first, 0),
            words.rate(t.last, 0),
            words.gain(t.change, 0),
            f"{g.played:,}",
        )
        for g in games
        if (t := g.trend)
    ]
    header = ("Game", "At the start", "By the end", "Change", "Games")
    curves = Table("Win rates along a smooth curve.", header, trends) if trends else None
    months = [
        (
            f"{game.name}, {month.month}",
            f"{month.played:,}",
            f"{month.won:,}",
            words.rate(month.rate, 0),
        )
        for game in games
        for month in game.months
    ]
    columns = ("Month", "Played", "Won", "Estimated win rate")
    table = Table("Each month.", columns, months, folded=len(months) > _MOST_UNFOLDED)
    blocks.append(table if months else "The log has no dates, so there are no monthly rates.")
    first, *others = sorted(games, key=lambda g: not (g.trend and g.trend.more_than_noise))
    answer = words.brief(_trend_words(first), "", *map(_trend_words, others))
    if others and not trends:
        answer = "We cannot tell from so few games or rows."
    shown = [curves, *blocks] if curves else blocks
    return Section("Are you improving?", answer, shown, _METHOD, headline=curves)


def _trend_words(game: GameLog) -> str:
    trend, name = game.trend, title(game)
    if trend is None:
        return f"At {name}, we cannot tell from so few games or rows."
    doubt = doubt_about(trend.change)
    if doubt is Doubt.OPEN:
        return f"At {name}, we cannot tell: no change stands out from chance."
    way = "rose" if trend.change.value > 0 else "fell"
    first, last = words.shares(trend.first, trend.last)
    return words.hedged(f"your win rate at {name} {way} from {first} to {last}", doubt)


def _draw(game: GameLog) -> Drawing:
    starts = [date.fromisoformat(f"{month.month}-01") for month in game.months]
    x = [12 * start.year + start.month - 1 for start in starts]
    rates = [month.rate for month in game.months]
    figure, axes = charts.canvas(height=3.2)
    charts.scatter(axes, x, rates, label="Estimated")
    raw = [month.won / month.played for month in game.months]
    axes.plot(x, raw, "x", color=charts.COLOURS[1], markersize=7, label="Raw")
    ticks = range(x[0], x[-1] + 1, -(-(x[-1] + 1 - x[0]) // _MOST_TICKS))
    axes.set_xticks(ticks, [f"{date(tick // 12, tick % 12 + 1, 1):%b %Y}" for tick in ticks])
    axes.set(xlabel="Month", ylabel="Games won", ylim=(-0.04, 1.04))
    charts.percent_axis(axes)
    charts.legend(figure)
    return figure
