#!/usr/bin/env python3
"""Checks that a spacecraft's recording gives the same values through every usual carrier as it does flat."""

import argparse
import bz2
import gzip
import json
import lzma
import sys
import tempfile
from pathlib import Path

import wrapping
from unspool_cli import BenchmarkError, Cli


def recordings(flat: bytes) -> dict[str, tuple[list[bytes], list[str]]]:
    """Each one's files, and the carriers that are not recognised by their content."""
    packets = list(wrapping.space_packets(flat))
    udp = wrapping.PCAP_HEADER + wrapping.udp_records(packets, 7)
    tm = wrapping.transfer_frames(packets, is_aos=False)
    return {
        "gzipped": ([gzip.compress(flat)], []),
        "in parts": (wrapping.pieces(flat, 150_001), []),
        "in compressed parts": ([lzma.compress(flat[:1000]), flat[1000:2000], bz2.compress(flat[2000:])], []),
        "in UDP": ([udp], []),
        "in UDP, gzipped and split": (wrapping.pieces(gzip.compress(udp), 100_000), []),
        "in reordered TCP": ([wrapping.PCAP_HEADER + wrapping.tcp_records(flat, 3)], []),
        "in TM frames": ([b"".join(tm)], [wrapping.TM]),
        "in AOS frames": ([b"".join(wrapping.transfer_frames(packets, is_aos=True))], [wrapping.AOS]),
        "in CADUs": ([wrapping.cadus(tm)], [wrapping.CADU, wrapping.TM]),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", type=Path, required=True)
    parser.add_argument("--backend", default="threads")
    parser.add_argument("--shared", type=Path, default=Path(__file__).resolve().parents[3] / "shared")
    arguments = parser.parse_args()
    cli, folder = Cli(arguments.cli), arguments.shared / "corpus/xtce/jpss1-geolocation"

    def values(files: list[Path], chain: list[str]) -> list[object]:
        options = ["--format=jsonl", "--strict", f"--backend={arguments.backend}", *(f"--via={via}" for via in chain)]
        lines = cli.run("export", folder / "schema.xml", *files, *options).splitlines()
        return [(packet["kind"], packet["length"], packet["fields"]) for packet in map(json.loads, lines)]

    flat = (folder / "stream.bin").read_bytes()
    expected = values([folder / "stream.bin"], ["none"])
    failed = len(expected) != json.loads((folder / "source.json").read_text())["packets"]
    print(f"flat: {len(expected)} packets")
    with tempfile.TemporaryDirectory() as scratch:
        for name, (parts, chain) in recordings(flat).items():
            files = [Path(scratch, f"part{number}") for number in range(len(parts))]
            for file, part in zip(files, parts, strict=True):
                file.write_bytes(part)
            try:
                verdict = "equal" if values(files, chain) == expected else "THE VALUES DIFFER"
            except BenchmarkError as error:
                verdict = str(error)[:500]
            print(f"{name}: {verdict}")
            failed = failed or verdict != "equal"
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
