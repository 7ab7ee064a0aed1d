"""The section on how many of a solitaire's deals can be won."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from ....analysis.solitaires.winnability import Winnability
from ...document import Block, Figure, Section, Table
from ...words import MISSING, count, percent
from . import ladder as solitaires
from .ladder import MOST_NAMED, bounds, by_setting, stacked_bars, untold, within

QUESTION = "How many deals can be won at all?"
_MANY_UNKNOWN = 0.05
_TOO_WIDE = 0.5
_PARTS = {
    "Can be won": solitaires.WON,
    "Unknown": solitaires.UNKNOWN,
    "Cannot be won": solitaires.LOST,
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


def section(result: Winnable) -> Section:
    shares = {
        label: [deals / found.deals for deals in (found.winnable, found.unknown, found.unwinnable)]
        for label, found in result.settings.items()
    }
    caption = "The deals by verdict, with every card known. The table gives the intervals."
    blocks: list[Block] = [
        f"The solver knows {_knowledge(result)}, and tries one line of play after another. In the "
        "long run no person can win more often than this.",
        Figure("winnability", caption, partial(stacked_bars, shares, _PARTS)),
        _table(result),
        *untold(result.left_out),
    ]
    title = result.question or QUESTION
    return Section(title, _answer(result), blocks, _METHOD, _warnings(result), _table(result))


def _knowledge(result: Winnable) -> str:
    return "every card and every redeal to come" if result.redeals else "every card"


def _answer(result: Winnable) -> str:
    named = list(result.settings.items())
    if len(named) > MOST_NAMED + 1:
        named.sort(key=lambda item: item[1].share.span.value)
        named = [named[0], named[-1]]
    (label, first), *others = named
    opening = f"{bounds(first.share)} of {count(first.deals, 'deal')} can be won"
    sentences = [within(label, f"{opening} by someone who knows {_knowledge(result)}.")]
    if others:
        clauses = [f"{bounds(found.share)} with {label}" for label, found in others]
        lead = "The share is" if len(named) == len(result.settings) else "It rises as far as"
        sentences.append(f"{lead} {'; '.join(clauses)}.")
    if first.share.span.high - first.share.span.low > _TOO_WIDE:
        sentences.append("We cannot tell more closely without more games, or a larger budget.")
    elif any(found.unknown for _, found in named):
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
