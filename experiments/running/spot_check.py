"""Play a few stored games again, to catch a model or function that changed but kept its version."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...model.game import RESULTS
from ..planning.plan import Plan
from ..storage.parquet import LABELLED, decode, with_added_columns
from ..storage.resume import refuse
from ..storage.run import StoredRun
from ..storage.store import DamagedPart, Store
from .functions import Functions
from .pools import ThisProcess
from .tasks import make_task, play_task

_GAMES = 50
_SECONDS = 0.2


def spot_check(old: StoredRun, plan: Plan, functions: Functions) -> None:
    """Refuse to go on from `old` if today's model would not give the rows that it has."""
    store = Store(old.path)
    users_code = functions or ":" in plan.experiment.get("game", "")
    if old.finished and _extent(old.plan) == _extent(plan) and not users_code:
        return  # no row is to be added, and the version vouches for our own games
    cells = {cell.number: cell for cell in plan.cells}
    for part in store.parts():
        if plan.game and (cell := cells.get(part.cell)):
            names = list(plan.game.tables(cell.settings)[RESULTS])
            try:
                stored = store.read(part, RESULTS, names)
            except DamagedPart:
                continue
            sample = part._replace(stop=min(part.stop, part.start + _GAMES))
            task = make_task(plan, cell, sample, functions, seconds=_SECONDS)
            played = ThisProcess().call(play_task, task)
            fresh = decode(played.files[RESULTS], names)
            stored = with_added_columns(stored, plan.game)
            whole = set(stored.column_names) >= set(names)
            if whole and stored["game"][0] == fresh["game"][0]:
                _compare(old, stored.filter(pc.less(stored["game"], played.part.stop)), fresh)
                return


def _extent(plan: Plan) -> tuple[int, int, float | None]:
    return len(plan.cells), plan.games, plan.precision


def _compare(old: StoredRun, stored: pa.Table, fresh: pa.Table) -> None:
    for name in fresh.column_names:
        if len(stored) != len(fresh) or not _same(stored[name], fresh[name]):
            refuse(
                old,
                f"its games come out differently now (in the column '{name}'), so the model or a "
                "Python function has changed since they were played",
            )


def _same(stored: pa.ChunkedArray, fresh: pa.ChunkedArray) -> bool:
    if pa.types.is_floating(fresh.type):  # machines round `exp` and `log` differently
        return np.allclose(stored.to_numpy(), fresh.to_numpy(), rtol=1e-9, equal_nan=True)
    kind = pa.string() if fresh.type == LABELLED else fresh.type
    return stored.cast(kind).equals(fresh.cast(kind))
