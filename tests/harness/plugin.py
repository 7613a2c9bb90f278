"""The outer pytest's options, markers and `mpi` fixture."""

import os
from collections.abc import Generator

import pytest

from .builds import ALL_BUILDS, DEFAULT_BUILDS, FEATURES, FURTHER_BUILDS, get
from .mpi import Mpi
from .prerequisites import MissingError, require


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--mpi",
        default="default",
        help=f"'default', 'all', or a comma-separated list from {', '.join(FEATURES)}",
    )
    parser.addoption("--extra", action="store_true", help="run the tests marked 'extra' too")
    parser.addoption("--wide", action="store_true", help="run only the tests marked 'wide'")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers", "mpi(*builds, needs=features, further=False): where the test applies"
    )
    config.addinivalue_line("markers", "extra: needs scripts/setup.sh all")
    config.addinivalue_line("markers", "wide: needs scripts/setup.sh wide")
    _chosen_builds(config)


@pytest.fixture
def mpi(request: pytest.FixtureRequest) -> Mpi:
    """Each chosen MPI build that the test's `mpi` markers allow."""
    build = get(request.param)
    if any("pnetcdf" in _needs(marker) for marker in request.node.iter_markers("mpi")):
        require(build.pnetcdf, "PnetCDF")
    return build


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "mpi" in metafunc.fixturenames:
        metafunc.parametrize("mpi", _chosen_builds(metafunc.config), indirect=True)


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    extra = config.getoption("extra") or config.getoption("mpi") == "all"
    kept: list[pytest.Item] = []
    dropped: list[pytest.Item] = []
    for item in items:
        wanted = _applies(item) and (extra or not item.get_closest_marker("extra"))
        wanted &= bool(item.get_closest_marker("wide")) == config.getoption("wide")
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


def _applies(item: pytest.Item) -> bool:
    """Whether every `mpi` marker on the test allows the build that it is parametrised with."""
    build = item.callspec.params.get("mpi") if hasattr(item, "callspec") else None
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
