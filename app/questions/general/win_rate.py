"""Win rates and paired differences, for any game and any sweep."""

from itertools import combinations
from typing import TYPE_CHECKING, Any

import pandas as pd
from pydantic import Field

from cardluck.analysis.core.intervals import TooLittleData, mean_interval
from cardluck.analysis.general import win_rate as win_rates
from cardluck.analysis.general.grid import Axis, Grid, Point
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.model.errors import suggest
from cardluck.model.settings import Settings
from cardluck.questions import shufflers
from cardluck.questions.design import (
    focus,
    is_number,
    key_label,
    only_swept_player,
    player_names,
    swept_label,
    value_label,
)
from cardluck.questions.entry import Analysis
from cardluck.reports.sections.general.win_rate import section

if TYPE_CHECKING:
    from cardluck.experiments.storage.run import Run

_CASE = "case"
_MEANS = {"duration": "seconds", "points": "points", "laid": "cards laid", "stalls": "stalls"}


class Published(Settings):
    source: str
    """Where the figures come from."""
    rates: list[list[Any]]
    """Rows of a cell's swept values, in the sweep's order, and then the published win rate."""


class Options(Settings):
    player: str | None = None
    """Whom the answer is about. By default the first player named in the sweep, or the first."""
    contrast: str | None = None
    """A swept key, or `case`: answer with the differences from its first value."""
    question: str | None = None
    """The section's title."""
    means: list[str] = Field(default_factory=list)
    """Also show the mean of these columns: `duration`, `points`, `laid` or `stalls`."""
    published: Published | None = None
    """Win rates from elsewhere, to show beside ours."""


def _dimensions(plan: Plan) -> dict[str, list[Any]]:
    """The cases and swept keys that take more than one value."""
    every = {_CASE: list(plan.cases), **plan.sweep}
    return {key: list(values) for key, values in every.items() if len(values) > 1}


def _lacks(plan: Plan, options: Options) -> str | None:
    names = player_names(plan.cells[0])
    if options.player is not None and options.player not in names:
        return f"there is no player '{options.player}'. {suggest(options.player, names)}"
    if options.contrast is not None and options.contrast not in (_CASE, *plan.sweep):
        return f"sweep '{options.contrast}', or contrast another key."
    for column in options.means:
        if column not in (known := [name for name in _MEANS if name in plan.columns()]):
            return f"there is no mean of '{column}'. {suggest(column, known)}"
    for row in options.published.rates if options.published else ():
        if not row or not is_number(row[-1]) or not 0 <= row[-1] <= 1:
            return "end each row of published.rates with a win rate from 0 to 1."
    return None


def _estimate(run: "Run", options: Options) -> Grid:
    plan = run.plan
    dimensions = _dimensions(plan)
    keys = list(dimensions)
    swept = only_swept_player(plan)
    about = swept if swept == focus(plan, plan.cells[0], options.player) else None
    axes = tuple(
        Axis(
            "" if key == _CASE else key_label(key),
            tuple(map(value_label, values)),
            tuple(
                f"“{value}”" if key == _CASE else swept_label(key, value, about) for value in values
            ),
            tuple(values) if all(map(is_number, values)) else None,
        )
        for key, values in dimensions.items()
    )
    along = _along(keys, axes, options.contrast)
    lines: dict[tuple[int, ...], list[tuple[tuple[int, ...], Cell]]] = {}
    for cell in plan.cells:
        at = tuple(dimensions[key].index({_CASE: cell.case, **cell.swept}[key]) for key in keys)
        rest = tuple(index for axis, index in enumerate(at) if axis != along)
        lines.setdefault(rest, []).append((at, cell))
    points = []
    for line in lines.values():  # a line at a time, so that only one baseline is held
        baseline = None
        for at, cell in sorted(line, key=lambda pair: pair[0]):
            point, shares = _point(run, cell, at, options, baseline, len(plan.cells) - len(lines))
            baseline = shares if baseline is None else baseline
            points.append(point)
    points.sort(key=lambda point: point.at)
    if not points[0].rate.n:
        raise TooLittleData("no game of the first setting has been played yet")
    checks = keys[:1] == [_CASE] and along != 0
    headline = [cell for cell in plan.cells if not checks or cell.case == plan.cases[0]]
    shuffles = shufflers.only_one_is_lazy(headline, points[0].player)
    named = along is not None and not axes[along].numbers and not shuffles
    return Grid(
        axes,
        tuple(points),
        along,
        checks,
        contrast=options.contrast in keys or named,
        only_shuffles_differ=shuffles,
        question=options.question,
        source=options.published.source if options.published else "",
    )


def _along(keys: list[str], axes: tuple[Axis, ...], contrast: str | None) -> int | None:
    if contrast in keys:
        return keys.index(contrast)
    swept = [axis for axis, key in enumerate(keys) if key != _CASE]
    return next(iter([a for a in swept if axes[a].numbers] or swept or range(len(keys))), None)


def _point(
    run: "Run",
    cell: Cell,
    at: tuple[int, ...],
    options: Options,
    baseline: pd.Series | None,
    differences: int,
) -> tuple[Point, pd.Series]:
    plan = run.plan
    assert plan.game
    extra = [name for name in ("round", "outcome") if name in plan.columns()]
    rows = run.rows(["game", "player", "game_win", *extra, *options.means], cells=[cell.number])
    shares = {name: win_rates.per_game(rows, name) for name in player_names(cell)}
    player = focus(plan, cell, options.player)
    own = shares[player]
    ranked = sorted(shares, key=lambda name: -shares[name].sum())
    pairs = [] if plan.game.rivals else list(combinations(ranked, 2))
    even = win_rates.against_even(own, 1 / len(shares), len(plan.cells))
    point = Point(
        cell.number,
        at,
        player,
        rates={name: win_rates.win_rate(values) for name, values in shares.items()},
        even=even if plan.game.rivals else None,
        change=None if baseline is None else win_rates.difference(own, baseline, differences),
        means={
            _MEANS[column]: mean_interval(win_rates.per_game(rows, player, column))
            for column in options.means
        },
        leads=tuple(
            (a, b, win_rates.difference(shares[a], shares[b], len(pairs) * len(plan.cells)))
            for a, b in pairs
        ),
        undecided=int((rows["outcome"] == "unknown").sum()) if "outcome" in rows else 0,
        shuffle=shufflers.describe(cell, player),
        published=_published(cell, options),
    )
    return point, own


def _published(cell: Cell, options: Options) -> float | None:
    rows = options.published.rates if options.published else ()
    return next((row[-1] for row in rows if row[:-1] == list(cell.swept.values())), None)


ANALYSIS = Analysis(
    summary="Win rates with intervals, and paired differences between cells or players.",
    options=Options,
    lacks=_lacks,
    estimate=_estimate,
    section=section,
    question="Who wins, and how often?",
    default=lambda _: True,
)
