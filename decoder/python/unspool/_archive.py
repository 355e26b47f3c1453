"""What a Dask worker does with the files of an archive."""

import os
import sys
import uuid
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

import numpy
import pandas
import pyarrow

from . import _core
from ._errors import Error
from ._inputs import Source, read_schema
from ._recording import Recording
from ._table import Query, Table, pandas_frame

# Enough of a file to tell its carriers, and whether it holds packets.
HEAD_BYTES = 1 << 20


class FileError(Error):
    """A file of an archive is bad. `path` names it."""

    __module__ = "unspool.dask"

    def __init__(self, text: str, path: str = "") -> None:
        super().__init__(text)
        self.path = path


@dataclass(frozen=True)
class File:
    name: str
    """As the rows have it."""
    path: str
    """Absolute, since workers have folders of their own."""

    def stamp(self) -> tuple[int, int]:
        status = os.stat(self.path)
        return status.st_size, status.st_mtime_ns


@dataclass(frozen=True)
class Cuts:
    """Where one pass over a file has cut it. A file that is skipped has no ranges."""

    stamp: tuple[int, int]
    ranges: list[Sequence[int]]


@dataclass(frozen=True)
class Job:
    """How each file is read. Its token alone tells it from another."""

    schema: Source = field(compare=False)
    via: str | Sequence[str] | None = field(compare=False)
    schema_options: dict[str, object] = field(compare=False)
    options: dict[str, Any] = field(compare=False)
    query: Query = field(compare=False)
    file_column: str = field(compare=False)
    skips: bool = field(compare=False)
    strict: bool = field(compare=False)
    token: str = field(default_factory=lambda: uuid.uuid4().hex)

    def __dask_tokenize__(self) -> str:
        return self.token

    def open(self, file: File, **options: Any) -> Recording:
        return Recording(_schema_of(self), [file.path], **{**self.options, **options})

    def check(self, recording: Recording) -> None:
        report = recording.report(1)
        if not report.packets and (report.bytes or report.lost):
            raise Error("It holds no packet of this schema.")
        if self.strict and (report.troubles or report.losses):
            first = report.troubles[0] if report.troubles else report.losses[0]
            raise Error(f"At offset {first.offset}: {first.message}")

    def give_up(self, file: File, error: Exception) -> None:
        if not self.skips:
            raise FileError(f"{file.name}: {error}", file.name) from error
        # A cluster's own function takes the warning to the client.
        warn = getattr(sys.modules.get("distributed"), "warn", warnings.warn)
        warn(f"Skipped {file.name}: {error}")

    def frame(self, rows: pyarrow.Table, name: str, columns: list[str]) -> pandas.DataFrame:
        frame = pandas_frame(rows)
        frame[self.file_column] = pandas.Categorical.from_codes(numpy.zeros(len(frame), "int8"), [name])
        return frame[columns]


@lru_cache(maxsize=4)
def _schema_of(job: Job) -> _core.Schema:
    return read_schema(job.schema, job.via, job.schema_options)


def arrow_schema(job: Job, files: Sequence[File]) -> pyarrow.Schema:
    """By the first file that starts with packets, since carriers add columns."""
    _schema_of(job)
    first: Recording | None = None
    failure = None
    for file in files:
        try:
            recording = job.open(file, head=HEAD_BYTES, backend="threads")
            first = first or recording
            if recording.count():
                first = recording
                break
        except (Error, OSError) as error:
            failure = failure or FileError(f"{file.name}: {error}", file.name)
    if first is None:
        raise failure or AssertionError
    return Table(first._session, job.query).schema


def count_partitions(job: Job, file: File, blocksize: int) -> int:
    """Only a file without compression and carriers can be read from its middle."""
    try:
        count = -(-os.path.getsize(file.path) // blocksize) if blocksize else 1
        return count if count > 1 and not job.open(file, head=HEAD_BYTES).via else 1
    except (Error, OSError):
        return 1  # Its task will tell.


def cut_file(job: Job, file: File, count: int) -> Cuts:
    _schema_of(job)
    try:
        stamp = file.stamp()
        recording = job.open(file)
        job.check(recording)
        return Cuts(stamp, recording._session.cut(count))
    except (Error, OSError) as error:
        job.give_up(file, error)
        return Cuts((0, 0), [])


def _read_rows(job: Job, file: File, schema: pyarrow.Schema, cuts: Cuts | None, number: int) -> pyarrow.Table:
    if cuts and cuts.stamp != file.stamp():
        raise Error("It changed while it was being read.")
    # The other cores have other partitions.
    recording = job.open(file, threads=job.options.get("threads") or 1)
    if job.options.get("backend", "auto") == "auto":
        recording.start_gpu()
    query = replace(job.query, columns=schema.names, range=cuts.ranges[number] if cuts else None)
    rows = Table(recording._session, query).to_arrow()
    if not cuts:
        job.check(recording)
    elif query.where:
        rows = rows.select(schema.names).filter(rows["@where"].cast(pyarrow.bool_()))
    for own, common in zip(rows.schema, schema, strict=True):
        if own.type != common.type:
            raise Error(f"Its column {own.name} holds {own.type}, where the first file's holds {common.type}.")
    return rows


def read_partition(
    job: Job, file: File, schema: pyarrow.Schema, columns: list[str], cuts: Cuts | None = None, number: int = 0
) -> pandas.DataFrame:
    """`schema` has the columns to decode, of which there is at least one."""
    _schema_of(job)  # A fault in that is not the file's.
    rows = schema.empty_table()
    try:
        if cuts.ranges if cuts else os.path.getsize(file.path):
            rows = _read_rows(job, file, schema, cuts, number)
    except (Error, OSError) as error:
        job.give_up(file, error)
    return job.frame(rows, file.name, columns)
