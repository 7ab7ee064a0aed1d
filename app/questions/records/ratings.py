"""Ratings from the hierarchical Bayesian model, for games whose players compete."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from cardluck.analysis.general.win_rate import per_game
from cardluck.analysis.records.lineups import one_lineup
from cardluck.analysis.records.ratings import Ratings, rate_lineups
from cardluck.analysis.records.score_sheet import Basis
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.model.settings import Settings, Whole, any_case
from cardluck.questions.design import player_names
from cardluck.questions.entry import Analysis
from cardluck.questions.reading import Reading, Unsuited
from cardluck.reports.document import Section
from cardluck.reports.labels import by_name
from cardluck.reports.players import situation
from cardluck.reports.sections.records import ratings

BasisName = Literal["margins", "wins"]


class Options(Settings):
    basis: Annotated[BasisName, any_case(BasisName)] | None = None
    """Model each game's `margins` of points, or only who `wins` it. By default margins, if the
    game has points."""
    cells: Whole = Field(default=8, ge=1, le=1000)
    """Rate the players in so many cells, from the first."""


@dataclass(frozen=True)
class Rated:
    cells: dict[str, Ratings]
    unrated: int
    """Cells beyond the option `cells`, or with too few games."""


def _lacks(plan: Plan, options: Options) -> str | None:
    assert plan.game
    if not plan.game.rivals:
        return "its players do not compete for one win. Compare them with win_rate or difficulty."
    if any(len(player_names(cell)) < 2 for cell in plan.cells):
        return "add a second player."
    if options.basis == "margins" and "points" not in plan.columns():
        return "the game has no column of points, so use basis: wins."
    return None


def _answer(reading: Reading, options: Options) -> Section:
    plan = reading.plan
    basis = Basis(options.basis or ("margins" if "points" in plan.columns() else "wins"))
    wanted = {cell.number for cell in plan.cells[: options.cells]}

    def estimate(cell: Cell) -> Ratings:
        if cell.number not in wanted:
            raise Unsuited(f"the option “cells” allows only the first {options.cells:,}")
        return _rate(reading, cell, basis)

    fits = reading.each(reading.cells, estimate)
    section = ratings.section(by_name(fits, situation), "game")
    return replace(section, estimates=Rated(by_name(fits), len(reading.left_out)))


def _rate(reading: Reading, cell: Cell, basis: Basis) -> Ratings:
    """A game's rounds and replicates share their players, so each game counts once, by its mean."""
    score = "points" if basis is Basis.MARGINS else "game_win"
    rows, names = reading.rows(cell, ["game_win", score]), player_names(cell)
    points, wins = (
        np.column_stack([per_game(rows, name, column) for name in names])
        for column in (score, "game_win")
    )
    return rate_lineups(one_lineup(names, points, wins), basis)


ANALYSIS = Analysis(
    summary="Each player's skill, from a hierarchical Bayesian model of margins or wins.",
    question=ratings.QUESTION,
    options=Options,
    answer=_answer,
    lacks=_lacks,
    numbers=lambda found: [*(({"player": r.name}, r) for r in found.players), ({}, found)],
)
