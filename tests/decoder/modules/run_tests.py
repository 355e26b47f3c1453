"""Runs one group of tests on one format: run_tests.py UNSPOOL-CLI parquet|hdf5 GROUP [TEST...]"""

import importlib.util
import sys
import unittest
from pathlib import Path

from module_case import SHARED, ExportCase


def main() -> None:
    program, ExportCase.format, group, *tests = sys.argv[1:]
    ExportCase.program = Path(program).resolve()
    readers = ["pandas", "h5py"] if ExportCase.format == "hdf5" else ["pandas", "pyarrow", "duckdb"]
    missing = [name for name in readers if group != "Failures" and importlib.util.find_spec(name) is None]
    if group == "Corpus" and not SHARED.exists():
        missing.append(str(SHARED))
    if missing:
        print(f"Skipped: this needs {', '.join(missing)}. './run test' installs the readers.")
        return
    unittest.main(f"test_{group.lower()}", argv=["run_tests.py", "--verbose", *(f"-k{name}" for name in tests)])


if __name__ == "__main__":
    main()
