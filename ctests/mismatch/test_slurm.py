"""Programs under a real srun."""

from dataclasses import replace

import pytest

import harness

pytestmark = pytest.mark.extra
# Open MPI 4 aborts in MPI_Init unless srun gives it PMIx.
runs_alone = pytest.mark.mpi("mpich4", "openmpi5", "intel")


@pytest.fixture(scope="module")
def slurm():
    with harness.slurm() as running:
        yield running


def checks(steps):
    return [step for step in steps if step.name in ("check", "load")]


@pytest.mark.mpi("openmpi4", "openmpi5", "mpich4", "mpich5", "intel")
def test_the_right_plugin(mpi, slurm, examine):
    report = examine(slurm.launching(mpi, "pmix" if mpi.abi == "open_mpi" else "pmi2"), ranks=2)
    assert report["verdict"] == "sound"
    assert report["launcher"] == {"name": "Slurm's srun", "size": 2, "world_size": 2, "fits": True}


@runs_alone
def test_no_plugin(mpi, slurm, run_steps):
    steps = checks(run_steps("init", "check", ranks=2, launcher=slurm.launching(mpi, "none")))
    assert [step.result for step in steps] == ["ERR_MISMATCH"] * 2
    fix = "--mpi=pmix" if mpi.abi == "open_mpi" else "--mpi=pmi2"
    for text in ("srun started 2", "SLURM_STEP_NUM_TASKS=2", fix, "MPISHIM_SINGLETON"):
        assert text in steps[0].message


@pytest.mark.parametrize(
    "plugin",
    [
        pytest.param("none", marks=pytest.mark.mpi("mpich4")),
        pytest.param("pmi2", marks=pytest.mark.mpi("openmpi5")),
    ],
)
def test_tasks_that_run_alone(mpi, slurm, examine, run_steps, plugin):
    srun = slurm.launching(mpi, plugin)
    report = examine(srun, ranks=2)
    assert (report["verdict"], "--mpi=" in report["problems"][0]) == ("mismatch", True)
    python = [harness.PYTHON, "-c", "import mpishim; mpishim.init(); mpishim.load('libm.so.6')"]
    assert "MismatchError" in srun.run(python, 2, check=False).stderr
    srun.run(python, 2, env={"MPISHIM_SINGLETON": "yes"})
    assert run_steps("init", "check", ranks=1, launcher=srun)[1].result == "OK"


@pytest.mark.mpi("mpich4", "openmpi5")
def test_mpiexec_inside_a_step(mpi, other, slurm, run_steps):
    """The step's one task is mpiexec, so its count neither condemns nor excuses the ranks."""
    srun = [*slurm.node.enter, "srun", "--mpi=none", "--ntasks=1", "--cpus-per-task=2"]
    for launcher, result in ((mpi, "OK"), (other, "ERR_MISMATCH")):
        nested = replace(launcher, mpiexec=[*srun, *launcher.mpiexec])
        env = {"HYDRA_LAUNCHER": "fork"}
        steps = checks(run_steps("init", "check", ranks=2, launcher=nested, env=env, timeout=20))
        assert [step.result for step in steps] == [result] * 2


@pytest.mark.mpi("mpich4")
def test_one_process_in_an_allocation(mpi, slurm, run_steps):
    salloc = replace(mpi, mpiexec=[*slurm.node.enter, "salloc"])
    assert run_steps("init", "check", ranks=4, launcher=salloc)[1].result == "OK"
