"""What the tests of Parquet and HDF5 share. It needs none of the readers."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SHARED = ROOT.parent / "shared"
RADAR = ROOT / "resources/schemas/radar.xml"
ENGLISH = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": "en"}


class ExportCase(unittest.TestCase):
    program = Path()
    format = ""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="unspool test ")))
        self.schema = self.folder / "schema.xml"
        self.stream = self.folder / "stream.bin"
        self.output = self.folder / "output"

    def cli(self, *arguments: str | Path) -> bytes:
        result = subprocess.run([self.program, *arguments], capture_output=True, env=ENGLISH, cwd=self.folder)
        self.assertEqual(result.returncode, 0, result.stderr.decode())
        return result.stdout

    def use_radar(self, size: str) -> None:
        self.schema = RADAR
        self.cli("generate", RADAR, "--size", size, "-o", self.stream)

    def export_arguments(self, *options: str) -> list[str | Path]:
        return ["export", self.schema, self.stream, "--format", self.format, "-o", self.output, *options]

    def export(self, *options: str) -> None:
        self.cli(*self.export_arguments(*options))
