"""Runs unspool-cli."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]

MIB = 1 << 20
GIB = 1 << 30


class BenchmarkError(Exception):
    """A measurement could not be made, or its result was wrong."""


@dataclass(frozen=True)
class Cli:
    program: Path

    def run(self, *arguments: object) -> str:
        command = [str(word) for word in (self.program, *arguments)]
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode:
            output = f"{result.stderr}{result.stdout[:4000]}".strip()
            raise BenchmarkError(f"{' '.join(command)} ended with {result.returncode}: {output}")
        return result.stdout

    def json(self, *arguments: object) -> Json:
        result: Json = json.loads(self.run(*arguments, "--json"))
        return result

    def bench(self, schema: Path, stream: Path, backends: list[str], *options: object) -> Json:
        """Fails unless the backends' digests and counts are equal."""
        return self.json("bench", schema, stream, *(f"--backend={name}" for name in backends), *options)


def rate(backend: Json) -> float:
    return float(backend["bytes"] / backend["seconds"])
