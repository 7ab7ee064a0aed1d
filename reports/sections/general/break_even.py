"""The section on the setting at which a game becomes even."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from ....analysis.core.cases import Measure
from ....analysis.core.labels import Key, Label, counterparts
from ....analysis.general.break_even import NEAR_EVEN, BreakEven, WholeValue, whole_value
from ...document import Section, Table
from ...figures import line_figure
from ...labels import key_name, person
from ...players import setting_name
from ...words import MISSING, amount, capital, count, listing, number, percent, rate, sentences
from ..cases import Check, cases_table, holding

QUESTION = "Where does the game become even?"
_MOST_NAMED = 5
_BANDS = "Bands are 95% intervals."
_METHOD = (
    "The win rates at the values tried are joined by a monotone cubic through their logits. The "
    "interval comes from 2,000 draws of all the rates together, since they share their deals, and "
    "is widened to hold what straight lines would give. No curve goes beyond the values tried. "
    f"A whole value is fair if it wins an even share, give or take {100 * NEAR_EVEN:.0f} in 100."
)


@dataclass(frozen=True)
class Line:
    case: str
    """Empty for the headline's case."""
    setting: str
    """What sets this line apart within its case."""
    opponent: float | None
    """The value that all opponents have for the same key, if they have one."""
    found: BreakEven
    whole: WholeValue | None = None
    """Which whole value is fair, if only those can be played."""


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
    headline = [line for line in result.lines if not line.case]
    wins = f"Games won by “{player}”"
    caption = f"{wins}. Each curve breaks even where it crosses the grey line. {_BANDS}"
    curves = {
        one.setting: dict(zip(one.found.values, one.found.rates, strict=True)) for one in headline
    }
    even = headline[0].found.even
    figure = line_figure("break-even", caption, curves, result.key, wins, line=even)
    checks = _checks(result, lines)
    return Section(
        question or QUESTION,
        _answer(result, headline, holding(checks), key_name(key, player), unit),
        [figure, _table(result, list(result.lines)), *cases_table(case, checks)],
        _METHOD,
        headline=_table(result, headline),
        estimates=result,
    )


def _checks(result: EvenGames, lines: Mapping[Label, Line]) -> list[Check]:
    """Check the first crossing: against the opponents' value, if every case has one."""
    first = next((label for label, line in lines.items() if not line.case and line.found.at), None)
    if first is None:
        return []
    labels = [first, *counterparts(first, lines)]
    relative = all(lines[label].opponent for label in labels)

    def measure(line: Line) -> Measure | None:
        if line.found.at is None or math.isinf(line.found.at.value):
            return None
        if relative and line.opponent:
            return Measure(line.found.at, line.opponent, unit=abs(line.opponent))
        return Measure(line.found.at)

    headline, *others = (measure(lines[label]) for label in labels)
    figure = f"with {lines[first].setting}" if lines[first].setting else f"for the {result.key}"
    spell = partial(amount, digits=1 if result.whole else 3)
    return [
        Check(label.case, figure, headline, other, spell)
        for label, other in zip(labels[1:], others, strict=True)
        if headline
    ]


def _answer(result: EvenGames, headline: list[Line], elsewhere: str, noun: str, unit: str) -> str:
    unfair = [line for line in headline if line.whole and line.whole.fair is None]
    told = [line for line in headline if line.found.at and line not in unfair]
    if not told and not unfair:
        games = count(headline[0].found.rates[0].n, "game")
        return f"We cannot tell from {games} a setting whether the {result.key} matters."
    parts = [_no_fair_value(result.player, unfair, noun, unit)] if unfair else []
    if told:
        clauses = [_clause(result, line) for line in told[:_MOST_NAMED]]
        parts.append(f"The game is even when the {result.key} is {listing(clauses)}.")
    if not result.whole and (lead := _against_opponent(told[0])) != MISSING:
        parts.append(f"{'The first' if len(told) > 1 else 'That'} is {lead} than the opponent's.")
    left = len(headline) - len(told) - len(unfair)
    unknown = f"We cannot tell in {count(left, 'other setting')}." if left else ""
    return sentences(*parts, elsewhere, unknown)


def _no_fair_value(player: str, lines: list[Line], noun: str, unit: str) -> str:
    """Tell of the setting that stays furthest from an even share."""

    def miss(line: Line) -> float:
        assert line.whole
        return min(abs(share - line.found.even) for share in line.whole.rates.values())

    line = max(lines, key=miss)
    assert line.whole
    (value, share), *other = sorted(line.whole.rates.items(), key=lambda item: item[1])
    cards = count(value, "card") if noun in ("stack", "row", "turn") else value
    about = "" if value in line.found.values else "about "
    wins = f"with {cards} {person(player)} wins {about}{percent(share, 0)} of {unit}"
    where = f" with {line.setting}" if line.setting else ""
    where += f", nor in {count(len(lines) - 1, 'other setting')}" if lines[1:] else ""
    verdict = (
        f"{'' if line.whole.sure else 'probably '}no {noun}{'' if other else ' tried'} is fair"
    )
    if not other:
        return f"{capital(verdict)}{where}. The nearest: {wins}."
    [(value, share)] = other
    about = "" if value in line.found.values else "about "
    return f"{capital(verdict)}{where}: {wins}, and with {value} wins {about}{percent(share, 0)}."


def _clause(result: EvenGames, line: Line) -> str:
    where = f" with {line.setting}" if line.setting else ""
    return (
        f"about {line.whole.fair}{where}" if line.whole else _crossing(result, line.found) + where
    )


def _crossing(result: EvenGames, found: BreakEven) -> str:
    if found.at is None:
        return "cannot tell"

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


def _table(result: EvenGames, lines: list[Line]) -> Table:
    nearest = [(line.found.values[i := line.found.nearest], line.found.rates[i]) for line in lines]
    columns = {
        "Case": [line.case for line in lines],
        "Setting": [line.setting for line in lines],
        f"Even at {result.key}": [_crossing(result, line.found) for line in lines],
        "Fair whole value": [_fair(line.whole) for line in lines],
        "Against the opponent's": [_against_opponent(line) for line in lines],
        "Nearest value tried": [f"{value:g} wins {rate(wins)}" for value, wins in nearest],
        "Games a value": [f"{line.found.rates[0].n:,}" for line in lines],
    }
    shown = {name: cells for name, cells in columns.items() if set(cells) - {"", MISSING}}
    return Table("Where the game is even", list(shown), list(zip(*shown.values(), strict=True)))
