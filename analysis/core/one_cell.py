"""Warn a caller who gives an estimator the rows of several cells."""

import warnings
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

import pandas as pd

from .rounds import KEYS

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_ADVICE = (
    "these rows are of several cells, but {}() is for one and cannot keep them apart. Give it one "
    "cell, as in run.rows(cells=[0]), or let run.analyse() go through them all."
)


def of_one_cell(estimator: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    @wraps(estimator)
    def checked(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        given = (*args, *kwargs.values())
        if any(isinstance(rows, pd.DataFrame) and _mixes_cells(rows) for rows in given):
            warnings.warn(_ADVICE.format(estimator.__name__), stacklevel=2)
        return estimator(*args, **kwargs)

    return checked


def _mixes_cells(rows: pd.DataFrame) -> bool:
    # A swept key's column has its dotted name.
    naming = [name for name in rows if name in ("cell", "case") or "." in str(name)]
    if any(rows[name].nunique(dropna=False) > 1 for name in naming):
        return True
    if rows.empty or "cell" in rows or not {"game", "player"} <= set(rows):
        return False
    # Without such columns, a further cell shows as games that start over with the very first row.
    own = rows.loc[rows["player"] == rows["player"].iloc[0], [key for key in KEYS if key in rows]]
    restarts = own[own["game"].diff() < 0]
    return len(restarts) > 0 and bool((restarts == own.iloc[0]).all(axis=None))
