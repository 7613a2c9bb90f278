"""An object file that was compiled against release 0.2.0's module must not link with this one."""

import re

import harness
from harness.paths import FORTRAN

RELEASE = "97ebf5a"
# What runs no call of a program's: the module's own helpers, and gfortran's tables of types.
INTERNAL = re.compile(
    r"__mpishim_(arguments|scalars)_MOD_.*|__\w+_MOD___.*|mpishim_fortran_(stop|in_place)"
)


def symbols(archive, visibility):
    table = harness.run(["readelf", "-sW", archive]).stdout
    return set(re.findall(rf" GLOBAL +(?:{visibility}) +\d+ (\w+)", table))


def test_no_procedure_of_the_last_release_keeps_its_symbol(tmp_path):
    """Its arguments, constants and structs differ, so it would run and go wrong in silence."""
    known = harness.run(["git", "cat-file", "-e", RELEASE], cwd=harness.ROOT, check=False)
    harness.require(known.returncode == 0, "a git checkout with its history")
    files = tmp_path / "release.tar"
    harness.run(["git", "archive", "-o", files, RELEASE, "fortran", "include"], cwd=harness.ROOT)
    harness.run(["tar", "-xf", files], cwd=tmp_path)
    harness.run(["make", "-C", tmp_path / "fortran", "FFLAGS=-O0", "CFLAGS=-O0"], timeout=180)

    earlier = symbols(tmp_path / "target/fortran/libmpishim_fortran.a", "DEFAULT")
    assert {"__mpishim_calls_MOD_mpishim_send", "mpishim_fortran_win_lock"} <= earlier
    now = symbols(FORTRAN / "libmpishim_fortran.a", "DEFAULT|HIDDEN")
    assert len(now) > 1000
    assert [name for name in earlier & now if not INTERNAL.fullmatch(name)] == []
