"""Debian's own binaries, unchanged, on the other family's MPIs."""

import re
import struct
from pathlib import Path

import pytest

import harness
from harness.foreign import EXEC

pytestmark = [pytest.mark.extra, pytest.mark.mpi("openmpi5", "mpich5", "intel")]


def installed(path):
    harness.require(Path(path).exists(), f"{path} (tools/setup.sh all)")
    return Path(path)


def test_netpipe(mpi, guest, tmp_path):
    program = installed("/usr/bin/NPmpich2" if guest.abi == "mpich" else "/usr/bin/NPopenmpi")
    # With -i it compares what arrives with what was sent.
    result = mpi.run([*EXEC, program, "-i", "-n", "5", "-u", "300000"], 2, cwd=tmp_path)
    assert result.output.count("Integrity check passed") > 25
    assert "failed" not in result.output


def test_parallel_hdf5(mpi, build, guest, tmp_path):
    package = f"hdf5-{guest.name.removesuffix('4')}"
    flags = harness.run(["pkg-config", "--cflags", "--libs", package]).stdout.split()
    headers = [f"-isystem{it[2:]}" for it in flags if it.startswith("-I")]
    program = build(guest, "hdf5.c", flags=headers, libs=flags)
    mpi.run([*EXEC, program], 3, cwd=tmp_path)
    assert struct.pack("=3d", 0.5, 1.5, 2.5) in (tmp_path / "ranks.h5").read_bytes()


def test_the_tutorials_pnetcdf_and_ncmpidump(mpi, tmp_path):
    """They are Open MPI 4's, and so need no translation on release 5, but its C++ names."""
    script = harness.ROOT / "examples/pnetcdf/create.py"
    mpi.run([harness.PYTHON, script], 3, cwd=tmp_path)
    dump = mpi.run([*EXEC, installed("/usr/bin/ncmpidump"), "created.nc"], 1, cwd=tmp_path)
    assert "rank = 3 ;" in dump.stdout


@pytest.mark.mpi("openmpi5")
def test_pnetcdf_the_other_way(mpi, tmp_path):
    """Debian has no build for MPICH, so these are conda-forge's."""
    library = harness.get("mpich5").pnetcdf
    script = (harness.ROOT / "examples/pnetcdf/create.py").read_text()
    script = script.replace('"libpnetcdf.so"', repr(str(library)))
    mpi.run(
        [harness.PYTHON, "-c", script],
        3,
        cwd=tmp_path,
        env={"LD_PRELOAD": library.with_name("libstdc++.so.6")},
    )
    dump = mpi.run([*EXEC, library.parents[1] / "bin/ncmpidump", "created.nc"], 1, cwd=tmp_path)
    assert "rank = 3 ;" in dump.stdout


@pytest.mark.parametrize(("letter", "numbers"), [("d", "real"), ("z", "cmplx")])
def test_the_examples_of_mumps(mpi, letter, numbers, tmp_path):
    """Debian builds them for Open MPI alone. They are Fortran, over a ScaLAPACK partly in C."""
    program = installed(f"/usr/lib/mumps/{letter}simpletest")
    matrix = program.with_name(f"input_simpletest_{numbers}")
    argv = [*EXEC, "sh", "-c", 'exec "$0" <"$1"', program, matrix]
    solution = mpi.run(argv, 3, cwd=tmp_path).stdout.partition("Solution is")[2]
    found = [round(float(it), 6) for it in re.findall(r"-?\d\.\d+(?:E[-+]\d+)?", solution)]
    assert [it for it in found if it][:5] == [1, 2, 3, 4, 5]
