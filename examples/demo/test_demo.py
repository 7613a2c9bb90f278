"""The demo as `make demo` runs it, and its two steps on every MPI that can run them."""

import re
import runpy
import struct
from pathlib import Path

import pytest

import harness

RUN = Path(__file__).parent / "run.py"
demo = runpy.run_path(str(RUN))


def sightings(lines):
    """The world rank, language, handle and size in each line that shows a communicator."""
    pattern = r"\[rank (\d)\] (\w+) .* (0x[0-9a-f]+|-?\d+)(?: \(.*\))?, size (\d)"
    found = filter(None, (re.match(pattern, line) for line in lines))
    return [(int(m[1]), m[2], int(m[3], 0), int(m[4])) for m in found]


def check_route(lines, sizes, languages):
    seen = sightings(lines)
    expected = [(rank, language, size) for rank, size in sizes.items() for language in languages]
    assert [(rank, language, size) for rank, language, _, size in seen] == expected
    for first in sizes:
        c_values = {value for rank, who, value, _ in seen if rank == first and who != "Fortran"}
        assert len(c_values) == 1, lines


@pytest.mark.parametrize(
    "options",
    [
        pytest.param([], id="mpi4py", marks=pytest.mark.mpi(needs="mpi4py")),
        pytest.param(["--no-mpi4py"], id="alone"),
    ],
)
def test_a_split_of_three_and_one_comes_back_identical(mpi, options):
    lines = demo["round_trip"](mpi, *options)
    check_route(lines, {0: 3, 3: 1}, ["Python", "C", "Fortran", "Python"])
    assert sum(line.endswith("MPI_IDENT") for line in lines) == 2
    assert f" {harness.LIBMPISHIM.resolve()} on " in lines[0]


@pytest.mark.mpi("openmpi4")
def test_each_half_writes_its_file_with_the_hint(mpi, tmp_path):
    check_route(demo["store"](mpi, tmp_path), {0: 2, 2: 2}, ["Python", "Fortran", "C"])
    for name in ("half0.nc", "half1.nc"):
        assert (tmp_path / name).read_bytes()[4096:] == struct.pack(">2000i", *range(2000))


def test_the_whole_demo_uses_one_library_on_two_mpis():
    for name in harness.DEFAULT_BUILDS:
        harness.get(name)
    unset = dict.fromkeys(["PYTHONPATH", "MPISHIM_LIBRARY"])
    output = harness.run([harness.PYTHON, RUN], env=unset, timeout=120).stdout
    library = str(harness.LIBMPISHIM.resolve())
    bound = re.findall(r"\] mpishim (.+) on (.+) \d\S*$", output, re.MULTILINE)
    assert bound == [(library, "Open MPI"), (library, "MPICH")]
    assert output.count("2000 values read back, 0 wrong; aligned to 4096, at byte 4096") == 2
    assert output.count("MPI_IDENT") == 2
