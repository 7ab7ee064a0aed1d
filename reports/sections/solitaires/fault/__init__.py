"""The section on lost solitaire deals: whose fault they were, and what room there is to choose."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from .....analysis.core.intervals import ABSENT, Estimate
from .....analysis.core.labels import Label
from .....analysis.solitaires.fault import Fault, PlayerFault
from .....analysis.solitaires.winnability import MANY_UNKNOWN, Bounds
from ....document import Block, Figure, Section, Table
from ....figures import dot_figure
from ....words import MISSING, amount, only_drawn, percent, rate
from .. import ladder
from ..ladder import MOST_DRAWN, bounds, by_setting, named, spoken, stacked_bars
from .answers import Faults, Record, Topic, on_choices, on_deals, on_losses

QUESTIONS: Mapping[Topic, str] = {
    "losses": "Was a loss the player's fault?",
    "deals": "Does the deal outweigh the choices?",
    "choices": "How many real choices has a game?",
}
_DECIDERS = {
    "Every player wins": ladder.WON,
    "Some players win": ladder.MIXED,
    "Only the solver wins": ladder.HIDDEN,
    "Unknown": ladder.UNKNOWN,
    "Cannot be won": ladder.LOST,
}
_CAUTION = (
    "“Could have been won” means that some line of play wins the deal. Where cards are hidden or "
    "redealt, nothing on the table may point to that line, so this is the most that can be blamed "
    "on the player. The share that another player won is a fairer test."
)
_METHOD = (
    "Every player and the solver meet the same deals. A lost deal is winnable if anyone won it; "
    "unknown deals give a lower and an upper bound, widened by Wilson's interval. The deal's share "
    "of the variation is the mean covariance of two players' results, the player's is the variance "
    "of their win rates, and both have bootstrap intervals. All of these depend on the players "
    "that the experiment lists. A person's winnable losses are all their losses, less the share "
    "of deals that cannot be won."
)


def section(
    found: Mapping[Label, Fault],
    left_out: Mapping[Label, str],
    about: Topic | None,
    player: str | None,
    record: Record | None,
    question: str | None,
) -> Section:
    result = Faults(spoken(found), named(left_out), about, player, record, question)
    topics = {
        "losses": (on_losses, _losses),
        "deals": (on_deals, _deals),
        "choices": (on_choices, _choices),
    }
    say, show = topics[about or "losses"]
    blocks = show(result)
    if record:
        blocks.insert(1, _record(record))
    if not about:
        blocks += [on_deals(result), *_deals(result), on_choices(result), *_choices(result)]
    headline = show(replace(result, settings=dict([result.first])))[0]
    assert isinstance(headline, Table)
    return Section(
        question or QUESTIONS[about or "losses"],
        say(result),
        blocks,
        _METHOD,
        headline=headline,
        estimates=replace(result, settings=named(found)),
    )


def _record(record: Record) -> Table:
    fault = record.standing.fault
    row = [
        f"{record.won:,} of {record.wins.n:,}",
        rate(record.wins),
        _range(fault) if fault else MISSING,
    ]
    return Table(
        "A person's own games", ["Record", "Wins", "Losses that could have been won"], [row]
    )


def _range(found: Estimate) -> str:
    """The ends alone, since the middle would be a guess at the undecided deals."""
    return " to ".join(dict.fromkeys((percent(found.low), percent(found.high))))


def _losses(result: Faults) -> list[Block]:
    rows = [
        [
            label,
            name,
            rate(p.wins),
            f"{p.winnable.least.n:,}",
            bounds(p.winnable),
            rate(p.won_by_another),
        ]
        for label, found in result.settings.items()
        for name, p in found.players.items()
    ]
    header = ["Player", "Wins", "Losses", "Could have been won", "Won by another player"]
    caption = (
        "The share of each player's lost deals that could have been won. Bars are 95% intervals "
        "that also allow for the deals left unknown; where those are many, there is no dot."
    )
    series, axis = _by_player(result, lambda p: _bar(p.winnable)), "Losses that could have been won"
    figure = dot_figure("winnable-losses", caption, series, axis, limits=(-0.02, 1.02))
    return [by_setting("Each player's losses", header, rows), _CAUTION, figure]


def _bar(found: Bounds) -> Estimate:
    return replace(found.span, value=math.nan) if found.unknown > MANY_UNKNOWN else found.span


def _deals(result: Faults) -> list[Block]:
    kinds = {label: vars(found.deciders).values() for label, found in result.settings.items()}
    shares = {label: [kind.value for kind in each] for label, each in kinds.items()}
    rows = [
        [label, name, rate(kind), f"{kind.n:,}"]
        for label, each in kinds.items()
        for name, kind in zip(_DECIDERS, each, strict=True)
    ]
    caption = "Who wins each deal. The deal decides at both ends of a bar, and choices in between."
    caption += only_drawn(MOST_DRAWN, len(shares))
    blocks: list[Block] = [
        by_setting("Deals by who wins them", ["Kind of deal", "Share", "Out of"], rows),
        Figure("what-decides", caption, partial(stacked_bars, shares, _DECIDERS)),
    ]
    splits = [
        [label, rate(split.deal), rate(split.player)]
        for label, found in result.settings.items()
        if (split := found.variation)
    ]
    if splits:
        caption = (
            "How much of winning or losing goes with the deal, and with who plays it. The rest is "
            "how one player's choices happen to suit one deal, so choices can decide most deals "
            "even where the players differ little"
        )
        blocks.append(by_setting(caption, ["The deal", "The player"], splits))
    return blocks


def _choices(result: Faults) -> list[Block]:
    rows = [
        [label, name, *map(amount, (p.choices, p.moves, p.minutes)), f"{p.choices.n:,}"]
        for label, found in result.settings.items()
        for name, p in found.players.items()
    ]
    header = ["Player", "Real choices", "Moves", "Minutes", "Deals"]
    table = by_setting("The mean length of a game, won or lost", header, rows)
    if not result.about:
        return [table]
    series, axis = _by_player(result, lambda p: p.choices), "Real choices a game"
    caption = "Real choices in a game, with 95% intervals."
    return [table, dot_figure("real-choices", caption, series, axis, unit=None, limits=(0, None))]


def _by_player(
    result: Faults, measure: Callable[[PlayerFault], Estimate]
) -> dict[str, dict[str, Estimate]]:
    return {
        setting: {name: measure(p) if measure(p).n else ABSENT for name, p in found.players.items()}
        for setting, found in result.settings.items()
    }
