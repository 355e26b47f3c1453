#!/usr/bin/env python3
"""Measures the Python package against its targets.

It needs pyarrow, pandas, dask, distributed, ccsdspy and space_packet_parser, and takes the package from the build if
that has one. Times are medians by the clock, from opening the file. A missed target only shows in the table.
"""

import argparse
import json
import logging
import os
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmark import size_in_bytes, table
from targets import Row, gigabytes
from unspool_cli import MIB, BenchmarkError, Cli, rate

ROOT = Path(__file__).resolve().parents[2]
RADAR = ROOT / "resources/schemas/radar.xml"
TARGET_WORKERS = 16
FILES = 64


def seconds(work: Callable[[], object], runs: int = 5) -> float:
    samples = []
    for _ in range(runs):
        start = time.perf_counter()
        result = work()
        samples.append(time.perf_counter() - start)
        del result
    return statistics.median(samples)


def arrow_rows(cli: Cli, name: str, schema: Path, stream: Path, structure: str | None) -> Iterator[Row]:
    import unspool

    def read(backend: "unspool._recording.Backend") -> int:
        return sum(map(len, unspool.open(schema, stream, backend=backend).table(structure).batches()))

    backends: list[unspool._recording.Backend] = ["single", "threads"]
    for backend in backends:
        decoded = rate(cli.bench(schema, stream, [backend], "--tier=tables")["backends"][backend])
        ours = stream.stat().st_size / seconds(partial(read, backend))
        measured = f"{gigabytes(ours)}, {ours / decoded:.2f} of `decode`"
        yield Row("A table in pyarrow's batches", f"{name}, `{backend}`", measured, "half", ours >= decoded / 2)


def numpy_rows(cli: Cli, folder: Path, stream: Path) -> Iterator[Row]:
    import unspool
    import xtce_peers

    schema, recording = folder / "schema.xml", (folder / "stream.bin").read_bytes()
    last = json.loads(cli.run("export", schema, folder / "stream.bin", "--format=jsonl", "--raw").splitlines()[-1])

    def read() -> dict[str, object]:
        arrays = unspool.open(schema, stream, backend="single").table(raw=True).to_numpy()
        return {name: arrays[name][-1].item() for name in last["fields"]}

    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    xtce_peers.check_last_packet("Python", read(), last["fields"])
    theirs = xtce_peers.peer_rates(schema, recording, last["fields"])["CCSDSPy"]
    ours = stream.stat().st_size / seconds(read)
    os.sched_setaffinity(0, cores)
    measured = f"{gigabytes(ours)}, {ours / theirs:.1f}× CCSDSPy"
    yield Row("NumPy arrays", "jpss1-geolocation, one core", measured, "5×", ours >= 5 * theirs)


def dask_rows(cli: Cli, scratch: Path, size: int, workers: int) -> Iterator[Row]:
    import distributed
    import unspool.dask

    cli.run("generate", RADAR, "--size", size, "--noise", "-o", scratch / "0.radar")
    for number in range(1, FILES):
        shutil.copy(scratch / "0.radar", scratch / f"{number}.radar")
    one = unspool.open(RADAR, scratch / "0.radar").stats("header.counter").sum

    def job() -> None:
        frame = unspool.dask.read(RADAR, scratch / "*.radar", blocksize=None, backend="threads")
        total = frame.groupby("header.channel")["header.counter"].mean()
        _, found = distributed.get_client().compute([total, frame["header.counter"].sum()], sync=True)
        if found != FILES * one:
            raise BenchmarkError(f"The cluster's sum is {found}, and not {FILES * one}")

    times = []
    for count in (1, workers):
        options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
        with distributed.LocalCluster(n_workers=count, **options) as cluster, distributed.Client(cluster):
            times.append(seconds(job, 3))
    is_judged = workers == TARGET_WORKERS <= len(os.sched_getaffinity(0))
    measured = f"{times[0]:.1f} s, then {times[1]:.1f} s: {times[0] / times[1]:.1f}×"
    met = times[0] >= 10 * times[1] if is_judged else None
    yield Row("Dask", f"{FILES} files of {size / MIB:g} MiB, 1 and {workers} workers", measured, "10× with 16", met)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="the folder with bin/unspool-cli")
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="the folder with corpus/xtce")
    parser.add_argument("--scratch", type=Path, help="a folder with room for the streams")
    parser.add_argument("--size", type=size_in_bytes, default="256M", help="of the streams that one process reads")
    parser.add_argument("--file-size", type=size_in_bytes, default="128M", help=f"of each of Dask's {FILES} files")
    parser.add_argument("--workers", type=int, default=min(TARGET_WORKERS, len(os.sched_getaffinity(0))))
    parser.add_argument("--only", nargs="+", choices=["arrow", "numpy", "dask"], default=["arrow", "numpy", "dask"])
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)  # CCSDSPy warns that the repeated stream's counts jump.
    sys.path.insert(1, str(arguments.build.resolve() / "python"))

    cli, jpss = Cli(arguments.build / "bin/unspool-cli"), arguments.shared / "corpus/xtce/jpss1-geolocation"
    rows: list[Row] = []
    with tempfile.TemporaryDirectory(prefix="unspool-benchmark-", dir=arguments.scratch) as scratch:
        stream = Path(scratch) / "stream.bin"
        if "arrow" in arguments.only:
            cli.run("generate", RADAR, "--size", arguments.size, "--noise", "-o", stream)
            rows += arrow_rows(cli, "radar's TrackHeader", RADAR, stream, "TrackHeader")
            rows += arrow_rows(cli, "all of radar", RADAR, stream, None)
        if {"arrow", "numpy"} & {*arguments.only}:
            recording = (jpss / "stream.bin").read_bytes()
            stream.write_bytes(recording * max(1, arguments.size // len(recording)))
        if "arrow" in arguments.only:
            rows += arrow_rows(cli, "jpss1-geolocation", jpss / "schema.xml", stream, None)
        if "numpy" in arguments.only:
            rows += numpy_rows(cli, jpss, stream)
        if "dask" in arguments.only:
            rows += dask_rows(cli, Path(scratch), arguments.file_size, arguments.workers)
    print(table(rows))


if __name__ == "__main__":
    main()
