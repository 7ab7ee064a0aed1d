"""A logistic model of a round's win on speed, attention, shuffle, opening row and the like."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.core.players import Players
from cardluck.analysis.core.rounds import UNPLAYED, Rounds
from cardluck.analysis.races.logistic import Factor, WinModel, fit_win_model
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.experiments.waiting import tracked
from cardluck.questions.design import player_names
from cardluck.questions.entry import Analysis, Limited, Numbers
from cardluck.questions.players import lack_of_differences
from cardluck.questions.pooling import DIFFERENCES
from cardluck.questions.reading import Reading, Unsuited
from cardluck.reports.document import Section
from cardluck.reports.sections.races.logistic import QUESTION, factors, section

_MOST_VALUES = 8_000_000  # in one design, which the fit copies several times

Scale = Callable[[np.ndarray], np.ndarray]


class Options(Limited):
    """One model takes in all cells of a case that have the same table and rules. They share
    `most_rounds`."""


def _lacks(plan: Plan, _: Options) -> str | None:
    assert plan.game
    if plan.game.rivals and all(len(player_names(cell)) > 1 for cell in plan.cells):
        return None
    return "it needs two or more players who compete for each round's win."


def _answer(reading: Reading, options: Options) -> Section:
    def table(cell: Cell) -> tuple[str | None, int, str]:
        settings = cell.settings
        return cell.case, len(settings.players), settings.model_dump_json(exclude={"players"})

    tables = reading.groups(table)
    return section(reading.each(tables, lambda cells: _model(reading, cells, options)))


def _model(reading: Reading, cells: list[Cell], options: Options) -> WinModel:
    every = [reading.players(cell) for cell in cells]
    numbers = list(dict.fromkeys(name for players in every for name in _unequal(players)))
    habits = factors.habits([player for players in every for player in players])
    row = [factors.ROW] if factors.ROW.column in reading.plan.columns() else []
    if not (count := len([*numbers, *habits, *row])):
        raise Unsuited("its players are alike")
    most = min(options.most_rounds, _MOST_VALUES // count)
    played = []
    for cell, players in tracked(list(zip(cells, every, strict=True)), "reading the cells"):
        games = reading.games_in(cell, most // len(cells))
        columns = ["win", factors.ROW.column, *players.drawn]
        rows = reading.rows(cell, columns, games, may_be_empty=len(cells) > 1)
        wins = rows["win"].to_numpy(np.float64, na_value=np.nan)
        if not ((wins >= 0) & (wins <= 1)).all():
            raise Unsuited("the column win must hold shares of a win, from 0 to 1")
        if not rows.empty:
            played.append((Rounds(rows), players))
    if not played:
        raise TooLittleData(UNPLAYED)
    scaled = [_scaled(name, played) for name in numbers]
    each = [_leads(*one, scaled, habits, row) for one in tracked(played, "comparing the players")]
    leads = pd.DataFrame({name: np.concatenate([one[name] for one in each]) for name in each[0]})
    each.clear()
    return fit_win_model(leads, [*(factor for factor, _ in scaled), *habits, *row], len(every[0]))


def _unequal(players: Players) -> list[str]:
    """Name the numbers in which players differ, but for those that a shuffle's name tells."""
    first, *others = (player.numbers for player in players)
    fixed = [name for name in first if any(other.get(name) != first[name] for other in others)]
    return [*players.drawn, *(name for name in fixed if name not in players.shuffle_numbers)]


def _scaled(name: str, played: list[tuple[Rounds, Players]]) -> tuple[Factor, Scale]:
    """A number that is always positive counts by its logarithm, so that a lead is a ratio."""
    if any(name in players.shuffle_numbers for _, players in played):
        return factors.by_doubling(name), np.log1p
    if name not in factors.AMOUNTS and all((_values(name, *one) > 0).all() for one in played):
        return factors.by_ratio(name), np.log
    return factors.by_amount(name), np.asarray


def _values(name: str, rounds: Rounds, players: Players) -> np.ndarray:
    if name in players.drawn:  # a player may lack a later shuffle, and so its numbers
        return rounds.with_gaps(name) if name in players.shuffle_numbers else rounds[name]
    if name in players.shuffle_numbers:  # the habits tell those that are not drawn
        return np.zeros(len(players))
    return np.array([players[who].numbers.get(name, 0) for who in rounds.names])


def _leads(
    rounds: Rounds,
    players: Players,
    scaled: list[tuple[Factor, Scale]],
    habits: list[factors.Habit],
    row: list[Factor],
) -> dict[str, np.ndarray]:
    """Take one player from each round, in rotation, with their lead over the others' mean."""
    lines, seats = np.arange(len(rounds)), len(rounds.names)
    seat = lines % seats

    def lead(values: np.ndarray) -> np.ndarray:
        values = np.broadcast_to(np.nan_to_num(values), (len(lines), seats))
        return (values[lines, seat] - values.mean(axis=1)) * seats / (seats - 1)

    columns = {"game": rounds.game, "win": rounds["win"][lines, seat]}
    for factor, scale in scaled:
        columns[factor.column] = lead(scale(_values(factor.column, rounds, players)))
    ways = [factors.ways(players[who]) for who in rounds.names]
    for habit in habits:
        columns[habit.column] = lead(np.array([habit.column in own for own in ways], float))
    return columns | {factor.column: lead(rounds[factor.column]) for factor in row}


def _numbers(model: WinModel) -> Numbers:
    yield from (({"change": effect.change}, effect) for effect in model.effects)
    yield {}, model


ANALYSIS = Analysis(
    summary="What decides a round: each difference between players, in points of win rate.",
    question=QUESTION,
    options=Options,
    answer=_answer,
    columns=("win",),
    lacks=_lacks,
    default=lambda plan: not lack_of_differences(plan),
    numbers=_numbers,
    fixed=(DIFFERENCES,),
)
