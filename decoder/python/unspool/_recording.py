import warnings
from collections.abc import Mapping, Sequence
from typing import Any, Literal, Self

from . import _core
from ._answers import Array, Loss, Report, Statistics, Trouble
from ._display import Progress, follower, html_table
from ._inputs import Source, bytes_in, name_of, part_of, read_schema
from ._table import Query, Table, names_of

Backend = Literal["auto", "cuda", "threads", "single"]


class Recording:
    """A stream and its schema. `unspool.open` makes one.

    It keeps its decoder, its index, the columns that questions needed and, with a GPU, its bytes on the device.
    Several threads may ask it at once. `where` is a filter, and `each` names a structure whose occurrences are the rows
    in place of packets.
    """

    def __init__(
        self,
        schema: _core.Schema,
        parts: Sequence[Source],
        *,
        time: str | None = None,
        epoch: str | None = None,
        wrap: float | str | None = None,
        backend: Backend = "auto",
        threads: int | None = None,
        memory: int | str | None = None,
        gpu_memory: int | str | None = None,
        progress: Progress = False,
        head: int = 0,
    ) -> None:
        if threads is not None and not 1 <= threads <= 1024:
            raise ValueError(f"threads takes a number from 1 to 1024, not {threads}.")
        self._schema = schema
        self._title = ", ".join(map(name_of, parts[:3])) + (", ..." if len(parts) > 3 else "")
        self._backend = backend
        self._progress = progress
        self._opened: _core.Session | None = _core.Session(
            schema,
            [part_of(part) for part in parts],
            (time or "", epoch or "", "" if wrap is None else str(wrap)),
            backend,
            threads or 0,
            bytes_in("memory", memory),
            bytes_in("gpu_memory", gpu_memory),
            head,
            follower(progress, "Opening"),
        )

    @property
    def _session(self) -> _core.Session:
        if self._opened is None:
            raise ValueError("The recording is closed.")
        return self._opened

    @property
    def kinds(self) -> list[str]:
        """The kinds of packet that the schema knows. `report` tells which occur."""
        return self._schema.kinds()

    @property
    def tables(self) -> dict[str, Table]:
        """For each kind, the table that an export writes where nothing is selected."""
        names = self._schema.tables()
        return {name: Table(self._session, Query(kind=kind), self._progress) for kind, name in enumerate(names)}

    @property
    def via(self) -> str:
        """The carriers that it is read through, or an empty text."""
        return self._session.via()

    @property
    def warnings(self) -> list[str]:
        """The schema's, as `file:line:column: warning: message`."""
        return self._schema.warnings()

    @property
    def is_on_device(self) -> bool:
        """Whether all its bytes are on the GPU now."""
        return self._session.is_on_device()

    def start_gpu(self) -> str | None:
        """Starts CUDA, and gives the GPU's name, or None if none is usable. The backend "auto" then uses it sooner."""
        return self._session.start_gpu()

    def table(
        self,
        structure: str | None = None,
        fields: str | Sequence[str] | None = None,
        where: str | None = None,
        raw: bool = False,
        *,
        terms: Mapping[str, str] | None = None,
        each: str | None = None,
    ) -> Table:
        """A table as `unspool-cli export` makes it. Nothing is decoded until it is read.

        structure: Each occurrence is a row. Without it a row is a packet, with `fields`, or else with all elements.
        fields: Paths of further elements of the same packet; also `kind`, `length`, `problems`, `@time`, `@channel`.
        raw: The numbers that the stream holds, in place of engineering values.
        terms: Computed columns by their names, such as `{"peak": "max(data.samples)"}`.
        """
        query = Query(names_of(structure), names_of(fields), where or "", each or "", [*(terms or {}).items()], raw)
        return Table(self._session, query, self._progress)._checked()

    def count(self, where: str | None = None, *, each: str | None = None) -> int:
        """How many rows there are for which a filter holds."""
        return self._session.count(where or "", each or "", follower(self._progress, "Counting"))

    def stats(
        self, term: str, where: str | None = None, raw: bool = False, *, each: str | None = None, bins: int = 16
    ) -> Statistics:
        """Describes an element, or any term of the filter language, with a histogram of at most `bins` bins."""
        if not 2 <= bins <= 4096:
            raise ValueError(f"bins takes a number from 2 to 4096, not {bins}.")
        progress = follower(self._progress, term)
        return Statistics(**self._session.statistics(term, where or "", each or "", raw, bins, progress))

    def array(
        self,
        term: str,
        where: str | None = None,
        raw: bool = False,
        *,
        each: str | None = None,
        device: Literal["cpu", "cuda"] | None = None,
    ) -> Array:
        """All the values of an element or a term in stream order, for DLPack. Absent ones are left out.

        On the device "cuda" they are decoded there and never reach the host. That is the default for that backend.
        """
        device = device or ("cuda" if self._backend == "cuda" else "cpu")
        if device not in ("cpu", "cuda"):
            raise ValueError(f"device takes 'cpu' or 'cuda', not {device!r}.")
        progress = follower(self._progress, term)
        return Array(*self._session.values(term, where or "", each or "", raw, device == "cuda", progress), device)

    def report(self, listed: int = 100) -> Report:
        """Counts packets, marks, gaps and losses. It lists the first so many troubles, and losses of each carrier."""
        found = self._session.report(listed, follower(self._progress, "Decoding"))
        found["troubles"] = [Trouble(*each) for each in found["troubles"]]
        found["losses"] = [Loss(*each) for each in found["losses"]]
        return Report(**found)

    def close(self) -> None:
        """Lets go of its files and memory, once its tables are gone too. What was read stays valid."""
        self._opened = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        state = ", closed" if self._opened is None else f" via {self.via}" if self.via else ""
        return f"<unspool.Recording of {self._title}{state}>"

    def _repr_html_(self) -> str:
        return html_table(repr(self)[1:-1], ["Kind"], [[kind] for kind in self.kinds])


def open(
    schema: Source,
    stream: Source | Sequence[Source],
    *,
    via: str | Sequence[str] | None = None,
    time: str | None = None,
    epoch: str | None = None,
    wrap: float | str | None = None,
    backend: Backend = "auto",
    threads: int | None = None,
    memory: int | str | None = None,
    gpu_memory: int | str | None = None,
    progress: Progress = False,
    **options: Any,
) -> Recording:
    """Opens a recording. That undoes its compression and carriers, and decodes nothing yet.

    schema: A definition in any language that Unspool reads: its path, or its content as bytes.
    stream: A path, a buffer (which is copied) or a binary file; or a list of the recording's parts.
    progress: True for a bar, or a function to call with the share of each piece of work that is done.
    options: What the schema's language leaves unsaid, such as `root`, `prefix`, `framing`, `with_` or `include_dir`.

    The others are the options of `unspool-cli` that have their names. Raises SchemaError, Error or OSError.
    """
    recording = Recording(
        read_schema(schema, via, options),
        stream if isinstance(stream, list | tuple) else [stream],  # type: ignore[list-item]
        time=time,
        epoch=epoch,
        wrap=wrap,
        backend=backend,
        threads=threads,
        memory=memory,
        gpu_memory=gpu_memory,
        progress=progress,
    )
    if warning := recording._session.warning():
        warnings.warn(warning, stacklevel=2)
    return recording
