"""Win rates and paired differences, for any game and any sweep."""

from dataclasses import replace
from functools import partial
from typing import Any

import pandas as pd
from pydantic import Field

from cardluck.analysis.core.intervals import Estimate, TooLittleData, mean_interval
from cardluck.analysis.core.labels import Key, Label, Swept, is_number
from cardluck.analysis.general.fair_count import fair_count
from cardluck.analysis.general.sensitivity.noise import NO_LIMITS, Limits
from cardluck.analysis.general.win_rate import WinRates, Wins, cell_win_rates, known_wins, wins_of
from cardluck.analysis.general.win_rate.grid import Grid
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.model.errors import suggest
from cardluck.model.settings import Settings
from cardluck.questions.design import (
    focus,
    player_names,
    swept_numbers,
    swept_players,
    unit_of,
    unknown_player,
)
from cardluck.questions.entry import Analysis, Headline, Headlines, Numbers, Titled
from cardluck.questions.players import only_one_is_lazy
from cardluck.questions.reading import Reading
from cardluck.questions.solitaires.solvers import solvers
from cardluck.reports.document import Section
from cardluck.reports.sections.general.sensitivity import measures
from cardluck.reports.sections.general.sensitivity.measures import Measure
from cardluck.reports.sections.general.win_rate import QUESTION, section
from cardluck.reports.sections.general.win_rate.names import MEANS, lay_out

_CASE = "case"


class Published(Settings):
    source: str
    """Where the figures come from."""
    rates: list[list[Any]]
    """Rows of a cell's swept values, in the sweep's order, and then the published win rate."""


class Options(Titled):
    player: str | None = None
    """Whom the answer is about. By default the first player named in the sweep, or the first."""
    contrast: str | None = None
    """A swept key, or `case`: answer with the differences from its first value."""
    means: list[str] = Field(default_factory=list)
    """Also show the mean of these columns: `duration`, `points`, `laid` or `stalls`."""
    published: Published | None = None
    """Win rates from elsewhere, to show beside ours."""


def _dimensions(plan: Plan) -> dict[str, list[Any]]:
    """The cases and swept keys that take more than one value."""
    every = {_CASE: list(plan.cases), **plan.sweep}
    return {key: list(values) for key, values in every.items() if len(values) > 1}


def _lacks(plan: Plan, options: Options) -> str | None:
    if options.contrast is not None and options.contrast not in (_CASE, *plan.sweep):
        return f"sweep '{options.contrast}', or contrast another key."
    for column in options.means:
        if column not in (known := [name for name in MEANS if name in plan.columns()]):
            return f"there is no mean of '{column}'. {suggest(column, known)}"
    for row in options.published.rates if options.published else ():
        if not row or not is_number(row[-1]) or not 0 <= row[-1] <= 1:
            return "end each row of published.rates with a win rate from 0 to 1."
    return unknown_player(plan, options.player)


def _answer(reading: Reading, options: Options) -> Section:
    plan, dimensions = reading.plan, _dimensions(reading.plan)
    keys, along = list(dimensions), _along(dimensions, options.contrast)
    found = _estimate(reading, options, along)
    first = found[next(iter(reading.cells))]
    if not first.rate.n:
        raise TooLittleData("no game of the first setting has been played yet")
    checks = keys[:1] == [_CASE] and along != _CASE
    headline = [cell for cell in plan.cells if not checks or cell.case == plan.cases[0]]
    shuffles = only_one_is_lazy(plan, headline, first.player)
    named = along is not None and not all(map(is_number, dimensions[along])) and not shuffles
    axes, points = lay_out(
        found,
        {None if key == _CASE else Key.of(key): values for key, values in dimensions.items()},
        published={cell.number: _published(cell, options) for cell in plan.cells},
        about=first.player if set(swept_players(plan)) == {first.player} else None,
    )
    grid = Grid(
        axes,
        points,
        None if along is None else keys.index(along),
        checks,
        contrast=options.contrast in keys or named,
        only_shuffles_differ=shuffles,
        question=options.question,
        source=options.published.source if options.published else "",
        unit=unit_of(plan.cells[0]),
        solvers=frozenset(solvers(plan.cells[0])),
    )
    return section(grid)


def _along(dimensions: dict[str, list[Any]], contrast: str | None) -> str | None:
    """Choose the dimension along which differences are taken."""
    swept = [key for key in dimensions if key != _CASE]
    numeric = [key for key in swept if all(map(is_number, dimensions[key]))]
    return next((key for key in (contrast, *numeric, *swept, _CASE) if key in dimensions), None)


def _line_of(cell: Cell, along: str | None) -> str:
    place = {_CASE: cell.case, **cell.swept}
    return repr([value for key, value in place.items() if key != along])


def _estimate(reading: Reading, options: Options, along: str | None) -> dict[Label, WinRates]:
    plan, game = reading.plan, reading.plan.game
    assert game

    line_of = partial(_line_of, along=along)
    lines = reading.groups(line_of).values()
    baseline: dict[str, tuple[dict[str, Wins], str]] = {}  # one at most: cells come line by line

    def estimate(cell: Cell) -> WinRates:
        rows = reading.rows(cell, ["game_win", "outcome", *options.means], may_be_empty=True)
        player = focus(plan, cell, options.player)
        wins = {name: wins_of(rows, name) for name in player_names(cell)}
        rates = cell_win_rates(
            rows, wins, player, rivals=game.rivals, means=options.means, cells=len(plan.cells)
        )
        if (line := line_of(cell)) not in baseline:
            baseline.clear()
            baseline[line] = wins, player
            return rates
        before, first = baseline[line]
        change = wins[player].minus(before.get(player, before[first]), len(plan.cells) - len(lines))
        return replace(rates, change=change)

    return reading.each({reading.label(cell): cell for line in lines for cell in line}, estimate)


def _published(cell: Cell, options: Options) -> float | None:
    rows = options.published.rates if options.published else ()
    return next((row[-1] for row in rows if row[:-1] == list(cell.swept.values())), None)


def _numbers(found: WinRates) -> Numbers:
    yield from (({"player": name}, {"win_rate": rate}) for name, rate in found.rates.items())
    yield (
        {"player": found.player},
        {"change": found.change and found.change.estimate, **found.means},
    )


def _headlines(plan: Plan, options: Options) -> Headlines:
    assert plan.game
    cell, dimensions = plan.cells[0], _dimensions(plan)
    player, unit = focus(plan, cell, options.player), unit_of(cell)
    even = 1 / len(player_names(cell)) if plan.game.rivals else None

    def headline(measure: Measure, estimate: Any, limits: Limits = NO_LIMITS) -> Headline:
        return Headline(lambda found: found, measure, limits=limits, estimate=estimate)

    found = {"win_rate": headline(measures.win_rate(player, unit, even), _mean_wins)}
    if along := _along(dimensions, options.contrast):
        first = dimensions[along][0]
        usual = first if along == _CASE else Swept(Key.of(along), first)
        found["change"] = headline(measures.change(player, unit, usual), _changes)
    if even and (key := _counted(plan)):
        most = max(plan.sweep[key])
        found["fair_count"] = headline(measures.fair_count(most), _fair_counts, (0, most))
    return found


def _wins(reading: Reading, cell: Cell, options: Options) -> pd.Series:
    rows = reading.rows(cell, ["game_win", "outcome"])
    return known_wins(rows, focus(reading.plan, cell, options.player))


def _mean_wins(reading: Reading, options: Options) -> None:
    """Wilson's interval would overstate the noise where there are ties or replicates."""
    reading.each(reading.cells, lambda cell: mean_interval(_wins(reading, cell, options)))


def _changes(reading: Reading, options: Options) -> None:
    """Differences are taken game by game, which leaves out the noise that the cells share."""
    along = _along(_dimensions(reading.plan), options.contrast)
    lines = reading.groups(partial(_line_of, along=along)).values()
    pairs = {reading.label(cell): (cell, first) for first, *others in lines for cell in others}

    def estimate(pair: tuple[Cell, Cell]) -> Estimate:
        own, first = (_wins(reading, cell, options) for cell in pair)
        return mean_interval((own - first).dropna())

    reading.each(pairs, estimate)


def _counted(plan: Plan) -> str | None:
    return next((key for key in swept_numbers(plan) if key.endswith("shuffle.times")), None)


def _fair_counts(reading: Reading, options: Options) -> None:
    key = _counted(reading.plan)
    assert key

    def estimate(cells: list[Cell]) -> Estimate:
        shares = {cell.swept[key]: _wins(reading, cell, options) for cell in cells}
        return fair_count(pd.DataFrame(shares), 1 / len(player_names(cells[0])))

    reading.each(reading.groups(partial(_line_of, along=key)), estimate)


ANALYSIS = Analysis(
    summary="Win rates with intervals, and paired differences between cells or players.",
    question=QUESTION,
    options=Options,
    answer=_answer,
    lacks=_lacks,
    default=lambda _: True,
    numbers=_numbers,
    headlines=_headlines,
)
