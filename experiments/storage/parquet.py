"""Rows as Arrow tables, and those as the bytes of a Parquet file."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from ...model.game import Column
from ..planning.columns import TEXT

LABELLED = pa.dictionary(pa.int32(), pa.string())
"""How text is held in memory. It is stored as plain strings, which Parquet packs by itself."""
NO_ROWS = pa.table({})
_STRING = pa.string()
_MOST_WAITING = 16 * 2**20


def arrow_type(column: Column) -> pa.DataType:
    if column.labels or column.dtype == TEXT:
        return LABELLED
    return _plain_type(column.dtype)


@cache
def _plain_type(dtype: str) -> pa.DataType:
    return pa.binary() if dtype == "bytes" else pa.from_numpy_dtype(np.dtype(dtype))


def to_array(values: np.ndarray, column: Column) -> pa.Array:
    """Convert what a game gives for a column that it has declared."""
    if column.labels:
        indices = pa.array(values, pa.int32())
        return pa.DictionaryArray.from_arrays(indices, pa.array(column.labels, pa.string()))
    return pa.array(values, from_pandas=True).cast(arrow_type(column))


def conform(rows: pa.Table, columns: Mapping[str, Column], fixed: Mapping[str, Any]) -> pa.Table:
    """Return exactly `columns`: from the `fixed` values, else from `rows`, else empty."""
    given = set(rows.column_names) - fixed.keys()

    def fill(name: str, kind: pa.DataType) -> Any:
        if name in given:
            values = rows[name]
            return values if values.type == kind else values.cast(kind)
        if fixed.get(name) is None:
            return pa.nulls(len(rows), kind)
        if kind == LABELLED:
            return pa.DictionaryArray.from_arrays(np.zeros(len(rows), np.int32), [fixed[name]])
        return pa.array(np.full(len(rows), fixed[name], columns[name].dtype))

    return pa.table({name: fill(name, arrow_type(column)) for name, column in columns.items()})


def added_columns(game: Any) -> Mapping[str, int]:
    """Return the columns that a game's results have gained, with what older rows would hold."""
    return getattr(game, "added_columns", {})


def with_added_columns(results: pa.Table, game: Any) -> pa.Table:
    """Fill in the columns that a game has gained since these results were stored."""
    for name, value in added_columns(game).items():
        if name not in results.column_names:
            results = results.append_column(name, pa.repeat(value, len(results)))
    return results


class Encoder:
    """Takes a table in pieces, and holds only so many rows that are not yet compressed."""

    def __init__(self) -> None:
        self._sink = pa.BufferOutputStream()
        self._writer: pq.ParquetWriter | None = None
        self._waiting: list[pa.Table] = []
        self._bytes = 0

    def add(self, rows: pa.Table) -> None:
        if self._bytes > _MOST_WAITING:
            self._write()
        self._waiting.append(rows)
        self._bytes += rows.nbytes

    def finish(self) -> bytes:
        self._write().close()
        return self._sink.getvalue().to_pybytes()

    def _write(self) -> pq.ParquetWriter:
        rows = pa.concat_tables(self._waiting)
        self._waiting, self._bytes = [], 0
        self._writer = self._writer or pq.ParquetWriter(
            self._sink,
            rows.schema,
            compression="zstd",
            dictionary_pagesize_limit=16_384,  # soon give up on columns whose values never repeat
            write_statistics=["cell", "game"],
            write_page_checksum=True,
            write_batch_size=16_384,
            store_schema=False,
        )
        self._writer.write_table(rows)
        return self._writer


def encode(table: pa.Table) -> bytes:
    encoder = Encoder()
    encoder.add(table)
    return encoder.finish()


def decode(
    source: Path | bytes, names: Sequence[str] | None = None, opening: bool = False
) -> pa.Table:
    """Read those of the named columns that a file has, and verify their checksums.

    The `opening` is the first group of rows, which has at most a million.
    """
    with pa.BufferReader(source) if isinstance(source, bytes) else source.open("rb") as stream:
        # `ParquetFile` would take as long to set up as a small part takes to read.
        glance, reader = pq.ParquetReader(), pq.ParquetReader()
        glance.open(stream)
        footer, schema = glance.metadata, glance.schema_arrow
        stored, kinds = schema.names, schema.types
        # By index, since Parquet would take the dots in a swept key for a path.
        indices = [index for index, name in enumerate(stored) if names is None or name in names]
        reader.open(
            stream,
            metadata=footer,
            read_dictionary=[index for index in indices if kinds[index] == _STRING],
            page_checksum_verification=True,
            pre_buffer=False,
        )
        if opening and footer.num_row_groups > 1:
            return reader.read_row_group(0, column_indices=indices, use_threads=False)
        table = reader.read_all(column_indices=indices, use_threads=False)
    if table.num_rows != footer.num_rows:
        raise pa.ArrowInvalid("rows are missing")
    return table
