"""How the library finds an MPI, and how it behaves as a guest of one."""

from pathlib import Path

import pytest

import harness

VENDORS = {"openmpi": "Open MPI", "mpich": "MPICH", "intel": "Intel MPI"}


@pytest.fixture
def portable():
    return harness.compile("ctests/handles/portable.c")


def check_report(result, mpi):
    vendor, path, ranks = result.stdout.splitlines()
    assert [vendor] == [name for prefix, name in VENDORS.items() if mpi.name.startswith(prefix)]
    assert Path(path).samefile(mpi.libmpi)
    assert ranks == "2 ranks"


def test_only_init_loads_an_mpi(mpi, portable):
    check_report(mpi.run([portable], ranks=2), mpi)


@pytest.mark.mpi("openmpi4", "mpich4")
def test_init_tries_the_usual_names(mpi, portable, tmp_path):
    for name in ("libmpi.so", "libmpi.so.40", "libmpi.so.12", "libmpich.so.12"):
        (tmp_path / name).symlink_to(mpi.libmpi)
    env = {"MPISHIM_LIBMPI": None, "LD_LIBRARY_PATH": tmp_path}
    check_report(mpi.run([portable], ranks=2, env=env), mpi)


@pytest.mark.mpi("openmpi4", "mpich4")
def test_init_prefers_the_launchers_mpi_to_the_default(mpi, other, portable, tmp_path):
    (tmp_path / "libmpi.so").symlink_to(other.libmpi)
    env = {"MPISHIM_LIBMPI": None, "LD_LIBRARY_PATH": tmp_path}
    check_report(mpi.run([portable], ranks=2, env=env), mpi)


@pytest.mark.parametrize("library", ["/no/such/libmpi.so", "libm.so.6"])
def test_init_names_a_library_that_is_no_mpi(portable, library):
    result = harness.run([portable], env={"MPISHIM_LIBMPI": library}, check=False)
    assert result.returncode == 1
    for text in ("MPISHIM_ERR_NO_MPI", "MPISHIM_LIBMPI", library):
        assert text in result.stderr


def test_an_mpi_loaded_locally_is_used(mpi):
    program = harness.compile("ctests/handles/local.c", link_mpishim=False)
    # The loaded MPI wins over the variable.
    env = {"MPISHIM_LIBMPI": "/no/such/libmpi.so"}
    check_report(mpi.run([program, mpi.libmpi, harness.LIBMPISHIM], ranks=2, env=env), mpi)


@pytest.mark.parametrize(
    ("role", "lines"),
    [
        ("convert", ["converted among 3"]),
        ("own", [f"profiled Comm_{call}" for call in ("dup", "split", "free", "free")]),
    ],
    ids=["conversion_is_local", "profiler_is_not_bypassed"],
)
def test_one_program_of_an_mpmd_job(mpi, role, lines):
    program = mpi.compile("ctests/handles/mpmd.c")
    profiler = mpi.compile("ctests/handles/profiler.c", shared=True, link_mpishim=False)
    job = [(["env", f"LD_PRELOAD={profiler}", program, role], 1), ([program, "idle"], 2)]
    assert mpi.run_mpmd(job).stdout.splitlines() == lines
