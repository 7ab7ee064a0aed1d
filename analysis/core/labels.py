"""What an estimate is about, as data. Only `reports` puts it in words."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from .players import Players

EVERYONE = "*"


class Key(NamedTuple):
    """`players.me.shuffle.times` is the path `shuffle`, `times` of the player `me`."""

    path: tuple[str, ...]
    player: str | None = None

    @classmethod
    def of(cls, dotted: str) -> Self:
        parts = tuple(dotted.split("."))
        return cls(parts[2:], parts[1]) if parts[0] == "players" and parts[2:] else cls(parts)

    @property
    def dotted(self) -> str:
        return ".".join(self.path if self.player is None else ("players", self.player, *self.path))


class Swept(NamedTuple):
    key: Key
    value: Any


@dataclass(frozen=True)
class Label:
    """A cell, or a group of cells by its first. Two labels are equal if that cell is the same."""

    experiment: str
    cell: int
    case: str | None = field(default=None, compare=False)
    swept: tuple[Swept, ...] = field(default=(), compare=False)
    """The keys that take several values in the experiment, and one here."""
    players: Players = field(default=Players(), compare=False, repr=False)
    only_case: bool = field(default=False, compare=False)
    """Whether the experiment has no other case, so that this one needs no mention."""

    part: str = ""
    """In a comparison, the experiment's folder: nested experiments may share a name."""
    setting: int | None = field(default=None, compare=False)
    """Which setting of `vary` this is; None if there is no `vary`, or for all settings together."""
    varied: tuple[Swept, ...] = field(default=(), compare=False, repr=False)
    """That setting's values."""

    def without(self, unwanted: Callable[[Key], bool]) -> Self:
        return replace(self, swept=tuple(one for one in self.swept if not unwanted(one.key)))


def counterparts(headline: Label, labels: Iterable[Label]) -> list[Label]:
    """Return the same setting in each other case."""
    return [one for one in labels if one.case != headline.case and one.swept == headline.swept]


def is_number(value: Any) -> bool:
    return isinstance(value, (int, float)) and not isinstance(value, bool)
