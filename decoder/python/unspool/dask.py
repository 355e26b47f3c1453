"""An archive of recordings as one lazy Dask DataFrame."""

import glob
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Literal

import dask.dataframe
import pyarrow
from dask.dataframe.dask_expr import new_collection
from dask.dataframe.dask_expr._expr import Expr, PartitionsFiltered
from dask.dataframe.dask_expr.io import BlockwiseIO
from dask.dataframe.utils import clear_known_categories
from dask.task_spec import DataNode, Task, TaskRef

from . import _core
from ._archive import File, FileError, Job, arrow_schema, count_partitions, cut_file, read_partition
from ._inputs import Path, Source, bytes_in, content_of, keyword_of, texts_of
from ._table import Query, names_of

__all__ = ["FileError", "read"]

_RECORDING_OPTIONS = ("time", "epoch", "wrap", "backend", "threads", "memory", "gpu_memory")


@dataclass(frozen=True)
class _Archive:
    job: Job
    schema: pyarrow.Schema
    partitions: list[tuple[File, int | None, int]]
    """Each one's file and, if that is cut, its place in `cut` and the number of the range."""
    cut: list[tuple[File, int]]
    """The files that are cut, each with its count of ranges."""

    def __dask_tokenize__(self) -> str:
        return self.job.token


# dask.dataframe.from_map would serve, but its partitions cannot wait for a task such as the cut.
class CutRecordings(Expr):  # type: ignore[misc]
    _parameters: ClassVar = ["archive"]
    _meta = None

    def _divisions(self) -> tuple[None, ...]:
        return (None,) * (len(self.archive.cut) + 1)

    def _task(self, name: object, index: int) -> Task:
        return Task(name, cut_file, self.archive.job, *self.archive.cut[index])


class ReadRecordings(PartitionsFiltered, BlockwiseIO):  # type: ignore[misc]
    _parameters: ClassVar = ["archive", "cuts", "columns", "_partitions"]
    _defaults: ClassVar = {"_partitions": None}
    _absorb_projections = True

    @cached_property
    def _decoded(self) -> pyarrow.Schema:
        schema = self.archive.schema
        names = [name for name in self.operand("columns") if name != self.archive.job.file_column]
        return pyarrow.schema([schema.field(name) for name in names or schema.names[:1]])

    @cached_property
    def _meta(self) -> Any:
        return clear_known_categories(self.archive.job.frame(self._decoded.empty_table(), "", self.operand("columns")))

    def _divisions(self) -> tuple[None, ...]:
        return (None,) * (len(self.archive.partitions) + 1)

    def _filtered_task(self, name: object, index: int) -> Task:
        file, place, number = self.archive.partitions[index]
        cuts = None if place is None else TaskRef((self.cuts._name, place))
        columns = DataNode(None, self.operand("columns"))
        return Task(name, read_partition, self.archive.job, file, self._decoded, columns, cuts, number)


def _files_of(paths: Path | Sequence[Path]) -> list[File]:
    files: dict[str, File] = {}
    given: Sequence[Path] = [paths] if isinstance(paths, str | os.PathLike) else paths
    for path in [os.path.expanduser(each) for each in given]:
        names = [path]
        if os.path.isdir(path) or (not os.path.exists(path) and glob.escape(path) != path):
            pattern = os.path.join(glob.escape(path), "**") if os.path.isdir(path) else path
            names = sorted(name for name in glob.glob(pattern, recursive=True) if not os.path.isdir(name))
        if not names:
            raise FileNotFoundError(f"No file matches {path}.")
        for name in names:
            shown = os.fsencode(name).decode(errors="backslashreplace")
            files.setdefault(os.path.realpath(name), File(shown, os.path.abspath(name)))
    if not files:
        raise ValueError("An archive needs at least one file.")
    return list(files.values())


def read(
    schema: Source,
    paths: Path | Sequence[Path],
    structure: str | None = None,
    fields: str | Sequence[str] | None = None,
    where: str | None = None,
    raw: bool = False,
    *,
    terms: Mapping[str, str] | None = None,
    each: str | None = None,
    columns: Sequence[str] | None = None,
    blocksize: int | str | None = "128M",
    on_error: Literal["raise", "skip"] = "raise",
    strict: bool = False,
    file_column: str = "file",
    via: str | Sequence[str] | None = None,
    **options: Any,
) -> dask.dataframe.DataFrame:
    """The table that `Recording.table` gives, of many recordings. Only the columns that are used get made.

    paths: Files, folders, or patterns such as "archive/**/*.pcap". Each file is a recording, and is read once. Every
        worker must see them, and the schema, under the same paths.
    blocksize: A larger file without compression or carriers is cut into partitions of about this size. None cuts none.
    on_error: A file that cannot be read, or holds no packet, raises FileError or is skipped with a warning.
    strict: So does a file with a marked packet, a gap or a loss.
    file_column: The name of the last column, which names each row's file.
    options: Those of `unspool.open`, but for `progress`.
    """
    if on_error not in ("raise", "skip"):
        raise ValueError(f"on_error takes 'raise' or 'skip', not {on_error!r}.")
    for name, is_file in _core.reader_options().items():
        if is_file and (key := keyword_of(name)) in options:
            options[key] = [os.path.abspath(os.fsdecode(path)) for path in texts_of(options[key])]
    job = Job(
        os.path.abspath(schema) if isinstance(schema, str | os.PathLike) else content_of(schema).tobytes(),
        via,
        {name: value for name, value in options.items() if name not in _RECORDING_OPTIONS},
        {name: value for name, value in options.items() if name in _RECORDING_OPTIONS},
        Query(names_of(structure), names_of(fields), where or "", each or "", [*(terms or {}).items()], raw),
        file_column,
        on_error == "skip",
        strict,
    )
    files = _files_of(paths)
    archive = _Archive(job, arrow_schema(job, files), [], [])
    if file_column in archive.schema.names:
        raise ValueError(f"The table has a column {file_column!r} of its own. Choose another file_column.")
    size = bytes_in("blocksize", blocksize)
    for file in files:
        count = count_partitions(job, file, size)
        archive.partitions.extend((file, len(archive.cut) if count > 1 else None, number) for number in range(count))
        if count > 1:
            archive.cut.append((file, count))
    cuts = CutRecordings(archive) if archive.cut else None
    frame = new_collection(ReadRecordings(archive, cuts, [*archive.schema.names, file_column]))
    return frame if columns is None else frame[names_of(columns)]
