"""Packet tables in CSV. Expected values are those that struct packed."""

import math
import struct
from typing import Any

from reader_case import ReaderCase

HEADER = "name,data_type,bit_length\n"
PLAIN = HEADER + "volts,uint,16\ncelsius,int,8\n"


def packet(data: bytes, apid: int = 5) -> bytes:
    return struct.pack(">HHH", apid, 0xC000, len(data) - 1) + data


class Tables(ReaderCase):
    def values(self, table: str | bytes, data: bytes, *options: str) -> dict[str, Any]:
        self.write("main", table)
        (only,) = self.packets(packet(data), *options)
        self.assertNotIn("problems", only)
        return dict(only["fields"]["data"])

    def errors(self, table: str, *options: str) -> str:
        self.write("main", table)
        return self.cli("check", "main", *options, status=1).stderr

    def test_types_arrays_and_fill(self) -> None:
        table = HEADER + (
            'n,uint,4\nspare,fill,4\nx,float,32\ntag,str,24\nm,"int(2, 2)",8\ncounted,uint(n),16\nwide,uint,72\n'
            "rest,uint(expand),8\nlast,uint,16\n"
        )
        data = struct.pack(">Bf3s4b2H9s3BH", 0x2F, 1.5, b"ab", 1, -2, 3, -4, 500, 600, bytes(range(9)), 7, 8, 9, 1000)
        expected = {"n": 2, "x": 1.5, "tag": "ab", "m": [[1, -2], [3, -4]], "counted": [500, 600]}
        expected |= {"wide": bytes(range(9)).hex(), "rest": [7, 8, 9], "last": 1000}
        self.assertEqual(self.values(table, data), expected)

    def test_types_give_widths_and_byte_orders(self) -> None:
        table = "Mnemonic,Type,Size\na,U21,2\nb,F4321,4\nc,I2143,4\nd,uint16_t,\ne,uint8,3\nf,double,8\ng,char,2\n"
        data = struct.pack("<Hf", 513, 0.25) + b"\xff\xff\xfe\xff" + struct.pack(">H3Bd2s", 9, 1, 2, 3, 0.1, b"hi")
        expected = {"a": 513, "b": 0.25, "c": -2, "d": 9, "e": [1, 2, 3], "f": 0.1, "g": "hi"}
        self.assertEqual(self.values(table, data), expected)

    def test_offsets_count_from_the_packet_and_may_overlap(self) -> None:
        rows = [("apid", 5, 11), ("word", 56, 16), ("low", 68, 4), ("before", 48, 3)]
        expected = {"apid": 5, "word": 0x1234, "low": 4, "before": 7}
        for titles, spell in [
            ("bit_offset", "{0}"),
            ("Start Byte,Start Bit", "{1},{2}"),
            ("Byte Offset,Bit Offset", "{1},{0}"),
        ]:
            table = f"name,{titles},bits\n" + "".join(
                f"{name},{spell.format(at, *divmod(at, 8))},{bits}\n" for name, at, bits in rows
            )
            self.assertEqual(self.values(table, b"\xe0\x12\x34"), expected, titles)

    def test_a_table_may_list_the_primary_header(self) -> None:
        table = HEADER + "".join(f"h{i},uint,{bits}\n" for i, bits in enumerate([3, 1, 1, 11, 2, 14, 16, 8]))
        self.assertEqual(list(self.values(table, b"\x09").values()), [0, 0, 0, 5, 3, 0, 0, 9])

    def test_as_spreadsheets_save_them(self) -> None:
        for table in [
            PLAIN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
            PLAIN.replace(",", "\t").encode("utf-16"),
            PLAIN.replace("\n", "\r").encode(),
            b"Power packet,,\n,,\n\n NAME , Data Type ,Bit Length\nvolts, UINT ,16.0\n,,\n# remark\ncelsius,Int,0x08",
        ]:
            self.assertEqual(self.values(table, b"\x01\x02\xff"), {"volts": 258, "celsius": -1}, table)
            self.assertEqual(self.reports(), [])

    def test_meanings(self) -> None:
        table = (
            "name;bits;scale;bias;formula;states;unit;min;max;description\n"
            'a;8;0,5;-1;;;°C;0;60,5;"Two\nlines <b>"\nb;8;;;2*X^2 - x/4\nc;8;;;1 0.5 2\n'
            "d;8;;;iif(x .gt. 2, LN(x), 0)\ne;8;;;;0=Off, 3 = Not ready\nf;8;;;-x^2\n"
        )
        expected = {"a": 0.5, "b": 17.25, "c": 20.5, "d": math.log(3), "e": "Not ready", "f": -9}
        self.assertEqual(self.values(table, bytes([3] * 6)), expected)
        self.assertLessEqual(
            {"unit": "°C", "range": "0..60.5", "description": "Two\nlines <b>"}.items(), self.attributes("a").items()
        )

    def test_a_formula_that_is_not_understood_leaves_the_raw_value(self) -> None:
        self.assertEqual(self.values("name,bits,formula,unit\na,8,x*y,V\n", b"\x07"), {"a": 7})
        self.assertEqual(self.reports(), ["main:2:5: warning: The formula 'x*y' is not understood, so 'a' stays raw."])
        self.assertNotIn("unit", self.attributes("a"))

    def test_names_are_made_legal(self) -> None:
        table = "name,bits\n3v3,8\nBus volts (main),8\nx,8\nx,8\nnot,8\n"
        self.assertEqual(list(self.values(table, bytes(5))), ["_3v3", "Bus_volts_main", "x", "x_2", "not_"])

    def test_cases_by_apid_and_a_broken_table_costs_only_its_packets(self) -> None:
        self.write("main", PLAIN)
        self.write("more/science.csv", HEADER + "count,uint,8\n")
        self.write("broken.csv", HEADER + "a,unit,8\n")
        options = ["--with", "more/science.csv", "--with", "broken.csv"]
        self.assertIn("--case 100=main", self.cli("check", "main", *options, status=1).stderr)
        options += ["--case", "5=main", "--case", "0x10..0x11=science", "--case", "7=broken"]
        packets = self.packets(packet(b"\0\1\2") + packet(b"\3", 17) + packet(b"\4", 7), *options)
        self.assertEqual(
            [(each["kind"], each["fields"]["data"]) for each in packets],
            [("main", {"volts": 1, "celsius": 2}), ("science", {"count": 3}), ("Unknown", "04")],
        )
        self.assertIn("broken.csv:2:3: warning: 'unit' is not a type", self.cli("check", "main", *options).stderr)

    def test_other_framings_and_a_selector(self) -> None:
        self.write("main", "name,bits\na,8\nid,8\n")
        self.write("long.csv", "name,bits\na,8\nid,8\nb,16\n")
        options = ["--with", "long.csv", "--select", "id", "--case", "1=main", "--case", "2=long", "--framing"]
        for framing, stream in [("layout", b"\7\2\1\0\x08\1"), ("4", b"\7\2\1\0\x08\1\0\0")]:
            fields = [each["fields"] for each in self.packets(stream, *options, framing)]
            self.assertEqual(fields, [{"data": {"a": 7, "id": 2, "b": 256}}, {"data": {"a": 8, "id": 1}}])

    def test_ambiguous_columns_are_named_and_can_be_settled(self) -> None:
        table = "Mnemonic,Name,Length,Offset\nV,Volts,1,7\n"
        errors = self.errors(table)
        for words in [
            "1:10: error: The columns 'Mnemonic' and 'Name'",
            "1:15: error: 'Length'",
            "1:22: error: 'Offset'",
        ]:
            self.assertIn(words, errors)
        options = ["--column", "name=mnemonic", "--column", "byte_length=Length", "--column", "byte_offset=Offset"]
        self.assertEqual(self.values(table, b"\1\2", *options), {"V": 2})
        self.assertIn("No column has the title 'Typ'", self.errors(PLAIN, "--column", "data_type=Typ"))

    def test_titles_in_another_language(self) -> None:
        table = "Feld;Typ\na;uint8\nb;int8\nc;uint16\n"
        self.assertIn("--column name=TITLE", self.errors(table))
        options = ["--column", "name=Feld", "--column", "data_type=Typ"]
        self.assertEqual(self.values(table, b"\1\xff\0\3", *options), {"a": 1, "b": -1, "c": 3})

    def test_columns_make_a_table_of_any_text(self) -> None:
        self.write("more.csv", "Nom;Taille\nb;8\n")
        options = ["--column", "name=Nom", "--column", "bit_length=Taille", "--with", "more.csv", "--case", "5=main"]
        self.assertEqual(self.values("Nom;Taille\na;16\n", b"\1\2", *options), {"a": 258})

    def test_a_size_is_bits_or_bytes_only_where_the_types_agree(self) -> None:
        for rows in "a,uint8,1\nb,uint8,1\nc,uint16,16\n", "a,uint8,8\nb,uint8,8\nc,uint16,2\n":
            self.assertIn("'Size' may count bits or bytes", self.errors("Name,Type,Size\n" + rows))
        for rows, data, expected in [
            ("a,char,8\nb,char,8\nc,uint16,2\n", b"a" * 8 + b"b" * 8 + b"\1\2", ["a" * 8, "b" * 8, 258]),
            ("a,uint8,1\nb,uint8,1\nc,uint16,11\nd,uint8,3\n", b"\x80\x0b", [1, 0, 1, 3]),
            ("a,float,4\nb,uint8,8\n", struct.pack(">f", 1.5) + bytes(range(8)), [1.5, list(range(8))]),
        ]:
            self.assertEqual(list(self.values("Name,Type,Size\n" + rows, data).values()), expected)

    def test_states_may_be_binary(self) -> None:
        both = "00=Off; 01=On; 10=Safe; 11=Bad"
        table = f"name,bits,states\na,2,{both}\nb,6,{both}\nc,8,0b11=Three\n"
        self.assertEqual(self.values(table, bytes([2 << 6 | 11, 3])), {"a": "Safe", "b": "Bad", "c": "Three"})

    def test_cells_as_people_fill_them(self) -> None:
        table = (
            "name,type,bits,endian,scale,formula,unit,max\na,uchar,,-,1/16,N/A,n/a,0xF0\nSpare,,8\n"
            "b,signed char,-,-,-,y = raw / 2\nc,ushort,,LSB first\n"
        )
        self.assertEqual(self.values(table, b"\x18\0\xfd\1\2"), {"a": 1.5, "b": -1.5, "c": 513})
        self.assertEqual(self.reports(), [])
        self.assertEqual(self.attributes("a"), {"name": "a", "type": "u8", "scale": "0.0625", "range": "..240"})

    def test_cells_that_do_not_count_are_named(self) -> None:
        self.write("main", "name,bits,formula,scale\na,8,,0,5\nb,8,2*x,3\n")
        stray, twice = self.reports()
        self.assertIn("main:2:8: warning: This cell has no title", stray)
        self.assertIn("main:3:5: warning: 'b' has a formula, so its scale", twice)

    def test_all_errors_at_once(self) -> None:
        self.write(
            "main", "name;type;bits;scale\na;uint;1,024\nb;U21;12\nc;float;24\n;int;8\nd;int;8;1.500\ne;int;8;0,5"
        )
        places = [report.split(" error")[0] for report in self.reports(status=1)]
        self.assertEqual(places, ["main:2:8:", "main:3:3:", "main:4:1:", "main:5:1:", "main:6:9:"])
        self.assertIn(
            "main:3:1: error: This quote is never closed.", self.errors(HEADER + 'a,int,8\n"b,int,8\nc,int,8')
        )
