"""A player's numeric settings, under the names that their columns have when they are drawn."""

from functools import cache
from itertools import product

import numpy as np

from ..distributions import Distribution, Number, draw
from ..game import Batch
from .players import Player
from .settings import TIMED_ACTIONS, Ligretto, usual_median
from .terms import Action, Phase

OWN_NUMBERS = ("speed", "reflex", "attention", "jitter", "bonus")
TACTIC_NUMBERS = ("delay", "watch", "watch_cost", "play_on")
SHUFFLE_NUMBERS = ("times", "clump", "packet", "piles")
_WHOLE = ("stack", "row", "turn", "times", "piles")

Values = dict[str, np.ndarray]
"""One player's parameters: a value for each game of a batch, or one value for all."""


@cache
def median_name(action: Action, phase: Phase) -> str:
    return f"{action.name}_{phase.name}".lower()


_TIMED = {median_name(*timed): timed for timed in product(TIMED_ACTIONS, Phase)}


def shuffle_name(step: int, key: str) -> str:
    """`shuffle_times` for the first shuffle of a list, `shuffle_2_times` for the second."""
    return f"shuffle_{step + 1}_{key}" if step else f"shuffle_{key}"


def key_of(name: str, player: Player) -> str:
    """Return the dotted key within a player that sets a parameter, such as `timings.lay.act`."""
    keys = {own: f"tactics.{own}" for own in TACTIC_NUMBERS} | {"search": "timings.search"}
    keys |= {own: f"timings.{a.name}.{p.name}".lower() for own, (a, p) in _TIMED.items()}
    for step, key in product(range(len(player.shuffles)), SHUFFLE_NUMBERS):
        place = f"shuffle.{step}" if isinstance(player.shuffle, list) else "shuffle"
        keys[shuffle_name(step, key)] = f"{place}.{key}"
    return keys.get(name, name)


def parameters(settings: Ligretto, player: Player) -> dict[str, Number]:
    numbers = {name: getattr(player, name) for name in OWN_NUMBERS}
    numbers |= {
        "stack": settings.stack_of(player),
        "row": settings.row_of(player),
        "turn": settings.turn_of(player),
        "penalty": settings.penalty_of(player),
        "search": settings.search_of(player),
    }
    numbers |= {name: getattr(player.tactics, name) for name in TACTIC_NUMBERS}
    if player.timings.model_fields_set or settings.timings.model_fields_set:
        numbers |= {name: settings.median_of(player, *timed) for name, timed in _TIMED.items()}
    else:  # the same, but quicker for the thousands of cells that set no time
        numbers |= {name: usual_median(*timed) for name, timed in _TIMED.items()}
    for step, shuffle in enumerate(player.shuffles):
        numbers |= {shuffle_name(step, key): getattr(shuffle, key) for key in SHUFFLE_NUMBERS}
        if shuffle.up_to is not None:
            numbers[shuffle_name(step, "up_to")] = shuffle.up_to
    return numbers


def drawn_names(settings: Ligretto) -> list[str]:
    """Name the parameters that any player draws."""
    return list(
        dict.fromkeys(
            name
            for player in settings.players
            for name, value in parameters(settings, player).items()
            if type(value) is Distribution  # `isinstance` is slow on pydantic's classes
        )
    )


def draw_values(settings: Ligretto, batch: Batch) -> list[Values]:
    """Return every seat's parameters in the games of `batch`."""
    return [
        {
            name: draw(value, name, seat, batch, whole=name.endswith(_WHOLE))
            if isinstance(value, Distribution)
            else np.array([value], np.float64)
            for name, value in parameters(settings, player).items()
        }
        for seat, player in enumerate(settings.players)
    ]
