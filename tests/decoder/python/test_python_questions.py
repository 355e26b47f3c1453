"""Counts, statistics, reports and arrays."""

import gc
import importlib.util
import json
import math
import statistics
from typing import Any

import numpy
import unspool
from python_case import PACKETS, RADAR, SCHEMA, STREAM, PythonCase, capture


class QuestionsTest(PythonCase):
    def test_statistics_are_exact(self) -> None:
        recording = unspool.open(SCHEMA, STREAM * 2)
        big = recording.stats("big")
        self.assertEqual((big.count, big.min, big.sum), (2, 2**64 - 2, 2**65 - 4))
        volts = recording.stats("volts", where="mode != 1")
        self.assertEqual((volts.min, volts.max, volts.mean), (8, 127.5, 67.75))
        self.assertAlmostEqual(volts.stddev, statistics.pstdev([8, 127.5]))
        self.assertEqual(sum(count for _, _, count in volts.histogram), 4)
        self.assertEqual(recording.stats("volts", raw=True).max, 255)
        self.assertEqual(recording.stats("mode").labels, {"Idle": 2, "Busy": 2})
        nothing = recording.stats("volts", "volts < 0")
        self.assertEqual((nothing.count, nothing.min, math.isnan(nothing.mean)), (0, None, True))
        self.assertEqual((recording.count(), recording.count("has(big)")), (6, 2))
        self.assertEqual((recording.count(each="Row"), recording.stats("cells", "n == 2", each="Row").sum), (6, 8))

    def test_the_report_places_gaps(self) -> None:
        report = unspool.open(SCHEMA, STREAM).report()
        self.assertEqual((report.packets, report.kinds, report.gaps, report.gap_bytes), (3, {"Packet": 3}, 1, 2))
        (gap,) = report.troubles
        self.assertEqual(gap[:3], (44, 2, None))
        self.assertIn("sync", gap.message)

    def test_the_report_places_losses(self) -> None:
        recording = unspool.open(SCHEMA, capture(PACKETS)[:-3])
        report = recording.report()
        self.assertIn("udp", recording.via)
        self.assertEqual((report.packets, sum(report.lost.values())), (2, 1))
        self.assertEqual([(loss.carrier, loss.offset) for loss in report.losses], [("udp", len(capture(PACKETS[:2])))])

    def test_kinds_are_listed_before_decoding(self) -> None:
        recording = unspool.open(RADAR, b"")
        self.assertIn("TrackHeader", recording.kinds)
        self.assertIn("technical_header.track", recording.tables["TrackHeader"].columns)


class ArraysTest(PythonCase):
    def test_values_keep_their_type(self) -> None:
        recording = unspool.open(SCHEMA, STREAM)
        for term, dtype, values in [
            ("big", "uint64", [2**64 - 2]),
            ("rows.cells", "int8", [-1, 5, -128]),
            ("volts", "float64", [3.5, 8, 127.5]),
            ("single", "float32", [1.5, -2, math.inf]),
            ("rest * 1000", "int64", [-1000, 1000, 0]),
        ]:
            array = recording.array(term)
            found = numpy.from_dlpack(array)
            self.assertEqual((found.dtype.name, array.dtype, found.tolist()), (dtype, dtype, values), term)
        self.assertEqual(numpy.from_dlpack(recording.array("volts", "volts < 0")).shape, (0,))

    def test_memory_is_shared_and_outlives_the_recording(self) -> None:
        with unspool.open(SCHEMA, STREAM) as recording:
            array = recording.array("volts")
            first, second = numpy.from_dlpack(array), numpy.asarray(array)
            self.assertEqual((array.__dlpack_device__(), first.ctypes.data), ((1, 0), second.ctypes.data))
            second[0] = 99
            self.assertEqual(numpy.asarray(recording.array("volts"))[0], 3.5)
        del array, recording, second
        gc.collect()
        self.assertEqual(first.tolist(), [99, 8, 127.5])

    def radar_samples(self, **options: Any) -> tuple[unspool.Recording, list[int]]:
        stream = self.radar("1M", "--noise")
        lines = self.cli("export", RADAR, stream, "--format", "jsonl", "--field", "samples", "--field", "channel")
        packets = [json.loads(line)["fields"] for line in lines.splitlines()]
        samples = [value for each in packets if each["header"]["channel"] > 2 for value in each["data"]["samples"]]
        return unspool.open(RADAR, stream, **options), samples

    def test_values_are_those_of_an_export(self) -> None:
        recording, samples = self.radar_samples(memory="1M", threads=3)
        self.assertEqual(numpy.from_dlpack(recording.array("samples", "header.channel > 2")).tolist(), samples)

    def test_without_a_gpu_that_device_is_an_error(self) -> None:
        recording = unspool.open(SCHEMA, STREAM)
        if recording.start_gpu():
            self.skipTest("there is a GPU")
        with self.assertRaisesRegex(unspool.Error, "cuda backend cannot run"):
            recording.array("volts", device="cuda")

    def test_pytorch_sums_a_column_on_the_gpu(self) -> None:
        if not unspool.open(SCHEMA, STREAM).start_gpu() or importlib.util.find_spec("torch") is None:
            self.skipTest("there is no GPU, or no PyTorch")
        import torch

        recording, samples = self.radar_samples(backend="cuda")
        tensor = torch.from_dlpack(recording.array("samples", "header.channel > 2"))
        self.assertTrue(recording.is_on_device)
        del recording
        self.assertEqual((tensor.device.type, tensor.dtype), ("cuda", torch.int16))
        self.assertEqual(tensor.sum().item(), sum(samples))
        self.assertEqual(tensor.tolist(), samples)
