"""Windows beside plain MPI."""

import pytest

from ctests.transfers.test_transfers import build

QUICK = ["announced", "late_rank", "constants", "excerpts", "no_late_write"]


@pytest.fixture
def program(mpi):
    return build(mpi.compile, "window_peers", flags=["-rdynamic"])


def test_windows_beside_mpis_own_calls(mpi, program):
    assert mpi.run([program, *QUICK], 3).stdout.split() == QUICK


@pytest.mark.extra
@pytest.mark.mpi("openmpi503")
def test_so_they_are_where_strided_results_are_packed(mpi, program):
    assert mpi.run([program, "excerpts"], 2).stdout.split() == ["excerpts"]


@pytest.mark.extra
@pytest.mark.parametrize(
    "flavour",
    [
        pytest.param(0, id="create", marks=pytest.mark.mpi("openmpi4", "mpich5")),
        pytest.param(1, id="allocate", marks=pytest.mark.mpi("intel")),
        pytest.param(2, id="allocate_shared", marks=pytest.mark.mpi("openmpi5", "mpich4")),
    ],
)
def test_a_plain_rank_that_was_not_announced_is_named(mpi, program, flavour):
    result = mpi.run([program, "unannounced"], 2, env={"FLAVOUR": str(flavour)}, check=False)
    assert (result.stdout.split()[:1], result.returncode) == (["refused"], 42), result


@pytest.mark.extra
@pytest.mark.mpi("openmpi5", "mpich4")
def test_a_rank_may_come_later_than_a_plain_one_is_waited_for(mpi, program):
    assert mpi.run([program, "late_rank"], 2, env={"SECONDS_LATE": "13"}).stdout == "late_rank\n"


@pytest.mark.mpi("intel")
def test_a_callback_may_use_a_window_while_another_thread_does(mpi):
    mpi.run([mpi.compile("ctests/transfers/window_callbacks.c", flags=["-pthread"])], 1, timeout=20)


@pytest.mark.extra
@pytest.mark.mpi("openmpi4")
def test_python_windows_between_nodes(mpi):
    mpi.pytest("python/tests/ranks/test_private_windows.py", 2, env={"OMPI_MCA_osc": "pt2pt"})
