"""The outer pytest's options, markers and `mpi` fixture."""

import os
from collections.abc import Generator, Iterator

import pytest

from .builds import ALL_BUILDS, DEFAULT_BUILDS, FEATURES, FURTHER_BUILDS, WIDE_BUILDS, get
from .foreign import other_family
from .hosts import two_hosts
from .mpi import Mpi
from .prerequisites import MissingError, require
from .slurm_cluster import slurm

# Where `--wide` runs the short suite. Without that option, `--mpi=all` runs it on the sample.
_PLATFORMS = (*WIDE_BUILDS, "openmpi5@hosts", "mpich5@hosts", "openmpi5@slurm", "mpich5@slurm")
_SAMPLE = "mvapich4"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--mpi",
        default="default",
        help=f"'default', 'all', or a comma-separated list from {', '.join(FEATURES)}",
    )
    parser.addoption("--extra", action="store_true", help="run the tests marked 'extra' too")
    parser.addoption("--wide", action="store_true", help="run only what `make test-wide` adds")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers", "mpi(*builds, needs=features, further=False): where the test applies"
    )
    config.addinivalue_line("markers", "extra: is slow, or needs tools/setup.sh all")
    config.addinivalue_line("markers", "wide: needs tools/setup.sh wide")
    config.addinivalue_line(
        "markers", "short(local=False): runs on every platform, or if local on every MPI"
    )
    _chosen_builds(config)


@pytest.fixture
def mpi(request: pytest.FixtureRequest) -> Iterator[Mpi]:
    """Each chosen MPI build that the test's `mpi` markers allow."""
    name, _, place = request.param.partition("@")
    build = get(name)
    if any("pnetcdf" in _needs(marker) for marker in request.node.iter_markers("mpi")):
        require(build.pnetcdf, "PnetCDF")
    if place == "hosts":
        with two_hosts() as hosts:
            yield hosts.launching(build)
    elif place == "slurm":
        with slurm() as cluster:
            yield cluster.launching(build, "pmix" if build.abi == "open_mpi" else "pmi2")
    else:
        yield build


@pytest.fixture
def other(mpi: Mpi) -> Mpi:
    """The system's build from the other vendor."""
    return other_family(mpi)


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "mpi" in metafunc.fixturenames:
        builds = _chosen_builds(metafunc.config)
        if metafunc.config.getoption("mpi") == "all":
            builds += _PLATFORMS
        metafunc.parametrize("mpi", builds, indirect=True)


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    extra = config.getoption("extra") or config.getoption("mpi") == "all"
    kept: list[pytest.Item] = []
    dropped: list[pytest.Item] = []
    for item in items:
        build = item.callspec.params.get("mpi") if hasattr(item, "callspec") else None
        is_extra = bool(item.get_closest_marker("extra"))
        if build in _PLATFORMS and config.getoption("mpi") == "all":
            applies, is_wide = _is_short(item, build) and not is_extra, build != _SAMPLE
        else:
            applies, is_wide = _applies(item, build), bool(item.get_closest_marker("wide"))
        wanted = applies and is_wide == config.getoption("wide") and (extra or not is_extra)
        (kept if wanted else dropped).append(item)
    config.hook.pytest_deselected(items=dropped)
    items[:] = kept


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    """Report something that is not installed as a skip, except in CI."""
    report = yield
    if call.excinfo and call.excinfo.errisinstance(MissingError) and os.environ.get("CI") != "true":
        path, line, _ = item.location
        report.outcome = "skipped"
        report.longrepr = (path, (line or 0) + 1, str(call.excinfo.value))
    return report


def _chosen_builds(config: pytest.Config) -> tuple[str, ...]:
    option: str = config.getoption("mpi")
    groups = {"default": DEFAULT_BUILDS, "all": ALL_BUILDS + FURTHER_BUILDS}
    names = groups.get(option, tuple(option.split(",")))
    if unknown := set(names) - set(FEATURES):
        raise pytest.UsageError(f"--mpi: no build is called {', '.join(sorted(unknown))}")
    return names


def _needs(marker: pytest.Mark) -> set[str]:
    needs = marker.kwargs.get("needs", ())
    return {needs} if isinstance(needs, str) else set(needs)


def _is_short(item: pytest.Item, platform: str) -> bool:
    """Whether the test is in the short suite of this platform."""
    short = item.get_closest_marker("short")
    return bool(short and not (short.kwargs.get("local") and "@" in platform))


def _applies(item: pytest.Item, build: str | None) -> bool:
    """Whether every `mpi` marker on the test allows the build that it is parametrised with."""
    markers = list(item.iter_markers("mpi"))
    for marker in markers:
        needs = _needs(marker)
        if unknown := (set(marker.args) - set(FEATURES)) | needs.difference(*FEATURES.values()):
            raise pytest.UsageError(f"{item.nodeid}: no such build or feature: {sorted(unknown)}")
        if build and not (build in (marker.args or FEATURES) and needs <= FEATURES[build]):
            return False
    if build in FURTHER_BUILDS and item.config.getoption("mpi") == "all":
        return any(marker.args or marker.kwargs.get("further") for marker in markers)
    return True
