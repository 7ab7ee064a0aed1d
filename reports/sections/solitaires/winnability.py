"""The section on how many of a solitaire's deals can be won."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from ....analysis.core.labels import Label
from ....analysis.solitaires.winnability import MANY_UNKNOWN, Winnability
from ...document import Block, Figure, Section, Table
from ...words import MISSING, brief, count, listing, only_drawn, share, within
from . import ladder
from .ladder import MOST_DRAWN, bounded, bounds, by_setting, named, spoken, stacked_bars

QUESTION = "How many deals can be won at all?"
_TOO_WIDE = 0.5
_MOST_LISTED = 4
_LONGEST_LIST = 18  # words
_PARTS = {
    "Can be won": ladder.WON,
    "Unknown": ladder.UNKNOWN,
    "Cannot be won": ladder.LOST,
}
_METHOD = (
    "A deal is winnable if anyone won it, and unwinnable if the solver's complete search found no "
    "win. The rest are unknown, and are never dropped: the lower bound counts them as unwinnable "
    "and the upper bound as winnable. The range in brackets widens both by Wilson's interval."
)


@dataclass(frozen=True)
class Winnable:
    settings: Mapping[str, Winnability]
    left_out: Mapping[str, str]
    redeals: bool
    published: Mapping[str, float]
    source: str
    question: str | None = None


def section(
    by_cell: Mapping[Label, Winnability],
    left_out: Mapping[Label, str],
    redeals: bool,
    published: Mapping[int, float],
    source: str,
    question: str | None,
) -> Section:
    """`published` has a share from elsewhere for some cells, by their numbers."""
    figures = {label: published[label.cell] for label in by_cell if label.cell in published}
    settings, knows = spoken(by_cell), "every card and redeal" if redeals else "every card"
    shares = {
        setting: [
            deals / found.deals for deals in (found.winnable, found.unknown, found.unwinnable)
        ]
        for setting, found in settings.items()
    }
    caption = "The deals by verdict, with every card known." + only_drawn(MOST_DRAWN, len(shares))
    table = _table(settings, [figures.get(label) for label in by_cell], source)
    blocks: list[Block] = [
        table,
        f"The solver knows {knows}, and tries one line of play after another. In the long run no "
        "person can win more often than this.",
        Figure("winnability", caption, partial(stacked_bars, shares, _PARTS)),
    ]
    known = {
        name: figures[label]
        for name, label in zip(named(by_cell), by_cell, strict=True)
        if label in figures
    }
    result = Winnable(named(by_cell), named(left_out), redeals, known, source, question)
    text = answer(settings, knows)
    return Section(question or QUESTION, text, blocks, _METHOD, _warnings(settings), table, result)


def answer(settings: Mapping[str, Winnability], knows: str) -> str:
    (setting, first), *others = settings.items()
    undecided = f"the solver left {share(first.share.unknown)} of the deals undecided."
    if first.share.unknown > _TOO_WIDE:
        return brief(
            f"We cannot tell. {within(setting, undecided)}", "Those are neither wins nor losses."
        )
    deals = f"{bounded(first.share)} of the deals"
    if first.deals in (first.winnable, first.unwinnable):  # "100%" would claim too much
        deals = f"{'all' if first.winnable else 'none'} of the {count(first.deals, 'deal')} tried"
    finding = within(setting, f"someone who knows {knows} can win {deals}.")
    if first.share.span.high - first.share.span.low > _TOO_WIDE + first.share.unknown:
        return brief(finding, "From so few deals we cannot tell what is usual.")
    if first.share.unknown > MANY_UNKNOWN:
        return brief(finding, f"The range is wide because {undecided}")
    if not others:
        fewer = "A person, who cannot try every line of play, may win fewer."
        return brief(finding, fewer if first.winnable else "")
    told = [f"{bounded(found.share)} with {name}" for name, found in others]
    if len(told) > _MOST_LISTED or len(" ".join(told).split()) > _LONGEST_LIST:
        shifts = [abs(found.share.span.value - first.share.span.value) for _, found in others]
        return brief(finding, f"The furthest from that is {told[shifts.index(max(shifts))]}.")
    return brief(finding, f"It is {listing(told)}.")


def _table(
    settings: Mapping[str, Winnability], published: list[float | None], source: str
) -> Table:
    header = ["Can be won", "Winnable", "Unwinnable", "Unknown"]
    rows = [
        [setting, bounds(found.share)]
        + [f"{deals:,}" for deals in (found.winnable, found.unwinnable, found.unknown)]
        for setting, found in settings.items()
    ]
    if any(figure is not None for figure in published):
        header.append(source)
        for row, figure, found in zip(rows, published, settings.values(), strict=True):
            row.append(_beside(figure, found))
    return by_setting("Deals that can be won", header, rows)


def _beside(published: float | None, found: Winnability) -> str:
    if published is None:
        return MISSING
    outside = ", outside our range" if found.share.span.excludes(published) else ""
    return f"{100 * published:.8g}%{outside}"


def _warnings(settings: Mapping[str, Winnability]) -> list[str]:
    setting, worst = max(settings.items(), key=lambda item: item[1].share.unknown)
    if worst.share.unknown <= MANY_UNKNOWN:
        return []
    left = f"the solver left {share(worst.share.unknown)} of the deals unknown."
    return [f"{within(setting, left)} A larger budget for the solver would decide more."]
