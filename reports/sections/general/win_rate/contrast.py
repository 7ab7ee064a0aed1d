"""What each change is worth between rivals, in plain sentences that lead with the largest."""

from .....analysis.general.win_rate import CLEAR, Standing
from ....labels import person
from ....words import capital, count, listing, number, percent, sentences
from .grid import Grid, Point

_MOST_OTHERS = 2
_MOST_WORDS = 50


def contrast(grid: Grid, elsewhere: str) -> str:
    """`elsewhere` says whether the first case's finding holds in the others."""
    changed = [point for point in grid.case() if point.change]
    if any(map(_is_clear, changed)):
        told = _effects(grid, changed)
        while len(told) > 1 and len(sentences(*told, elsewhere).split()) > _MOST_WORDS:
            told.pop()
        return sentences(*told, elsewhere)
    names = list(dict.fromkeys(_name(grid, point) for point in changed))
    under = f" under “{grid.axes[0].values[0]}”" if grid.checks else ""
    first, others = grid.points[0], list(filter(_is_clear, grid.points))
    if changed and all(p.change and p.change.standing == Standing.LEVEL for p in changed):
        none = f"No change here makes much difference{under}"
        if len(names) == 1:
            none = f"{_opening(names[0])} makes next to no difference{under}"
    else:
        subject = names[0] if len(names) == 1 else "any of these changes"
        none = (
            f"It is not clear from {count(first.rate.n, 'game')} whether {subject} matters{under}"
        )
    if not others:
        wins = f"{_who(first)} win{'s' * (first.player != 'me')} {percent(first.rate.value, 0)}"
        return f"{none}. With {grid.place(first, grid.swept)}, {wins} of {grid.unit}."
    lead = max(others, key=lambda point: abs(_gain(point)))
    what = "it" if len(names) == 1 else _name(grid, lead)
    where = f"under “{grid.value(lead, 0)}”{_where(grid, lead)}"
    return sentences(
        f"{none}.", f"At most, {where}, {what} {_moves(grid, lead)}.", _side_effect(grid, lead)
    )


def _effects(grid: Grid, changed: list[Point]) -> list[str]:
    """The best change and the worst, whichever is the larger first; then a few of the rest.

    Other cases are held against the best change, so where there are any, that one leads.
    """
    largest: dict[str, Point] = {}
    for point in sorted(changed, key=lambda point: (not _is_clear(point), -abs(_gain(point)))):
        largest.setdefault(_name(grid, point), point)
    gains = [point for point in largest.values() if _is_clear(point) and _gain(point) > 0]
    lead = next(iter(gains if gains and grid.checks else largest.values()))
    rest = [point for point in largest.values() if point is not lead]
    opposed = [point for point in rest if _is_clear(point) and _gain(point) * _gain(lead) < 0][:1]
    rest = [point for point in rest if point not in opposed]
    rivals = [point for point in rest if _is_clear(point) and _gain(point) * _gain(lead) > 0]
    most = " most" if rivals and not grid.axes[grid.along or 0].numbers else ""
    verbs = ("helps", "hurts") if _gain(lead) > 0 else ("hurts", "helps")
    where = _where(grid, lead)
    told = [
        f"{_opening(_name(grid, lead))} {verbs[0]}{most}: {f'at most,{where}, ' * bool(where)}"
        f"it {_moves(grid, lead)}."
    ]
    for point in opposed:
        told.append(f"{_opening(_name(grid, point))} {verbs[1]}{_at(grid, point)}.")
    told.append(_side_effect(grid, lead))
    clear = [point for point in rest if _is_clear(point)][:_MOST_OTHERS]
    if clear and not (where or opposed):
        rates = [f"{percent(point.rate.value, 0)} with {_name(grid, point)}" for point in clear]
        told.append(f"It is {listing(rates)}.")
    for standing, text in (
        (Standing.LEVEL, "There is next to no difference with {}."),
        (Standing.UNCLEAR, "We cannot tell for {}."),
    ):
        if some := [p for p in rest if p.change and p.change.standing == standing]:
            names = _name(grid, some[0]) if len(some) == 1 else f"{len(some)} others"
            told.append(text.format(names))
    return told


def _opening(name: str) -> str:
    return f"“{capital(name[1:])}" if name.startswith("“") else capital(name)


def _is_clear(point: Point) -> bool:
    return bool(point.change and point.change.standing in CLEAR)


def _gain(point: Point) -> float:
    return point.change.estimate.value if point.change else 0.0


def _name(grid: Grid, point: Point) -> str:
    assert grid.along is not None
    return grid.place(point, [grid.along])


def _where(grid: Grid, point: Point) -> str:
    others = [axis for axis in grid.swept if axis != grid.along]
    return f" with {grid.place(point, others)}" if others else ""


def _baseline(grid: Grid, point: Point) -> Point:
    return next(line[0] for line in grid.lines(grid.points, grid.along) if point in line)


def _who(point: Point) -> str:
    return "you" if point.player == "me" else person(point.player)


def _moves(grid: Grid, point: Point) -> str:
    """`takes you from 50% of rounds to 59%`"""
    old, new = _baseline(grid, point).rate.value, point.rate.value
    digits = int(abs(new - old) < 0.015)
    before, after = percent(old, digits), percent(new, digits)
    return f"takes {_who(point)} from winning {before} of {grid.unit} to {after}"


def _at(grid: Grid, point: Point) -> str:
    return "" if _where(grid, point) else f", at {percent(point.rate.value, 0)}"


def _side_effect(grid: Grid, point: Point) -> str:
    """Tell of the first further measure that was asked for."""
    for name in list(point.means)[:1]:
        old, new = _baseline(grid, point).means[name].value, point.means[name].value
        digits = int(max(abs(old), abs(new)) < 20)
        return (
            f"A round then averages {number(new, digits)} {name} instead of {number(old, digits)}."
        )
    return ""
