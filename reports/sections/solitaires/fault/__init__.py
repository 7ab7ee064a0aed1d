"""The section on lost solitaire deals: whose fault they were, and what room there is to choose."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from .....analysis.core.intervals import ABSENT, Estimate
from .....analysis.core.labels import Label
from .....analysis.solitaires.fault import Fault, PlayerFault
from .....analysis.solitaires.ladder import Hidden
from ....document import Block, Figure, Section, Table
from ....figures import dot_figure
from ....labels import person
from ....words import MISSING, amount, only_drawn, rate, within
from .. import ladder
from ..ladder import (
    KINDS_OF_RECORD,
    MOST_DRAWN,
    POPULATIONS,
    SOLVERS_EDGE,
    by_setting,
    kinds_of_record,
    named,
    place,
    spoken,
    stacked_bars,
)
from .answers import Faults, Record, Topic, on_best, on_choices, on_deals, on_losses

QUESTIONS: Mapping[Topic, str] = {
    "losses": "Was a loss the player's fault?",
    "deals": "Does the deal outweigh the choices?",
    "choices": "How many real choices has a game?",
}
_KINDS = {
    "The best player won": ladder.WON,
    "It took the solver": ladder.HIDDEN,
    "Undecided": ladder.UNKNOWN,
    "Nobody could win": ladder.LOST,
}
_DECIDERS = {
    "Every player wins": ladder.WON,
    "Some players win": ladder.MIXED,
    "Only the solver wins": ladder.HIDDEN,
    "Unknown": ladder.UNKNOWN,
    "Cannot be won": ladder.LOST,
}
_HIDDEN = (
    "Only a deal that the best player won counts against a player, since the two saw the same "
    "cards. The solver wins by {}, so its wins are not held against anyone. They are not "
    "all out of reach: a stronger player might win some, and a weaker one now and then does so by "
    "luck. The best player has nobody here to be held against, which does not make it faultless."
)
_NOTHING_HIDDEN = (
    "Where nothing is hidden, whatever the solver won, a player could have found by thinking "
    "further. Both kinds of winnable loss are mistakes, though the solver's may be hard to see."
)
_METHOD = (
    "Every player and the solver meet the same deals. The best player is the one with the most "
    "wins who is no solver. A lost deal is winnable if anyone won it, hopeless if the solver's "
    "complete search failed, and otherwise undecided. Shares have Wilson's intervals. Where "
    "something is hidden, the verdict rests on the best player's lead as a share of the losses, "
    "so wins that went the other way cancel. The deal's share of the variation is the mean "
    "covariance of two players' results, the player's is the variance of their win rates, and "
    "both have bootstrap intervals. A person's losses are split by the rates alone, as if the "
    "best player had won every deal that the person won."
)


def section(
    found: Mapping[Label, Fault],
    left_out: Mapping[Label, str],
    about: Topic | None,
    player: str | None,
    record: Record | None,
    question: str | None,
    has_expert: bool,
) -> Section:
    result = Faults(spoken(found), named(left_out), about, player, record, question, has_expert)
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
    row = [f"{record.won:,} of {record.wins.n:,}", rate(record.wins), place(record.standing)]
    header = ["Record", "Wins", "Stands", *KINDS_OF_RECORD]
    caption = "A person's own games, and the kinds of their losses"
    return Table(caption, header, [[*row, *kinds_of_record(record.standing)]])


def _kinds(found: Fault, name: str) -> list[str]:
    saved, *others = map(rate, vars(found.players[name].kinds).values())
    return [MISSING if name == found.best else saved, *others]


def _losses(result: Faults) -> list[Block]:
    rows = [
        [label, name, rate(p.wins), f"{p.winnable.least.n:,}", *_kinds(found, name)]
        for label, found in result.settings.items()
        for name, p in found.players.items()
    ]
    table = by_setting("Each player's losses, by kind", ["Player", "Wins", "Losses", *_KINDS], rows)
    setting, found = result.first
    hidden = dict.fromkeys(one.ladder.hidden for one in result.settings.values())
    notes = [
        _NOTHING_HIDDEN if kind is Hidden.NOTHING else _HIDDEN.format(SOLVERS_EDGE[kind])
        for kind in hidden
    ]
    bars = {
        f"{name} ({p.winnable.least.n:,})": [kind.value for kind in vars(p.kinds).values()]
        for name, p in found.players.items()
        if p.winnable.least.n
    }
    if not bars:
        return [table]
    caption = within(setting, "each player's losses by kind, with their number in brackets.")
    caption += f" The best player is {person(found.best, found.players)}."
    caption += only_drawn(MOST_DRAWN, len(bars), "player")
    figure = Figure("kinds-of-loss", caption, partial(stacked_bars, bars, _KINDS, "losses"))
    if found.players[found.best].winnable.least.n and result.loser != found.best:
        notes.append(on_best(setting, found))
    return [table, figure, *notes]


def _deals(result: Faults) -> list[Block]:
    kinds = {label: vars(found.deciders).values() for label, found in result.settings.items()}
    shares = {label: [kind.value for kind in each] for label, each in kinds.items()}
    rows = [
        [label, name, rate(kind), f"{kind.n:,}"]
        for label, each in kinds.items()
        for name, kind in zip(_DECIDERS, each, strict=True)
    ]
    caption = "Who wins each deal. Play decides those that some players win."
    caption += only_drawn(MOST_DRAWN, len(shares))
    blocks: list[Block] = [
        by_setting("Deals by who wins them", ["Kind of deal", "Share", "Out of"], rows),
        Figure("what-decides", caption, partial(stacked_bars, shares, _DECIDERS)),
    ]
    splits = [
        [label, POPULATIONS[population], rate(split.deal), rate(split.player)]
        for label, found in result.settings.items()
        for population, split in found.variations.items()
    ]
    if splits:
        caption = (
            "How much of winning or losing goes with the deal, and with who plays it. Both depend "
            "on the players chosen. The rest is how one player's choices happen to suit one deal"
        )
        blocks.append(by_setting(caption, ["Among", "The deal", "The player"], splits))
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
