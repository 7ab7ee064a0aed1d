"""The section that puts several games on one scale."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from ....analysis.core.intervals import ABSENT
from ....analysis.core.labels import Label
from ....analysis.general.skill_or_luck import SkillShare
from ... import charts
from ...charts import Drawing
from ...document import Block, Figure, Section, Table
from ...labels import by_name, part_name
from ...players import differences
from ...words import MISSING, amount, listing, number, only_drawn, percent, quoted, rate, span

QUESTION = "Which game is skill, and which is luck?"
_MOST_DRAWN = 25
_CAVEAT = (
    "Duersch, Lambrecht and Oechssler measure a game by the standard deviation of its players' Elo "
    "ratings, which the table gives too. Like the other two measures, it measures the players as "
    "much as the game: among equals every game is pure luck. Here we chose the players, so "
    "another choice may give another order."
)
_METHOD = (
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
) -> Section:
    """`people` names a cell's players, where their settings do not say how they differ."""
    shares = tuple(
        replace(
            share,
            name=part_name(label),
            experiment=label.experiment,
            population=_population(label, people[label]),
        )
        for label, share in found.items()
    )
    firsts = {share.experiment: share for share in reversed(shares)}.values()
    ranked = sorted(firsts, key=lambda share: -share.share.value)
    estimated = {label.experiment for label in found}
    missing = {k.experiment: why for k, why in left_out.items() if k.experiment not in estimated}
    unknown = [f"We cannot tell for {name}: {cause}." for name, cause in missing.items()]
    answer = " ".join([_shares(ranked), _games(ranked), _players(shares), *unknown[:1]])
    caption = (
        "Left, how much of winning or losing is down to who plays. Right, how many games tell a "
        "typical pair apart, on a logarithmic scale. Bars are 95% intervals."
    )
    table = _table(shares)
    caption += only_drawn(_MOST_DRAWN, len(shares))
    blocks: list[Block] = [
        Figure("skill-or-luck", caption, partial(_chart, shares)),
        table,
        _CAVEAT,
    ]
    brief = Table(table.caption, table.header[:3], [row[:3] for row in table.rows])
    estimates = shares, by_name(left_out, part_name)
    return Section(QUESTION, answer, blocks, _METHOD, headline=brief, estimates=estimates)


def _population(label: Label, people: Sequence[str] | None) -> str:
    if people is None:
        return f"players with {differences(label.players)}"
    draws = f", each with a drawn {listing(label.players.drawn)}" if label.players.drawn else ""
    return f"{quoted(people)} in equal numbers{draws}"


def _shares(ranked: Sequence[SkillShare]) -> str:
    each = listing([f"{rate(share.share)} in {share.name}" for share in ranked])
    text = f"Who is playing explains this much of winning or losing one game: {each}."
    if len(ranked) > 1 and ranked[0].share.low <= ranked[1].share.high:
        text += " We cannot tell which comes first."
    return text


def _games(ranked: Sequence[SkillShare]) -> str:
    each = listing([f"{span(share.games, 'game')} of {share.name}" for share in ranked])
    return f"To tell a typical pair of these players apart, 19 times in 20, takes {each}."


def _players(shares: Sequence[SkillShare]) -> str:
    text = "These figures say as much about the players we chose as about the games"
    for name in dict.fromkeys(share.experiment for share in shares):
        own = [share for share in shares if share.experiment == name]
        low, high = (pick(own, key=lambda share: share.share.value) for pick in (min, max))
        if low.population != high.population and low.share.high < high.share.low:
            return (
                f"{text}: the share is {percent(low.share.value, 0)} in {low.name} but "
                f"{percent(high.share.value, 0)} in {high.name}."
            )
    return f"{text}."


def _hours(share: SkillShare) -> str:
    hours = share.games.value * share.minutes_a_game / 60
    return number(hours) if math.isfinite(share.games.high) else MISSING


def _table(shares: Sequence[SkillShare]) -> Table:
    header = ["Game", "Due to the player", "To tell two apart", "That is, hours", "Elo spread"]
    rows = [
        [
            share.name,
            rate(share.share),
            span(share.games, "game"),
            _hours(share),
            amount(share.elo, 0),
            share.population,
            f"{share.share.n:,}",
        ]
        for share in shares
    ]
    return Table("All games on one scale", [*header, "Players", "Games played"], rows)


def _chart(shares: Sequence[SkillShare]) -> Drawing:
    shown = sorted(shares[:_MOST_DRAWN], key=lambda share: -share.share.value)
    figure, (left, right) = charts.canvas(columns=2, height=1.2 + 0.38 * len(shown), sharey=True)
    names = [share.name for share in shown]
    charts.dots(left, names, [share.share for share in shown])
    games = [share.games if math.isfinite(share.games.high) else ABSENT for share in shown]
    charts.dots(right, names, games, 1)
    left.set(xlabel="Due to the player", xlim=(0, None))
    charts.percent_axis(left, "x")
    right.set(xlabel="Games to tell two apart")
    if any(estimate is not ABSENT for estimate in games):
        charts.log_axis(right, "x")
    return figure
