"""The carriers' targets. Each carrier holds the same 71-byte space packets as a flat file that is timed beside it."""

import gzip
import os
import random
import re
import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import wrapping
from targets import Row, gigabytes
from unspool_cli import MIB, BenchmarkError, Json
from workloads import Site, Source, schema_file

PACKETS = 3187
"""In a block. They fill 256 frames."""
PER_DATAGRAM = 19
MEMORY = 256 * MIB
PROGRAM_MEMORY = 64 * MIB
RATES_OF_A_CORE = {"tcp": 500e6, "candump": 300e6, "cadu": 100e6}
NAMES = ["udp", "udp-small", "tm", "aos", "tcp", "cadu", "candump", "gzip", "zstd"]


def seconds_of(*command: object) -> float:
    start = time.perf_counter()
    subprocess.run(list(map(str, command)), check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start


@dataclass(frozen=True)
class Wrapped:
    source: Source
    chain: list[str]
    flat: bytes
    """The packets of one block."""
    packets: int = PACKETS


class Carriers:
    def __init__(self, site: Site, has_gpu: bool) -> None:
        self.site, self.has_gpu = site, has_gpu
        self.stream = site.scratch / "stream.bin"
        self.folder = site.shared / "corpus/xtce/jpss1-geolocation"
        self.flat_times: dict[bytes, tuple[float, Json]] = {}

    def wrapped(self, name: str) -> Wrapped:
        if name == "candump":
            return self.candump()
        packets = list(wrapping.space_packets((self.folder / "stream.bin").read_bytes()))[:PACKETS]
        flat, preamble, chain = b"".join(packets), b"", [name.removesuffix("-small")]
        if name.startswith("udp"):
            preamble, block = wrapping.PCAP_HEADER, wrapping.udp_records(packets, PER_DATAGRAM if name == "udp" else 1)
        elif name == "tcp":
            preamble, block = wrapping.PCAP_HEADER, wrapping.tcp_records(flat, swap_every=50)
        elif name == "gzip":
            block = gzip.compress(flat, 6)
        elif name == "zstd":
            block = subprocess.run(["zstd"], input=flat, check=True, capture_output=True).stdout
        else:
            frames = wrapping.transfer_frames(packets, is_aos=name == "aos")
            block = wrapping.cadus(frames) if name == "cadu" else b"".join(frames)
            chain = {"tm": [wrapping.TM], "aos": [wrapping.AOS], "cadu": [wrapping.CADU, wrapping.TM]}[name]
        return Wrapped(Source(self.folder / "schema.xml", block, preamble), chain, flat)

    def candump(self) -> Wrapped:
        chance = random.Random(1)
        frames = [chance.randbytes(8) for _ in range(PACKETS)]
        lines = (
            f"(1700000000.{number * 250:06}) can0 {chance.randrange(60) * 33:03X}#{data.hex().upper()}\n"
            for number, data in enumerate(frames)
        )
        schema = schema_file(self.site, "can", "".join(f'<element name="s{i}" type="u16"/>' for i in range(4)))
        return Wrapped(Source(schema, "".join(lines).encode()), ["can"], b"".join(frames))

    def write(self, name: str, source: Source, copies: int) -> None:
        if name != "aos":
            source.write(self.stream, len(source.preamble) + copies * len(source.block))
            return
        # Its frame counter has three bytes, of which a block runs through the last.
        block = bytearray(source.block)
        with self.stream.open("wb") as file:
            for copy in range(copies):
                block[2 :: wrapping.FRAME_LENGTH] = bytes([copy >> 8 & 255]) * 256
                block[3 :: wrapping.FRAME_LENGTH] = bytes([copy & 255]) * 256
                file.write(block)

    def decode(self, schema: Path, via: list[str], packets: int, *options: object) -> tuple[float, float]:
        """The median seconds of unwrapping, and of that with decoding. Each run is a new process."""
        runs = [
            self.site.cli.json("decode", schema, self.stream, *via, "--backend=threads", "--strict", *options)
            for _ in range(3)
        ]
        if runs[0]["packets"] != packets or any(carrier["counted"] for carrier in runs[0].get("carriers", [])):
            raise BenchmarkError(f"{runs[0]['packets']} of {packets} packets came out, by {runs[0].get('carriers')}")
        unwrapping = [run.get("unwrap_seconds", 0) for run in runs]
        whole = [seconds + run["seconds"] for seconds, run in zip(unwrapping, runs, strict=True)]
        return statistics.median(unwrapping), statistics.median(whole)

    def again(self, schema: Path, via: list[str]) -> Json:
        backends = ["threads", *["cuda"] * self.has_gpu]
        result: Json = self.site.cli.bench(schema, self.stream, backends, *via, "--runs", 3)["backends"]
        return result

    def rows(self, name: str) -> Iterator[Row]:
        if name == "zstd" and not shutil.which(name):
            yield Row("Unwrapping over the format's own program", name, "zstd is not installed", "80%", None)
            return
        wrapped = self.wrapped(name)
        schema, via = wrapped.source.schema, [f"--via={each}" for each in wrapped.chain]
        # A log's line is six times its frame, and archives are slow, so these get less.
        size = self.site.size // {"candump": 8, "gzip": 4, "cadu": 4}.get(name, 1)
        copies = max(1, size // len(wrapped.flat))
        packets = copies * wrapped.packets
        key = wrapped.flat + str(copies).encode()
        if key not in self.flat_times:
            self.write("flat", Source(schema, wrapped.flat), copies)
            self.flat_times[key] = self.decode(schema, ["--via=none"], packets)[1], self.again(schema, ["--via=none"])
        flat, flat_again = self.flat_times[key]

        self.write(name, wrapped.source, copies)
        inner, outer = copies * len(wrapped.flat), self.stream.stat().st_size
        unwrapping, whole = self.decode(schema, via, packets)
        has_target = name in ("udp", "udp-small", "tm", "aos")
        measured = f"{gigabytes(inner / whole)}, {flat / whole:.0%} of {gigabytes(inner / flat)}"
        target, met = ("50%", whole <= 2 * flat) if has_target else ("-", None)
        yield Row("`threads` through a carrier, over flat", name, measured, target, met)
        if has_target:
            yield from self.again_rows(name, self.again(schema, via), flat_again, outer, unwrapping)
        if name in ("gzip", "zstd"):
            yield self.archive_row(name, inner, unwrapping)
        elif name in ("udp", *RATES_OF_A_CORE):
            rate = outer / self.decode(schema, via, packets, "--threads=1")[0]
            wanted = RATES_OF_A_CORE.get(name)
            target, met = (f"{wanted / 1e6:.0f} MB/s", rate >= wanted) if wanted else ("-", None)
            yield Row("Unwrapping on one core", name, f"{rate / 1e6:.0f} MB/s", target, met)
            if name == "udp":
                yield self.tshark_row(len(wrapped.source.block), copies, rate)
        if name in ("udp", "tcp", "zstd"):
            yield self.memory_row(name, schema, via)
        if name == "udp":
            yield self.first_rows_row(schema)

    def again_rows(self, name: str, again: Json, flat: Json, size: int, unwrapping: float) -> Iterator[Row]:
        for backend, result in again.items():
            key = (
                "resident_seconds"
                if result.get("resident_seconds") and flat[backend]["resident_seconds"]
                else "seconds"
            )
            cost = result[key] / flat[backend][key]
            measured = f"{result[key] * 1e3:.1f} ms, {cost:.2f}× flat"
            yield Row(f"`{backend}` on what is unwrapped already", name, measured, "at most 1.2×", cost <= 1.2)
        if "cuda" in again:
            rate = size / (unwrapping + again["cuda"]["seconds"])
            yield Row("`cuda` through a carrier, from the page cache", name, gigabytes(rate), "15 GB/s", rate >= 15e9)

    def archive_row(self, name: str, size: int, seconds: float) -> Row:
        measure = "Unwrapping over the format's own program"
        if not shutil.which(name):
            return Row(measure, name, f"{gigabytes(size / seconds)}; {name} is not installed", "80%", None)
        peer = statistics.median(seconds_of(name, "-dc", self.stream) for _ in range(3))
        measured = f"{gigabytes(size / seconds)}, {peer / seconds:.0%} of {gigabytes(size / peer)}"
        return Row(measure, name, measured, "80%", peer / seconds >= 0.8)

    def tshark_row(self, block_size: int, copies: int, rate: float) -> Row:
        measure = "Unwrapping on one core, over tshark"
        if not shutil.which("tshark"):
            return Row(measure, "udp", "tshark is not installed", "100×", None)
        blocks = min(copies, 200)
        command = ("tshark", "-n", "-r", self.stream, "-T", "fields", "-e", "udp.payload", "-c")
        start_up = min(seconds_of(*command, 1) for _ in range(2))
        seconds = seconds_of(*command, blocks * -(-PACKETS // PER_DATAGRAM)) - start_up
        if seconds < start_up:
            return Row(measure, "udp", "the stream is too short to time tshark", "100×", None)
        peer = blocks * block_size / seconds
        return Row(measure, "udp", f"{rate / peer:.0f}× {peer / 1e6:.1f} MB/s", "100×", rate >= 100 * peer)

    def memory_row(self, name: str, schema: Path, via: list[str]) -> Row:
        _, peak, failure = self.site.cli.measure(
            "decode", schema, self.stream, *via, "--backend=threads", "--memory", MEMORY
        )
        if failure:
            raise BenchmarkError(failure)
        most = MEMORY + PROGRAM_MEMORY
        return Row(
            f"Peak with `--memory {MEMORY // MIB}M`", name, f"{peak // MIB} MiB", f"{most // MIB} MiB", peak <= most
        )

    def first_rows_row(self, schema: Path) -> Row:
        """Lengthens the capture with zeros, which take no room on the disk."""
        measure, folder = "First rows in the window", self.site.cli.program.parent
        program = shutil.which("WindowBenchmark", path=f"{folder}{os.pathsep}{folder.parent / 'tests/bin'}")
        if not program:
            return Row(measure, "udp", "WindowBenchmark is not built", "300 ms", None)
        os.truncate(self.stream, max(self.stream.stat().st_size, 10**10))
        environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "TMPDIR": str(self.site.scratch)}
        with subprocess.Popen(
            [program, schema, self.stream], stdout=subprocess.PIPE, text=True, env=environment
        ) as window:
            line = window.stdout.readline() if window.stdout else ""
            window.kill()
        if not (found := re.match(r"first rows\D*([\d.]+)", line)):
            raise BenchmarkError(f"WindowBenchmark began with '{line}'")
        return Row(measure, "udp, 10 GB", f"{float(found[1]):.0f} ms", "300 ms", float(found[1]) <= 300)
