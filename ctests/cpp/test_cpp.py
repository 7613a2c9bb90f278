"""The C++ interface."""

import harness


def test_handles_buffers_and_transfers(mpi):
    program = mpi.compile("ctests/cpp/interface.cpp", flags=["-std=c++20"])
    assert mpi.run([program], ranks=2).stdout.count("passed") == 2


def test_the_header_is_strict_cpp17_with_no_mpi():
    strict = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"]
    header = harness.INCLUDE / "mpishim.hpp"
    harness.run(["g++", "-std=c++17", *strict, "-fsyntax-only", "-x", "c++", header])


def test_an_older_standard_is_told_so_first():
    header = harness.INCLUDE / "mpishim.hpp"
    result = harness.run(["g++", "-std=c++14", "-fsyntax-only", "-x", "c++", header], check=False)
    assert "needs C++17" in next(line for line in result.stderr.splitlines() if "error" in line)
