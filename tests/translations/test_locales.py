"""What scripts read from unspool-cli is the same in every locale. Usage: test_locales.py UNSPOOL_CLI"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CLI = str(Path(sys.argv.pop(1)).resolve())
LOCALES = ["de_DE", "fr_CA"]
SCHEMA = """<schema><packet confirm="1"><element name="sync" type="u8" const="0xAA"/>
<element name="volts" type="u16" scale="0.25" offset="1000.5"/></packet></schema>"""


class LocalesTest(unittest.TestCase):
    folder: Path

    @classmethod
    def setUpClass(cls) -> None:
        if not shutil.which("localedef") or not Path("/usr/share/i18n/locales/de_DE").exists():
            raise unittest.SkipTest("Skipped: this needs the package locales")
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        # Real locales, so that the C library gets its decimal comma too.
        for name in LOCALES:
            subprocess.run(["localedef", "-i", name, "-f", "UTF-8", cls.folder / f"{name}.UTF-8"], check=True)
        (cls.folder / "s.xml").write_text(SCHEMA)
        (cls.folder / "bad.xml").write_text("<schema>\n<packet/></schema>")
        (cls.folder / "s.bin").write_bytes(bytes.fromhex("AA0001") * 1500 + bytes.fromhex("00 AA0002 AA"))

    def run_in(self, locale: str, *words: str, **variables: str) -> subprocess.CompletedProcess[bytes]:
        kept = {name: value for name, value in os.environ.items() if not name.startswith(("LC_", "LANG"))}
        environment = kept | {"LOCPATH": str(self.folder), "LANG": f"{locale}.UTF-8"} | variables
        return subprocess.run(words, cwd=self.folder, env=environment, capture_output=True)

    def output(self, command: str) -> bytes:
        """Standard output, once it has proved the same in every locale."""
        english = self.run_in("C", CLI, *command.split())
        self.assertEqual(english.returncode, 0, english.stderr)
        for locale in LOCALES:
            self.assertEqual(self.run_in(locale, CLI, *command.split()).stdout, english.stdout, locale)
        return english.stdout

    def test_the_locales_have_a_decimal_comma(self) -> None:
        for locale in LOCALES:
            self.assertEqual(self.run_in(locale, "locale", "decimal_point").stdout, b",\n")

    def test_the_language_follows_the_environment(self) -> None:
        cases = [
            ("de_DE", {}, "ist kein Befehl"),
            ("fr_CA", {}, "pas une commande"),
            ("de_DE", {"LANGUAGE": "sv:zh_SG"}, "不是命令"),
            ("de_DE", {"LANGUAGE": "zh_TW:zh"}, "is not a command"),
            ("de_DE", {"LC_MESSAGES": "fr_CA.UTF-8"}, "pas une commande"),
            ("de_DE", {"LANGUAGE": "de", "LC_ALL": "C"}, "is not a command"),
        ]
        for locale, variables, text in cases:
            self.assertIn(text, self.run_in(locale, CLI, "nonsense", **variables).stderr.decode())

    def test_numbers_in_prose_follow_the_locale_or_else_the_language(self) -> None:
        words = [CLI, "decode", "s.xml", "s.bin"]
        self.assertIn(b"1.501", self.run_in("de_DE", *words, LANGUAGE="en").stdout)
        self.assertIn(b"1.501", self.run_in("C", *words, LANGUAGE="de").stdout)

    def test_a_diagnostic_keeps_its_prefix(self) -> None:
        ran = self.run_in("de_DE", CLI, "check", "bad.xml")
        self.assertIn(b"bad.xml:2:1: error: Das <packet> braucht", ran.stdout + ran.stderr)

    def test_json_lines(self) -> None:
        self.assertIn(b'{"packet":1500,"offset":4501', self.output("export s.xml s.bin --format jsonl"))
        self.assertIn(b'"volts":1000.75', self.output("export s.xml s.bin --format jsonl"))

    def test_csv(self) -> None:
        self.assertIn(b"1500,4501,170,1001", self.output("export s.xml s.bin --format csv"))
        self.assertIn(b",1000.75", self.output("export s.xml s.bin --format csv"))

    def test_filters(self) -> None:
        self.assertEqual(self.output("export s.xml s.bin --format raw --where volts>1000.8"), bytes.fromhex("AA0002"))

    def test_the_lines_of_find(self) -> None:
        self.assertEqual(self.output("find s.bin --hex AA0002").split()[0], b"4501")
        self.assertEqual(self.output("find s.bin --hex AA0001 --count"), b"1500\n")
        self.assertEqual(json.loads(self.output("find s.bin --hex AA0001 --count --json"))["matches"], 1500)

    def test_statistics_as_json(self) -> None:
        for locale in LOCALES:
            text = self.run_in(locale, CLI, "stats", "s.xml", "s.bin", "--field", "volts", "--json").stdout
            self.assertEqual(json.loads(text)["min"], 1000.75)

    def test_generated_streams(self) -> None:
        self.assertGreater(len(self.output("generate s.xml --size 1.5K --damage 0.25 -o -")), 1024)

    def test_the_summary_as_json(self) -> None:
        for locale in LOCALES:
            text = self.run_in(locale, CLI, "decode", "s.xml", "s.bin", "--json").stdout
            self.assertEqual(json.loads(text)["packets"], 1501)
            self.assertIn(b"the packet is cut: the stream ends 1 byte into it", text)


if __name__ == "__main__":
    unittest.main(verbosity=2)
