"""The section on lost solitaire deals: whose fault they were, and what room there is to choose."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from .....analysis.core.intervals import ABSENT, Estimate
from .....analysis.core.labels import Label
from .....analysis.solitaires.fault import Fault, PlayerFault
from ....document import Block, Figure, Section, Table
from ....figures import dot_figure
from ....words import amount, only_drawn, rate
from .. import ladder
from ..ladder import MOST_DRAWN, bounds, by_setting, named, stacked_bars
from .answers import Faults, Record, Topic, on_choices, on_deals, on_losses, on_record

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
    result = Faults(named(found), named(left_out), about, player, record, question)
    topics = {
        "losses": (on_losses, _losses),
        "deals": (on_deals, _deals),
        "choices": (on_choices, _choices),
    }
    asked = [topics[result.about]] if result.about else list(topics.values())
    answer: list[str] = []
    blocks: list[Block] = []
    for say, show in asked:
        sentences, shown = say(result), show(result)
        opening = len(sentences) if result.about else 1
        answer += sentences[:opening]
        blocks += [*filter(None, [" ".join(sentences[opening:])]), *shown]
    if result.record:
        answer.append(on_record(result.record))
    brief = asked[0][1](replace(result, settings=dict([result.first])))
    return Section(
        result.question or QUESTIONS[result.about or "losses"],
        " ".join(answer),
        blocks,
        _METHOD,
        headline=next(block for block in brief if isinstance(block, Table)),
        estimates=result,
    )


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
        "that also allow for the deals left unknown."
    )
    series, axis = _by_player(result, lambda p: p.winnable.span), "Losses that could have been won"
    figure = dot_figure("winnable-losses", caption, series, axis, limits=(-0.02, 1.02))
    return [_CAUTION, figure, by_setting("Each player's losses", header, rows)]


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
    return [
        Figure("what-decides", caption, partial(stacked_bars, shares, _DECIDERS)),
        by_setting("Deals by who wins them", ["Kind of deal", "Share", "Out of"], rows),
    ]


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
    return [dot_figure("real-choices", caption, series, axis, unit=None, limits=(0, None)), table]


def _by_player(
    result: Faults, measure: Callable[[PlayerFault], Estimate]
) -> dict[str, dict[str, Estimate]]:
    return {
        setting: {name: measure(p) if measure(p).n else ABSENT for name, p in found.players.items()}
        for setting, found in result.settings.items()
    }
