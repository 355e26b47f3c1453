"""Exceptions, signals, threads, forks and displays."""

import contextlib
import io
import os
import pickle
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import pyarrow
import unspool
from python_case import RADAR, SCHEMA, STREAM, PythonCase

ZEROS = b"<schema><packet><element name='n' type='u8' valid='n == 0'/></packet></schema>"

# A thread of Python's sends the signal, which it could not if the work held the GIL.
INTERRUPTED = """
import os, signal, sys, threading, time, pyarrow, unspool
signal.signal(signal.SIGINT, signal.default_int_handler)
recording = unspool.open(sys.argv[1], sys.argv[2], threads=1)
threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    try:
        {work}
    except OSError as error:
        print(error, flush=True)
except KeyboardInterrupt:
    print("stopped", recording.table().batches().read_next_batch()["packet"][0])
"""


class ErrorsTest(PythonCase):
    def test_a_schema_error_has_its_line_also_after_pickling(self) -> None:
        path = self.write("bad.xml", b"<schema>\n<packet>\n  <element name='a' type='u9x'/></packet></schema>")
        with self.assertRaises(unspool.SchemaError) as caught:
            unspool.open(path, b"")
        error = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual((error.file, error.line), (str(path), 3))
        self.assertIn(f"{path}:3:{error.column}: error:", str(error))

    def test_a_filter_is_checked_at_once_and_shown(self) -> None:
        with self.assertRaises(unspool.QueryError) as caught:
            unspool.open(SCHEMA, STREAM).table(where='name == "é" and vlots > 1')
        self.assertEqual(str(caught.exception).splitlines()[-2:], ['  name == "é" and vlots > 1', f"{'^' * 5:>23}"])

    def test_wrong_arguments(self) -> None:
        cases: list[tuple[type[Exception], str, Any, dict[str, Any]]] = [
            (FileNotFoundError, "missing.bin", "missing.bin", {}),
            (unspool.Error, "is a folder", self.folder, {}),
            (unspool.Error, "at least one file", [], {}),
            (TypeError, "not int", 7, {}),
            (TypeError, "no option 'prefx'", STREAM, {"prefx": 4}),
            (ValueError, "prefix does not apply", STREAM, {"prefix": 4}),
            (ValueError, "prefix takes a number", STREAM, {"prefix": -1}),
            (ValueError, "upd", STREAM, {"via": "upd"}),
            (ValueError, "backend takes", STREAM, {"backend": "gpu"}),
            (ValueError, "memory takes", STREAM, {"memory": "lots"}),
            (ValueError, "threads takes", STREAM, {"threads": 0}),
            (unspool.QueryError, "secs", STREAM, {"time": "secs"}),
        ]
        for error, text, stream, options in cases:
            with self.assertRaisesRegex(error, text):
                unspool.open(SCHEMA, stream, **options)

    def test_a_file_that_is_cut_fails_every_reader(self) -> None:
        path = self.write("s.bin", STREAM * 1000)
        table = unspool.open(SCHEMA, path).table()
        os.truncate(path, 100)
        self.assertRaisesRegex(unspool.Error, "s.bin was cut", table.to_arrow)
        self.assertRaisesRegex(OSError, "s.bin was cut", pyarrow.table, table)

    def test_a_closed_recording_says_so(self) -> None:
        with unspool.open(SCHEMA, STREAM) as recording:
            pass
        self.assertRaisesRegex(ValueError, "closed", recording.count)


class ProcessTest(PythonCase):
    def endless(self) -> tuple[Path, Path]:
        """A terabyte of packets, which takes no room."""
        os.truncate(stream := self.write("zeros.bin", b""), 1 << 40)
        return self.write("zeros.xml", ZEROS), stream

    def python(self, *arguments: object) -> str:
        command = [sys.executable, "-c", *map(str, arguments)]
        result = subprocess.run(command, capture_output=True, text=True, timeout=300)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def test_ctrl_c_stops_the_work_and_leaves_the_recording_usable(self) -> None:
        for work in ("recording.count()", "sum(1 for _ in recording.table().batches())"):
            self.assertTrue(self.python(INTERRUPTED.format(work=work), *self.endless()).endswith("stopped 0\n"), work)

    def test_python_ends_with_a_table_half_read(self) -> None:
        script = "import sys, unspool; r = unspool.open(*sys.argv[1:]).table().batches(); print(next(r)['n'][0])"
        self.assertEqual(self.python(script, *self.endless()), "0\n")

    def test_threads_ask_at_once_beside_a_half_read_table(self) -> None:
        recording = unspool.open(SCHEMA, STREAM * 20_000, threads=2)
        reader = recording.table().batches()
        rows = len(reader.read_next_batch())
        with ThreadPoolExecutor(4) as pool:
            counts = list(pool.map(recording.count, ["volts > 0", "volts > 4", "volts > 9", "volts > 200"] * 2))
        self.assertEqual(counts, [60_000, 40_000, 20_000, 0] * 2)
        self.assertEqual(rows + len(reader.read_all()), 60_000)

    def test_a_forked_process_goes_on_with_a_recording(self) -> None:
        recording = unspool.open(SCHEMA, STREAM * 20_000, threads=3)
        self.assertEqual(recording.count("volts > 4"), 40_000)
        reader = recording.table().batches()
        reader.read_next_batch()
        reader.read_all()
        if (child := os.fork()) == 0:
            signal.alarm(200)
            try:
                self.assertRaisesRegex(OSError, "before a fork", reader.read_next_batch)
                del reader
                os._exit(0 if recording.count("volts > 9") == len(recording.table().to_arrow()) / 3 == 20_000 else 1)
            finally:
                os._exit(2)
        self.assertEqual(os.waitpid(child, 0)[1], 0)

    def test_progress_rises_and_may_end_the_work(self) -> None:
        shares: list[float] = []
        deadline = time.monotonic() + 200

        def follow(share: float) -> None:
            shares.append(share)
            if len({each for each in shares if each < 1}) > 2 or time.monotonic() > deadline:
                raise StopAsyncIteration

        recording = unspool.open(*self.endless(), progress=follow)
        self.assertEqual(shares.pop(), 1)
        shares.clear()
        self.assertRaises(StopAsyncIteration, recording.report)
        self.assertTrue(shares == sorted(shares) and 0 < shares[-1] < 1, shares)


class DisplayTest(PythonCase):
    def test_a_bar_only_on_request(self) -> None:
        for progress in (False, True):
            with contextlib.redirect_stderr(io.StringIO()) as shown:
                pyarrow.table(unspool.open(SCHEMA, STREAM, progress=progress).table())
            self.assertEqual("Packet: 100%" in shown.getvalue(), progress)

    def test_a_notebook_shows_texts_as_texts(self) -> None:
        shown = unspool.open(SCHEMA, STREAM).table(where="volts < 9")._repr_html_()
        for text in ("volts &lt; 9", "Of the &lt;bus&gt;", ">int8[][]<", ">V<"):
            self.assertIn(text, shown)
        self.assertIn(">TrackHeader<", unspool.open(RADAR, b"")._repr_html_())
