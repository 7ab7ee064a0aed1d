"""The section on the setting at which a game becomes even."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from ....analysis.core.cases import Measure
from ....analysis.core.labels import Key, Label, counterparts
from ....analysis.general.break_even import BreakEven
from ...document import Section, Table
from ...figures import line_figure
from ...labels import key_name, swept_name
from ...players import shuffle_name
from ...words import MISSING, amount, count, listing, number, percent, rate
from ..cases import Check, cases_table, holding

QUESTION = "Where does the game become even?"
_MOST_NAMED = 5
_BANDS = "Bands are 95% intervals."
_METHOD = (
    "The win rates at the values tried are joined by a monotone cubic through their logits. The "
    "interval comes from 2,000 draws of all the rates together, since they share their deals, and "
    "is widened to hold what straight lines would give. No curve goes beyond the values tried."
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
) -> Section:
    case = next(iter(found)).case
    lines = {
        label: Line(
            "" if label.case == case else str(label.case),
            _setting(label, player),
            opponents[label],
            even,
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
        _answer(result, headline, holding(checks)),
        [figure, _table(result, list(result.lines)), *cases_table(case, checks)],
        _METHOD,
        headline=_table(result, headline),
        estimates=result,
    )


def _setting(label: Label, player: str) -> str:
    names = (
        shuffle_name(label.players[player])
        if swept.key.player == player and swept.key.path[0] == "shuffle"
        else swept_name(swept, player)
        for swept in label.swept
    )
    return ", ".join(dict.fromkeys(names))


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


def _answer(result: EvenGames, headline: list[Line], elsewhere: str) -> str:
    told = [line for line in headline if line.found.at]
    if not told:
        games = count(headline[0].found.rates[0].n, "game")
        return f"We cannot tell from {games} a setting whether the {result.key} matters."
    clauses = [_clause(result, line) for line in told[:_MOST_NAMED]]
    sentences = [f"The game is even when the {result.key} is {listing(clauses)}."]
    if not result.whole and (lead := _against_opponent(told[0])) != MISSING:
        sentences.append(
            f"{'The first' if len(told) > 1 else 'That'} is {lead} than the opponent's."
        )
    if elsewhere:
        sentences.append(elsewhere)
    if len(told) < len(headline):
        sentences.append(f"We cannot tell in {count(len(headline) - len(told), 'other setting')}.")
    return " ".join(sentences)


def _clause(result: EvenGames, line: Line) -> str:
    found = line.found
    where = f" with {line.setting}" if line.setting else ""
    if result.whole and found.at and math.isfinite(found.at.value):
        return f"about {number(found.at.value, 0)}{where}"
    return f"{_crossing(result, found)}{where}"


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


def _table(result: EvenGames, lines: list[Line]) -> Table:
    nearest = [(line.found.values[i := line.found.nearest], line.found.rates[i]) for line in lines]
    columns = {
        "Case": [line.case for line in lines],
        "Setting": [line.setting for line in lines],
        f"Even at {result.key}": [_crossing(result, line.found) for line in lines],
        "Against the opponent's": [_against_opponent(line) for line in lines],
        "Nearest value tried": [f"{value:g} wins {rate(wins)}" for value, wins in nearest],
        "Games a value": [f"{line.found.rates[0].n:,}" for line in lines],
    }
    shown = {name: cells for name, cells in columns.items() if set(cells) - {"", MISSING}}
    return Table("Where the game is even", list(shown), list(zip(*shown.values(), strict=True)))
