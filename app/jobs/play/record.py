"""The record: a person's ended games, in groups that may fairly be counted together."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from cardluck.analysis.core.intervals import Estimate, wilson
from cardluck.analysis.solitaires.record import PlayRecord, play_record
from cardluck.analysis.solitaires.skill_curve import EXPERT, SkillCurve, Step, place_record
from cardluck.analysis.solitaires.winnability import Winnability
from cardluck.jobs import tables
from cardluck.jobs.play.reviews import Reviews
from cardluck.jobs.play.shapes import Group, Interval, Listed, Record, Rung, Skill, Stretch, Table
from cardluck.jobs.play.views import deal_words
from cardluck.readers.games_file import Saved, unusual
from cardluck.reports.labels import person
from cardluck.reports.sections.play import record as words
from cardluck.reports.sections.play.table import game_title

_MOST_LISTED = 200


def record_of(games: Sequence[Saved], ended: int, folder: Path) -> tuple[Record, list[int]]:
    """Count the first `ended` games. Also return the indices of those listed without a review."""
    errors, latest = Reviews(folder).errors(), range(len(games))[-_MOST_LISTED:]
    listed = [_listed(games[at], at + 1, at < ended, errors) for at in reversed(latest)]
    groups = _groups(games[:ended], errors)
    missing = [at for at in latest if at < ended and games[at].digest not in errors]
    return Record(groups=groups, games=listed, total=len(games), reviewing=0), missing


def _listed(saved: Saved, number: int, has_ended: bool, errors: Mapping[str, float]) -> Listed:
    return Listed(
        id=number,
        title=game_title(saved.game, unusual(saved.rules)),
        deal_words=deal_words(saved.source),
        when=saved.started,
        status="given_up" if has_ended and saved.status == "playing" else saved.status,
        moves=saved.moves,
        helped=list(saved.helped),
        errors=errors.get(saved.digest),
    )


def _groups(games: Sequence[Saved], errors: Mapping[str, float]) -> list[Group]:
    alike = defaultdict(list)
    for saved in games:
        alike[saved.game, saved.rules, saved.kind].append(saved)
    left = Counter((saved.game, saved.rules, saved.began_as) for saved in games if saved.helped)
    groups = []
    for key, own in alike.items():
        won, costs = [s.status == "won" for s in own], [errors.get(s.digest) for s in own]
        found = play_record(won, costs, 0 if own[0].helped else left[key])
        groups.append(_group(own, found))
    return sorted(groups, key=lambda group: (group["kind"] == "helped", -group["played"]))


def _group(games: Sequence[Saved], found: PlayRecord) -> Group:
    game, rules, kind = games[0].game, unusual(games[0].rules), games[0].kind
    no_skill, table = words.no_skill(kind, not rules, found.played), words.table(found)
    over_time = [
        Stretch(
            first=each.first,
            last=each.last,
            until=games[each.last - 1].day,
            wins=_interval(each.wins),
            errors=_interval(each.errors) if each.errors else None,
        )
        for each in found.stretches
    ]
    return Group(
        game=game,
        kind=kind,
        title=game_title(game, rules, kind),
        played=found.played,
        won=found.won,
        wins=_interval(found.wins),
        errors=_interval(found.errors) if found.errors else None,
        answer=words.wins(found),
        errors_answer=words.errors(found),
        trend_answer=words.trend(found),
        table=Table(caption=table.caption, header=[*table.header], rows=[*map(list, table.rows)]),
        over_time=over_time,
        skill=None if no_skill else _skill(game, found.wins),
        no_skill=no_skill,
    )


def _skill(game: str, wins: Estimate) -> Skill:
    curve = _skill_curve(game)
    you, winnable = place_record("you", wins, curve), curve.winnable
    assert winnable
    return Skill(
        answer=words.skill(you, curve),
        rungs=[Rung(name=person(step.player), wins=_interval(step.wins)) for step in curve.steps],
        winnable=_interval(winnable.span),
    )


def _skill_curve(game: str) -> SkillCurve:
    """Return a ladder's players, and between them the expert on smaller budgets."""
    row = next(row for row in tables.rows_of(tables.LADDERS) if row["game"] == game)
    steps = [Step(name, name, None, math.nan, wilson(*wins)) for name, wins in row["wins"].items()]
    steps += [
        Step(words.hurried_name(level), EXPERT, budget, math.nan, wilson(*wins))
        for level, (budget, *wins) in enumerate(sorted(row["budgets"]), start=1)
    ]
    unwinnable = row["deals"] - row["winnable"] - row["undecided"]
    winnable = Winnability.of(row["winnable"], unwinnable, row["undecided"]).share
    return SkillCurve(sorted(steps, key=lambda step: step.wins.value), winnable)


def _interval(estimate: Estimate) -> Interval:
    return Interval(value=estimate.value, low=estimate.low, high=estimate.high)
