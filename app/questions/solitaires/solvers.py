"""What a solitaire's players know and search, and so which questions a cell can answer."""

import math
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from cardluck.analysis.core.labels import Label
from cardluck.analysis.solitaires.deals import SOLVER
from cardluck.analysis.solitaires.ladder import Hidden
from cardluck.analysis.solitaires.skill_curve import EXPERT
from cardluck.experiments.planning.nodes import from_python
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.experiments.planning.validation import validate
from cardluck.model.settings import Settings
from cardluck.model.solitaire.game import SolitaireGame
from cardluck.questions.design import members, number_at, setting
from cardluck.questions.reading import Reading, Unsuited

Result = TypeVar("Result")

COLUMNS = ("strategy", "outcome")


def playing(cell: Cell, strategy: str) -> list[str]:
    return [
        player.name
        for player in cell.settings.players
        if getattr(player, "rung", getattr(player, "strategy", None)) == strategy
    ]


def solvers(cell: Cell) -> list[str]:
    """Name the players who see every card."""
    return playing(cell, SOLVER)


def hidden_in(plan: Plan, cell: Cell) -> Hidden:
    """A game that does not say is taken to hide cards, so that nobody is blamed wrongly."""
    if not isinstance(plan.game, SolitaireGame):
        return Hidden.CARDS
    hides = {Hidden(plan.game.solitaire.hides(one.settings.rules)) for one in members(cell)}
    return next(kind for kind in Hidden if kind in hides)


def expert_budgets(reading: Reading, cell: Cell) -> dict[str, int | None]:
    """Return each expert's budget. None stands for one that is drawn, varied or no longer known."""
    usual = _usual_budget(reading)
    return {
        name: usual if _leaves_budget(cell, name) else number_at(cell, f"players.{name}.budget")
        for name in playing(cell, EXPERT)
    }


def has_expert(reading: Reading, cell: Cell) -> bool:
    """Whether an expert plays with its usual budget, or a larger one."""
    usual = _usual_budget(reading) or math.inf
    return any(
        _leaves_budget(cell, name) or (budget or 0) >= usual
        for name, budget in expert_budgets(reading, cell).items()
    )


def _leaves_budget(cell: Cell, name: str) -> bool:
    return all(setting(one, f"players.{name}.budget") is None for one in members(cell))


def _usual_budget(reading: Reading) -> int | None:
    """Another version of the game may have had another."""
    game = reading.plan.game
    if isinstance(game, SolitaireGame) and game.version == reading.run.manifest.game_version:
        return game.solitaire.ladder[EXPERT].budget
    return None


def read_rules(plan: Plan, rules: Mapping[str, Any], place: str) -> Settings:
    """Check the rules that a figure from elsewhere holds for."""
    own = getattr(plan.cells[0].settings, "rules", None) or Settings()
    return validate(type(own), from_python(rules, place))


def lack_of_all(plan: Plan, lacks: Callable[[Cell], str | None]) -> str | None:
    return f"{lacks(plan.cells[0])}." if all(map(lacks, plan.cells)) else None


def each_suited(
    reading: Reading, lacks: Callable[[Cell], str | None], estimate: Callable[[Cell], Result]
) -> dict[Label, Result]:
    def if_suited(cell: Cell) -> Result:
        if lack := lacks(cell):
            raise Unsuited(lack)
        return estimate(cell)

    return reading.each(reading.cells, if_suited)
