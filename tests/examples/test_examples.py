"""The example schemas against other decoders. Each class names the one that its expected values come from."""

import json
import os
import random
import struct
import subprocess
import tempfile
import unittest
from functools import reduce
from itertools import accumulate
from operator import xor
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
SCHEMAS = HERE.parents[1] / "resources/schemas"


def given(name: str) -> bytes:
    return (HERE / "inputs" / name).read_bytes()


def run(*words: object) -> bytes:
    command = [os.environ["UNSPOOL_CLI"], *map(str, words)]
    return subprocess.run(command, capture_output=True, check=True, timeout=300).stdout


class ExampleCase(unittest.TestCase):
    example = ""

    def setUp(self) -> None:
        self.schema = SCHEMAS / f"{self.example}.xml"
        self.stream = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="unspool-test-"))) / "s.bin"

    def packets(self, stream: bytes) -> list[Any]:
        """None of them may be marked."""
        self.stream.write_bytes(stream)
        lines = run("export", self.schema, self.stream, "--format", "jsonl").splitlines()
        packets = [json.loads(line) for line in lines]
        self.assertEqual([each for each in packets if "problems" in each], [])
        return packets

    def values(self, stream: bytes, path: str) -> list[Any]:
        """What each packet has at a path."""
        return [reduce(lambda at, name: at[name], path.split("."), each["fields"]) for each in self.packets(stream)]


def ubx(class_and_id: bytes, payload: bytes) -> bytes:
    body = class_and_id + struct.pack("<H", len(payload)) + payload
    return b"\xb5\x62" + body + bytes([sum(body) % 256, sum(accumulate(body)) % 256])


def nmea(content: bytes) -> bytes:
    return b"$%s*%02X\r\n" % (content, reduce(xor, content))


FIXES = [
    b"GPGGA,092725.00,4717.11399,S,00833.91590,E,1,08,1.01,499.6,M,48.0,M,,",
    b"GNGGA,,,,,,0,00,99.99,,,,,,",
    b"GPRMC,123519,A,4807.038,N,01131.000,W,022.4,084.4,230394,003.1,W",
    b"GNGSA,A,3,23,29,07,,,,,,,,,,1.94,1.18,1.54,1",
    b"GPGSV,2,2,06,07,,,25,09,47,010,,1",
]


class NmeaCase(ExampleCase):
    def check_fixes(self, values: list[Any]) -> None:
        fix, no_fix, minimum, used, seen = values
        self.assertEqual([fix[key] for key in ("time", "quality", "altitude")], [92725, "Autonomous", 499.6])
        self.assertEqual(fix["position"]["latitude_ddmm"], 4717.11399)
        self.assertEqual((no_fix["quality"], no_fix["hdop"], "time" in no_fix), ("None", None, False))
        self.assertEqual([minimum[key] for key in ("speed", "date", "variation_side", "mode")], [22.4, 230394, "W", ""])
        self.assertEqual((used["used"], used["vdop"], used["system"]), ([23, 29, 7], 1.54, 1))
        self.assertEqual(seen["seen"], [{"id": 7, "cno": 25}, {"id": 9, "elevation": 47, "azimuth": 10}])


class Nmea(NmeaCase):
    """The sentences as u-blox's interface description lays them out."""

    example = "nmea"

    def test_sentences_have_values(self) -> None:
        self.check_fixes(self.values(b"".join(map(nmea, FIXES)), "values"))

    def test_a_sentence_that_is_cut_off_costs_no_other(self) -> None:
        stream = nmea(FIXES[0])[:30] + nmea(b"GPTXT,01,hello") + nmea(FIXES[2])
        self.assertEqual(self.values(stream, "sentence"), ["TXT", "RMC"])


class UbxNmea(ExampleCase):
    """pyubx2 1.4 and pynmeagps 1.2."""

    example = "ubx-nmea"

    def test_a_sentence_that_is_cut_off_costs_no_message(self) -> None:
        kinds = [each["kind"] for each in self.packets(given("ubx-cut-sentence.bin"))]
        self.assertEqual(kinds, ["NMEA"] + 5 * ["NAV_POSLLH"] + 3 * ["NMEA"])

    def test_a_dollar_in_another_protocol_costs_no_message(self) -> None:
        noise = random.Random(1).randbytes
        stream, starts = b"", []
        for _ in range(300):
            stream += b"\xd3\x00\xc8" + noise(100) + b"$" + noise(102)
            for message in (ubx(b"\x05\x01", b"\x06\x8a"), nmea(b"GNVTG,,T,,M,0.1,N")):
                starts.append(len(stream))
                stream += message
        self.assertEqual([each["offset"] for each in self.packets(stream)], starts)

    def test_a_makers_own_sentence_has_one_letter_before_the_maker(self) -> None:
        messages = self.values(given("ubx-proprietary.bin") + nmea(b"PMTK000"), "message")
        self.assertEqual(
            [(each["talker"], each["sentence"], each["fields"][:7]) for each in messages],
            [("P", "UBX", ",04,103"), ("P", "GRM", "Z,246,f"), ("GN", "VTG", ",,T,,M,"), ("P", "MTK", "000")],
        )

    def test_every_talker_is_spelt(self) -> None:
        talkers = ["GP", "GL", "GA", "GB", "GI", "GQ", "GN", "BD", "II", "IN", "AI", "AP", "EC", "HC", "HE", "QZ", "WI"]
        messages = self.values(b"".join(nmea(talker.encode() + b"ZDA,1") for talker in talkers), "message")
        self.assertEqual([each["talker"] + each.get("second_letter", "") for each in messages], talkers)
        self.assertEqual({each["sentence"] for each in messages}, {"ZDA"})

    def test_sentences_may_be_longer_than_the_standard_allows(self) -> None:
        precise = b"GNGGA,103607.00,5327.0394212,N,00214.4246212,W,4,12,0.58,1056.123,M,48.512,M,1.0,0000"
        satellites = b"PUBX,03,60" + 60 * b",123,U,123,45,42,064"
        self.assertEqual(self.values(nmea(precise) + nmea(satellites), "message.sentence"), ["GGA", "UBX"])

    def test_settings_have_their_types(self) -> None:
        self.assertEqual(
            self.packets(given("ubx-settings.bin"))[0]["fields"]["message"]["payload"]["settings"],
            [{"key": 0x40030004, "typed": {"signed": -500_000_000}}, {"key": 0x50110062, "typed": {"real": 6378137.0}}],
        )
        settings = struct.pack("<IbIhIfIH", 0x201100A4, -5, 0x30050001, -50, 0x40110064, -1.5, 0x30210001, 65000)
        [read] = self.values(ubx(b"\x06\x8b", b"\x01\0\0\0" + settings), "message.payload.settings")
        self.assertEqual(
            [each.get("typed") or each["value"] for each in read],
            [{"signed": -5}, {"signed": -50}, {"real": -1.5}, 65000],
        )

    def test_a_setting_has_one_value_whatever_its_key(self) -> None:
        cases = ElementTree.parse(self.schema).findall("structure[@name='Setting']/switch/case")
        ends = [int(end, 16) for case in cases for end in case.attrib["value"].replace("..", ",").split(",")]
        keys = [end + step for end in ends for step in (-1, 0, 1)]
        settings = b"".join(struct.pack("<I", key) + bytes(1 << (key >> 28) - 2) for key in keys)
        [read] = self.values(ubx(b"\x06\x8b", b"\x01\0\0\0" + settings), "message.payload.settings")
        self.assertEqual([(each["key"], len(each)) for each in read], [(key, 2) for key in keys])

    def test_every_constellation_has_a_label(self) -> None:
        payload = struct.pack("<IBBH", 0, 1, 8, 0) + b"".join(bytes([gnss]) + bytes(11) for gnss in range(8))
        [satellites] = self.values(ubx(b"\x01\x35", payload), "message.payload.satellites")
        self.assertEqual(
            [each["gnss"] for each in satellites],
            ["GPS", "SBAS", "Galileo", "BeiDou", "IMES", "QZSS", "GLONASS", "NavIC"],
        )


def capture(link_type: int, *frames: bytes) -> bytes:
    header = struct.pack("<IHHQII", 0xA1B2C3D4, 2, 4, 0, 65535, link_type)
    return header + b"".join(struct.pack("<4I", 1, 0, len(frame), len(frame)) + frame for frame in frames)


def ipv4(protocol: int, payload: bytes, length: int | None = None) -> bytes:
    words = [0x4500, 20 + len(payload) if length is None else length, 1, 0, 0x4000 | protocol, 0, 0xA00, 1, 0xA00, 2]
    words[5] = -sum(words) % 0xFFFF
    return struct.pack(">10H", *words) + payload


def ipv6(protocol: int, payload: bytes, length: int | None = None) -> bytes:
    return struct.pack(">IHBB32x", 6 << 28, len(payload) if length is None else length, protocol, 64) + payload


def udp(data: bytes) -> bytes:
    return struct.pack(">4H", 8600, 8600, 8 + len(data), 0) + data


ETHERNET_IPV4 = bytes(12) + b"\x08\x00"


class Asterix(ExampleCase):
    """tshark 4.0, and editions 1.32 of category 048 and 1.29 of category 034."""

    example = "asterix"
    blocks = "frame.network.transport.data.blocks"

    def records(self, category: int, records: bytes) -> list[Any]:
        block = struct.pack(">BH", category, 3 + len(records)) + records
        [[read]] = self.values(capture(1, ETHERNET_IPV4 + ipv4(17, udp(block))), self.blocks)
        return list(read["records"]["targets" if category == 48 else "services"])

    def test_a_target_has_its_values_in_their_units(self) -> None:
        [target] = self.values(given("asterix-items.pcap"), self.blocks)[0][0]["records"]["targets"]
        self.assertEqual(target["warnings"], [{"code": 3, "fx": False}])
        self.assertEqual(target["doppler"]["calculated"], -100)
        self.assertEqual(list(target["track_quality"].values()), [1, 1, 0.0009765625 * 3600, 1.40625])

    def test_spare_bits_and_flags_are_no_part_of_a_number(self) -> None:
        [target] = self.records(48, bytes.fromhex("011144 f123 0b4a c0 fc05 01 0064012c0af0"))
        self.assertEqual(target["track_number"], 0x123)
        self.assertEqual([each["code"] for each in target["warnings"]], [5, 37])
        self.assertEqual((target["doppler"]["is_doubtful"], target["doppler"]["calculated"]), (True, 5))
        self.assertEqual(target["doppler"]["raw"], [{"speed": 100, "ambiguity_range": 300, "frequency": 2800}])

    def test_a_service_message_has_its_values_in_their_units(self) -> None:
        [service] = self.values(given("asterix-items.pcap"), self.blocks)[0][1]["records"]["services"]
        self.assertEqual(list(service["polar_window"].values()), [10, 20, 45, 90])
        self.assertEqual(list(service["collimation_error"].values()), [-0.5, 1.0107421875])

    def test_the_newer_message_types_have_labels(self) -> None:
        services = self.records(34, bytes.fromhex("4005 4006 4007"))
        self.assertEqual(
            [each["message"] for each in services], ["SolarStorm", "SecondaryJammingStrobe", "ModeS_JammingStrobe"]
        )

    def test_fragments_stay_bytes(self) -> None:
        fragments = self.values(given("asterix-fragments.pcap"), "frame.network.transport")
        self.assertEqual([len(bytes.fromhex(each)) for each in fragments], [1480, 631])


def datagrams(*payloads: bytes) -> bytes:
    return capture(1, *(ETHERNET_IPV4 + ipv4(17, udp(each)) for each in payloads))


class AsterixBlocks(ExampleCase):
    example = "asterix-blocks"

    def test_its_categories_are_those_of_the_other_example(self) -> None:
        """Each example stands alone, so that it can be copied."""
        own, other = (
            {ElementTree.tostring(each).strip() for each in ElementTree.parse(path).getroot() if each.tag != "packet"}
            for path in (self.schema, SCHEMAS / "asterix.xml")
        )
        self.assertLess(own, other)

    def test_blocks_are_read_bare_and_over_udp(self) -> None:
        first, second = bytes.fromhex("220005 4001"), bytes.fromhex("220005 4002")
        for stream in (first + second + first, datagrams(first + second, first)):
            messages = [each[0]["message"] for each in self.values(stream, "records.services")]
            self.assertEqual(messages, ["NorthMarker", "SectorCrossing", "NorthMarker"])


class Pcap(ExampleCase):
    """tshark 4.0."""

    example = "pcap"

    def test_linux_cooked_2_leads_to_its_network(self) -> None:
        [frame] = self.values(given("cooked-v2.pcap"), "frame")
        self.assertEqual([frame[name] for name in ("interface", "hardware_type", "address_length")], [2, 1, 6])
        self.assertEqual(frame["network"]["transport"]["destination_port"], 8600)

    def test_raw_ip_is_of_either_version(self) -> None:
        self.assertEqual(self.values(given("raw-ip.pcap"), "frame.network.destination"), [0x0A000002])
        four, six = ipv4(17, udp(b"\x04")), ipv6(17, udp(b"\x06"))
        for link_type, frames, data in ((101, [four, six], ["04", "06"]), (228, [four], ["04"]), (229, [six], ["06"])):
            self.assertEqual(self.values(capture(link_type, *frames), "frame.network.transport.data"), data)

    def test_an_ip_length_of_0_means_the_whole_frame(self) -> None:
        tcp = struct.pack(">HHIIHHHH", 1, 2, 0, 0, 0x5010, 0, 0, 0) + b"\xab\xcd"
        frames = ETHERNET_IPV4 + ipv4(6, tcp, length=0), bytes(12) + b"\x86\xdd" + ipv6(6, tcp, length=0)
        self.assertEqual(self.values(capture(1, *frames), "frame.network.transport.data"), ["abcd", "abcd"])

    def test_every_link_type_can_be_generated(self) -> None:
        for link_type in (1, 101, 113, 228, 229, 276):
            schema = self.stream.with_suffix(".xml")
            schema.write_text(self.schema.read_text().replace('enum="LinkType"', f'const="{link_type}"'))
            run("generate", schema, "--size", "20K", "-o", self.stream)
            self.assertLessEqual({"TCP", "UDP"}, {each["kind"] for each in self.packets(self.stream.read_bytes())})


class MpegTs(ExampleCase):
    """tshark 4.0."""

    example = "mpegts"

    def test_a_section_may_start_in_the_last_bytes(self) -> None:
        self.assertEqual(self.packets(given("section-in-last-byte.ts"))[2]["fields"]["body"]["payload"]["table_id"], 66)
        section = bytes.fromhex("42f0250001c1")
        stream = b"".join(b"\x47\x40\x11\x10" + bytes([183 - n]) + bytes(183 - n) + section[:n] for n in range(1, 7))
        self.assertEqual(self.values(stream, "body.payload.table_id"), 6 * [0x42])

    def test_packets_are_read_bare_over_udp_and_in_rtp(self) -> None:
        # The RTP header has sync bytes too.
        bursts = [7 * (bytes([0x47, 1, 0, 0x10 | count]) + bytes(184)) for count in range(9)]
        rtp = [struct.pack(">BBHI", 0x80, 33, count, 0) + b"GGGG" + each for count, each in enumerate(bursts)]
        for stream in (b"".join(bursts), datagrams(*bursts), datagrams(*rtp)):
            self.assertEqual(self.values(stream, "header.continuity_counter"), sorted(7 * list(range(9))))
            self.assertEqual(json.loads(run("decode", self.schema, self.stream, "--json"))["gaps"], 0)

    def test_a_pes_packet_may_start_in_the_last_bytes(self) -> None:
        header = bytes.fromhex("000001e0 0000 808005 2100010001")
        sizes = range(1, len(header) + 1)
        stream = b"".join(b"\x47\x41\x00\x30" + bytes([183 - n, 0]) + b"\xff" * (182 - n) + header[:n] for n in sizes)
        payloads = self.values(stream, "body.payload")
        self.assertEqual(len(payloads), len(header))
        self.assertEqual({each["unit"]["stream_id"] for each in payloads[3:]}, {0xE0})


class Vdif(ExampleCase):
    """baseband 4.3."""

    example = "vdif"

    def test_real_samples_come_at_twice_the_rate_in_the_header(self) -> None:
        extension = struct.pack("<4I", 3 << 24 | 1 << 23 | 16, 0xACABFEED, 0, 0)
        frames = (
            struct.pack("<4I", 0, 0, 5, 1 << 26 | is_complex << 31) + extension + bytes(8) for is_complex in (0, 1)
        )
        real, iq = self.values(b"".join(frames), "extension")
        self.assertEqual((real["sampling_rate"], iq["complex_sampling_rate"], real["rate_unit"]), (32, 16, "MHz"))


class Mavlink2(ExampleCase):
    """The frames were written by pymavlink 2.4."""

    example = "mavlink2"

    def test_a_position_has_its_extensions(self) -> None:
        frame = (
            "fd34000000010118000001000000000000000a000000140000001e0000006400c8002c"
            "01900103093cf6ffffdc050000b80b0000fa00000050c3000028239c44"
        )
        [gps] = self.values(bytes.fromhex(frame), "payload")
        for name, value in dict(alt_ellipsoid=-2.5, h_acc=1.5, v_acc=3, vel_acc=0.25, hdg_acc=0.5, yaw=90).items():
            self.assertAlmostEqual(gps[name], value)

    def test_frames_are_read_bare_over_udp_and_in_a_log(self) -> None:
        frame = bytes.fromhex("fd030000000101fd0000064869c212")
        log = b"".join(struct.pack(">Q", 1_700_000_000_000_000 + n) + frame for n in range(20))
        for stream in (20 * frame, datagrams(*10 * [2 * frame]), log):
            self.assertEqual(self.values(stream, "payload.text"), 20 * ["Hi"])
            self.assertEqual(json.loads(run("decode", self.schema, self.stream, "--json"))["gaps"], 0)

    def test_a_text_has_its_chunk_even_where_the_zeros_are_dropped(self) -> None:
        chunk = (
            "fd360000000101fd000006486900000000000000000000000000000000000000000000"
            "0000000000000000000000000000000000000000000000000000010202ea46"
        )
        texts = self.values(bytes.fromhex(chunk + "fd030000000101fd0000064869c212"), "payload")
        self.assertEqual(
            [(each["text"], each["id"], each["chunk_seq"]) for each in texts], [("Hi", 513, 2), ("Hi", 0, 0)]
        )
