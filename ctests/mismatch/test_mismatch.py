"""Two MPIs in a process, a caller built for another ABI, launchers, and requirements."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import harness


def results(steps):
    return [step.result for step in steps]


def files_in(message):
    return {Path(path.rstrip(".")).resolve() for path in re.findall(r"/[\w./+-]+", message)}


def check_two_mpis(mpi, intruder, run_steps, library_for):
    ours, theirs = library_for(mpi), library_for(intruder)
    steps = run_steps(
        *("dlopen", ours, "init", "load", ours, "check"),
        *("load", theirs, "absent", theirs, "check", "use"),
        *("dlopen", theirs, "check", "use"),
        ranks=1,
    )
    sound, (refused, *usable), (_, both, still_usable) = steps[:4], steps[4:8], steps[8:]
    assert results([*sound, *usable, still_usable]) == ["OK"] * 8, steps
    for step in (refused, both):
        assert step.result == "ERR_MISMATCH"
        assert {mpi.libmpi.resolve(), intruder.libmpi.resolve()} <= files_in(step.message)
        assert theirs.name in step.message
    assert ours.name in both.message


def test_two_vendors(mpi, other, run_steps, library_for):
    check_two_mpis(mpi, other, run_steps, library_for)


@pytest.mark.mpi("mpich5", "mpich5-abi", "intel")
def test_two_mpichs(mpi, run_steps, library_for):
    check_two_mpis(mpi, harness.get("mpich4"), run_steps, library_for)


def test_a_library_is_refused_before_its_constructors_run(mpi, other, run_steps):
    theirs, ours = (
        build.compile("ctests/mismatch/eager.c", shared=True, link_mpishim=False)
        for build in (other, mpi)
    )
    steps = run_steps("init", "load", theirs, "load", ours, "check", "use", ranks=1)
    assert results(steps) == ["OK", "ERR_MISMATCH", "OK", "OK", "OK"]
    assert {theirs, mpi.libmpi.resolve(), other.libmpi} <= files_in(steps[1].message)


@pytest.mark.mpi("openmpi4", "mpich4")
def test_two_mpis_before_either_is_initialised(mpi, other, run_steps, library_for):
    *_, check = run_steps("dlopen", library_for(mpi), "dlopen", library_for(other), "check")
    assert check.result == "ERR_MISMATCH"
    assert {mpi.libmpi, other.libmpi} <= files_in(check.message)


@pytest.mark.mpi("openmpi4", "mpich4")
def test_libraries_with_no_mpi_or_no_file(run_steps):
    _, plain, missing, use = run_steps("init", "load", "libm.so.6", "load", "/no/such.so", "use")
    assert results([plain, missing, use]) == ["OK", "ERR_ARGUMENT", "OK"]
    assert "/no/such.so" in missing.message


@pytest.mark.parametrize(
    ("header", "name"),
    [
        pytest.param("openmpi4", "Open MPI", marks=pytest.mark.mpi("mpich4", "mpich5-abi")),
        pytest.param("mpich4", "MPICH", marks=pytest.mark.mpi("openmpi4", "mpich5-abi")),
        pytest.param(
            "mpich5-abi", "standard", marks=pytest.mark.mpi("openmpi5", "mpich5", "intel")
        ),
    ],
)
def test_a_caller_compiled_for_another_abi(mpi, header, name):
    program = harness.get(header).compile("ctests/mismatch/foreign_caller.c", link_mpi=False)
    assert name in mpi.run([program], ranks=1).stdout


@pytest.mark.parametrize("ranks", [None, 1, 3])
def test_the_right_launcher_or_none(run_steps, ranks):
    assert results(run_steps("init", "check", ranks=ranks)) == ["OK"] * 2 * (ranks or 1)


@pytest.mark.mpi("openmpi4", "openmpi5", "mpich4", "intel")
def test_the_wrong_launcher(other, run_steps):
    checks = [
        step for step in run_steps("init", "check", ranks=2, launcher=other) if step.name == "check"
    ]
    assert results(checks) == ["ERR_MISMATCH"] * 2
    for text in ("started 2", "has 1", "Use the mpiexec"):
        assert text in checks[0].message


@pytest.mark.mpi("mpich5", "mpich5-abi")
def test_mpich_5_refuses_the_wrong_launcher_itself(other, run_steps):
    with pytest.raises(harness.CommandError, match="unsupported PMI version"):
        run_steps("init", "check", ranks=2, launcher=other)


@pytest.mark.mpi("openmpi4", "mpich4")
def test_the_wrong_launcher_does_no_harm_to_one_rank(other, run_steps):
    assert results(run_steps("init", "check", ranks=1, launcher=other)) == ["OK"] * 2


@pytest.mark.mpi("openmpi4")
def test_a_ranks_child_is_no_rank(other, run_steps):
    """It inherits the launcher's variables. A script in between is no such excuse."""
    alone = f"MPISHIM_LIBMPI={other.libmpi} {harness.compile('ctests/mismatch/steps.c')} init check"
    settings = {"ranks": 2, "env": other.settings}
    assert results(run_steps("init", "shell", alone, **settings)) == ["OK"] * 8
    assert results(run_steps("shell", alone, **settings)).count("ERR_MISMATCH") == 2


@pytest.mark.mpi("mpich5", "intel")
def test_another_launcher_that_works(run_steps):
    # Without -ppn, Intel MPI can take this launcher's one host for two, and fail to start.
    other = harness.get("mpich4")
    launcher = replace(other, mpiexec=[*other.mpiexec, "-ppn", "2"])
    steps = run_steps("init", "check", ranks=2, launcher=launcher)
    assert results(steps) == ["OK"] * 4


@pytest.mark.mpi(needs="spawn")
def test_spawned_jobs(mpi):
    program = mpi.compile("ctests/mismatch/spawn.c")
    assert "2 children checked" in mpi.run([program], ranks=1).stdout


@pytest.mark.mpi("intel")
def test_intels_standard_abi_is_refused(mpi, run_steps):
    library = mpi.libmpi.with_name("libmpi_abi.so.1")
    init, use = run_steps("init", "use", ranks=1, env={"MPISHIM_LIBMPI": library})
    refusal = use if init.result == "OK" else init
    assert refusal.result == "ERR_UNSUPPORTED"
    assert "Intel" in refusal.message
    assert "libmpi_abi" in refusal.message
    assert use.result != "OK"


def test_require(mpi, run_steps):
    vendor = (
        "Open MPI" if mpi.abi == "open_mpi" else "Intel MPI" if mpi.name == "intel" else "MPICH"
    )
    wrong = "Open MPI" if vendor == "MPICH" else "MPICH"
    # As text, "10000" would come before every real version.
    cases = {
        ("-", "-"): "OK",
        (vendor, "-"): "OK",
        (vendor.lower(), "3.1.6"): "OK",
        ("-", "4"): "OK",
        (wrong, "-"): "ERR_MISMATCH",
        (vendor, "10000"): "ERR_MISMATCH",
        ("-", "latest"): "ERR_ARGUMENT",
    }
    words = [word for case in cases for word in ("require", *case)]
    steps = dict(zip(cases, run_steps("dlopen", mpi.libmpi, *words)[1:], strict=True))
    assert {case: step.result for case, step in steps.items()} == cases
    assert wrong in steps[wrong, "-"].message
    assert vendor in steps[wrong, "-"].message
    assert "10000" in steps[vendor, "10000"].message


@pytest.mark.mpi("openmpi4", "openmpi5")
@pytest.mark.parametrize(
    "variables",
    ["PMI_SIZE=1", "PMI_SIZE=1 SLURM_STEP_NUM_TASKS=2", "PMI_SIZE=3 SLURM_STEP_NUM_TASKS=2"],
)
def test_variables_that_an_outer_launch_has_left(mpi, variables):
    """As under `srun --pty bash`. Without Open MPI's variable, the ranks have only PMIx's."""
    program = harness.compile("ctests/mismatch/steps.c")
    argv = ["env", "-u", "OMPI_COMM_WORLD_SIZE", *variables.split(), program, "init", "check"]
    assert mpi.run(argv, 2).stdout.count("check\tMPISHIM_OK") == 2
