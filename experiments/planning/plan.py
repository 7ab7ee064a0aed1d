"""An experiment, checked and spelt out cell by cell."""

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ...model.game import RESULTS, Column, Engine, Game
from .schema import Replicates
from .vary.sampling import setting_seed

Tables = Mapping[str, Mapping[str, Column]]
"""Columns by name, for each table by name."""


class Request(NamedTuple):
    """An analysis that an experiment asks for."""

    name: str
    options: dict[str, Any]
    place: str
    """Where it is asked for, such as `lazy.yaml, line 12`."""


class Varied(NamedTuple):
    """What an experiment's `vary` comes to."""

    settings: int
    keys: dict[str, Any]
    """The distribution of each dotted key, as written."""
    held: tuple[str, ...] = ()
    """The keys of the bundled `ranges` that the experiment sets itself, or drops."""
    ranges: str | None = None

    @classmethod
    def of(cls, settings: int, keys: Mapping[str, Any], ranges: str | None) -> "Varied":
        varied = {key: drawn for key, drawn in keys.items() if drawn is not None}
        return cls(settings, varied, tuple(key for key in keys if key not in varied), ranges)


@dataclass(frozen=True)
class Cell:
    """One case at one combination of the swept values, and with `vary` in one setting."""

    number: int
    """Kept when a sweep is widened, so it need not be the cell's index in `Plan.cells`."""
    case: str | None
    swept: dict[str, Any]
    settings: Any
    """An instance of the game's `settings`."""
    written: dict[str, Any] = field(default_factory=dict, compare=False)
    """The plain keys that give `settings`, as they are sent to workers."""
    setting: int | None = None
    """Which setting of `vary` this is, from 0."""
    varied: dict[str, Any] = field(default_factory=dict)
    """That setting's values, by dotted key."""


@dataclass(frozen=True)
class Plan:
    name: str
    experiment: dict[str, Any]
    """The keys of an experiment file that gives this plan, with every override applied."""
    title: str = ""
    description: str = ""
    game: Game | None = None
    """None for a comparison, which has `parts` in place of `cells`."""
    seed: int = 1
    games: int = 0
    engine: Engine = "compiled"
    precision: float | None = None
    replicates: Replicates | None = None
    sweep: dict[str, list[Any]] = field(default_factory=dict)
    cases: tuple[str, ...] = ()
    cells: tuple[Cell, ...] = ()
    """Setting by setting, then case by case, then in the order of the sweep, the last key changing
    fastest."""
    tables: Tables = field(default_factory=dict)
    """Every column that any cell has, the runner's own included."""
    analyses: tuple[Request, ...] | None = None
    """None asks for the defaults."""
    parts: tuple["Plan", ...] = ()
    vary: Varied | None = None
    is_current: bool = field(default=False, compare=False)
    """Whether a stored plan has been found to be what its `experiment` gives today."""

    def comparing(self, parts: Iterable["Plan"]) -> "Plan":
        """Return a comparison of these. Its seed, games and engine are those of the first."""
        first, *_ = parts = tuple(parts)
        return replace(self, seed=first.seed, games=first.games, engine=first.engine, parts=parts)

    def seed_of(self, cell: Cell) -> int:
        """Cells share their deals, but only within a setting."""
        return self.seed if cell.setting is None else setting_seed(self.seed, cell.setting)

    def columns(self, table: str = RESULTS) -> tuple[str, ...]:
        """Name the columns that the rows will have; none if the table is not recorded."""
        return tuple(self.tables.get(table, ()))

    @property
    def folder_name(self) -> str:
        """The name, made safe for any file system."""
        return re.sub(r"[^\w-]+", "-", self.name)[:60].strip("-") or "experiment"


def replicate_indices(replicates: Replicates | None) -> Iterator[dict[str, int]]:
    """Yield each combination of indices at which a game is played; just `{}` if there are none."""
    counts = dict(replicates or ())
    for indices in itertools.product(*map(range, counts.values())):
        yield dict(zip(counts, indices, strict=True))
