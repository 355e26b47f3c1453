"""Finds includes that cross the layers of docs/architecture.md the wrong way. .ci/lint runs it."""

import re
from collections.abc import Iterator
from pathlib import Path

CUDA_FOLDERS = ("decoder/cuda/", "decoder/query/cuda/", "decoder/search/cuda/")

# In each top folder, a folder may include only itself and those before it.
ORDER = {
    "decoder": "base platform core expression schema values plan columns index job tier cpu cuda engine source"
    " query search guess tables export generate bench library python",
    "widgets": "common model status filter bookmarks bytes carriers dropouts elements export guess manual packets plots"
    " problems reference schema search start statistics structures timing",
    "app": "common cli document storage shell carriers filter time search parameters reference statistics plots"
    " timing export manual problems schema guess files commands window",
}

# Each rule: the includes that it is about, the folders that may have them, and what to say elsewhere.
RULES = [
    (r'"app/', ("app/",), "only app/ may include app/"),
    (r'"widgets/', ("app/", "widgets/"), "decoder/ may not include widgets/"),
    (r'"tests/', (), "only tests/ may include tests/"),
    (r'"(?!(app|widgets|decoder|tests|unspool)/).*\.(h|cuh)"', (), "name a header by its path from the top folder"),
    (r"<Q", ("app/", "widgets/", "decoder/schema/"), "in decoder/, only the schema readers may use Qt"),
    (r"<(__clang_cuda|cuda|cub/|thrust/|nvtx)", CUDA_FOLDERS, "only the folders named cuda may use CUDA"),
    # The C++ library's headers have no ending, so any other that no library accounts for is the system's.
    (
        r"<(csignal>|(?!__clang_cuda|cuda|cub/|thrust/|nvtx|hwy/|"
        r"csv\.h|arrow/|parquet/|hdf5|H5|dwarf|elfutils/|gelf|rapidjson/|llvm/|nanobind/|qcustomplot|unspool/|"
        r"bzlib|lz4frame|lzma|zlib|zstd|fec\.h|\w*intrin).*\.h>)",
        ("decoder/platform/",),
        "calls to the operating system belong in decoder/platform/",
    ),
]
SYSTEM_CODE = re.compile(r'"/(proc|sys|dev)/|\b(__linux__|_WIN32|__APPLE__|Q_OS_[A-Z]+)\b')
WITHOUT_WIDGETS = ("app/cli/", "app/common/")


def disorder(name: str, header: str) -> Iterator[str]:
    top, folder, *rest = name.split("/")
    other_top, other, *_ = [*header.strip('"').split("/"), ""]
    order = ORDER[top].split()
    if rest and other_top == top and folder in order and other not in order[: order.index(folder) + 1]:
        yield f"{top}/{folder}/ may not include {top}/{other}/, which does not come before it in .ci/layers.py"


def crossings(name: str, text: str) -> Iterator[str]:
    top, folder, *rest = name.split("/")
    if rest and folder not in ORDER[top].split():
        yield f"{name}: its folder has no place in the order of .ci/layers.py"
    for number, line in enumerate(text.splitlines(), 1):
        if SYSTEM_CODE.search(line) and not name.startswith("decoder/platform/"):
            yield f"{name}:{number}: what is particular to an operating system belongs in decoder/platform/"
        if not (include := re.match(r"\s*#\s*include\s*(\S+)", line)):
            continue
        if name.startswith(WITHOUT_WIDGETS) and re.match(r'"(widgets/|app/(?!cli/|common/))', include[1]):
            yield f"{name}:{number}: unspool-cli may not depend on the window"
        yield from (f"{name}:{number}: {fault}" for fault in disorder(name, include[1]))
        for pattern, folders, reason in RULES:
            if re.match(pattern, include[1]) and not name.startswith(folders):
                yield f"{name}:{number}: {reason}"


def check(root: Path, files: list[Path]) -> bool:
    names = [path.relative_to(root).as_posix() for path in files]
    product = [name for name in names if name.startswith(("app/", "widgets/", "decoder/"))]
    faults = [fault for name in product for fault in crossings(name, (root / name).read_text(encoding="utf-8"))]
    for fault in faults:
        print(fault)
    return not faults
