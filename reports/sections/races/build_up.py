"""The section on how an edge builds over a match."""

from collections.abc import Mapping
from dataclasses import dataclass

from ....analysis.core.labels import Label
from ....analysis.races.build_up import BuildUp, Course, Drift, find_drift
from ...document import Block, Section, Table
from ...figures import line_figure
from ...labels import by_name, does
from ...players import shuffle_name, situation
from ...words import brief, capital, count, gain, rate, shares, spelled, within

QUESTION = "Does the edge build over a match?"
_COURSES = {  # the verdict, and the same for another setting
    Course.BUILDS: ("Yes.", "it builds"),
    Course.FADES: ("No, it fades.", "it fades"),
    Course.TURNS: ("No, it changes sides.", "it changes sides"),
    Course.STAYS: ("No.", "it stays the same"),
}
_WHY = (
    "A deck that is not well shuffled keeps some order from the round before, and play then sorts "
    "it further. So each round can start from a different kind of deck."
)
_METHOD = (
    "Each round's win rate has Wilson's interval over games, and only rounds that every game "
    "reached are used. The change from the first round to the last is taken game by game, and "
    "widened by Bonferroni's rule for the number of settings."
)


@dataclass(frozen=True)
class Matches:
    player: str
    settings: dict[str, BuildUp]


def section(
    found: Mapping[Label, BuildUp],
    player: str,
    only_shuffles_differ: bool,
    even: Mapping[Label, float],
) -> Section:
    settings = by_name(found)
    if only_shuffles_differ:
        by_shuffle = {shuffle_name(label.players[player]): one for label, one in found.items()}
        settings = by_shuffle if len(by_shuffle) == len(found) else settings
    drift = find_drift(found, even)
    named = by_name(found, lambda label: capital(situation(label, player, "all games")))
    rows = [
        [name, rate(m.rounds[0]), rate(m.rounds[-1]), gain(m.change.estimate), f"{m.rounds[0].n:,}"]
        for name, m in named.items()
    ]
    won = f"Rounds that {_wins(drift, player)}"
    curves = {name: dict(enumerate(match.rounds, start=1)) for name, match in named.items()}
    caption = f"{won} as a match goes on. Bands are 95% intervals."
    blocks: list[Block] = [
        Table.folding(won, ["Setting", "First round", "Last round", "Change", "Matches"], rows),
        *[_WHY] * any(one.is_lazy for one in drift.label.players),
        line_figure("build-up", caption, curves, "Round of the match", won),
    ]
    told = answer(drift, player)
    return Section(QUESTION, told, blocks, _METHOD, estimates=Matches(player, settings))


def answer(drift: Drift, player: str) -> str:
    rounds, wins = drift.match.rounds, _wins(drift, player)
    if drift.course is Course.UNCLEAR:
        matches = count(rounds[0].n, "match")
        return f"We cannot tell from {matches}: no change from first round to last stands out."
    if drift.course is Course.STAYS:
        return f"No. {capital(wins)} the last round as often as the first."
    where, (first, last) = situation(drift.label, player), shares(rounds[0], rounds[-1])
    finding = f"{wins} {first} of first rounds, and {last} by round {spelled(len(rounds))}."
    contrary = ""
    if drift.contrary:
        label, course = drift.contrary
        contrary = f"With {situation(label, player)} {_COURSES[course][1]}."
    return brief(f"{_COURSES[drift.course][0]} {within(where, finding)}", contrary)


def _wins(drift: Drift, player: str) -> str:
    return does(player, "win", drift.label.players.names)
