"""Times from schemas and from the command line, against Python's fractions and datetime."""

import functools
import json
import math
import operator
import random
import struct
import subprocess
import unittest
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from typing import Any

from export_case import ROOT, ExportCase, cli, json_lines, records

UNIX = datetime(1970, 1, 1, tzinfo=UTC)
CCSDS = datetime(1958, 1, 1, tzinfo=UTC)
GPS = datetime(1980, 1, 6, tzinfo=UTC)
# From IERS Bulletin C: since 2017, TAI is 37 seconds ahead of UTC, and GPS time 18.
TAI_AHEAD, GPS_AHEAD = 37, 18


def iso(epoch: datetime, seconds: Fraction | int) -> str:
    whole, nanoseconds = divmod(math.floor(seconds * 10**9 + Fraction(1, 2)), 10**9)
    digits = f"{nanoseconds:09}".removesuffix("000").removesuffix("000")
    return f"{(epoch + timedelta(seconds=whole)).replace(tzinfo=None).isoformat()}.{digits}Z"


def elements(**types: str) -> str:
    return "".join(f'<element name="{name}" type="{kind}"/>' for name, kind in types.items())


class TimeTest(ExportCase):
    def setUp(self) -> None:
        super().setUp()
        self.random = random.Random(16)

    def times(self, *options: str) -> list[Any]:
        return [line.get("time") for line in json_lines(self.export("jsonl", "--timestamps", *options))]

    def matches(self, where: str, *options: str) -> list[int]:
        return [line["packet"] for line in json_lines(self.export("jsonl", "--where", where, *options))]

    def other(self, command: str, *options: object) -> subprocess.CompletedProcess[str]:
        words = [str(word) for word in (cli(), command, self.schema, *options)]
        return subprocess.run(words, capture_output=True, text=True, timeout=300)

    def given_example(self, name: str, stream: bytes) -> None:
        self.schema.write_bytes((ROOT / "resources/schemas" / name).read_bytes())
        self.stream.write_bytes(stream)

    def check_everywhere(self, parts: str, stream: bytes, term: str, epoch: str, expected: list[str]) -> None:
        """The command line, the packet and an element give the same times, and filters find each."""
        self.given(f"<packet>{parts}</packet>", stream)
        self.assertEqual(self.times("--time", term, "--epoch", epoch), expected)
        self.given(f'<packet time="{term}" epoch="{epoch}">{parts}</packet>', stream)
        self.assertEqual(self.times(), expected)
        self.assertEqual(self.matches(f'@time == "{expected[3]}"'), [3])
        element = f'<element name="stamp" type="time" value="{term}" epoch="{epoch}"/>'
        self.given(f'<packet time="stamp">{parts}{element}</packet>', stream)
        self.assertEqual([line["fields"]["stamp"] for line in json_lines(self.export("jsonl"))], expected)
        self.assertEqual(self.times(), expected)
        self.assertEqual(self.matches(f'stamp == "{expected[3]}"'), [3])

    def test_day_segmented_code(self) -> None:
        draw = self.random.randrange
        codes = [(draw(65536), draw(86_400_000), draw(10**9)) for _ in range(200)]
        self.check_everywhere(
            elements(days="u16", ms="u32", ps="u32"),
            b"".join(struct.pack(">HII", *code) for code in codes),
            "days * 86400 + ms / 1000 + ps * 1e-12",
            "1958-01-01",
            [iso(CCSDS, days * 86400 + Fraction(ms, 1000) + Fraction(ps, 10**12)) for days, ms, ps in codes],
        )

    def test_unsegmented_code_counts_leap_seconds(self) -> None:
        codes = [(self.random.randrange(1_900_000_000, 2**32), self.random.getrandbits(32)) for _ in range(200)]
        self.check_everywhere(
            elements(coarse="u32", fine="u32"),
            b"".join(struct.pack(">II", *code) for code in codes),
            "coarse + fine / 4294967296",
            "TAI",
            [iso(CCSDS, coarse - TAI_AHEAD + Fraction(fine, 2**32)) for coarse, fine in codes],
        )

    def test_week_and_second_of_week_with_a_signed_rest(self) -> None:
        draw = self.random.randrange
        codes = [(draw(2000, 3000), draw(604_800_000), draw(-500_000, 500_000)) for _ in range(200)]
        self.check_everywhere(
            elements(week="u16", ms="u32", rest="i32"),
            b"".join(struct.pack(">HIi", *code) for code in codes),
            "week * 604800 + (ms - rest / 3e6) / 1e3",
            "gps",
            [iso(GPS, week * 604800 - GPS_AHEAD + (ms - Fraction(rest, 3 * 10**6)) / 1000) for week, ms, rest in codes],
        )

    def test_calendar_fields(self) -> None:
        days = [datetime(year, 3, 1, tzinfo=UTC) - timedelta(1) for year in (1700, 1900, 2000, 2023, 2024, 2100)]
        days += [UNIX + timedelta(self.random.randrange(-100_000, 100_000)) for _ in range(300)]
        self.check_everywhere(
            elements(year="u16", month="u8", day="u8", hour="u8"),
            b"".join(struct.pack(">HBBB", day.year, day.month, day.day, 23) for day in days),
            "date(year, month, day) + hour * 3600",
            "UNIX",
            [iso(day, 23 * 3600) for day in days],
        )

    def test_an_unsigned_count_of_64_bits_is_never_negative(self) -> None:
        counts = [0, 2**63 - 1, 2**63, 2**64 - 1, *(self.random.getrandbits(64) for _ in range(200))]
        for term, unit in (
            ("n / 4294967296", Fraction(1, 2**32)),
            ("(n >> 32) + (n % 0x100000000) / 4294967296", Fraction(1, 2**32)),
            ("n / 7e9", Fraction(1, 7 * 10**9)),
        ):
            expected = [iso(datetime(1900, 1, 1, tzinfo=UTC), count * unit) for count in counts]
            self.check_everywhere(elements(n="u64"), struct.pack(">204Q", *counts), term, "1900-01-01", expected)

    def test_an_element_too_far_from_its_epoch_has_no_value(self) -> None:
        stamps = "".join(
            f'<element name="{name}" type="time" value="{value}" epoch="UNIX"/>'
            for name, value in (("day", "date(year, 1, 1)"), ("count", "n / 1e9"))
        )
        rows = [(0, 2**64 - 1), (2024, 9 * 10**18), (2600, 2**63 + 5)]
        self.given(
            f'<packet time="day">{elements(year="u16", n="u64")}{stamps}</packet>',
            b"".join(struct.pack(">HQ", *row) for row in rows),
        )
        days = [None, "2024-01-01T00:00:00.000Z", None]
        fields = [line["fields"] for line in json_lines(self.export("jsonl"))]
        self.assertEqual([each["day"] for each in fields], days)
        self.assertEqual([each["count"] for each in fields], [None, iso(UNIX, 9 * 10**9), None])
        self.assertEqual(self.times(), days)

    def test_a_scaled_count_keeps_all_its_digits(self) -> None:
        counts = [self.random.getrandbits(64) for _ in range(100)]
        for scale, exact in (("2.3283064365386963e-10", Fraction(1, 2**32)), ("1e-10", Fraction(1, 10**10))):
            element = f'<element name="n" type="u64" scale="{scale}" offset="0.5" epoch="1900-01-01"/>'
            self.given(f"<packet>{element}</packet>", struct.pack(">100Q", *counts))
            expected = [iso(datetime(1900, 1, 1, tzinfo=UTC), count * exact + Fraction(1, 2)) for count in counts]
            self.assertEqual([row["n"] for row in records(self.export("csv"))], expected)
            self.assertEqual(self.times("--time", "n"), expected)

    def test_a_float_is_one_part_among_exact_ones(self) -> None:
        parts = [(2300, 345600.123456789), (2301, 0.000000001), (2302, math.nan), (2303, 1e300)]
        stream = b"".join(struct.pack(">Hd", *each) for each in parts)
        self.given(f"<packet>{elements(week='u16', tow='f64')}</packet>", stream)
        expected = [iso(GPS, week * 604800 - GPS_AHEAD + Fraction(tow)) for week, tow in parts[:2]]
        self.assertEqual(self.times("--time", "week * 604800 + tow", "--epoch", "GPS"), [*expected, None, None])

    def test_a_field_may_divide(self) -> None:
        self.given(f"<packet>{elements(n='u32', rate='u16')}</packet>", struct.pack(">IHIH", 4_000_000_001, 3, 1, 0))
        expected = [iso(UNIX, Fraction(4_000_000_001, 3)), None]
        self.assertEqual(self.times("--time", "n / rate", "--epoch", "unix"), expected)

    def test_a_leap_second_has_its_own_name_and_repeats_in_arithmetic(self) -> None:
        last = int((datetime(2016, 12, 31, 23, 59, 59, tzinfo=UTC) - GPS).total_seconds()) + GPS_AHEAD - 1
        self.given(
            f'<packet time="s + 0.5" epoch="GPS">{elements(s="u32")}</packet>',
            struct.pack(">3I", last, last + 1, last + 2),
        )
        self.assertEqual(
            self.times(), ["2016-12-31T23:59:59.500Z", "2016-12-31T23:59:60.500Z", "2017-01-01T00:00:00.500Z"]
        )
        self.assertEqual(self.matches('@time == "2016-12-31T23:59:60.5"'), [1])
        self.assertEqual(self.matches("@time == 1483228799.5"), [0, 1])
        self.assertEqual(self.matches("@time % 86400 == 0.5"), [2])
        self.assertEqual(self.matches("@backward"), [])

    def test_filters_tell_nanoseconds_apart(self) -> None:
        start = 1_700_000_000 * 10**9
        self.given(
            f'<packet time="ns / 1e9" epoch="UNIX">{elements(ns="u64")}</packet>',
            struct.pack(">5Q", *(start + step for step in (1, 2, 0, 4, 3))),
        )
        second = "2023-11-14T22:13:20"
        for where, expected in {
            f'@time > "{second}.000000002Z"': [3, 4],
            '"2023-11-14T23:13:20.000000001+01:00" >= @time': [0, 2],
            f'@time in {{"{second}.000000001".."{second}.000000002", "{second}.000000004"}}': [0, 1, 3],
            f'@time not in {{"{second}", 5}}': [0, 1, 3, 4],
            f'@time - "{second}" == 3e-9': [4],
            "@time - 1700000000 > 2.5e-9": [3, 4],
            "(@time - 1700000000) * 1e9 > 3.5": [3],
            "@backward": [2, 4],
        }.items():
            self.assertEqual(self.matches(where), expected, where)
        stats = json.loads(self.other("stats", self.stream, "--field", "@time", "--json").stdout)
        self.assertEqual((stats["min_packet"], stats["max_packet"], stats["min"]), (2, 3, 1_700_000_000))
        self.assertEqual(
            stats["time"],
            {"earliest": f"{second}.000Z", "latest": f"{second}.000000004Z", "backward": 2, "first_backward": 2},
        )

    def test_a_counter_goes_on_after_each_wrap(self) -> None:
        elapsed = [step * 9001 - self.random.choice((0, 0, 0, 12000)) for step in range(2, 3000)]
        stream = struct.pack(f">{len(elapsed)}H", *(ms % 65536 for ms in elapsed))
        self.given(f'<packet time="ms / 1000" wrap="65.536">{elements(ms="u16")}</packet>', stream)
        self.assertEqual(self.times(), [ms / 1000 for ms in elapsed])
        self.assertEqual(self.times("--where", "packet == 2500"), [elapsed[2500] / 1000])
        late = [i for i in range(1, len(elapsed)) if elapsed[i] < elapsed[i - 1]]
        self.assertEqual(self.matches("@backward"), late)

    def test_the_time_is_exported_only_on_request(self) -> None:
        self.given(f'<packet time="time" epoch="UNIX">{elements(time="u8")}</packet>', b"\x07")
        self.assertEqual(self.export("csv"), b"packet,offset,time,problems\r\n0,0,7,\r\n")
        self.assertNotIn("time", json_lines(self.export("jsonl"))[0])
        row = {"packet": "0", "offset": "0", "time": "1970-01-01T00:00:07.000Z"}
        self.assertEqual(records(self.export("csv", "--field", "@time")), [row])
        self.assertEqual(records(self.export("csv", "--timestamps")), [{**row, "Packet.time": "7", "problems": ""}])
        self.assertEqual(self.times("--time", "@time + 3600"), ["1970-01-01T01:00:07.000Z"])

    def test_pcap_in_both_resolutions(self) -> None:
        for magic, parts in ((0xA1B2C3D4, 10**6), (0xA1B23C4D, 10**9)):
            record = struct.pack("<4I", 1_700_000_000, parts - 1, 1, 1) + b"\0"
            self.given_example("pcap.xml", struct.pack("<IHHiIII", magic, 2, 4, 0, 0, 65535, 147) + record)
            self.assertEqual(self.times(), [iso(UNIX, 1_700_000_001 - Fraction(1, parts))])
            self.assertEqual(self.matches("magic == 0xA1B2C3D4"), [0] if parts == 10**6 else [])

    def test_vdif_counts_leap_seconds_from_its_reference_epoch(self) -> None:
        # The half years 0 and 33 start in January 2000 and July 2016, before five leap seconds and before one.
        day = datetime(2020, 1, 1, tzinfo=UTC)
        starts = {0: (datetime(2000, 1, 1, tzinfo=UTC), 5), 33: (datetime(2016, 7, 1, tzinfo=UTC), 1), 40: (day, 0)}
        frames = [
            struct.pack("<4IQ", int((day - start).total_seconds()) + leaps | 1 << 30, half << 24, 3, 0, 0)
            for half, (start, leaps) in starts.items()
        ]
        self.given_example("vdif.xml", b"".join(frames))
        self.assertEqual(self.times(), [iso(day, 0)] * 3)

    def test_nmea_has_the_time_of_day_across_midnight(self) -> None:
        def sentence(text: str) -> bytes:
            return f"${text}*{functools.reduce(operator.xor, text.encode()):02X}\r\n".encode()

        positions = [sentence(f"GPGLL,4916.45,N,12311.12,W,{time},A") for time in ("225444", "235959.9", "000000.35")]
        self.given_example("nmea.xml", b"".join([*positions, sentence("GPTXT,01")]))
        self.assertEqual(self.times(), [22 * 3600 + 54 * 60 + 44, 86399.9, 86400.35, None])

    def test_an_asterix_block_has_its_earliest_time_of_day(self) -> None:
        # Two target reports that hold only I048/140, and a service message with only I034/030, in 1/128 s.
        self.given_example("asterix-blocks.xml", bytes.fromhex("30000B 40 000181 40 000140 220007 20 000200"))
        self.assertEqual(self.times(), [2.5, 4.0])

    def test_generated_streams_run_forwards(self) -> None:
        parts = elements(d="u16", a="u32", b="u16")
        term = "d * 86400 + a / 1000 + b / 1e6"
        for packet in (
            f'<packet time="{term}" epoch="1958-01-01">{parts}</packet>',
            f'<packet time="t">{parts}<element name="t" type="time" value="{term}" epoch="1958-01-01"/></packet>',
            '<packet time="t"><element name="t" type="u64" scale="1e-6" epoch="J2000"/></packet>',
        ):
            self.given(packet, b"")
            self.assertEqual(self.other("generate", "--size", "24000", "-o", self.stream).returncode, 0)
            times = [datetime.fromisoformat(time) for time in self.times()]
            self.assertEqual(times, [times[0] + timedelta(milliseconds=i) for i in range(3000)], packet)
            self.assertEqual(times[0].year, 2023)

    def test_xtce_has_its_first_absolute_time_with_the_subseconds_after_it(self) -> None:
        def kind(name: str, scale: str, reference: str) -> str:
            encoding = f'<Encoding scale="{scale}"><IntegerDataEncoding sizeInBits="32"/></Encoding>'
            return (
                f'<AbsoluteTimeParameterType name="{name}">{encoding}<ReferenceTime>{reference}</ReferenceTime>'
                "</AbsoluteTimeParameterType>"
            )

        gps = "<Epoch>GPS</Epoch>"
        kinds = kind("S", "1", gps) + kind("N", "1e-9", '<OffsetFrom parameterRef="S"/>') + kind("Boot", "1", gps)
        names = ("S", "N", "Boot")
        self.schema.write_text(
            f'<SpaceSystem name="T"><TelemetryMetaData><ParameterTypeSet>{kinds}</ParameterTypeSet><ParameterSet>'
            + "".join(f'<Parameter name="{name}" parameterTypeRef="{name}"/>' for name in names)
            + '</ParameterSet><ContainerSet><SequenceContainer name="P"><EntryList>'
            + "".join(f'<ParameterRefEntry parameterRef="{name}"/>' for name in names)
            + "</EntryList></SequenceContainer></ContainerSet></TelemetryMetaData></SpaceSystem>"
        )
        self.stream.write_bytes(struct.pack(">3I", 1_400_000_000, 123_456_789, 1_300_000_000))
        expected = iso(GPS, 1_400_000_000 - GPS_AHEAD + Fraction(123_456_789, 10**9))
        self.assertEqual(self.times("--framing", "layout"), [expected])
        self.assertEqual(self.times("--framing", "layout", "--time", "Boot"), [iso(GPS, 1_300_000_000 - GPS_AHEAD)])

    def test_a_structure_keeps_the_name_time(self) -> None:
        structure = f'<structure name="time">{elements(s="u8")}</structure>'
        self.given(f"{structure}<packet>{elements(t='time')}</packet>", b"\x07")
        self.assertEqual(json_lines(self.export("jsonl"))[0]["fields"], {"t": {"s": 7}})

    def test_a_carrier_gives_offsets_channels_and_times(self) -> None:
        frames = [("1700000000.000002", "0D2", "0102 0304"), ("1700000000.000001", "123", "0506")]
        log = "".join(f"({time}) can0 {name}#{data.replace(' ', '')}\n" for time, name, data in frames)
        self.given(f"<packet>{elements(n='u16')}</packet>", log.encode())
        via = ("--via", "can")
        second = "2023-11-14T22:13:20"
        expected = [
            (log.index("0102"), "can 0D2", f"{second}.000002Z"),
            (log.index("0304"), "can 0D2", f"{second}.000002Z"),
            (log.index("0506"), "can 123", f"{second}.000001Z"),
        ]
        lines = json_lines(self.export("jsonl", *via))
        rows = records(self.export("csv", *via))
        self.assertEqual([(line["channel"], line["time"]) for line in lines], [each[1:] for each in expected])
        self.assertEqual([(row["channel"], row["time"]) for row in rows], [each[1:] for each in expected])
        self.assertEqual([int(row["offset"]) for row in rows], [line["offset"] for line in lines])
        self.assertEqual([lines[0]["offset"], lines[2]["offset"]], [expected[0][0], expected[2][0]])
        for where, packets in {
            '@channel == "can 123"': [2],
            '@channel not in {"can 123", "can 7FF"}': [0, 1],
            f'@time > "{second}.000001"': [0, 1],
            "@backward": [2],
            f"offset == {expected[2][0]}": [2],
        }.items():
            self.assertEqual(self.matches(where, *via), packets, where)
        self.assertEqual(self.times(*via, "--time", "@time + n")[0], "2023-11-14T22:17:38.000002Z")
        self.assertEqual(self.export("raw", *via, "--where", '@channel == "can 0D2"'), bytes([1, 2, 3, 4]))
        self.export("raw", *via, "--split", "@channel", "-o", "split")
        self.assertEqual(sorted(self.files("split").values()), [bytes([1, 2, 3, 4]), bytes([5, 6])])
        stats = json.loads(self.other("stats", self.stream, *via, "--field", "@channel", "--json").stdout)
        self.assertEqual(stats["labels"], {"can 0D2": 2, "can 123": 1})

    def test_wrong_options_say_why(self) -> None:
        self.given('<packet><element name="s" type="u8"/><element name="many" type="u8" count="2"/></packet>', b"abc")
        self.refused(2, "have no time", "jsonl", "--timestamps")
        self.refused(2, "have no time", "jsonl", "--where", "@time > 0")
        self.refused(2, "have no channel", "jsonl", "--where", '@channel == "vc 5"')
        self.refused(2, "'@time'", "jsonl", "--where", "@tme > 0")
        self.refused(2, "--time is missing", "jsonl", "--epoch", "GPS")
        self.refused(2, "--time: There is no field 'x'", "jsonl", "--time", "s + x")
        self.refused(2, "several values", "jsonl", "--time", "many")
        self.refused(2, "An epoch is", "jsonl", "--time", "s", "--epoch", "yesterday")
        self.refused(2, "Write a time as", "jsonl", "--time", "s", "--where", '@time > "noon"')
        for wrap in ("0", "s", "1e30"):
            self.refused(2, "A wrap is", "jsonl", "--time", "s", "--wrap", wrap)

    def test_wrong_schemas_say_where(self) -> None:
        for packet, member, reason in (
            ('time="sec"', "", "There is no field 'sec'"),
            ('epoch="GPS"', "", "'epoch' needs 'time'"),
            ('time="s" wrap="-1"', "", "A wrap is"),
            ('time="@time"', "", "have no time"),
            ("", '<element name="t" type="u8" epoch="then"/>', "An epoch is"),
            ("", '<element name="t" type="time" value="s"/>', "needs 'epoch'"),
            ("", '<element name="t" type="time" value="s" epoch="GPS" count="2"/>', "does not apply"),
            ("", '<element name="t" type="time" value="1 / s" epoch="GPS"/>', "can divide"),
            ("", '<element name="t" type="time" value="s / 0x1000000000000000" epoch="GPS"/>', "too fine"),
        ):
            self.given(f"\n<packet {packet}>{elements(s='u8')}{member}</packet>", b"")
            ran = self.other("check")
            self.assertEqual(ran.returncode, 1, reason)
            self.assertRegex(ran.stderr, f"s.xml:2:[0-9]+: error: .*{reason}")


if __name__ == "__main__":
    unittest.main()
