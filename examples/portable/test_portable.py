import json
import shutil
from pathlib import Path

import pytest

import harness
from harness import portable

HERE = Path(__file__).parent


@pytest.fixture
def library():
    return portable.compile(HERE / "team.c", shared=True)


@pytest.mark.mpi(needs="mpi4py")
def test_from_mpi4py(mpi, library):
    assert mpi.run([harness.PYTHON, HERE / "caller.py", library], 4).stdout.count("passed") == 4


@pytest.mark.mpi(needs="mpif.h")
def test_from_fortran(mpi, library):
    assert (
        mpi.run([mpi.compile(HERE / "caller.f90", libs=[library])], 4).stdout.count("passed") == 4
    )


@pytest.mark.mpi("mpich4")
def test_load_finds_our_library_for_one_from_another_machine(mpi, tmp_path):
    shutil.copy(harness.RELEASE / "libmpishim_portable.so.0", tmp_path / "ours.so")
    command = ["gcc", "-shared", "-fPIC", f"-I{portable.INCLUDE}", HERE / "team.c", "ours.so"]
    harness.run([*command, "-o", "libteam.so"], cwd=tmp_path)
    argv = [harness.PYTHON, HERE / "caller.py", tmp_path / "libteam.so"]
    assert mpi.run(argv, 4).stdout.count("passed") == 4


@pytest.mark.mpi("openmpi4", "mpich4")
def test_the_doctor_knows_it(mpi, library):
    program = portable.compile("tests/consumers/portable/size.c")
    argv = [harness.COMMAND, "doctor", "--json", library, program, "libm.so.6"]
    report = json.loads(mpi.run(argv, 2).stdout)
    assert [it.get("portable") for it in report["libraries"]] == [True, True, None]
    assert (report["verdict"], mpi.libmpi.samefile(report["mpi"]["path"])) == ("sound", True)
