"""Whatever goes wrong, the program says why, an earlier file stays whole, and nothing else is left."""

import resource
import shutil
import signal
import subprocess
import time
from functools import partial

from module_case import ENGLISH, ExportCase


class FailuresTest(ExportCase):
    def setUp(self) -> None:
        super().setUp()
        self.output.write_text("earlier")

    def check_nothing_changed(self) -> None:
        self.assertEqual(self.output.read_text(), "earlier")
        self.assertEqual({path.name for path in self.folder.iterdir()} - {"bin", "lib"}, {"output", "stream.bin"})

    def failure(self, *options: str, most_bytes: int = resource.RLIM_INFINITY) -> str:
        # Python ignores SIGXFSZ, and so does the program then. Its writes fail as they do on a full disk.
        result = subprocess.run(
            [self.program, *self.export_arguments(*options)],
            preexec_fn=partial(resource.setrlimit, resource.RLIMIT_FSIZE, (most_bytes, most_bytes)),
            restore_signals=False,
            env=ENGLISH,
            capture_output=True,
            text=True,
        )
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertEqual(len(result.stderr.splitlines()), 1, result.stderr)
        self.check_nothing_changed()
        return result.stderr

    def test_a_write_that_fails_at_any_point_is_reported(self) -> None:
        self.use_radar("1M")
        for options in (["--structure", "Header"], ["--structure", "Header", "--threads", "4", "--memory", "1M"]):
            self.output.unlink()
            self.export(*options)
            files = list(self.output.iterdir()) if self.output.is_dir() else [self.output]
            size = max(file.stat().st_size for file in files)
            shutil.rmtree(self.output) if self.output.is_dir() else self.output.unlink()
            self.output.write_text("earlier")
            # Threads write in any order, so only the size of the first export is certain.
            for most_bytes in (0, 100, size // 2, size - 1 if len(options) == 2 else size * 3 // 4):
                with self.subTest(options=options, most_bytes=most_bytes):
                    message = self.failure(*options, most_bytes=most_bytes)
                    self.assertIn("File too large", message)
                    self.assertIn(str(self.output), message)

    def test_a_folder_of_parts_is_replaced_whole_and_nothing_else_is(self) -> None:
        if self.format != "parquet":
            return
        self.use_radar("1M")
        self.output.unlink()
        in_parts = ("--structure", "Header", "--memory", "1M")

        def names() -> set[str]:
            return {str(path.relative_to(self.output)) for path in self.output.rglob("*")}

        self.export(*in_parts)
        parts = names()
        self.assertIn("part-00001.parquet", parts)
        (self.output / "part-09999.parquet").write_text("stale")
        self.export(*in_parts)
        self.assertEqual(names(), parts)

        (self.output / "notes.txt").write_text("mine")
        refused = subprocess.run([self.program, *self.export_arguments(*in_parts)], env=ENGLISH, capture_output=True)
        self.assertIn(b"it holds notes.txt", refused.stderr)
        self.assertEqual((refused.returncode, names()), (1, parts | {"notes.txt"}))
        (self.output / "notes.txt").unlink()
        self.export("--structure", "Header")
        self.assertTrue(self.output.is_file())

        self.output.unlink()
        self.output.mkdir()
        self.export(*in_parts)
        self.export("--structure", "TrackHeader")
        self.assertEqual(names(), {"Header.parquet", "TrackHeader.parquet", *(f"Header.parquet/{p}" for p in parts)})
        self.export("--structure", "Header")
        self.assertEqual(names(), {"Header.parquet", "TrackHeader.parquet"})

    def test_an_interrupt_leaves_nothing(self) -> None:
        self.use_radar("64K")
        with self.stream.open("ab") as stream:
            stream.write(self.stream.read_bytes() * 1000)
        arguments = self.export_arguments("--one-table", "--threads", "2", "--memory", "8M")
        with subprocess.Popen([self.program, *arguments], stderr=subprocess.PIPE) as process:
            while process.poll() is None and not self.has_written():
                time.sleep(0.005)
            process.send_signal(signal.SIGINT)
            self.assertIn(process.wait(), (-signal.SIGINT, 128 + signal.SIGINT))
        self.check_nothing_changed()

    def has_written(self) -> bool:
        others = set(self.folder.rglob("*")) - {self.output, self.stream}
        return any(path.is_file() and path.stat().st_size > 0 for path in others)

    def test_a_missing_or_broken_module_is_named(self) -> None:
        self.use_radar("4K")
        module = self.folder / f"lib/unspool/{self.format}.so"
        module.parent.mkdir(parents=True)
        (self.folder / "bin").mkdir()
        self.program = self.folder / shutil.copy(self.program, self.folder / "bin")
        message = self.failure("--one-table")
        self.assertIn(f"{module}, which is missing", message)
        self.assertIn("./run build", message)
        module.write_text("not a library")
        self.assertIn(f"{module} cannot be loaded", self.failure("--one-table"))
