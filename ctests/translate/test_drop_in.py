"""Our libmpi_abi.so.1 runs binaries of the standard ABI on any MPI, with no command in front."""

import re

import pytest

import harness
from harness import foreign

NEEDS_MPICH_5 = pytest.mark.extra


def exports(library):
    lines = harness.run(["nm", "--dynamic", "--defined-only", library]).stdout.splitlines()
    return {line.split()[-1] for line in lines}


def standard_names(library):
    return {it for it in exports(library) if it.startswith(("MPI_", "PMPI_"))}


@NEEDS_MPICH_5
def test_it_has_all_of_the_standards_names_that_mpichs_has():
    theirs = standard_names(harness.get("mpich5-abi").libmpi)
    assert len(theirs) > 1200
    assert theirs - exports(foreign.DROP_IN) == set()


@pytest.mark.extra
@pytest.mark.parametrize(("name", "family"), [("mpich5", "mpich"), ("openmpi5", "open_mpi")])
def test_a_family_has_the_standards_functions_in_c_and_fortran(name, family):
    libmpi = harness.get(name).libmpi
    fortran = libmpi.with_name("libmpifort.so" if family == "mpich" else "libmpi_mpifh.so")
    theirs = {it for it in exports(libmpi) if re.fullmatch(r"MPI_[A-Z][a-z_\d]+", it)}
    theirs |= {it for it in exports(fortran) if re.fullmatch(r"mpi_[a-z_\d]+[^_]_", it)}
    assert len(theirs) > 900
    ours = exports(harness.RELEASE / f"libmpishim_as_{family}.so")
    # The standard has no such function.
    assert {it for it in theirs - ours if "f08" not in it} <= {"MPI_Session_set_info"}


@pytest.mark.parametrize(
    ("name", "prefix"),
    [("standard", "mpishim_"), ("mpich", "mpishim_mpich_"), ("open_mpi", "mpishim_ompi_")],
)
def test_each_jump_has_a_target(name, prefix):
    library = harness.RELEASE / f"libmpishim_as_{name}.so"
    imports = harness.run(["nm", "--dynamic", "--undefined-only", library]).stdout.split()
    jumps = {it for it in imports if it.startswith((f"{prefix}MPI", f"{prefix}PMPI"))}
    assert len(jumps) > 900
    assert jumps - exports(harness.RELEASE / "libmpishim_portable.so") == set()


@NEEDS_MPICH_5
def test_a_program_finds_the_launchers_mpi(mpi, build, reports):
    program = build(foreign.drop_in(), "work.c", "program.c")
    library = build(foreign.drop_in(), "work.c", shared=True)
    env = {} if mpi.abi == "standard" else {"MPISHIM_LIBMPI": None}
    assert reports([program, library], env) == 2


@NEEDS_MPICH_5
@pytest.mark.mpi("openmpi4", "mpich5")
def test_a_profiler_of_the_real_mpi(mpi, build, reports):
    profiler = build(mpi, "profiler.c", shared=True, flags=['-DWHOSE="native"'])
    program = build(foreign.drop_in(), "work.c", "program.c")
    assert reports(["env", f"LD_PRELOAD={profiler}", program]) == 1
    assert reports.output.count("native profiler") >= 2


@NEEDS_MPICH_5
@pytest.mark.mpi("openmpi4", "mpich5")
def test_the_doctor_takes_it_for_no_mpi(mpi, build):
    program = build(foreign.drop_in(), "work.c", "program.c")
    assert str(mpi.libmpi) in mpi.run([harness.COMMAND, "doctor", program], 1).stdout


@pytest.mark.mpi("openmpi4", "mpich4")
def test_it_is_opened_by_name_as_julia_does(mpi):
    code = """if True:
        import ctypes, sys
        mpi = ctypes.CDLL(sys.argv[1] + "/libmpi_abi.so.1", ctypes.RTLD_GLOBAL)
        size = ctypes.c_int()
        mpi.MPI_Init(None, None)
        mpi.MPI_Comm_size(ctypes.c_void_p(0x101), ctypes.byref(size))
        sys.stdout.write(f"size {size.value}\\n")
        mpi.MPI_Finalize()"""
    folder = mpi.run([harness.PYTHON, "-m", "mpishim", "--abidir"]).stdout.strip()
    assert mpi.run([harness.PYTHON, "-c", code, folder], 2).stdout.count("size 2") == 2


@pytest.mark.mpi("openmpi4")
def test_it_is_not_taken_for_the_mpi_to_load(mpi):
    env = {"MPISHIM_LIBMPI": foreign.DROP_IN}
    result = mpi.run([harness.COMMAND, "doctor"], env=env, check=False)
    assert "is not an MPI library" in result.output
