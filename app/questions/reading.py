"""The one loop over cells, and the rows that it reads."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

import pandas as pd

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.core.labels import Label
from cardluck.analysis.core.players import FUNCTION, Players
from cardluck.analysis.core.rounds import KEYS, UNPLAYED, UnevenRows
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.experiments.storage.run import StoredRun
from cardluck.experiments.waiting import tracked
from cardluck.model.game import RESULTS
from cardluck.questions.design import Pool, label_of, members, number_at, setting
from cardluck.questions.players import players_of
from cardluck.questions.pooling import pooled, pooled_rows, unlike_tables

Item = TypeVar("Item")
Result = TypeVar("Result")

_TYPICAL_MATCH = 8  # rounds; only to size what is read
_NAMING = "telling the cells apart"
_GLANCE = 200  # games that show whether a column varies


class Unsuited(TooLittleData):
    """The question does not apply to this cell, however many games it has."""


class Unpoolable(Unsuited):
    """The settings of `vary` differ in something that the question needs to be the same."""

    def __init__(self, what: str) -> None:
        super().__init__(
            f"{what} is varied, so the settings cannot be taken together for this question. Sweep "
            "it instead, or ask for “sensitivity”"
        )


@dataclass(frozen=True)
class Reading:
    """One analysis's pass over a run. It keeps what was left out, so that the report can say so."""

    run: StoredRun
    part: str = ""
    """The run's folder within a comparison, if that is what is read."""
    outcomes: dict[Label, Any] = field(default_factory=dict)
    """In order, a result for each cell that was tried, or the error that says why it has none."""
    cut_to: set[int] = field(default_factory=set)
    """How many games were read of the cells that have more."""
    unplayed: set[Label] = field(default_factory=set)
    """The cells without games that an estimate of several cells had to do without."""
    pooled: set[int | None] = field(default_factory=set)
    """The settings whose games were taken together."""
    setting: int | None = None
    """The one setting of `vary` that is read, if not all."""

    @cached_property
    def plan(self) -> Plan:
        """With `vary`, its cells are those of one setting, or else pools of all settings."""
        plan = self.run.plan
        if not plan.vary or self.setting is None:
            return pooled(plan)
        each = len(plan.cells) // plan.vary.settings
        return replace(plan, cells=plan.cells[self.setting * each :][:each], vary=None)

    @cached_property
    def settings(self) -> dict[int, dict[str, Any]]:
        """The varied values of each setting, by its number."""
        return {c.setting: c.varied for c in self.run.plan.cells if c.setting is not None}

    def at(self, setting: int) -> "Reading":
        """Begin to read one setting, as if it were an experiment without `vary`."""
        return Reading(self.run, self.part, setting=setting)

    def each(
        self, items: Mapping[Label, Item], estimate: Callable[[Item], Result]
    ) -> dict[Label, Result]:
        """Estimate `cells` or `groups`. Each gets a result or a reason; one must get a result."""
        for label, item in tracked(items.items(), "working out the answers"):
            try:
                self.outcomes[label] = estimate(item)
            except (TooLittleData, UnevenRows) as reason:
                self.outcomes[label] = reason.with_traceback(None)  # which would hold the rows
        if not self.has_result:
            thin = self._first_suited
            raise TooLittleData(str(thin)) if thin else next(iter(self.outcomes.values()))
        return self.found

    @property
    def has_result(self) -> bool:
        return not all(isinstance(one, ValueError) for one in self.outcomes.values())

    @property
    def found(self) -> dict[Label, Any]:
        return {k: one for k, one in self.outcomes.items() if not isinstance(one, ValueError)}

    @property
    def left_out(self) -> dict[Label, str]:
        return {k: str(one) for k, one in self.outcomes.items() if isinstance(one, ValueError)}

    @property
    def stand_in(self) -> Label | None:
        """The first cell with a result, if one before it had too little data."""
        thin = isinstance(self._first_suited, ValueError)
        return next(iter(self.found), None) if thin else None

    @property
    def _first_suited(self) -> Any:
        return next((one for one in self.outcomes.values() if not isinstance(one, Unsuited)), None)

    @cached_property
    def cells(self) -> dict[Label, Cell]:
        return {self.label(cell): cell for cell in tracked(self.plan.cells, _NAMING)}

    def groups(self, key: Callable[[Cell], Hashable]) -> dict[Label, list[Cell]]:
        """Gather the cells that have the same `key`, under the swept values that they share."""
        groups: dict[Hashable, list[Cell]] = {}
        for cell in self.plan.cells:
            groups.setdefault(key(cell), []).append(cell)
        return {self.label(*cells): cells for cells in tracked(groups.values(), _NAMING)}

    def label(self, first: Cell, *others: Cell) -> Label:
        return replace(
            label_of(self.plan, first, *others), players=self.players(first), part=self.part
        )

    def players(self, cell: Cell) -> Players:
        """Like `players_of`, with a glance at the rows for what a game may draw by itself, and
        at the manifest for who shuffled by a Python function."""
        known, key = self.run._found.setdefault("players", {}), (type(cell), cell.number)
        if key not in known:
            players = players_of(self.plan, cell)
            if not_drawn := [n for n in players.drawn_by_the_game if not self._is_drawn(cell, n)]:
                players = players_of(self.plan, cell, not_drawn)
            own = self.run.manifest.functions["shuffles"]
            seated = (replace(p, shuffles=(FUNCTION,)) if p.name in own else p for p in players)
            known[key] = replace(players, seated=tuple(seated))
        return known[key]

    def _is_drawn(self, cell: Cell, column: str) -> bool:
        """A draw varies from game to game, and not with the round, the deal or chance in play."""
        keys = [key for key in ("player", "game", "skill") if key in self.plan.columns()]
        rows = self.run.rows([*keys, column], cells=[cell.number], games=range(_GLANCE))
        by_player, by_draw = (rows.groupby(by, observed=True)[column] for by in (keys[:1], keys))
        return rows.empty or (by_player.nunique().max() > 1 and by_draw.nunique().max() == 1)

    def games_stored(self, cell: Cell) -> int:
        return sum(self.run.games_stored(member.number) for member in members(cell))

    def games_in(self, cell: Cell, rounds: int) -> int:
        """Return how many of a cell's games have about so many rounds."""
        cell = members(cell)[0]
        usual = _TYPICAL_MATCH if setting(cell, "match") else 1
        each = number_at(cell, "match.rounds") or usual
        replicates = self.plan.replicates.combinations if self.plan.replicates else 1
        return max(int(rounds // (each * replicates)), 1)

    def rows(
        self,
        cell: Cell,
        columns: Iterable[str],
        games: int | None = None,
        *,
        table: str = RESULTS,
        may_be_empty: bool = False,
    ) -> pd.DataFrame:
        """Read a cell, or its first `games`: the columns that identify a row, and `columns`.

        Those that the run does not have are passed over; `Analysis.columns` names the needed ones.
        """
        stored = self.games_stored(cell)
        if not (stored or may_be_empty):
            raise TooLittleData(UNPLAYED)
        if not stored:
            self.unplayed.add(self.label(cell))
        if games is not None and games < stored:
            self.cut_to.add(games)
        known = self.plan.tables[table]
        names = [name for name in dict.fromkeys([*KEYS, *columns]) if name in known]
        if isinstance(cell, Pool):
            if unlike := unlike_tables(cell):
                raise Unpoolable(unlike)
            self.pooled.update(c.setting for c in cell.members if self.games_stored(c))
            return pooled_rows(self.run, cell, names, games, table)
        first = None if games is None else range(min(games, self.plan.games))
        return self.run.rows(names, cells=[cell.number], games=first, table=table)
