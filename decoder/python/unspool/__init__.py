"""Decodes binary packet streams into Arrow tables, on the CPU or a GPU.

>>> recording = unspool.open("radar.xml", "radar.bin")
>>> recording.table("TrackHeader", where="header.channel == 3").to_pandas()

`unspool.dask.read` does the same for an archive.
"""

from . import _core
from ._answers import Array, Loss, Report, Statistics, Trouble
from ._errors import Error, QueryError, SchemaError
from ._recording import Recording, open
from ._table import Table

__version__ = _core.version
__all__ = [
    "Array",
    "Error",
    "Loss",
    "QueryError",
    "Recording",
    "Report",
    "SchemaError",
    "Statistics",
    "Table",
    "Trouble",
    "open",
]
