"""How much of a card game is skill, and how much is luck."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardluck.jobs.analyse import Run as Run
    from cardluck.jobs.coach.hint import hint as hint
    from cardluck.jobs.coach.pick import pick as pick
    from cardluck.jobs.coach.review import review as review
    from cardluck.jobs.deals import deals as deals
    from cardluck.jobs.handicap import handicap as handicap
    from cardluck.jobs.play import play as play
    from cardluck.jobs.replay import replay as replay
    from cardluck.jobs.report import report as report
    from cardluck.jobs.run import load as load
    from cardluck.jobs.run import run as run
    from cardluck.jobs.scores import scores as scores
    from cardluck.jobs.solve import solve as solve
    from cardluck.jobs.studies import new as new
    from cardluck.jobs.studies import studies as studies
    from cardluck.jobs.why import why as why
    from cardluck.jobs.worse import worse as worse
    from cardluck.model.errors import InputError as InputError
    from cardluck.model.game import Batch as Batch
    from cardluck.model.game import Column as Column
    from cardluck.model.game import Game as Game
    from cardluck.model.ligretto.view import Card as Card
    from cardluck.model.ligretto.view import View as View
    from cardluck.model.ligretto.view import chooses_builds as chooses_builds
    from cardluck.model.settings import Settings as Settings
    from cardluck.model.solitaire.players.view import PlayingCard as PlayingCard
    from cardluck.model.solitaire.players.view import SolitaireView as SolitaireView
    from cardluck.questions.findings import Finding as Finding

__version__ = "0.1.0"

# Imported on first use, so that `cardluck --help` waits for neither numba nor pandas.
_HOMES = {
    "Batch": "model.game",
    "Card": "model.ligretto.view",
    "Column": "model.game",
    "Finding": "questions.findings",
    "Game": "model.game",
    "InputError": "model.errors",
    "PlayingCard": "model.solitaire.players.view",
    "Run": "jobs.analyse",
    "Settings": "model.settings",
    "SolitaireView": "model.solitaire.players.view",
    "View": "model.ligretto.view",
    "chooses_builds": "model.ligretto.view",
    "deals": "jobs.deals",
    "handicap": "jobs.handicap",
    "hint": "jobs.coach.hint",
    "load": "jobs.run",
    "new": "jobs.studies",
    "pick": "jobs.coach.pick",
    "play": "jobs.play",
    "replay": "jobs.replay",
    "report": "jobs.report",
    "review": "jobs.coach.review",
    "run": "jobs.run",
    "scores": "jobs.scores",
    "solve": "jobs.solve",
    "studies": "jobs.studies",
    "why": "jobs.why",
    "worse": "jobs.worse",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name == "analysis":
        return import_module("cardluck.analysis")
    if name not in _HOMES:
        raise AttributeError(f"module 'cardluck' has no attribute '{name}'")
    return getattr(import_module(f"cardluck.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__", "analysis"]
