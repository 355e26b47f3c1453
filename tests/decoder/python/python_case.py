import struct
import subprocess
import tempfile
import unittest
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SHARED = ROOT.parent / "shared"
RADAR = ROOT / "resources/schemas/radar.xml"

# A column of every sort.
SCHEMA = b"""<schema>
<enum name="Mode"><item value="1" name="Idle"/><item value="2" name="Busy"/></enum>
<structure name="Row">
  <element name="n" type="u8"/><element name="state" type="u8" enum="Mode"/><element name="cells" type="i8" count="n"/>
</structure>
<packet confirm="1">
  <element name="sync" type="u8" const="0xAA"/>
  <element name="mode" type="u8" enum="Mode"/>
  <element name="big" type="u64" if="mode == 1"/>
  <element name="volts" type="u8" scale="0.5" unit="V" description="Of the &lt;bus&gt;"/>
  <element name="single" type="f32"/>
  <element name="on" type="bool"/><element name="rest" type="int" bits="7"/>
  <element name="name" type="string" if="mode != 3"/>
  <element name="blob" type="bytes" size="2"/>
  <element name="count" type="u8"/>
  <element name="rows" type="Row" count="count" if="mode != 3"/>
</packet></schema>"""
PACKETS = [
    bytes.fromhex("AA 01 FFFFFFFFFFFFFFFE 07 3FC00000 FF 68C3A900 0102 03 0201FF05 0009 010280"),
    bytes.fromhex("AA 02 10 C0000000 01 00 0304 00"),
    bytes.fromhex("AA 03 FF 7F800000 80 0506 00"),
]
# With a gap of two bytes before the last packet.
STREAM = PACKETS[0] + PACKETS[1] + b"UU" + PACKETS[2]


def capture(datagrams: Iterable[bytes]) -> bytes:
    """A pcap file of raw IPv4, with a UDP datagram to port 8600 each second."""
    data = struct.pack("<IHHiIII", 0xA1B2C3D4, 2, 4, 0, 0, 65535, 101)
    for second, payload in enumerate(datagrams):
        ip = struct.pack(">BBHHHBBH4B4B", 0x45, 0, 28 + len(payload), 0, 0, 64, 17, 0, 10, 0, 0, 1, 10, 0, 0, 2)
        frame = ip + struct.pack(">HHHH", 1, 8600, 8 + len(payload), 0) + payload
        data += struct.pack("<IIII", 1_700_000_000 + second, 0, len(frame), len(frame)) + frame
    return data


class PythonCase(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name: str, content: bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        return path

    def cli(self, *words: object) -> str:
        result = subprocess.run(["unspool-cli", *map(str, words)], capture_output=True, text=True)
        if "needs the module" in result.stderr:
            self.skipTest(result.stderr)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def radar(self, size: str, *options: object, name: str = "radar.bin") -> Path:
        self.cli("generate", RADAR, "--size", size, "-o", self.folder / name, *options)
        return self.folder / name
