"""Compares `unspool-cli spectrum` with NumPy. Its argument is the program."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

Numbers: TypeAlias = Any  # An array of NumPy, whose types the linters do not have.

SCHEMA = """<schema endian="little">
  <structure name="Pair"><element name="i" type="i16"/><element name="q" type="i16"/></structure>
  <packet>
    <element name="tick" type="u32"/>
    <element name="level" type="f64"/>
    <element name="pairs" type="Pair" count="30"/>
    <element name="samples" type="i16" count="101" scale="0.5"/>
  </packet>
</schema>"""
PACKET = np.dtype([("tick", "<u4"), ("level", "<f8"), ("pairs", "<i2", (30, 2)), ("samples", "<i2", 101)])
WINDOWS = {"hann": np.hanning, "hamming": np.hamming, "blackman": np.blackman, "rectangular": np.ones}
VDIF = Path(__file__).resolve().parents[4] / "shared/corpus/formats/vdif"


def welch(samples: Numbers, length: int, window: str = "hann", rate: float = 1) -> tuple[Numbers, Numbers]:
    used = min(length, len(samples))
    weights = WINDOWS[window](used + 1)[:-1]
    segments = np.lib.stride_tricks.sliding_window_view(samples, used)[:: length // 2] * weights / weights.sum()
    if np.iscomplexobj(samples):
        powers = np.mean(np.abs(np.fft.fft(segments, length)) ** 2, axis=0)
        return np.fft.fftshift(np.fft.fftfreq(length, 1 / rate)), np.fft.fftshift(powers)
    powers = np.mean(np.abs(np.fft.rfft(segments, length)) ** 2, axis=0)
    powers[1:-1] *= 2
    return np.fft.rfftfreq(length, 1 / rate), powers


class SpectrumTest(unittest.TestCase):
    program = ""

    def setUp(self) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        random = np.random.default_rng(1)
        self.packets = np.zeros(700, PACKET)
        self.packets["tick"] = np.arange(700) * 20
        self.packets["level"] = 3 * np.sin(np.arange(700) * 2 * np.pi / 8)
        for name in ("pairs", "samples"):
            self.packets[name] = random.integers(-3000, 3000, self.packets[name].shape)
        self.files = [folder / "schema.xml", folder / "stream.bin"]
        self.files[0].write_text(SCHEMA)
        self.packets.tofile(self.files[1])

    def run_with(self, options: str) -> subprocess.CompletedProcess[str]:
        command = [self.program, "spectrum", *map(str, self.files), *options.split()]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    def compare(self, options: str, expected: tuple[Numbers, Numbers], unit: str = "cycles_per_sample") -> Numbers:
        lines = self.run_with(options).stdout.splitlines()
        self.assertEqual(lines[:1], [unit + ",power,db"])
        frequencies, powers, decibels = np.loadtxt(lines[1:], delimiter=",", unpack=True)
        np.testing.assert_allclose(frequencies, expected[0], rtol=1e-12)
        np.testing.assert_allclose(powers, expected[1], rtol=1e-9, atol=1e-20)
        np.testing.assert_allclose(10 ** (decibels / 10), powers, rtol=1e-9)
        return powers

    def test_every_window_and_length(self) -> None:
        samples = self.packets["samples"].ravel() * 0.5
        for window, length in zip(WINDOWS, (16, 512, 4096, 65536), strict=True):
            self.compare(f"--field samples --window {window} --length {length}", welch(samples, length, window))

    def test_complex_signals(self) -> None:
        pairs = self.packets["pairs"].reshape(-1, 2)
        expected = welch(pairs[:, 0] + 1j * pairs[:, 1], 1024, rate=2e6)
        self.compare("--field pairs.i --quadrature pairs.q --rate 2e6", expected, "hertz")
        self.compare("--each Pair --field i --quadrature q --rate 2e6", expected, "hertz")
        numbers = self.packets["samples"].ravel()
        for backend in ("single", "threads"):
            options = f"--field samples --raw --iq --backend {backend}"
            self.compare(options, welch(numbers[0::2] + 1j * numbers[1::2], 1024))

    def test_a_sine_reads_as_its_mean_square_at_the_rate_of_the_packets(self) -> None:
        expected = welch(self.packets["level"], 64, rate=50)
        powers = self.compare("--field level --length 64 --time tick/1000", expected, "hertz")
        self.assertAlmostEqual(powers[8], 4.5)
        expected = welch(self.packets["samples"].ravel() * 0.5, 1024, rate=5050)
        self.compare("--field samples --time tick/1000", expected, "hertz")

    def test_a_hole_in_time_gives_no_rate_and_a_short_signal_is_padded(self) -> None:
        self.compare(
            "--field level --time tick/1000 --where packet!=9", welch(np.delete(self.packets["level"], 9), 1024)
        )

    def test_wrong_questions_are_refused(self) -> None:
        for options, words in (
            ("--length 1000", "power of two"),
            ("--rate 0", "samples in a second"),
            ("--quadrature pairs.q", "different arrays"),
        ):
            done = self.run_with("--field samples " + options)
            self.assertNotEqual(done.returncode, 0)
            self.assertIn(words, done.stderr)

    @unittest.skipUnless(VDIF.exists(), "../shared is missing")
    def test_a_radio_telescope(self) -> None:
        self.files = [VDIF / "schema.xml", VDIF / "stream.bin"]
        frames = np.fromfile(self.files[1], np.uint8).reshape(16, -1)
        payload = frames[frames[:, 14] == 1, 32:].reshape(-1, 1)
        samples = (payload >> np.arange(0, 8, 2) & 3).ravel()
        self.compare("--field sample --where thread_id==1 --rate 32e6", welch(samples, 1024, rate=32e6), "hertz")


if __name__ == "__main__":
    SpectrumTest.program = sys.argv.pop(1)
    unittest.main()
