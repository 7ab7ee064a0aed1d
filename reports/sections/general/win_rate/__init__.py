"""The section on win rates: its answer, figures and tables."""

from dataclasses import replace

from .....analysis.general.win_rate import Standing
from ....document import Block, Section, Table
from ....labels import person
from ....words import MISSING, amount, capital, count, percent, points, rate
from ...cases import cases_table, holding
from .answers import QUESTION, answer, question
from .checks import fairness_checks, main_checks
from .figures import figures
from .grid import Grid, Point

__all__ = ["QUESTION", "section"]

_AGAINST_EVEN = {
    Standing.ABOVE: "ahead",
    Standing.BELOW: "behind",
    Standing.LEVEL: "fair",
    Standing.UNCLEAR: "cannot tell",
}
_METHOD = (
    "A win rate is the mean share of a game's win, with Wilson's interval; a tie is a shared win, "
    "and the rounds and replicates of one game count as one game. Settings and solitaire players "
    "meet the same deals, so differences are taken game by game (Bonett and Price's interval). "
    "Differences, and the verdicts “ahead” and “behind”, are widened by Bonferroni's rule so that "
    "all in one table hold together at 95%. “Fair” and “no difference” mean that a 90% interval "
    "lies within 1 point of even."
)


def section(grid: Grid) -> Section:
    rivals = grid.points[0].even is not None
    blocks: list[Block] = [*figures(grid)]
    if rivals and grid.axes:
        headline = _focus_table(grid, grid.case(), brief=True)
        blocks.append(_focus_table(grid, list(grid.points), brief=False))
        if any(len(point.rates) > 2 for point in grid.points):
            blocks.append(replace(_players_table(grid), folded=True))
    else:
        headline = _players_table(grid)
        blocks.append(headline)
    if any(point.leads for point in grid.points):
        blocks.append(_leads_table(grid))
    if not rivals and grid.axes:
        blocks.append(_focus_table(grid, list(grid.points), brief=False))
    if undecided := sum(point.undecided for point in grid.points):
        blocks.append(
            f"In {count(undecided, 'game')} the solver ran out of budget. Those count here as not "
            "won, so its rate is a lower bound."
        )
    if any(point.published is not None for point in grid.points):
        blocks.append(_published_table(grid))
    main, fair = main_checks(grid), fairness_checks(grid)
    blocks += cases_table(grid.axes[0].values[0] if grid.checks else None, [*main, *fair])
    text = answer(grid, holding(main), holding(fair, "that count"))
    return Section(question(grid), text, blocks, _METHOD, headline=headline, estimates=grid)


def _heads(grid: Grid, axes: range) -> list[str]:
    return [capital(grid.axes[axis].label or "case") for axis in axes]


def _values(grid: Grid, point: Point, axes: range) -> list[str]:
    return [grid.value(point, axis) for axis in axes]


def _focus_table(grid: Grid, shown: list[Point], brief: bool) -> Table:
    assert grid.along is not None
    axes = grid.swept if brief else range(len(grid.axes))
    first = grid.axes[grid.along].values[0]
    columns = {f"{capital(person(shown[0].player))} wins": [rate(point.rate) for point in shown]}
    if shown[0].even:
        columns["Verdict"] = [_AGAINST_EVEN[p.even.standing] for p in shown if p.even]
    if grid.contrast or not brief:
        changes = [points(p.change.estimate) if p.change else MISSING for p in shown]
        columns[f"Change from “{first}”"] = changes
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
    axes = range(len(grid.axes))
    rows = [
        [*_values(grid, point, axes), name, rate(estimate), f"{estimate.n:,}"]
        for point in grid.points
        for name, estimate in point.rates.items()
    ]
    header = [*_heads(grid, axes), "Player", "Wins", "Games"]
    return Table.folding("Every player's win rate", header, rows)


def _leads_table(grid: Grid) -> Table:
    axes = range(len(grid.axes))
    rows = [
        [*_values(grid, point, axes), ahead, behind, points(lead.estimate), f"{lead.estimate.n:,}"]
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
