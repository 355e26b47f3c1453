"""Tables hold what the bytes say and what the Parquet export holds, in every library that reads them."""

import gc
import gzip
import io
import json
import math
import shutil
import unittest
from pathlib import Path
from typing import Any

import duckdb
import numpy
import polars
import pyarrow
import pyarrow.parquet
import unspool
from python_case import PACKETS, RADAR, SCHEMA, SHARED, STREAM, PythonCase, capture

VALUES: dict[str, list[Any]] = {
    "packet": [0, 1, 2],
    "offset": [0, 32, 46],
    "sync": [0xAA] * 3,
    "mode": ["Idle", "Busy", "3"],
    "big": [2**64 - 2, None, None],
    "volts": [3.5, 8.0, 127.5],
    "single": [1.5, -2.0, math.inf],
    "on": [True, False, True],
    "rest": [-1, 1, 0],
    "name": ["hé", "", None],
    "blob": [b"\1\2", b"\3\4", b"\5\6"],
    "count": [3, 0, 0],
    "rows.n": [[2, 0, 1], [], None],
    "rows.state": [["Idle", "9", "Busy"], [], None],
    "rows.cells": [[[-1, 5], [], [-128]], [], None],
    "problems": [""] * 3,
}


def without_dictionaries(of: pyarrow.DataType) -> pyarrow.DataType:
    if pyarrow.types.is_list(of):
        return pyarrow.list_(of.value_field.with_type(without_dictionaries(of.value_type)))
    return of.value_type if pyarrow.types.is_dictionary(of) else of


class ReadersTest(PythonCase):
    def setUp(self) -> None:
        super().setUp()
        self.table = unspool.open(SCHEMA, STREAM).table()

    def test_pyarrow(self) -> None:
        for table in (pyarrow.table(self.table), self.table.to_arrow()):
            table.validate(full=True)
            self.assertEqual(table.to_pydict(), VALUES)

    def test_polars(self) -> None:
        self.assertEqual(polars.DataFrame(self.table).to_dict(as_series=False), VALUES)

    def test_duckdb_reads_two_at_once(self) -> None:
        connection = duckdb.connect()
        connection.register("sample", self.table)
        self.assertEqual(connection.sql("from sample").fetchall(), list(zip(*VALUES.values(), strict=True)))
        joined = connection.sql("select sum(a.volts) from sample a join sample b on a.packet = b.packet + 1")
        self.assertEqual(joined.fetchall(), [(135.5,)])

    def test_pandas_keeps_all_bits_beside_absent_values(self) -> None:
        frame = self.table.to_pandas()
        self.assertEqual(frame["big"][0], 2**64 - 2)
        self.assertEqual(pyarrow.Table.from_pandas(frame).to_pydict(), VALUES)
        self.assertEqual(self.table.head(2)["volts"].tolist(), [3.5, 8.0])

    def test_numpy(self) -> None:
        arrays = self.table.to_numpy()
        self.assertEqual((arrays["rest"].dtype, arrays["big"].dtype), (numpy.int8, numpy.uint64))
        for name in VALUES.keys() - {"rows.n", "rows.state", "rows.cells"}:
            self.assertEqual(arrays[name].tolist(), VALUES[name], name)
        self.assertEqual(arrays["rows.n"][0].tolist(), [2, 0, 1])
        self.assertEqual({len(each) for each in unspool.open(SCHEMA, b"").table().to_numpy().values()}, {0})

    def test_numpy_keeps_all_bits_in_lists_with_absent_values(self) -> None:
        schema = (
            b'<schema><structure name="Item"><element name="has" type="u8"/><element name="big" type="u64" if="has"/>'
            b'</structure><packet><element name="items" type="Item" count="2"/></packet></schema>'
        )
        item = b"\1" + (2**53 + 1).to_bytes(8, "big")
        lists = unspool.open(schema, item * 3 + b"\0").table().to_numpy()["items.big"]
        self.assertEqual([each.tolist() for each in lists], [[2**53 + 1] * 2, [2**53 + 1, None]])

    def test_each_batch_has_digits_of_its_own_for_values_without_a_label(self) -> None:
        modes = [mode for mode in range(4, 100) for _ in range(300)]
        stream = b"".join(bytes([0xAA, mode]) + PACKETS[1][2:] for mode in modes)
        table = unspool.open(SCHEMA, stream, threads=4).table(fields="mode")
        self.assertGreater(table.to_arrow()["mode"].num_chunks, 1)
        for found in (table.to_numpy(), table.to_pandas(), polars.DataFrame(table)):
            self.assertEqual(list(found["mode"]), list(map(str, modes)))

    def test_a_column_outlives_all_else(self) -> None:
        column = pyarrow.table(self.table)["rows.state"]
        del self.table
        gc.collect()
        self.assertEqual(column.to_pylist(), VALUES["rows.state"])

    def test_select(self) -> None:
        self.assertEqual(
            list(self.table.select(["name", "packet"]).to_arrow().to_pydict().items()),
            [("name", VALUES["name"]), ("packet", VALUES["packet"])],
        )
        with self.assertRaisesRegex(unspool.Error, "no column amps"):
            self.table.select("amps")

    def test_each_occurrence_is_filtered_and_computed_on_its_own(self) -> None:
        recording = unspool.open(SCHEMA, STREAM * 2)
        rows = recording.table(each="Row", where="n > 0", terms={"total": "sum(cells) + volts"}).to_arrow()
        self.assertEqual(
            rows.select(["packet", "index", "state", "total"]).to_pydict(),
            {"packet": [0, 0, 3, 3], "index": [0, 2] * 2, "state": ["Idle", "Busy"] * 2, "total": [7.5, -124.5] * 2},
        )

    def test_the_schema_is_known_without_any_packet(self) -> None:
        table = unspool.open(SCHEMA, b"").table()
        self.assertEqual(table.columns, list(VALUES))
        self.assertEqual(table.schema.field("volts").metadata, {b"units": b"V", b"description": b"Of the <bus>"})
        self.assertEqual((table.to_arrow().schema, len(table.to_pandas())), (self.table.schema, 0))


class InputsTest(PythonCase):
    def test_paths_buffers_files_and_parts(self) -> None:
        schema = self.write("s.xml", SCHEMA)
        streams: list[Any] = [
            self.write("é\udcff.bin", STREAM),
            str(self.write("s.gz", gzip.compress(STREAM))),
            bytearray(STREAM),
            numpy.frombuffer(STREAM, "u1").repeat(2)[::2],
            io.BytesIO(STREAM),
            [self.write("part", STREAM[:5]), STREAM[5:]],
        ]
        for stream in streams:
            self.assertEqual(unspool.open(schema, stream).table().to_arrow().to_pydict(), VALUES, stream)

    def test_a_capture_gives_times(self) -> None:
        recording = unspool.open(SCHEMA, capture(PACKETS), via="udp:port=8600")
        rows = recording.table(fields="volts").to_arrow()
        self.assertEqual(rows["volts"].to_pylist(), VALUES["volts"])
        self.assertEqual([time.timestamp() for time in rows["time"].to_pylist()], [1.7e9, 1.7e9 + 1, 1.7e9 + 2])

    def test_batches_are_bounded_and_in_order(self) -> None:
        recording = unspool.open(RADAR, self.radar("8M"), memory="32M", threads=3)
        batches = list(recording.table(fields="data.samples").batches())
        self.assertLess(max(batch.nbytes for batch in batches), 4 << 20)
        packets = numpy.concatenate([batch["packet"] for batch in batches])
        self.assertTrue(numpy.array_equal(packets, numpy.arange(recording.count())))


class ParquetTest(PythonCase):
    def assert_same(self, ours: unspool.Table, path: Path) -> None:
        found, expected = ours.to_arrow(), pyarrow.parquet.read_table(path)
        found.validate(full=True)
        self.assertEqual(found.column_names, expected.column_names)
        for field, column, other, values in zip(found.schema, found, expected.schema, expected, strict=True):
            self.assertEqual(
                (without_dictionaries(field.type), field.nullable),
                (without_dictionaries(other.type), other.nullable),
                field.name,
            )
            # The spelling tells NaN and -0.0 too.
            if not column.equals(values) or pyarrow.types.is_floating(field.type):
                self.assertEqual(repr(column.to_pylist()), repr(values.to_pylist()), field.name)

    def compare_kinds(self, schema: Path, stream: Path, words: list[str]) -> None:
        options: dict[str, Any] = {}
        for word, value in zip(words[::2], words[1::2], strict=True):
            name = "with_" if word == "--with" else word[2:]
            options.setdefault(name, []).append(str(schema.parent / value) if name == "with_" else value)
        words = [word for name in options for value in options[name] for word in (f"--{name.rstrip('_')}", value)]
        output = self.folder / "out"
        self.cli("export", schema, stream, "--format", "parquet", "-o", f"{output}/", *words)
        tables = unspool.open(schema, stream, **options).tables
        files = list(output.iterdir())
        self.assertTrue(files)
        for path in files:
            self.assert_same(tables[path.stem], path)
        shutil.rmtree(output)

    def test_kinds_of_damaged_radar(self) -> None:
        self.compare_kinds(RADAR, self.radar("300K", "--damage", 0.01), [])

    def test_selections(self) -> None:
        stream = self.radar("300K", "--noise")
        cases: list[tuple[dict[str, Any], list[str]]] = [
            ({}, ["--one-table"]),
            ({"structure": "TrackHeader", "raw": True}, ["--structure", "TrackHeader", "--raw"]),
            ({"fields": ["@time", "kind", "gain"]}, ["--field", "@time", "--field", "kind", "--field", "gain"]),
            (
                {"structure": "Header", "fields": "samples", "where": "max(samples) > 2000"},
                ["--structure", "Header", "--field", "samples", "--where", "max(samples) > 2000"],
            ),
            (
                {"fields": "gain", "terms": {"step": "delta(@time)", "last": "samples[-1]"}},
                ["--field", "gain", "--term", "step=delta(@time)", "--term", "last=samples[-1]"],
            ),
        ]
        for backend in ("single", "threads", "cuda"):
            with self.subTest(backend):
                recording = unspool.open(RADAR, stream, backend=backend)
                if backend == "cuda" and not recording.start_gpu():
                    self.skipTest("there is no GPU")
                for arguments, words in cases:
                    self.cli("export", RADAR, stream, "--format", "parquet", "-o", self.folder / "t.parquet", *words)
                    self.assert_same(recording.table(**arguments), self.folder / "t.parquet")

    @unittest.skipUnless(SHARED.exists(), "../shared is missing")
    def test_public_recordings(self) -> None:
        names = [
            "corpus/formats/asterix",
            "corpus/formats/ubx-nmea",
            "corpus/xtce/clipper-suda",
            "corpus/xtce/bogussat",
        ]
        definitions = ["asterix-json-radar", "c-radar-packed", "csv-hermes-eea", "dbc-car-candump", "mavlink-vtol-tlog"]
        for name in [*names, *(f"cases/definitions/{each}" for each in definitions)]:
            with self.subTest(name):
                folder = SHARED / name
                source = json.loads((folder / "source.json").read_text(encoding="utf-8"))
                schema, stream = source.get("schema", "schema.xml"), source.get("stream", "stream.bin")
                self.compare_kinds(folder / schema, folder / stream, source.get("options", []))
