"""One build of plain MPI code on every MPI, beside each MPI's own build of it."""

import pytest

import harness
from harness import portable

PLAIN = "messages collectives datatypes windows files callbacks"
OWN = "refusals newer crossing ignored limits older early"
SIZE = "tests/consumers/portable/size.c"


def sources(names):
    return [f"ctests/portable/{name}.c" for name in f"{names} threads main".split()]


@pytest.fixture
def program():
    return portable.compile(sources(f"{PLAIN} {OWN}"), flags=["-pthread"])


@pytest.fixture
def passes(mpi, tmp_path):
    def run(program, suites, **options):
        output = mpi.run([program, *suites.split()], 3, cwd=tmp_path, **options).stdout
        assert [output.count(f"{name} passed") for name in suites.split()] == [3] * len(
            suites.split()
        )

    return run


@pytest.mark.mpi(further=True)
@pytest.mark.short(local=True)
def test_the_portable_build(mpi, program, passes):
    # That release's sessions need its own info objects, and most calls on those need MPI_Init.
    passes(program, f"{PLAIN} {OWN}".removesuffix(" early" * (mpi.name == "intel13")))


@pytest.mark.extra
@pytest.mark.mpi("openmpi5", "mpich5", "intel")
def test_the_native_build_passes_the_same(mpi, passes):
    passes(mpi.compile(sources(PLAIN), flags=["-pthread", "-Wno-stringop-overflow"]), PLAIN)


@pytest.mark.extra
@pytest.mark.mpi("openmpi5", "mpich5", "intel")
def test_between_nodes(mpi, program, passes):
    # MPICH's last path is OFI. Over UCX it has the fault `hanging_any_source`.
    passes(program, "messages collectives datatypes callbacks", path=mpi.paths[-1])


@pytest.mark.short
@pytest.mark.mpi("openmpi4", "mpich4")
def test_what_needs_no_shared_memory(program, passes):
    passes(program, "collectives datatypes files crossing")


def test_threads(program, passes):
    passes(program, "threads")


@pytest.mark.mpi("openmpi4", "mpich4")
def test_under_mpishim_run(program, passes, monkeypatch):
    monkeypatch.setenv("HARNESS_CHECKED", "1")
    passes(program, PLAIN)


def test_the_default_handler_ends_the_job_with_our_message(mpi, program):
    result = mpi.run([program, "refusals"], 3, env={"FATAL": "1"}, check=False)
    assert result.returncode != 0
    assert "survived" not in result.stdout
    assert "MPI_Barrier: comm: 0x7654321 is not a live communicator" in result.output


def test_a_profiler_of_the_real_mpi_sees_the_calls(mpi):
    profiler = mpi.compile("ctests/portable/profiler.c", shared=True, link_mpishim=False)
    lines = mpi.run([portable.compile(SIZE)], env={"LD_PRELOAD": profiler}).stdout.splitlines()
    assert lines == ["profiled the world", "1 ranks"]


@pytest.mark.mpi("openmpi4")
def test_waiting_buffered_sends_take_linear_time(mpi):
    profiler = mpi.compile("ctests/portable/profiler.c", shared=True, link_mpishim=False)
    program = portable.compile("ctests/portable/backlog.c")
    tests = mpi.run([program], env={"LD_PRELOAD": profiler}).stdout.count("tested")
    assert 0 < tests < 4000


@pytest.mark.mpi("mpich4")
def test_no_mpi_and_the_wrong_launcher_are_named(mpi):
    program = portable.compile(SIZE)
    lacking = mpi.run([program], env={"MPISHIM_LIBMPI": "/no/such"}, check=False)
    assert (lacking.returncode, "MPISHIM_LIBMPI names /no/such" in lacking.stderr) == (1, True)
    alone = mpi.run([program], 2, launcher=harness.get("openmpi4"), check=False)
    assert "the launcher is from another MPI" in alone.stderr
    assert alone.returncode != 0
    assert "ranks\n" not in alone.stdout
