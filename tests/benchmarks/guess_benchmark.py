#!/usr/bin/env python3
"""Measures `unspool-cli guess --no-library` against its targets: true and false boundaries, checksums and time."""

import argparse
import json
import lzma
import random
import re
import resource
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import guess_streams

ROOT = Path(__file__).resolve().parents[2]
GOOD_SHARE = 0.98
MOST_SECONDS = 5.0
FEWEST_PACKETS = 50


@dataclass
class Outcome:
    found: float
    """The share of the true boundaries that the guess has."""
    right: float
    """The share of the guess's boundaries that are true."""
    schema: str
    seconds: float
    cpu_seconds: float

    def is_good(self) -> bool:
        return min(self.found, self.right) >= GOOD_SHARE

    def checksum(self) -> str:
        named = re.search(r'checksum="([^"]*)"', self.schema)
        return named[1] if named else ""


class Bench:
    def __init__(self, cli: str, folder: Path, is_verbose: bool) -> None:
        self.cli, self.folder, self.is_verbose = cli, folder, is_verbose
        self.slowest = (0.0, 0.0)
        self.missed = 0

    def run(self, *words: object) -> subprocess.CompletedProcess[str]:
        return subprocess.run([self.cli, *map(str, words)], capture_output=True, text=True, check=False)

    def boundaries(self, schema: Path, stream: Path, *options: str) -> set[int]:
        lines = self.run("export", schema, stream, "--format", "jsonl", "--raw", *options).stdout
        return {int(offset) for offset in re.findall(r'^\{"packet":\d+,"offset":(\d+)', lines, re.MULTILINE)}

    def guess(self, stream: Path, truth: set[int]) -> Outcome:
        schema = self.folder / "guess.xml"
        schema.unlink(missing_ok=True)
        began, used = time.monotonic(), resource.getrusage(resource.RUSAGE_CHILDREN)
        status = self.run("guess", stream, "--no-library", "--threads", 2, "-o", schema).returncode
        now = resource.getrusage(resource.RUSAGE_CHILDREN)
        times = (time.monotonic() - began, now.ru_utime + now.ru_stime - used.ru_utime - used.ru_stime)
        self.slowest = (max(self.slowest[0], times[0]), max(self.slowest[1], times[1]))
        if status != 0:
            return Outcome(0, 0, "" if status == 1 else "crashed", *times)
        guessed = self.boundaries(schema, stream) if truth else set()
        both = len(guessed & truth)
        return Outcome(both / max(len(truth), 1), both / max(len(guessed), 1), schema.read_text("utf-8"), *times)

    def show(self, name: str, outcome: Outcome) -> None:
        print(
            f"  {name:<34}found {outcome.found:7.2%}  right {outcome.right:7.2%}  {outcome.seconds:5.2f} s"
            f"  ({outcome.cpu_seconds:.2f} s of CPU)  {outcome.checksum()}",
            flush=True,
        )

    def verdict(self, target: str, measured: str, is_met: bool) -> None:
        self.missed += not is_met
        print(f"{'met   ' if is_met else 'MISSED'} {target}: {measured}", flush=True)

    def corpus(self, corpus: Path, names: list[str]) -> None:
        folders = [corpus / "formats" / name for name in ("mavlink2", "mpegts", "rtcm3", "vdif")]
        outcomes = {}
        for folder in [*folders, *sorted((corpus / "xtce").iterdir())]:
            if names and folder.name not in names:
                continue
            options = json.loads((folder / "source.json").read_text("utf-8")).get("options", [])
            truth = self.boundaries(folder / "schema.xml", folder / "stream.bin", *options)
            if folder in folders or len(truth) >= FEWEST_PACKETS:
                outcomes[folder.name] = self.guess(folder / "stream.bin", truth)
                self.show(folder.name, outcomes[folder.name])
        good = sum(outcome.is_good() for outcome in outcomes.values())
        self.verdict("98% of the boundaries on every recording", f"{good} of {len(outcomes)}", good == len(outcomes))
        if "rtcm3" in outcomes:
            self.verdict("rtcm3's checksum", outcomes["rtcm3"].checksum(), outcomes["rtcm3"].checksum() == "crc24q")

    def generated(self, seeds: range) -> None:
        schema, stream = self.folder / "schema.xml", self.folder / "stream.bin"
        results: dict[str, list[bool]] = {}
        sums = []
        for seed in seeds:
            case = guess_streams.make(seed)
            schema.write_text(case.schema, "utf-8")
            if self.run("generate", schema, "-o", stream, *case.options).returncode != 0:
                continue
            stream.write_bytes(stream.read_bytes()[case.cut_start : -case.cut_end or None])
            outcome = self.guess(stream, self.boundaries(schema, stream))
            results.setdefault(case.framing, []).append(outcome.is_good())
            sums.append(bool(outcome.checksum()) == case.has_checksum)
            if self.is_verbose or not outcome.is_good() or not sums[-1]:
                self.show(f"seed {seed}, {case.framing}" + ", checksum" * case.has_checksum, outcome)
        for framing, goods in sorted(results.items()):
            print(f"  {framing}: {sum(goods)} of {len(goods)}")
        print(f"  A checksum is found just where there is one: {sum(sums)} of {len(sums)}")
        goods = [good for some in results.values() for good in some]
        self.verdict(
            "right framing on 90% of generated streams", f"{sum(goods)} of {len(goods)}", sum(goods) >= 0.9 * len(goods)
        )

    def nested(self, maker: Path, seeds: range) -> None:
        """Deeply nested schemas with random values, of which only the sync word shows."""
        results: dict[int, list[bool]] = {}
        for seed in seeds:
            subprocess.run([sys.executable, maker, str(seed), self.folder], check=True)
            schema, stream = self.folder / "schema.xml", self.folder / "stream.bin"
            if sync := re.search(r'<packet[^>]*>\s*<element [^>]*bits="(\d+)" const=', schema.read_text("utf-8")):
                outcome = self.guess(stream, self.boundaries(schema, stream))
                results.setdefault(int(sync[1]), []).append(outcome.is_good())
                if self.is_verbose or not outcome.is_good():
                    self.show(f"seed {seed}, sync of {sync[1]} bits", outcome)
        for bits, goods in sorted(results.items()):
            print(f"  Nested schemas with a sync word of {bits} bits: {sum(goods)} of {len(goods)}")

    def noise(self, seeds: range) -> None:
        stream = self.folder / "stream.bin"
        invented = []
        for name, data in noises(seeds):
            stream.write_bytes(data)
            invented += [name] if self.guess(stream, set()).schema else []
        self.verdict("nothing is found in noise and compressed data", ", ".join(invented) or "nothing", not invented)

    def large(self, size: str) -> None:
        schema, stream = ROOT / "resources/schemas/rtcm3.xml", self.folder / "stream.bin"
        self.run("generate", schema, "--size", size, "-o", stream)
        outcome = self.guess(stream, set())
        print(f"  {size} of rtcm3: {outcome.seconds:.2f} s ({outcome.cpu_seconds:.2f} s of CPU), {outcome.checksum()}")


def noises(seeds: range) -> Iterator[tuple[str, bytes]]:
    """Compressed data has no header here, or it would be unpacked."""
    text = b"".join(path.read_bytes() for path in sorted((ROOT / "decoder").rglob("*.cpp")))
    for seed in seeds:
        rng = random.Random(seed)
        size = rng.choice([300, 5000, 100_000, 1_500_000])
        part = text[rng.randrange(len(text) // 2) :][: 4 * size]
        yield f"random {seed}", rng.randbytes(size)
        yield f"biased {seed}", bytes(min(255, int(rng.expovariate(1 / 20))) for _ in range(min(size, 300_000)))
        yield f"deflate {seed}", zlib.compress(part, rng.choice([1, 9]))
        yield f"lzma {seed}", lzma.compress(part, lzma.FORMAT_ALONE)


def seed_range(text: str) -> range:
    first, _, last = text.partition("..")
    return range(int(first), int(last or first) + 1)


def main() -> int:
    parts = ["corpus", "generated", "nested", "noise", "large"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", default=str(ROOT / "build/bin/unspool-cli"))
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--recordings", nargs="+", default=[], help="names in the corpus")
    parser.add_argument("--seeds", type=seed_range, default=range(1, 101), help="such as 1..100")
    parser.add_argument("--size", default="1G", help="of the large stream")
    parser.add_argument("--verbose", action="store_true", help="shows each seed, not only those that fail")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.cli, Path(folder), arguments.verbose)
        if not arguments.shared.exists():
            print(f"Skipping corpus and nested: there is no {arguments.shared}.")
        if "corpus" in arguments.only and arguments.shared.exists():
            bench.corpus(arguments.shared / "corpus", arguments.recordings)
        if "generated" in arguments.only:
            bench.generated(arguments.seeds)
        if "nested" in arguments.only and arguments.shared.exists():
            bench.nested(arguments.shared / "reference/random_case.py", arguments.seeds)
        if "noise" in arguments.only:
            bench.noise(arguments.seeds[::10])
        if "large" in arguments.only:
            bench.large(arguments.size)
    seconds, cpu_seconds = bench.slowest
    bench.verdict("5 s on two cores", f"at most {seconds:.2f} s ({cpu_seconds:.2f} s of CPU)", seconds <= MOST_SECONDS)
    return 1 if bench.missed else 0


if __name__ == "__main__":
    sys.exit(main())
