"""Serial stand-ins for MPI beside a real one, and the tools that must not be taken for them."""

import pytest

import harness

STAND_IN = "ctests/mismatch/stand_in.c"
KEEP = "-Wl,--no-as-needed"
pytestmark = pytest.mark.mpi("openmpi4", "mpich4", "mpich5-abi")


def stand_in(*flags):
    return harness.compile(STAND_IN, shared=True, link_mpishim=False, flags=flags)


def assert_refused(step, *names):
    assert step.result == "ERR_MISMATCH", step
    for name in ("serial stand-in", *names):
        assert str(name) in step.message


def test_one_that_comes_first(mpi, run_steps):
    steps = run_steps("global", stand_in(), "init", "check", "finalize", "use")
    assert_refused(steps[2], stand_in(), "takes the calls", mpi.libmpi)
    # Our own calls still reach the real MPI.
    assert steps[4].result == "ERR_FINALIZED"


def test_one_that_comes_second(mpi, run_steps):
    eager = stand_in("-DEAGER")
    _, refused, _, clean, _, check = run_steps(
        *("init", "load", eager, "absent", eager, "check", "dlopen", stand_in(), "check")
    )
    assert_refused(refused, eager, mpi.libmpi)
    assert clean.result == "OK"
    assert_refused(check, stand_in(), "MPI_Comm_size")


def test_one_whose_calls_are_still_unbound(run_steps):
    load, _, check = run_steps("load", stand_in(), "init", "check")
    assert load.result == "OK"
    assert_refused(check, stand_in())


def test_one_that_keeps_to_itself_does_no_harm(mpi, run_steps):
    steps = run_steps(
        *("dlopen", stand_in(), "dlopen", mpi.libmpi, "check", "global", mpi.libmpi, "init"),
        *("check", "load", stand_in("-Wl,-Bsymbolic"), "check"),
    )
    assert {step.result for step in steps} == {"OK"}, steps


def test_one_inside_the_program(mpi, run_steps, examine):
    program = mpi.compile([STAND_IN, "ctests/mismatch/steps.c"])
    assert_refused(run_steps("check", program=program)[0], "the program has")
    (problem,) = examine(mpi, program)["problems"]
    assert f"{program} has a serial stand-in" in problem


def test_the_doctor_names_the_library_that_brings_one(mpi, examine):
    solver = harness.compile(
        "ctests/mismatch/never_run.c", shared=True, link_mpishim=False, libs=[KEEP, stand_in()]
    )
    program = mpi.compile("ctests/mismatch/never_run.c", libs=[KEEP, solver], link_mpishim=False)
    for subject in (program, solver):
        (problem,) = examine(mpi, subject)["problems"]
        assert f"{stand_in()} has a serial stand-in for MPI, used by {solver}," in problem


@pytest.mark.mpi("mpich4")
def test_a_serial_program_is_wrong_only_in_a_job(mpi, examine):
    program = harness.compile("ctests/mismatch/never_run.c", libs=[KEEP, stand_in()])
    assert examine(mpi, program)["verdict"] == "sound"
    (problem,) = examine(mpi, program, ranks=2)["problems"]
    assert "each of its 2 processes would be rank 0 of 1" in problem


@pytest.mark.parametrize("way", ["PMPI", "DLSYM", "C", "CORE"])
def test_a_profiler_is_none(mpi, run_steps, way):
    def build(macro, **settings):
        source, name = "ctests/mismatch/forwarder.c", f"lib{macro}.so"
        return mpi.compile(
            source, shared=True, flags=[f"-D{macro}"], link_mpishim=False, name=name, **settings
        )

    tool = build(f"BY_{way}", link_mpi=False, libs=[build("CORE")] if way == "CORE" else [])
    # Fortran's names meet only in a program that has MPI's Fortran library.
    program = mpi.compile("ctests/mismatch/steps.c", libs=[KEEP, *mpi.fortran_libs])
    # Open MPI 4 would otherwise start a daemon, in which the tool cannot be loaded.
    env = {"LD_PRELOAD": tool, "OMPI_MCA_ess_singleton_isolated": "1"}
    steps = run_steps("check", "init", "check", program=program, env=env)
    assert [step.result for step in steps] == ["OK"] * 3, steps


@pytest.mark.extra
@pytest.mark.mpi("openmpi4", "mpich4")
def test_sequential_mumps(mpi, run_steps):
    mumps = "libdmumps_seq.so"
    assert_refused(run_steps("global", mumps, "init", "check")[2], mumps)
    # MUMPS calls only Fortran's names, which a C program does not have.
    assert run_steps("init", "load", mumps)[1].result == "OK"
    fortran = mpi.compile("ctests/mismatch/steps.c", libs=[KEEP, *mpi.fortran_libs])
    assert_refused(run_steps("init", "load", mumps, program=fortran)[1], mumps, "mpi_")
