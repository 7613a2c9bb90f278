"""Programs and a library that mpishim-mpifort builds once run on every MPI."""

import re
import shutil
from pathlib import Path

import pytest

import harness
from harness import mpifort, portable

HERE = Path(__file__).parent
F08, WIDE = "-DF08", "-fdefault-integer-8"
EXTRA, WIDER = pytest.mark.extra, pytest.mark.wide


def build(name, *flags, compiler="gfortran", before=()):
    sources = [HERE / it for it in ("support.F90", *before, name)]
    return mpifort.compile(sources, compiler, flags=flags)


def passes(mpi, argv, ranks=2, **options):
    assert mpi.run(argv, ranks, **options).stdout.count("passed") == ranks


@pytest.fixture
def library():
    return mpifort.compile(HERE / "library.f90", shared=True)


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("routines", ""),
        ("sections", F08),
        pytest.param("routines", f"{F08} {WIDE}", marks=EXTRA),
        pytest.param("sections", f"{WIDE} -O2", marks=EXTRA),
    ],
)
def test_a_module(mpi, name, flags, tmp_path):
    passes(mpi, [build(f"{name}.F90", *flags.split())], cwd=tmp_path)


@pytest.mark.mpi("mpich5")
@pytest.mark.parametrize(
    "compiler",
    [pytest.param(it, marks=EXTRA) for it in ("flang", "16")]
    + [pytest.param(it, marks=WIDER) for it in ("13", "14", "15")],
)
def test_another_compiler(mpi, compiler, tmp_path):
    for name, flags in (("routines", [WIDE]), ("routines", [F08]), ("sections", [F08])):
        passes(mpi, [build(f"{name}.F90", *flags, compiler=compiler)], 3, cwd=tmp_path)
    passes(mpi, [build("together.f90", F08, compiler=compiler, before=["old.f", "peer.c"])])


def test_every_interface_and_c_in_one_program(mpi):
    passes(mpi, [build("together.f90", F08, before=["old.f", "peer.c"])])


@EXTRA
@pytest.mark.mpi("mpich5", "openmpi5")
@pytest.mark.parametrize("flag", [F08, WIDE])
def test_spawning(mpi, flag):
    passes(mpi, [build("spawn.F90", flag)], 1)


@pytest.mark.mpi(needs="mpi4py")
def test_stock_mpi4py(mpi, library, tmp_path):
    copy = shutil.copy(library, tmp_path)
    passes(mpi, [harness.PYTHON, HERE / "caller.py", library, copy])


@EXTRA
@pytest.mark.mpi("openmpi4", "mpich4")
def test_our_forms(mpi, library):
    passes(mpi, [harness.PYTHON, HERE / "caller_with_forms.py", library])


@pytest.mark.mpi(needs="mpif.h")
def test_a_natively_built_caller(mpi, library):
    passes(mpi, [mpi.compile(HERE / "native_caller.f90", libs=[library], link_mpishim=False)])


@EXTRA
@pytest.mark.mpi("openmpi4", "mpich4")
def test_a_natively_built_library(mpi):
    native = mpi.compile(HERE / "native_library.f90", shared=True, link_mpishim=False)
    sources = [HERE / it for it in ("support.F90", "peer.c", "beside_native.F90")]
    passes(mpi, [mpifort.compile(sources, libs=[native])])


def test_a_binary_has_none_of_mpis_symbols(library):
    symbols = harness.run(["nm", "--dynamic", library]).stdout
    assert "mpishim_mpif4_Allreduce" in symbols
    assert not re.search(r" p?mpi_", symbols, re.IGNORECASE)
    assert not re.search(r"libmpi[^s]", harness.run(["readelf", "-d", library]).stdout)


@pytest.mark.mpi("openmpi4", "mpich4")
def test_a_wrong_handle_ends_the_job_with_our_message(mpi):
    result = mpi.run([mpifort.compile(HERE / "wrong.f90")], 1, check=False)
    assert result.returncode
    assert re.search(r"mpishim: MPI_Barrier: comm: .*(freed|not a live)", result.output)


@EXTRA
@pytest.mark.mpi("openmpi4", "mpich4")
def test_the_checker_and_the_doctor_know_such_a_program(mpi):
    program = build("sections.F90", F08)
    leaky = mpifort.compile(HERE / "leak.f90")
    passes(mpi, [harness.COMMAND, "run", "--", build("routines.F90"), "with no mistakes"])
    result = mpi.run([harness.COMMAND, "run", "--leaks", "--", leaky], 1, check=False)
    assert re.search(r"MPI_Comm_dup.*\n.*leak.f90:8", result.output)
    assert "portable" in mpi.run([harness.COMMAND, "doctor", program], 1).stdout


@EXTRA
@pytest.mark.mpi("openmpi5", "mpich5")
@pytest.mark.parametrize(
    ("mistake", "report"),
    [
        ("garbage", r"MPI_Comm_split: comm: .*\n.*library.f90:12"),
        ("by value", r"wrong pointer.*\n(.*\n)*.*library.f90:\d+.*\n(.*\n)*.*by reference"),
        ("pending", r"MPI_Irecv(.*\n)+.*started by abandon \(.*library.f90"),
    ],
)
def test_the_checker_reports_what_python_would_not_hear_of(mpi, library, mistake, report):
    argv = [harness.COMMAND, "run", "--", harness.PYTHON, HERE / "careless.py", library, mistake]
    result = mpi.run(argv, 1, check=False)
    assert result.returncode
    assert re.search(report, result.output), result.output


def test_each_function_and_constant_of_the_portable_header_is_there(tmp_path):
    header = (portable.INCLUDE / "mpi.h").read_text()
    functions = set(re.findall(r"^MPISHIM_DECLARE\w*\((?:\"\w+\", )?\w+, (\w+),", header, re.M))
    functions = {
        it for it in functions if not re.search(r"(c2f|f2c|c2f08|f082c|toint|fromint|_c)$", it)
    }
    constants = dict(re.findall(r"^#define (MPI_\w+) \(?(-?\d+)\)?$", header, re.M))
    assert len(functions) > 420
    assert len(constants) > 150
    names = ", &\n".join(f"MPI_{it}, PMPI_{it}" for it in sorted(functions))
    (tmp_path / "names.f90").write_text(f"use mpi, only: &\n{names}\nend\n")
    harness.run([*mpifort.command(), "-fsyntax-only", "-w", tmp_path / "names.f90"])

    (old,) = [it for it in mpifort.built() if it.match("4/mpif.h")]
    in_fortran = dict(re.findall(r"parameter \((\w+)=(-?\d+)\)", old.read_text()))
    for name, value in constants.items():
        assert int(in_fortran[name]) == int(value) - name.startswith("MPI_MAX_"), name
