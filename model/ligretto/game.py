"""Ligretto, Dutch Blitz and Nertz, as experiments meet them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..game import Batch, Columns
from .columns import ADDED, tables
from .parameters import parameters
from .plausible import plausible
from .players import Player
from .presets import PRESETS
from .settings import DutchBlitz, Ligretto, Nertz, Rules


@dataclass(eq=False)
class LigrettoGame:
    name: str
    settings: type[Ligretto]
    tactics: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    shuffles: Mapping[str, Callable[..., Any]] = field(default_factory=dict)

    version = 1
    rivals = True
    tables = staticmethod(tables)
    added_columns = ADDED
    even_pace = True
    """A cell's games take about equally long, so the runner need not feel its way into a batch."""

    def __post_init__(self) -> None:
        usual = PRESETS[self.settings.usual_preset]
        self.assumptions = _assumptions(usual.title, builds="build" in usual.rules)

    def assumptions_of(self, cells: Sequence[Ligretto]) -> tuple[str, ...]:
        """Return `assumptions` as they are for the games and rules that these cells play."""
        title = " or ".join(dict.fromkeys(cell.title for cell in cells))
        return _assumptions(title, builds=any(cell.rules.build != "none" for cell in cells))

    def plausible_ranges(self, cells: Sequence[Ligretto]) -> dict[str, dict[str, Any]]:
        return plausible(cells)

    def with_tactics(self, tactics: Mapping[str, Callable[..., Any]]) -> "LigrettoGame":
        """Return this game with Python tactics for the named players. It plays on SimPy."""
        return replace(self, tactics=tactics)

    def with_shuffles(self, shuffles: Mapping[str, Callable[..., Any]]) -> "LigrettoGame":
        """Return this game with Python functions in place of the named players' shuffles."""
        return replace(self, shuffles=shuffles)

    def play(self, settings: Ligretto, batch: Batch) -> Mapping[str, Columns]:
        from .engines.batch import BatchState  # reading a file should not wait for numba

        return BatchState(settings, batch, self.shuffles).play(self.tactics)

    def ahead(self, cells: Iterable[Ligretto]) -> list[Callable[[], None]]:
        """An idle core can compile the dealing while the race is compiled."""
        return [_deal_a_round]

    def traits_of(self, settings: Ligretto, player: Player) -> dict[str, Any]:
        """Return what sets a player apart besides their shuffle, for analyses to compare."""
        habits = {"hold_back": player.tactics.hold_back, "build": player.tactics.build}
        return {**parameters(settings, player), **habits, "gather": settings.gather_of(player)}

    def rescore(self, rules: Rules, laid: np.ndarray, left: np.ndarray, **own: Any) -> np.ndarray:
        """Return the points that other rules would give for these cards laid and left.

        `own` may give each row's `stack`, `penalty` and `bonus`, where players have their own.
        """
        from .rules.scoring import rescore

        return rescore(rules, laid, left, **own)


def _deal_a_round() -> None:
    from .engines.batch import BatchState

    next(BatchState(Ligretto.model_validate({"players": 2}), Batch(0, 0, 1, "compiled")).rounds())


def _assumptions(title: str, builds: bool) -> tuple[str, ...]:
    building = (
        "Unless given a tactic, a player builds on the row only when they notice no card to lay, "
        "and builds a hand card only if the stack's top or a row pile could then go on it.",
    )
    return (
        f"The times to lay, {'build, ' * builds}turn, pick up and shuffle are assumptions of the "
        f"size of human reaction and reaching times. They are not measurements of {title}.",
        "Unless given a tactic, a player lays the first fitting card they notice: the stack's top "
        "if it is playable, then the row from left to right, then the hand.",
        *(building if builds else ()),
        "Each fitting card is noticed with a fixed chance at every look. Players neither tire nor "
        "learn, and never lay a wrong card.",
        "A player who finds the pile taken loses only the time they took to react.",
        "Unless the rules say otherwise, a deck is gathered with the laid cards on top, pile by "
        "pile from low to high, then the hand, the row and the stack. What bad shuffling gains "
        "depends on that order.",
    )


GAME = LigrettoGame("ligretto", Ligretto)
DUTCH_BLITZ = LigrettoGame("dutch_blitz", DutchBlitz)
NERTZ = LigrettoGame("nertz", Nertz)
