"""A headline's range, and what drives it, in two sentences."""

import re

from .....analysis.general.sensitivity import Driver, End, Sensitivity
from ....words import MOST_WORDS, brief, capital, listing, sentences
from .assumptions import assumption_name, circumstance, pair_name
from .measures import Measure

_NOTABLE = 0.1
"""A driver with a smaller share is not worth naming as the cause."""


def answer(found: Sensitivity, measure: Measure, where: str, tables: str) -> str:
    """`where` names the cell, as `with 2 riffles`, or is empty. `tables` is what was varied."""
    typical, low, high = map(measure.spell, (found.range.value, found.range.low, found.range.high))
    claim = capital(sentences(where and f"{where},", measure.before, typical, measure.after))
    if not found.matters:
        return brief(f"{claim}.", f"Nothing that we varied matters{_unless(found, measure)}.")
    if low == high:
        return brief(f"{claim}.", "Nothing that we varied matters enough to change that.")
    finding = f"{claim} at a typical table, and {between(low, high)} across {tables}."
    lead = main_driver(found)
    if lead is None:
        return brief(finding, "No one assumption stands out as the cause.")
    cause = f"It depends most on {driver_name(lead)}"
    whole = f"{finding} {cause}: {_ends(lead, measure)}."
    differ = len({measure.spell(end.headline.value) for end in lead.ends}) > 1
    return whole if differ and len(whole.split()) <= MOST_WORDS else brief(finding, f"{cause}.")


def main_driver(found: Sensitivity) -> Driver | None:
    lead = max((*found.drivers, *found.pairs), key=lambda one: one.share, default=None)
    return lead if lead and lead.share >= _NOTABLE else None


def driver_name(driver: Driver) -> str:
    if driver.second_key:
        return pair_name(driver.key, driver.second_key)
    return assumption_name(driver.key)


def end_name(end: End) -> str:
    return listing(_circumstances(end))


def between(low: str, high: str) -> str:
    """`41% to 88%`; and a unit that both have is said once: `30% to 50% slower`."""
    unit = re.search(r" (in 100|[a-z]+)$", high)
    if unit is None or not low.endswith(unit[0]):
        return f"{low} to {high}"
    if unit[1] in ("less", "fewer", "slower"):  # the lower end has the larger figure
        low, high = high, low
    return f"{low.removesuffix(unit[0])} to {high}"


def _ends(driver: Driver, measure: Measure) -> str:
    """What both ends of a pair have in common is said once."""
    low, high = (_circumstances(end) for end in driver.ends)
    both = [name for name in low if name in high and low != high]
    told = [
        f"{measure.spell(end.headline.value)} with {listing([n for n in own if n not in both])}"
        for end, own in zip(driver.ends, (low, high), strict=True)
    ]
    return ", ".join([*(f"with {name}" for name in both), *told])


def _circumstances(end: End) -> list[str]:
    return [circumstance(key, value, end.ranks[key]) for key, value in end.values.items()]


def _unless(found: Sensitivity, measure: Measure) -> str:
    low, high = measure.spell(found.hidden.low), measure.spell(found.hidden.high)
    hidden = f" enough to show, but these games could hide a range of {between(low, high)}"
    return "" if low == high else hidden
