"""Where things are in the checkout."""

from pathlib import Path

HARNESS = Path(__file__).resolve().parent
ROOT = HARNESS.parents[1]
INCLUDE = ROOT / "include"
LOCAL = ROOT / ".local"
PYTHON = LOCAL / "venv/bin/python"
RELEASE = ROOT / "target/release"
LIBMPISHIM = RELEASE / "libmpishim.so"
COMMAND = RELEASE / "mpishim"
FORTRAN = ROOT / "target/fortran"
CACHE = ROOT / "target/tests"
