"""C headers and ELF files. Streams are written by compiled C programs, or are the constants of an object file."""

import shutil
import struct
import subprocess
import time
import unittest
from pathlib import Path
from typing import Any

from reader_case import ReaderCase

CLANG = shutil.which("clang") or shutil.which("clang-19") or ""

# Each is a packet, with the values that it is given.
SHAPES = """
enum mode { OFF = -1, SLOW, FAST = 200 };
typedef int16_t row[3];
struct inner { uint8_t a; uint32_t b; };
typedef struct {
    uint8_t first : 3;
    int32_t negative : 11, : 2;
    uint64_t wide : 44;
    _Bool flag : 1;
    enum mode mode, other : 9;
    row matrix[2];
    char names[2][4], letter;
    struct inner items[2];
    union { uint32_t word; float real; };
    union { uint8_t small; struct { uint16_t low : 5, high : 9; } bits; uint8_t odd[3]; } either;
    volatile double last;
    int8_t tail;
} packet;
"""
INITIALISER = """{5, -1000, 0xABCDEF01234, 1, OFF, FAST, {{1, -2, 3}, {4, 5, -300}}, {"ab", "cdef"}, 'A',
    {{1, 70000}, {2, 4000000000u}}, {.real = 1.5f}, {.bits = {17, 300}}, 0.1, -7}"""
VALUES = {
    "first": 5,
    "negative": -1000,
    "wide": 0xABCDEF01234,
    "flag": True,
    "mode": "OFF",
    "other": "FAST",
    "matrix": [[1, -2, 3], [4, 5, -300]],
    "names": ["ab", "cdef"],
    "letter": 65,
    "items": [{"a": 1, "b": 70000}, {"a": 2, "b": 4000000000}],
    "word": 0x3FC00000,
    "real": 1.5,
    "either": {"low": 17, "high": 300},
    "last": 0.1,
    "tail": -7,
}

MESSAGES = """
#define BASE 0x10u
#define STATUS (BASE + 01)
#define CAST ((uint8_t)(256 + 3))
enum { EVENT = 0x20 };
struct head { uint8_t spare : 1, id : 7; };
typedef struct status_s { struct head head; uint8_t level; } status_t;
struct event { struct head head; uint8_t codes[2]; };
struct body { uint8_t x; };
"""


@unittest.skipUnless(shutil.which("gcc"), "gcc is not installed")
class CTest(ReaderCase):
    def header(self, text: str) -> None:
        self.write("main", "#include <stdint.h>\n" + text)

    def run_program(self, *command: str) -> bytes:
        return subprocess.run(command, cwd=self.folder, stdout=subprocess.PIPE, check=True, timeout=300).stdout

    def written(self, declaration: str, size: str = "sizeof it", statement: str = "") -> bytes:
        """The bytes that a program writes for its variable `it`."""
        main = f"int main(void) {{ {statement}; fwrite(&it, {size}, 1, stdout); }}"
        self.write("writer.c", f'#include <stdio.h>\n#include "main"\n{declaration};\n{main}')
        self.run_program("gcc", "-w", "writer.c", "-o", "writer")
        return self.run_program("./writer")

    def fields(self, stream: bytes, *options: str) -> list[Any]:
        packets = self.packets(stream, *options)
        self.assertEqual([each["problems"] for each in packets if each.get("problems")], [])
        self.assertEqual(sum(each["length"] for each in packets), len(stream))
        return [each["fields"] for each in packets]

    def check_shapes(self, packet: bytes, *options: str) -> None:
        both = self.fields(packet * 2, *options)
        self.assertEqual([each | {"either": each["either"]["bits"]} for each in both], [VALUES] * 2)

    def errors(self, *options: str) -> str:
        return self.cli("check", "main", *options, status=1).stderr

    def test_packing_and_storage_order(self) -> None:
        big = "#pragma scalar_storage_order big-endian\n"
        for pragmas in "", "#pragma pack(1)\n", "#pragma pack(2)\n", big, big + "#pragma pack(1)\n":
            self.header(pragmas + SHAPES)
            packet = self.written(f"packet it = {INITIALISER}")
            for version in "2", "5":
                with self.subTest(pragmas=pragmas, version=version):
                    self.check_shapes(packet, "--cflag", f"-gdwarf-{version}")

    def test_each_struct_has_its_own_storage_order(self) -> None:
        self.header("""
            #define BIG __attribute__((packed, scalar_storage_order("big-endian")))
            enum e { ONE = 1 };
            struct native { uint16_t n; };
            struct BIG only_enum { enum e e; };
            struct BIG only_bits { uint8_t p : 3, q : 5; };
            struct BIG only_flexible { uint8_t n; uint16_t rest[]; };
            struct BIG all { struct native a; struct only_enum b; struct only_bits c; uint16_t d; void *pointer; };
            #define d hidden""")
        # gcc 12 reverses a pointer in an initialiser, though not where a program stores or loads one.
        stream = self.written("struct all it = {{258}, {ONE}, {1, 2}, 772}", statement="it.pointer = (void *)5")
        expected = {"a": {"n": 258}, "b": {"e": "ONE"}, "c": {"p": 1, "q": 2}, "d": 772, "pointer": 5}
        self.assertEqual(self.fields(stream, "--root", "all"), [expected])
        stream = self.written("struct only_flexible it = {1, {2, 3}}", "5")
        self.assertEqual(self.fields(stream, "--root", "only_flexible", "--framing", "5"), [{"n": 1, "rest": [2, 3]}])

    def test_a_typedef_can_give_a_storage_order(self) -> None:
        self.header("""struct s { uint16_t x; };
            typedef struct s __attribute__((scalar_storage_order("big-endian"))) reversed;
            struct both { struct s a; reversed b; };""")
        stream = self.written("struct both it", statement="it.a.x = 1; it.b.x = 2")
        self.assertEqual(self.fields(stream, "--root", "both"), [{"a": {"x": 1}, "b": {"x": 2}}])
        self.run_program("gcc", "-g", "-w", "writer.c", "-o", "main")
        self.assertIn("is not recorded", self.cli("check", "main", "--root", "both").stderr)

        self.header('typedef struct { uint16_t a[2]; } mixed __attribute__((scalar_storage_order("big-endian")));')
        self.assertIn("does not reach the array 'a'", self.errors("--root", "mixed"))
        self.written("mixed it")
        self.run_program("gcc", "-g", "-w", "writer.c", "-o", "main")
        self.assertIn("No member of 'mixed' is recorded", self.cli("check", "main", "--root", "mixed").stderr)

    @unittest.skipUnless(CLANG, "clang is not installed")
    def test_other_targets(self) -> None:
        self.header(SHAPES)
        fenced = f'struct {{ char a[8]; packet p; char b[8]; }} it = {{"<<<<<<<<", {INITIALISER}, ">>>>>>>>"}};'
        self.write("constant.c", '#include "main"\n' + fenced)
        for target in "powerpc-none-eabi", "armeb-none-eabi", "i386-none-elf", "riscv32", "mips64el-none-elf", "msp430":
            with self.subTest(target=target):
                flags = f"--target={target}", "-ffreestanding"
                self.run_program(CLANG, *flags, "-w", "-c", "constant.c")
                packet = (self.folder / "constant.o").read_bytes().split(b"<" * 8)[1].split(b">" * 8)[0]
                self.check_shapes(packet, "--compiler", CLANG, *(f"--cflag={flag}" for flag in flags))

    @unittest.skipUnless(CLANG, "clang is not installed")
    def test_a_pointer_is_as_wide_as_the_target_says(self) -> None:
        self.write("main", "struct s { char *p; int i; };")
        for target, layout in ("msp430", "<Hh"), ("powerpc-none-eabi", ">Ii"):
            options = "--compiler", CLANG, f"--cflag=--target={target}"
            self.assertEqual(self.fields(struct.pack(layout, 1, -2), *options), [{"p": 1, "i": -2}])

    @unittest.skipUnless(CLANG, "clang is not installed")
    def test_a_compiler_that_ignores_the_storage_order_is_refused(self) -> None:
        for start in (
            'struct __attribute__((scalar_storage_order("big-endian")))',
            "#pragma scalar_storage_order big-endian\nstruct",
        ):
            self.header(start + " s { uint16_t x; };")
            self.assertRegex(
                self.errors("--compiler", CLANG), r"main:2:\d+: error: This compiler ignores scalar_storage_order"
            )

    def test_elf_files(self) -> None:
        self.header(SHAPES + MESSAGES)
        packet = self.written(f"packet it = {INITIALISER}")
        (self.folder / "main").rename(self.folder / "header.h")
        self.write("firmware.c", '#include "header.h"\npacket p; status_t s; int main(void) {}')
        for flags in ["-c"], ["-c", "-gz"], ["-gdwarf-4", "-fdebug-types-section"], []:
            self.run_program("gcc", "-g3", *flags, "firmware.c", "-o", "main")
            self.check_shapes(packet, "--root", "packet", "--compiler", "none-needed")
        options = "--select", "head.id", "--case"
        self.assertEqual(self.fields(b"\x22\x05", *options, "STATUS=status_t")[0]["level"], 5)
        self.assertIn("'CAST' cannot be worked out", self.errors(*options, "CAST=status_t"))
        self.write("main", (self.folder / "main").read_bytes()[:2000])
        self.assertIn("cut off", self.errors("--root", "packet"))
        self.run_program("gcc", "firmware.c", "-o", "main")
        self.assertIn("no debugging information", self.errors("--root", "packet"))

    def test_cases_by_number_constant_and_macro(self) -> None:
        self.header(MESSAGES)
        cases = "--case", "STATUS, CAST=status_t", "--case", "EVENT..0x22=struct event"
        packets = self.packets(bytes.fromhex("2205 420102 0607"), "--select", "head.id", *cases)
        self.assertEqual([each["kind"] for each in packets], ["status_t", "event", "status_t"])
        self.assertEqual(packets[1]["fields"], {"head": {"spare": 0, "id": 0x21}, "codes": [1, 2]})

    def test_cases_follow_a_root_unless_they_start_with_it(self) -> None:
        self.header(MESSAGES)
        options = "--root", "head", "--select", "id", "--case"
        head = {"spare": 0, "id": 1}
        self.assertEqual(self.fields(b"\x02\x09", *options, "1=body"), [{"header": head, "data": {"x": 9}}])
        self.assertEqual(self.fields(b"\x02\x09", *options, "1=status_t"), [{"head": head, "level": 9}])

    def test_all_faults_of_the_options_come_at_once(self) -> None:
        self.header(MESSAGES + "struct moved { uint8_t before; struct head head; };")
        cases = "1=status_t", "1=event", "128=event", "EVNT=event", "2=evnt", "3=body", "4=moved"
        errors = self.errors("--select", "head.id", *(f"--case={case}" for case in cases))
        for error in (
            "1 has a case already",
            "'head.id' can never be 128",
            "no enum constant or macro 'EVNT'. Did you mean 'EVENT'",
            "no struct 'evnt'. Did you mean 'event'",
            "'body' has no integer 'head.id'",
            "In 'moved', 'head.id' has other bits",
        ):
            self.assertIn(error, errors)
        self.assertIn("There are: body, event, moved, status_t, head.", self.errors())
        self.assertIn("no struct 'message'. There are: body,", self.errors("--root", "message"))
        self.assertIn("Did you mean 'head.id'", self.errors("--select", "id", "--case", "1=event"))

    def test_an_imported_case_keeps_its_constant(self) -> None:
        self.header(MESSAGES)
        self.imported("--select", "head.id", "--case", "EVENT=event")
        self.assertRegex((self.folder / "imported.xml").read_text(), r'<!-- EVENT -->\s*<case value="32"')

    def test_a_member_on_the_line_of_its_struct_has_its_own_comment(self) -> None:
        self.header("/** Of the struct */\nstruct s { uint8_t first; //!< Of the member\n};")
        self.assertEqual(self.attributes("first")["description"], "Of the member")
        self.header("/** Of the struct */\nstruct s { uint8_t first; };")
        self.assertNotIn("description", self.attributes("first"))

    def test_flexible_arrays_run_to_the_end(self) -> None:
        self.header("""
            struct list { uint32_t n; uint8_t m; uint8_t items[][2]; };
            struct nested { uint16_t header[4]; struct list list; };
            struct text { uint8_t n; char text[0]; };""")
        stream = b"".join(
            struct.pack(">HHHxx", 1, 0xC000, 6 + 2 * n) + struct.pack("<IB", n, 9) + b"\1\2" * n for n in (0, 3)
        )
        lists = [each["list"] for each in self.fields(stream, "--root", "nested", "--framing", "ccsds")]
        self.assertEqual(lists, [{"n": 0, "m": 9, "items": []}, {"n": 3, "m": 9, "items": [[1, 2]] * 3}])
        self.assertEqual(self.fields(b"\1abc", "--root", "text", "--framing", "4"), [{"n": 1, "text": "abc"}])
        self.assertEqual(self.fields(b"\1\2", "--root", "text"), [{"n": 1}, {"n": 2}])
        self.assertIn("flexible array of 'text' is left out", self.cli("check", "main", "--root", "text").stderr)

    def test_comments_names_and_other_types(self) -> None:
        self.header("""struct bytes { uint8_t x; };
            struct s {
                uint8_t after; ///< In volts.
                /** Says how
                 * much. */
                uint8_t before;
                uint8_t not;
                struct bytes string;
                __int128 huge;
            };""")
        described = [self.attributes(name).get("description") for name in ("after", "before", "not_")]
        self.assertEqual(described, ["In volts.", "Says how much.", None])
        self.assertEqual(self.fields(bytes(32))[0]["huge"], "00" * 16)
        self.assertIn("main:10:26: warning: 'huge' has the type '__int128', which is left as bytes.", self.reports())

    def test_cpp(self) -> None:
        self.header("""namespace n { enum class Id : uint8_t { A = 4 };
            struct Base { Id id; static int count; void f(); };
            class Derived : Base { uint8_t x; }; }""")
        options = "--cflag=-xc++", "--select", "id", "--case", "n::Id::A=n::Derived"
        self.assertEqual(self.fields(b"\4\5", *options), [{"id": "A", "x": 5}])

    def test_includes_and_macros(self) -> None:
        self.write("beside $ #.h", '#pragma once\n#include "main"\n#include <far.h>')
        self.write("some folder/far.h", "typedef unsigned char far_t;")
        self.header('#pragma once\n#include "beside $ #.h"\nstruct s { far_t x[N]; };')
        options = "--include-dir", "some folder", "--define", "N=2"
        self.assertEqual(self.fields(b"\1\2", *options), [{"x": [1, 2]}])
        for included in "beside $ #.h", "some folder/far.h":
            before = (self.folder / included).read_bytes()
            self.cli("import", "main", *options, "-o", included, status=1)
            self.assertEqual((self.folder / included).read_bytes(), before)

    def test_files_as_they_are_saved(self) -> None:
        self.write("byte.h", "typedef unsigned char byte;")
        text = '#include "byte.h"\r\nstruct s {\r\n byte x; /* °C */\r\n};'
        for encoding in "utf-8-sig", "utf-16", "cp1252":
            self.write("main", text.encode(encoding))
            self.assertEqual(self.attributes("x"), {"name": "x", "type": "u8", "description": "°C"})

    def test_the_compilers_errors_have_their_place(self) -> None:
        self.write("other.h", "\n\tunknown_t x;")
        self.header('#include "other.h"\nstruct s { int y[MISSING]; };')
        first, second = self.reports(status=1)
        self.assertRegex(first, "^main:3:18: error: .*MISSING")
        self.assertRegex(second, "other.h:2:2: error: .*unknown_t")
        self.assertIn("'no-such-cc' cannot be started", self.errors("--compiler", "no-such-cc"))
        self.assertIn("-fno-such-flag", self.errors("--cflag=-fno-such-flag"))

    def test_only_flags_reach_the_compiler_as_options(self) -> None:
        text = "#ifdef INJECTED\n#error injected\n#endif\nstruct s { char c; };"
        self.write("flags", "x -DINJECTED")
        self.write("@flags/empty.h", "")
        for name in "main", "@flags.h", "-DINJECTED", 'a"; $(touch ran) b':
            self.write(name, text)
            self.write("flags.h", "x -DINJECTED")
            self.cli("check", f"./{name}", "--include-dir", "@flags", "--define", "A=1 -DINJECTED `touch ran`")
        self.assertIn("A macro is written NAME", self.errors("--define", "@flags"))
        self.assertIn("injected", self.errors("--cflag=-DINJECTED"))
        self.assertFalse((self.folder / "ran").exists())

    def test_a_compiler_that_hangs_is_stopped_with_its_children(self) -> None:
        self.header("struct s { char c; };")
        self.write("slow", "#!/bin/sh\nsleep 200 &\necho $! > child\nwait\n")
        (self.folder / "slow").chmod(0o755)
        self.assertIn("stopped after 20 seconds", self.errors("--compiler", "./slow"))
        command = Path("/proc", (self.folder / "child").read_text().strip(), "cmdline")
        deadline = time.monotonic() + 30
        while command.exists() and command.read_bytes():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.1)

    def test_limits(self) -> None:
        doubling = "".join(f"union u{i + 1} {{ union u{i} a, b; }};" for i in range(40))
        nesting = "".join(f"struct s{i + 1} {{ struct s{i} a; }};" for i in range(80))
        for text, root, error in (
            ("struct s { char c[1 << 27]; };", "s", "more than 64 MiB"),
            ("union u0 { char c; };" + doubling, "u40", "1,000,000"),
            ("struct s0 { char c; };" + nesting, "s80", "64"),
        ):
            self.header(text)
            self.assertIn(error, self.errors("--root", root))
