"""Runs unspool-cli."""

import json
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]

MIB = 1 << 20
GIB = 1 << 30

# A child's peak begins at its parent's size, so a small Python starts it.
PEAK_OF = (
    "import resource as r, subprocess as s, sys; code = s.run(sys.argv[1:], stdout=s.DEVNULL).returncode;"
    "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss); sys.exit(code)"
)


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

    def measure(self, *arguments: object) -> tuple[float, int, str]:
        """Seconds, the peak of resident memory, and what was said if it failed."""
        start = time.perf_counter()
        command = [sys.executable, "-c", PEAK_OF, *map(str, (self.program, *arguments))]
        ran = subprocess.run(command, capture_output=True, text=True)
        failure = (ran.stderr.strip() or f"status {ran.returncode}") if ran.returncode else ""
        return time.perf_counter() - start, 1024 * int(ran.stdout), failure

    def json(self, *arguments: object) -> Json:
        result: Json = json.loads(self.run(*arguments, "--json"))
        return result

    def bench(self, schema: Path, stream: Path, backends: list[str], *options: object) -> Json:
        """Fails unless the backends' digests and counts are equal."""
        return self.json("bench", schema, stream, *(f"--backend={name}" for name in backends), *options)


def rate(backend: Json) -> float:
    return float(backend["bytes"] / backend["seconds"])
