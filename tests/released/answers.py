"""Runs the commands of a released version, and compares what they give with what that version gave.

    answers.py UNSPOOL-CLI FOLDER [--record]

FOLDER holds commands.txt, its inputs and answers.json. A later version may add JSON keys and attributes; all else must
be equal. Record only with the released program.
"""

import importlib.util
import json
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

# Their values depend on the machine or are prose, so only their types are kept.
UNSTABLE = {"seconds", "phases", "spans", "samples", "first", "threads", "hardware", "backend", "message"}
UNSTABLE |= {"index_bytes", "unavailable"}
READERS = {"parquet": "pyarrow", "hdf5": "h5py"}


def stable(value: object) -> object:
    if isinstance(value, dict):
        return {
            key: type(item).__name__.replace("int", "float") if key in UNSTABLE else stable(item)
            for key, item in value.items()
        }
    return [stable(item) for item in value] if isinstance(value, list) else value


def of_parquet(path: Path) -> object:
    import pyarrow.parquet

    table = pyarrow.parquet.read_table(path)
    columns = [
        {
            "name": field.name,
            "type": str(field.type),
            "metadata": {key.decode(): value.decode() for key, value in (field.metadata or {}).items()},
            "values": repr(table[field.name].to_pylist()),
        }
        for field in table.schema
    ]
    return {"columns": columns, "metadata": dict.fromkeys(key.decode() for key in table.schema.metadata or {})}


def of_hdf5(path: Path) -> object:
    import h5py

    def described(item: Any) -> dict[str, object]:  # noqa: ANN401
        if isinstance(item, h5py.Group):
            return {"attributes": dict.fromkeys(item.attrs), "items": [[name, described(item[name])] for name in item]}
        attributes = {
            key: repr(value.tolist() if hasattr(value, "tolist") else value) for key, value in item.attrs.items()
        }
        return {"type": str(item.dtype), "attributes": attributes, "values": repr(item[:].tolist())}

    with h5py.File(path) as file:
        return described(file)


def of_bytes(data: bytes, words: list[str]) -> object:
    if words[0] == "generate" or "--format raw" in " ".join(words):
        return data.hex()
    if "--json" in words:
        return (
            [stable(json.loads(data))]
            if words[0] == "bench"
            else [stable(json.loads(line)) for line in data.splitlines()]
        )
    return data.decode().split("\n") if words[0] in {"export", "find"} else None


def of_output(path: Path, words: list[str]) -> object:
    if "hdf5" in words:
        return of_hdf5(path)
    if "parquet" in words and (path.is_file() or "--structure" in words):
        return of_parquet(path)
    if path.is_file():
        return of_bytes(path.read_bytes(), words)
    read = of_parquet if "parquet" in words else lambda file: of_output(file, words)
    return [[file.name, read(file)] for file in sorted(path.iterdir()) if not file.name.startswith(".")]


def answer(program: Path, folder: Path, words: list[str]) -> object:
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch, "output")
        command = [str(program), *(str(output) if word == "OUTPUT" else word for word in words)]
        done = subprocess.run(command, cwd=folder, capture_output=True)
        if done.returncode not in (0, 3):
            return {"status": done.returncode, "says why": bool(done.stderr)}
        given = of_output(output, words) if "OUTPUT" in words else of_bytes(done.stdout, words)
        return {"status": done.returncode, "output": given}


def difference(released: object, now: object, place: str = "") -> str:
    if isinstance(released, dict) and isinstance(now, dict):
        pairs = [(f"{place}.{key}", value, now.get(key, "nothing")) for key, value in released.items()]
    elif isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        pairs = [(f"{place}[{i}]", value, now[i]) for i, value in enumerate(released)]
    else:
        return "" if repr(released) == repr(now) else f"{place} was {released!r:.300}, and is {now!r:.300}"
    return next(filter(None, (difference(was, value, inner) for inner, was, value in pairs)), "")


def lacks(program: Path, words: list[str]) -> str:
    """What a command needs that this build or this Python does not have."""
    for module, reader in READERS.items():
        if module in words and not (program.parent.parent / f"lib/unspool/{module}.so").exists():
            return f"the {module} module"
        if module in words and importlib.util.find_spec(reader) is None:
            return reader
    return ""


def main() -> int:
    program, folder = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
    commands = (folder / "commands.txt").read_text().splitlines()
    if "--record" in sys.argv:
        lines = [f"{json.dumps(line)}: {json.dumps(answer(program, folder, shlex.split(line)))}" for line in commands]
        (folder / "answers.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
        return 0
    answers = json.loads((folder / "answers.json").read_text())
    passed = failed = 0
    for line in commands:
        if missing := lacks(program, words := shlex.split(line)):
            print(f"Not run, for want of {missing}: {line}")
        elif fault := difference(answers[line], answer(program, folder, words)):
            print(f"FAILED: {line}\n    {fault}")
            failed += 1
        else:
            passed += 1
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
