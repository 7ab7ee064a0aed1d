"""Share a run's missing games out in batches of about equal time."""

import math
import time
from collections import deque
from statistics import median_low

from ..planning.plan import Plan
from ..storage.store import Part, Store
from .backlog import Backlog, PreciseBacklog
from .functions import Functions
from .tasks import Played, Task, make_task

_FIRST_SECONDS = 0.25
"""The first batch is short, so that a run can soon say how long it will take."""
_LEAST_SECONDS, _MOST_SECONDS = 1.0, 10.0
_SHARE_OF_RUN = 1 / 30
"""A batch's time grows with the run's, so that a crash loses little and parts stay few."""
_OVERRUN = 1.5
"""A batch may take this many times its time, so that few are handed back with a remnant."""
_FIRST_GAMES = 256
_SECONDS_A_CALL = 0.06
"""Each replicate is a call of the game, which should last long enough to outweigh its set-up."""


class Schedule:
    def __init__(self, plan: Plan, store: Store, functions: Functions) -> None:
        self.plan, self.store, self._functions = plan, store, functions
        stored: dict[int, list[Part]] = {cell.number: [] for cell in plan.cells}
        for part in store.parts():
            stored[part.cell].append(part)
        self._backlogs = {
            cell.number: PreciseBacklog(cell, plan, store, stored[cell.number])
            if plan.precision
            else Backlog(cell, plan.games, store, stored[cell.number])
            for cell in plan.cells
        }
        # Cells take turns, so that an unfinished run has games of each.
        self._turns = deque(self._backlogs.values())
        self.total = sum(backlog.end for backlog in self._turns)
        self.done = sum(backlog.done for backlog in self._turns)
        self.pace: float | None = None
        """The latest batch's seconds a game; the guess for cells that have had none."""
        self.under_way = 0.0
        """How many games are played but not yet stored, where replicates make a batch long."""
        self.batches = 0
        self._began: float | None = None
        self._new_games = self._new_bytes = 0

    @property
    def left(self) -> int:
        return self.total - self.done

    @property
    def ends(self) -> dict[int, int]:
        return {number: backlog.end for number, backlog in self._backlogs.items()}

    @property
    def imprecise(self) -> int:
        """How many cells have not reached the plan's `precision`."""
        return sum(not b.precise for b in self._backlogs.values()) if self.plan.precision else 0

    def seconds_left(self) -> float:
        """Estimate the time that one worker would need."""
        paces = [backlog.pace for backlog in self._backlogs.values() if backlog.pace]
        usual = median_low(paces) if paces else 0
        return sum((b.end - b.done) * (b.pace or usual) for b in self._backlogs.values())

    def bytes_left(self) -> float:
        return self.left * self._new_bytes / max(self._new_games, 1)

    def next_task(self, workers: int) -> Task | None:
        """Hand out a batch of the next cell in turn; None if every game is stored or under way."""
        for _ in range(len(self._turns)):
            self._turns.rotate(-1)
            if (backlog := self._turns[-1]).has_unassigned:
                games, seconds = self._batch_size(backlog.pace or self.pace, workers)
                part = backlog.take(max(math.ceil(games), 1))
                limits = seconds * _OVERRUN, backlog.safe_step
                return make_task(self.plan, backlog.cell, part, self._functions, *limits)
        return None

    def _batch_size(self, pace: float | None, workers: int) -> tuple[float, float]:
        """Return how many games the next batch should have, and how many seconds they may take."""
        self._began = self._began or time.monotonic()
        calls = self.plan.replicates.combinations if self.plan.replicates else 1
        shortest = max(_FIRST_SECONDS, _SECONDS_A_CALL * calls)
        if not pace:
            return min(_FIRST_GAMES, self.left / workers), shortest
        wanted = (time.monotonic() - self._began) * _SHARE_OF_RUN
        seconds = max(min(wanted, _MOST_SECONDS), _LEAST_SECONDS, shortest)
        # Towards the end batches shrink, so that the workers finish together.
        share = max(self.left / workers, shortest / pace)
        return min(seconds / pace, share), seconds

    def give_back(self, part: Part) -> None:
        self._backlogs[part.cell].give_back(part)

    def accept(self, task: Task, played: Played) -> None:
        backlog = self._backlogs[task.part.cell]
        backlog.give_back(task.part._replace(start=played.part.stop))
        backlog.pace = self.pace = played.pace
        backlog.safe_step = 2 * played.part.games
        self.batches += 1
        end, done = backlog.end, backlog.done
        backlog.accept(played)
        self.total += backlog.end - end
        self.done += backlog.done - done
        self._new_games += played.part.games
        self._new_bytes += sum(map(len, played.files.values()))
