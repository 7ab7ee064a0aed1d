"""How much of a card game is skill, and how much is luck."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardluck.jobs.analyse import Run
    from cardluck.jobs.deals import deals
    from cardluck.jobs.replay import replay
    from cardluck.jobs.report import report
    from cardluck.jobs.run import load, run
    from cardluck.jobs.scores import scores
    from cardluck.jobs.solve import solve
    from cardluck.jobs.studies import new, studies
    from cardluck.jobs.worse import worse
    from cardluck.model.errors import InputError
    from cardluck.model.game import Batch, Column, Game
    from cardluck.model.ligretto.view import Card, View
    from cardluck.model.settings import Settings
    from cardluck.questions.findings import Finding

__version__ = "0.1.0"
__all__ = [
    "Batch",
    "Card",
    "Column",
    "Finding",
    "Game",
    "InputError",
    "Run",
    "Settings",
    "View",
    "deals",
    "load",
    "new",
    "replay",
    "report",
    "run",
    "scores",
    "solve",
    "studies",
    "worse",
]

# Imported on first use, so that `cardluck --help` waits for neither numba nor pandas.
_HOMES = {
    "jobs.analyse": ("Run",),
    "jobs.deals": ("deals",),
    "jobs.replay": ("replay",),
    "jobs.report": ("report",),
    "jobs.run": ("load", "run"),
    "jobs.scores": ("scores",),
    "jobs.solve": ("solve",),
    "jobs.studies": ("new", "studies"),
    "jobs.worse": ("worse",),
    "model.errors": ("InputError",),
    "model.game": ("Batch", "Column", "Game"),
    "model.ligretto.view": ("Card", "View"),
    "model.settings": ("Settings",),
    "questions.findings": ("Finding",),
}


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"cardluck.{home}"), name)
    raise AttributeError(f"module 'cardluck' has no attribute '{name}'")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
