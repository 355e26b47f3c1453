"""What the export's tests share: a folder to work in, unspool-cli from UNSPOOL_CLI, and Python's readers."""

import csv
import io
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[3]
RADAR = ROOT / "resources/schemas/radar.xml"

csv.field_size_limit(1 << 30)


def cli() -> str:
    return str(Path(os.environ["UNSPOOL_CLI"]).resolve())


def cells(text: bytes, delimiter: str = ",") -> list[list[str]]:
    return list(csv.reader(io.StringIO(text.decode(), newline=""), delimiter=delimiter, strict=True))


def records(text: bytes) -> list[dict[str, str]]:
    header, *rows = cells(text)
    return [dict(zip(header, row, strict=True)) for row in rows]


def json_lines(text: bytes) -> list[Any]:
    return [json.loads(line) for line in text.splitlines()]


class ExportCase(unittest.TestCase):
    maxDiff = 2000

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="unspool-test-")))
        self.schema, self.stream = self.folder / "s.xml", self.folder / "s.bin"

    def given(self, schema: str, stream: bytes) -> None:
        self.schema.write_text(f"<schema>{schema}</schema>", encoding="utf-8")
        self.stream.write_bytes(stream)

    def given_radar(self, size: str) -> None:
        self.schema.write_bytes(RADAR.read_bytes())
        subprocess.run([cli(), "generate", "s.xml", "--size", size, "-o", "s.bin"], cwd=self.folder, check=True)

    def command(self, *options: object) -> list[str]:
        return [str(word) for word in (cli(), "export", self.schema, self.stream, "--format", *options)]

    def attempt(self, *options: object, shell: str = "") -> subprocess.CompletedProcess[bytes]:
        """`shell` runs first, in the same process."""
        start = ["bash", "-c", f'{shell}; exec "$@"', "-"] if shell else []
        return subprocess.run([*start, *self.command(*options)], cwd=self.folder, capture_output=True, timeout=300)

    def export(self, *options: object, shell: str = "") -> bytes:
        ran = self.attempt(*options, shell=shell)
        self.assertEqual(ran.returncode, 0, ran.stderr)
        return ran.stdout

    def refused(self, status: int, reason: str, *options: object, shell: str = "") -> None:
        """And nothing has changed."""
        before = self.files()
        ran = self.attempt(*options, shell=shell)
        self.assertIn(reason, ran.stderr.decode())
        self.assertEqual(ran.returncode, status)
        self.assertEqual(self.files(), before)

    def files(self, name: str = ".") -> dict[str, bytes]:
        """All below a folder, hidden entries and folders too."""
        top = self.folder / name
        return {str(path.relative_to(top)): path.read_bytes() if path.is_file() else b"" for path in top.rglob("*")}
