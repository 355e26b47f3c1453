"""An archive gives the rows of its files, each read from its start by itself."""

import gzip
import os
import signal
import struct
import warnings
from pathlib import Path
from typing import Any
from unittest import mock

import dask
import distributed
import pandas
import pyarrow
import unspool
import unspool.dask
from python_case import PACKETS, RADAR, SCHEMA, STREAM, PythonCase, capture

# Its payloads look like packets, its values need the preamble, and its clock wraps: no range can be read on its own.
NESTED = b"""<schema>
<preamble><element name="width" type="u8"/></preamble>
<packet time="tick" wrap="256">
  <element name="sync" type="u8" const="0xAA"/><element name="size" type="u8"/><element name="tick" type="u8"/>
  <element name="value" type="uint" bits="width"/><element name="payload" type="bytes" size="size"/>
</packet></schema>"""


def rows_of(frame: pandas.DataFrame) -> dict[str, list[Any]]:
    return dict(pyarrow.Table.from_pandas(frame, preserve_index=False).to_pydict())


def sequential(schema: Any, paths: list[Path], **query: Any) -> dict[str, list[Any]]:
    tables = [unspool.open(schema, path).table(**query).to_arrow() for path in paths]
    files = [str(path) for path, table in zip(paths, tables, strict=True) for _ in range(len(table))]
    return {**pyarrow.concat_tables(tables).to_pydict(), "file": files}


def die_once(frame: pandas.DataFrame, mark: Path, partition_info: dict[str, int] | None = None) -> pandas.DataFrame:
    if partition_info and partition_info["number"] == 5 and not mark.exists():
        mark.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return frame


class ArchiveTest(PythonCase):
    def setUp(self) -> None:
        super().setUp()
        self.enterContext(dask.config.set(scheduler="threads"))

    def test_a_pattern_gives_a_partition_for_each_file(self) -> None:
        paths = [self.write("a/1.bin", STREAM), self.write("a/b/2.bin", gzip.compress(PACKETS[1] * 300))]
        paths.append(self.write("c[1].bin", b""))
        frame = unspool.dask.read(SCHEMA, [self.folder / "a/**/*.bin", *paths], blocksize=100)
        self.assertEqual(frame.npartitions, 3)
        self.assertEqual(rows_of(frame.compute()), sequential(SCHEMA, paths))
        self.assertEqual(frame.groupby("mode").volts.sum().compute().to_dict(), {"Idle": 3.5, "Busy": 2408, "3": 127.5})
        self.assertEqual(frame.file.value_counts().compute()[str(paths[1])], 300)
        self.assertEqual((len(frame), len(frame.head(2))), (303, 2))
        self.assertRaisesRegex(FileNotFoundError, "No file matches", unspool.dask.read, SCHEMA, self.folder / "*.x")

    def test_captures_have_their_times(self) -> None:
        self.write("0.pcap", b"no capture")
        paths = [self.write("1.pcap", capture(PACKETS)), self.write("2.pcap", capture(PACKETS[:1] * 9))]
        frame = unspool.dask.read(SCHEMA, self.folder, blocksize=100, on_error="skip")
        with self.assertWarnsRegex(UserWarning, "0.pcap"):
            self.assertEqual(rows_of(frame.compute()), sequential(SCHEMA, paths))
        self.assertEqual((frame.npartitions, "time" in frame.columns), (3, True))
        by_time = unspool.dask.read(SCHEMA, paths).set_index("time").compute()
        self.assertEqual(list(by_time.index), sorted(sequential(SCHEMA, paths)["time"]))

    def test_ranges_hold_each_packet_once(self) -> None:
        inner = bytes.fromhex("AA 00 00 0000")
        packets = [struct.pack(">BBBH", 0xAA, 5 * (n % 7), n % 256, n) + inner * (n % 7) for n in range(5000)]
        path = self.write("nested.bin", b"\x10" + b"".join(packets) + b"U" * 30_000)
        for blocksize in (3000, 50_000):
            frame = unspool.dask.read(NESTED, path, fields=["value", "@time"], blocksize=blocksize)
            self.assertEqual(frame.npartitions, -(-path.stat().st_size // blocksize))
            rows = rows_of(frame.compute())
            for column in ("packet", "value", "time"):
                self.assertEqual(rows[column], list(range(5000)), column)

    def test_ranges_of_a_damaged_file_under_filters(self) -> None:
        path = self.radar("300K", "--damage", 0.02)
        queries: list[dict[str, Any]] = [
            {},
            {"structure": "TrackHeader", "where": "header.channel == 3 or packet < 300"},
            {"fields": "gain", "where": "gain > 100", "raw": True},
            {"fields": "gain", "where": "delta(counter) != 1", "terms": {"before": "prev(gain, header.channel)"}},
        ]
        for query in queries:
            frame = unspool.dask.read(RADAR, path, blocksize="70K", **query)
            self.assertEqual(rows_of(frame.compute()), sequential(RADAR, [path], **query), query)

    def test_ranges_of_occurrences(self) -> None:
        path = self.write("s.bin", STREAM * 400)
        query: dict[str, Any] = {"each": "Row", "where": "n > 0", "terms": {"before": "prev(n)"}}
        frame = unspool.dask.read(SCHEMA, path, blocksize="8K", **query)
        self.assertEqual(rows_of(frame.compute()), sequential(SCHEMA, [path], **query))

    def test_it_is_lazy_and_makes_only_the_columns_in_use(self) -> None:
        path = self.write("s.bin", STREAM * 1000)
        to_arrow = unspool.Table.to_arrow
        with (
            mock.patch.object(unspool.Table, "to_arrow", autospec=True, side_effect=to_arrow) as read,
            mock.patch.object(unspool.Recording, "report", autospec=True, side_effect=unspool.Recording.report) as cut,
        ):
            frame = unspool.dask.read(SCHEMA, path, blocksize="20K")
            total = frame[frame.rest > 0].volts.sum()
            self.assertEqual((read.call_count, cut.call_count), (0, 0))
            self.assertEqual(total.compute(), 8000)
        self.assertEqual([call.args[0].columns for call in read.call_args_list], [["volts", "rest"]] * 3)
        self.assertEqual(cut.call_count, 1)

    def test_a_bad_file_is_named(self) -> None:
        good = self.write("good.bin", PACKETS[1] * 5)
        bad = [self.write("noise.bin", b"U" * 9), self.write("long.bin", b"U" * 900), self.folder / "gone.bin"]
        for path in [*bad, self.write("gap.bin", STREAM)]:
            options: dict[str, Any] = {"blocksize": 400, "strict": path not in bad}
            with self.assertRaisesRegex(unspool.dask.FileError, path.name) as caught:
                unspool.dask.read(SCHEMA, [path, good], **options).compute()
            self.assertEqual(caught.exception.path, str(path))
            with warnings.catch_warnings(record=True, action="always") as warned:
                frame = unspool.dask.read(SCHEMA, [path, good], on_error="skip", **options).compute()
            self.assertEqual([str(each.message).split(":")[0] for each in warned], [f"Skipped {path}"])
            self.assertEqual(rows_of(frame), sequential(SCHEMA, [good]))


class ClusterTest(PythonCase):
    def test_a_worker_is_killed_and_the_rows_are_the_same(self) -> None:
        sizes = ["20K", "400K", "30K", "20K"]
        paths = [self.radar(size, "--seed", seed, name=f"{seed}.bin") for seed, size in enumerate(sizes)]
        self.write("9.bin", b"U")
        query: dict[str, Any] = {"structure": "TrackHeader", "fields": ["header.id", "samples"]}
        mark = self.folder / "killed"
        with (
            dask.config.set({"distributed.comm.timeouts.connect": "60s", "temporary-directory": str(self.folder)}),
            distributed.LocalCluster(
                host="127.0.0.1",
                n_workers=2,
                threads_per_worker=1,
                dashboard_address=None,
                scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
                worker_dashboard_address="127.0.0.1:0",
                silence_logs=50,
            ) as cluster,
            distributed.Client(cluster) as client,
        ):
            before = set(client.run(os.getpid).values())
            frame = unspool.dask.read(RADAR, self.folder / "*.bin", blocksize="50K", on_error="skip", **query)
            found = frame.map_partitions(die_once, mark, meta=frame).compute()
            self.assertTrue(mark.exists())
            self.assertEqual(len(before - set(client.run(os.getpid).values())), 1)
            self.assertIn("9.bin", str(client.get_events("warn")))
            with self.assertRaisesRegex(unspool.dask.FileError, "9.bin"):
                unspool.dask.read(RADAR, self.folder / "*.bin").offset.sum().compute()
        self.assertEqual(rows_of(found), sequential(RADAR, paths, **query))
