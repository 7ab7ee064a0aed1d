"""The section on how far a headline moves with the assumptions, and with which."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .....analysis.core.intervals import Estimate, z_score
from .....analysis.core.labels import Label
from .....analysis.general.sensitivity import Driver, Sensitivity
from ....document import Block, Section, Table
from ....players import situation
from ....words import MISSING, capital, count, percent
from .answer import answer, between, driver_name, end_name, main_driver
from .assumptions import assumption_name
from .figures import drivers_figure, ranges_figure
from .measures import Measure

QUESTION = "How much does the answer depend on our assumptions?"
NO_LEAD = "Nothing that “lead” names has a range, so the answer is about the largest effect."
_METHOD = (
    "Each table is one setting of the uncertain keys, with deals of its own. Its estimate is "
    "fitted by orthogonal polynomials in the keys' ranks, singly and in pairs, keeping the terms "
    "that chance would hardly explain. A key's share of the spread is its first-order Sobol index; "
    "a pair's is what the two explain only together. The tables' mean squared sampling error is "
    "taken out of the variance, and the estimates are shrunk to match, before their median and "
    "middle 90% are read off. A low or high number is one that a tenth of the tables go beyond. "
    "Rows that share their deals are each corrected on their own."
)


class Line(NamedTuple):
    """One headline that has a range."""

    label: Label
    part: str
    """Which of a cell's headlines it is, if there are several, such as a scoring rule."""
    found: Sensitivity


def section(
    lines: Sequence[Line],
    leading: Sequence[Line],
    measure: Measure,
    player: str,
    plausible: bool,
    question: str | None = None,
) -> Section:
    """The answer is about the most telling of the `leading` lines."""
    lead = max(leading, key=lambda line: _weight(line.found.range, measure))
    name, named = _name(lead, player), _named(lines, player)
    where = f"with {name}" if name else ""
    tables = "plausible ones" if plausible else "those tried"
    ranges = _ranges_table(named, measure)
    blocks: list[Block | None] = [ranges, drivers_figure(lead.found, measure, where)]
    if len(lines) > 1:
        blocks.append(ranges_figure(named, measure))
    blocks += _drivers(lead.found, measure, where)
    cells = [{"label": name} | vars(found) for name, found in named.items()]
    return Section(
        question or QUESTION,
        answer(lead.found, measure, where, tables),
        [block for block in blocks if block],
        _METHOD,
        _warnings(lead.found),
        headline=ranges,
        estimates=cells[[line is lead for line in lines].index(True)] | {"cells": cells},
    )


def _weight(spread: Estimate, measure: Measure) -> float:
    """An effect counts by its size at the typical table, and at both ends of its range."""
    values = (spread.low, spread.value, spread.high)
    if measure.lowest_leads:
        return -sum(values)
    return sum(abs(value - (measure.neutral or 0)) for value in values)


def _name(line: Line, player: str) -> str:
    """`standard rules and two riffles`; empty for an only line."""
    return ", ".join(filter(None, [situation(line.label, player), line.part]))


def _named(lines: Sequence[Line], player: str) -> dict[str, Sensitivity]:
    named: dict[str, Sensitivity] = {}
    for line in lines:
        name = _name(line, player) or "all games"
        named[f"{name} ({len(named) + 1})" if name in named else name] = line.found
    return named


def _ranges_table(named: Mapping[str, Sensitivity], measure: Measure) -> Table:
    def row(name: str, found: Sensitivity) -> list[str]:
        ends = found.range if found.matters else found.hidden
        low, high = measure.spell(ends.low), measure.spell(ends.high)
        driver, unseen = main_driver(found), "nothing that shows"
        cause = driver_name(driver) if driver else "no one thing" if found.matters else unseen
        spread = low if low == high else ("" if found.matters else "within ") + between(low, high)
        return [name, measure.spell(found.range.value), spread, cause, f"{found.range.n:,}"]

    header = ["Setting", "Typically", "At nine tables in ten", "Depends most on", "Tables"]
    return Table.folding(capital(measure.axis), header, [row(*one) for one in named.items()])


def _drivers(found: Sensitivity, measure: Measure, where: str) -> list[Block]:
    def row(driver: Driver) -> list[str]:
        half = z_score(0.95) * driver.error
        low, high = max(driver.share - half, 0), min(driver.share + half, 1)
        share = f"{percent(driver.share, 0)} ({100 * low:.0f} to {100 * high:.0f})"
        ends = [f"{measure.spell(end.headline.value)} with {end_name(end)}" for end in driver.ends]
        return [capital(driver_name(driver)), share, *ends]

    every = sorted((*found.drivers, *found.pairs), key=lambda one: -one.share)
    moving = [one for one in every if one.share >= 0.01]
    blocks: list[Block] = []
    if moving:
        rows = [row(one) for one in moving]
        if (rest := 1 - sum(one.share for one in moving)) >= 0.01:
            rows.append(["Small or tangled effects", percent(rest, 0), MISSING, MISSING])
        header = ["Assumption", "Share of the spread", "Lowest", "Highest"]
        blocks.append(Table(f"What moves the answer {where}".strip(), header, rows, True))
    involved = {key for one in moving for key in (one.key, one.second_key)}
    if idle := [[assumption_name(one.key)] for one in found.drivers if one.key not in involved]:
        blocks.append(Table("Varied with no clear effect", ["Assumption"], idle, True))
    return blocks


def _warnings(found: Sensitivity) -> list[str]:
    if not found.unmeasured:
        return []
    return [
        f"At {count(found.unmeasured, 'table')} of {found.unmeasured + found.range.n:,} the games "
        "gave no estimate. If those are the extreme ones, the true range is wider."
    ]
