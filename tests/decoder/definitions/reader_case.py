"""Runs unspool-cli on a definition and a stream that a test writes."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any
from xml.etree import ElementTree


class ReaderCase(unittest.TestCase):
    """The definition is the file `main`."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="unspool-test-")))

    def write(self, name: str, content: str | bytes) -> None:
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)

    def cli(self, *words: str, status: int = 0) -> subprocess.CompletedProcess[str]:
        command = [os.environ["UNSPOOL_CLI"], *words]
        ran = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8", timeout=300)
        self.assertEqual(ran.returncode, status, ran.stderr)
        return ran

    def imported(self, *options: str) -> ElementTree.Element:
        (self.folder / "imported.xml").unlink(missing_ok=True)
        self.cli("import", "main", *options, "-o", "imported.xml")
        return ElementTree.parse(self.folder / "imported.xml").getroot()

    def attributes(self, element: str) -> dict[str, str]:
        found = self.imported().find(f".//element[@name='{element}']")
        assert found is not None
        return found.attrib

    def packets(self, stream: str | bytes, *options: str, raw: bool = False) -> list[Any]:
        """The schema that `import` writes must give the same."""
        self.write("stream", stream)
        export = ["stream", "--format", "jsonl", *["--raw"] * raw]
        lines = self.cli("export", "main", *export, *options).stdout
        self.imported(*options)
        self.assertEqual(self.cli("export", "imported.xml", *export).stdout, lines)
        return [json.loads(line) for line in lines.splitlines()]

    def reports(self, status: int = 0) -> list[str]:
        """Errors and warnings, each from its file's name on."""
        ran = self.cli("check", "main", status=status)
        return re.findall(r"(?m)^\S+: (?:warning|error): .*", ran.stdout + ran.stderr)
