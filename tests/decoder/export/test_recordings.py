"""Tables hold every value of JSON Lines, which the reference tests compare with independent decoders."""

import json
import subprocess
import sys
import unittest
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from export_case import ROOT, ExportCase, json_lines, records

SHARED = ROOT.parent / "shared"
MOST_PACKETS = 150


def leaves(value: object, path: str = "") -> Iterator[tuple[str, str]]:
    """Each value as a CSV cell spells it, with its path."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from leaves(inner, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for item in value:
            yield from leaves(item, path)
    elif value not in (None, ""):
        yield path, value if isinstance(value, str) else json.dumps(value)


def parsed(cell: str) -> object:
    """Numbers stay text, so that their digits are compared."""
    try:
        return json.loads(cell, parse_float=str) if cell.startswith("[") else cell
    except ValueError:
        return cell


@unittest.skipUnless(SHARED.exists(), f"{SHARED} is missing")
class Recordings(ExportCase):
    def check_row(self, row: dict[str, str], line: dict[str, Any]) -> None:
        self.assertEqual(int(row.pop("offset")), line["offset"])
        self.assertEqual(row.pop("problems").split(), line.get("problems", []))
        wanted, found = defaultdict(list), defaultdict(list)
        for path, value in leaves(line["fields"]):
            wanted[path].append(value)
        columns: dict[str, int] = defaultdict(int)
        for name, cell in row.items():
            path = name
            while cell and path not in wanted and "." in path:
                path = path.partition(".")[2]
            for _, value in leaves(parsed(cell)) if cell else ():
                found[path].append(value if value in wanted[path][:1] or value[0] != "'" else value[1:])
            columns[path] += bool(cell)
        for path in wanted.keys() | found.keys():
            order = sorted if columns[path] > 1 else list
            self.assertEqual(order(found[path]), order(wanted[path]), f"packet {line['packet']}, {path}")

    def check(self, *options: object, is_wide: bool) -> None:
        options = (*options, "--packets", f"..{MOST_PACKETS}")
        lines = {line["packet"]: line for line in map(self.exact, self.export("jsonl", *options).splitlines())}
        if is_wide:
            rows = records(self.export("csv", *options))
            for row in rows:
                line = lines[int(row["packet"])]
                self.assertEqual(row.pop("kind", line["kind"]), line["kind"])
        else:
            self.export("csv", *options, "-o", "out/")
            rows = [row for text in self.files("out").values() for row in records(text)]
            subprocess.run(["rm", "-r", self.folder / "out"], check=True)
        self.assertEqual(sorted(int(row["packet"]) for row in rows), list(lines))
        for row in rows:
            self.check_row(row, lines[int(row.pop("packet"))])

    @staticmethod
    def exact(line: bytes) -> dict[str, Any]:
        return dict(json.loads(line, parse_float=str))

    def test_every_recording(self) -> None:
        for source in sorted(SHARED.glob("corpus/*/*/source.json")):
            with self.subTest(source.parent.name):
                self.schema, self.stream = source.with_name("schema.xml"), source.with_name("stream.bin")
                self.check(*json.loads(source.read_text()).get("options", []), is_wide=False)

    def test_random_schemas(self) -> None:
        make = "import random_case, sys; random_case.make(int(sys.argv[1]), sys.argv[2], size=3000)"
        self.schema, self.stream = self.folder / "schema.xml", self.folder / "stream.bin"
        for seed in range(1, 21):
            with self.subTest(seed):
                subprocess.run(
                    [sys.executable, "-Bc", make, str(seed), self.folder], cwd=SHARED / "reference", check=True
                )
                self.check(*["--raw"] * (seed % 2), is_wide=seed % 4 < 2)

    def test_a_split_opens_again(self) -> None:
        self.schema, self.stream = (SHARED / "corpus/formats/rtcm3" / name for name in ("schema.xml", "stream.bin"))
        whole = json_lines(self.export("jsonl", "--packets", "..60"))
        self.export("raw", "--packets", "..60", "--split", "kind", "-o", "out")
        for kind in {line["kind"] for line in whole}:
            self.stream = self.folder / "out" / f"{kind}.bin"
            fields = [line["fields"] for line in json_lines(self.export("jsonl", "--strict"))]
            self.assertEqual(fields, [line["fields"] for line in whole if line["kind"] == kind])
