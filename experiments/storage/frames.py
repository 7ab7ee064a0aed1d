"""Stored rows as a DataFrame. Arrow's own conversion takes milliseconds for however few rows."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from ...model.game import Column

_LARGE = 2**20


def as_frame(pieces: list[pa.Table], columns: Mapping[str, Column]) -> pd.DataFrame:
    """Use up `pieces`, so that each column is freed as soon as pandas has it."""
    arrays = dict(zip(columns, pa.concat_tables(pieces).columns, strict=True))
    pieces.clear()
    converted: list[Any] = []
    for name, column in columns.items():
        size = len(arrays[name])
        if column.labels:
            converted.append(_categorical(arrays.pop(name), column.labels))
        else:
            converted.append(np.require(arrays.pop(name).to_numpy(), requirements="W"))
        if size > _LARGE:
            pa.default_memory_pool().release_unused()  # or Arrow would keep it from numpy
    frame = pd.DataFrame(dict(enumerate(converted)), copy=False)
    frame.columns = _names(tuple(columns)).view()  # a view shares the table for looking them up
    return frame


@lru_cache(maxsize=256)
def _names(names: tuple[str, ...]) -> pd.Index:
    index = pd.Index(list(names))
    index.get_indexer(index)  # builds that table
    return index


def _categorical(values: pa.ChunkedArray, labels: tuple[str, ...]) -> pd.Categorical:
    dtype, code_of = _categories(labels)
    kind = np.min_scalar_type(-len(labels) - 1)
    codes = [np.empty(0, kind)]
    for chunk in values.chunks:
        own = np.array(
            [*(code_of.get(text, -1) for text in chunk.dictionary.to_pylist()), -1], kind
        )
        indices = chunk.indices.fill_null(-1) if chunk.null_count else chunk.indices
        codes.append(own[indices.to_numpy()])
    return pd.Categorical.from_codes(np.concatenate(codes), dtype=dtype, validate=False)


@lru_cache(maxsize=256)
def _categories(labels: tuple[str, ...]) -> tuple[pd.CategoricalDtype, dict[str, int]]:
    return pd.CategoricalDtype(list(labels)), {text: code for code, text in enumerate(labels)}
