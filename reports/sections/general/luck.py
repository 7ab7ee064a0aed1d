"""The section on where the luck comes from."""

from collections.abc import Mapping
from dataclasses import replace

from ....analysis.core.cases import Measure
from ....analysis.core.doubt import Doubt
from ....analysis.core.intervals import Estimate
from ....analysis.core.labels import Label, counterparts
from ....analysis.general.luck import SOURCES, Luckiest, LuckSplit, luckiest
from ...document import Block, Figure, Section, Table
from ...figures import dot_figure
from ...formats.summary import listed
from ...labels import by_name, does
from ...players import population, situation, spoken_cell
from ...words import brief, capital, clipped, rate, share
from ..cases import Check, cases_table, caveat

QUESTION = "Where does the luck come from?"
_NAMES = {"skill": "the players", "deal": "the deal", "play": "chance in play"}
_SOURCE_NAMES = {"skill": "players", "deal": "deal", "play": "play"}
_MEANING = (
    "Read the three shares in order. If we knew who is playing, the first share of the surprise "
    "would go. If we knew the deal as well, the second would. The third is what remains when the "
    "same players play the same deal again: timing, missed cards, shuffles of the hand."
)
_SOURCES = (
    "The same shares in finer parts. “×” marks what only a combination explains: the same "
    "shuffle of the hand helps with one deal and hurts with another. A combination counts above "
    "for the last source in its name."
)
_METHOD = (
    "Each game is played for every combination of some draws of the players, the deal and chance "
    "in play. A three-way random-effects analysis of variance gives each game's unbiased "
    "components, so sampling noise is not mistaken for a source. Shares are ratios of their means "
    "over games, with delta-method intervals, and are cut off at 0. Among rivals, a lead that one "
    "player has in every game counts as the players' share."
)


def section(
    found: Mapping[Label, LuckSplit], rivals: bool, whose_win: Mapping[int, str] | None
) -> Section:
    """`whose_win` has a player for each cell, if wins were split and not the score margin."""
    splits = [
        replace(
            split,
            population=split.population if rivals else "",
            outcome=f"whether “{whose_win[label.cell]}” wins" if whose_win else "the score margin",
        )
        for label, split in zip(found, listed(found), strict=True)
    ]
    named = by_name({label: label for label in found}, spoken_cell)
    lead = luckiest(found)
    others = counterparts(lead.label, found)
    drawn = {lead.label, *others} if others else found
    shown = {name: found[label] for name, label in named.items() if label in drawn}
    caption = "Each source's share of the result. Bars are 95% intervals."
    caption += " Only the answer's setting is drawn." if len(shown) < len(splits) else ""
    checks = _checks(found, lead.label)
    blocks: list[Block] = [
        _table({name: found[label] for name, label in named.items()}),
        *cases_table(lead.label.case, checks),
        _figure("luck", caption, {name: _main(split) for name, split in shown.items()}),
        _MEANING,
        _figure("luck-sources", _SOURCES, {name: _sources(split) for name, split in shown.items()}),
    ]
    result = "whether " + does(whose_win[lead.label.cell], "win") if whose_win else "the margin"
    elsewhere = caveat(checks[:: len(_NAMES)], "the players' share")
    text = _answer(found, lead, result, rivals, elsewhere)
    return Section(QUESTION, text, blocks, _METHOD, estimates=tuple(splits))


def _main(split: LuckSplit) -> dict[str, Estimate]:
    return {name: getattr(split, source) for source, name in _NAMES.items()}


def _sources(split: LuckSplit) -> dict[str, Estimate]:
    names = (" × ".join(_SOURCE_NAMES[name] for name in source) for source in SOURCES)
    return dict(zip(names, split.sources.values(), strict=True))


def _answer(
    found: Mapping[Label, LuckSplit], lead: Luckiest, result: str, rivals: bool, elsewhere: str
) -> str:
    label = lead.label
    names = [_NAMES[source] for source in lead.ranked]
    parts = [share(getattr(found[label], source)) for source in lead.ranked]
    where = f"among {population(label.players)}, " * rivals
    if label.swept:
        where = f"with {clipped(situation(replace(label, case=None)))}, "
    hedge = {Doubt.SURE: "", Doubt.PROBABLE: "probably "}.get(lead.doubt, "perhaps ")
    finding = (
        f"{where}{names[0]} {hedge}count{'s' * (lead.ranked[0] != 'skill')} most: {parts[0]} of "
        f"what decides {result}, against {parts[1]} for {names[1]} and {parts[2]} for {names[2]}."
    )
    remark = ""
    if lead.fairest:
        setting = clipped(situation(replace(lead.fairest, case=None)))
        remark = f"With {setting} the players' share is {share(found[lead.fairest].skill)}."
    return brief(capital(finding), elsewhere or remark)


def _checks(found: Mapping[Label, LuckSplit], first: Label) -> list[Check]:
    headline = {name: Measure(part, is_share=True) for name, part in _main(found[first]).items()}
    return [
        Check(label.case, f"due to {name}", headline[name], Measure(part))
        for label in counterparts(first, found)
        for name, part in _main(found[label]).items()
    ]


def _table(splits: Mapping[str, LuckSplit]) -> Table:
    header = ["Setting", *map(capital, _NAMES.values()), "Games"]
    rows = [[name, *map(rate, _main(s).values()), f"{s.skill.n:,}"] for name, s in splits.items()]
    return Table.folding("What decides the result", header, rows)


def _figure(name: str, caption: str, series: Mapping[str, Mapping[str, Estimate]]) -> Figure:
    return dot_figure(name, caption, series, "Share of the result", limits=(-0.01, None))
