"""Raw packets, and what an export does to the files around it."""

import os
import random
import re
import shutil
import signal
import struct
import subprocess
import sys
import time
import unittest

from export_case import ExportCase, cells, json_lines, records

TAGGED = """<preamble><element name="magic" type="u16" const="0xCAFE"/></preamble>
    <structure name="A"><element name="v" type="u8"/></structure><structure name="B"/>
    <packet confirm="1"><element name="sync" type="u8" const="0xA5"/><element name="tag" type="u16"/>
    <switch name="body" on="tag % 2"><case value="0" type="A"/><case value="1" type="B"/></switch></packet>"""
MAGIC = b"\xca\xfe"


def tagged(tag: int, value: int = 1) -> bytes:
    return struct.pack(">BH", 0xA5, tag) + (b"" if tag % 2 else bytes([value]))


class RawPackets(ExportCase):
    def test_gaps_are_left_out_and_the_preamble_stays(self) -> None:
        self.given(TAGGED, MAGIC + tagged(2) + b"junk" + tagged(3) + tagged(4, 9) + b"\xa5")
        self.assertEqual(self.export("raw"), MAGIC + tagged(2) + tagged(3) + tagged(4, 9))
        self.assertEqual(self.export("raw", "--packets", "7"), MAGIC)
        self.export("raw", "--split", "kind", "-o", "out")
        self.assertEqual(self.files("out"), {"A.bin": MAGIC + tagged(2) + tagged(4, 9), "B.bin": MAGIC + tagged(3)})
        self.export("raw", "--split", "v", "-o", "by-v")
        self.assertEqual(self.files("by-v").keys(), {"v=1.bin", "v=9.bin", "v=absent.bin"})

        self.stream = self.folder / "out/A.bin"
        self.assertEqual([line["fields"]["tag"] for line in json_lines(self.export("jsonl", "--strict"))], [2, 4])

    def test_thousands_of_values_need_few_descriptors(self) -> None:
        rng = random.Random(1)
        packets = [(rng.randrange(2000), rng.randrange(100)) for _ in range(40_000)]
        self.given(TAGGED, MAGIC + b"".join(tagged(*packet) for packet in packets))
        wanted: dict[str, bytes] = {}
        for tag, value in packets:
            wanted[f"tag={tag}.bin"] = wanted.get(f"tag={tag}.bin", MAGIC) + tagged(tag, value)
        self.export("raw", "--split", "tag", "--threads", 3, "--memory", "1M", "-o", "out", shell="ulimit -n 40")
        self.assertEqual(self.files("out"), wanted)

    def test_no_value_leaves_the_folder_or_takes_anothers_file(self) -> None:
        texts = [b"../../up", b"/etc/x", b"a/b", b"a_b", b"A_B", b"", b"x" * 999, b"x" * 998, b"line\nbreak", b".."]
        self.given('<packet><element name="t" type="string"/></packet>', b"".join(text + b"\0" for text in texts))
        self.export("raw", "--split", "t", "-o", "out")
        files = self.files("out")
        self.assertEqual(sorted(files.values()), sorted(text + b"\0" for text in texts))
        self.assertEqual(len({name.casefold() for name in files}), len(texts))
        self.assertEqual(sorted(os.listdir(self.folder)), ["out", "s.bin", "s.xml"])


class Guards(ExportCase):
    def setUp(self) -> None:
        super().setUp()
        self.given(TAGGED, MAGIC + (tagged(2) + tagged(3)) * 2000)
        self.out = self.folder / "out"

    def test_only_what_is_written_is_replaced(self) -> None:
        self.assertNotIn(b"also holds", self.attempt("csv", "-o", "out").stderr)
        (self.out / "notes.txt").write_bytes(b"mine")
        self.out.chmod(0o750)
        before = self.files("out")
        ran = self.attempt("csv", "--packets", "1", "-o", "out")
        self.assertIn(b"perhaps from an earlier one: A.csv.", ran.stderr)
        only = b"packet,offset,sync,tag,problems\r\n1,6,165,3,\r\n"
        self.assertEqual((ran.returncode, self.files("out")), (0, before | {"B.csv": only}))
        self.assertEqual(self.out.stat().st_mode & 0o777, 0o750)
        self.assertEqual(sorted(os.listdir(self.folder)), ["out", "s.bin", "s.xml"])

    def test_a_split_leaves_files_that_are_named_like_its_own(self) -> None:
        self.out.mkdir()
        mine = {name: b"mine" for name in ("B.bin", *(f"tag={tag}.bin" for tag in range(3, 10)))}
        for name, text in mine.items():
            (self.out / name).write_bytes(text)
        for split, warning in (("kind", b": B.bin."), ("tag", b", tag=7.bin (+2).")):
            self.assertIn(warning, self.attempt("raw", "--split", split, "--packets", "0", "-o", "out").stderr)
        self.assertEqual(self.files("out"), mine | {"A.bin": MAGIC + tagged(2), "tag=2.bin": MAGIC + tagged(2)})

    def test_exports_of_other_structures_add_up(self) -> None:
        self.export("csv", "--structure", "A", "-o", "out/")
        first = self.files("out")["A.csv"]
        self.export("csv", "--structure", "B", "-o", "out/")
        self.assertEqual((self.files("out").keys(), self.files("out")["A.csv"]), ({"A.csv", "B.csv"}, first))

    def test_the_working_folder_stays_in_place(self) -> None:
        self.export("raw", "--split", "tag", "-o", "out")
        inode = self.out.stat().st_ino
        self.export("raw", "--split", "tag", "--packets", "0", "-o", ".", shell="cd out")
        self.assertEqual((self.out.stat().st_ino, self.files("out")["tag=2.bin"]), (inode, MAGIC + tagged(2)))

    def test_inputs_are_never_overwritten(self) -> None:
        (self.folder / "soft").symlink_to("s.bin")
        (self.folder / "hard").hardlink_to(self.schema)
        for name in ("s.bin", "s.xml", "soft", "hard"):
            for options in (["csv"], ["csv", "--one-table"], ["raw"], ["raw", "--split", "kind"]):
                self.refused(1, "would overwrite the input", *options, "-o", name)
        self.out.mkdir()
        (self.out / "B.csv").symlink_to("../s.xml")
        self.refused(1, "would overwrite the input", "csv", "-o", "out")
        self.stream = self.stream.rename(self.out / "tag=7.bin")
        self.refused(1, "would overwrite the input", "raw", "--split", "tag", "-o", "out")

    def test_a_link_in_the_folder_leads_no_table_outside(self) -> None:
        self.out.mkdir()
        (self.folder / "other").write_bytes(b"packet of mine")
        (self.out / "A.csv").symlink_to("../other")
        self.export("csv", "-o", "out")
        self.assertEqual(self.files()["other"], b"packet of mine")
        self.assertEqual(len(cells(self.files()["out/A.csv"])), 2001)

    def test_a_folder_of_the_users_is_not_replaced(self) -> None:
        (self.out / "A.csv").mkdir(parents=True)
        (self.out / "A.csv/thesis.tex").write_bytes(b"mine")
        self.refused(1, "it holds thesis.tex", "csv", "-o", "out")
        self.refused(1, "Is a directory", "jsonl", "-o", "out")
        self.refused(1, "its folder does not exist", "csv", "-o", "no/where")

    def test_a_folder_takes_the_place_of_an_earlier_file(self) -> None:
        self.export("csv", "--one-table", "-o", "out")
        self.export("csv", "-o", "out")
        self.assertEqual(self.files().keys(), {"s.bin", "s.xml", "out", "out/A.csv", "out/B.csv"})

    def test_a_full_disk_leaves_the_earlier_output(self) -> None:
        for i, options in enumerate((["csv"], ["csv", "--one-table"], ["jsonl"], ["raw", "--split", "kind"])):
            self.refused(1, "File too large", *options, "-o", i, shell="ulimit -f 4")
            self.export(*options, "--packets", "0..3", "-o", i)
            self.refused(1, "File too large", *options, "-o", i, shell="ulimit -f 4")

    def test_a_cancel_or_a_kill_leaves_the_earlier_output(self) -> None:
        self.export("csv", "-o", "out")
        before = self.files("out")
        self.stream.write_bytes(MAGIC + (tagged(2) + tagged(3)) * 5_000_000)
        for number in (signal.SIGINT, signal.SIGKILL):
            with subprocess.Popen(
                self.command("csv", "--threads", 1, "-o", self.out), stderr=subprocess.PIPE
            ) as process:
                while not any(self.out.glob(".*.part/*")) and process.poll() is None:
                    time.sleep(0.002)
                process.send_signal(number)
                self.assertEqual(process.wait(), -number)
            self.assertEqual({name: text for name, text in self.files("out").items() if ".part" not in name}, before)
            self.assertEqual(any(self.out.glob(".*.part")), number == signal.SIGKILL)

    def test_a_closed_pipe_ends_quietly(self) -> None:
        self.stream.write_bytes(MAGIC + (tagged(2) + tagged(3)) * 100_000)
        for name in ("csv", "raw"):
            with subprocess.Popen(self.command(name), stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
                assert process.stdout and process.stderr
                process.stdout.read(10)
                process.stdout.close()
                self.assertEqual((process.stderr.read(), process.wait()), (b"", 0))


class Spark(ExportCase):
    def test_a_table_that_spark_would_pass_over_keeps_its_name_and_is_warned_of(self) -> None:
        self.given(
            '<structure name="_x"/><structure name="y"/><packet><element name="id" type="u8"/>'
            '<switch name="body" on="id"><case value="0" type="_x"/><case value="1" type="y"/></switch></packet>',
            bytes([0, 1]),
        )
        self.assertRegex(self.attempt("csv", "-o", "both").stderr.decode(), r"Spark .* such as _x\.csv")
        self.assertEqual(set(self.files("both")), {"_x.csv", "y.csv"})
        self.assertNotIn(b"Spark", self.attempt("csv", "--packets", 1, "-o", "one").stderr)


class Syncing(ExportCase):
    def steps(self, *options: object) -> list[str]:
        """Each sync and rename, with a star for a temporary name."""
        log = self.folder / "log"
        trace = ["strace", "-f", "-y", "-e", "trace=fsync,syncfs,/^rename", "-o", str(log)]
        if not shutil.which("strace") or subprocess.run([*trace, "true"], capture_output=True).returncode:
            raise unittest.SkipTest("strace is missing, or may not trace")
        without_leak_check = os.environ | {"ASAN_OPTIONS": "detect_leaks=0"}
        subprocess.run([*trace, *self.command(*options)], cwd=self.folder, env=without_leak_check, check=True)
        text = re.sub(r"\.?unspool-\d+-\d+\.part", "*", log.read_text().replace(str(self.folder.resolve()), "."))
        calls = re.findall(r"(fsync|syncfs)\(\d+<(.*?)>|(rename)", text)
        return [rename or f"{call} {path}" for call, path, rename in calls]

    def test_a_file_is_synced_before_its_rename_and_its_folder_after(self) -> None:
        self.given_radar("4K")
        self.assertEqual(self.steps("jsonl", "-o", "out"), ["fsync ./*", "rename", "fsync ."])

    def test_a_folder_is_synced_whether_it_is_new_or_not(self) -> None:
        self.given_radar("4K")
        options = ("csv", "--structure", "Header", "-o", "out/")
        self.assertEqual(self.steps(*options), ["fsync ./*", "fsync ./*/Header.csv", "rename", "fsync ."])
        self.assertEqual(self.steps(*options), ["fsync ./out/*", "fsync ./out/*/Header.csv", "rename", "fsync ./out"])

    def test_hundreds_of_files_are_synced_at_once(self) -> None:
        self.given('<packet><element name="v" type="u16"/></packet>', b"".join(i.to_bytes(2) for i in range(300)))
        self.assertEqual(self.steps("raw", "--split", "v", "-o", "out"), ["syncfs ./*", "rename", "fsync ."])


class Memory(ExportCase):
    def peak(self, *options: object) -> int:
        """A small Python starts it, since a child's peak begins at its parent's size."""
        measure = "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], stdout=s.DEVNULL, check=True);"
        measure += "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
        return 1024 * int(subprocess.check_output([sys.executable, "-c", measure, *self.command(*options)]))

    def test_a_line_may_be_longer_than_the_memory_limit(self) -> None:
        sanitizer = subprocess.run(self.command("-h"), capture_output=True, env={"ASAN_OPTIONS": "help=1"}).stderr
        if b"Sanitizer" in sanitizer:
            raise unittest.SkipTest("a sanitizer keeps what is freed")
        label = "L" * 250
        self.given(
            f'<enum name="E"><item value="0" name="{label}"/></enum>'
            '<packet><element name="a" type="u8" count="200000" enum="E"/></packet>',
            bytes(400_000),
        )
        small = self.peak("jsonl", "--raw", "--memory", "16M", "--threads", 2)
        self.assertLess(self.peak("jsonl", "--memory", "16M", "--threads", 2), small + (16 << 20))

    def test_a_limit_too_low_for_the_columns_names_one_that_will_do(self) -> None:
        names = [f"e{i}" for i in range(30_000)]
        self.given("<packet>" + "".join(f'<element name="{name}" type="u8"/>' for name in names) + "</packet>", b"")
        self.stream.write_bytes(bytes([7]) * len(names))
        ran = self.attempt("csv", "--memory", "8M", "-o", "out")
        least = re.search(r"30003 columns need a memory limit of at least (\d+)M", ran.stderr.decode())
        assert least, ran.stderr
        self.assertEqual((ran.returncode, set(self.files())), (1, {"s.xml", "s.bin"}))
        self.assertEqual(self.attempt("csv", "--memory", f"{int(least[1]) - 1}M").returncode, 1)
        self.assertEqual(records(self.export("csv", "--memory", f"{least[1]}M"))[0]["e29999"], "7")

    def test_little_memory_and_many_threads_give_the_same_bytes(self) -> None:
        self.given_radar("300K")
        for options in (["csv"], ["jsonl"], ["raw"]):
            self.export(*options, "--one-table" if options == ["csv"] else "--strict", "--backend", "single", "-o", "a")
            self.assertEqual(self.export(*options, "--threads", 5, "--memory", "1M"), self.files()["a"])
