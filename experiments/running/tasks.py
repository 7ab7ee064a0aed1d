"""A worker's unit of work: play some games of one cell, and return them as Parquet bytes."""

import threading
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from ...model.errors import InputError
from ...model.game import RESULTS, Batch, Column, Columns, Engine, Game
from ...model.games import find_game
from ..planning.columns import cell_values
from ..planning.plan import Cell, Plan, Tables, replicate_indices
from ..planning.schema import Replicates
from ..storage.parquet import Encoder, conform, to_array
from ..storage.store import Part
from .functions import Functions, with_functions
from .news import tell_progress

_GROWTH = 16
_MOST_BYTES = 64 * 2**20
"""Of one task's rows in memory."""
_ONE_GAME_AT_A_TIME = threading.Lock()
"""A user's game may keep state between calls, and an interrupted batch runs on in its thread."""

_Piece = tuple[str, pa.Table]
"""Some rows, after their table's name."""


@dataclass(frozen=True)
class Task:
    game: str
    written: dict[str, Any]
    """The cell's settings as plain keys, which unlike a game's classes can always be pickled."""
    seed: int
    engine: Engine
    replicates: Replicates | None
    tables: Tables
    fixed: dict[str, Any]
    """What the runner's columns hold in this cell."""
    part: Part
    seconds: float
    """After about this long the worker hands back the games that it has played, if not all."""
    safe_step: int
    """How many games are known to be safe to play without a look at the clock."""
    functions: Functions


class Played(NamedTuple):
    part: Part
    files: dict[str, bytes]
    """By table."""
    pace: float
    """Seconds a game, leaving out the time to compile where that can be told apart."""


def make_task(
    plan: Plan, cell: Cell, part: Part, functions: Functions, seconds: float, safe_step: int = 1
) -> Task:
    return Task(
        game=plan.experiment["game"],
        written=cell.written,
        seed=plan.seed_of(cell),
        engine=plan.engine,
        replicates=plan.replicates,
        tables=plan.tables,
        fixed=cell_values(cell, plan.tables[RESULTS]),
        part=part,
        seconds=seconds,
        safe_step=safe_step,
        functions=functions,
    )


def play_task(task: Task) -> Played:
    """Play in growing steps until time or memory is spent; a game's cost is not known before."""
    game = with_functions(find_game(task.game), task.functions)
    settings = game.settings.model_validate(task.written)
    encoders = {table: Encoder() for table in task.tables}
    at, step, spent, size = task.part.start, 1, 0.0, 0
    with _ONE_GAME_AT_A_TIME:
        while step > 0:
            began = time.perf_counter()
            batch = Batch(task.seed, at, at + step, task.engine)
            for table, rows in _play_step(task, game, settings, batch):
                encoders[table].add(rows)
                size += rows.nbytes
            took = max(time.perf_counter() - began, 1e-9)
            at += step
            done = at - task.part.start
            if done == 1:  # it may have waited for the compiler, so its time says little
                pace, in_time = took, float(task.safe_step)
                if getattr(game, "even_pace", False):  # but it bounds the others' time
                    in_time = max(in_time, task.seconds / took)
            else:
                spent += took
                pace = spent / (done - 1)
                in_time = min((task.seconds - spent) / pace, done * _GROWTH)
            in_memory = (_MOST_BYTES - size) * done / max(size, 1)
            step = int(min(task.part.stop - at, in_time, in_memory))
    files = {table: encoder.finish() for table, encoder in encoders.items()}
    return Played(task.part._replace(stop=at), files, pace)


def _play_step(task: Task, game: Game, settings: Any, batch: Batch) -> Iterator[_Piece]:
    """Yield rows with each game's together. One game's replicates may be too many to hold."""
    pieces = _replicates(task, game, settings, batch)
    if not task.replicates or batch.stop - batch.start == 1:
        yield from pieces
        return
    held = list(pieces)
    for table in task.tables:
        rows = pa.concat_tables(rows for name, rows in held if name == table)
        yield table, rows.take(np.argsort(rows["game"].to_numpy(), kind="stable"))


def _replicates(task: Task, game: Game, settings: Any, batch: Batch) -> Iterator[_Piece]:
    declared = game.tables(settings)
    for done, indices in enumerate(replicate_indices(task.replicates)):
        if done and task.replicates:
            share = done / task.replicates.combinations
            tell_progress(batch.start - task.part.start + share * (batch.stop - batch.start))
        filled = game.play(settings, replace(batch, **indices))  # type: ignore[arg-type]
        for table, columns in task.tables.items():
            rows = _rows(game, filled.get(table, {}), declared.get(table, {}))
            yield table, conform(rows, columns, task.fixed | indices)


def _rows(game: Game, values: Columns, declared: Mapping[str, Column]) -> pa.Table:
    arrays = {}
    for name, column in declared.items():
        try:
            arrays[name] = to_array(values[name], column)
            if len(values[name]) != len(values["game"]):
                raise ValueError("it is not as long as the column 'game'")
        except (KeyError, TypeError, ValueError, IndexError, pa.ArrowException) as error:
            cause = "it is missing" if isinstance(error, KeyError) else error
            raise InputError(
                f"the game '{game.name}' did not fill its column '{name}' as declared: {cause}."
            ) from None
    return pa.table(arrays)
