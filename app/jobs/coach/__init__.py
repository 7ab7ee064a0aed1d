"""Coach the solitaire player: `hint`, `review` and `pick`."""

from importlib import import_module
from typing import Any

from cardluck.model.solitaire.coach.interface import Coach
from cardluck.model.solitaire.interface import Solitaire, SolitaireTable
from cardluck.reports.sections.solitaires.review.chances import whose_play


def coach_for(solitaire: Solitaire, rules: Any) -> Coach:
    """Only this game is imported, since a hint should not wait for the others."""
    return import_module(f"cardluck.model.{solitaire.name}.coach").COACH(solitaire, rules)


def assumed(coach: Coach, table: SolitaireTable) -> str:
    """Say whose play the chances at this table are for."""
    hidden = coach.solitaire.hides(coach.rules) if coach.hides(table) else "nothing"
    return whose_play(hidden, coach.rough)
