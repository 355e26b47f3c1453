"""How elements become tables and lines. The expected values follow from the bytes that each test packs."""

import json
import math
import struct

from export_case import ExportCase, cells, json_lines, records

KINDS = """
    <structure name="Point"><element name="x" type="i8"/><element name="y" type="u8" if="x != 0"/></structure>
    <structure name="Line"><element name="n" type="u8"/><element name="points" type="Point" count="n"/></structure>
    <structure name="Shape"><element name="n" type="u8"/><element name="lines" type="Line" count="n"/></structure>
    <structure name="Box"><element name="low" type="Point"/><element name="high" type="Point"/></structure>
    <structure name="Never"><element name="z" type="u8"/></structure>
    <packet><element name="time" type="u8"/><element name="id" type="u8"/>
      <switch name="body" on="id"><case value="1" type="Shape"/><case value="2" type="Box"/>
        <case value="3" type="Never"/><default/></switch></packet>"""
SHAPE = bytes([10, 1, 3, 2, 255, 7, 0, 0, 1, 5, 6])
BOX = bytes([11, 2, 1, 2, 0])
OTHER = bytes([12, 9])
NO_LINES = bytes([13, 1, 0])


class Values(ExportCase):
    def test_integers_keep_every_digit(self) -> None:
        unsigned = sorted({0, 2**64 - 1, 2**53 + 1, *(10**k + d for k in range(20) for d in (-1, 0, 1))})
        unsigned += [pow(3, k, 2**64) >> k % 64 for k in range(3000)]
        self.given(
            '<packet><element name="u" type="u64"/><element name="i" type="i64" count="1"/></packet>',
            b"".join(struct.pack(">QQ", value, value ^ 2**63) for value in unsigned),
        )
        wanted = [(value, [value - 2**63]) for value in unsigned]
        self.assertEqual([(int(row["u"]), json.loads(row["i"])) for row in records(self.export("csv"))], wanted)
        self.assertEqual([tuple(line["fields"].values()) for line in json_lines(self.export("jsonl"))], wanted)

    def test_short_integers_in_lists(self) -> None:
        self.given(
            '<packet><element name="a" type="i16" count="65536"/></packet>', struct.pack(">65536H", *range(65536))
        )
        self.assertEqual(json.loads(records(self.export("csv"))[0]["a"]), [*range(32768), *range(-32768, 0)])

    def test_floats_read_back_to_the_same_bits(self) -> None:
        values = [0.1, -0.0, 1e300, 5e-324, -1.7976931348623157e308, 123456789.0, math.inf, -math.inf, math.nan]
        values += [(-1) ** k * (pow(7, k, 10**13) // 10 ** (k % 13) / 10 ** (k % 11)) for k in range(3000)]
        self.given(
            '<packet><element name="d" type="f64"/><element name="s" type="f32"/>'
            '<element name="h" type="f16" count="2"/></packet>',
            b"".join(struct.pack(">dfee", value, 0.1, -1.5, math.nan) for value in values),
        )
        rows = records(self.export("csv"))
        self.assertEqual([repr(float(row["d"])) for row in rows], list(map(repr, values)))
        usual = [(row["d"], repr(value)) for row, value in zip(rows, values, strict=True) if 1e-3 <= abs(value) < 1e5]
        self.assertEqual([ours for ours, _ in usual], [shortest for _, shortest in usual])
        self.assertEqual((rows[0]["s"], json.loads(rows[0]["h"])), ("0.1", [-1.5, "NaN"]))

    def test_absent_and_empty_differ(self) -> None:
        self.given(
            '<packet><element name="on" type="bool" bits="8"/><element name="a" type="u8" count="0" if="on"/>'
            '<element name="t" type="string" if="on"/><element name="b" type="bytes" size="0" if="on"/></packet>',
            b"\1\0\0",
        )
        self.assertEqual(
            self.export("csv"), b'packet,offset,on,a,t,b,problems\r\n0,0,true,"[]","","",\r\n1,2,false,,,,\r\n'
        )

    def test_labels_scales_encodings_and_decimal_commas(self) -> None:
        self.given(
            """<enum name="E"><item value="1" name="On"/></enum><packet><element name="e" type="u8" enum="E"/>
            <element name="v" type="i8" scale="0.5"/><element name="m" type="i8" scale="0.5" enum="E"/>
            <element name="h" type="uint" bits="12" encoding="hex"/>
            <element name="b" type="int" bits="4" encoding="bin"/>
            <element name="l" type="u8" count="2" enum="E"/></packet>""",
            bytes([1, 253, 1, 0x0A, 0xBE, 1, 2, 7, 4, 255, 0xFF, 0xF5, 3, 1]),
        )

        def values(*options: str, delimiter: str = ",") -> list[list[str]]:
            return [row[2:-1] for row in cells(self.export("csv", *options), delimiter)[1:]]

        plain = [["On", "-1.5", "On", "171", "-2", '["On",2]'], ["7", "2.0", "-0.5", "4095", "5", '[3,"On"]']]
        self.assertEqual(values(), plain)
        self.assertEqual(values("--semicolon", delimiter=";"), plain)
        self.assertEqual(values("--raw")[0], ["1", "-3", "1", "171", "-2", "[1,2]"])
        self.assertEqual([row[3:5] for row in values("--encodings")], [["0x0AB", "-0b0010"], ["0xFFF", "0b0101"]])
        self.assertEqual(
            [row[1:3] for row in values("--decimal-comma", delimiter=";")], [["-1,5", "On"], ["2,0", "-0,5"]]
        )

    def test_no_text_becomes_a_formula(self) -> None:
        guarded = ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", "\r1", "  =1", "-", "-1e", "\uff1d1", '=A("x",1)']
        kept = ["-12", "-1.5e+10", "a=1", 'say "hi", twice', "two\r\nlines", " x ", "a;b", "é"]
        self.given(
            '<packet><element name="t" type="string"/></packet>', b"".join(t.encode() + b"\0" for t in guarded + kept)
        )
        self.assertEqual([row["t"] for row in records(self.export("csv"))], ["'" + t for t in guarded] + kept)

    def test_no_name_or_label_becomes_a_formula_or_a_path(self) -> None:
        self.schema.write_text("""<SpaceSystem name="S"><TelemetryMetaData><ParameterTypeSet>
            <EnumeratedParameterType name="T"><IntegerDataEncoding/>
            <EnumerationList><Enumeration value="1" label="=cmd()"/></EnumerationList></EnumeratedParameterType>
            </ParameterTypeSet><ParameterSet><Parameter name="@p" parameterTypeRef="T"/></ParameterSet><ContainerSet>
            <SequenceContainer name="..\\up"><EntryList><ParameterRefEntry parameterRef="@p"/></EntryList>
            </SequenceContainer></ContainerSet></TelemetryMetaData></SpaceSystem>""")
        self.stream.write_bytes(b"\1")
        self.export("csv", "--framing", "layout", "-o", "out/")
        self.assertEqual(
            {name: cells(text) for name, text in self.files("out").items()},
            {"_up.csv": [["packet", "offset", "'@p", "problems"], ["0", "0", "'=cmd()", ""]]},
        )

    def given_plain_cases(self) -> None:
        self.given(
            """<structure name="A"><element name="v" type="u8"/></structure>
            <packet><element name="id" type="u8"/><switch name="body" on="id" size="1">
            <case value="0" type="A"/><case value="1" type="string"/><default type="bytes"/></switch></packet>""",
            b"\0\7\1x\2\xab",
        )

    def test_a_case_without_a_structure_is_chosen_by_its_type(self) -> None:
        self.given_plain_cases()
        header = ["packet", "offset", "body"]
        self.assertEqual(cells(self.export("csv", "--field", "bytes.body")), [header, ["2", "4", "ab"]])
        self.assertEqual(cells(self.export("csv", "--field", "string.body")), [header, ["1", "2", "x"]])
        self.assertEqual(self.export("raw", "--field", "bytes.body"), b"\2\xab")
        self.assertEqual(len(records(self.export("csv", "--field", "body"))), 3)
        self.refused(2, "'bytes.id' has no value", "csv", "--field", "bytes.id")

    def test_a_folder_that_is_named_like_a_file_is_explained(self) -> None:
        self.given_plain_cases()
        self.assertIn(b"Add --one-table", self.attempt("csv", "-o", "out.csv").stderr)
        self.assertEqual(sorted(self.files("out.csv")), ["A.csv", "Packet.csv"])
        self.assertNotIn(b"--one-table", self.attempt("csv", "-o", "out").stderr)
        self.assertNotIn(b"--one-table", self.attempt("csv", "--one-table", "-o", "one.csv").stderr)
        self.assertEqual(len(records((self.folder / "one.csv").read_bytes())), 3)

    def test_names_that_collide_stay_apart(self) -> None:
        self.given(
            """<structure name="Ä"><element name="v" type="u8"/><element name="w" type="u8"/></structure>
            <structure name="ä"><element name="v" type="i16"/><element name="w" type="f32"/></structure>
            <packet><element name="offset" type="u8"/><element name="a" type="u8"/><element name="A" type="u8"/>
            <switch name="s" on="a"><case value="0" type="Ä"/><case value="1" type="ä"/></switch></packet>""",
            bytes([9, 0, 8, 200, 4]) + struct.pack(">BBBhf", 7, 1, 6, -300, 2.5),
        )
        self.assertEqual(
            cells(self.export("csv")),
            [
                [
                    "packet",
                    "offset",
                    "kind",
                    "Packet.offset",
                    "a",
                    "Packet.A",
                    "s.v",
                    "Ä.s.w",
                    "Packet.ä.s.w",
                    "problems",
                ],
                ["0", "0", "Ä", "9", "0", "8", "200", "4", "", ""],
                ["1", "5", "ä", "7", "1", "6", "-300", "", "2.5", ""],
            ],
        )
        self.export("csv", "-o", "out")
        self.assertEqual(self.files("out").keys(), {"Ä.csv", "ä-2.csv"})

    def test_a_marked_packet_keeps_what_was_read(self) -> None:
        self.given(
            """<structure name="B"><element name="a" type="u8"/><element name="b" type="u8"/></structure>
            <packet><element name="n" type="u8"/><element name="body" type="B" size="n"/></packet>""",
            bytes([2, 1, 2, 1, 3, 2, 4, 5]),
        )
        rows = [row[3:] for row in cells(self.export("csv"))[1:]]
        self.assertEqual(rows, [["1", "2", ""], ["3", "", "too-short"], ["4", "5", ""]])

    def test_an_item_that_failed_is_not_listed(self) -> None:
        item = '<structure name="Item"><element name="x" type="u8"/></structure>'
        for attributes, wanted in (
            ('type="u8" until="v == 0"', [[7, 8], []]),
            ('type="varint" count="3"', [[7, 8], []]),
            ('type="u8" count="2,2"', [[[7, 8]], []]),
            ('type="varint" count="2,2"', [[[7, 8]], []]),
            ('type="Item" size="1" count="3"', [[7, 8], []]),
        ):
            with self.subTest(attributes):
                self.given(
                    f"""{item}<structure name="B"><element name="v" {attributes}/></structure>
                    <packet><element name="n" type="u8"/><element name="b" type="B" size="n"/></packet>""",
                    bytes([2, 7, 8, 0]),
                )
                lists = [json.loads(row[3] or "[]") for row in cells(self.export("csv"))[1:]]
                self.assertEqual(lists, wanted)


class Selections(ExportCase):
    def setUp(self) -> None:
        super().setUp()
        self.given(KINDS, SHAPE + BOX + OTHER + NO_LINES)

    def table(self, *options: str) -> list[str]:
        return ["|".join(row) for row in cells(self.export("csv", *options))]

    def test_each_kind_that_occurs_has_a_table(self) -> None:
        self.export("csv", "-o", "out")
        self.assertEqual(
            {name: ["|".join(row) for row in cells(text)] for name, text in self.files("out").items()},
            {
                "Packet.csv": ["packet|offset|time|id|problems", "2|16|12|9|"],
                "Box.csv": [
                    "packet|offset|time|id|body.low.x|body.low.y|body.high.x|body.high.y|problems",
                    "1|11|11|2|1|2|0||",
                ],
                "Shape.csv": [
                    "packet|offset|time|id|body.n|body.lines.n|body.lines.points.x|body.lines.points.y|problems",
                    "0|0|10|1|3|[2,0,1]|[[-1,0],[],[5]]|[[7,null],[],[6]]|",
                    "3|18|13|1|0|[]|[]|[]|",
                ],
            },
        )

    def test_a_structure_has_a_row_for_each_occurrence(self) -> None:
        self.assertEqual(
            self.table("--structure", "Point", "--field", "time", "--field", "Line.n"),
            [
                "packet|offset|path|index|index2|x|y|time|body.lines.n",
                "0|0|body.lines.points|0|0|-1|7|10|2",
                "0|0|body.lines.points|0|1|0||10|2",
                "0|0|body.lines.points|2|0|5|6|10|1",
                "1|11|body.low|||1|2|11|",
                "1|11|body.high|||0||11|",
            ],
        )
        self.assertEqual(self.table("--structure", "body.high"), ["packet|offset|x|y", "1|11|0|"])
        self.assertEqual(
            self.table("--structure", "Line")[1:], ["0|0|0|2|[-1,0]|[7,null]", "0|0|1|0|[]|[]", "0|0|2|1|[5]|[6]"]
        )

    def test_fields_make_one_table_in_their_order(self) -> None:
        self.assertEqual(
            self.table("--field", "high.x", "--field", "Shape.n", "--field", "length"),
            ["packet|offset|length|body.high.x|body.n", "0|0|11||3", "1|11|5|0|", "3|18|3||0"],
        )

    def test_several_structures_are_files_or_one_table(self) -> None:
        both = ("--structure", "Box", "--structure", "Never", "--field", "time")
        self.export("csv", *both, "-o", "out")
        self.assertEqual(
            self.files("out"),
            {
                "Box.csv": b"packet,offset,low.x,low.y,high.x,high.y,time\r\n1,11,1,2,0,,11\r\n",
                "Never.csv": b"packet,offset,z,time\r\n",
            },
        )
        self.assertEqual(self.table(*both)[1:], ["1|11|Box|1|2|0|||11"])
        self.export("csv", *both, "--one-table", "-o", "one.csv")
        self.assertEqual(self.files()["one.csv"], self.export("csv", *both))

    def test_json_lines_keep_the_way_to_what_is_chosen(self) -> None:
        def fields(*options: str) -> dict[int, object]:
            return {line["packet"]: line["fields"] for line in json_lines(self.export("jsonl", *options))}

        box = {"low": {"x": 1, "y": 2}, "high": {"x": 0}}
        self.assertEqual(fields("--structure", "Box", "--field", "time"), {1: {"time": 11, "body": box}})
        lines = [{"points": [{"y": 7}, {}]}, {"points": []}, {"points": [{"y": 6}]}]
        self.assertEqual(fields("--field", "points.y"), {0: {"body": {"lines": lines}}})

    def test_packets_are_chosen_by_number_and_filter(self) -> None:
        self.assertEqual(self.export("raw", "--packets", "3..,0", "--packets", "0..0"), SHAPE + NO_LINES)
        self.assertEqual(self.export("raw", "--packets", "..2", "--where", "time > 10"), BOX + OTHER)
        self.assertEqual(self.export("raw", "--structure", "Point"), SHAPE + BOX)
        self.assertEqual(self.table("--field", "id", "--where", "time == 12"), ["packet|offset|id", "2|16|9"])
        self.assertEqual(self.table("--field", "id", "--where", "time == 99"), ["packet|offset|id"])

    def test_a_wrong_request_says_what_is_wrong(self) -> None:
        self.refused(2, "no structure 'Shap'. Did you mean 'Shape'?", "csv", "--structure", "Shap", "-o", "out")
        self.refused(2, "'time' is not a structure", "csv", "--structure", "time")
        self.refused(2, "'x' is ambiguous", "jsonl", "--field", "x")
        self.refused(2, "ends before it starts", "csv", "--packets", "5..4")
        self.refused(2, "'1-3' is neither", "csv", "--packets", "1-3")
        self.refused(2, "--semicolon does not apply", "jsonl", "--semicolon")
        self.refused(2, "--split needs -o", "raw", "--split", "kind")
        self.refused(2, "needs -o", "parquet")
        self.refused(2, "several values of 'Point.x'", "raw", "--split", "Point.x", "-o", "out")
