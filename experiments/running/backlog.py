"""One cell's games: which are still to be handed out, and which are stored."""

import heapq
from collections.abc import Iterable

import pyarrow as pa
import pyarrow.compute as pc

from ...model.game import RESULTS
from ..planning.plan import Cell, Plan
from ..storage.parquet import decode, encode
from ..storage.store import Part, Store
from . import precision
from .tasks import Played


class Backlog:
    def __init__(self, cell: Cell, games: int, store: Store, stored: Iterable[Part]) -> None:
        self.cell = cell
        self.end = games
        """The number of games in the complete cell, or the most that it can come to."""
        self.done = 0
        self.pace: float | None = None
        """Seconds a game, in the latest batch."""
        self.safe_step = 1
        """How many games a worker may play before it looks at the clock."""
        self.precise = False
        """Whether `precision` has stopped the cell."""
        self._store = store
        self._unassigned: list[Part] = []
        """A heap of the ranges of games that are neither stored nor handed out."""
        at = 0
        for part in stored:
            self.give_back(Part(cell.number, at, part.start))
            at, self.done = part.stop, self.done + part.games
        self.give_back(Part(cell.number, at, games))

    @property
    def has_unassigned(self) -> bool:
        return bool(self._unassigned) and self._unassigned[0].start < self.end

    def take(self, most: int) -> Part:
        """Hand out the earliest games that nobody has."""
        free = heapq.heappop(self._unassigned)
        part = free._replace(stop=min(free.stop, free.start + most, self.end))
        self.give_back(free._replace(start=part.stop))
        return part

    def give_back(self, part: Part) -> None:
        if part.games > 0:
            heapq.heappush(self._unassigned, part)

    def accept(self, played: Played) -> None:
        self._store.write(played.part, played.files)
        self.done += played.part.games


class PreciseBacklog(Backlog):
    """Stores batches only in the order of their games, so that none lies past the stop."""

    def __init__(self, cell: Cell, plan: Plan, store: Store, stored: list[Part]) -> None:
        assert plan.precision
        super().__init__(cell, min(plan.games, precision.most_games(plan.precision)), store, stored)
        self._tally = precision.Tally(plan.precision, plan.tables[RESULTS]["player"].labels)
        self._uncounted = {part.start: part for part in stored}
        self._held: dict[int, Played] = {}
        """Batches that came back before an earlier one, by their first game."""
        self._count()

    def accept(self, played: Played) -> None:
        self._held[played.part.start] = played
        self._count()

    def _count(self) -> None:
        while (at := self._tally.games) < self.end:
            if part := self._uncounted.pop(at, None):
                self._add(part, self._store.read(part, RESULTS, precision.COLUMNS))
            elif played := self._held.pop(at, None):
                self._add(played.part, decode(played.files[RESULTS], precision.COLUMNS))
                super().accept(_cut(played, self.end))
            else:
                return
        self._held.clear()

    def _add(self, part: Part, rows: pa.Table) -> None:
        if stop := self._tally.add(part, rows):
            self.end, self.precise = stop, True


def _cut(played: Played, stop: int) -> Played:
    if played.part.stop <= stop:
        return played
    tables = {name: decode(file) for name, file in played.files.items()}
    files = {
        name: encode(rows.filter(pc.less(rows["game"], stop))) for name, rows in tables.items()
    }
    return Played(played.part._replace(stop=stop), files, played.pace)
