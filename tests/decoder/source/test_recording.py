"""What the command line makes of parts, carriers and losses."""

import binascii
import gzip
import json
import os
import struct
import subprocess
import tarfile
import tempfile
import unittest
import zipfile
from pathlib import Path
from typing import Any

PAIRS = '<schema><packet><element name="tag" type="u8" const="7"/><element name="n" type="u8"/></packet></schema>'

EXAMPLES = Path(__file__).resolve().parents[3] / "resources" / "schemas"


def kiss(*units: tuple[int, bytes]) -> bytes:
    return b"".join(bytes([0xC0, port << 4]) + data + b"\xc0" for port, data in units)


def pcap(*payloads: bytes, protocol: int = 17) -> bytes:
    """Raw IP, with UDP datagrams or with TCP segments that follow each other."""
    file, sequence = struct.pack("<IHH8xII", 0xA1B2C3D4, 2, 4, 65535, 101), 0
    for data in payloads:
        udp, tcp = struct.pack(">HHH2x", 5, 6, 8 + len(data)), struct.pack(">HHI4xBB6x", 5, 6, sequence, 0x50, 0x18)
        body = (udp if protocol == 17 else tcp) + data
        ip = struct.pack(">BxH4xBB2xII", 0x45, 20 + len(body), 64, protocol, 1, 2) + body
        file += struct.pack("<4I", 1700000000, 0, len(ip), len(ip)) + ip
        sequence += len(data)
    return file


def tm_frames() -> list[bytes]:
    """Frames of 40 bytes with a checksum, each holding one space packet."""
    packet = struct.pack(">HHH", 11, 0xC000, 25) + b"\x55" * 26
    frames = [struct.pack(">HBBH", 42 << 4, i, i, 0x1800) + packet for i in range(100)]
    return [frame + binascii.crc_hqx(frame, 0xFFFF).to_bytes(2, "big") for frame in frames]


class RecordingTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="unspool-test-")))
        self.write("s.xml", PAIRS.encode())

    def write(self, name: str, data: bytes) -> None:
        (self.folder / name).write_bytes(data)

    def cli(self, line: str, status: int = 0) -> subprocess.CompletedProcess[str]:
        command = [str(Path(os.environ["UNSPOOL_CLI"]).resolve()), *line.split()]
        ran = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="latin1", timeout=300)
        self.assertEqual(ran.returncode, status, ran.stderr)
        return ran

    def packets(self, line: str) -> list[dict[str, Any]]:
        return [json.loads(each) for each in self.cli(f"export s.xml {line} --format jsonl").stdout.splitlines()]

    def test_a_packet_crosses_the_seam_of_two_parts(self) -> None:
        self.write("a", b"\x07\x01\x07")
        self.write("b", gzip.compress(b"\x02" + b"\x07\x03" * 50))
        found = [(each["offset"], each["fields"]["n"]) for each in self.packets("a b")]
        self.assertEqual(found[:3], [(0, 1), (2, 2), (4, 3)])
        self.assertEqual(len(found), 52)
        self.assertNotIn("channel", self.packets("a b")[0])

    def test_no_part_is_overwritten(self) -> None:
        for name in "ab":
            self.write(name, b"\x07\x01")
        for name in "ab":
            self.cli(f"export s.xml a b --format raw -o {name}", 1)
            self.assertEqual((self.folder / name).read_bytes(), b"\x07\x01")

    def test_a_packet_crosses_units_only_in_a_joined_channel(self) -> None:
        self.write("a", kiss((0, b"\x07\x01\x07"), (1, b"\x07\x05"), (0, b"\x02")))
        self.assertEqual([each["fields"]["n"] for each in self.packets("a --via kiss")], [1, 5])
        found = [
            (each["offset"], each["channel"], each["fields"]["n"]) for each in self.packets("a --via kiss --via join")
        ]
        self.assertEqual(found, [(2, "kiss 0", 1), (8, "kiss 1", 5), (4, "kiss 0", 2)])

    def test_nothing_is_joined_across_a_loss(self) -> None:
        self.write("a", kiss((0, b"\x07\x01\x07"), (0, b"\xdb\x00"), (0, b"\x07\x07\x03")))
        self.assertEqual([each["fields"]["n"] for each in self.packets("a --via kiss --via join")], [1, 7])

    def test_losses_are_reported_and_fail_strict(self) -> None:
        self.write("a", kiss((0, b"\x07\x01"), (0, b"\xdb\x00")))
        report = json.loads(self.cli("decode s.xml a --via kiss --json").stdout)
        self.assertEqual([(each["name"], each["units"], each["lost"]) for each in report["carriers"]], [("kiss", 1, 1)])
        self.cli("decode s.xml a --via kiss --strict", 3)
        self.cli("units a --via kiss --strict", 3)

    def test_find_invents_no_match_between_units(self) -> None:
        self.write("a", kiss((0, b"AB"), (1, b"CD"), (0, b"EBC")))
        self.assertEqual(self.cli("find a --via kiss --text BC --text BE").stdout, "13\tBC\n")
        self.assertEqual(self.cli("find a --via kiss --text BC --count").stdout, "1\n")
        self.assertEqual(self.cli("find a --via kiss --via join --text BC --text BE").stdout, "3\tBE\n13\tBC\n")

    def test_via_overrides_the_schemas_own_carriers(self) -> None:
        self.write("s.xml", PAIRS.replace("<schema>", '<schema via="kiss">').encode())
        self.write("a", kiss((0, b"\x07\x01")))
        self.assertEqual(self.packets("a")[0]["channel"], "kiss 0")
        self.write("a", b"\x07\x09")
        self.assertEqual(self.packets("a --via none")[0]["fields"]["n"], 9)

    def test_unit_framing_keeps_a_short_or_wrong_packet(self) -> None:
        self.write("a", kiss((0, b"\x07\x01\x07\x02"), (0, b"\x07"), (0, b"\x08\x01")))
        report = json.loads(self.cli("decode s.xml a --via kiss --framing unit --json").stdout)
        self.assertEqual((report["packets"], report["problems"]["too-short"], report["problems"]["const"]), (3, 1, 1))

    def test_what_runs_to_an_end_needs_units(self) -> None:
        self.write("s.xml", b'<schema><packet>\n<element name="all" type="u8" count="*"/></packet></schema>')
        self.write("a", kiss((0, b"\x01\x02")))
        self.assertEqual(self.packets("a --via kiss")[0]["fields"], {"all": [1, 2]})
        for line in ("check s.xml", "decode s.xml a", "decode s.xml a --via kiss --via join"):
            self.assertRegex(self.cli(line, 1).stderr, r"s\.xml:2:.*count=")

    def test_a_wrong_chain_is_wrong_usage(self) -> None:
        self.write("a", b"")
        for via, named in (("upd", "upd"), ("udp:prot=1", "prot"), ("udp:port=70000", "65535"), ("tm", "length")):
            self.assertIn(named, self.cli(f"decode s.xml a --via {via}", 2).stderr)

    def test_join_cuts_a_file_the_same_with_any_threads(self) -> None:
        self.write("a", bytes(range(251)) * 4000)
        found = [self.cli(f"units a --via join --json --threads {threads}").stdout for threads in (1, 3)]
        self.assertTrue(found[0] == found[1])
        joined = "".join(json.loads(line)["bytes"] for line in found[0].splitlines())
        self.assertTrue(bytes.fromhex(joined) == bytes(range(251)) * 4000)

    def test_join_changes_nothing_in_tcp(self) -> None:
        sent = [b"\x07\x01\x07", b"\x02\x07", b"\x03\x07", b"\x07\x07\x05"]
        self.write("a", pcap(*sent[:2], protocol=6) + pcap(*sent, protocol=6)[len(pcap(*sent[:3], protocol=6)) :])
        self.assertEqual([each["fields"]["n"] for each in self.packets("a --via tcp --via join")], [1, 2, 7])
        self.assertEqual(self.packets("a --via tcp --via join"), self.packets("a --via tcp"))

    def test_a_pcap_record_in_which_damage_begins_is_lost(self) -> None:
        sent = [bytes([n]) * 100 for n in range(1, 7)]
        whole, inside = pcap(*sent), len(pcap(*sent[:3])) - 10
        for damaged, kept in (
            (whole[:inside] + whole[inside + 70 :], sent[:2] + sent[4:]),
            (whole[:inside] + bytes(4096), sent[:2]),
            (whole[: inside + 15], sent[:3]),
        ):
            self.write("a", damaged)
            lines = self.cli("units a --via udp --json").stdout.splitlines()
            self.assertEqual([bytes.fromhex(json.loads(line)["bytes"]) for line in lines], kept)

    def test_advice_names_the_whole_chain(self) -> None:
        self.write("s.xml", (EXAMPLES / "ccsds.xml").read_bytes())
        cadus = [b"\x1a\xcf\xfc\x1d" + frame for frame in tm_frames()]
        self.write("t.xml", PAIRS.encode())
        for file in (gzip.compress(b"".join(cadus)), pcap(*cadus, protocol=6)):
            self.write("a", file)
            for schema in ("s.xml", "t.xml"):
                self.assertIn("--via cadu:length=40 --via tm:length=40,crc", self.cli(f"decode {schema} a").stderr)

    def test_no_carrier_is_advised_that_the_schema_cannot_use(self) -> None:
        self.write("s.xml", (EXAMPLES / "asterix.xml").read_bytes())
        frame = pcap(b"\x30\x00\x04\x00")[40:]
        section = struct.pack("<IIIHHqI", 0x0A0D0D0A, 28, 0x1A2B3C4D, 1, 0, -1, 28) + struct.pack(
            "<5I", 1, 20, 101, 0, 20
        )
        self.write("a", section + struct.pack("<7I32sI", 6, 64, 0, 0, 0, 32, 32, frame, 64))
        told = self.cli("decode s.xml a", 1).stderr
        self.assertIn("asterix-blocks.xml", told)
        self.assertNotIn("give --via", told)

        self.write("s.xml", (EXAMPLES / "mavlink2.xml").read_bytes())
        self.write("a", (struct.pack(">Q", 1700000000 * 10**6) + b"\xfe\x09" + b"\x01" * 15) * 50)
        self.assertRegex(self.cli("decode s.xml a").stderr, "--via tlog.*does not match.*MAVLink 1")

    def test_a_chain_that_gives_nothing_or_loses_much_is_doubted(self) -> None:
        self.write("a", pcap(b"\x07\x01"))
        self.assertRegex(self.cli("export s.xml a --via tcp --format jsonl").stderr, "'tcp' gives nothing.*--via udp")
        frames = tm_frames()
        self.write("a", b"".join(frames))
        self.assertIn(
            "Other keys lose less of this recording: --via tm:length=40,crc",
            self.cli("units a --via tm:length=40").stderr,
        )
        self.write("a", b"".join(frames[:50] + frames[51:]))
        self.assertNotIn("--via", self.cli("units a --via tm:length=40,crc,vc=0").stderr)

    def test_an_archive_of_files_is_named(self) -> None:
        with tarfile.open(self.folder / "a", "w:gz") as tar, zipfile.ZipFile(self.folder / "b", "w") as archive:
            tar.add(self.folder / "s.xml")
            archive.write(self.folder / "s.xml")
        self.assertIn("a tar archive", self.cli("decode s.xml a").stderr)
        self.assertIn("a zip archive", self.cli("decode s.xml b").stderr)

    def test_find_tells_that_it_searches_compressed_bytes(self) -> None:
        self.write("a", gzip.compress(b"AB" * 50))
        self.assertIn("--via gzip", self.cli("find a --text AB").stderr)
        self.assertEqual(self.cli("find a --text AB --via none").stderr, "")
        self.assertEqual(self.cli("find a --text AB --via gzip --count").stdout, "50\n")

    def test_a_time_copied_from_a_log_matches_its_packet(self) -> None:
        times = [f"{seconds}.{micro:06}" for seconds in (1700000000, 4100000000) for micro in (10007, 10008, 999999)]
        self.write("a", "".join(f"({time}) can0 123#07{n:02}\n" for n, time in enumerate(times)).encode())
        for n, time in enumerate(times):
            self.assertEqual([each["fields"]["n"] for each in self.packets(f"a --via can --where @time=={time}")], [n])
