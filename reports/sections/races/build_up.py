"""The section on how an edge builds over a match."""

from collections.abc import Mapping
from dataclasses import dataclass

from ....analysis.core.labels import Label
from ....analysis.general.win_rate import CLEAR, Standing
from ....analysis.races.build_up import BuildUp
from ...document import Section, Table
from ...figures import line_figure
from ...labels import by_name
from ...players import shuffle_name
from ...words import count, percent, points, rate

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
    won = f"Rounds won by “{player}”"
    table = Table(won, ["Setting", "First round", "Last round", "Change", "Matches"], rows)
    caption = f"{won} as a match goes on. Bands are 95% intervals."
    curves = {name: dict(enumerate(match.rounds, start=1)) for name, match in settings.items()}
    figure = line_figure("build-up", caption, curves, "Round of the match", won)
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
