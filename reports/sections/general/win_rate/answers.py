"""A finding about win rates, in plain sentences."""

from collections.abc import Iterable

from .....analysis.core.doubt import Doubt, doubt_about
from .....analysis.general.win_rate.findings import (
    Effect,
    Finding,
    Ladder,
    Pay,
    Share,
    Shuffling,
    Spread,
    Swing,
    is_unfair,
)
from .....analysis.general.win_rate.grid import Grid, Point
from ....labels import does, person
from ....players import steps_name
from ....words import brief, capital, hedged, opening, rounded, sentences, share, shares, spelled
from .names import place

QUESTION = "Who wins, and how often?"
_MOST_WORDS_A_PLACE = 14
_OBVIOUS = ("the usual speed", "no tactics")
_FIXED = "The win rate jumps about, since each {} moves the cards in a fixed pattern."
_ODD_OR_EVEN = "Odd and even counts differ, since {}."
_PAYS = {
    Pay.PAYS: "Yes.",
    Pay.DEPENDS: "It can.",
    Pay.COSTS: "No, it costs games.",
    Pay.NOTHING: "No.",
}
_SWINGS = {
    "overhand": _ODD_OR_EVEN.format("each overhand shuffle nearly reverses the deck"),
    "cut": _ODD_OR_EVEN.format("a second cut can nearly undo the first"),
    "pile": _FIXED.format("pile shuffle"),
    "faro": _FIXED.format("perfect riffle"),
}


def question(grid: Grid, found: Finding) -> str:
    if grid.question:
        return grid.question
    if grid.points[0].even is None:
        return "How often does each player win?"
    return "Does shuffling badly pay?" if isinstance(found, Shuffling) else QUESTION


def answer(grid: Grid, found: Finding, caveat: str) -> str:
    """`caveat` tells of the other cases."""
    match found:
        case Share():
            return brief(_share(grid, found))
        case Effect():
            return _effect(grid, found, caveat)
        case Ladder():
            return _ladder(grid, found, caveat)
        case Spread():
            return _spread(grid, found, caveat)
    return _shuffling(grid, found, caveat)


def why(swing: Swing) -> str:
    return _SWINGS[swing.fewer.steps[0].method]


def _share(grid: Grid, found: Share) -> str:
    point = found.lead
    rate, even = shares(point.rate, point.even_share)
    wins = f"{capital(_wins(point))} {rate} of {grid.unit}"
    side = f"{'more' if point.rate.value > point.even_share else 'less'} than an even share"
    if found.doubt is None:
        return f"{wins}: as good as an even share."
    if found.doubt is Doubt.SURE:
        return f"{wins}: {side} of {even}."
    return f"{wins}. {hedged(f'{_wins(point)} {side} of {even} in the long run', found.doubt)}"


def _effect(grid: Grid, found: Effect, caveat: str) -> str:
    point, name = found.lead, _change(grid, found.lead)
    base = grid.baseline(point)
    verb, contrary = ("helps", "hurts") if point.gain > 0 else ("hurts", "helps")
    moves, remark = _where(grid, point) + _moves(grid, point), _means(base, point)
    caveat = _undecided(point, base) or caveat
    several = len(grid.axes[grid.along or 0].values) > 2
    if other := found.elsewhere:
        axes = [axis for axis in grid.every if several or axis != grid.along]
        caveat, remark = f"But with {_place(other, axes)}, {_moves(grid, other)}.", ""
    if found.doubt is None and several:
        usual = f"With {_place(base, grid.every)}, {_wins(base)} {share(base.rate)} of {grid.unit}."
        return brief("No change here makes much difference.", caveat, usual)
    if found.doubt is None:
        rest = f" with {point.names[0]}" if found.elsewhere else f": {moves}"
        return brief(f"{opening(name)} makes next to no difference{rest}.", caveat, remark)
    if found.doubt is not Doubt.SURE:
        return brief(f"{hedged(f'{name} {verb}', found.doubt)} So far, {moves}.", caveat)
    if grid.axes[grid.along or 0].label and _change(grid, base) not in _OBVIOUS:
        name = f"compared with {_change(grid, base)}, {name}"
    finding = f"{opening(name)} {verb}{' most' * bool(found.alike)}: {moves}."
    if other := found.opposed:
        opposed = f"{_where(grid, other)}{_change(grid, other)} {contrary}, at {share(other.rate)}."
        finding += f" {opening(opposed)}"
    elif (other := found.alike) and not _where(grid, other):
        remark = remark or f"With {_change(grid, other)} it is {share(other.rate)}."
    return brief(finding, caveat, remark)


def _ladder(grid: Grid, found: Ladder, caveat: str) -> str:
    point, told = found.lead, []
    if found.ranked:
        best, weakest = found.ranked[0], found.ranked[-1]
        most, least = shares(point.rates[best], point.rates[weakest])
        wins = f"{does(best, 'win', point.rates)} {most} of {grid.unit}"
        if best == weakest:
            told = [f"{wins}."]
        elif most == least:
            told = [f"every player wins {most} of {grid.unit}."]
        else:
            told = [f"{wins}, and {person(weakest, point.rates)} {least}."]
            if found.doubt is not Doubt.SURE:
                told.append(hedged(f"{does(best, 'are', point.rates)} the best", found.doubt))
    solver = _solver(grid, point, found.solver) if found.solver else ""
    where = f"with {_place(point, grid.every)}, " if grid.axes else ""
    first, *doubt = told or [solver]
    finding, solver = capital(where + first), capital(solver) if told else ""
    if not found.effect:
        return brief(sentences(finding, *doubt), solver)
    lead = found.effect.lead
    change = f"With {_place(lead, grid.swept)}, {_moves(grid, lead)}"
    unsure = ", though that may be chance" * (found.effect.doubt not in (None, Doubt.SURE))
    caveat = _undecided(lead, grid.baseline(lead)) or caveat
    return brief(f"{finding} {change}{unsure}.", caveat, *doubt, solver)


def _solver(grid: Grid, point: Point, name: str) -> str:
    rate, unknown = point.rates[name], point.unknown.get(name, 0.0)
    if unknown == 1:
        return f"{person(name)} ran out of budget on every deal, so its wins are unknown."
    wins = f"{person(name)}, seeing every card, wins"
    if unknown < 0.01:
        return f"{wins} {share(rate.value)} of {grid.unit}."
    return f"{wins} at least {share(rate.value)}, and left {share(unknown)} undecided."


def _undecided(*points: Point) -> str:
    """A solver's unknown deals are the first thing that could overturn a change in its rate."""
    unknown = max(point.unknown.get(points[0].player, 0.0) for point in points)
    left = f"{capital(person(points[0].player))} left up to {share(unknown)} of deals undecided"
    return f"{left}, and only proven wins count here." if unknown >= 0.01 else ""


def _spread(grid: Grid, found: Spread, caveat: str) -> str:
    if found.swing:
        return brief(_swing(grid, found.swing), caveat)
    first, second = found.other, found.lead
    one, other = shares(first.rate, second.rate)
    if second.player != first.player:
        other = f"{_wins(second)} {other}"
    finding = (
        f"{capital(_wins(first))} {one} of {grid.unit} with "
        f"{_place(first, grid.swept, 'one setting')}, and {other} with "
        f"{_place(second, grid.swept, 'another')}."
    )
    if first.even_share != second.even_share:
        even = shares(first.even_share, second.even_share)
        finding += " An even share would be {} and {}.".format(*even)
    elif found.doubt is None:
        finding = f"It makes next to no difference. {finding}"
    elif found.doubt is not Doubt.SURE:
        caveat = hedged("that difference is real", found.doubt)
    return brief(finding, caveat, _means(first, second))


def _swing(grid: Grid, swing: Swing) -> str:
    fewer, more = swing.fewer, swing.more
    one, other = shares(fewer.rate, more.rate)
    return (
        f"{why(swing)} {capital(_wins(fewer))} {one} of {grid.unit} with "
        f"{_place(fewer, grid.swept, spelled(fewer.times or 0))}, and {other} with "
        f"{spelled(more.times or 0)}."
    )


def _shuffling(grid: Grid, found: Shuffling, caveat: str) -> str:
    point, worst = found.lead, found.worst
    rate, even = shares(point.rate, point.even_share)
    wins = f"{capital(_wins(point))} {rate} of {grid.unit} with {_shuffle(point)}"
    verdict = "" if grid.question else _PAYS.get(found.pay, "")  # it would not fit another question
    if found.pay is Pay.NOTHING:
        even_anyway = "Every shuffle tried leaves the game as good as even."
        return brief(sentences(verdict, even_anyway, f"{wins}."), caveat)
    if found.pay is Pay.UNCLEAR:
        assert point.even
        claim = "it pays" if point.rate.value > point.even_share else "it costs games"
        doubt = doubt_about(point.even.estimate, point.even_share)
        return brief(f"{hedged(claim, doubt)} {wins}, where {even} would be even.")
    if found.swing and len(grid.repeats()) == 1:
        verdict = verdict and ("No." if found.pay is Pay.COSTS else "It can.")
        return brief(sentences(verdict, _swing(grid, found.swing)), caveat, _fairness(found))
    against = f"where {even} would be even"
    if found.pay is Pay.DEPENDS:
        against = f"but only {share(worst.rate)} with {_shuffle(worst)}"
    finding = sentences(verdict, f"{wins}, {against}.")
    if found.pay is Pay.DEPENDS and found.swing:
        return brief(f"{finding} {why(found.swing)}", caveat, _fairness(found))
    return brief(sentences(finding, _fairness(found)), caveat)


def _fairness(found: Shuffling) -> str:
    if found.fair and found.fair.steps[0].method in _SWINGS:  # the next count may be unfair again
        return f"The game is fair with {_shuffle(found.fair)}."
    if found.fair:
        return f"The game is fair from {_shuffle(found.fair)} on."
    if found.last is None:
        return ""
    if is_unfair(found.last):
        return f"Even with {_shuffle(found.last)} it is {share(found.last.rate)}."
    return f"With {_shuffle(found.last)} the game may be fair, but that is not yet sure."


def _shuffle(point: Point) -> str:
    name = steps_name(point.steps, spelled)
    return name if len(name.split()) <= _MOST_WORDS_A_PLACE else "a long series of shuffles"


def _wins(point: Point) -> str:
    return does(point.player, "win", point.rates)


def _place(point: Point, axes: Iterable[int], otherwise: str = "one of the settings") -> str:
    name = place(point, axes)
    return name if 0 < len(name.split()) <= _MOST_WORDS_A_PLACE else otherwise


def _change(grid: Grid, point: Point) -> str:
    return _place(point, [grid.along or 0], "one of the changes")


def _where(grid: Grid, point: Point) -> str:
    """Say what else is set, unless the change's own name has said it."""
    change = point.names[grid.along or 0]
    others = [axis for axis in grid.swept if point.names[axis] != change]
    return f"with {_place(point, others)}, " if others else ""


def _moves(grid: Grid, point: Point) -> str:
    """`you go from winning 50% of rounds to 59%`"""
    base = grid.baseline(point)
    old, new = shares(base.rates.get(point.player, base.rate).value, point.rate.value)
    if point.player not in base.rates:
        return f"{_wins(point)} {new} of {grid.unit}, where {_wins(base)} {old}"
    if old == new:
        return f"{_wins(point)} {new} of {grid.unit} either way"
    return f"{does(point.player, 'go', point.rates)} from winning {old} of {grid.unit} to {new}"


def _means(old: Point, new: Point) -> str:
    """Tell of the first further measure that was asked for."""
    for name in list(new.means)[:1]:
        before, after = (rounded(point.means[name].value) for point in (old, new))
        if before != after:
            return f"A round goes from {before} {name} to {after}."
    return ""
