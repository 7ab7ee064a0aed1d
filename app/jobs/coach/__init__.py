"""Coach the solitaire player: `hint`, `review` and `pick`."""

from collections.abc import Mapping
from typing import Any

from cardluck.experiments.planning.nodes import Node, from_python
from cardluck.model.freecell.coach import FreeCellCoach
from cardluck.model.gaps.coach import GapsCoach
from cardluck.model.klondike.coach import KlondikeCoach
from cardluck.model.solitaire.coach.interface import Coach
from cardluck.model.solitaire.interface import Solitaire, SolitaireTable
from cardluck.reports.sections.solitaires.review.chances import whose_play

_COACHES: Mapping[str, type[Coach]] = {
    "klondike": KlondikeCoach,
    "freecell": FreeCellCoach,
    "gaps": GapsCoach,
}


def coach_for(solitaire: Solitaire, rules: Any) -> Coach:
    return _COACHES[solitaire.name](solitaire, rules)


def assumed(coach: Coach, table: SolitaireTable) -> str:
    """Say whose play the chances at this table are for."""
    hidden = coach.solitaire.hides(coach.rules) if coach.hides(table) else "nothing"
    return whose_play(hidden, coach.rough)


def given_rules(rules: Mapping[str, Any] | None) -> Mapping[str, Node]:
    return from_python(dict(rules or {}), "rules").value
