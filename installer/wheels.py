#!/usr/bin/env python3
"""Packs the Python package as a wheel that holds the libraries it needs.

`wheels.py BUILD FOLDER` packs what a build has made. For pip this is the build backend, and makes a build of its own.
"""

import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VERSION = re.findall(r"project\(Unspool VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text(encoding="utf-8"))[0]


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def add_libraries(package: Path) -> None:
    """They get names of their own, or PyQt would be handed this Qt in place of the one that it came with."""
    module = package / "_core.abi3.so"
    lib = package / "lib"
    (lib / "unspool").mkdir(parents=True)
    module.rename(lib / "unspool" / module.name)
    run(ROOT / "installer/bundle", package)
    (lib / "unspool" / module.name).rename(module)
    (lib / "unspool").rmdir()

    names = {path.name: path.name.replace(".so", "-unspool.so", 1) for path in lib.iterdir()}
    replacements = [word for old, new in names.items() for word in ("--replace-needed", old, new)]
    for old, new in names.items():
        (lib / old).rename(lib / new)
        run("patchelf", "--set-soname", new, lib / new)
    for path in [module, *lib.iterdir()]:
        run("patchelf", *replacements, path)
        run("patchelf", "--force-rpath", "--set-rpath", "$ORIGIN/lib" if path == module else "$ORIGIN", path)


def metadata() -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = [
        "Metadata-Version: 2.4",
        f"Name: {project['name']}",
        f"Version: {VERSION}",
        f"Summary: {project['description']}",
        f"License-Expression: {project['license']}",
        f"Requires-Python: {project['requires-python']}",
        *(f"Requires-Dist: {each}" for each in project["dependencies"]),
    ]
    for extra, needs in project["optional-dependencies"].items():
        lines += [f"Provides-Extra: {extra}", *(f'Requires-Dist: {each}; extra == "{extra}"' for each in needs)]
    return "\n".join(lines) + "\n"


def pack(build: Path, folder: Path) -> str:
    """Gives the wheel's name."""
    tag = f"cp311-abi3-manylinux_{platform.libc_ver()[1].replace('.', '_')}_{platform.machine()}"
    with tempfile.TemporaryDirectory() as scratch:
        package = Path(scratch, "unspool")
        shutil.copytree(ROOT / "decoder/python/unspool", package, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(build / "python/unspool/_core.abi3.so", package)
        add_libraries(package)
        run("cmake", "--install", build / "installer", "--component", "wheel", "--prefix", package)
        info = Path(scratch, f"unspool-{VERSION}.dist-info")
        info.mkdir()
        (package / "share/doc/unspool/licences").rename(info / "licenses")
        shutil.rmtree(package / "share")
        shutil.copy(ROOT / "LICENSE", info / "licenses")
        (info / "METADATA").write_text(metadata(), encoding="utf-8")
        (info / "WHEEL").write_text(f"Wheel-Version: 1.0\nGenerator: unspool\nRoot-Is-Purelib: false\nTag: {tag}\n")
        folder.mkdir(parents=True, exist_ok=True)
        run(sys.executable, "-m", "wheel", "pack", scratch, "--dest-dir", folder)
    return f"unspool-{VERSION}-{tag}.whl"


def build_wheel(
    wheel_directory: str,
    config_settings: dict[str, str] | None = None,
    metadata_directory: str | None = None,
) -> str:
    """Each of pip's `--config-settings NAME=VALUE` sets a variable of CMake."""
    import nanobind

    if not shutil.which("cmake") or not shutil.which("patchelf"):
        sys.exit("Building Unspool needs the system packages that `./run build` installs: see docs/install.md.")
    variables = {
        "Python_EXECUTABLE": sys.executable,
        "nanobind_DIR": nanobind.cmake_dir(),
        "UNSPOOL_BINDING": "ON",
        **{f"UNSPOOL_{part}": "OFF" for part in ("GENERATED", "PARQUET", "TESTS", "WINDOW")},
        **(config_settings or {}),
    }
    with tempfile.TemporaryDirectory(prefix="build-", dir=ROOT) as build:
        run("cmake", "--preset", "release", "-S", ROOT, "-B", build, *(f"-D{k}={v}" for k, v in variables.items()))
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(len(os.sched_getaffinity(0)))
        run("cmake", "--build", build, "--parallel", jobs, "--target", "unspool_python")
        return pack(Path(build), Path(wheel_directory))


def build_sdist(sdist_directory: str, config_settings: dict[str, str] | None = None) -> str:
    name = f"unspool-{VERSION}"
    archive = Path(sdist_directory, f"{name}.tar.gz").resolve()
    about = f"--add-virtual-file={name}/PKG-INFO:{metadata()}"
    run("git", "-C", ROOT, "archive", f"--prefix={name}/", about, "-o", archive, "HEAD")
    return archive.name


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    pack(Path(sys.argv[1]), Path(sys.argv[2]))
