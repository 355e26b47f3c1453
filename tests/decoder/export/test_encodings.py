"""Texts, coded numbers and meanings, against Python's own codecs and the tables of their standards."""

import json
import math
import random
import struct
import subprocess
import zlib
from fractions import Fraction
from functools import cache, reduce
from operator import xor
from typing import Any

from export_case import RADAR, ExportCase, cli, json_lines, records


@cache
def backends() -> list[str]:
    command = [cli(), "decode", str(RADAR), "-", "--backend", "cuda"]
    has_gpu = subprocess.run(command, input=bytes(64), capture_output=True).returncode == 0
    return ["dictionary", "single", "threads", *(["cuda"] if has_gpu else [])]


def packet(*members: str, top: str = "") -> str:
    """A member that is no tag is the attributes of an element."""
    return top + "<packet>" + "".join(m if m[0] == "<" else f"<element {m}/>" for m in members) + "</packet>"


def sized(*members: str) -> str:
    """Each packet is a length, and the members in so many bytes."""
    inner = packet(*members).replace("<packet>", '<structure name="S">').replace("</packet>", "</structure>")
    return packet('name="n" type="u8"', 'name="s" type="S" size="n"', top=inner)


def with_lengths(*contents: bytes) -> bytes:
    return b"".join(bytes([len(each)]) + each for each in contents)


def leb128(value: int, signed: bool = False) -> bytes:
    groups = max(1, -(-((value if value >= 0 else ~value).bit_length() + signed) // 7))
    return bytes((value >> 7 * i) & 127 | (128 if i + 1 < groups else 0) for i in range(groups))


class Case(ExportCase):
    def packets(self, *options: str) -> list[Any]:
        first, *others = (self.export("jsonl", "--backend", each, *options) for each in backends())
        self.assertEqual(others, [first] * len(others))
        return json_lines(first)

    def fields(self, *options: str) -> list[Any]:
        packets = self.packets(*options)
        self.assertEqual([each for each in packets if "problems" in each], [])
        return [each["fields"] for each in packets]

    def column(self, name: str, *options: str) -> list[Any]:
        return [each.get(name) for each in self.fields(*options)]

    def cells(self, name: str, *options: str) -> list[str]:
        return [each[name] for each in records(self.export("csv", "--structure", "Packet", *options))]

    def matches(self, condition: str) -> list[int]:
        return [each["packet"] for each in self.packets("--where", condition)]

    def said(self, command: str, *options: str) -> str:
        ran = subprocess.run([cli(), command, self.schema, self.stream, *options], capture_output=True, text=True)
        return ran.stdout + ran.stderr

    def statistics(self, term: str) -> dict[str, Any]:
        return dict(json.loads(self.said("stats", "--field", term, "--json")))

    def rejected(self, reason: str, *members: str, top: str = "") -> None:
        self.given(packet(*members, top=top), b"")
        ran = subprocess.run([cli(), "check", self.schema], capture_output=True, text=True)
        self.assertIn(reason, ran.stdout + ran.stderr)
        self.assertNotEqual(ran.returncode, 0)


class Varints(Case):
    def test_the_examples_of_dwarf_and_protobuf(self) -> None:
        for kind, stream, values in (
            ("varint", "02 7F 8001 8101 B964 9601", [2, 127, 128, 129, 12857, 150]),
            ("sleb128", "02 7E FF00 817F 8001 807F 8101 FF7E", [2, -2, 127, -127, 128, -128, 129, -129]),
            ("zigzag", "00 01 02 03 FEFFFFFF0F FFFFFFFF0F", [0, -1, 1, -2, 2**31 - 1, -(2**31)]),
        ):
            self.given(packet(f'name="x" type="{kind}"'), bytes.fromhex(stream))
            self.assertEqual(self.column("x"), values)

    def test_every_length_is_read_and_filtered_exactly(self) -> None:
        naturals = [2**bits - less for bits in range(65) for less in (1, 0)][:-1]
        integers = [each // 2 if i % 3 else ~(each // 2) for i, each in enumerate(naturals)] + [-(2**63)]
        naturals.append(0)
        stream = b"".join(
            leb128(u) + leb128(s, True) + leb128(2 * s if s >= 0 else -2 * s - 1)
            for u, s in zip(naturals, integers, strict=True)
        )
        self.given(packet('name="u" type="leb128"', 'name="s" type="sleb128"', 'name="z" type="zigzag"'), stream)
        self.assertEqual(self.fields(), [{"u": u, "s": s, "z": s} for u, s in zip(naturals, integers, strict=True)])
        self.assertEqual(self.cells("u"), [str(each) for each in naturals])
        self.assertEqual(self.matches(f"u > {2**63}"), [naturals.index(2**64 - 1)])
        self.assertEqual(self.matches("z < 0"), [i for i, each in enumerate(integers) if each < 0])

    def test_they_give_sizes_and_counts_at_any_bit(self) -> None:
        members = ('name="n" type="varint"', 'name="b" type="bytes" size="n"', 'name="k" type="varint"')
        content = leb128(200) + bytes(range(200)) + b"\x82\x00" + leb128(300) + leb128(5)
        stream = (int.from_bytes(content) << 5).to_bytes(len(content) + 1)
        self.given(packet('<pad bits="3"/>', *members, 'name="xs" type="varint" count="k"'), stream)
        self.assertEqual(self.fields(), [{"n": 200, "b": bytes(range(200)).hex(), "k": 2, "xs": [300, 5]}])

    def test_one_that_is_too_long_or_cut_off_fails(self) -> None:
        self.given(sized('name="x" type="varint"'), with_lengths(b"\xff" * 9 + b"\x02", b"\x80" * 11, b"\x80", b"\x01"))
        self.assertEqual(
            [(each.get("problems"), each["fields"]["s"]) for each in self.packets()],
            [(["invalid"], {}), (["invalid"], {}), (["too-short"], {}), (None, {"x": 1})],
        )
        self.assertIn("s.x is a varint of more than 64 bits", self.said("decode", "--list", "all"))


class SpeltNumbers(Case):
    def test_a_real_number_is_the_nearest_double(self) -> None:
        chance = random.Random(1)
        texts = ["0", "-0.0", ".5", "5.", "+1E3", "1e308", "1.8e308", "1e9999999", "1e-9999999", "9007199254740993"]
        texts += [
            "2.4703282292062327e-324",
            "2.4703282292062328e-324",
            "2.2250738585072011e-308",
            "0." + "0" * 61 + "1",
        ]
        texts += ["1.7976931348623158e308", "1.7976931348623159e308", "9" * 59 + "e-382", "9" * 60 + "e310"]
        for _ in range(1000):
            digits = str(chance.getrandbits(chance.randrange(1, 180)))
            point = chance.randrange(len(digits) + 1)
            texts.append(f"{digits[:point]}.{digits[point:]}e{chance.randrange(-350, 310)}")
            texts.append(f"{chance.uniform(-1e4, 1e4):.{chance.randrange(20)}f}")
            # Just below, on and above the middle between two doubles.
            middle = (2 * chance.randrange(2**52, 2**53) + 1) * 5**20
            texts.append(f"{middle + chance.randrange(-1, 2)}e-20")
        self.given(packet('name="x" type="text-float" delimiter="10"'), "\n".join([*texts, ""]).encode())
        self.assertEqual([float(each).hex() for each in self.column("x")], [float(each).hex() for each in texts])

    def test_integers_have_a_size_or_a_delimiter(self) -> None:
        members = ('name="d" type="text-int" delimiter="\';\'"', 'name="o" type="text-octal" size="8"')
        self.given(
            packet(*members, 'name="h" type="text-hex" delimiter="\' \'"'),
            b" +007 ;0000644\0fF -9223372036854775808;     17 FFFFFFFFFFFFFFFF ",
        )
        self.assertEqual(self.fields(), [{"d": 7, "o": 0o644, "h": 255}, {"d": -(2**63), "o": 15, "h": 2**64 - 1}])

    def test_what_spells_no_number_is_invalid(self) -> None:
        for kind, texts in (
            ("text-int", ["1.5", "-", "1 2", "x", "9223372036854775808", "18446744073709551617", "0" * 65]),
            ("text-hex", ["-1", "g", "1" + "0" * 16]),
            ("text-octal", ["8"]),
            ("text-float", [".", "1e", "1e+", "e1", "1.2.3", "nan", "--1"]),
        ):
            self.given(sized(f'name="x" type="{kind}" delimiter="44"'), with_lengths(*map(str.encode, texts)))
            self.assertEqual([each.get("problems") for each in self.packets()], [["invalid"]] * len(texts))
        self.assertIn("s.x is '1.2.3', which is no text-float", self.said("decode", "--list", "all"))

    def test_a_blank_one_is_absent(self) -> None:
        field = "type=\"text-int\" delimiter=\"',', '*'\""
        members = (f'name="a" {field} valid="a > 0"', f'name="xs" {field} count="a"', f'name="z" {field} scale="0.5"')
        self.given(packet(*members, 'name="end" type="u8" const="\'*\'"'), b"3,4,,6,8*" + b",  *" + b"1,9*")
        self.assertEqual(
            self.fields(),
            [{"a": 3, "xs": [4, 6], "z": 4.0, "end": 42}, {"xs": [], "end": 42}, {"a": 1, "xs": [9], "end": 42}],
        )
        self.assertEqual(self.cells("a"), ["3", "", "1"])
        self.assertEqual(self.cells("xs"), ["[4,null,6]", "[]", "[9]"])
        self.assertEqual(self.matches("not has(z)"), [1, 2])
        self.assertEqual(self.matches("sum(xs) == 10"), [0])

    def test_a_delimiter_that_never_comes_costs_a_gap(self) -> None:
        self.given(packet('name="x" type="string" delimiter="44"'), b"a" * 5000 + b",b,c,d")
        self.assertEqual(self.column("x"), ["a" * 4096, "b", "c"])

    def test_mistakes_are_named(self) -> None:
        self.rejected("needs 'size' or 'delimiter'", 'name="x" type="text-int"')
        self.rejected("None may be a letter", 'name="x" type="text-float" delimiter="\'.\'"')
        self.rejected("'bits' does not apply", 'name="x" type="varint" bits="8"')
        self.rejected("'delimiter' does not apply", 'name="x" type="u8" delimiter="44"')


class Texts(Case):
    def test_a_switch_and_conditions_go_by_text(self) -> None:
        top = '<structure name="A"/><structure name="B"/><structure name="C"/>'
        switch = """<switch name="s" on="t"><case value="'ab', 'a,..'" type="A"/><case value="'a', ''" type="B"/>
                    <default type="C"/></switch>"""
        tests = ('name="p" type="u8" if="t != \'ab\'"', "<pad bits=\"pick(t, 'é', 8, &quot;a&quot;, 16, 0)\"/>")
        for charset in ("utf-8", "latin1", "windows-1252", "utf-16le", "utf-16be", "utf-32le", "utf-32be"):
            texts = {"ab": b"", "abc": b"1", "a": b"1..", "": b"1", "é": b"1.", "a,..": b"1"}
            stream = b"".join((text + "\0").encode(charset) + rest for text, rest in texts.items())
            self.given(packet(f'name="t" type="string" charset="{charset}"', switch, *tests, top=top), stream)
            self.assertEqual([each["kind"] for each in self.packets()], list("ACBBCA"), charset)
            self.assertEqual(self.column("t"), list(texts))

    def test_utf16_follows_the_structure_unless_a_mark_leads(self) -> None:
        members = ('name="t" type="string" size="8" charset="utf-16"', 'name="x" type="u8" const="1" if="t == \'a𝄞\'"')
        stream = "a𝄞\0".encode("utf-16le") + b"\x01" + "\ufeffa𝄞".encode("utf-16be") + b"\x01"
        self.given(packet(*members).replace("<packet>", '<packet endian="little">'), stream)
        self.assertEqual(self.fields(), 2 * [{"t": "a𝄞", "x": 1}])

    def test_a_call_sign_and_a_squawk(self) -> None:
        """The first call sign is the example of Sun's "The 1090 Megahertz Riddle"."""
        members = ('name="call" type="string" charset="icao" bits="48"', '<pad bits="4"/>')
        code = 'name="code" type="string" charset="octal" bits="12"'
        stream = bytes.fromhex("2CC371C32CE0") + (0o7700).to_bytes(2) + b"!" + bytes.fromhex("040000000000 0009")
        self.given(packet(*members, code, 'name="why" type="u8" if="code == \'7700\'"'), stream)
        self.assertEqual(
            self.fields(), [{"call": "KLM1023 ", "code": "7700", "why": 33}, {"call": "A       ", "code": "0011"}]
        )
        self.assertEqual(self.matches('call == "A       " and code != "7700"'), [1])

    def test_a_missing_case_shows_the_text(self) -> None:
        switch = '<switch name="w" on="t"><case value="\'ab\'"/></switch>'
        self.given(sized('name="t" type="string" size="2"', switch), with_lengths(b"xy"))
        self.assertIn("has no case for t = 'xy'", self.said("decode", "--list", "all"))

    def test_characters_are_still_numbers_beside_a_number(self) -> None:
        switch = '<switch name="s" on="c"><case value="\'A\', 66" type="varint"/><default/></switch>'
        top = '<structure name="varint"><element name="x" type="u8" if="c == \'A\'"/></structure>'
        self.given(packet('name="c" type="u8"', switch, top=top), b"A\x81BC")
        self.assertEqual(self.column("s"), [{"x": 129}, {}, None])

    def test_mistakes_are_named(self) -> None:
        text = 'name="t" type="string" charset="latin1"'
        self.rejected("can only be compared with a string", 'name="n" type="u8" valid="n == \'ab\'"')
        self.rejected("'t' holds text", text, '<pad bits="t + 1"/>')
        self.rejected("can never hold the text '数'", text, "<pad bits=\"t == '数'\"/>")
        self.rejected("is a text in quotes", text, '<switch name="s" on="t"><case value="\'a\', 1"/></switch>')
        self.rejected("a multiple of 6", 'name="t" type="string" charset="icao" bits="8"')
        self.rejected("only in there", "<pad bits=\"t == 'a'\"/>", top=f"<preamble><element {text}/></preamble>")


class Formats(Case):
    def test_bytes_stand_in_the_order_of_their_letters(self) -> None:
        for order, code, value in (("CDAB", "f", 123456.0), ("BADC", "i", -123456789), ("GHEFCDAB", "d", math.pi)):
            big = struct.pack(">" + code, value)
            kind = {"f": "f32", "i": "i32", "d": "f64"}[code]
            schema = packet(f'name="x" type="{kind}" endian="{order}"')
            for around in ("<packet>", '<packet endian="little">'):
                self.given(schema.replace("<packet>", around), bytes(big[ord(each) - ord("A")] for each in order))
                self.assertEqual(self.column("x"), [value])
        self.rejected("for a number of 32 bits", 'name="x" type="u16" endian="CDAB"')

    def test_the_examples_of_mil_std_1750a(self) -> None:
        self.given(packet('name="x" type="mil1750a"'), bytes.fromhex("4000007F 50000004 400000FF 80000000 9FFFFF04"))
        self.assertEqual(self.column("x"), [2.0**126, 10, 0.25, -1, (Fraction(-3, 4) - Fraction(1, 2**23)) * 16])
        self.given(packet('name="x" type="mil1750a" bits="48"'), bytes.fromhex("400000000001 A00000FF0000"))
        self.assertEqual(self.column("x"), [0.5 + 2.0**-39, -0.375])

    def test_checksums_are_negated_inverted_or_spelt(self) -> None:
        data = b"123456789"
        for element, trailer in (
            ('type="u8" checksum="-sum"', bytes([-sum(data) % 256])),
            ('type="u16" checksum="~sum"', (~sum(data) % 65536).to_bytes(2)),
            ('type="u8" checksum="~xor"', bytes([reduce(xor, data, 255)])),
            ('type="u32" checksum="~crc32"', (~zlib.crc32(data) % 2**32).to_bytes(4)),
            ('type="text-hex" size="2" checksum="-sum"', b"%02X" % (-sum(data) % 256)),
            ('type="text-hex" size="3" checksum="sum"', b"%03X" % sum(data)),
            ('type="text-hex" size="8" checksum="crc32"', b"%08x" % zlib.crc32(data)),
        ):
            schema = packet('name="b" type="bytes" size="9"', f'name="c" {element}')
            self.given(schema, data + trailer + b"0" + data[1:] + trailer + data + trailer)
            self.assertEqual([each.get("problems") for each in self.packets()], [None, ["checksum"], None], element)
        self.rejected("but not negated", 'name="c" type="u8" checksum="-crc8"')


class Messages(Case):
    def test_a_bare_delimiter_is_told_its_quotes(self) -> None:
        for bare in (",", ";", " ", ",*"):
            self.rejected("such as ',', '*'", f'name="x" type="text-int" delimiter="{bare}"')

    def test_a_reason_names_an_array_once(self) -> None:
        for count in ("2, 2", "1, 2, 2"):
            self.given(sized(f'name="m" type="u8" count="{count}" const="1"'), with_lengths(bytes([1, 1, 1, 7])))
            self.assertRegex(self.said("decode"), r"[^.]s\.m is 7, but must be 1")


class Meanings(Case):
    def test_flags_show_the_names_that_are_set(self) -> None:
        items = {"Idle": 0, "Armed": 1, "Hot": 2, "Both": 12}
        top = '<enum name="F" flags="true">' + "".join(f'<item name="{n}" value="{v}"/>' for n, v in items.items())
        self.given(packet('name="f" type="u8" enum="F"', top=top + "</enum>"), bytes([0, 1, 3, 14, 0x45, 4]))
        shown = ["Idle", "Armed", "Armed|Hot", "Hot|Both", "Armed|0x44", 4]
        self.assertEqual(self.column("f"), shown)
        self.assertEqual(self.cells("f"), [str(each) for each in shown])
        self.assertEqual(self.matches('f in {"Hot | Armed", "Armed|0x44"}'), [2, 4])
        self.assertEqual(self.matches("f & F.Hot"), [2, 3])

    def test_what_is_not_available_has_no_value(self) -> None:
        members = (
            'name="t" type="i16" scale="0.5" missing="-32768, 100..200"',
            'name="m" type="u8" enum="M" missing="M.Unknown"',
            'name="r" type="f32" missing="-999.9, NaN"',
            'name="xs" type="u64" count="2" missing="0xFFFFFFFFFFFFFFFF"',
        )
        top = '<enum name="M"><item value="1" name="On"/><item value="9" name="Unknown"/></enum>'
        rows = [(3, 1, 1.5, 1, 2**63), (-32768, 9, -999.9, 2**64 - 1, 4), (150, 2, math.nan, 5, 6), (9, 9, 2.5, 0, 0)]
        self.given(packet(*members, top=top), b"".join(struct.pack(">hBfQQ", *row) for row in rows))
        self.assertEqual(self.column("t"), [1.5, None, None, 4.5])
        self.assertEqual(self.column("t", "--raw"), [row[0] for row in rows])
        self.assertEqual(self.fields()[1], {"t": None, "m": None, "r": None, "xs": [None, 4]})
        self.assertEqual(self.cells("m"), ["On", "", "2", ""])
        self.assertEqual(self.cells("r"), ["1.5", "", "", "2.5"])
        self.assertEqual(self.cells("xs")[:2], [f"[1,{2**63}]", "[null,4]"])
        self.assertEqual([self.statistics("t")[key] for key in ("count", "min", "max")], [2, 1.5, 4.5])
        self.assertEqual([self.statistics(term)["count"] for term in ("r", "xs", "raw(t)")], [2, 7, 4])
        self.assertEqual(self.matches("t < 2"), [0])
        self.assertEqual(self.matches("not has(r)"), [1, 2])
        self.assertEqual(self.matches('m != "On"'), [2])
        self.assertEqual(self.matches("max(xs) == 4 and raw(t) == -32768"), [1])
        self.rejected("can never be 65535", 'name="t" type="i16" missing="0xFFFF"')

    def test_limits_judge_a_value_as_it_is_shown(self) -> None:
        members = (
            'name="v" type="i8" scale="0.1" warn-outside="-0.1..0.3" alarm-outside="..0.6" missing="127"',
            'name="f" type="f32" range="0..0.1"',
        )
        rows = [(-2, 0.1), (-1, 0), (3, 0.11), (4, math.nan), (6, 0), (7, 0), (127, 0)]
        self.given(packet(*members), b"".join(struct.pack(">bf", *row) for row in rows))
        self.assertEqual([self.matches(f"alert(v) == {level}") for level in range(3)], [[1, 2], [0, 3, 4], [5]])
        self.assertEqual(self.matches("alert(f)"), [2, 3])
        self.rejected("from a lower to a higher", 'name="v" type="u8" range="5..1"')
