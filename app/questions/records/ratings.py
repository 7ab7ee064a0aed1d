"""Ratings from the hierarchical Bayesian model, for games whose players compete."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal

import numpy as np
from pydantic import Field

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.general.win_rate import per_game
from cardluck.analysis.records.lineups import one_lineup
from cardluck.analysis.records.ratings import Ratings, rate_lineups
from cardluck.analysis.records.score_sheet import Basis
from cardluck.model.settings import Settings, Whole, any_case
from cardluck.questions.design import cell_label, player_names
from cardluck.questions.entry import Analysis
from cardluck.reports.document import Section
from cardluck.reports.sections.records import ratings

if TYPE_CHECKING:
    from cardluck.experiments.planning.plan import Cell, Plan
    from cardluck.experiments.storage.run import Run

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


def _lacks(plan: "Plan", options: Options) -> str | None:
    assert plan.game
    if not plan.game.rivals:
        return "its players do not compete for one win. Compare them with win_rate or difficulty."
    if any(len(player_names(cell)) < 2 for cell in plan.cells):
        return "add a second player."
    if options.basis == "margins" and "points" not in plan.columns():
        return "the game has no column of points, so use basis: wins."
    return None


def _estimate(run: "Run", options: Options) -> Rated:
    plan = run.plan
    basis = Basis(options.basis or ("margins" if "points" in plan.columns() else "wins"))
    fits, reasons = {}, []
    for cell in plan.cells[: options.cells]:
        try:
            fits[cell_label(plan, cell)] = _rate(run, cell, basis)
        except TooLittleData as reason:
            reasons.append(reason)
    if not fits:
        raise reasons[0]
    return Rated(fits, len(plan.cells) - len(fits))


def _rate(run: "Run", cell: "Cell", basis: Basis) -> Ratings:
    """A game's rounds and replicates share their players, so each game counts once, by its mean."""
    score = "points" if basis is Basis.MARGINS else "game_win"
    columns = dict.fromkeys(("game", "round", "player", "game_win", score))
    rows = run.rows([name for name in columns if name in run.plan.columns()], cells=[cell.number])
    names = player_names(cell)
    points, wins = (
        np.column_stack([per_game(rows, name, column) for name in names])
        for column in (score, "game_win")
    )
    return rate_lineups(one_lineup(names, points, wins), basis)


def _section(rated: Rated) -> Section:
    remark = (
        f"Settings not rated: {rated.unrated:,}. They have too few games, or lie beyond the "
        "number that the option “cells” allows."
    )
    return ratings.section(rated.cells, "game", remark if rated.unrated else "")


ANALYSIS = Analysis(
    summary="Each player's skill, from a hierarchical Bayesian model of margins or wins.",
    options=Options,
    lacks=_lacks,
    estimate=_estimate,
    section=_section,
    question=ratings.QUESTION,
)
