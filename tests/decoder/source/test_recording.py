"""What the command line makes of parts, carriers and losses."""

import gzip
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PAIRS = '<schema><packet><element name="tag" type="u8" const="7"/><element name="n" type="u8"/></packet></schema>'


def kiss(*units):
    return b"".join(bytes([0xC0, port << 4]) + data + b"\xc0" for port, data in units)


class RecordingTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="unspool-test-")))
        self.write("s.xml", PAIRS.encode())

    def write(self, name, data):
        (self.folder / name).write_bytes(data)

    def cli(self, line, status=0):
        command = [Path(os.environ["UNSPOOL_CLI"]).resolve(), *line.split()]
        ran = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="latin1", timeout=300)
        self.assertEqual(ran.returncode, status, ran.stderr)
        return ran

    def packets(self, line):
        return [json.loads(each) for each in self.cli(f"export s.xml {line} --format jsonl").stdout.splitlines()]

    def test_a_packet_crosses_the_seam_of_two_parts(self):
        self.write("a", b"\x07\x01\x07")
        self.write("b", gzip.compress(b"\x02" + b"\x07\x03" * 50))
        found = [(each["offset"], each["fields"]["n"]) for each in self.packets("a b")]
        self.assertEqual(found[:3], [(0, 1), (2, 2), (4, 3)])
        self.assertEqual(len(found), 52)
        self.assertNotIn("channel", self.packets("a b")[0])

    def test_no_part_is_overwritten(self):
        for name in "ab":
            self.write(name, b"\x07\x01")
        for name in "ab":
            self.cli(f"export s.xml a b --format raw -o {name}", 1)
            self.assertEqual((self.folder / name).read_bytes(), b"\x07\x01")

    def test_a_packet_crosses_units_only_in_a_joined_channel(self):
        self.write("a", kiss((0, b"\x07\x01\x07"), (1, b"\x07\x05"), (0, b"\x02")))
        self.assertEqual([each["fields"]["n"] for each in self.packets("a --via kiss")], [1, 5])
        found = [(each["offset"], each["channel"], each["fields"]["n"]) for each in self.packets("a --via kiss --via join")]
        self.assertEqual(found, [(2, "kiss 0", 1), (8, "kiss 1", 5), (4, "kiss 0", 2)])

    def test_nothing_is_joined_across_a_loss(self):
        self.write("a", kiss((0, b"\x07\x01\x07"), (0, b"\xdb\x00"), (0, b"\x07\x07\x03")))
        self.assertEqual([each["fields"]["n"] for each in self.packets("a --via kiss --via join")], [1, 7])

    def test_losses_are_reported_and_fail_strict(self):
        self.write("a", kiss((0, b"\x07\x01"), (0, b"\xdb\x00")))
        report = json.loads(self.cli("decode s.xml a --via kiss --json").stdout)
        self.assertEqual([(each["name"], each["units"], each["lost"]) for each in report["carriers"]], [("kiss", 1, 1)])
        self.cli("decode s.xml a --via kiss --strict", 3)
        self.cli("units a --via kiss --strict", 3)

    def test_find_invents_no_match_between_units(self):
        self.write("a", kiss((0, b"AB"), (1, b"CD"), (0, b"EBC")))
        self.assertEqual(self.cli("find a --via kiss --text BC --text BE").stdout, "13\tBC\n")
        self.assertEqual(self.cli("find a --via kiss --text BC --count").stdout, "1\n")
        self.assertEqual(self.cli("find a --via kiss --via join --text BC --text BE").stdout, "3\tBE\n13\tBC\n")

    def test_via_overrides_the_schemas_own_carriers(self):
        self.write("s.xml", PAIRS.replace("<schema>", '<schema via="kiss">').encode())
        self.write("a", kiss((0, b"\x07\x01")))
        self.assertEqual(self.packets("a")[0]["channel"], "kiss 0")
        self.write("a", b"\x07\x09")
        self.assertEqual(self.packets("a --via none")[0]["fields"]["n"], 9)

    def test_unit_framing_keeps_a_short_or_wrong_packet(self):
        self.write("a", kiss((0, b"\x07\x01\x07\x02"), (0, b"\x07"), (0, b"\x08\x01")))
        report = json.loads(self.cli("decode s.xml a --via kiss --framing unit --json").stdout)
        self.assertEqual((report["packets"], report["problems"]["too-short"], report["problems"]["const"]), (3, 1, 1))

    def test_what_runs_to_an_end_needs_units(self):
        self.write("s.xml", b'<schema><packet>\n<element name="all" type="u8" count="*"/></packet></schema>')
        self.write("a", kiss((0, b"\x01\x02")))
        self.assertEqual(self.packets("a --via kiss")[0]["fields"], {"all": [1, 2]})
        for line in ("check s.xml", "decode s.xml a", "decode s.xml a --via kiss --via join"):
            self.assertRegex(self.cli(line, 1).stderr, r"s\.xml:2:.*count=")

    def test_a_wrong_chain_is_wrong_usage(self):
        self.write("a", b"")
        for via, named in (("upd", "upd"), ("udp:prot=1", "prot"), ("udp:port=70000", "65535"), ("tm", "length")):
            self.assertIn(named, self.cli(f"decode s.xml a --via {via}", 2).stderr)
