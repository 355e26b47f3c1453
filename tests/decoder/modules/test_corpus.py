"""Exports of whole recordings hold each value that JSON Lines holds, and no other."""

import json
import struct
from collections.abc import Iterator
from typing import Any

from module_case import SHARED, ExportCase
from readers import plain, readings


def leaves(fields: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in fields.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{prefix}{name}.")
        else:
            yield prefix + name, plain(value)


def agree(stored: object, spelt: object) -> bool:
    """JSON has a single's shortest digits, bytes as hex, and a number where an enum has no label."""
    if stored == spelt:
        return True
    if isinstance(stored, float) and isinstance(spelt, float):
        return bool(stored == struct.unpack("f", struct.pack("f", spelt))[0])
    if isinstance(stored, list) and isinstance(spelt, list):
        return len(stored) == len(spelt) and all(map(agree, stored, spelt))
    if isinstance(stored, list):
        return bytes(stored).hex() == spelt
    return isinstance(spelt, int) and stored == str(spelt)


class RecordingsTest(ExportCase):
    def use_corpus(self, name: str) -> None:
        self.schema = SHARED / "corpus" / name / "schema.xml"
        self.stream = self.schema.with_name("stream.bin")

    def compare(self, least_packets: int) -> None:
        packets = [
            json.loads(line) for line in self.cli("export", self.schema, self.stream, "--format", "jsonl").splitlines()
        ]
        self.assertGreaterEqual(len(packets), least_packets)
        self.export()
        for reader, tables in readings(self.format, self.output).items():
            seen = []
            for kind, columns in tables.items():
                for values in zip(*columns.values(), strict=True):
                    row = {name: value for name, value in zip(columns, values, strict=True) if value is not None}
                    packet = packets[row.pop("packet")]
                    place = f"{reader}: packet {packet['packet']}"
                    seen.append(packet["packet"])
                    self.assertEqual((kind, row.pop("offset")), (packet["kind"], packet["offset"]), place)
                    self.assertEqual(row.pop("problems").split(), packet.get("problems", []), place)
                    expected = dict(leaves(packet["fields"]))
                    self.assertEqual(row.keys(), expected.keys(), place)
                    wrong = {
                        name: (row[name], value) for name, value in expected.items() if not agree(row[name], value)
                    }
                    self.assertEqual(wrong, {}, place)
            self.assertEqual(sorted(seen), list(range(len(packets))), reader)
        if self.format == "hdf5":
            self.open_in_pandas(len(packets))

    def open_in_pandas(self, packets: int) -> None:
        import h5py
        import pandas

        with h5py.File(self.output) as file:
            frames = [
                pandas.DataFrame({n: d[:] for n, d in group.items() if ":" not in n and f"{n}:offsets" not in group})
                for group in file.values()
            ]
        self.assertEqual(sum(frame["packet"].nunique() for frame in frames), packets)

    def test_radar(self) -> None:
        self.use_radar("256K")
        self.compare(1000)

    def test_rtcm3(self) -> None:
        self.use_corpus("formats/rtcm3")
        self.compare(1000)

    def test_ctim(self) -> None:
        self.use_corpus("xtce/ctim")
        self.compare(502)
