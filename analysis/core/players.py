"""The players of one cell, and how they differ."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Kinds = Mapping[str, Hashable]
"""A value for each player's name. Players with the same value are alike but for their skills."""


class Draw(NamedTuple):
    """A number that is drawn anew for each game."""

    distribution: str | None = None
    """As an experiment names it; None if the game draws in a way of its own."""
    parameters: Any = None
    """The distribution's; or else the player's setting from which the game draws."""


class Shuffle(NamedTuple):
    method: str
    times: int | Draw
    clump: float | Draw
    in_shuffle: bool
    up_to: int | None = None
    """The most times, if the count is drawn for each round."""
    place: str = "middle"


FUNCTION = Shuffle("function", 1, 1.0, False)
"""Stands for a user's own Python function."""


@dataclass(frozen=True)
class Player:
    name: str
    numbers: Mapping[str, float | Draw] = field(default_factory=dict)
    """Under the names that their columns have when they are drawn."""
    habits: Mapping[str, Any] = field(default_factory=dict)
    """The settings that are no numbers, such as a tactic."""
    shuffles: tuple[Shuffle, ...] = ()
    """What the player does to their own deck between rounds, if they have one."""

    @property
    def is_lazy(self) -> bool:
        """Whether the player's deck keeps something of the round before."""
        mixed = any(step.method == "uniform" and step.times != 0 for step in self.shuffles)
        return bool(self.shuffles) and not mixed


@dataclass(frozen=True)
class Players:
    seated: tuple[Player, ...] = ()
    shuffle_numbers: frozenset[str] = frozenset()
    """The numbers that are options of a shuffle, such as how many times it is repeated."""

    def __iter__(self) -> Iterator[Player]:
        return iter(self.seated)

    def __len__(self) -> int:
        return len(self.seated)

    def __getitem__(self, name: str) -> Player:
        return next(player for player in self if player.name == name)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self]

    @property
    def drawn(self) -> list[str]:
        """The numbers that some player draws."""
        return list(dict.fromkeys(name for name, _ in self._draws()))

    @property
    def drawn_by_the_game(self) -> list[str]:
        """Those of them that no distribution stands for."""
        return list(dict.fromkeys(name for name, draw in self._draws() if not draw.distribution))

    def _draws(self) -> list[tuple[str, Draw]]:
        return [(n, v) for player in self for n, v in player.numbers.items() if isinstance(v, Draw)]

    def kinds(self, ignoring: Iterable[str] | None = None) -> Kinds:
        """Sum up each player in all but the drawn numbers, or all but those in `ignoring`."""
        ignored = set(self.drawn if ignoring is None else ignoring)
        return {
            player.name: (
                repr([item for item in player.numbers.items() if item[0] not in ignored]),
                tuple((step.method, step.in_shuffle, step.place) for step in player.shuffles),
                repr(player.habits),
            )
            for player in self
        }

    @property
    def are_alike(self) -> bool:
        """Whether they are the same but for what they draw."""
        return len(set(self.kinds().values())) == 1

    @property
    def differ(self) -> bool:
        """Whether one can be better than another."""
        return len(self) > 1 and (bool(self.drawn) or not self.are_alike)

    def only_difference(self, one: str, other: str) -> tuple[str, float, float] | None:
        """If two players differ in one fixed number alone, return its name, lower and higher."""
        first, second = self[one].numbers, self[other].numbers
        unequal = [name for name in first if second.get(name) != first[name]]
        rest = self.kinds(ignoring=unequal)
        if len(unequal) != 1 or rest[one] != rest[other] or unequal[0] in self.shuffle_numbers:
            return None
        values = first[unequal[0]], second.get(unequal[0])
        numbers = sorted(float(value) for value in values if isinstance(value, int | float))
        return (unequal[0], numbers[0], numbers[1]) if len(numbers) == 2 else None

    @property
    def speed_sigma(self) -> float | None:
        """The SD of log speed, if all draw nothing but a speed, from the same lognormal."""
        first, *others = (player.numbers.get("speed") for player in self)
        shared = self.drawn == ["speed"] and all(other == first for other in others)
        if shared and isinstance(first, Draw) and first.distribution == "lognormal":
            return first.parameters["sigma"]
        return None
