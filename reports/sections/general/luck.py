"""The section on where the luck comes from."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ....analysis.core.cases import Measure
from ....analysis.core.intervals import Estimate
from ....analysis.core.labels import Label, counterparts
from ....analysis.general.luck import SOURCES, LuckSplit
from ... import charts
from ...document import Block, Figure, Section, Table
from ...figures import dot_figure
from ...formats.summary import listed
from ...words import rate, sentences
from ..cases import Check, cases_table, holding

QUESTION = "Where does the luck come from?"
_NAMES = {"skill": "the players", "deal": "the deal", "play": "chance in play"}
_SOURCE_NAMES = {"skill": "players", "deal": "deal", "play": "play"}
_MEANING = (
    "Read the three shares in order. If we knew who is playing, the first share of the variance "
    "would go. If we knew the deal as well, the second would. The third is what remains when the "
    "same players play the same deal again: timing, missed cards, shuffles of the hand."
)
_SOURCES = (
    "The same variance in finer parts. “×” marks what only a combination explains: the same "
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
    firsts = list({split.case: split for split in reversed(splits)}.values())[::-1]
    shown = firsts if len(firsts) > 1 else splits
    caption = "Each source's share of the variance. Bars are 95% intervals."
    caption += " Only each case's first setting is drawn." if len(shown) < len(splits) else ""
    checks = _checks(found)
    blocks: list[Block] = [
        _figure("luck", caption, {split.label: _main(split) for split in shown}),
        _MEANING,
        _table(splits),
        *cases_table(splits[0].case, checks),
        _figure("luck-sources", _SOURCES, {split.label: _sources(split) for split in shown}),
    ]
    elsewhere = holding(checks[:: len(_NAMES)], "the players' share")
    answer = sentences(_answer(splits[0], len(splits) > len(firsts)), elsewhere)
    return Section(QUESTION, answer, blocks, _METHOD, estimates=tuple(splits))


def _main(split: LuckSplit) -> dict[str, Estimate]:
    return {name: getattr(split, source) for source, name in _NAMES.items()}


def _sources(split: LuckSplit) -> dict[str, Estimate]:
    names = (" × ".join(_SOURCE_NAMES[name] for name in source) for source in SOURCES)
    return dict(zip(names, split.sources.values(), strict=True))


def _answer(split: LuckSplit, named: bool) -> str:
    among = f"Among players with {split.population}, who" if split.population else "Who"
    return (
        f"{among} is playing explains {rate(split.skill)} of the variation in {split.outcome}"
        f"{f' ({split.label})' if named else ''}. The rest is luck: {rate(split.deal)} comes from "
        f"the deal, and {rate(split.play)} from chance in play."
    )


def _checks(found: Mapping[Label, LuckSplit]) -> list[Check]:
    first = next(iter(found))
    headline = {name: Measure(share, is_share=True) for name, share in _main(found[first]).items()}
    return [
        Check(label.case, f"due to {name}", headline[name], Measure(share))
        for label in counterparts(first, found)
        for name, share in _main(found[label]).items()
    ]


def _table(splits: Sequence[LuckSplit]) -> Table:
    header = ["Setting", *map(charts.sentence, _main(splits[0])), "Games"]
    rows = [[s.label, *map(rate, _main(s).values()), f"{s.skill.n:,}"] for s in splits]
    return Table.folding("Shares of the variance", header, rows)


def _figure(name: str, caption: str, series: Mapping[str, Mapping[str, Estimate]]) -> Figure:
    return dot_figure(name, caption, series, "Share of the variance", limits=(-0.01, None))
