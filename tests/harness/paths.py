"""Where things are in the checkout."""

import os
from pathlib import Path

HARNESS = Path(__file__).resolve().parent
ROOT = HARNESS.parents[1]
INCLUDE = ROOT / "include"
LOCAL = ROOT / ".local"
PYTHON = LOCAL / "venv/bin/python"
# An unpacked tarball for Arm. If it is set, C programs are built for that, and emulated.
ARM = os.getenv("HARNESS_ARM")
ARM_SYSTEM = LOCAL / "arm"
RELEASE = Path(ARM, "lib") if ARM else ROOT / "target/release"
LIBMPISHIM = RELEASE / "libmpishim.so"
COMMAND = RELEASE / "mpishim/mpishim" if ARM else RELEASE / "mpishim"
FORTRAN = ROOT / "target/fortran"
CACHE = ROOT / "target/tests"
