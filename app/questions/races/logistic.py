"""A logistic model of a round's win on speed, attention, shuffle, opening row and the like."""

import math
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.core.rounds import Rounds
from cardluck.analysis.races.logistic import Factor, WinModel, fit_win_model
from cardluck.questions import shufflers, skills
from cardluck.questions.design import cell_label, value_label
from cardluck.questions.entry import Analysis
from cardluck.reports.sections.races.logistic import QUESTION, section

if TYPE_CHECKING:
    from cardluck.experiments.planning.plan import Cell, Plan
    from cardluck.experiments.storage.run import Run

_MOST_MODELS = 8
_MOST_VALUES = 8_000_000  # in one design, which the fit copies several times
_MIXED = "a perfect mix"
_TENTH_MORE = math.log(1.1)
_ROW = Factor("row_sum", "an opening row that adds up to 5 less", -5, follows=True)
_KNOWN = [
    Factor("speed", "being 10% quicker", _TENTH_MORE),
    Factor("reflex", "a 10% quicker reflex", _TENTH_MORE),
    Factor("attention", "noticing 10% more cards", _TENTH_MORE),
    Factor("stack", "a 10% smaller stack", math.log(0.9)),
    Factor("jitter", "0.1 more jitter", 0.1),
    Factor("delay", "a second more of delay", 1),
    Factor("watch", "0.1 more watching", 0.1),
    Factor("watch_cost", "0.1 more cost of watching", 0.1),
]
_AS_THEY_ARE = ("jitter", "delay", "watch", "watch_cost")


class Options(skills.Limited):
    """One model takes in all cells of a case that have the same table and rules. They share
    `most_rounds`."""


def _estimate(run: "Run", options: Options) -> tuple[WinModel, ...]:
    groups = skills.grouped(run.plan.cells, _table)[:_MOST_MODELS]
    return tuple(skills.each_possible(groups, lambda cells: _model(run, cells, options)))


def _table(cell: "Cell") -> tuple[str | None, int, str]:
    settings = cell.settings
    return cell.case, len(settings.players), settings.model_dump_json(exclude={"players"})


def _model(run: "Run", cells: list["Cell"], options: Options) -> WinModel:
    numbers = list(dict.fromkeys(name for cell in cells for name in _unequal_numbers(cell)))
    habits = _habits(cells)
    factors = [*map(_factor, numbers), *habits, _ROW]
    most = min(options.most_rounds, _MOST_VALUES // len(factors)) // len(cells)
    frames = []
    for cell in cells:
        rows = skills.read(run, cell, ["win", "row_sum", *skills.drawn(cell)], most)
        if not rows.empty:
            frames.append(_leads(Rounds(rows), cell, numbers, habits))
    if not frames:
        raise TooLittleData("no game has been played yet")
    first = cells[0]
    shared = {k: v for k, v in first.swept.items() if all(cell.swept[k] == v for cell in cells)}
    model = fit_win_model(pd.concat(frames), factors, len(first.settings.players))
    return replace(model, label=cell_label(run.plan, replace(first, swept=shared)))


def _unequal_numbers(cell: "Cell") -> list[str]:
    """Name the numbers in which players differ, but for those that a shuffle's name tells."""
    drawn = skills.drawn(cell)
    first, *others = skills.numbers(cell).values()
    fixed = [name for name in first if any(other.get(name) != first[name] for other in others)]
    return [*drawn, *(name for name in fixed if not skills.of_shuffle(name))]


def _factor(name: str) -> Factor:
    if skills.of_shuffle(name):
        return Factor(name, f"about doubling the {value_label(name)}", math.log(2))
    quicker = Factor(name, f"10% less time for {value_label(name)}", math.log(0.9))
    return next((factor for factor in _KNOWN if factor.column == name), quicker)


def _habits_of(cell: "Cell", name: str) -> tuple[str, str]:
    held = shufflers.named(cell, name).tactics.hold_back
    lazy = shufflers.is_lazy(shufflers.named(cell, name))
    return shufflers.describe(cell, name) if lazy else _MIXED, f"hold_back {held}"


def _habits(cells: list["Cell"]) -> list[Factor]:
    """Return a factor for each way to shuffle or hold back, against the plainest one present."""
    seen = [_habits_of(cell, player.name) for cell in cells for player in cell.settings.players]
    factors = []
    for ways, plain in zip(zip(*seen, strict=True), (_MIXED, "hold_back none"), strict=True):
        usual = plain if plain in ways else ways[-1]
        factors += [
            Factor(way, value_label(f"{way} instead of {usual}"))
            for way in dict.fromkeys(ways)
            if way != usual
        ]
    return factors


def _leads(rounds: Rounds, cell: "Cell", numbers: list[str], habits: list[Factor]) -> pd.DataFrame:
    """Take one player from each round, in rotation, with their lead over the others' mean."""
    lines, seats = np.arange(len(rounds)), len(rounds.names)
    seat, own, drawn = lines % seats, skills.numbers(cell), skills.drawn(cell)

    def lead(values: np.ndarray) -> np.ndarray:
        values = np.broadcast_to(np.nan_to_num(values), (len(lines), seats))
        return (values[lines, seat] - values.mean(axis=1)) * seats / (seats - 1)

    columns = {"game": rounds.game, "win": rounds["win"][lines, seat]}
    for name in numbers:
        fixed = [0.0 if skills.of_shuffle(name) else own[who][name] for who in rounds.names]
        values = rounds[name] if name in drawn else np.array(fixed)
        scale = (
            np.log1p if skills.of_shuffle(name) else np.asarray if name in _AS_THEY_ARE else np.log
        )
        columns[name] = lead(scale(values))
    for habit in habits:
        has = [habit.column in _habits_of(cell, who) for who in rounds.names]
        columns[habit.column] = lead(np.array(has, float))
    return pd.DataFrame(columns | {"row_sum": lead(rounds["row_sum"])})


def _suits(plan: "Plan") -> bool:
    return skills.is_ligretto(plan) and any(map(skills.differ, plan.cells))


ANALYSIS = Analysis(
    summary="What decides a round: each difference between players, in points of win rate.",
    options=Options,
    lacks=lambda plan, _: None if skills.is_ligretto(plan) else skills.ONLY_LIGRETTO,
    estimate=_estimate,
    section=section,
    question=QUESTION,
    default=_suits,
)
