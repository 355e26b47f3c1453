"""Prints the bytes a second at which construct's compiled parser reads MAVLink 2, by CPU time.

    construct_mavlink.py SCHEMA STREAM

It reads the same elements as the schema, but checks no CRC.
"""

import io
import sys
import time
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from construct import Bytes, Const, Float32l, If, Int8ul, Int16ul, Int24ul, Int32ul, Struct, this

TYPES = {"u8": Int8ul, "u16": Int16ul, "u32": Int32ul, "f32": Float32l}
SAMPLE_BYTES = 4 << 20
LONGEST_FRAME = 280


def payload_parsers(schema: Path) -> dict[int, Any]:
    root = ElementTree.parse(schema).getroot()
    parsers = {}
    for case in root.iter("case"):
        members = []
        for element in root.findall(f"structure[@name='{case.get('type')}']/element"):
            number, count = TYPES[element.attrib["type"]], element.get("count")
            members.append(element.attrib["name"] / (number[int(count)] if count else number))
        parsers[int(case.attrib["value"])] = Struct(*members).compile()
    return parsers


def main() -> None:
    payloads = payload_parsers(Path(sys.argv[1]))
    frame = Struct(
        "magic" / Const(b"\xfd"),
        *(name / Int8ul for name in ("len", "incompat_flags", "compat_flags", "seq", "sysid", "compid")),
        "msgid" / Int24ul,
        "payload" / Bytes(this.len),
        "crc" / Int16ul,
        "signature" / If(this.incompat_flags & 1, Bytes(13)),
    ).compile()
    with open(sys.argv[2], "rb") as file:
        data = file.read(SAMPLE_BYTES)

    stream = io.BytesIO(data)
    start = time.process_time()
    while stream.tell() + LONGEST_FRAME <= len(data):
        packet = frame.parse_stream(stream)
        if parser := payloads.get(packet.msgid):
            # MAVLink 2 leaves out a payload's trailing zeros.
            packet.payload = parser.parse(packet.payload.ljust(255, b"\0"))
    print(stream.tell() / (time.process_time() - start))


if __name__ == "__main__":
    main()
