"""The changes whose worth the section tells: their sizes, with the words for those sizes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import starmap

from .....analysis.core.players import Player
from .....analysis.races.logistic import Factor
from ....labels import BUILDING, gathering, value_name
from ....players import MIXED, habit_name, shuffle_name

ROW = Factor("row_sum", "an opening row that adds up to 5 less", -5, follows=True)

_TENTH_MORE, _TENTH_LESS = math.log(1.1), math.log(0.9)
_RATIOS = {
    "speed": ("being 10% quicker", _TENTH_MORE),
    "reflex": ("a 10% quicker reflex", _TENTH_MORE),
    "attention": ("noticing 10% more cards", _TENTH_MORE),
    "stack": ("a 10% smaller stack", _TENTH_LESS),
}
AMOUNTS = {
    "jitter": ("0.1 more jitter", 0.1),
    "delay": ("a second more of delay", 1.0),
    "watch": ("0.1 more watching", 0.1),
    "watch_cost": ("0.1 more cost of watching", 0.1),
    "row": ("one more card in the row", 1.0),
    "turn": ("turning one card fewer at a time", -1.0),
    "bonus": ("one more point of bonus", 1.0),
    "penalty": ("one point less for each card left", -1.0),
    "play_on": ("playing on for 10 seconds longer", 10.0),
    "search": ("0.01 seconds less to search each pile", -0.01),
}
"""Numbers that count as they are, even where all are positive."""
_PLAINEST = {"build": BUILDING["useful"], "gather": f"gathering {gathering()}"}
_TIMINGS = ("_react", "_act", "_recover")


@dataclass(frozen=True)
class Habit(Factor):
    """Doing something in the way that `column` names."""

    instead_of: str = ""


def by_ratio(name: str) -> Factor:
    if name.endswith(_TIMINGS):
        return Factor(name, f"10% less time for {value_name(name)}", _TENTH_LESS)
    return Factor(name, *_RATIOS.get(name, (f"10% more {value_name(name)}", _TENTH_MORE)))


def by_doubling(name: str) -> Factor:
    return Factor(name, f"about doubling the {value_name(name)}", math.log(2))


def by_amount(name: str) -> Factor:
    return Factor(name, *AMOUNTS.get(name, (f"0.1 more {value_name(name)}", 0.1)))


def ways(player: Player) -> list[str]:
    """Name a player's way to shuffle, and each other habit. Ways that read alike count as one."""
    habits = starmap(habit_name, player.habits.items())
    return [shuffle_name(player) if player.is_lazy else MIXED, *habits]


def habits(players: Sequence[Player]) -> list[Habit]:
    """Return a factor for each way that is present, against the plainest of its kind."""
    plainest = [MIXED, *(_PLAINEST.get(name, f"{name} none") for name in players[0].habits)]
    factors = []
    for seen, plain in zip(zip(*map(ways, players), strict=False), plainest, strict=False):
        usual = plain if plain in seen else seen[-1]
        factors += [
            Habit(way, value_name(f"{way} instead of {usual}"), instead_of=usual)
            for way in dict.fromkeys(seen)
            if way != usual
        ]
    return factors
