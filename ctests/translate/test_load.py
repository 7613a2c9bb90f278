"""mpishim.load(path, translate=True), beside a native mpi4py."""

from pathlib import Path

import pytest

import harness
from harness import foreign

HERE = Path(__file__).parent
pytestmark = pytest.mark.mpi(needs="mpi4py")


@pytest.mark.parametrize("family", ["other", pytest.param("standard", marks=pytest.mark.extra)])
def test_beside_mpi4py(mpi, build, guest, family, tmp_path):
    guest = guest if family == "other" else harness.get("mpich5-abi")
    work = build(guest, "work.c", shared=True)
    private = build(guest, "untranslatable.c", shared=True, flags=['-DPRIVATE="MPIR_Private"'])
    libraries = [
        build(guest, "handles.c", shared=True, libs=["-Wl,--no-as-needed", work]),
        build(mpi, "handles.c", shared=True),
        private,
    ]
    argv = [harness.PYTHON, "-m", "mpi4py", HERE / "beside_mpi4py.py", *libraries]
    result = mpi.run(argv, 2, cwd=tmp_path, env={"OMPI_MCA_io": "^ompio"})
    assert result.stdout.count("passed") == 2


@pytest.mark.mpi("openmpi4", "mpich4")
def test_without_the_argument_the_refusal_names_it(mpi, build, guest):
    code = "import mpishim, sys; mpishim.init(); mpishim.load(sys.argv[1])"
    result = mpi.run(
        [harness.PYTHON, "-c", code, build(guest, "work.c", shared=True)], 1, check=False
    )
    assert "MismatchError" in result.output
    assert "translate=True" in result.output


@pytest.mark.mpi("openmpi4", "mpich4")
@pytest.mark.extra
def test_under_mpishim_run_and_under_exec(mpi, build, guest, reports):
    code = "from mpi4py import MPI; import mpishim, sys; "
    code += "mpishim.load(sys.argv[1], translate=True).report()"
    argv = [harness.PYTHON, "-c", code, build(guest, "work.c", shared=True)]
    assert reports([*foreign.EXEC, *argv]) == 1
    assert reports([harness.COMMAND, "run", "--", *argv], {"NO_MISTAKES": "1"}) == 1
