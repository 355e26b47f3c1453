"""The schemas and streams that the benchmark decodes. A stream is a block of whole packets, repeated."""

import binascii
import json
import os
import random
import struct
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from unspool_cli import MIB, Cli

GENERATED_BLOCK = 256 * MIB
SHUFFLED_BLOCK = 16 * MIB
WRITE_BYTES = 16 * MIB


@dataclass(frozen=True)
class Site:
    cli: Cli
    shared: Path
    scratch: Path
    size: int


@dataclass(frozen=True)
class Source:
    schema: Path
    block: bytes
    preamble: bytes = b""
    clean: bool = True
    """Whether every byte lies in a packet."""

    def write(self, path: Path, size: int) -> None:
        """Writes as many whole blocks as fit in `size`, and at least one."""
        copies = max(1, (size - len(self.preamble)) // len(self.block))
        piece = self.block * max(1, min(copies, WRITE_BYTES // len(self.block)))
        total = copies * len(self.block)
        with path.open("wb", buffering=0) as file:
            file.write(self.preamble)
            file.truncate(len(self.preamble) + total)

            def put(offset: int) -> None:
                view = memoryview(piece)[: total - offset]
                while view:
                    count = os.pwrite(file.fileno(), view, len(self.preamble) + offset)
                    view, offset = view[count:], offset + count

            with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
                list(pool.map(put, range(0, total, len(piece))))


def schema_file(site: Site, name: str, packet: str, structures: str = "") -> Path:
    path = site.scratch / f"{name}.xml"
    path.write_text(f'<schema name="{name}">{structures}<packet>{packet}</packet></schema>\n')
    return path


def generated(site: Site, schema: Path, *options: str) -> bytes:
    path = site.scratch / "block.bin"
    size = site.size // -(-site.size // GENERATED_BLOCK)
    site.cli.run("generate", schema, "--size", size, "--noise", "--seed", 1, "-o", path, *options)
    block = path.read_bytes()
    path.unlink()
    return block


def radar(site: Site) -> Source:
    schema = site.shared / "radar.xml"
    return Source(schema, generated(site, schema))


def damaged_radar(site: Site) -> Source:
    schema = site.shared / "radar.xml"
    return Source(schema, generated(site, schema, "--damage", "0.001"), clean=False)


def shuffled(site: Site, packets: list[bytes]) -> bytes:
    """Copies of the packets in random order, so that a processor cannot learn what comes next."""
    chance = random.Random(5)
    many = packets * max(1, min(site.size, SHUFFLED_BLOCK) // sum(map(len, packets)))
    chance.shuffle(many)
    return b"".join(many)


def recording(path: str, site: Site) -> Source:
    folder = site.shared / "corpus" / path
    schema, stream = folder / "schema.xml", folder / "stream.bin"
    data = stream.read_bytes()
    lines = site.cli.run("export", schema, stream, "--format", "jsonl", "--backend", "single").split("\n")[:-1]
    block = shuffled(site, [data[each["offset"] : each["offset"] + each["length"]] for each in map(json.loads, lines)])
    return Source(schema, block, data[: site.cli.json("decode", schema, stream)["preamble_bytes"]])


def numbers(count: int, chance: random.Random) -> str:
    """Signed and unsigned elements of 1 to 32 bits, at whatever bit they fall on."""
    return "".join(
        f'<element name="e{i}" type="{chance.choice(["uint", "int"])}" bits="{chance.randint(1, 32)}"/>'
        for i in range(count)
    )


def wide(site: Site) -> Source:
    sync = '<element name="sync" type="u32" const="0x1ACFFC1D"/>'
    schema = schema_file(site, "wide", sync + numbers(999, random.Random(1)))
    return Source(schema, generated(site, schema))


def many_kinds(site: Site) -> Source:
    chance = random.Random(2)
    kinds = range(300)
    structures = "".join(f'<structure name="K{k}">{numbers(chance.randint(8, 32), chance)}</structure>' for k in kinds)
    cases = "".join(f'<case value="{1000 + k}" type="K{k}"/>' for k in kinds)
    packet = '<element name="id" type="u16"/><element name="time" type="u32"/>'
    schema = schema_file(site, "kinds", f'{packet}<switch name="body" on="id">{cases}</switch>', structures)
    return Source(schema, generated(site, schema))


def uneven(site: Site) -> Source:
    """Like a navigation receiver's: many short messages, and a few long lists of satellites with their signals."""
    chance = random.Random(6)
    structures = (
        '<structure name="Signal"><element name="type" type="u8"/><element name="lock" type="u8"/>'
        '<element name="code" type="i32"/><element name="phase" type="i32"/><element name="doppler" type="i16"/>'
        '</structure><structure name="Satellite"><element name="id" type="u8"/><element name="count" type="u8"/>'
        '<element name="range" type="u64"/><element name="doppler" type="i32"/><element name="noise" type="u16"/>'
        '<element name="signals" type="Signal" count="count"/></structure>'
        '<structure name="Epoch"><element name="time" type="u32"/><element name="count" type="u8"/>'
        '<element name="satellites" type="Satellite" count="count"/></structure>'
    )
    members = (
        '<element name="sync" type="u16" const="0x2440"/>'
        '<element name="crc" type="u16" checksum="crc16-xmodem" from="4" to="end"/>'
        '<element name="id" type="u16"/><element name="length" type="u16"/>'
        '<switch name="body" on="id" size="length - 8"><case value="1" type="Epoch"/><default type="bytes"/></switch>'
    )

    def satellite() -> bytes:
        signals = chance.randint(0, 4)
        return bytes([chance.randrange(256), signals]) + chance.randbytes(14 + 12 * signals)

    def packet(kind: int, body: bytes) -> bytes:
        covered = struct.pack(">HH", kind, 8 + len(body)) + body
        return struct.pack(">HH", 0x2440, binascii.crc_hqx(covered, 0)) + covered

    packets = [packet(chance.randint(2, 20), chance.randbytes(chance.randint(8, 72))) for _ in range(1900)]
    for count in chance.choices(range(12, 53), k=100):
        packets.append(packet(1, chance.randbytes(4) + bytes([count]) + b"".join(satellite() for _ in range(count))))
    return Source(schema_file(site, "uneven", members, structures), shuffled(site, packets))


def long_packets(site: Site) -> Source:
    """Like a flight recorder's: up to 64 KiB, with a sum over the header and another over the data."""
    chance = random.Random(7)
    members = (
        '<element name="sync" type="u16" const="0x25EB"/><element name="channel" type="u16"/>'
        '<element name="length" type="u32" valid="length &lt;= 524288"/><element name="time" type="uint" bits="48"/>'
        '<element name="header_sum" type="u16" checksum="sum16-be"/><element name="data" type="bytes" size="length"/>'
        '<element name="data_sum" type="u32" checksum="sum32-be" from="16"/>'
    )

    def packet(words: int) -> bytes:
        header = struct.pack(">HHI", 0x25EB, chance.randrange(16), 4 * words) + chance.randbytes(6)
        data = chance.randbytes(4 * words)
        header_sum, data_sum = sum(struct.unpack(">7H", header)), sum(struct.unpack(f">{words}I", data))
        return header + struct.pack(">H", header_sum % 2**16) + data + struct.pack(">I", data_sum % 2**32)

    packets = [packet(min(16384, round(chance.expovariate(1 / 2250)))) for _ in range(min(500, site.size // 9000 + 1))]
    return Source(schema_file(site, "long", members), shuffled(site, packets))


RECORDINGS = {
    **{name: f"formats/{name}" for name in ("mpegts", "mavlink2", "rtcm3", "asterix", "vdif", "ubx-nmea")},
    **{name: f"xtce/{name}" for name in ("ctim", "jpss1-geolocation", "bogussat")},
}

WORKLOADS: dict[str, Callable[[Site], Source]] = {
    "radar": radar,
    **{name: partial(recording, path) for name, path in RECORDINGS.items()},
    "uneven": uneven,
    "long": long_packets,
    "wide": wide,
    "kinds": many_kinds,
    "damaged": damaged_radar,
}


# Streams on which a guess at where a packet starts tells nothing, or misleads.


def noise(count: int) -> bytes:
    return random.Random(3).randbytes(count)


def length_prefixed(site: Site, bits: int) -> Path:
    packet = f'<element name="length" type="u{bits}"/><element name="body" type="bytes" size="length"/>'
    return schema_file(site, f"length{bits}", packet)


def constant_length(site: Site) -> Source:
    packet = "".join(f'<element name="e{i}" type="u32"/>' for i in range(9)) + '<element name="last" type="u8"/>'
    return Source(schema_file(site, "constant", packet), noise(37 * 10_000))


def huge_packets(site: Site) -> Source:
    return Source(length_prefixed(site, 32), (MIB - 4).to_bytes(4, "big") + noise(MIB - 4))


def nested_packets(site: Site) -> Source:
    def packet(body: bytes) -> bytes:
        return b"\xa5\x5a" + len(body).to_bytes(2, "big") + body

    chance = random.Random(4)
    inner = [packet(chance.randbytes(chance.randint(8, 40))) for _ in range(2000)]
    block = b"".join(packet(b"".join(chance.choices(inner, k=chance.randint(200, 1400)))) for _ in range(40))
    members = (
        '<element name="sync" type="u16" const="0xA55A"/><element name="length" type="u16"/>'
        '<element name="body" type="bytes" size="length"/>'
    )
    return Source(schema_file(site, "nested", members), block)


HARD_STREAMS: dict[str, Callable[[Site], Source]] = {
    "zeros": lambda site: Source(length_prefixed(site, 16), bytes(4096)),
    "zeros-unframed": lambda site: Source(site.shared / "radar.xml", bytes(4096), clean=False),
    "ones": lambda site: Source(length_prefixed(site, 16), b"\xff" * (2 + 0xFFFF)),
    "ones-unframed": lambda site: Source(site.shared / "radar.xml", b"\xff" * 4096, clean=False),
    "constant-length": constant_length,
    "one-byte": lambda site: Source(schema_file(site, "byte", '<element name="value" type="u8"/>'), noise(MIB)),
    "one-mebibyte": huge_packets,
    "nested": nested_packets,
    "noise": lambda site: Source(site.shared / "radar.xml", noise(site.size), clean=False),
}
