"""Runs one group of the Python package's tests: run_python_tests.py BUILD GROUP [TEST...]

BUILD has bin/unspool-cli. Unless it has python/unspool too, the package that is installed is tested.
"""

import importlib.util
import os
import sys
import unittest
from pathlib import Path

NEEDS = {
    "Tables": ["duckdb", "pandas", "polars", "pyarrow"],
    "Questions": ["numpy"],
    "Manners": ["pyarrow", "tqdm"],
    "Dask": ["dask", "distributed", "pandas", "pyarrow"],
}


def main() -> None:
    folder, group, *tests = sys.argv[1:]
    build = Path(folder).resolve()
    if missing := [name for name in ["nanobind_backend", *NEEDS[group]] if importlib.util.find_spec(name) is None]:
        print(f"Skipped: this needs {', '.join(missing)}. './run test' installs them.")
        return
    os.environ["PATH"] = f"{build / 'bin'}{os.pathsep}{os.environ['PATH']}"
    os.environ["PYTHONPATH"] = str(build / "python")
    os.environ["PYTHONDONTWRITEBYTECODE"] = "1"
    sys.path.insert(1, str(build / "python"))
    unittest.main(f"test_python_{group.lower()}", argv=[group, "--verbose", *(f"-k{name}" for name in tests)])


if __name__ == "__main__":
    main()
