"""A run with `vary`, as an ordinary analysis meets it: all settings of a cell together."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from cardluck.analysis.core.players import Draw
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.experiments.storage.run import StoredRun
from cardluck.questions.design import Pool, members, player_names, setting, unit_of
from cardluck.questions.players import players_of

DIFFERENCES = "how the players differ"
"""Stands among the keys of `Analysis.fixed` for all that sets one player apart from another."""


def pooled(plan: Plan) -> Plan:
    """Return the plan with one cell for each case and combination of swept values."""
    if not plan.vary:
        return plan
    each = len(plan.cells) // plan.vary.settings
    pools = (
        Pool(c.number, c.case, c.swept, c.settings, c.written, members=plan.cells[place::each])
        for place, c in enumerate(plan.cells[:each])
    )
    return replace(plan, cells=tuple(pools))


def pooled_rows(
    run: StoredRun, pool: Pool, columns: Sequence[str], games: int | None, table: str
) -> pd.DataFrame:
    """Read about `games` games, equally many from each setting that has any.

    Games are numbered on through the settings, and alike in cells that share their deals.
    """
    each = min((n for c in pool.members if (n := run.games_stored(c.number))), default=0)
    if games is not None:
        each = min(each, -(-games // len(pool.members)))
    numbers = [cell.number for cell in pool.members]
    rows = run.rows([*columns, "setting"], cells=numbers, games=range(each), table=table)
    rows["game"] = rows.pop("setting").astype(np.int64) * run.plan.games + rows["game"]
    return rows


def unlike_tables(pool: Pool) -> str | None:
    """Name what keeps every analysis from taking these settings together."""
    if _vary(map(player_names, pool.members)):
        return "who is at the table"
    return "whether rounds or matches are played" if _vary(map(unit_of, pool.members)) else None


def first_varied(plan: Plan, keys: Iterable[str]) -> str | None:
    """Return the first of these keys that has several values within a pool."""
    for key in keys:
        for pool in plan.cells if plan.vary else ():
            if _vary(_value(plan, cell, key) for cell in members(pool)):
                return key
    return None


def _value(plan: Plan, cell: Cell, key: str) -> Any:
    if key != DIFFERENCES:
        return [setting(cell, key.replace("*", name)) for name in player_names(cell)]
    traits = [
        {**player.numbers, **player.habits, "shuffles": player.shuffles}
        for player in players_of(plan, cell)
    ]
    return {
        name: values
        for name in traits[0]
        if _vary(values := [own.get(name) for own in traits]) or isinstance(values[0], Draw)
    }


def _vary(values: Iterable[Any]) -> bool:
    first = next(rest := iter(values))
    return any(value != first for value in rest)
