"""The command import, XTCE's conversion, and languages that are not read."""

import json
import re
import unittest
from pathlib import Path

from reader_case import ReaderCase

CORPUS = Path("../shared/corpus/xtce").resolve()
TABLE = "name,bits\na,8\n"


def xtce(encoding: str, more: str = "") -> str:
    return f"""<SpaceSystem name="S"><TelemetryMetaData><ParameterTypeSet>
<IntegerParameterType name="T">{encoding}{more}</IntegerParameterType></ParameterTypeSet>
<ParameterSet><Parameter name="v" parameterTypeRef="T" shortDescription="a &lt; b"/></ParameterSet>
<ContainerSet><SequenceContainer name="P"><EntryList><ParameterRefEntry parameterRef="v"/></EntryList>
</SequenceContainer></ContainerSet></TelemetryMetaData></SpaceSystem>"""


def leaves(value: object) -> list[object]:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return [value] if inner is None else [leaf for each in inner for leaf in leaves(each)]


class Import(ReaderCase):
    def test_no_input_is_overwritten(self) -> None:
        self.write("main", TABLE)
        self.write("other", TABLE)
        (self.folder / "link").symlink_to("other")
        for target in ["main", "./other", "link"]:
            self.cli("import", "main", "--with", "other", "--case", "1=main", "-o", target, status=1)
            self.assertEqual((self.folder / target).read_text(), TABLE)

    def test_carriers_and_unit_framing_go_into_the_schema(self) -> None:
        self.write("main", TABLE)
        packets = self.packets(b"\xc0\1\xc0\2\xc0", "--via", "slip", "--framing", "layout")
        self.assertEqual([each["fields"]["data"]["a"] for each in packets], [1, 2])

    def test_a_schema_is_not_converted(self) -> None:
        self.write("main", '<schema><packet><element name="a" type="u8"/></packet></schema>')
        self.assertIn("already", self.cli("import", "main", "-o", "out.xml", status=1).stderr)

    def test_languages_that_are_not_read(self) -> None:
        for text, advice in [
            ("meta:\n  id: a\nseq:\n  - id: b\n    type: u4\n", "Kaitai Struct schema. Write"),
            ('<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema" xmlns:dfdl="d"/>', "DFDL schema. Write"),
            (
                'TELEMETRY INST HEALTH BIG_ENDIAN "Health"\n  APPEND_ITEM A 8 UINT\n',
                "COSMOS definition. Export it as XTCE",
            ),
            ('LIN_description_file;\nLIN_protocol_version = "2.1";\n', "LDF (LIN). Convert it to DBC"),
            ('<AUTOSAR xmlns="http://autosar.org/schema/r4.0"/>', "ARXML. Convert it to DBC"),
            ('<NetworkDefinition xmlns="http://kayak.2codeornot2code.org/1.0"/>', "KCD (Kayak). Convert it to DBC"),
            ('FormatVersion=5.0\nTitle="Car"\n', "SYM (PCAN). Convert it to DBC"),
            ('asterix 250 "Test"\nedition 1.0\n', "Open the definition.json"),
            ("PK\3\4" + "\0" * 26 + "xl/workbook.xml", "Save each sheet as a CSV file"),
        ]:
            self.write("main", text)
            self.write("stream", TABLE)
            self.assertIn(advice, self.cli("decode", "main", "stream", status=1).stderr)

    def test_xtce_keeps_its_words(self) -> None:
        terms = '<Term exponent="0" coefficient="-40"/><Term exponent="1" coefficient="0.25"/>'
        calibrator = f"<DefaultCalibrator><PolynomialCalibrator>{terms}</PolynomialCalibrator></DefaultCalibrator>"
        self.write(
            "main",
            xtce(f"<IntegerDataEncoding>{calibrator}</IntegerDataEncoding>", "<UnitSet><Unit>K</Unit></UnitSet>"),
        )
        self.assertEqual(self.packets(b"\2", "--framing", "layout")[0]["fields"], {"v": -39.5})
        expected = {"name": "v", "type": "u8", "scale": "0.25", "offset": "-40", "unit": "K", "description": "a < b"}
        self.assertEqual(self.attributes("v"), expected)

    def test_xtce_that_cannot_be_said(self) -> None:
        self.write("main", xtce('<IntegerDataEncoding encoding="BCD"/>'))
        errors = self.cli("import", "main", "-o", "out.xml", status=1).stderr
        self.assertRegex(errors, r"main:\d:\d+: error: A schema cannot say this: this encoding of a number\.")
        self.assertFalse((self.folder / "out.xml").exists())

        alarm = '<DefaultAlarm><StaticAlarmRanges><WatchRange maxInclusive="9"/></StaticAlarmRanges></DefaultAlarm>'
        self.write("main", xtce("<IntegerDataEncoding/>", alarm))
        ran = self.cli("import", "main", "-o", "-")
        self.assertIn("warning: A schema cannot say this, so 'v' lacks it: the limits ..9.", ran.stderr)
        self.assertIn("<!-- A schema cannot say this, so 'v' lacks it: the limits ..9. -->", ran.stdout)

    @unittest.skipUnless(CORPUS.is_dir(), f"needs {CORPUS}")
    def test_missions_decode_to_the_same_values(self) -> None:
        """Names may change, and a parameter that comes twice is two elements."""
        for case in sorted(CORPUS.iterdir()):
            options = json.loads((case / "source.json").read_text())["options"]
            self.cli("import", str(case / "schema.xml"), *options, "-o", "out.xml")
            for raw in [[], ["--raw"]]:
                export = [str(case / "stream.bin"), "--format", "jsonl", *raw]
                want = self.cli("export", str(case / "schema.xml"), *export, *options).stdout.splitlines()
                got = self.cli("export", "out.xml", *export).stdout.splitlines()
                self.assertEqual(len(got), len(want), case.name)
                for ours, theirs in zip(map(json.loads, got), map(json.loads, want), strict=True):
                    self.assertEqual(ours.pop("kind"), re.sub(r"\W+", "_", theirs.pop("kind")), case.name)
                    if leaves(ours) != leaves(theirs):
                        self.assertCountEqual(leaves(ours), leaves(theirs), case.name)
