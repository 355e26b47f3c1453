"""MAVLink XML. Frames are packed here by the protocol's rules, and the CRC extras are those that pymavlink computes."""

import binascii
import struct
from typing import Any

from reader_case import ReaderCase

MIXED = """<message id="7" name="MIXED"><description>Of every
    size.</description>
  <field type="uint8_t" name="small"/>
  <field type="char[4]" name="text"/>
  <field type="int16_t[2]" name="pair"/>
  <field type="float" name="single"/>
  <field type="char" name="letter"/>
  <field type="uint32_t" name="word"/>
  <field type="double" name="real"/>
  <field type="uint8_t_mavlink_version" name="version"/>
  <extensions/>
  <field type="int8_t" name="late"/>
  <field type="uint64_t" name="last"/>
</message>"""
MIXED_EXTRA = 209
MIXED_BASE = struct.pack("<dfI2hB4scB", 0.1, 1.5, 70000, -2, 3, 4, b"ab", b"Z", 3)
MIXED_EXTENSIONS = struct.pack("<bQ", -5, 2**64 - 1)
MIXED_VALUES = {"real": 0.1, "single": 1.5, "word": 70000, "pair": [-2, 3], "small": 4, "text": "ab", "letter": "Z"}

FAR = '<message id="70000" name="FAR"><field type="uint16_t" name="x"/></message>'
FAR_EXTRA = 90

MEANT = """<message id="1" name="MEANT">
  <field type="uint16_t" name="angle" units="deg" multiplier="360/720" invalid="UINT16_MAX" minValue="2">Of
    the arm.</field>
  <field type="uint8_t" name="mode" enum="MODE" invalid="MODE_NONE"/>
  <field type="uint8_t" name="bits" enum="BITS"/>
  <field type="int8_t[2]" name="cells" invalid="[-1]"/>
  <field type="int8_t[2]" name="vector" invalid="[0]"/>
</message>"""
MEANT_EXTRA = 100


def dialect(messages: str = "", enums: str = "", includes: tuple[str, ...] = ()) -> str:
    head = "".join(f"<include>{name}</include>" for name in includes)
    return f"<mavlink>{head}<enums>{enums}</enums><messages>\n{messages}</messages></mavlink>"


def mirrored(value: int, bits: int) -> int:
    return int(f"{value:0{bits}b}"[::-1], 2)


def frame(number: int, extra: int, payload: bytes, version: int = 2, signature: bytes = b"") -> bytes:
    flags = bytes([bool(signature), 0]) * (version - 1)
    body = bytes([len(payload), *flags, 9, 1, 2]) + number.to_bytes(2 * version - 1, "little") + payload
    crc = mirrored(binascii.crc_hqx(bytes(mirrored(byte, 8) for byte in [*body, extra]), 0xFFFF), 16)
    return bytes([0xFF - version]) + body + struct.pack("<H", crc) + signature


class Mavlink(ReaderCase):
    def payloads(self, stream: bytes, *options: str, raw: bool = False) -> list[Any]:
        packets = self.packets(stream, *options, raw=raw)
        self.assertEqual([each for each in packets if "problems" in each], [])
        return [each["fields"]["payload"] for each in packets]

    def test_both_versions_with_extensions_trimming_and_a_signature(self) -> None:
        self.write("main", dialect(MIXED + FAR))
        stream = (
            frame(7, MIXED_EXTRA, MIXED_BASE + MIXED_EXTENSIONS)
            + frame(7, MIXED_EXTRA, MIXED_BASE, version=1)
            + frame(70000, FAR_EXTRA, b"\x05", signature=bytes(range(13)))
            + frame(7, MIXED_EXTRA, MIXED_BASE[:8])
        )
        whole, old, signed, trimmed = self.payloads(stream)
        self.assertEqual(whole, {**MIXED_VALUES, "version": 3, "late": -5, "last": 2**64 - 1})
        self.assertEqual(old, {**MIXED_VALUES, "version": 3, "late": 0, "last": 0})
        self.assertEqual(signed, {"x": 5})
        self.assertEqual([trimmed[key] for key in ("real", "pair", "text", "letter")], [0.1, [0, 0], "", ""])
        packet = self.packets(stream)[2]
        header = [packet["fields"][key] for key in ("sequence", "system", "component", "message", "signature")]
        self.assertEqual([packet["kind"], *header], ["FAR", 9, 1, 2, "FAR", bytes(range(13)).hex()])

    def test_a_tlog_gives_times(self) -> None:
        self.write("main", dialect(FAR))
        stream = b"".join(
            struct.pack(">Q", 1700000000_000000 + 250000 * i) + frame(70000, FAR_EXTRA, b"\1") for i in range(20)
        )
        packets = self.packets(stream)
        self.assertEqual((len(packets), packets[1]["time"]), (20, "2023-11-14T22:13:20.250Z"))

    def test_frames_that_cannot_be_verified_are_marked_and_noise_is_passed(self) -> None:
        self.write("main", dialect(FAR))
        good = frame(70000, FAR_EXTRA, b"\1")
        stream = good + frame(70000, FAR_EXTRA ^ 1, b"\1") + frame(3, 77, b"\xab") + good + b"\0\xfd\xfe\1" + good
        packets = self.packets(stream)
        marks = [(each["kind"], "problems" in each) for each in packets]
        self.assertEqual(marks, [("FAR", False), ("FAR", True), ("Unknown", True), ("FAR", False), ("FAR", False)])
        self.assertEqual(packets[2]["fields"]["payload"], {"bytes": "ab"})

    def test_meaning_carries_over_from_all_files(self) -> None:
        bits = '<entry value="0x1" name="A"/><entry value="2**3" name="B"/><entry value="0b10" name="C"/>'
        modes = '<enum name="MODE"><entry value="4" name="MODE_NONE"><param index="1"/></entry></enum>'
        self.write("base.xml", dialect(enums=f'{modes}<enum name="BITS" bitmask="true">{bits}</enum>'))
        self.write("main", dialect(MEANT, '<enum name="MODE"><entry name="MODE_NEXT"/></enum>', ("base.xml",)))
        stream = b"".join(
            frame(1, MEANT_EXTRA, struct.pack("<HBB4b", *values))
            for values in [(21, 5, 9, -1, 1, 0, 1), (65535, 4, 2, 0, 0, 0, 0)]
        )
        self.assertEqual(
            self.payloads(stream),
            [
                {"angle": 10.5, "mode": "MODE_NEXT", "bits": "A|B", "cells": [None, 1], "vector": [0, 1]},
                {"angle": None, "mode": None, "bits": "C", "cells": [0, 0], "vector": [0, 0]},
            ],
        )
        self.assertEqual([each["angle"] for each in self.payloads(stream, raw=True)], [21, 65535])
        angle = self.attributes("angle")
        self.assertEqual((angle["unit"], angle["range"], angle["description"]), ("deg", "1..", "Of the arm."))

    def test_each_included_file_counts_once(self) -> None:
        self.write("main", dialect(includes=("parts/a.xml", "parts/b.xml")))
        self.write("parts/a.xml", dialect(includes=(" b.xml\n", "../main")))
        self.write("parts/b.xml", dialect(FAR))
        self.write("further.xml", dialect(MIXED, includes=("parts/b.xml",)))
        self.assertEqual(self.reports(), [])
        stream = frame(70000, FAR_EXTRA, b"\1") + frame(7, MIXED_EXTRA, MIXED_BASE)
        far, mixed = self.payloads(stream, "--with", "further.xml")
        self.assertEqual((far["x"], mixed["word"]), (1, 70000))

    def test_includes_that_fail_are_all_named(self) -> None:
        self.write("other.xml", "<schema/>")
        self.write("main", dialect(FAR, includes=("gone.xml", "other.xml")))
        gone, other = self.reports(1)
        self.assertRegex(gone, "main:1:10: error: gone.xml cannot be included")
        self.assertRegex(other, "main:1:37: error: other.xml cannot be included. It is not a MAVLink dialect")

    def test_every_fault_is_named_and_costs_only_its_message(self) -> None:
        lines = [
            FAR.replace('name="x"', 'name="x" enum="GONE" multiplier="1/0"'),
            '<message id="70000" name="AGAIN"/>',
            '<message id="16777216" name="BEYOND"/>',
            '<message id="2" name="TYPOS"><field type="flaot" name="a"/>',
            '<field type="char[0]" name="b"/></message>',
            '<message id="3" name="LONG"><field type="double[32]" name="a"/></message>',
            '<message id="4" name="UNNAMED"><field type="char"/></message>',
        ]
        self.write("main", dialect("\n".join(lines)))
        self.assertEqual(
            [each.replace(" warning:", "") for each in self.reports()],
            [
                "main:2:32: There is no enum 'GONE', so 'x' has no labels.",
                "main:2:32: The multiplier '1/0' is no number, and is not applied.",
                "main:3:1: 'FAR' has the id 70000 already. The message 'AGAIN' is left out.",
                "main:4:1: An id is a number from 0 to 16777215, not '16777216'. The message 'BEYOND' is left out.",
                "main:5:30: MAVLink has no type 'flaot'. Did you mean 'float'?",
                "main:6:1: An array has 1 to 255 items, so the type cannot be 'char[0]'. "
                "The message 'TYPOS' is left out.",
                "main:7:1: The fields take 256 bytes, but a payload has at most 255. The message 'LONG' is left out.",
                "main:8:32: <field> needs the attribute 'name'. The message 'UNNAMED' is left out.",
            ],
        )
        self.assertEqual(self.payloads(frame(70000, FAR_EXTRA, b"\1\1")), [{"x": 257}])
