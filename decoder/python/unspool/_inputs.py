"""From what Python's users have to what `_core` takes."""

import mmap
import os
import re
from collections.abc import Mapping, Sequence
from typing import Any, BinaryIO

from . import _core

Path = str | os.PathLike[str]
Source = Path | bytes | bytearray | memoryview | mmap.mmap | BinaryIO
"""A file's path, its content in anything that has the buffer protocol, or a file object to read that from."""


def content_of(source: Any) -> memoryview:
    try:
        view = memoryview(source)
    except TypeError:
        if not hasattr(source, "read"):
            raise TypeError(f"Expected a path, a buffer or a binary file, not {type(source).__name__}.") from None
        view = memoryview(source.read())
    return view if view.c_contiguous else memoryview(view.tobytes())


def part_of(source: Source) -> bytes | memoryview:
    """A path as bytes, or content as a memoryview."""
    if not isinstance(source, str | os.PathLike):
        return content_of(source)
    if source != "-":
        os.stat(source)  # Python's users catch FileNotFoundError.
    return os.fsencode(source)


def name_of(source: Source) -> str:
    return os.fsdecode(source) if isinstance(source, str | os.PathLike) else "<buffer>"


def bytes_in(option: str, size: int | str | None) -> int:
    """0 for None."""
    if size is None:
        return 0
    match = re.fullmatch(r"(\d+(?:\.\d+)?) *(?:([KMGT])I?)?B?", str(size).strip().upper())
    count = int(float(match[1]) * 1024 ** " KMGT".index(match[2] or " ")) if match else 0
    if not 0 < count < 2**63:
        raise ValueError(f"{option} takes a number of bytes, or a size such as '4G', not {size!r}.")
    return count


def texts_of(value: object) -> list[bytes]:
    if isinstance(value, Mapping):
        value = [f"{key}={each}" for key, each in value.items()]
    values = value if isinstance(value, list | tuple) else [] if value is None else [value]
    return [os.fsencode(each if isinstance(each, os.PathLike) else str(each)) for each in values]


def keyword_of(option: str) -> str:
    return "with_" if option == "with" else option.replace("-", "_")


def read_schema(schema: Source, via: str | Sequence[str] | None, options: Mapping[str, object]) -> _core.Schema:
    names = {keyword_of(name): name for name in _core.reader_options()}
    if unknown := sorted(options.keys() - names.keys()):
        raise TypeError(f"There is no option {unknown[0]!r}. Those of schemas are {', '.join(sorted(names))}.")
    given = {names[name]: texts_of(value) for name, value in options.items()}
    chain = via if isinstance(via, str) else " ".join(via or ())
    part = part_of(schema)
    if isinstance(part, bytes):
        return _core.Schema(part, None, given, chain)
    return _core.Schema(b"<buffer>", part.tobytes(), given, chain)
