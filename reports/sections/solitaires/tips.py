"""The section on what a solitaire's tips are worth."""

from collections.abc import Mapping
from dataclasses import dataclass

from ....analysis.core.doubt import Doubt, doubt_about
from ....analysis.core.labels import Label
from ....analysis.solitaires.tips import Change, Tips
from ...document import Block, Figure, Section, Table
from ...figures import dot_figure
from ...labels import value_name
from ...words import (
    MISSING,
    brief,
    capital,
    gain,
    hedged,
    quoted,
    rate,
    sentences,
    share,
    shares,
    spelled,
    uncapital,
    within,
)
from .ladder import by_setting, named, spoken

QUESTION = "Which tips are worth following?"
_HOW_TO_FOLLOW = (
    "Go through the tips in order. Each chooses among the moves that the earlier ones leave, and "
    "one that suits no move is passed over. A move that is put off is made once no other is left. "
    "Where a choice remains, play as the greedy player does."
)
_METHOD = (
    "Every player meets the same deals, and plays as the greedy player does wherever their tips "
    "leave a choice. A tip's gain alone is against no tips. Its gain with the others is that of "
    "all tips against all but this one. Each is a paired difference over the deals, with Bonett "
    "and Price's interval, and is not widened for the number of tips."
)


@dataclass(frozen=True)
class PricedTips:
    settings: Mapping[str, Tips]
    sentences: Mapping[str, str]


def section(
    found: Mapping[Label, Tips], worded: Mapping[str, str], question: str | None
) -> Section:
    """`worded` has each tip's sentence."""
    settings = spoken(found)
    setting, lead = _lead(settings)
    used = {tip: worded[tip] for tip in worded if any(tip in t.prices for t in found.values())}
    background: list[Block] = [_sentences(used), _HOW_TO_FOLLOW]
    blocks = [_totals(settings), *background]
    if any(price.alone or price.with_others for t in found.values() for price in t.prices.values()):
        blocks += filter(
            None, [_prices(settings), surprises(setting, lead), _figure(setting, lead)]
        )
    return Section(
        question or QUESTION,
        answer(settings, worded),
        blocks,
        _METHOD,
        headline=_totals(settings),
        estimates=PricedTips(named(found), used),
        _background=background,
    )


def _lead(settings: Mapping[str, Tips]) -> tuple[str, Tips]:
    return max(settings.items(), key=lambda each: abs(each[1].together.gain.value))


def answer(settings: Mapping[str, Tips], worded: Mapping[str, str]) -> str:
    setting, found = _lead(settings)
    total, several = found.together, len(found.prices) > 1
    tips = f"following {spelled(len(found.prices), 'tip')}"
    before, after = shares(total.before, total.after)
    if (doubt := doubt_about(total.gain)) is not Doubt.SURE:
        claim = f"{tips} {'hurts' if total.gain.value < 0 else 'helps'}"
        rates = f"the win rate is {before} without and {after} with {'them' if several else 'it'}."
        return brief(f"{hedged(claim, doubt)} {within(setting, rates)}")
    verb = "lifts" if total.gain.value > 0 else "lowers"
    finding = within(setting, f"{tips} {verb} the win rate from {before} to {after}.")
    if total.gain.value < 0:
        return brief(finding, "The tips were found under the usual rules.")
    worst = min(settings, key=lambda name: settings[name].together.gain.high)
    caveat = f"But with {worst} they do harm." * (settings[worst].together.gain.high < 0)
    if not found.best:
        return brief(finding, caveat or "That is for a player who never overlooks a move.")
    price, sentence = found.prices[found.best], worded[found.best]
    rank = "Above all" if found.best_stands_out else "One that clearly helps"
    told = f"{rank if several else 'It is this'}: {uncapital(sentence)}"
    if several and price.with_others and not caveat:
        caveat = f"Without that tip it is {share(price.with_others.before)}."
    return brief(f"{finding} {told}", caveat)


def surprises(setting: str, found: Tips) -> str:
    """Explain the tips whose two prices disagree, and name those that showed no worth."""
    team, spare, harmful, idle = [], [], [], []
    for tip, price in found.prices.items():
        if price.alone and price.with_others:
            helps = (price.alone.gain.low > 0, price.with_others.gain.low > 0)
            team += [value_name(tip)] * (helps == (False, True))
            spare += [value_name(tip)] * (helps == (True, False))
            idle += [value_name(tip)] * (not any(helps))
            harms = (price.alone.gain.high < 0, price.with_others.gain.high < 0)
            harmful += [value_name(tip)] * (harms == (True, False))
    needs = f"a tip may need the others: {quoted(team)} clearly helped only with them."
    overlap = f"tips overlap: {quoted(spare)} clearly helped only alone."
    harm = f"the tips were chosen as a set, and on its own {quoted(harmful, 'or')} does harm."
    kinds = ((needs, team), (overlap, spare), (harm, harmful))
    told = [within(setting, text) for text, some in kinds if some]
    unproved = within(setting, f"these deals do not show that {quoted(idle, 'or')} helps at all.")
    return sentences("The gains do not add up." * bool(told), *told, unproved * bool(idle))


def _totals(settings: Mapping[str, Tips]) -> Table:
    rows = [
        [name, rate(t.before), rate(t.after), gain(t.gain), f"{t.gain.n:,}"]
        for name, t in ((name, found.together) for name, found in settings.items())
    ]
    return by_setting("Games won", ["With no tips", "With all", "Gain", "Deals"], rows)


def _sentences(worded: Mapping[str, str]) -> Table:
    rows = [[capital(value_name(tip)), sentence] for tip, sentence in worded.items()]
    return Table("The tips, in order", ["Tip", "What to do"], rows)


def _prices(settings: Mapping[str, Tips]) -> Table:
    def cell(change: Change | None) -> str:
        return gain(change.gain) if change else MISSING

    rows = [
        [name, capital(value_name(tip)), cell(price.alone), cell(price.with_others)]
        for name, found in settings.items()
        for tip, price in found.prices.items()
    ]
    return by_setting("Wins that each tip adds", ["Tip", "Alone", "With the others"], rows)


def _figure(setting: str, found: Tips) -> Figure | None:
    prices = {capital(value_name(tip)): price for tip, price in found.prices.items()}
    series = {
        "With the others": {t: p.with_others.gain for t, p in prices.items() if p.with_others},
        "Alone": {t: p.alone.gain for t, p in prices.items() if p.alone},
    }
    drawn = {name: dots for name, dots in series.items() if dots}
    caption = within(
        setting, "the wins that each tip adds, alone and with the others. Lines are 95% intervals."
    )
    axis = "More wins in 100 games"
    return dot_figure("tips", caption, drawn, axis, unit="", line=0) if drawn else None
