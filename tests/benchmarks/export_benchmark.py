#!/usr/bin/env python3
"""Measures `unspool-cli export` on radar against its speed targets, with `cp` in the same run, and on the
awkward shapes of heavy.py against a target for memory.

Times are medians of whole processes that write new files. The exit status is 1 if a run failed or the backends'
outputs differ; a missed target only shows in the table.
"""

import argparse
import hashlib
import re
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import heavy
from benchmark import size_in_bytes, table
from targets import Row, gigabytes
from unspool_cli import GIB, MIB, BenchmarkError, Cli

ROOT = Path(__file__).resolve().parents[2]
TARGET_THREADS = 16
# One thread, and the comparison of the backends, get this share of the stream.
SMALL_SHARE = 8
# JSON Lines is the largest output, at about 8 times its stream.
ROOM_FACTOR = 11
FORMATS = ("csv", "jsonl", "raw", "parquet", "hdf5")
SHAPES = ("structures", "structures-32m", "numbers-32m", "wide", "wider", "labels", "descriptions", "kinds")
MOST_PEAK = 500 * MIB
# These are also run under a limit. The other shapes' packets alone take more than that.
LIMITED_SHAPES = ("wide", "wider", "labels", "descriptions", "kinds")
LIMIT = 64 * MIB
# The pages of a module's libraries, which no limit covers.
MODULE_BYTES = 32 * MIB


@dataclass(frozen=True)
class Bench:
    cli: Cli
    schema: Path
    scratch: Path
    runs: int

    @property
    def out(self) -> Path:
        return self.scratch / "out"

    def files(self) -> list[Path]:
        return sorted(path for path in [self.out, *self.out.rglob("*")] if path.is_file())

    def clear(self) -> None:
        shutil.rmtree(self.out) if self.out.is_dir() else self.out.unlink(missing_ok=True)

    def seconds(self, *command: object) -> float:
        samples = []
        for _ in range(self.runs):
            self.clear()
            start = time.perf_counter()
            Cli(Path(str(command[0]))).run(*command[1:])
            samples.append(time.perf_counter() - start)
        return statistics.median(samples)

    def export(self, stream: Path, name: str, *options: object) -> tuple[float, float]:
        """Bytes a second, taken in and written."""
        seconds = self.seconds(
            self.cli.program, "export", self.schema, stream, "--format", name, "-o", self.out, *options
        )
        return stream.stat().st_size / seconds, sum(path.stat().st_size for path in self.files()) / seconds

    def once(self, *arguments: object) -> tuple[float, int, str]:
        self.clear()
        return self.cli.measure(*arguments)

    def digest(self, stream: Path, name: str, backend: str) -> list[tuple[str, str]]:
        self.clear()
        self.cli.run("export", self.schema, stream, "--format", name, "--backend", backend, "-o", self.out)
        return [(path.name, hashlib.sha1(path.read_bytes()).hexdigest()) for path in self.files()]


def speed_rows(bench: Bench, large: Path, small: Path, threads: int, backend: str) -> Iterator[Row]:
    def judged(met: bool) -> bool | None:
        return met if threads == TARGET_THREADS and backend == "auto" else None

    workload, options = f"{threads} threads", ("--threads", threads, "--backend", backend)
    for name in ("csv", "jsonl"):
        taken, written = bench.export(large, name, *options)
        measured = f"writes {gigabytes(written)}, takes in {gigabytes(taken)}"
        yield Row(f"`{name}`", workload, measured, "writes 2 GB/s on 16 threads", judged(written >= 2e9))
        _, written = bench.export(small, name, "--threads", 1)
        yield Row(f"`{name}`", "1 thread", f"writes {written / 1e6:.0f} MB/s", "writes 250 MB/s", written >= 250e6)

    for name in ("parquet", "hdf5"):
        target = "takes in 1 GB/s on 16 threads"
        try:
            taken, written = bench.export(large, name, *options)
        except BenchmarkError as error:
            if "needs the module" not in str(error):
                raise
            yield Row(f"`{name}`", workload, "its module is missing", target, None)
            continue
        measured = f"takes in {gigabytes(taken)}, writes {gigabytes(written)}"
        yield Row(f"`{name}`", workload, measured, target, judged(taken >= 1e9))

    copied = large.stat().st_size / bench.seconds("cp", "--reflink=never", large, bench.out)
    for more in ((), ("--split", "kind")):
        taken, _ = bench.export(large, "raw", *more, *options)
        measured = f"{gigabytes(taken)}, {taken / copied:.0%} of `cp` at {gigabytes(copied)}"
        yield Row(f"`{' '.join(['raw', *more])}`", workload, measured, "half of `cp`", judged(taken >= copied / 2))


def shape_rows(bench: Bench, shapes: list[str]) -> Iterator[Row]:
    """Under a limit, what counts is the memory beyond that of an export of no packets, which loads the same schema."""
    schema, stream, empty = (bench.scratch / name for name in ("shape.xml", "shape.bin", "empty.bin"))
    empty.touch()
    for shape, xml, data in heavy.cases() if shapes else ():
        if shape not in shapes:
            continue
        schema.write_text(xml)
        stream.write_bytes(data)
        _, loaded, _ = bench.once("export", schema, empty, "--format", "raw", "-o", bench.out)
        for name in FORMATS:
            for limit in ((), ("--memory", LIMIT))[: 2 if shape in LIMITED_SHAPES else 1]:
                seconds, peak, failure = bench.once("export", schema, stream, "--format", name, "-o", bench.out, *limit)
                measure = f"`{name}`" + (" in 64M" if limit else "")
                measured = f"{seconds:.2f} s, {peak // MIB} MB, files: {len(bench.files())}"
                if "needs the module" in failure:
                    yield Row(measure, shape, "its module is missing", "", None)
                elif limit and (least := re.search(r"at least (\d+M)", failure)):
                    yield Row(measure, shape, f"{seconds:.2f} s, refused: needs {least[1]}", "or a refusal", True)
                elif failure:
                    raise BenchmarkError(f"{shape} as {name}: {failure}")
                else:
                    most = loaded + LIMIT + (MODULE_BYTES if name in ("parquet", "hdf5") else 0) if limit else MOST_PEAK
                    yield Row(measure, shape, measured, f"{most // MIB} MB", peak <= most)


def compare_backends(bench: Bench, stream: Path, backends: list[str]) -> None:
    for name in ("csv", "jsonl", "raw"):
        first, *others = (bench.digest(stream, name, backend) for backend in backends)
        if not first or any(other != first for other in others):
            raise BenchmarkError(f"{', '.join(backends)} do not write the same {name}")


def first_existing(*paths: Path) -> Path | None:
    return next((path for path in paths if path.exists()), None)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    # The second places are those of the portable folder.
    add("--cli", type=Path, default=first_existing(ROOT / "build/bin/unspool-cli", ROOT / "bin/unspool-cli"))
    add(
        "--schema",
        type=Path,
        default=first_existing(ROOT / "resources/schemas/radar.xml", *ROOT.glob("share/**/radar.xml")),
    )
    add("--size", type=size_in_bytes, default=GIB, help="of the stream (default: 1G)")
    add("--threads", type=int, help="default: one for each core, and at most 16")
    add("--backend", default="auto", help="of the runs on all threads (default: auto)")
    add("--runs", type=int, default=3, help="of each measurement (default: 3)")
    add("--shapes", nargs="*", choices=SHAPES, default=SHAPES, help="of heavy.py (default: all, in 4 GB of scratch)")
    add("--scratch", type=Path, default=Path("/dev/shm"), help="memory-backed storage (default: /dev/shm)")
    arguments = parser.parse_args()
    if not arguments.cli or not arguments.schema:
        parser.error("unspool-cli or radar.xml was not found. Run ./run build, or name them with --cli and --schema.")
    if not arguments.scratch.is_dir() or shutil.disk_usage(arguments.scratch).free < ROOM_FACTOR * arguments.size:
        parser.error(f"{arguments.scratch} is no folder with room for {ROOM_FACTOR} times --size.")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    cli = Cli(arguments.cli.resolve())
    machine = cli.json("bench", arguments.schema, arguments.schema, "--runs", 1)
    hardware = machine["hardware"]
    threads = arguments.threads or min(hardware["cores"], TARGET_THREADS)
    backends = ["single", "threads", *["cuda"] * ("cuda" in machine["backends"])]
    print(f"{hardware['processor']}, {hardware['cores']} cores; {arguments.size / GIB:g} GiB of radar\n", flush=True)

    with tempfile.TemporaryDirectory(prefix="unspool-benchmark-", dir=arguments.scratch) as scratch:
        bench = Bench(cli, arguments.schema, Path(scratch), arguments.runs)
        large, small = bench.scratch / "large.bin", bench.scratch / "small.bin"
        try:
            cli.run("generate", bench.schema, "--size", arguments.size, "-o", large)
            cli.run("generate", bench.schema, "--size", arguments.size // SMALL_SHARE, "-o", small)
            print(table(list(speed_rows(bench, large, small, threads, arguments.backend))), flush=True)
            compare_backends(bench, small, backends)
            large.unlink()
            if rows := list(shape_rows(bench, arguments.shapes)):
                print(f"\n{table(rows)}")
        except (BenchmarkError, OSError) as error:
            print(f"FAILED: {error}")
            return 1
    print(f"\nCSV, JSON Lines and raw packets are the same on {', '.join(backends)}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
