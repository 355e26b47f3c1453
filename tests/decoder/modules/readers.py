"""Reads an export through other people's libraries, and spells what they give in one way.

Absent values are None, bytes are hex, labels are text, and floats that do not compare well are words.
"""

import math
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any

Columns = dict[str, list[Any]]


def plain(value: object) -> object:
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, bytes):
        return value.hex()
    if not isinstance(value, float):
        return value
    if math.isnan(value):
        return "NaN"
    if math.isinf(value):
        return "Infinity" if value > 0 else "-Infinity"
    return "-0" if value == 0 and math.copysign(1, value) < 0 else value


def with_pyarrow(path: Path) -> Columns:
    import pyarrow.parquet

    table = pyarrow.parquet.read_table(path)
    table.validate(full=True)
    return {name: [plain(value) for value in values] for name, values in table.to_pydict().items()}


def with_pandas(path: Path) -> Columns:
    import pandas

    frame = pandas.read_parquet(path, dtype_backend="pyarrow")
    return {name: [None if value is pandas.NA else plain(value) for value in frame[name].tolist()] for name in frame}


def with_duckdb(path: Path) -> Columns:
    import duckdb

    relation = duckdb.read_parquet(str(path / "*.parquet" if path.is_dir() else path))
    rows = relation.fetchall()
    return {name: [plain(row[index]) for row in rows] for index, name in enumerate(relation.columns)}


def labelled(values: list[Any], attributes: dict[str, Any]) -> list[Any]:
    labels = list(zip(attributes["label_first"], attributes["label_last"], attributes["labels"], strict=True))
    names = {
        value: next((name for first, last, name in labels if first <= value <= last), str(value))
        for value in set(values)
    }
    return [names[value] for value in values]


def with_h5py(path: Path, table: str, with_labels: bool) -> Columns:
    """Bytes come as lists of numbers, since that is how they are stored."""
    import h5py

    columns = {}
    with h5py.File(path) as file:
        sets = dict(file[table].items())
        for name, data in sets.items():
            assert data.chunks is not None, f"{name} is not chunked"
            if ":" in name:
                continue
            values = [plain(value) for value in (data.asstr() if data.dtype == object else data)[:].tolist()]
            if with_labels and "labels" in data.attrs:
                values = labelled(values, dict(data.attrs))
            for level in ("4", "3", "2", ""):
                if (offsets := sets.get(f"{name}:offsets{level}")) is not None:
                    assert offsets[0] == 0 and offsets[-1] == len(values), f"{name}'s offsets miss values"
                    values = [values[start:end] for start, end in pairwise(offsets[:].tolist())]
                if (present := sets.get(f"{name}:present{level}")) is not None:
                    values = [value if there else None for value, there in zip(values, present[:], strict=True)]
            columns[name] = values
    return columns


def table_paths(folder: Path) -> dict[str, Path]:
    return {path.name.removesuffix(".parquet"): path for path in sorted(folder.iterdir()) if path.name[0] not in "._"}


def readings(format: str, output: Path, only: str = "", raw: bool = False) -> dict[str, dict[str, Columns]]:
    """By reader and table. `only` names the table of an export that has one."""
    if format == "hdf5":
        import h5py

        with h5py.File(output) as file:
            return {"h5py": {table: with_h5py(output, table, not raw) for table in file}}
    paths = {only: output} if only else table_paths(output)
    readers: dict[str, Callable[[Path], Columns]] = {
        "pyarrow": with_pyarrow,
        "pandas": with_pandas,
        "duckdb": with_duckdb,
    }
    return {name: {table: read(path) for table, path in paths.items()} for name, read in readers.items()}
