"""The section on win rates: its answer, figures and tables."""

from dataclasses import replace

from .....analysis.core.doubt import Doubt, doubt_about
from .....analysis.core.intervals import through
from .....analysis.general.win_rate import Standing
from .....analysis.general.win_rate.findings import find, swing
from .....analysis.general.win_rate.grid import Grid, Point
from ....document import Block, Section, Table
from ....labels import does, person
from ....words import MISSING, amount, capital, count, gain, percent, rate
from ...cases import cases_table
from .answers import QUESTION, answer, question, why
from .checks import caveat_of, checks_of
from .figures import figures
from .names import entry

__all__ = ["QUESTION", "section"]

_HEDGES = {Doubt.SURE: "", Doubt.PROBABLE: "probably ", Doubt.LEANING: "perhaps "}
_METHOD = (
    "A win rate is the mean share of a game's win, with Wilson's interval; a tie is a shared win, "
    "and the rounds and replicates of one game count as one game. Settings and solitaire players "
    "meet the same deals, so differences are taken game by game (Bonett and Price's interval). "
    "Differences, also those from an even share, are widened by Bonferroni's rule so that all in "
    "one table hold together at 95%. “Fair” and “next to no difference” mean that a 90% interval "
    "lies within 1 in 100 of even."
)


def section(grid: Grid) -> Section:
    found = find(grid)
    checks = checks_of(grid, found)
    text = answer(grid, found, caveat_of(checks))
    rivals = grid.points[0].even is not None
    blocks: list[Block] = []
    if rivals and grid.axes:
        headline = _focus_table(grid, grid.case(), brief=True)
        blocks.append(_focus_table(grid, list(grid.points), brief=False))
    else:
        headline = _players_table(grid)
        blocks.append(headline)
    if undecided := sum(point.undecided for point in grid.points):
        blocks.append(
            f"In {count(undecided, 'game')} the solver ran out of budget. Those are neither wins "
            "nor losses: its rate counts proven wins, and every range allows for the rest."
        )
    blocks += cases_table(grid.axes[0].values[0] if grid.checks else None, checks)
    blocks += figures(grid)
    if (swings := swing(grid)) and why(swings) not in text:
        blocks.append(why(swings))
    if rivals and grid.axes and any(len(point.rates) > 2 for point in grid.points):
        blocks.append(replace(_players_table(grid), folded=True))
    if any(point.leads for point in grid.points):
        blocks.append(_leads_table(grid))
    if not rivals and grid.axes:
        blocks.append(_focus_table(grid, list(grid.points), brief=False))
    if any(point.published is not None for point in grid.points):
        blocks.append(_published_table(grid))
    return Section(question(grid, found), text, blocks, _METHOD, headline=headline, estimates=grid)


def _heads(grid: Grid, axes: range) -> list[str]:
    return [capital(grid.axes[axis].heading) for axis in axes]


def _values(grid: Grid, point: Point, axes: range) -> list[str]:
    return [entry(grid, point, axis) for axis in axes]


def _rate(point: Point, name: str) -> str:
    return "at least " * (name in point.unknown) + rate(point.rates[name])


def _against_even(point: Point) -> str:
    """The verdict, beside the very interval that it rests on."""
    assert point.even
    found, even = point.even.estimate, point.even_share
    lead = gain(through(lambda rate: rate - even, found))
    if point.even.standing == Standing.LEVEL:
        return f"fair: {lead}"
    if (doubt := doubt_about(found, even)) is Doubt.OPEN:
        return f"too early to say: {lead}"
    return f"{_HEDGES[doubt]}{'ahead' if found.value > even else 'behind'}: {lead}"


def _focus_table(grid: Grid, shown: list[Point], brief: bool) -> Table:
    assert grid.along is not None
    axes = grid.swept if brief else grid.every
    columns = {"Player": [person(point.player, point.rates) for point in shown]}
    wins = "Wins"
    if len({point.player for point in shown}) == 1:
        columns, wins = {}, capital(does(shown[0].player, "win", shown[0].rates))
    columns[wins] = [_rate(point, point.player) for point in shown]
    if shown[0].even and not grid.contrast:
        columns["Against an even share"] = [_against_even(point) for point in shown]
    if grid.contrast or not brief:
        changes = [gain(p.change.estimate) if p.change else MISSING for p in shown]
        columns[f"Change from {grid.axes[grid.along].phrases[0]}"] = changes
    for name in () if brief else shown[0].means:
        digits = 1 if max(abs(point.means[name].value) for point in shown) >= 10 else 2
        columns[f"Mean {name}"] = [amount(point.means[name], digits) for point in shown]
    columns["Games"] = [f"{point.rate.n:,}" for point in shown]
    rows = [
        [*_values(grid, point, axes), *cells]
        for point, *cells in zip(shown, *columns.values(), strict=True)
    ]
    header = [*_heads(grid, axes), *columns]
    return Table.folding("Win rate in every setting", header, rows)


def _players_table(grid: Grid) -> Table:
    axes = grid.every
    rows = [
        [*_values(grid, point, axes), person(name, point.rates), _rate(point, name), f"{own.n:,}"]
        for point in grid.points
        for name, own in point.rates.items()
    ]
    header = [*_heads(grid, axes), "Player", "Wins", "Games"]
    return Table.folding("Every player's win rate", header, rows)


def _leads_table(grid: Grid) -> Table:
    axes = grid.every
    rows = [
        [*_values(grid, point, axes), ahead, behind, gain(lead.estimate), f"{lead.estimate.n:,}"]
        for point in grid.points
        for ahead, behind, lead in point.leads
    ]
    header = [*_heads(grid, axes), "Player", "Against", "Lead in win rate", "Deals"]
    return Table.folding("Each pair of players on the same deals", header, rows)


def _published_table(grid: Grid) -> Table:
    rows = [
        [*_values(grid, point, grid.swept), rate(point.rate), percent(point.published, 1)]
        for point in grid.case()
        if point.published is not None
    ]
    header = [*_heads(grid, grid.swept), "Here", "Published"]
    return Table(f"Beside published figures. {grid.source}", header, rows)
