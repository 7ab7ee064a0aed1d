"""The section on how many of a solitaire's deals can be won."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from ....analysis.core.labels import Label
from ....analysis.solitaires.winnability import Winnability
from ...document import Block, Figure, Section, Table
from ...words import MISSING, count, only_drawn, percent
from . import ladder
from .ladder import MOST_DRAWN, MOST_NAMED, bounds, by_setting, named, stacked_bars, within

QUESTION = "How many deals can be won at all?"
_MANY_UNKNOWN = 0.05
_TOO_WIDE = 0.5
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
    settings = named(by_cell)
    pairs = zip(settings, by_cell, strict=True)
    known = {name: published[label.cell] for name, label in pairs if label.cell in published}
    result = Winnable(settings, named(left_out), redeals, known, source, question)
    shares = {
        label: [deals / found.deals for deals in (found.winnable, found.unknown, found.unwinnable)]
        for label, found in result.settings.items()
    }
    caption = "The deals by verdict, with every card known. The table gives the intervals."
    caption += only_drawn(MOST_DRAWN, len(shares))
    blocks: list[Block] = [
        f"The solver knows {_knowledge(result)}, and tries one line of play after another. In the "
        "long run no person can win more often than this.",
        Figure("winnability", caption, partial(stacked_bars, shares, _PARTS)),
        _table(result),
    ]
    title, warnings = question or QUESTION, _warnings(result)
    return Section(title, _answer(result), blocks, _METHOD, warnings, _table(result), result)


def _knowledge(result: Winnable) -> str:
    return "every card and every redeal to come" if result.redeals else "every card"


def _answer(result: Winnable) -> str:
    told = list(result.settings.items())
    if len(told) > MOST_NAMED + 1:
        told.sort(key=lambda item: item[1].share.span.value)
        told = [told[0], told[-1]]
    (label, first), *others = told
    opening = f"{bounds(first.share)} of {count(first.deals, 'deal')} can be won"
    sentences = [within(label, f"{opening} by someone who knows {_knowledge(result)}.")]
    if others:
        clauses = [f"{bounds(found.share)} with {label}" for label, found in others]
        lead = "The share is" if len(told) == len(result.settings) else "It rises as far as"
        sentences.append(f"{lead} {'; '.join(clauses)}.")
    if first.share.span.high - first.share.span.low > _TOO_WIDE:
        sentences.append("We cannot tell more closely without more games, or a larger budget.")
    elif any(found.unknown for _, found in told):
        sentences.append("Two figures are given where the solver left some deals unknown.")
    return " ".join(sentences)


def _table(result: Winnable) -> Table:
    header = ["Can be won", "Winnable", "Unwinnable", "Unknown"]
    rows = [
        [label, bounds(found.share)]
        + [f"{deals:,}" for deals in (found.winnable, found.unwinnable, found.unknown)]
        for label, found in result.settings.items()
    ]
    if result.published:
        header.append(result.source)
        for row, found in zip(rows, result.settings.values(), strict=True):
            row.append(_beside(result.published.get(row[0]), found))
    return by_setting("Deals that can be won", header, rows)


def _beside(published: float | None, found: Winnability) -> str:
    if published is None:
        return MISSING
    outside = ", outside our range" if found.share.span.excludes(published) else ""
    return f"{100 * published:.8g}%{outside}"


def _warnings(result: Winnable) -> list[str]:
    label, worst = max(result.settings.items(), key=lambda item: item[1].unknown / item[1].deals)
    if (share := worst.unknown / worst.deals) <= _MANY_UNKNOWN:
        return []
    advice = "A larger budget for the solver would narrow the bounds."
    return [within(label, f"the solver left {percent(share)} of the deals unknown. {advice}")]
