"""The speed targets, and how each is measured."""

import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import heavy
from unspool_cli import GIB, MIB, BenchmarkError, Cli, Json, rate
from workloads import RECORDINGS

MEAN = "geometric mean of the recordings"
# GB/s with the bytes on the device.
DEVICE_RATES = {
    "H100": {"asterix": 80, "mavlink2": 230, "rtcm3": 240, "mpegts": 530, "radar": 350, MEAN: 180},
    "H200": {"asterix": 90, "mavlink2": 250, "rtcm3": 245, "mpegts": 650, "radar": 430, MEAN: 200},
}
LEAST_DEVICE_RATE = 60
GAINS_OF_GENERATED_CODE = {"asterix": 6, "mavlink2": 2.5, "rtcm3": 2.2, "mpegts": 3, "radar": 1.6, MEAN: 2.5}
"""For `single`, over a build that has only tables."""
COMPILE_SECONDS = {"single": 0.5, "cuda": 3}
THREADS_GAIN_BY_CORES = {2: 1.6, 16: 9.0}
FULL_SIZE = 8 * GIB


@dataclass(frozen=True)
class Row:
    measure: str
    workload: str
    measured: str
    target: str
    met: bool | None
    """None where nothing was measured, or the target is for another size or machine."""

    @property
    def verdict(self) -> str:
        return {True: "met", False: "MISSED", None: "-"}[self.met]


def gigabytes(bytes_per_second: float) -> str:
    return f"{bytes_per_second / 1e9:.{0 if bytes_per_second >= 1e11 else 2}f} GB/s"


def at_full_size(bench: Json, met: bool) -> bool | None:
    return met if bench["bytes"] > 0.95 * FULL_SIZE else None


def seconds_by_tier(result: Json) -> dict[str, float]:
    """With the bytes on the device, where the backend has that."""
    tier = result.get("tier", "tables")
    seconds = {tier: result.get("resident_seconds") or result["seconds"]}
    if other := result.get("other_tier"):
        seconds["tables" if tier == "generated" else "generated"] = other["seconds"]
    return seconds


def tier_rows(name: str, bench: Json) -> Iterator[Row]:
    for backend, result in bench["backends"].items():
        if len(seconds := seconds_by_tier(result)) == 2:
            measured = "; ".join(gigabytes(result["bytes"] / seconds[tier]) for tier in ("tables", "generated"))
            yield Row(f"`{backend}`: tables; generated", name, measured, "-", None)
            if name in GAINS_OF_GENERATED_CODE and (most := COMPILE_SECONDS.get(backend)):
                took = result["compile_seconds"]
                yield Row(f"Compiling for `{backend}`", name, f"{took:.2f} s", f"{most:g} s", took <= most)


def device_row(name: str, gpu: str, resident: float, remark: str = "") -> Row:
    wanted = next((rates for card, rates in DEVICE_RATES.items() if card in gpu), {}).get(name, LEAST_DEVICE_RATE)
    measured = gigabytes(resident) + remark
    return Row("`cuda`, bytes on the device", name, measured, f"{wanted} GB/s", resident >= wanted * 1e9)


def gain_row(name: str, gain: float) -> Row:
    wanted = GAINS_OF_GENERATED_CODE.get(name, 0.95)
    return Row("`single`, over a baseline of tables", name, f"{gain:.2f}×", f"{wanted:g}×", gain >= wanted)


def mean_rows(benches: dict[str, Json], gains: dict[str, float]) -> Iterator[Row]:
    """Only where every recording was measured."""
    if RECORDINGS.keys() <= gains.keys():
        yield gain_row(MEAN, statistics.geometric_mean(gains[name] for name in RECORDINGS))
    cudas = [benches.get(name, {}).get("backends", {}).get("cuda", {}) for name in RECORDINGS]
    if all(cuda.get("resident_seconds") for cuda in cudas):
        mean = statistics.geometric_mean(cuda["bytes"] / cuda["resident_seconds"] for cuda in cudas)
        yield device_row(MEAN, benches["asterix"]["hardware"]["gpu"], mean)


def gpu_rows(name: str, bench: Json) -> Iterator[Row]:
    if not (cuda := bench["backends"].get("cuda")):
        return
    share = rate(cuda) / cuda["link_rate"]
    measured = f"{gigabytes(rate(cuda))}, {share:.0%} of {gigabytes(cuda['link_rate'])}"
    yield Row("`cuda`, page cache to columns", name, measured, "75% of the link", share >= 0.75)

    limit = cuda["copy_rate"] / (1 + bench["column_bytes"] / bench["bytes"])
    if not cuda["resident_seconds"]:
        yield Row("`cuda`, bytes on the device", name, "the stream does not fit", "-", None)
        return
    resident = bench["bytes"] / cuda["resident_seconds"]
    yield device_row(name, bench["hardware"]["gpu"], resident, f", {resident / limit:.0%} of the limit")
    if edited := cuda.get("edited"):
        measured = f"{edited['seconds'] * 1e3:.1f} ms, slowest {edited['samples'][-1] * 1e3:.1f} ms"
        met = at_full_size(bench, edited["seconds"] <= 0.05)
        yield Row("`cuda`, again after a schema edit", name, measured, "50 ms for 8 GiB", met)


def cpu_rows(name: str, bench: Json) -> Iterator[Row]:
    rates = {backend: rate(result) for backend, result in bench["backends"].items()}
    if "single" not in rates:
        yield Row("`threads`", name, gigabytes(rates["threads"]), "-", None)
        return
    if name == "radar":
        gain = rates["single"] / rates["dictionary"]
        measured = f"{gigabytes(rates['single'])}, {gain:.1f}× {gigabytes(rates['dictionary'])}"
        yield Row("`single` over `dictionary`", name, measured, "2×", gain >= 2)
    cores = bench["hardware"]["cores"]
    gain = rates["threads"] / rates["single"]
    measured = f"{gigabytes(rates['threads'])}, {gain:.1f}× {gigabytes(rates['single'])}"
    wanted = THREADS_GAIN_BY_CORES.get(cores)
    target = f"{wanted:g}× on {cores} cores" if wanted else f"none for {cores} cores"
    yield Row("`threads` over `single`", name, measured, target, gain >= wanted if wanted else None)


def whole_process_row(cli: Cli, schema: Path, stream: Path, bench: Json) -> Row:
    backend = "cuda" if "cuda" in bench["backends"] else "auto"
    samples = []
    for _ in range(3):
        start = time.perf_counter()
        ran = cli.json("decode", schema, stream, "--backend", backend)["backend"]
        samples.append(time.perf_counter() - start)
    seconds = statistics.median(samples)
    met = at_full_size(bench, seconds <= 0.6) if ran == "cuda" else None
    return Row("The whole `decode` process", "radar", f"{seconds:.3f} s on `{ran}`", "0.6 s for 8 GiB on `cuda`", met)


def auto_rows(cli: Cli, schema: Path, stream: Path, has_gpu: bool) -> list[Row]:
    """Each run is a new process, so CUDA's start counts. Cuts the stream shorter and shorter."""
    whole = stream.stat().st_size
    rows = []
    for size in [whole, *(size for power in range(6, -1, -1) if (size := 1_000_000 * 4**power) < whole / 1.5)]:
        with stream.open("r+b") as file:
            file.truncate(size)
        backends = ["auto", "threads", *["single"] * (size < 100 * MIB), *["cuda"] * has_gpu]
        runs: dict[str, list[Json]] = {backend: [] for backend in backends}
        for _ in range(3):
            for backend in backends:
                runs[backend].append(cli.json("decode", schema, stream, "--backend", backend))
        seconds = {backend: statistics.median(run["seconds"] for run in runs[backend]) for backend in backends}
        auto = seconds.pop("auto")
        best = min(seconds, key=seconds.__getitem__)
        measured = f"{auto * 1e3:.1f} ms on `{runs['auto'][0]['backend']}`; `{best}` {seconds[best] * 1e3:.1f} ms"
        met = auto <= max(1.15 * seconds[best], seconds[best] + 0.005)
        rows.append(Row("`auto`", f"radar, {size / 1e6:,.0f} MB", measured, "within 15% or 5 ms", met))
    return rows[::-1]


def empty_cache_rows(cli: Cli, name: str, schema: Path, stream: Path) -> list[Row]:
    """The tier `auto` against the tables alone, each run a new process. Cuts the stream shorter and shorter."""
    whole = stream.stat().st_size
    rows = []
    for size in [whole, *(size for power in (3, 2, 1, 0) if (size := 1_000_000 * 10**power) < whole / 1.5)]:
        with stream.open("r+b") as file:
            file.truncate(size)
        runs: dict[str, list[float]] = {"auto": [], "tables": []}
        for tier in list(runs) * 5:
            shutil.rmtree(stream.parent / "cache", ignore_errors=True)
            runs[tier].append(cli.json("decode", schema, stream, "--backend", "threads", "--tier", tier)["seconds"])
        auto, tables = map(statistics.median, runs.values())
        measured, met = f"{auto * 1e3:.1f} ms; {tables * 1e3:.1f} ms", auto <= max(1.05 * tables, tables + 0.005)
        rows.append(Row("Empty cache: `auto`; `tables`", f"{name}, {size / 1e6:,.0f} MB", measured, "5% or 5 ms", met))
    return rows[::-1]


def construct_row(schema: Path, stream: Path, bench: Json) -> Row:
    measure, script = "`single` over construct", Path(__file__).with_name("construct_mavlink.py")
    for python in (sys.executable, "/usr/bin/python3"):
        if (
            Path(python).exists()
            and not subprocess.run([python, "-c", "import construct"], capture_output=True).returncode
        ):
            peer = float(subprocess.run([python, script, schema, stream], check=True, stdout=subprocess.PIPE).stdout)
            single = rate(bench["backends"]["single"])
            measured = f"{gigabytes(single)}, {single / peer:.0f}× {peer / 1e6:.1f} MB/s"
            return Row(measure, "mavlink2", measured, "120×", single >= 120 * peer)
    return Row(measure, "mavlink2", "construct is not installed", "120×", None)


def gain_over_tables(earlier: list[Json], now: list[Json]) -> float:
    """Of `single` in its faster tier, over the baseline's tables."""
    was = min(seconds_by_tier(bench["backends"]["single"])["tables"] for bench in earlier)
    return float(was / min(bench["backends"]["single"]["seconds"] for bench in now))


def baseline_rows(name: str, earlier: list[Json], now: list[Json]) -> Iterator[Row]:
    """Compares each tier with the same of another build. The benches took turns on one stream."""
    for backend, result in now[0]["backends"].items():
        if result["digest"] != earlier[0]["backends"][backend]["digest"]:
            raise BenchmarkError(f"the baseline's digest differs on {backend}")
        before, after = ([seconds_by_tier(bench["backends"][backend]) for bench in each] for each in (earlier, now))
        for tier in (tier for tier in after[0] if tier in before[0]):
            was, is_now = (min(turn[tier] for turn in each) for each in (before, after))
            measured = f"{gigabytes(result['bytes'] / is_now)}, {was / is_now:.2f}×"
            yield Row(f"`{backend}`, {tier}, over the baseline", name, measured, "0.95×", was / is_now >= 0.95)


def heavy_rows(cli: Cli, scratch: Path) -> Iterator[Row]:
    """Decodes each shape of heavy.py, and again at ten times its size where it has that."""
    schema, stream = scratch / "shape.xml", scratch / "shape.bin"

    def decode(xml: str, data: bytes) -> tuple[float, int]:
        schema.write_text(xml)
        stream.write_bytes(data)
        seconds, peak, failure = cli.measure("decode", schema, stream, "--backend=threads")
        if failure:
            raise BenchmarkError(failure)
        return seconds, peak

    for (name, xml, data), (_, large_xml, large_data) in zip(heavy.cases(), heavy.cases(10), strict=True):
        seconds, peak = decode(xml, data)
        yield Row("`decode`", name, f"{seconds:.2f} s, {peak / 1e6:.0f} MB", "500 MB", peak <= 500e6)
        if len(large_xml) + len(large_data) > len(xml) + len(data):
            growth = decode(large_xml, large_data)[0] / seconds
            yield Row("`decode`, time at 10× the size", name, f"{growth:.1f}×", "linear: at most 15×", growth <= 15)


def hard_stream_rows(name: str, small: Json, large: Json) -> Iterator[Row]:
    """Compares the parallel backends with a sequential pass, and each backend with itself on a tenth of the bytes."""
    seconds = {backend: result["seconds"] for backend, result in large["backends"].items()}
    for backend in (each for each in ("threads", "cuda") if each in seconds):
        cost = seconds[backend] / seconds["single"]
        measured = f"{gigabytes(rate(large['backends'][backend]))}, {cost:.2f}× the time"
        yield Row(f"`{backend}` against `single`", name, measured, "at most 3×", cost <= 3)
    growth = {backend: seconds[backend] / small["backends"][backend]["seconds"] for backend in seconds}
    measured = ", ".join(f"`{backend}` {factor:.1f}×" for backend, factor in growth.items())
    yield Row("Time for 10× the bytes", name, measured, "linear: at most 15×", max(growth.values()) <= 15)
