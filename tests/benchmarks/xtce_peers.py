#!/usr/bin/env python3
"""Measures the `single` backend beside CCSDSPy and space_packet_parser, on jpss1-geolocation repeated.

It needs both: pip install ccsdspy space_packet_parser. The peers are timed by CPU time, on bytes in memory and without
reading the schema; Unspool by the clock, from the file to columns.
"""

import argparse
import io
import json
import logging
import math
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ccsdspy
import space_packet_parser
from unspool_cli import MIB, BenchmarkError, Cli, rate

ROOT = Path(__file__).resolve().parent.parent.parent
HEADER_FIELDS = 7
RUNS = 5


def repeated(recording: bytes, size: int) -> bytes:
    return recording * max(1, size // len(recording))


def rate_of(parse: Callable[[bytes], object], data: bytes) -> float:
    seconds = []
    for _ in range(RUNS):
        start = time.process_time()
        parse(data)
        seconds.append(time.process_time() - start)
    return len(data) / statistics.median(seconds)


def check_last_packet(peer: str, theirs: dict[str, Any], ours: dict[str, Any]) -> None:
    """A rate counts only if the same values were read."""
    for name, value in theirs.items():
        if not math.isclose(value, ours[name], rel_tol=1e-7 if isinstance(ours[name], float) else 0):
            raise BenchmarkError(f"{peer} reads {name} as {value}, Unspool as {ours[name]}")


def peer_rates(schema: Path, recording: bytes, ours: dict[str, Any]) -> dict[str, float]:
    definition = space_packet_parser.load_xtce(schema)

    def parse_each(data: bytes) -> dict[str, Any]:
        packet: dict[str, Any] = {}
        for raw in space_packet_parser.ccsds_generator(data):
            packet = definition.parse_bytes(raw)
        return packet

    last = parse_each(recording)
    check_last_packet("space_packet_parser", {name: value.raw_value for name, value in last.items()}, ours)

    names = list(last)[HEADER_FIELDS:]
    fields = []
    for name in names:
        encoding = definition.parameters[name].parameter_type.encoding
        sort = "float" if "Float" in type(encoding).__name__ else "uint" if encoding.encoding == "unsigned" else "int"
        fields.append(ccsdspy.PacketField(name=name, data_type=sort, bit_length=encoding.size_in_bits))
    layout = ccsdspy.FixedLength(fields)

    def parse_columns(data: bytes) -> dict[str, Any]:
        return dict(layout.load(io.BytesIO(data), include_primary_header=True))

    columns = parse_columns(recording)
    check_last_packet("CCSDSPy", {name: columns[name][-1].item() for name in names}, ours)
    return {
        # Its rate depends on the size of its arrays, so it gets the best of several.
        "CCSDSPy": max(rate_of(parse_columns, repeated(recording, size * MIB)) for size in (1, 8, 64)),
        "space_packet_parser": rate_of(parse_each, recording),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", type=Path, default=ROOT / "build/bin/unspool-cli")
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="the folder with corpus/xtce")
    parser.add_argument("--mebibytes", type=int, default=256, help="of the stream that Unspool decodes")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)  # CCSDSPy warns that the repeated stream's counts jump.

    cli, folder = Cli(arguments.cli), arguments.shared / "corpus/xtce/jpss1-geolocation"
    schema, recording = folder / "schema.xml", (folder / "stream.bin").read_bytes()
    lines = cli.run("export", schema, folder / "stream.bin", "--format", "jsonl", "--raw").splitlines()
    peers = peer_rates(schema, recording, json.loads(lines[-1])["fields"])
    with tempfile.TemporaryDirectory(prefix="unspool-benchmark-") as scratch:
        (stream := Path(scratch) / "stream.bin").write_bytes(repeated(recording, arguments.mebibytes * MIB))
        single = rate(cli.bench(schema, stream, ["single"])["backends"]["single"])

    print("| Decoder | MB/s | `single` over it | Target |\n|---|---|---|---|")
    print(f"| `single` | {single / 1e6:.0f} | | |")
    for name, target in (("CCSDSPy", 5), ("space_packet_parser", 500)):
        gain = single / peers[name]
        verdict = "met" if gain >= target else "MISSED"
        print(f"| {name} | {peers[name] / 1e6:.1f} | {gain:.1f}× | {target}×, {verdict} |")


if __name__ == "__main__":
    main()
