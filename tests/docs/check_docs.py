#!/usr/bin/env python3
"""Runs the examples in the manual and in --help, and follows the manual's links. docs/development.md has the rules."""

import argparse
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pages import Block, Page

ROOT = Path(__file__).resolve().parents[2]
# installer/get-readers makes it, with pandas and the like.
READERS = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "unspool/readers/bin/python"
# The export modules, which a build may lack, and how to tell an example that needs one.
MODULES = {"parquet": "parquet", "hdf5": r"hdf5|\.h5\b"}

# The files that examples take for granted, beside the example schemas and those in files/.
SETUP = """
unspool-cli generate radar.xml --size 256K -o radar.bin
unspool-cli generate mission.xml --size 4K --prefix 4 -o pass.bin
cp mission.xml mission.xtce.xml
cp bus.xml types.xtce.xml
"""
# A window would wait for its user, so it takes a screenshot instead. Without one in the build, its lines are passed.
WINDOW = """
unspool() {
    type -P unspool >/dev/null || return 0
    [[ " $* " == *" --timing "* || " $* " == *" --screenshot "* ]] || set -- "$@" --screenshot window.png
    command unspool "$@"
}
"""


class Mismatch(Exception):
    pass


class Reader:
    """Someone who types a page's examples in order, in a folder of their own."""

    def __init__(self, folder: Path, programs: list[Path]) -> None:
        self.folder = folder
        self.modules = programs[0].parent / "lib/unspool"
        self.package = programs[0].resolve().parent / "python/unspool"
        self.environment = os.environ | {
            "PATH": os.pathsep.join([*map(str, programs), os.environ["PATH"]]),
            "PYTHONPATH": str(self.package.parent),
            "PYTHONDONTWRITEBYTECODE": "1",
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "en",
            "QT_QPA_PLATFORM": "offscreen",
            **{f"XDG_{kind}_HOME": str(folder / ".home") for kind in ("CACHE", "CONFIG", "DATA")},
        }
        for source in (ROOT / "resources/schemas", Path(__file__).parent / "files"):
            shutil.copytree(source, folder, dirs_exist_ok=True)
        self.run(SETUP)

    def run(self, script: str) -> str:
        command = ["bash", "-e", "-o", "pipefail", "-c", WINDOW + script]
        result = subprocess.run(
            command,
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=600,
        )
        output = result.stdout.decode(errors="replace")
        if result.returncode:
            raise Mismatch(f"{script.strip()}\nended with status {result.returncode}:\n{output[-2000:]}")
        return output

    def lacks_module_for(self, text: str) -> bool:
        if re.search(r"(?m)^import .*\bunspool\b", text):
            return not (self.package / "_core.abi3.so").exists()
        return any(
            re.search(sign, text) and not (self.modules / f"{name}.so").exists() for name, sign in MODULES.items()
        )

    def run_small(self, script: str) -> None:
        """With small streams, and on whichever backend this machine has."""
        script = re.sub(r"(?<=--size )[\d.]+[MGT]\b", "256K", script)
        self.run(script.replace("--backend cuda", "--backend auto"))

    def run_session(self, session: str) -> None:
        for step in re.split(r"(?m)^\$ ", session)[1:]:
            command, shown = re.split(r"(?<!\\)\n", step, maxsplit=1)
            # A session may show an error.
            printed = self.run(f"{{ {command}\n}} || true")
            pattern = re.escape(spaced(shown)).replace(re.escape("...\n"), r"(?:.*\n)+?").replace(r"\.\.\.", ".*")
            if not re.fullmatch(pattern, spaced(printed)):
                raise Mismatch(f"{command}\nprinted:\n{printed}instead of:\n{shown}")

    def read_xml(self, block: Block) -> None:
        name = block.argument or "unnamed.xml"
        (self.folder / name).write_text(block.text, encoding="utf-8")
        if "<schema" in block.text and "<packet" in block.text and block.text.rstrip().endswith("</schema>"):
            self.run(f"unspool-cli check {shlex.quote(name)}")

    def read_filter(self, text: str) -> None:
        where = f"--where {shlex.quote(text)}"
        self.run(f"unspool-cli decode radar.xml radar.bin {where} || unspool-cli decode filtered.xml pass.bin {where}")

    def read(self, block: Block) -> bool:
        """Whether there was anything to check."""
        if block.argument == "skip" or self.lacks_module_for(block.text):
            return False
        if block.language == "sh" and re.search(r"(?m)^(unspool|unspool-cli|python3) ", block.text):
            self.run_small(block.text)
        elif block.language == "console":
            self.run_session(block.text)
        elif block.language == "python" and READERS.exists():
            self.run(shlex.join([str(READERS), "-c", block.text]))
        elif block.language == "xml":
            self.read_xml(block)
        elif block.language == "text" and block.argument:
            (self.folder / block.argument).write_text(block.text, encoding="utf-8")
        elif block.language == "filter":
            for text in block.text.splitlines():
                self.read_filter(text)
        elif block.language == "json":
            for text in block.text.splitlines() if block.text.startswith('{"') else [block.text]:
                json.loads(f"{{{text}}}" if text.startswith('"') else text)
        elif block.language in {"cpp", "cmake"} and block.argument:
            if spaced(block.text) not in spaced((ROOT / "docs" / block.argument).read_text(encoding="utf-8")):
                raise Mismatch(f"This is not a part of {block.argument}.")
        else:
            return False
        return True

    def usages(self) -> Iterator[tuple[str, dict[str, Any]]]:
        for usage in json.loads(self.run("unspool-cli --describe")):
            yield f"unspool-cli {usage['name']}", usage
        if described := self.run("! type -P unspool >/dev/null || command unspool --describe 2>/dev/null"):
            yield "unspool", json.loads(described)


def spaced(text: str) -> str:
    """Without empty lines, and with one space between words."""
    return "".join(" ".join(line.split()) + "\n" for line in text.splitlines() if line.strip())


def check_page(page: Page, reader: Reader) -> Iterator[str]:
    name = page.path.relative_to(ROOT)
    for line, link in page.broken_links():
        yield f"{name}:{line}: {link} leads nowhere"
    checked = 0
    for block in [*page.blocks(), *(Block(line, "filter", "", text) for line, text in page.column("Filter"))]:
        try:
            checked += reader.read(block)
        except (Mismatch, json.JSONDecodeError) as error:
            yield f"{name}:{block.line}: {error}"
    print(f"{name}: blocks checked: {checked}", flush=True)


def check_help(manual: str, reader: Reader) -> Iterator[str]:
    for command, usage in reader.usages():
        if not usage["examples"]:
            yield f"{command} --help has no examples"
        for option in usage["options"]:
            if not re.search(rf"(?<![\w-])--?({'|'.join(option['names'])})(?![\w-])", manual):
                yield f"No page tells of {command} --{option['names'][-1]}"
        examples = [example for example in usage["examples"] if not reader.lacks_module_for(example)]
        for example in examples:
            try:
                reader.run_small(f"{command} {example}")
            except Mismatch as error:
                yield f"{command} --help: {error}"
        print(f"{command} --help: examples run: {len(examples)}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", type=Path, help="default: every page, and --help")
    parser.add_argument("--programs", type=Path, action="append", required=True, help="a folder for the PATH")
    arguments = parser.parse_args()

    programs = [folder.resolve() for folder in arguments.programs]
    pages = [Page(path.resolve()) for path in arguments.pages or [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]]
    faults: list[str] = []
    with tempfile.TemporaryDirectory() as scratch:
        for page in pages:
            faults += check_page(page, Reader(Path(scratch, page.path.stem), programs))
        if not arguments.pages:
            faults += check_help("".join(page.text for page in pages), Reader(Path(scratch, "--help"), programs))
    print("\n\n".join(faults))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
