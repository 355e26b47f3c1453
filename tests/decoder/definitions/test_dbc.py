"""CAN DBC. Expected values are worked out by hand, or bit by bit from the format's numbering of bits."""

import random
import struct
from typing import Any

from reader_case import ReaderCase

EXTENDED = 1 << 31


def signal(name: str, place: str, scaling: str = "(1,0)") -> str:
    return f' SG_ {name} : {place} {scaling} [0|0] "" Node\n'


def message(number: int, name: str, *signals: str) -> str:
    return f"BO_ {number} {name}: 8 Node\n{''.join(signals)}\n"


def log(*frames: str) -> str:
    return "".join(f"(1700000000.000000) can0 {frame}\n" for frame in frames)


def bit_numbers(start: int, length: int, motorola: bool) -> list[int]:
    """From the most significant. A Motorola signal runs down its byte, and on at the top of the next."""
    if not motorola:
        return list(reversed(range(start, start + length)))
    numbers = [start]
    while len(numbers) < length:
        numbers.append(numbers[-1] + 15 if numbers[-1] % 8 == 0 else numbers[-1] - 1)
    return numbers


class DbcCase(ReaderCase):
    def values(self, *frames: str) -> list[Any]:
        packets = self.packets(log(*frames))
        self.assertEqual([each for each in packets if "problems" in each], [])
        return [each["fields"]["signals"] for each in packets]

    def kinds(self, *ids: str) -> list[str]:
        return [each["kind"] for each in self.packets(log(*(f"{each}#00" for each in ids)))]


class Signals(DbcCase):
    def test_overlapping_signals_of_any_place_in_frames_of_any_length(self) -> None:
        chance = random.Random(1)
        text, frames, expected = "", [], []
        for number, motorola_share in enumerate([0, 0.2, 0.8, 1]):
            places = [
                (
                    chance.randrange(reach),
                    chance.randint(1, 64),
                    chance.random() < motorola_share,
                    chance.random() < 0.5,
                )
                for reach in [16, 64, 512] * 30
            ]
            lines = (signal(f"s{i}", f"{s}|{n}@{int(not m)}{'+-'[x]}") for i, (s, n, m, x) in enumerate(places))
            text += message(number, f"M{number}", *lines)
            for length in [*range(1, 9), 12, 16, 20, 24, 32, 48, 64]:
                data = chance.randbytes(length)
                frames.append(f"{number:03X}#{'#0' * (length > 8)}{data.hex()}")
                values = {}
                for i, (start, bits, motorola, signed) in enumerate(places):
                    if max(numbers := bit_numbers(start, bits, motorola)) < 8 * length:
                        digits = "".join(str(data[bit // 8] >> bit % 8 & 1) for bit in numbers)
                        values[f"s{i}"] = int(digits, 2) - (signed and digits[0] == "1") * 2**bits
                expected.append(values)
        self.write("main", text)
        self.assertEqual(self.values(*frames), expected)

    def test_only_a_factor_or_an_offset_makes_a_real(self) -> None:
        lines = signal("exact", "0|64@1+", "(1.0,0E0)"), signal("scaled", "0|8@1-", "(+2.5E-1, -40)")
        self.write("main", message(1, "M", *lines))
        self.assertEqual(self.values("001#FDFFFFFFFFFFFFFF"), [{"exact": 2**64 - 3, "scaled": -40.75}])

    def test_floats(self) -> None:
        self.write(
            "main",
            message(1, "Singles", signal("a", "0|32@1-"), signal("b", "39|32@0-", "(2,1)"))
            + message(2, "Double", signal("c", "0|64@1-"))
            + "SIG_VALTYPE_ 1 a : 1;\nSIG_VALTYPE_ 1 b 1;\nSIG_VALTYPE_ 2 c : 2;\n",
        )
        singles = struct.pack("<f", 1.5) + struct.pack(">f", -0.25)
        frames = f"001#{singles.hex()}", f"002#{struct.pack('<d', 0.1).hex()}"
        self.assertEqual(self.values(*frames), [{"a": 1.5, "b": 0.5}, {"c": 0.1}])

    def test_a_long_signal_is_bytes(self) -> None:
        self.write("main", message(1, "M", signal("vin", "8|88@1+")))
        data = bytes(range(12)).hex()
        self.assertEqual(self.values(f"001##0{data}", "001#0001"), [{"vin": data[2:]}, {}])

    def test_labels_are_any_text(self) -> None:
        self.write(
            "main",
            'VAL_TABLE_ Switch 1 "On" 0 "Off" ;\nVAL_ 1 a -1 "< 5 \\"km\\" & more; or not" 2 "" ;\n'
            + message(1, "M", signal("a", "0|8@1-", "(0.5,0)"), signal("b", "8|8@1+"))
            + 'VAL_ 1 b Switch;\nVAL_ 9 gone 0 "Stale";\nVAL_ Variable 0 "Of the environment";\n',
        )
        expected = [{"a": '< 5 "km" & more; or not', "b": "On"}, {"a": 1.0, "b": 7}]
        self.assertEqual(self.values("001#FF01", "001#0207"), expected)
        self.assertEqual(self.reports(), [])

    def test_units_limits_and_comments_carry_over(self) -> None:
        text = (
            'BO_ 1 M: 8 Node\n SG_ a : 0|8@1+ (1,0) [-40.|8.5E+001] "°C" Node\n'
            ' SG_ b : 0|64@1+ (1,0) [0|18446744073709551615] """ Node\n'
            ' SG_ c : 0|8@1+ (1,0) [1|1.79769313486232E+308] "" Node\n SG_ d : 0|8@1+ (1,0) [0|0] "" Node\n'
            'CM_ SG_ 1 a "Of the oil,\nBO_ 2 is no message: 8";\n'
        )
        for encoding in ("utf-8", "cp1252", "utf-16"):
            self.write("main", text.replace("\n", "\r\n").encode(encoding))
            a, b, c, d = map(self.attributes, "abcd")
            self.assertEqual([each.get("range") for each in (a, b, c, d)], ["-40..85", f"0..{2**64 - 1}", "1..", None])
            self.assertEqual((a["unit"], b["unit"]), ("°C", '"'))
            self.assertEqual(a["description"].split(), ["Of", "the", "oil,", "BO_", "2", "is", "no", "message:", "8"])
            self.assertEqual(self.reports(), [])

    def test_names(self) -> None:
        self.write(
            "main",
            message(1, "2017_5", signal("0_COUNT", "0|8@1+"), signal("id", "0|8@1+"), signal("Cut", "0|8@1+"))
            + message(2, "u8", signal("not M", "0|8@1+"), signal("x m5", "0|8@1+"))
            + message(3, "Unknown")
            + message(4, "Short")
            + 'BA_ "SystemSignalLongSymbol" SG_ 1 Cut "CutNoLonger";\nBA_ "SystemMessageLongSymbol" BO_ 4 "Longer";\n',
        )
        self.assertEqual(
            self.kinds("001", "002", "003", "004", "005"), ["_2017_5", "u8_", "Unknown", "Longer", "Unknown_2"]
        )
        expected = [{"_0_COUNT": 5, "id": 5, "CutNoLonger": 5}, {"not_": 5, "x": 5}]
        self.assertEqual(self.values("001#05", "002#05"), expected)


class Multiplexing(DbcCase):
    def test_the_multiplexer_may_follow_its_data(self) -> None:
        for mark in "Mm":
            lines = signal("a m0", "0|8@1+"), signal("b m1", "0|8@1+"), signal(f"page {mark}", "8|8@1+")
            self.write("main", message(1, "M", *lines, signal("always", "0|4@1+")))
            expected = [{"a": 7, "page": 0}, {"b": 7, "page": 1}, {"page": 2}, {}]
            values = self.values("001#0700", "001#0701", "001#0702", "001#07")
            self.assertEqual(values, [{**each, "always": 7} for each in expected])
        self.assertEqual(self.kinds("001"), ["M"])

    def test_extended_multiplexing_nests_and_overlaps(self) -> None:
        self.write(
            "main",
            message(
                1,
                "M",
                signal("deep m2", "16|8@1+"),
                signal("inner m1M", "8|8@1+"),
                signal("wide m1", "24|8@1+"),
                signal("outer M", "0|4@1+"),
                signal("other M", "4|4@1+"),
                signal("beside m0", "24|4@1+"),
            )
            + "SG_MUL_VAL_ 1 deep inner 2-2;\nSG_MUL_VAL_ 1 inner outer 1-1;\n"
            + "SG_MUL_VAL_ 1 wide outer 1-3, 9-9;\nSG_MUL_VAL_ 1 beside other 0-0;\n",
        )
        self.assertEqual(
            self.values("001#01020304", "001#11000304", "001#19020304", "001#14020304", "001#0102"),
            [
                {"outer": 1, "other": 0, "inner": 2, "deep": 3, "wide": 4, "beside": 4},
                {"outer": 1, "other": 1, "inner": 0, "wide": 4},
                {"outer": 9, "other": 1, "wide": 4},
                {"outer": 4, "other": 1},
                {"outer": 1, "other": 0, "inner": 2},
            ],
        )

    def test_a_signal_without_one_clear_multiplexer_is_left_out(self) -> None:
        self.write(
            "main",
            message(1, "Two", signal("p M", "0|1@1+"), signal("q M", "1|1@1+"), signal("x m0", "0|8@1+"))
            + message(2, "Circle", signal("r m0M", "0|1@1+"), signal("s m0M", "1|1@1+")),
        )
        self.assertEqual(self.values("001#00", "002#00"), [{"p": 0, "q": 0}, {}])
        self.assertEqual([each.split(":")[1] for each in self.reports()], ["4", "7", "8"])
        self.assertIn("several multiplexers", self.reports()[0])


class Identifiers(DbcCase):
    def test_standard_and_extended_ids_differ(self) -> None:
        self.write(
            "main",
            message(0x123, "Standard")
            + message(EXTENDED | 0x123, "Extended")
            + message(0x124, "Alone")
            + message(0x18FEF100, "Unflagged")
            + message(0xC0000000, "VECTOR__INDEPENDENT_SIG_MSG", signal("spare", "0|8@1+")),
        )
        kinds = self.kinds("123", "00000123", "00000124", "18FEF100", "18FEF101", "000")
        self.assertEqual(kinds, ["Standard", "Extended", "Unknown", "Unflagged", "Unknown", "Unknown"])
        self.assertEqual(self.values("7FF#ABCD"), [{"data": "abcd"}])
        self.assertEqual(self.reports(), [])

    def test_j1939_matches_by_parameter_group(self) -> None:
        messages = message(EXTENDED | 0x0CF004FE, "EEC1") + message(EXTENDED | 0x0C00FEFE, "TSC1")
        for sign in (
            'BA_ "ProtocolType" "J1939";',
            'BA_DEF_DEF_ "VFrameFormat" "J1939PG";',
            'BA_DEF_ BO_ "VFrameFormat" ENUM "StandardCAN","J1939PG";\n'
            f'BA_ "VFrameFormat" BO_ {EXTENDED | 0x0CF004FE} 1;\nBA_ "VFrameFormat" BO_ {EXTENDED | 0x0C00FEFE} 1;',
        ):
            self.write("main", messages + sign)
            kinds = self.kinds("18F00400", "0CF005FE", "0DF004FE", "1800110B", "000")
            self.assertEqual(kinds, ["EEC1", "Unknown", "Unknown", "TSC1", "Unknown"])
        addressed, broadcast = (each["fields"] for each in self.packets(log("1800110B#00", "0CF00421#00")))
        keys = "priority", "pgn", "destination", "source"
        self.assertEqual([addressed[key] for key in keys], [6, 0, 0x11, 0x0B])
        self.assertEqual([broadcast.get(key) for key in keys], [3, 61444, None, 0x21])

    def test_j1939_messages_that_share_a_group_or_a_file(self) -> None:
        self.write(
            "main",
            message(EXTENDED | 0x18FF0001, "FromOne")
            + message(EXTENDED | 0x18FF00FE, "FromAny")
            + message(EXTENDED | 0x18FF0100, "Plain")
            + message(0x100, "Standard")
            + f'BA_ "ProtocolType" "J1939";\nBA_ "VFrameFormat" BO_ {EXTENDED | 0x18FF0100} 1;\n',
        )
        kinds = self.kinds("18FF0001", "0CFF0001", "18FF0002", "18FF0100", "18FF0101", "100")
        self.assertEqual(kinds, ["FromOne", "FromOne", "FromAny", "Plain", "Unknown", "Standard"])

    def test_several_files(self) -> None:
        self.write("main", message(1, "First"))
        self.write("second", message(2, "Second"))
        self.assertEqual(
            [each["kind"] for each in self.packets(log("002#00", "001#00"), "--with", "second")], ["Second", "First"]
        )


class Faults(DbcCase):
    def test_slips_of_hand_edited_files_cost_nothing(self) -> None:
        self.write(
            "main",
            'VERSION ""\nNS_ :\n\tCM_\n\tVAL_\n\tSIG_VALTYPE_\nBS_:\nBU_:\n\tNode\n\tOther\n// A remark with one "\n'
            'CM_ "No semicolon"\nCM_ "A "bare" quote";\nCM_ "C:\\path\\";\nCM_ 1 "No BO_";\nCM_ SG_ 1 "No signal";\n'
            'BO_ 1 M : 8\n\tSG_ a:0|8@1+(1,0)[0|0]"" // "Not a unit"\n'
            'VAL_ 1 a 5 "Five"\nCM_ SG_ 1 a "The "last" one"\x1a',
        )
        self.assertEqual(self.reports(), [])
        self.assertEqual(self.values("001#05"), [{"a": "Five"}])
        self.assertEqual(self.attributes("a")["description"], 'The "last" one')
        self.assertNotIn("unit", self.attributes("a"))

    def test_every_fault_is_named_and_costs_only_what_needs_it(self) -> None:
        self.write(
            "main",
            'CM_ "Never closed;\n'
            + message(1, "M", signal("good", "0|8@1+"), signal("bad", "0|8@2+"), signal("comma", "0|8@1+", "(0,5,0)"))
            + message(1, "Again", signal("x", "0|8@1+"))
            + message(0x40000000, "Huge", signal("y", "0|8@1+"))
            + message(2, "N", signal("odd", "0|65@1+"), signal("real", "0|8@1+"), signal("good", "8|8@1+"))
            + f"BO 3 Typo: 8 Node\n{signal('stray', '0|8@1+')}"
            + 'SIG_VALTYPE_ 2 real : 1;\nVAL_ 1 good one "One";\n',
        )
        self.assertEqual(
            [each.replace(" warning:", "") for each in self.reports()],
            [
                "main:1:5: This quote is never closed. The statement is passed over.",
                "main:4:16: Expected '0' or '1', not '2+'. The signal 'bad' is left out.",
                "main:5:25: Expected ')', not ',0)'. The signal 'comma' is left out.",
                "main:7:1: 'M' has the id 0x001 already. The message 'Again' is left out.",
                "main:10:1: The id 1073741824 has more than the 29 bits of a CAN id. The message 'Huge' is left out.",
                "main:14:2: A number has 1 to 64 bits, not 65. The signal 'odd' is left out.",
                "main:15:2: A float has 16, 32 or 64 bits, not 8. The signal 'real' is left out.",
                "main:18:1: Expected a keyword such as BO_ or SG_, not 'BO'. The statement is passed over.",
                "main:19:2: No BO_ line comes right before this line. The signal 'stray' is left out.",
                "main:21:13: Expected a whole number, not 'one'. The statement is passed over.",
            ],
        )
        self.assertEqual(self.values("001#0102", "002#0102", "003#01"), [{"good": 1}, {"good": 2}, {"data": "01"}])

    def test_names_that_repeat_are_numbered(self) -> None:
        self.write("main", message(1, "M", signal("a", "0|4@1+"), signal("a", "4|4@1+")) + message(2, "M"))
        self.assertEqual((self.values("001#21"), self.kinds("002")), ([{"a": 1, "a_2": 2}], ["M_2"]))
        self.assertEqual([each.split(":")[1] for each in self.reports()], ["3", "5"])

    def test_a_file_without_messages_is_refused(self) -> None:
        self.write("main", 'VERSION ""\nNS_ :\nBU_: Node\n')
        self.assertEqual(self.reports(1), ["main:1:1: error: The definition has no message that can be read."])
