"""What a recording answers, other than tables."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple


@dataclass(frozen=True)
class Statistics:
    """Of a term's values, as `unspool-cli stats` gives them. Only `nan` counts NaN. Integers are exact."""

    count: int
    nan: int
    min: int | float | None
    max: int | float | None
    sum: int | float
    mean: float
    stddev: float
    """Of the population."""
    histogram: list[tuple[int | float, int | float, int]] = field(repr=False)
    """Each bin's low end, high end and count."""
    labels: dict[str, int] = field(repr=False)
    """For an enum, how often each label occurs."""


class Trouble(NamedTuple):
    """A marked packet or, where `packet` is None, a gap."""

    offset: int
    length: int
    packet: int | None
    message: str


class Loss(NamedTuple):
    """Something that a carrier dropped."""

    offset: int
    length: int
    carrier: str
    channel: str
    cause: str
    message: str


@dataclass(frozen=True)
class Report:
    """What a whole recording holds, and what is wrong with it. The counts are exact; the lists have the first cases."""

    packets: int
    bytes: int
    kinds: dict[str, int]
    """The packets of each kind that occurs."""
    marked: int
    gaps: int
    gap_bytes: int
    lost: dict[str, int]
    """How often the carriers dropped something, by "carrier:cause"."""
    troubles: list[Trouble] = field(repr=False)
    losses: list[Loss] = field(repr=False)


class Array:
    """Numbers for `numpy.from_dlpack`, `torch.from_dlpack` or `cupy.from_dlpack`, which share its memory."""

    def __init__(self, cells: Any, count: int, dtype: str, device: str) -> None:
        self._cells = cells
        self.shape = (count,)
        self.dtype = dtype
        self.device = device

    def __dlpack__(self, **options: object) -> object:
        return self._cells.__dlpack__(**options)

    def __dlpack_device__(self) -> tuple[int, int]:
        kind, number = self._cells.__dlpack_device__()
        return kind, number

    def __array__(self, dtype: object = None, copy: bool | None = None) -> Any:
        import numpy

        if self.device != "cpu":
            raise TypeError("These values are on the GPU. For NumPy, ask for them with device='cpu'.")
        values = numpy.asarray(self._cells, dtype)
        return values.copy() if copy else values

    def __len__(self) -> int:
        return self.shape[0]

    def __repr__(self) -> str:
        return f"<unspool.Array of {len(self):,} {self.dtype} on {self.device}>"
