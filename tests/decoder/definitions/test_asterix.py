"""ASTERIX in the JSON of asterix-specs. Blocks are written by hand, by the rules of the standard's part 1."""

import json
from typing import Any

from reader_case import ReaderCase

Json = dict[str, Any]


def tagged(tag: str, contents: object = ()) -> Json:
    return {"tag": tag, "contents": contents}


def free(contents: Json) -> Json:
    return tagged("ContextFree", contents)


RAW = tagged("ContentRaw")
SPARE = tagged("UapItemSpare")


def element(bits: int, content: Json = RAW) -> Json:
    return tagged("Element", {"bitSize": bits, "rule": content if content["tag"] == "Dependent" else free(content)})


def item(name: str, variation: Json, title: str = "") -> Json:
    return {"name": name, "title": title, "rule": variation if variation["tag"] == "Dependent" else free(variation)}


def part(name: str, bits: int, content: Json = RAW) -> Json:
    return tagged("Item", item(name, element(bits, content)))


def group(*parts: Json) -> Json:
    return tagged("Group", parts)


def number(value: int) -> Json:
    return tagged("NumInt", value)


def quantity(over: Json, unit: str, sign: str = "Unsigned", *constraints: Json) -> Json:
    lsb = tagged("NumDiv", {"numerator": number(1), "denominator": over})
    return tagged("ContentQuantity", {"signedness": tagged(sign), "lsb": lsb, "unit": unit, "constraints": constraints})


def repetitive(variation: Json, count_bytes: int | None) -> Json:
    kind = tagged("RepetitiveRegular", {"byteSize": count_bytes}) if count_bytes else tagged("RepetitiveFx")
    return tagged("Repetitive", {"type": kind, "variation": variation})


def dependent(paths: list[list[str]], default: Json, *cases: tuple[list[int], Json]) -> Json:
    return tagged("Dependent", {"path": paths, "default": default, "cases": cases})


def profile(*slots: str | Json) -> list[Json]:
    return [tagged("UapItem", slot) if isinstance(slot, str) else slot for slot in slots]


def edition(tag: str, category_number: int, **parts: object) -> str:
    head = {"category": category_number, "title": "Test", "edition": {"major": 1, "minor": 2}}
    return json.dumps(tagged(tag, head | parts), indent=1)


def category(*items: Json, uap: Json | None = None, category_number: int = 9) -> str:
    uap = uap or tagged("Uap", profile(*(each["name"] for each in items)))
    return edition("AsterixBasic", category_number, catalogue=items, uap=uap)


def block(records: str, category_number: int = 9) -> bytes:
    body = bytes.fromhex(records)
    return bytes([category_number]) + (len(body) + 3).to_bytes(2, "big") + body


def place_of(text: str, word: str) -> str:
    before = text[: text.index(word)].split("\n")
    return f"main:{len(before)}:{len(before[-1]) + 1}"


class AsterixTest(ReaderCase):
    def records(self, definition: str, records: str, *options: str) -> list[Any]:
        self.write("main", definition)
        (packet,) = self.packets(block(records), *options)
        self.assertEqual((packet["kind"], packet.get("problems", [])), ("CAT009", []))
        return list(packet["fields"]["records"])

    def problems(self, definition: str, *records: str) -> list[list[str]]:
        self.write("main", definition)
        return [packet.get("problems", []) for packet in self.packets(b"".join(map(block, records)))]

    def test_contents(self) -> None:
        definition = category(
            item("010", group(part("SAC", 4), tagged("Spare", 3), part("3D", 1))),
            item("020", element(8, tagged("ContentTable", [[1, "North marker, <plain>"]]))),
            item("030", element(16, quantity(tagged("NumPow", {"base": 2, "exponent": 7}), "NM", "Signed"))),
            item("040", element(8, tagged("ContentInteger", {"signedness": tagged("Signed"), "constraints": []}))),
            item("050", group(tagged("Spare", 4), part("CODE", 12, tagged("ContentString", tagged("StringOctal"))))),
            item("060", element(24, tagged("ContentString", tagged("StringICAO")))),
            item("070", element(16, tagged("ContentString", tagged("StringAscii")))),
            item("080", element(64, tagged("ContentBds", tagged("BdsWithAddress")))),
            item("090", element(72)),
        )
        (record,) = self.records(definition, "ffc0 af 01 ffc0 fe f1c5 0406b9 4869 ffffffffffffffff 010203040506070809")
        self.assertEqual(
            record,
            {"I010": {"SAC": 10, "I3D": 1}, "I020": "North marker, <plain>", "I030": -0.5, "I040": -2}
            | {"I050": {"CODE": "0705"}, "I060": "A Z9", "I070": "Hi", "I080": 2**64 - 1, "I090": "010203040506070809"},
        )

    def test_units_descriptions_and_constraints_carry_over(self) -> None:
        limits = tagged("GreaterThanOrEqualTo", number(-8)), tagged("LessThan", number(8))
        words = {"documentation": {"definition": "How far\nit is.\n", "description": None}}
        self.write(
            "main", category(item("010", element(8, quantity(number(4), "m", "Signed", *limits)), "Range") | words)
        )
        self.assertEqual(
            self.attributes("I010"),
            {"name": "I010", "type": "i8", "scale": "0.25", "unit": "m", "range": "-8..7.75"}
            | {"description": "Range. How far it is.", "if": "fspec1 & 0x80"},
        )

    def test_extended_items_end_at_a_clear_fx_bit(self) -> None:
        closed = item("010", tagged("Extended", [part("A", 7), None, part("B", 15), None, part("C", 8)]))
        self.assertEqual(
            [record["I010"] for record in self.records(category(closed), "80 02  80 05 0006  80 07 0009 ff")],
            [{"A": 1}, {"A": 2, "B": 3}, {"A": 3, "B": 4, "C": 255}],
        )
        older = item("010", tagged("Extended", [part("A", 7), None, part("B", 7), None]))
        self.assertEqual(self.problems(category(older), "80 03 02", "80 03 03 00"), [[], ["const"]])

    def test_repetitive_items_are_lists(self) -> None:
        definition = category(
            item("010", repetitive(element(8), 1)),
            item("020", repetitive(group(part("X", 8), part("Y", 8)), 2)),
            item("030", repetitive(element(7, tagged("ContentTable", [[2, "Two"]])), None)),
            item("040", repetitive(group(part("P", 8), part("Q", 7)), None)),
        )
        self.assertEqual(
            self.records(definition, "f0 020708 00010506 0304 01030404  80 00"),
            [
                {
                    "I010": [7, 8],
                    "I020": [{"X": 5, "Y": 6}],
                    "I030": [1, "Two"],
                    "I040": [{"P": 1, "Q": 1}, {"P": 4, "Q": 2}],
                },
                {"I010": []},
            ],
        )
        self.write("stream", block("20 0304") + block("20 06"))
        for where, found in ("I030 == 2", [0]), ("records.I030 > 2", [1]), ("sum(I030) == 3", [0, 1]):
            lines = self.cli("export", "main", "stream", "--format", "jsonl", "--where", where).stdout.splitlines()
            self.assertEqual([json.loads(line)["packet"] for line in lines], found)

    def test_bare_needs_one_value_in_each_item(self) -> None:
        for members in (
            '<element name="y" type="u8"/>',
            '<element name="x" type="u8"/><element name="y" type="u8"/>',
            "",
        ):
            packet = '<packet><element name="x" type="S" count="2" bare="true"/></packet>'
            self.write("main", f'<schema><structure name="S">{members}</structure>{packet}</schema>')
            self.assertIn("error: 'bare' is for an array", self.reports(status=1)[0])

    def test_compound_and_explicit_items(self) -> None:
        subitems = [item("A", element(8)), *[None] * 6, item("B", repetitive(element(8), 1))]
        definition = category(item("010", tagged("Compound", subitems)), item("SP", tagged("Explicit", None)))
        self.assertEqual(
            self.records(definition, "c0 8180 05 0106 03abcd  c0 00 01"),
            [{"I010": {"A": 5, "B": [6]}, "SP": "abcd"}, {"I010": {}, "SP": ""}],
        )
        self.assertEqual(
            self.problems(definition, "80 40 00", "20 00", "81 00 00", "40 00", "40 05 00"),
            [["invalid"], ["invalid"], ["invalid"], ["bad-size"], ["too-short"]],
        )

    def test_dependent_contents_and_variations(self) -> None:
        speed = dependent([["020", "IM"]], RAW, ([1], quantity(number(2), "Mach")))
        shape = dependent([["010"], ["030", "T"]], element(4), ([0, 2], group(part("L", 1), part("R", 3))))
        definition = category(
            item("010", element(8)),
            item("020", group(part("IM", 1), part("AS", 7, speed))),
            item("030", group(part("T", 4), tagged("Item", item("C", shape)))),
        )
        self.assertEqual(
            self.records(definition, "e0 00 83 2b  e0 01 03 2b  20 2b"),
            [
                {"I010": 0, "I020": {"IM": 1, "AS": 1.5}, "I030": {"T": 2, "C": {"L": 1, "R": 3}}},
                {"I010": 1, "I020": {"IM": 0, "AS": 3}, "I030": {"T": 2, "C": 11}},
                {"I030": {"T": 2, "C": 11}},
            ],
        )

    def test_an_item_picks_the_profile_and_random_fields_follow_it(self) -> None:
        cases = [["plot", profile("010", "020", SPARE)], ["track", profile("010", "030", "020", tagged("UapItemRFS"))]]
        uap = tagged(
            "Uaps", {"cases": cases, "selector": {"item": ["010", "TYP"], "cases": [[0, "plot"], [1, "track"]]}}
        )
        items = item("010", group(part("TYP", 8))), item("020", element(8)), item("030", element(16))
        self.assertEqual(
            self.records(category(*items, uap=uap), "c0 00 07  f0 01 0102 03 02 0304 020005"),
            [
                {"I010": {"TYP": 0}, "I020": 7},
                {"I010": {"TYP": 1}, "I030": 258, "I020": 3, "RFS": [{"FRN": 3, "I020": 4}, {"FRN": 2, "I030": 5}]},
            ],
        )
        self.assertEqual(
            self.problems(category(*items, uap=uap), "a0 00 07", "80 02", "40 07", "90 01 01 04"),
            [["invalid"], ["no-case"], ["no-case"], ["invalid"]],
        )

    def test_further_categories_and_expansions(self) -> None:
        definition = category(item("RE", tagged("Explicit", tagged("ReservedExpansion"))))
        self.assertEqual(self.records(definition, "80 03 0107"), [{"RE": "0107"}])
        items = [*[None] * 7, item("Z", element(8))]
        for octets, field in (1, "03 01 07"), (None, "04 0180 07"):
            self.write("ref", edition("AsterixExpansion", 9, fspecByteSize=octets, items=items))
            self.assertEqual(self.records(definition, "80" + field, "--with", "ref"), [{"RE": {"Z": 7}}])

        self.write("other", category(item("010", element(8)), category_number=200))
        packets = self.packets(block("8005", 200) + block("8005", 201) + block("8001"), "--with", "other")
        self.assertEqual([each.get("problems", []) for each in packets], [[], ["no-case"], []])
        self.assertEqual((packets[0]["kind"], packets[0]["fields"]["records"]), ("CAT200", [{"I010": 5}]))
        self.write("again", definition)
        self.assertIn(
            "main defines category 009 already", self.cli("check", "main", "--with", "again", status=1).stderr
        )

        self.write("main", (self.folder / "ref").read_bytes())
        self.assertIn("only the Reserved Expansion Field of category 009", self.reports()[0])

    def test_an_unreadable_item_costs_only_the_blocks_that_have_it(self) -> None:
        definition = category(item("010", element(8)), item("020", tagged("Novel")), item("030", element(-8)))
        self.assertEqual(self.problems(definition, "80 01", "c0 01 02", "20 01"), [[], ["invalid"], ["invalid"]])
        first, second = self.reports()
        self.assertIn(place_of(definition, '"Novel"') + ": warning: The tag 'Novel' is not known here.", first)
        self.assertIn(place_of(definition, "-8") + ": warning: A whole number from 1", second)

    def test_files_as_they_are_saved(self) -> None:
        definition = category(item("010", element(8)))
        for saved in definition.encode("utf-8-sig"), definition.replace("\n", "\r\n").encode("utf-16"):
            self.write("main", saved)
            self.assertEqual(self.packets(block("8005"))[0]["fields"]["records"], [{"I010": 5}])

    def test_faults_have_their_place(self) -> None:
        missing = category(uap=tagged("Uap", profile("777")))
        for text, report in (
            ('{"catalogue": [\n  "é" 1]}', "main:2:7: error: This is not valid JSON."),
            ('{"catalogue": [', "main:1:16: error: The JSON is cut off."),
            ('{"catalogue": ' + "[" * 100_000, "error: JSON is limited to 256 levels"),
            ('{"catalogue": [], "number": 1}', "main:1:1: error: This is the JSON that asterix-specs published before"),
            (missing, place_of(missing, '"777"') + ": error: The catalogue has no item of this name."),
        ):
            self.write("main", text)
            self.assertIn(report, self.reports(status=1)[0])
