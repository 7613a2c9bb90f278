"""The harness itself, and the features that it claims for each MPI build."""

import subprocess
from pathlib import Path

import pytest

import harness
from harness.process import wait_until

PROGRAMS = Path(__file__).parent / "programs"


def build(mpi, source, *flags):
    return mpi.compile(PROGRAMS / source, flags=flags, link_mpishim=False)


@pytest.mark.parametrize("source", ["hello.c", "hello.cpp"])
def test_c(mpi, source):
    assert mpi.run([build(mpi, source)], ranks=2).stdout == "2\n"


@pytest.mark.parametrize(
    "macro",
    [
        pytest.param("USE_MPIF_H", marks=pytest.mark.mpi(needs="mpif.h")),
        pytest.param("USE_MPI", marks=pytest.mark.mpi(needs="mpi")),
        pytest.param("USE_MPI_F08", marks=pytest.mark.mpi(needs="mpi_f08")),
    ],
)
def test_fortran(mpi, macro):
    assert mpi.run([build(mpi, "hello.F90", f"-D{macro}")], ranks=2).stdout == "2\n"


@pytest.mark.mpi(needs="mpi4py")
@pytest.mark.parametrize(
    "major", [4, pytest.param(3, marks=[pytest.mark.mpi(needs="mpi4py3"), pytest.mark.extra])]
)
def test_mpi4py(mpi, major, tmp_path):
    test = tmp_path / "test_inner.py"
    test.write_text(
        "import mpi4py.MPI\n"
        "def test_world():\n"
        f"    assert mpi4py.__version__.startswith('{major}.')\n"
        "    assert mpi4py.MPI.COMM_WORLD.allreduce(1) == 2\n"
        f"    assert {str(mpi.libmpi.resolve())!r} in open('/proc/self/maps').read()\n"
    )
    mpi.pytest(test, ranks=2, mpi4py3=major == 3)


@pytest.mark.parametrize(
    ("feature", "ranks", "path"),
    [
        # Takes about a second when waiting ranks yield, and far longer on two cores otherwise.
        ("collectives", 4, "shm"),
        pytest.param("late_finalize", 2, "ucx", marks=pytest.mark.mpi("mpich4")),
        ("one_rank_windows", 1, "shm"),
        pytest.param("spawn", 2, "shm", marks=pytest.mark.mpi(needs="spawn")),
    ],
)
def test_feature(mpi, feature, ranks, path):
    assert mpi.run([build(mpi, "features.c"), feature], ranks, path=path).stdout == "ok\n"


@pytest.mark.extra
@pytest.mark.mpi("mpich4")
def test_finalize_ends_after_uneven_traffic(mpi):
    """Unless a rank answers while it waits at the launcher, about one run in three hangs."""
    program = build(mpi, "features.c")
    with harness.two_hosts() as hosts:
        for _ in range(15):
            assert hosts.launching(mpi).run([program, "uneven"], 4, timeout=20).stdout == "ok\n"


@pytest.mark.mpi(further=True)
def test_only_the_paths_between_nodes_use_tcp(mpi):
    program = build(mpi, "traffic.c")
    for path in mpi.paths:
        over_tcp = mpi.run([program], 2, path=path).stdout.split()
        assert over_tcp == ([] if path == "shm" else ["send", "put"]), path


@pytest.mark.mpi(needs=("pnetcdf", "mpi4py"))
def test_pnetcdf_loads_after_numpy(mpi):
    script = "import ctypes, sys, numpy, mpi4py.MPI; ctypes.CDLL(sys.argv[1])"
    mpi.run([harness.PYTHON, "-c", script, mpi.pnetcdf])


def test_mpmd(mpi):
    programs = [([build(mpi, "hello.c")], 1), ([build(mpi, "hello.cpp")], 2)]
    assert mpi.run_mpmd(programs).stdout == "3\n"


@pytest.mark.mpi("openmpi4")
def test_foreign_launcher(mpi):
    result = mpi.run([build(mpi, "hello.c")], ranks=2, launcher=harness.get("mpich4"))
    assert result.stdout == "1\n1\n"


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


STUBBORN = ["sh", "-c", "trap '' TERM; echo $$ >>pids; exec sleep 60"]


def check_both_ranks_end(folder):
    pids = (folder / "pids").read_text().split()
    assert len(pids) == 2
    wait_until(lambda: not any(map(is_running, pids)), "the ranks to end", 15)


@pytest.mark.extra
@pytest.mark.mpi("openmpi4", "mpich4")
def test_timeout_ends_every_rank(mpi, tmp_path):
    with pytest.raises(harness.CommandTimeoutError):
        mpi.run(STUBBORN, ranks=2, cwd=tmp_path, timeout=6, check=False)
    check_both_ranks_end(tmp_path)


@pytest.mark.mpi("mpich4")
def test_terminating_the_script_ends_every_rank(mpi, tmp_path):
    (tmp_path / "pids").touch()
    script = [harness.ROOT / "tools/mpirun", "--mpi", mpi.name, "--timeout", "50", "-n", "2"]
    with subprocess.Popen([*script, "--", *STUBBORN], cwd=tmp_path) as process:
        wait_until(lambda: len((tmp_path / "pids").read_text().split()) == 2, "the ranks", 30)
        process.terminate()
    check_both_ranks_end(tmp_path)


@pytest.mark.mpi(needs="mpi4py")
def test_one_failing_rank_ends_the_job(mpi, tmp_path):
    test = tmp_path / "test_inner.py"
    test.write_text(
        "from mpi4py import MPI\n"
        "def test_barrier():\n"
        "    assert MPI.COMM_WORLD.rank != 1, 'only on one'\n"
        "    MPI.COMM_WORLD.Barrier()\n"
    )
    with pytest.raises(harness.CommandError, match=r"(?s)rank 1 ---.*only on one") as caught:
        mpi.pytest(test, ranks=2)
    assert caught.type is harness.CommandError


@pytest.mark.mpi("mpich4")
def test_inner_pytest_must_run_something(mpi, tmp_path):
    with pytest.raises(harness.CommandError, match="0 tests passed"):
        mpi.pytest(tmp_path, ranks=None)


def test_editing_a_header_recompiles(tmp_path):
    source = tmp_path / "main.c"
    source.write_text('#include "status.h"\nint main(void) { return STATUS; }\n')
    for status in (3, 4):
        (tmp_path / "status.h").write_text(f"#define STATUS {status}\n")
        program = harness.compile(source, link_mpishim=False)
        assert harness.run([program], check=False).returncode == status


def test_a_command_that_fails_leaves_no_process_behind(tmp_path):
    """The survivor has a session of its own, as a rank may. Its lock ends with it."""
    hold = "exec 9>lock; flock 9; setsid sleep 30 & sleep 0.2; exit 1"
    assert harness.run(["sh", "-c", hold], cwd=tmp_path, check=False).returncode == 1
    harness.run(["flock", "--timeout", "5", "lock", "true"], cwd=tmp_path)
