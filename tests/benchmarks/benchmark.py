#!/usr/bin/env python3
"""Measures Unspool against its speed targets, and prints them as a table.

Streams are made one at a time in the scratch folder, which needs room for one of them. Every run compares the
backends' digests. The exit status is 1 if a result was wrong or a run failed; a missed target only shows in the table.
"""

import argparse
import dataclasses
import functools
import json
import os
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

import carriers
import targets
from definitions import definition_rows
from targets import Row
from unspool_cli import GIB, MIB, BenchmarkError, Cli, Json
from workloads import HARD_STREAMS, WORKLOADS, Site, Source

HERE = Path(__file__).resolve().parent
SLOW_LIMIT = 512 * MIB


@dataclasses.dataclass
class Run:
    site: Site
    quick: bool
    hard_size: int
    has_gpu: bool
    baseline: Cli | None
    rows: list[Row] = dataclasses.field(default_factory=list)
    benches: dict[str, Json] = dataclasses.field(default_factory=dict)
    gains: dict[str, float] = dataclasses.field(default_factory=dict)

    @functools.cached_property
    def carriers(self) -> carriers.Carriers:
        return carriers.Carriers(self.site, self.has_gpu)

    @property
    def stream(self) -> Path:
        return self.site.scratch / "stream.bin"

    def bench(self, name: str, source: Source, size: int, backends: list[str], *options: object) -> Json:
        source.write(self.stream, size)
        result = self.site.cli.bench(source.schema, self.stream, backends + ["cuda"] * self.has_gpu, *options)
        self.benches[name] = result
        if source.clean and (gaps := result["backends"]["threads"]["gaps"]):
            raise BenchmarkError(f"a stream of whole packets decoded with {gaps} gaps")
        return result

    def edited_radar(self, schema: Path) -> Path:
        """One element becomes two, which changes the columns and leaves the packets as they are."""
        old = '<element name="line" type="uint" bits="16" endian="little"/>'
        new = '<element name="file" type="uint" bits="5"/><element name="line" type="uint" bits="11"/>'
        if old not in (text := schema.read_text()):
            raise BenchmarkError(f"{schema} no longer has the element that the benchmark edits")
        (edited := self.site.scratch / "edited.xml").write_text(text.replace(old, new))
        return edited

    def beside_baseline(self, name: str, source: Source, baseline: Cli) -> None:
        source.write(self.stream, self.site.size)
        backends = ["single", "threads", *["cuda"] * self.has_gpu]
        options = ("--runs", 3, "--slow-limit", SLOW_LIMIT // 8)
        turns = [cli.bench(source.schema, self.stream, backends, *options) for cli in (baseline, self.site.cli) * 2]
        self.benches[name] = turns[-1]
        self.rows += targets.baseline_rows(name, turns[0::2], turns[1::2])
        self.gains[name] = targets.gain_over_tables(turns[0::2], turns[1::2])
        self.rows.append(targets.gain_row(name, self.gains[name]))

    def measure(self, name: str) -> None:
        if name == "heavy":
            self.rows += targets.heavy_rows(self.site.cli, self.site.scratch)
        elif name == "definitions":
            self.rows += definition_rows(self.site, self.stream)
        elif name in carriers.NAMES:
            self.rows += self.carriers.rows(name)
        elif name in HARD_STREAMS:
            self.hard_stream(name)
        elif self.baseline:
            self.beside_baseline(name, WORKLOADS[name](self.site), self.baseline)
        else:
            self.workload(name)

    def workload(self, name: str) -> None:
        source = WORKLOADS[name](self.site)
        options: list[object] = ["--runs", 3] if self.quick else ["--slow-limit", SLOW_LIMIT]
        if name == "radar":
            options += ["--edited", self.edited_radar(source.schema), *["--sweep"] * (not self.quick)]
        backends = ["threads"] if self.quick else ["dictionary", "single", "threads"]
        bench = self.bench(name, source, self.site.size, backends, *options)
        self.rows += [*targets.gpu_rows(name, bench), *targets.cpu_rows(name, bench), *targets.tier_rows(name, bench)]
        if name == "radar":
            self.rows.append(targets.whole_process_row(self.site.cli, source.schema, self.stream, bench))
        if name == "radar" and not self.quick:
            self.rows += targets.auto_rows(self.site.cli, source.schema, self.stream, self.has_gpu)
        if name == "mavlink2" and not self.quick:
            self.rows.append(targets.construct_row(source.schema, self.stream, bench))
            self.rows += targets.empty_cache_rows(self.site.cli, name, source.schema, self.stream)

    def hard_stream(self, name: str) -> None:
        source = HARD_STREAMS[name](dataclasses.replace(self.site, size=self.hard_size))
        backends = ["single", "threads"] if self.quick else ["dictionary", "single", "threads"]
        small = self.bench(f"{name}-1x", source, self.hard_size, backends, "--runs", 3)
        large = self.bench(f"{name}-10x", source, 10 * small["bytes"], backends, "--runs", 3)
        self.rows += targets.hard_stream_rows(name, small, large)


def size_in_bytes(text: str) -> int:
    match = re.fullmatch(r"([1-9]\d*)([KMG]?)", text.upper())
    if not match:
        raise argparse.ArgumentTypeError(f"'{text}' is no size such as 512M or 8G")
    return int(match[1]) << 10 * " KMG".index(match[2] or " ")


def parse_arguments() -> argparse.Namespace:
    root = HERE.parent.parent
    # The second place is that of the portable folder.
    programs = [path for path in (root / "build/bin/unspool-cli", root / "bin/unspool-cli") if path.exists()]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("--cli", type=Path, default=next(iter(programs), None), help="unspool-cli (default: the one built here)")
    add("--baseline", type=Path, help="another unspool-cli: the workloads are compared with it, and not with targets")
    add("--shared", type=Path, default=root.parent / "shared", help="the folder with radar.xml and corpus/formats")
    add("--size", type=size_in_bytes, help="of each workload (default: 8G with a GPU, else 1G)")
    add("--hard-size", type=size_in_bytes, default=8 * MIB, help="1× of the streams that defeat guessing (default: 8M)")
    names = ["workloads", "hard", "heavy", "definitions", "carriers", *WORKLOADS, *HARD_STREAMS, *carriers.NAMES]
    add("--only", nargs="+", choices=names, metavar="NAME", help=f"some of: {', '.join(names)}")
    add("--quick", action="store_true", help="cuda and threads only; no sweeps; no hard streams unless named")
    add("--scratch", type=Path, default=Path(tempfile.gettempdir()), help="where streams are written")
    add("--json", type=Path, default=Path("benchmark.json"), help="where results are saved (default: benchmark.json)")
    arguments = parser.parse_args()
    if not arguments.cli or not arguments.cli.exists():
        parser.error("unspool-cli was not found. Run ./run build, or name it with --cli.")
    if not (arguments.shared / "radar.xml").exists():
        parser.error(f"{arguments.shared} does not hold radar.xml. Name the folder with --shared.")
    for folder in (arguments.scratch, arguments.json.parent):
        if not folder.is_dir():
            parser.error(f"{folder} is not a folder.")
    return arguments


def chosen_names(only: list[str] | None, quick: bool) -> list[str]:
    groups = {
        "workloads": list(WORKLOADS),
        "hard": list(HARD_STREAMS),
        "heavy": ["heavy"],
        "definitions": ["definitions"],
        "carriers": carriers.NAMES,
    }
    chosen = only or (["workloads"] if quick else list(groups))
    return list(dict.fromkeys(name for each in chosen for name in groups.get(each, [each])))


def table(rows: list[Row]) -> str:
    measures = list(dict.fromkeys(row.measure for row in rows))
    cells = [("Measure", "Workload", "Measured", "Target", "Verdict")]
    for row in sorted(rows, key=lambda row: measures.index(row.measure)):
        cells.append((row.measure, row.workload, row.measured, row.target, row.verdict))
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = [f"| {' | '.join(map(str.ljust, line, widths))} |" for line in cells]
    lines.insert(1, f"|{'|'.join('-' * (width + 2) for width in widths)}|")
    return "\n".join(lines)


def main() -> int:
    arguments = parse_arguments()
    cli = Cli(arguments.cli.resolve())
    radar = arguments.shared / "radar.xml"
    machine = cli.json("bench", radar, radar, "--runs", 1)
    has_gpu = "cuda" in machine["backends"]
    size = arguments.size or (8 * GIB if has_gpu else GIB)
    if shutil.disk_usage(arguments.scratch).free < size + GIB // 4:
        sys.exit(f"{arguments.scratch} has no room for a stream. Choose another --scratch, or a smaller --size.")
    hardware = machine["hardware"]
    gpu = hardware["gpu"] or f"no GPU ({machine['unavailable']['cuda']})"
    print(f"{hardware['processor']}, {hardware['cores']} cores; {gpu}; {size / GIB:g} GiB a workload\n", flush=True)

    failures: dict[str, str] = {}
    with tempfile.TemporaryDirectory(prefix="unspool-benchmark-", dir=arguments.scratch) as scratch:
        # Code is compiled afresh, and the user's cache stays as it is.
        os.environ["XDG_CACHE_HOME"] = str(Path(scratch) / "cache")
        baseline = Cli(arguments.baseline.resolve()) if arguments.baseline else None
        site = Site(cli, arguments.shared, Path(scratch), size)
        run = Run(site, arguments.quick, arguments.hard_size, has_gpu, baseline)
        for name in chosen_names(arguments.only, arguments.quick):
            start, known = time.perf_counter(), len(run.rows)
            try:
                run.measure(name)
            except (BenchmarkError, OSError) as error:
                failures[name] = str(error)
            run.stream.unlink(missing_ok=True)
            # Told and saved as it goes, so that a run that is stopped loses only one workload.
            outcome = failures.get(name) or "; ".join(row.measured for row in run.rows[known : known + 3])
            print(f"{name} ({time.perf_counter() - start:.0f} s): {outcome}", file=sys.stderr, flush=True)
            rows = [dataclasses.asdict(row) for row in run.rows]
            saved = {"version": 1, "hardware": hardware, "rows": rows, "failures": failures, "benches": run.benches}
            arguments.json.write_text(json.dumps(saved) + "\n")

    run.rows += targets.mean_rows(run.benches, run.gains)
    print(table(run.rows))
    verdicts = [row.met for row in run.rows]
    print(f"\nTargets met: {verdicts.count(True)}. Missed: {verdicts.count(False)}. Saved in {arguments.json}.")
    if failures:
        print(f"FAILED: {', '.join(failures)}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
