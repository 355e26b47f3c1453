"""Definitions in other languages: how soon they load, and how fast they decode beside the decoders made for them."""

import importlib.util
import json
import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from targets import Row, gigabytes
from unspool_cli import GIB, MIB, BenchmarkError
from workloads import Site, Source

LOADED = {"MAVLink, ardupilotmega": "mavlink-vtol-tlog", "DBC of 480 KB": "dbc-fd-radar"}
MOST_LOAD_SECONDS = 0.15
FULL_SIZE = GIB


@dataclass(frozen=True)
class Peer:
    name: str
    module: str
    ratio: int
    sample_bytes: int
    cases: tuple[str, ...]


PEERS = [
    Peer("cantools", "cantools", 50, 2 * MIB, ("dbc-car-candump", "dbc-fd-radar")),
    Peer("pymavlink", "pymavlink", 200, 2 * MIB, ("mavlink-v2-raw",)),
    Peer("libasterix", "asterix", 2000, MIB // 16, ("asterix-json-radar",)),
]


class Case:
    """A folder of cases/definitions."""

    def __init__(self, site: Site, name: str) -> None:
        folder = site.shared / "cases/definitions" / name
        source = json.loads((folder / "source.json").read_text())
        self.source = Source(folder / source["schema"], (folder / source["stream"]).read_bytes())
        self.options = [folder / word if (folder / word).is_file() else word for word in source["options"]]
        self.packets: int = source["packets"]

    def write(self, stream: Path, size: int) -> int:
        """Returns the number of packets."""
        self.source.write(stream, size)
        return stream.stat().st_size // len(self.source.block) * self.packets


def load_row(site: Site, title: str, case: Case) -> Row:
    def seconds() -> float:
        start = time.perf_counter()
        site.cli.run("check", case.source.schema, *case.options)
        return time.perf_counter() - start

    best = min(seconds() for _ in range(5))
    return Row("Loading, whole process", title, f"{best * 1e3:.0f} ms", "150 ms", best <= MOST_LOAD_SECONDS)


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def own_rate(site: Site, case: Case, stream: Path) -> float:
    """By the CPU time of the whole process, with loading and carriers. The best run finds generated code cached."""
    packets = case.write(stream, min(site.size, FULL_SIZE))
    times = []
    for _ in range(3):
        start = children_seconds()
        result = site.cli.json("decode", case.source.schema, stream, *case.options, "--backend=single", "--threads=1")
        times.append(children_seconds() - start)
        if (result["packets"], result["gaps"]) != (packets, 0):
            raise BenchmarkError(f"{packets} packets decoded as {result['packets']}, with {result['gaps']} gaps")
    return stream.stat().st_size / min(times)


def peer_rate(peer: Peer, case: Case, stream: Path, size: int) -> float:
    packets = case.write(stream, min(size, peer.sample_bytes))
    script = Path(__file__).with_name("definition_peers.py")
    command = [sys.executable, "-B", str(script), peer.module, str(case.source.schema), str(stream)]
    ran = subprocess.run(command, capture_output=True, text=True)
    if ran.returncode or int(ran.stdout.split()[1]) != packets:
        raise BenchmarkError(f"{peer.name} did not read all {packets} packets: {ran.stdout}{ran.stderr}")
    return float(ran.stdout.split()[0])


def definition_rows(site: Site, stream: Path) -> Iterator[Row]:
    for title, name in LOADED.items():
        yield load_row(site, title, Case(site, name))
    for peer in PEERS:
        for name in peer.cases:
            case, measure, target = Case(site, name), f"One core over {peer.name}", f"{peer.ratio}×"
            own = own_rate(site, case, stream)
            if importlib.util.find_spec(peer.module) is None:
                yield Row(measure, name, f"{gigabytes(own)}; {peer.name} is not installed", target, None)
                continue
            other = peer_rate(peer, case, stream, site.size)
            measured = f"{gigabytes(own)}, {own / other:.0f}× {other / 1e6:.2f} MB/s"
            yield Row(measure, name, measured, target, own >= peer.ratio * other)
