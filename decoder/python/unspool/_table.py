from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _core
from ._display import Progress, follower, html_table

if TYPE_CHECKING:
    import pandas
    import pyarrow


@dataclass(frozen=True)
class Query:
    """The arguments of `_core.Session.prepare`."""

    structures: Sequence[str] = ()
    fields: Sequence[str] = ()
    where: str = ""
    each: str = ""
    terms: Sequence[tuple[str, str]] = ()
    raw: bool = False
    kind: int | None = None
    columns: Sequence[str] | None = None
    range: Sequence[int] | None = None


@dataclass
class _Stream:
    capsule: object

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self.capsule


def names_of(names: str | Sequence[str] | None) -> list[str]:
    return [] if names is None else [names] if isinstance(names, str) else list(names)


def pandas_frame(table: "pyarrow.Table") -> "pandas.DataFrame":
    import pandas
    import pyarrow

    def pandas_type(of: "pyarrow.DataType") -> "pandas.ArrowDtype | None":
        # pandas' own categories and times lose nothing, and Dask cannot index by Arrow's times.
        return None if pyarrow.types.is_dictionary(of) or pyarrow.types.is_timestamp(of) else pandas.ArrowDtype(of)

    return table.to_pandas(types_mapper=pandas_type)


def numpy_array(column: "pyarrow.ChunkedArray") -> Any:
    import numpy
    import pyarrow
    from pyarrow import types

    if types.is_dictionary(column.type):
        whole = column.combine_chunks()
        labels = numpy.array([*whole.dictionary.to_pylist(), None], object)
        return labels.take(whole.indices.fill_null(-1).to_numpy())
    if types.is_list(column.type):
        # pyarrow would make floats of integers among which one is absent.
        rows = numpy.empty(len(column), object)
        first = 0
        for chunk in column.chunks:
            items, offsets = numpy_array(pyarrow.chunked_array([chunk.values])), chunk.offsets.to_pylist()
            for row in numpy.flatnonzero(chunk.is_valid()).tolist():
                rows[first + row] = items[offsets[row] : offsets[row + 1]]
            first += len(chunk)
        return rows
    if column.null_count == 0 or not types.is_primitive(column.type) or types.is_timestamp(column.type):
        return column.to_numpy()
    zero = pyarrow.scalar(0).cast(column.type)
    return numpy.ma.masked_array(column.fill_null(zero).to_numpy(), column.is_null().to_numpy())


class Table:
    """Rows that are decoded each time that they are read. Columns have the names and types of a Parquet export.

    pyarrow, pandas, Polars and DuckDB read it directly, a batch at a time. `Recording.table` makes one.
    """

    def __init__(self, session: _core.Session, query: Query, progress: Progress = False) -> None:
        self._session = session
        self._query = query
        self._progress = progress

    @cached_property
    def _prepared(self) -> _core.Table:
        return self._session.prepare(**vars(self._query))

    def _checked(self) -> "Table":
        _ = self._prepared
        return self

    @property
    def name(self) -> str:
        """That of its file in an export."""
        return self._prepared.name()

    @property
    def columns(self) -> list[str]:
        """The columns' names."""
        return [name for name, *_ in self._prepared.columns()]

    @property
    def schema(self) -> "pyarrow.Schema":
        """Its Arrow schema, with `units` and `description` in each field's metadata. This decodes nothing."""
        import pyarrow

        return pyarrow.schema(self)

    def select(self, columns: str | Sequence[str]) -> "Table":
        """The same rows with only these columns, which saves making the others."""
        return Table(self._session, replace(self._query, columns=names_of(columns)), self._progress)._checked()

    def batches(self) -> "pyarrow.RecordBatchReader":
        """The rows in order, in bounded memory however large the recording is."""
        import pyarrow

        return pyarrow.RecordBatchReader.from_stream(self)

    def head(self, rows: int = 5) -> "pandas.DataFrame":
        """The first rows. Without a filter, little more than those is decoded."""
        import pyarrow

        batches = []
        with self.batches() as reader:
            while rows > 0 and (batch := next(reader, None)) is not None:
                batches.append(batch.slice(0, rows))
                rows -= len(batch)
            return pandas_frame(pyarrow.Table.from_batches(batches, reader.schema))

    def to_arrow(self) -> "pyarrow.Table":
        """All rows, in the very memory that they were decoded into."""
        import pyarrow

        return pyarrow.table(_Stream(self._prepared.stream(True, follower(self._progress, self.name))))

    def to_pandas(self) -> "pandas.DataFrame":
        """All rows. Labels are categories, and the rest has Arrow's types, so that absent values round no integer."""
        return pandas_frame(self.to_arrow())

    def to_numpy(self) -> dict[str, Any]:
        """An array for each column. Numbers of which some are absent are masked arrays; lists and texts are objects."""
        table = self.to_arrow()
        return dict(zip(table.column_names, map(numpy_array, table.columns), strict=True))

    def __arrow_c_schema__(self) -> object:
        return self._prepared.schema()

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._prepared.stream(False, follower(self._progress, self.name))

    def __repr__(self) -> str:
        columns = self.columns
        return f"<unspool.Table {self.name}: {', '.join(columns[:8])}{', ...' if len(columns) > 8 else ''}>"

    def _repr_html_(self) -> str:
        caption = f"Table {self.name}" + (f" where {self._query.where}" if self._query.where else "")
        return html_table(caption, ["Column", "Type", "Unit", "Description"], self._prepared.columns())
