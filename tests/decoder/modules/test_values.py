"""Streams that are put together here byte by byte come back value for value."""

import json
import math
import struct
from typing import Any

from module_case import ExportCase
from readers import Columns, plain, readings

SCHEMA = """<schema name="all &quot;types&quot;">
  <enum name="Mode"><item value="1" name="Eins"/><item value="2" name="Zwölf"/></enum>
  <structure name="Cell">
    <element name="n" type="u8"/>
    <element name="extra" type="i16" if="n == 1"/>
    <element name="items" type="i8" count="n"/>
    <element name="mode" type="u8" enum="Mode"/>
  </structure>
  <structure name="Never"><element name="x" type="u8"/><element name="xs" type="u8" count="x"/>
    <element name="word" type="string"/></structure>
  <packet name="Row">
    <element name="big" type="u64"/>
    <element name="low" type="i64"/>
    <element name="wide" type="u32"/>
    <element name="narrow" type="i32"/>
    <element name="single" type="f32"/>
    <element name="double" type="f64"/>
    <element name="volts" type="u16" scale="0.5" unit="µV" description="Supply"/>
    <element name="mode" type="u8" enum="Mode"/>
    <element name="flag" type="bool" bits="8"/>
    <element name="n" type="u8"/>
    <element name="maybe" type="u64" if="flag"/>
    <element name="perhaps" type="f64" if="flag"/>
    <element name="some" type="u16" count="n" if="flag"/>
    <element name="blob" type="bytes" size="n" if="flag"/>
    <element name="text" type="string" if="n != 3"/>
    <element name="cells" type="Cell" count="n"/>
    <element name="never" type="Never" if="n == 200"/>
  </packet>
</schema>"""
FLOATS = [0.0, -0.0, 1.5, math.nan, math.inf, -math.inf, 2.0**-149]
TEXTS = ["", "plain", "Zwölf 数", "=1+1\n"]
MODES = ["0", "Eins", "Zwölf", "3", "4"]


def packet(i: int, hdf5: bool) -> tuple[bytes, dict[str, Any]]:
    """Neighbours differ by as much as their types allow, which is the worst for Parquet's deltas."""
    flag, n, mode = i % 3 != 0, i % 4, i % 5 if i % 1000 < 500 else 1
    row: dict[str, Any] = {
        "big": [0, 2**64 - 1 - i, 2**63, 2**53 + 1][i % 4],
        "low": [-(2**63), 2**63 - 1 - i, -1][i % 3],
        "wide": [2**32 - 1, 0, 2**31, i][i % 4],
        "narrow": [-(2**31), 2**31 - 1, -i][i % 3],
        "single": FLOATS[i % 7],
        "double": [*FLOATS, i / 10][i % 8],
    }
    data = struct.pack(">QqIifdHBBB", *row.values(), i % 65536, mode, flag, n)
    row |= {"volts": i % 65536 / 2, "mode": MODES[mode], "flag": flag, "n": n}
    row |= dict.fromkeys(["maybe", "perhaps", "some", "blob", "text"])
    if flag:
        blob = [0, 255, i % 256][:n]
        row |= {"maybe": 2**64 - 1 - i, "perhaps": FLOATS[i % 7], "some": [65535 - k for k in range(n)]}
        row["blob"] = blob if hdf5 else bytes(blob)
        data += struct.pack(f">Qd{n}H", row["maybe"], row["perhaps"], *row["some"]) + bytes(blob)
    if n != 3:
        row["text"] = TEXTS[i // 4 % 4]
        data += row["text"].encode() + b"\0"
    items = [[-128 + k for k in range(cell)] for cell in range(n)]
    for cell in range(n):
        data += bytes([cell]) + b"\x80\x00" * (cell == 1) + struct.pack(f"{cell}bB", *items[cell], cell)
    row |= {"cells.n": list(range(n)), "cells.extra": [None, -32768, None][:n], "cells.items": items}
    row |= {"cells.mode": MODES[:n], "never.x": None, "never.xs": None, "never.word": None, "problems": ""}
    return data, row


class ValuesTest(ExportCase):
    def write_packets(self, count: int) -> Columns:
        self.schema.write_text(SCHEMA, encoding="utf-8")
        expected: Columns = {}
        with self.stream.open("wb") as stream:
            for i in range(count):
                data, row = packet(i, self.format == "hdf5")
                for name, value in ({"packet": i, "offset": stream.tell()} | row).items():
                    expected.setdefault(name, []).append(plain(value))
                stream.write(data)
        return expected

    def check(self, expected: dict[str, Columns], raw: bool = False) -> None:
        only = next(iter(expected)) if len(expected) == 1 else ""
        for reader, tables in readings(self.format, self.output, only, raw).items():
            self.assertEqual(sorted(tables), sorted(expected), reader)
            for table, columns in expected.items():
                self.assertEqual(list(tables[table]), list(columns), f"{reader}: {table}")
                for name, values in columns.items():
                    for row, (found, value) in enumerate(zip(tables[table][name], values, strict=True)):
                        if found != value:
                            self.fail(f"{reader}: {table}.{name}[{row}] is {found!r}, not {value!r}")

    def test_every_type_comes_back_from_one_small_file(self) -> None:
        expected = self.write_packets(200)
        self.export()
        self.assertTrue(self.output.is_file())
        self.assertLess(self.output.stat().st_size, 300_000)
        self.check({"Row": expected})

    def test_parts_and_chunks_keep_the_order_of_the_stream(self) -> None:
        expected = self.write_packets(12_000)
        self.export("--threads", "4", "--memory", "2M")
        if self.format == "parquet":
            self.assertGreater(len(list(self.output.glob("part-*.parquet"))), 2)
        else:
            import h5py

            with h5py.File(self.output) as file:
                self.assertGreater(file["Row/big"].id.get_num_chunks(), 2)
        self.check({"Row": expected})

    def test_chunks_of_a_few_rows_are_joined_without_a_change(self) -> None:
        expected = self.write_packets(3000)
        chosen = [first + i for first in range(0, 3000, 150) for i in range(3)]
        self.export("--packets", ",".join(map(str, chosen)), "--threads", "4", "--memory", "1M")
        self.check({"Row": {name: [values[row] for row in chosen] for name, values in expected.items()}})

    def test_a_wide_table_in_little_memory_is_one_file(self) -> None:
        width, count = 1500, 120
        elements = "".join(f'<element name="e{i}" type="u8"/>' for i in range(width))
        self.schema.write_text(f'<schema name="wide"><packet name="Row">{elements}</packet></schema>')
        data = bytes(i * i % 251 for i in range(width * count))
        self.stream.write_bytes(data)
        self.export("--threads", "4", "--memory", "8M")
        self.assertTrue(self.output.is_file())
        expected: Columns = {"packet": list(range(count)), "offset": list(range(0, len(data), width))}
        self.check(
            {"Row": expected | {f"e{i}": list(data[i::width]) for i in range(width)} | {"problems": [""] * count}}
        )

    def test_long_rows_keep_their_lists_and_absent_items(self) -> None:
        self.schema.write_text(
            '<schema><enum name="E"><item value="1" name="One"/></enum><structure name="Item">'
            '<element name="x" type="u8" enum="E"/><element name="y" type="u8" count="x - 1" if="x"/></structure>'
            '<packet name="Row" max-length="1000000"><element name="n" type="u32"/>'
            '<element name="items" type="Item" count="n"/></packet></schema>'
        )
        rows = [[i * i % 7 % 4 for i in range(n)] for n in (70_000, 0, 3, 32_768, 1)]
        packets = [len(xs).to_bytes(4) + b"".join(bytes([x, *range(x - 1)]) for x in xs) for xs in rows]
        self.stream.write_bytes(b"".join(packets))
        self.export()
        expected: Columns = {
            "packet": list(range(len(rows))),
            "offset": [sum(map(len, packets[:i])) for i in range(len(rows))],
            "n": [len(xs) for xs in rows],
            "items.x": [["One" if x == 1 else str(x) for x in xs] for xs in rows],
            "items.y": [[list(range(x - 1)) if x else None for x in xs] for xs in rows],
            "problems": [""] * len(rows),
        }
        self.check({"Row": expected})

    def test_notes_too_long_for_a_footer_are_written_once(self) -> None:
        if self.format != "parquet":
            return
        import pyarrow.parquet

        text = "x" * 50_000
        uses = "".join(f'<element name="s{i}" type="S"/>' for i in range(1000))
        self.schema.write_text(
            f'<schema><structure name="S"><element name="a" type="u8" unit="V" description="{text}"/></structure>'
            f"<packet>{uses}</packet></schema>"
        )
        self.stream.write_bytes(bytes(1000))
        self.export()
        schema = pyarrow.parquet.read_schema(self.output)
        self.assertEqual(schema.field("s0.a").metadata, {b"units": b"V", b"description": text.encode()})
        self.assertEqual(schema.field("s999.a").metadata, {b"units": b"V", b"description_as": b"s0.a"})

    def test_many_kinds_share_little_memory(self) -> None:
        kinds = range(24)
        structures = "".join(f'<structure name="K{k}"><element name="v" type="u32"/></structure>' for k in kinds)
        cases = "".join(f'<case value="{k}" type="K{k}"/>' for k in kinds)
        self.schema.write_text(
            f'<schema name="kinds">{structures}<packet><element name="id" type="u8"/>'
            f'<switch name="body" on="id">{cases}</switch></packet></schema>'
        )
        count = 120_000
        self.stream.write_bytes(b"".join(struct.pack(">BI", i % len(kinds), i * i % 2**32) for i in range(count)))
        self.export("--threads", "4", "--memory", "4M")
        expected: dict[str, Columns] = {}
        for k in kinds:
            rows = range(k, count, len(kinds))
            expected[f"K{k}"] = {"packet": list(rows), "offset": [5 * i for i in rows], "id": [k] * len(rows)}
            expected[f"K{k}"] |= {"body.v": [i * i % 2**32 for i in rows], "problems": [""] * len(rows)}
        self.check(expected)

    def test_thousands_of_columns_all_arrive(self) -> None:
        """They are more than libhdf5 keeps in its cache."""
        columns = range(2500)
        elements = "".join(f'<element name="c{i}" type="u16"/>' for i in columns)
        self.schema.write_text(f'<schema name="wide"><packet>{elements}</packet></schema>')
        self.stream.write_bytes(struct.pack(">5000H", *range(5000)))
        self.export()
        values = {f"c{i}": [i, 2500 + i] for i in columns}
        self.check({"Packet": {"packet": [0, 1], "offset": [0, 5000], **values, "problems": ["", ""]}})

    def test_a_chosen_table_without_rows_keeps_its_columns(self) -> None:
        self.write_packets(10)
        self.export("--structure", "Never")
        self.check({"Never": {name: [] for name in ("packet", "offset", "x", "xs", "word")}})

    def test_raw_values_are_the_numbers_in_the_stream(self) -> None:
        self.write_packets(5)
        self.export("--raw", "--field", "volts", "--field", "mode")
        for tables in readings(self.format, self.output, "Row", raw=True).values():
            self.assertEqual((tables["Row"]["volts"], tables["Row"]["mode"]), ([0, 1, 2, 3, 4], [0, 1, 2, 3, 4]))

    def test_types_units_and_labels_are_kept(self) -> None:
        self.write_packets(200)
        self.export()
        if self.format == "hdf5":
            self.check_hdf5_description()
        else:
            self.check_parquet_description()

    def check_parquet_description(self) -> None:
        import duckdb
        import pyarrow.parquet

        file = pyarrow.parquet.ParquetFile(self.output)
        schema = file.schema_arrow
        types = [str(schema.field(name).type) for name in ("big", "narrow", "single", "flag", "blob", "some")]
        self.assertEqual(types, ["uint64", "int32", "float", "bool", "binary", "list<element: uint16>"])
        self.assertEqual((schema.field("big").nullable, schema.field("maybe").nullable), (False, True))
        self.assertEqual(schema.field("volts").metadata, {b"units": "µV".encode(), b"description": b"Supply"})
        self.assertEqual(json.loads(schema.field("mode").metadata[b"labels"]), [[1, 1, "Eins"], [2, 2, "Zwölf"]])
        self.assertEqual(file.read().to_pandas()["mode"].dtype, "category")
        notes = dict(duckdb.execute("select key, value from parquet_kv_metadata(?)", [str(self.output)]).fetchall())
        self.assertEqual((notes[b"volts:units"].decode(), notes[b"schema"]), ("µV", b'all "types"'))
        group = file.metadata.row_group(0)
        statistics = {group.column(i).path_in_schema: group.column(i).statistics for i in range(group.num_columns)}
        self.assertEqual((statistics["big"].min, statistics["big"].max), (0, 2**64 - 2))
        self.assertEqual((statistics["mode"].min, statistics["mode"].max), ("0", "Zwölf"))
        self.assertEqual(statistics["maybe"].null_count, 67)

    def check_hdf5_description(self) -> None:
        import h5py

        with h5py.File(self.output) as file:
            row = file["Row"]
            types = [row[name].dtype.name for name in ("big", "narrow", "single", "flag", "blob", "some")]
            self.assertEqual(types, ["uint64", "int32", "float32", "uint8", "uint8", "uint16"])
            self.assertEqual(dict(row["volts"].attrs), {"units": "µV", "description": "Supply"})
            self.assertEqual(list(row["mode"].attrs["labels"]), ["Eins", "Zwölf"])
            self.assertEqual(file.attrs["schema"], 'all "types"')
            self.assertNotIn("big:present", row)
            self.assertTrue(math.isnan(row["perhaps"][0]))

    def test_a_big_enum_and_a_text_with_a_null_are_kept(self) -> None:
        items = "".join(f'<item value="{i}" name="Label{i}"/>' for i in range(9000))
        self.schema.write_text(
            f'<schema name="s"><enum name="E">{items}</enum><packet><element name="e" type="u16" enum="E"/>'
            '<element name="text" type="string" terminator="10"/></packet></schema>'
        )
        self.stream.write_bytes(struct.pack(">H", 8999) + b"a\0b\n")
        self.export("--field", "e", "--field", "text")
        text = "a\u2400b" if self.format == "hdf5" else "a\0b"
        self.check({"Packet": {"packet": [0], "offset": [0], "e": ["Label8999"], "text": [text]}})

    def test_a_packets_time_counts_nanoseconds_in_utc(self) -> None:
        self.schema.write_text(
            '<schema><packet time="at"><element name="timed" type="u8"/>'
            '<element name="at" type="u64" scale="1e-9" epoch="2000-01-01" if="timed"/></packet></schema>'
        )
        self.stream.write_bytes(struct.pack(">BQB", 1, 86_401_000_000_001, 0))
        self.export("--timestamps")
        for name in ("time", "at"):
            if self.format == "hdf5":
                import h5py

                with h5py.File(self.output) as file:
                    self.assertEqual(file[f"Packet/{name}"][0], 946_771_201_000_000_001)
                    self.assertEqual(file[f"Packet/{name}:present"][:].tolist(), [1, 0])
                    self.assertEqual(file[f"Packet/{name}"].attrs["units"], "nanoseconds since 1970-01-01 00:00:00 UTC")
            else:
                import pandas

                times = [str(time) for time in pandas.read_parquet(self.output)[name]]
                self.assertEqual(times, ["2000-01-02 00:00:01.000000001+00:00", "NaT"])

    def test_absolute_times_count_microseconds_in_utc(self) -> None:
        self.schema.write_text(
            '<SpaceSystem name="S"><TelemetryMetaData><ParameterTypeSet><AbsoluteTimeParameterType name="T">'
            '<Encoding><IntegerDataEncoding sizeInBits="32"/></Encoding>'
            "<ReferenceTime><Epoch>2000-01-01T00:00:00Z</Epoch></ReferenceTime></AbsoluteTimeParameterType>"
            '</ParameterTypeSet><ParameterSet><Parameter name="time" parameterTypeRef="T"/></ParameterSet>'
            '<ContainerSet><SequenceContainer name="C"><EntryList><ParameterRefEntry parameterRef="time"/>'
            "</EntryList></SequenceContainer></ContainerSet></TelemetryMetaData></SpaceSystem>"
        )
        self.stream.write_bytes(struct.pack(">I", 86_401))
        self.export("--framing", "layout")
        if self.format == "hdf5":
            import h5py

            with h5py.File(self.output) as file:
                self.assertEqual(file["C/time"][:].tolist(), [946_771_201_000_000])
                self.assertEqual(file["C/time"].attrs["units"], "microseconds since 1970-01-01 00:00:00 UTC")
        else:
            import pandas

            self.assertEqual(str(pandas.read_parquet(self.output)["time"][0]), "2000-01-02 00:00:01+00:00")
