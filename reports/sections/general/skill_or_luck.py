"""The section that puts several games on one scale."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from ....analysis.core.doubt import Doubt
from ....analysis.core.intervals import ABSENT
from ....analysis.core.labels import Label
from ....analysis.general.skill_or_luck import Scale, SkillShare, ends_of_scale
from ... import charts
from ...charts import Drawing
from ...document import Block, Figure, Section, Table
from ...labels import by_name, part_name, person
from ...players import differences, population, situation, spoken_part
from ...words import (
    MISSING,
    amount,
    brief,
    clipped,
    hedged,
    listing,
    number,
    only_drawn,
    quoted,
    rate,
    shares,
    span,
)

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
    caption = (
        "Left, how much of winning or losing is down to who plays. Right, how many games tell a "
        "typical pair apart, on a logarithmic scale. Bars are 95% intervals."
    )
    table = _table(shown)
    caption += only_drawn(_MOST_DRAWN, len(shown))
    blocks: list[Block] = [table, Figure("skill-or-luck", caption, partial(_chart, shown)), _CAVEAT]
    short = Table(table.caption, table.header[:3], [row[:3] for row in table.rows])
    estimates = recorded, by_name(left_out, part_name)
    text = _answer(found, ends_of_scale(found), missing)
    return Section(QUESTION, text, blocks, _METHOD, headline=short, estimates=estimates)


def _population(label: Label, people: Sequence[str] | None) -> str:
    if people is None:
        return f"players with {differences(label.players)}"
    draws = f", each with a drawn {listing(label.players.drawn)}" if label.players.drawn else ""
    return f"{quoted(people)} in equal numbers{draws}"


def _players(label: Label, people: Sequence[str] | None) -> str:
    return population(label.players) if people is None else listing([*map(person, people)])


def _answer(found: Mapping[Label, SkillShare], scale: Scale, missing: Sequence[str]) -> str:
    most, least = shares(found[scale.most].share, found[scale.least].share)
    high, low = (clipped(label.experiment, 4) for label in (scale.most, scale.least))
    finding = f"Among the players we chose, skill decides {most} of the result in {high}"
    finding += "." if scale.most == scale.least else f", and {least} in {low}."
    caveat = "Other players would give other figures."
    if scale.most != scale.least and scale.doubt is not Doubt.SURE:
        caveat = hedged("they differ", scale.doubt)
    elif scale.shift:
        first, other = scale.shift
        old, new = shares(found[first].share, found[other].share)
        where = clipped(situation(other))
        caveat = f"But {clipped(first.experiment, 4)} goes from {old} to {new} with {where}."
    remark = f"There is too little to go on for {clipped(missing[0], 4)}." if missing else ""
    return brief(finding, caveat, remark)


def _hours(share: SkillShare) -> str:
    hours = share.games.value * share.minutes_a_game / 60
    return number(hours) if math.isfinite(share.games.high) else MISSING


def _table(lines: Sequence[SkillShare]) -> Table:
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
        for share in lines
    ]
    return Table("All games on one scale", [*header, "Players", "Games played"], rows)


def _chart(lines: Sequence[SkillShare]) -> Drawing:
    shown = sorted(lines[:_MOST_DRAWN], key=lambda share: -share.share.value)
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
