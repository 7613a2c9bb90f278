"""The doctor on two hosts that have different files."""

import json
import re

import pytest

import harness

DOCTOR = [harness.COMMAND, "doctor", "--json"]
pytestmark = pytest.mark.extra


@pytest.fixture
def hosts():
    with harness.two_hosts() as pair:
        yield pair


@pytest.fixture
def installed(hosts, tmp_path):
    """Makes one path that leads to a file of its own on each host, or to none."""

    def install(first, second):
        for folder, file in (("first", first), ("second", second)):
            (tmp_path / folder).mkdir()
            if file:
                (tmp_path / folder / "lib.so").symlink_to(file)
        hosts.second.mount(tmp_path / "second", tmp_path / "first")
        return tmp_path / "first/lib.so"

    return install


@pytest.mark.mpi("openmpi4", "openmpi5", "mpich4", "mpich5", "intel")
def test_like_hosts(mpi, hosts, examine):
    report = examine(hosts.launching(mpi), ranks=3)
    (group,) = report["hosts"]
    assert (report["verdict"], group["names"], group["ranks"]) == ("sound", ["hosta", "hostb"], 3)


@pytest.mark.parametrize(
    "older",
    [
        pytest.param("openmpi503", marks=pytest.mark.mpi("openmpi5")),
        pytest.param("mpich43", marks=pytest.mark.mpi("mpich5")),
    ],
)
def test_another_version(mpi, hosts, installed, older):
    """These releases of MPICH cannot connect, and end the job."""
    folder = installed(mpi.libmpi.parent, harness.get(older).libmpi.parent)
    library = folder / ("libmpi.so.40" if mpi.abi == "open_mpi" else "libmpi.so.12")
    env = {"MPISHIM_LIBMPI": library, "MPISHIM_DOCTOR_TIMEOUT": "5"}
    result = hosts.launching(mpi).run(DOCTOR, 2, env=env, check=False)
    assert result.returncode != 0
    if mpi.abi == "open_mpi":
        assert re.search(
            r"on host hosta, rank 0; and Open MPI 5.0.3 .* on host hostb", result.stdout
        )
    else:
        pair = r"hosta, rank 0: MPI_Init of MPICH 5|hostb, rank 1: MPI_Init of MPICH 4.3"
        assert re.search(rf"on host ({pair}).* ended the process", result.stderr), result


@pytest.mark.mpi("openmpi4", "mpich4")
@pytest.mark.parametrize("bare", ["hosta", "hostb"])
def test_a_host_with_no_mpi(mpi, hosts, installed, bare):
    library = installed(*(None if name == bare else mpi.libmpi for name in ("hosta", "hostb")))
    env = {"MPISHIM_LIBMPI": library, "MPISHIM_DOCTOR_TIMEOUT": "4"}
    result = hosts.launching(mpi).run(DOCTOR, 2, env=env, check=False, timeout=30)
    assert result.returncode != 0
    assert f"on host {bare}, rank {int(bare == 'hostb')}: MPISHIM_LIBMPI names" in result.output
    assert '"sound"' not in result.stdout


@pytest.mark.mpi("mpich4")
def test_a_host_that_never_arrives(mpi, hosts):
    late = ["sh", "-c", '[ "$(hostname)" = hosta ] || exit 0; exec "$@"', "sh"]
    env = {"MPISHIM_DOCTOR_TIMEOUT": "2"}
    result = hosts.launching(mpi).run([*late, *DOCTOR], 2, env=env, check=False, timeout=30)
    (problem,) = json.loads(result.stdout[result.stdout.index("{") :].splitlines()[0])["problems"]
    assert problem.startswith("on host hosta, rank 0: MPI_Init of MPICH")
    assert (result.returncode != 0, "did not finish in 2 s" in problem) == (True, True)


@pytest.mark.mpi("mpich4", "openmpi5")
def test_a_library_that_is_wrong_on_one_host(mpi, other, hosts, installed, library_for, examine):
    library = installed(library_for(mpi), library_for(other))
    report = examine(hosts.launching(mpi), library, ranks=4)
    problem, *others = report["problems"]
    assert (report["verdict"], others) == ("mismatch", [])
    assert problem.startswith(f"on host hostb, ranks 1 3: {library} uses")
