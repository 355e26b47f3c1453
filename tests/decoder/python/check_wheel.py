"""check_wheel.py SCHEMA STREAM: the installed wheel works beside PyQt, and takes only C's and C++'s libraries along."""

import importlib.resources
import re
import subprocess
import sys
from pathlib import Path

import unspool

QT = "from PyQt6 import QtCore; app = QtCore.QCoreApplication([]); assert QtCore.qVersion()[0] == '6'"
UNSPOOL = "import sys, unspool; assert unspool.open(*sys.argv[1:]).count('header.id == 80') > 0"

assert Path(unspool.__file__).is_relative_to(sys.prefix), unspool.__file__
assert importlib.resources.files(unspool).joinpath("py.typed").is_file()

needed = subprocess.run(["ldd", unspool._core.__file__], check=True, capture_output=True, text=True).stdout
foreign = [line for line in needed.splitlines() if "=>" in line and f"=> {sys.prefix}/" not in line]
assert all(re.match(r"\s*lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+)\.so", line) for line in foreign), foreign

for first, second in ((QT, UNSPOOL), (UNSPOOL, QT)):
    subprocess.run([sys.executable, "-I", "-c", f"{first}\n{second}\n{UNSPOOL}", *sys.argv[1:]], check=True)
