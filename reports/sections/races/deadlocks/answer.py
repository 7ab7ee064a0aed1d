"""How often rounds get stuck, in plain sentences that lead with the worst setting."""

import math
from collections.abc import Mapping

from .....analysis.core.intervals import Estimate
from .....analysis.core.labels import Label
from .....analysis.races.deadlocks import Blockages
from ....labels import cell_name
from ....words import capital, count, percent, sentences

_MOST_OTHERS = 2
_RARE = 0.001


def answer(found: Mapping[Label, Blockages]) -> str:
    """The worst setting, a few that do better at a table of that size, and the largest table."""
    settings = [(_where(label), one) for label, one in found.items()]
    where, worst = max(settings, key=lambda one: one[1].stalled.value + one[1].deadlocked.value)
    if not worst.stalled.value + worst.deadlocked.value:
        games = count(worst.stalled.n, "game")
        return f"Hardly ever: in {games}, we saw no round stall or end in deadlock."
    table = f"with {count(worst.players, 'player')}"
    if where and len(dict(settings)) > 1:
        table += f" {where}" if where.startswith("under") else f" and {where.removeprefix('with ')}"
    stalls, deadlocks = _rough(worst.stalled), _rough(worst.deadlocked)
    shares = f"{stalls} of rounds stall, and {deadlocks} end in deadlock"
    if not any(_is_rarer(one, worst) for _, one in settings):
        alike = "No other setting clearly does better." if settings[1:] else ""
        return sentences(f"{capital(table)}, {shares}.", alike)
    better = [
        f"{_rough(one.stalled)} and {_rough(one.deadlocked)} {other}"
        for other, one in settings
        if one.players == worst.players and _is_rarer(one, worst)
    ]
    told = [f"Most often {table}: {shares}."]
    if better:
        told.append(f"It is {', and '.join(better[:_MOST_OTHERS])}.")
    largest = max((one for other, one in settings if other == where), key=lambda one: one.players)
    if largest.stalled.high < worst.stalled.low:
        stalls = _rough(largest.stalled)
        told.append(f"A larger table helps: with {largest.players} players, {stalls} stall.")
    return sentences(*told)


def _where(label: Label) -> str:
    """`under “house”`, `with a row of 3 for “Ann”`"""
    name = cell_name(label, lone="")
    if label.case and not label.only_case:
        return f"under “{name}”"
    return name and f"with {name}"


def _is_rarer(one: Blockages, other: Blockages) -> bool:
    return one.stalled.high < other.stalled.low or one.deadlocked.high < other.deadlocked.low


def _rough(share: Estimate) -> str:
    """Round to what a reader needs: `79%`, `0.5%`, `less than 0.1%`."""
    if share.value < _RARE:
        return f"less than {percent(max(math.ceil(share.high / _RARE), 1) * _RARE)}"
    return percent(share.value, int(share.value < 0.02))
