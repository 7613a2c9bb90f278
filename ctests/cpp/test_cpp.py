"""The C++ interface."""

import pytest

import harness
from harness import portable

CONSTANTS = "ctests/cpp/constants.cpp"


def test_handles_buffers_and_transfers(mpi):
    program = mpi.compile(["ctests/cpp/interface.cpp", CONSTANTS], flags=["-std=c++20"])
    assert mpi.run([program], ranks=2).stdout.count("passed") == 2


@pytest.mark.mpi("mpich4")
def test_two_headers_in_one_program_each_keep_their_constants(mpi, tmp_path):
    """MPICH's MPI_PROC_NULL is the portable MPI_ANY_SOURCE. Unoptimised, the methods are shared."""
    other, mpicxx = tmp_path / "libother.so", portable.MPICC.with_name("mpishim-mpicxx")
    flags = ["-std=c++17", "-O0", "-shared", "-fPIC", f"-I{harness.INCLUDE}"]
    entry = "-DENTRY=use_portable_constants"
    harness.run([mpicxx, *flags, entry, harness.ROOT / CONSTANTS, "-o", other])
    program = mpi.compile(["ctests/cpp/two_headers.cpp", CONSTANTS], flags=["-O0"], libs=[other])
    assert mpi.run([program], ranks=2).stdout.count("passed") == 2


def test_the_header_is_strict_cpp17_with_no_mpi():
    strict = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"]
    header = harness.INCLUDE / "mpishim.hpp"
    harness.run(["g++", "-std=c++17", *strict, "-fsyntax-only", "-x", "c++", header])


def test_an_older_standard_is_told_so_first():
    header = harness.INCLUDE / "mpishim.hpp"
    result = harness.run(["g++", "-std=c++14", "-fsyntax-only", "-x", "c++", header], check=False)
    assert "needs C++17" in next(line for line in result.stderr.splitlines() if "error" in line)
