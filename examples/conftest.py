import pytest


def pytest_generate_tests(metafunc):
    if "mpi" in metafunc.fixturenames:
        ways = ["alone", pytest.param("checked", marks=pytest.mark.extra)]
        metafunc.parametrize("way", ways, indirect=True)


@pytest.fixture(autouse=True)
def way(request, monkeypatch):
    """Each example also runs under `mpishim run`, where a report fails it."""
    if getattr(request, "param", None) == "checked":
        monkeypatch.setenv("HARNESS_CHECKED", "1")
