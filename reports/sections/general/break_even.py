"""The section on the setting at which a game becomes even."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from ....analysis.core.cases import Measure
from ....analysis.core.intervals import Estimate
from ....analysis.core.labels import Key, Label, Swept, counterparts
from ....analysis.general.break_even import (
    NEAR_EVEN,
    BreakEven,
    Evens,
    Hardest,
    Line,
    WholeValue,
    hardest,
    whole_value,
)
from ....analysis.general.win_rate.findings import turns
from ...document import Section, Table
from ...figures import line_figure
from ...labels import by_name, change_name, does, key_name, key_words, person
from ...players import setting_name, situation
from ...words import (
    MISSING,
    amount,
    brief,
    capital,
    clipped,
    count,
    number,
    percent,
    rate,
    rounded,
    share,
)
from ..cases import Check, cases_table, caveat

QUESTION = "Where does the game become even?"
_IN_CARDS = ("stack", "row", "turn")
_BANDS = "Bands are 95% intervals."
_METHOD = (
    "The win rates at the values tried are joined by a monotone cubic through their logits. The "
    "interval comes from 2,000 draws of all the rates together, since they share their deals, and "
    "is widened to hold what straight lines would give. No curve goes beyond the values tried. "
    f"A whole value is fair if it wins an even share, give or take {100 * NEAR_EVEN:.0f} in 100."
)


@dataclass(frozen=True)
class EvenGames:
    player: str
    key: str
    whole: bool
    """Whether only whole values are possible, as for the size of a stack."""
    lines: tuple[Line, ...]
    question: str | None = None


def section(
    found: Mapping[Label, BreakEven],
    player: str,
    key: Key,
    whole: bool,
    opponents: Mapping[Label, float | None],
    question: str | None,
    unit: str = "games",
) -> Section:
    """`unit` names what is won, in the plural."""
    case = next(iter(found)).case
    lines = {
        label: Line(
            "" if label.case == case else str(label.case),
            setting_name(label, player),
            opponents[label],
            even,
            whole_value(even) if whole else None,
        )
        for label, even in found.items()
    }
    result = EvenGames(player, key_name(key), whole, tuple(lines.values()), question)
    lead, among = hardest(lines), next(iter(found)).players.names
    own = {label: line for label, line in lines.items() if not line.case}
    heading = key_words(key, among)
    wins = f"{capital(unit)} won by {person(player, among)}"
    caption = f"{wins}. Each curve breaks even where it crosses the grey line. {_BANDS}"
    named = by_name(own, partial(_setting, player=player))
    curves = {
        name: dict(zip(one.found.values, one.found.rates, strict=True))
        for name, one in named.items()
    }
    jumpy = [name for name, one in named.items() if whole and turns(one.found.rates)]
    even = lines[lead.lead].found.even
    figure = line_figure("break-even", caption, curves, heading, wins, line=even, unjoined=jumpy)
    checks = _checks(result, lines, lead, heading)
    return Section(
        question or QUESTION,
        _answer(lines, lead, checks, key, player, unit),
        [_table(result, lines, heading), *cases_table(case, checks), figure],
        _METHOD,
        headline=_table(result, own, heading),
        estimates=result,
    )


def _setting(label: Label, player: str) -> str:
    return situation(replace(label, case=None), player)


def _checks(result: EvenGames, lines: Mapping[Label, Line], lead: Hardest, key: str) -> list[Check]:
    """Check the answer's crossing: against the opponents' value, if every case has one."""
    labels = [lead.lead, *counterparts(lead.lead, lines)]
    relative = all(lines[label].opponent for label in labels)

    def measure(line: Line) -> Measure | None:
        if line.found.at is None or math.isinf(line.found.at.value):
            return None
        if relative and line.opponent:
            return Measure(line.found.at, line.opponent, unit=abs(line.opponent))
        return Measure(line.found.at)

    headline, *others = (measure(lines[label]) for label in labels)
    spell = partial(amount, digits=1 if result.whole else 3)
    return [
        Check(label.case, f"for {key}", headline, other, spell)
        for label, other in zip(labels[1:], others, strict=True)
        if headline and lead.evens is Evens.THERE
    ]


def _answer(
    lines: Mapping[Label, Line],
    lead: Hardest,
    checks: list[Check],
    key: Key,
    player: str,
    unit: str,
) -> str:
    line, among = lines[lead.lead], lead.lead.players.names
    noun, wins = key_name(key, key.player), does(player, "win", among)
    subject = key_words(key, among) if key.player else f"the {noun}"

    def where(label: Label) -> str:
        return f"with {clipped(name, 12)}, " if (name := _setting(label, player)) else ""

    def even_at(line: Line) -> str:
        if line.whole:
            return f"{'' if line.whole.sure else 'about '}{line.whole.fair}"
        assert line.found.at
        return _value(line.found.at)

    def playing(value: float, wins: float) -> tuple[str, str]:
        name = change_name(Swept(key, int(value) if line.whole else value), key.player)
        about = "" if value in line.found.values else "about "
        return count(int(value), "card") if noun in _IN_CARDS else name, about + share(wins)

    if lead.evens is Evens.UNKNOWN:
        games = count(line.found.rates[0].n, "game")
        return f"After {games} for each value, it is too early to say whether {subject} matters."
    hedge = "" if lead.sure else "probably "
    if lead.evens is Evens.THERE:
        finding = f"the game is even when {subject} is {even_at(line)}"
        if not line.whole and (gap := _against_opponent(line)) != MISSING:
            finding += f": {gap} than the opponent's"
    elif lead.evens is Evens.BETWEEN:
        assert line.whole
        low, high = (playing(*one) for one in sorted(line.whole.rates.items(), key=lambda i: i[1]))
        finding = (
            f"{hedge}no {noun} is fair: with {low[0]} {wins} {low[1]} of {unit}, "
            f"and with {high[0]} {high[1]}"
        )
    else:
        at = line.found.nearest
        name, nearest = playing(line.found.values[at], line.found.rates[at].value)
        nearest += f" of {unit}"
        finding = f"{hedge}no {noun} tried is fair. With {name}, the nearest, {wins} {nearest}"
    remark = ""
    if lead.easiest:
        remark = capital(f"{where(lead.easiest)}it is even at {even_at(lines[lead.easiest])}.")
    lower = bool(checks) and checks[0].headline.effect < 0
    trends = ("higher", "lower") if lower else ("lower", "higher")
    elsewhere = caveat(checks, f"that {noun}", _value, trends)
    finding = capital(f"{where(lead.lead)}{finding}.")
    return brief(finding, elsewhere) if checks else brief(finding, remark)


def _value(found: Estimate) -> str:
    """Two digits would make a speed of 1.04 the usual one."""
    return rounded(found, figures=3 if 1 <= found.value < 2 else 2)


def _crossing(result: EvenGames, found: BreakEven) -> str:
    if found.at is None:
        return "too early to say"

    def spell(value: float) -> str:
        if math.isinf(value):
            return f"under {found.values[0]:g}" if value < 0 else f"over {found.values[-1]:g}"
        return number(value, 1 if result.whole else 3)

    if math.isinf(found.at.value) and found.at.low == found.at.high:
        return spell(found.at.value)
    return f"{spell(found.at.value)} ({spell(found.at.low)} to {spell(found.at.high)})"


def _against_opponent(line: Line) -> str:
    if not (line.opponent and line.found.at and math.isfinite(line.found.at.value)):
        return MISSING
    change = line.found.at.value / line.opponent - 1
    return f"{percent(abs(change), 0)} {'less' if change < 0 else 'more'}"


def _fair(whole: WholeValue | None) -> str:
    return MISSING if whole is None else "none" if whole.fair is None else str(whole.fair)


def _table(result: EvenGames, found: Mapping[Label, Line], heading: str) -> Table:
    lines = found.values()
    nearest = [(line.found.values[i := line.found.nearest], line.found.rates[i]) for line in lines]
    columns = {
        "Case": ["" if label.only_case else label.case or "" for label in found],
        "Setting": [_setting(label, result.player) for label in found],
        f"{capital(heading)} for an even game": [_crossing(result, line.found) for line in lines],
        "Fair whole value": [_fair(line.whole) for line in lines],
        "Against the opponent's": [_against_opponent(line) for line in lines],
        "Nearest value tried": [f"{value:g} wins {rate(wins)}" for value, wins in nearest],
        "Games a value": [f"{line.found.rates[0].n:,}" for line in lines],
    }
    shown = {name: cells for name, cells in columns.items() if set(cells) - {"", MISSING}}
    return Table("Where the game is even", list(shown), list(zip(*shown.values(), strict=True)))
