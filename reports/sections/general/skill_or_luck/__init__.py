"""The section that sets several games side by side, and ranks none."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from .....analysis.core.labels import Label
from .....analysis.general.skill_or_luck import SkillShare
from .....analysis.solitaires.deals import EVERYONE
from .....analysis.solitaires.skill_curve import SkillCurve
from .... import charts
from ....charts import MOST_SERIES, Axes, Drawing
from ....document import Block, Figure, Section, Table
from ....figures import line_figure
from ....labels import by_name, part_name, person
from ....players import differences, population, spoken_part
from ....words import MISSING, amount, listing, number, only_drawn, percent, quoted, rate, span
from ...solitaires.ladder import MOST_DRAWN, POPULATIONS, SPAN, WINNABLE, budget_axis, span_of
from .answers import Topic, on_shares, on_spans

QUESTIONS: Mapping[Topic, str] = {
    "spans": "What is skill worth in each game?",
    "shares": "How much of the result is skill?",
}
_POPULATIONS = POPULATIONS | {
    "close": "the closest third of pairs",
    "far": "the most uneven third of pairs",
    "weaker": "the weaker half",
    "stronger": "the stronger half",
}
_MOST_NAMED = 4
_CAVEAT = (
    "Duersch, Lambrecht and Oechssler measure a game by the standard deviation of its players' Elo "
    "ratings, which the last table gives too. Like the players' share and the games needed, it "
    "measures the players as much as the game: among equals every game is pure luck. Here we "
    "chose the players, so none of these figures ranks the games."
)
_SPANS_METHOD = (
    "A span runs from random play, or else the weakest player, to the player with the most wins. "
    "Rivals are counted in bands of the ratio of their speeds, and a tie counts half. Rates have "
    "Wilson's intervals, with the rounds of one game counted together."
)
_SHARES_METHOD = (
    "A logistic model gives each player's, or each pair of rivals', chance of a win. The players' "
    "share is the part of the variance of a win that it explains, less what a fit explains by "
    "chance, with errors clustered by game. The games needed are those after which the better of "
    "two has more wins with 95% probability (normal approximation), for the median pair of unequal "
    "players; solitaire players each get deals of their own. Elo ratings count two equal solitaire "
    "results as a draw. The intervals of these two come from 400 draws of the model's coefficients."
)


def section(
    found: Mapping[Label, SkillShare],
    people: Mapping[Label, Sequence[str] | None],
    left_out: Mapping[Label, str],
    about: Topic | None = None,
) -> Section:
    """`people` names a cell's players, where their settings do not say how they differ."""
    recorded = tuple(
        replace(
            one,
            name=part_name(label),
            experiment=label.experiment,
            population=_population(label, people[label]),
        )
        for label, one in found.items()
    )
    shown = [
        replace(one, name=spoken_part(label), population=_players(label, people[label]))
        for label, one in found.items()
    ]
    estimated = {label.experiment for label in found}
    missing = [label.experiment for label in left_out if label.experiment not in estimated]
    estimates = recorded, by_name(left_out, part_name)
    spans = on_spans(found, missing) if about != "shares" else ""
    shares = on_shares(found, missing)
    blocks = _spans(shown) if spans else []
    methods = [_SPANS_METHOD] * bool(spans)
    if about != "spans" or not spans:
        blocks += [shares] * bool(spans) + _shares(shown)
        methods.append(_SHARES_METHOD)
    title, headline = QUESTIONS["spans" if spans else "shares"], blocks[0]
    assert isinstance(headline, Table)
    return Section(title, spans or shares, blocks, " ".join(methods), (), headline, estimates)


def _population(label: Label, people: Sequence[str] | None) -> str:
    if people is None:
        return f"players with {differences(label.players)}"
    draws = f", each with a drawn {listing(label.players.drawn)}" if label.players.drawn else ""
    return f"{quoted(people)} in equal numbers{draws}"


def _players(label: Label, people: Sequence[str] | None) -> str:
    if people is None:
        return population(label.players)
    return f"{len(people)} players" if people[_MOST_NAMED:] else listing([*map(person, people)])


def _spans(lines: Sequence[SkillShare]) -> list[Block]:
    curves = {one.name: one.curve for one in lines if one.curve}
    races = {one.name: one.faster for one in lines if one.faster}
    blocks: list[Block] = []
    if curves:
        rows = [[name, *span_of(curve)] for name, curve in curves.items()]
        blocks.append(Table.folding("The span of skill", ["Game", *SPAN], rows))
        caption = "Each game's span of skill, and how many of its deals can be won at all."
        caption += only_drawn(MOST_DRAWN, len(curves))
        blocks.append(Figure("spans", caption, partial(_draw_spans, curves)))
    if traced := {name: curve for name, curve in curves.items() if curve.curve[1:]}:
        caption = (
            "Each game's expert, held to ever fewer positions, in its 95% band. Games count "
            "positions in different ways, so compare the curves' shapes and not their places."
        )
        caption += only_drawn(MOST_SERIES, len(traced), "line")
        blocks.append(Figure("skill-curves", caption, partial(_draw_curves, traced)))
    if races:
        rows = [
            [name, percent(band.ratio - 1, 0), rate(band.wins), f"{band.wins.n:,}"]
            for name, bands in races.items()
            for band in bands
        ]
        header = ["Game", "Faster by", "Finishes ahead", "Games"]
        blocks.append(Table.folding("The faster of two rivals", header, rows))
        series = {
            name: {100 * (band.ratio - 1): band.wins for band in bands}
            for name, bands in races.items()
        }
        caption = "How often the faster of two rivals finishes ahead, in its 95% band."
        axes = ("Faster by, in percent", "Finishes ahead")
        blocks.append(line_figure("speed", caption, series, *axes, line=0.5))
    return blocks


def _shares(lines: Sequence[SkillShare]) -> list[Block]:
    rows = [
        [one.name, _POPULATIONS[group], rate(share), f"{share.n:,}"]
        for one in lines
        for group, share in (one.shares or {EVERYONE: one.share}).items()
    ]
    header = ["Game", "Among", "Due to the player", "Games"]
    caption = (
        "How much of winning or losing is down to who plays. Each dot is one choice of players, "
        "and the bar runs from the least to the most."
    )
    caption += only_drawn(MOST_DRAWN, len(lines))
    return [
        Table.folding("The players' share of the result", header, rows),
        Figure("shares", caption, partial(_draw_shares, lines[:MOST_DRAWN])),
        _CAVEAT,
        _table(lines),
    ]


def _hours(share: SkillShare) -> str:
    hours = share.games.value * share.minutes_a_game / 60
    return number(hours) if math.isfinite(share.games.high) else MISSING


def _table(lines: Sequence[SkillShare]) -> Table:
    header = ["Game", "Players", "To tell two apart", "That is, hours", "Elo spread"]
    rows = [
        [one.name, one.population, span(one.games, "game"), _hours(one), amount(one.elo, 0)]
        for one in lines
    ]
    return Table("Other measures, for these players only", header, rows, folded=True)


def _rows(names: Sequence[str], across: str) -> tuple[Drawing, Axes]:
    """Start a figure with a row for each name, in the order given, and shares across."""
    figure, axes = charts.canvas(height=1.5 + 0.42 * len(names))
    axes.set_yticks(range(len(names)), [charts.row_name(name) for name in names])
    axes.set(xlabel=across, xlim=(-0.02, 1.02), ylim=(len(names) - 0.5, -0.5))
    charts.percent_axis(axes, "x")
    return figure, axes


def _draw_spans(curves: Mapping[str, SkillCurve]) -> Drawing:
    figure, axes = _rows([*curves][:MOST_DRAWN], "Games won")
    for row, curve in enumerate([*curves.values()][:MOST_DRAWN]):
        least, most = curve.weakest.wins.value, curve.best.wins.value
        axes.hlines(row, least, most, charts.COLOURS[0], lw=9, label="Weakest to best player")
        if curve.winnable:
            ends = (curve.winnable.least.value, curve.winnable.most.value)
            axes.plot(ends, [row] * 2, "D-", color=charts.COLOURS[1], label=WINNABLE)
    charts.legend(figure)
    return figure


def _draw_curves(curves: Mapping[str, SkillCurve]) -> Drawing:
    figure, axes = charts.canvas()
    for index, (name, found) in enumerate([*curves.items()][:MOST_SERIES]):
        budgets, wins = zip(*((step.budget or 0, step.wins) for step in found.curve), strict=True)
        charts.curve(axes, budgets, wins, index, name)
    budget_axis(axes)
    axes.set(ylabel="Games won", ylim=(-0.02, 1.02))
    charts.percent_axis(axes)
    charts.legend(figure)
    return figure


def _draw_shares(lines: Sequence[SkillShare]) -> Drawing:
    figure, axes = _rows([one.name for one in lines], "Due to the player")
    for row, one in enumerate(lines):
        values = sorted(share.value for share in (one.share, *one.shares.values()))
        axes.plot(values, [row] * len(values), "o-", color=charts.COLOURS[0])
    return figure
