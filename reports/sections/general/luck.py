"""The section on where the luck comes from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from ....analysis.core.intervals import Estimate
from ....analysis.general.luck import LuckSplit
from ... import charts
from ...document import Block, Figure, Section, Table
from ...words import rate
from ..cases import holding

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Drawing

QUESTION = "Where does the luck come from?"
_NAMES = {"skill": "the players", "deal": "the deal", "play": "chance in play"}
_OPEN_ROWS = 12
_MOST_DRAWN = 4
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


def section(splits: Sequence[LuckSplit]) -> Section:
    firsts = list({split.case: split for split in reversed(splits)}.values())[::-1]
    shown = (firsts if len(firsts) > 1 else splits)[:_MOST_DRAWN]
    caption = "Each source's share of the variance. Bars are 95% intervals."
    blocks: list[Block] = [
        Figure("luck", caption, partial(_chart, shown, _main)),
        _MEANING,
        _table(splits),
        Figure("luck-sources", _SOURCES, partial(_chart, shown, _sources)),
    ]
    answer = f"{_answer(splits[0], len(splits) > len(firsts))} {_checks(splits)}".strip()
    return Section(QUESTION, answer, blocks, _METHOD)


def _main(split: LuckSplit) -> dict[str, Estimate]:
    return {name: getattr(split, source) for source, name in _NAMES.items()}


def _sources(split: LuckSplit) -> dict[str, Estimate]:
    return {name.replace("skill", "players"): share for name, share in split.sources.items()}


def _answer(split: LuckSplit, named: bool) -> str:
    among = f"Among players with {split.population}, who" if split.population else "Who"
    return (
        f"{among} is playing explains {rate(split.skill)} of the variation in {split.outcome}"
        f"{f' ({split.label})' if named else ''}. The rest is luck: {rate(split.deal)} comes from "
        f"the deal, and {rate(split.play)} from chance in play."
    )


def _checks(splits: Sequence[LuckSplit]) -> str:
    headline, pairs = _main(splits[0]), {}
    for split in splits:
        if split.case != splits[0].case and str(split.case) not in pairs:
            pairs[str(split.case)] = [
                (headline[name], share, f"{rate(share)} for {name}")
                for name, share in _main(split).items()
            ]
    return holding(pairs)


def _table(splits: Sequence[LuckSplit]) -> Table:
    header = ["Setting", *map(charts.sentence, _main(splits[0])), "Games"]
    rows = [[s.label, *map(rate, _main(s).values()), f"{s.skill.n:,}"] for s in splits]
    return Table("Shares of the variance", header, rows, len(rows) > _OPEN_ROWS)


def _chart(
    splits: Sequence[LuckSplit], of: Callable[[LuckSplit], dict[str, Estimate]]
) -> "Drawing":
    names = list(of(splits[0]))
    figure, axes = charts.canvas(height=1.3 + len(names) * (0.2 + 0.09 * len(splits)))
    for index, split in enumerate(splits):
        shift = 0.7 * ((index + 0.5) / len(splits) - 0.5)
        label = split.label if len(splits) > 1 else None
        charts.dots(axes, names, list(of(split).values()), index, label, shift)
    axes.set(xlabel="Share of the variance")
    axes.set_xlim(left=-0.01)
    charts.percent_axis(axes, "x")
    charts.legend(figure, columns=4)
    return figure
