"""The package on the oldest and the newest Python, on a free-threaded one, and on refused ones."""

import shutil

import pytest

import harness
from harness import doubles

RANKS = harness.ROOT / "python/tests/ranks"
NAMES = ("handles", "reuse", "mappings", "cffi", "transfers", "windows", "device", "threads")


@pytest.mark.wide
@pytest.mark.parametrize(("version", "name"), [("3.6", "cpython 3.6"), ("pypy", "pypy 3.9")])
def test_an_unsupported_python_is_named(version, name):
    result = harness.run([harness.other_python(version), "-Bc", "import mpishim"], check=False)
    assert f"needs CPython 3.9 or later, and this is {name}\n" in result.stderr


@pytest.mark.parametrize(
    "version",
    [
        pytest.param("3.9", marks=pytest.mark.extra),
        *(pytest.param(it, marks=pytest.mark.wide) for it in ("3.15", "3.14t")),
    ],
)
def test_the_rank_tests(version, tmp_path):
    python = harness.other_python(version)
    package, cores = tmp_path / "mpishim", shutil.ignore_patterns("*.so")
    shutil.copytree(harness.ROOT / "python/mpishim", package, ignore=cores)
    build = [python, harness.ROOT / "python/build_core.py", package]
    harness.run(build, env={"CARGO_PROFILE_RELEASE_OPT_LEVEL": "0"}, timeout=600)

    mpi = harness.get("mpich4")
    callee = mpi.compile("python/tests/programs/callee.c", shared=True)
    env = {**doubles.environment(), "TEST_CALLEE": callee, "PYTHONPATH": tmp_path}
    env["TEST_THREAD_LEVEL"] = "multiple"
    options = ["-qx", "-c", "/dev/null", "-p", "no:cacheprovider", "--confcutdir", RANKS]
    if version == "3.9":
        options += ["-k", "not random_layouts"]  # The test itself needs a later Python.
    argv = [python, "-m", "pytest", *options, *(RANKS / f"test_{name}.py" for name in NAMES)]
    assert mpi.run(argv, 2, env=env, timeout=180).stdout.count(" passed") == 2
