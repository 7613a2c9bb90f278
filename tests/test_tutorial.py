"""Follows each page of the tutorial in an empty folder, with only the packages of `make dist`."""

import os
import re

import pytest

import harness
from outside import BUILD_TIMEOUT, DIST, NO_CHECKOUT, package

PAGES = harness.ROOT / "docs/tutorial"


def blocks(language, text):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)


@pytest.mark.wide
@pytest.mark.parametrize("language", ["python", "fortran", "c", "cpp"])
def test_a_new_user(language, tmp_path):
    package(".tar.gz")
    (tmp_path / "dist").symlink_to(DIST)
    page = (PAGES / f"{language}.md").read_text()
    for source, code in re.findall(
        r"<!-- from: \S+/(\S+) -->\n```\w+\n(.*?)^```", page, re.M | re.S
    ):
        (tmp_path / source).write_text(code)
    from_wheel, from_tarball = blocks("sh", (PAGES / "index.md").read_text())
    commands = [from_wheel if language == "python" else from_tarball, *blocks("sh", page)]

    env = NO_CHECKOUT | {"MPISHIM_LIBMPI": None, "MPI4PY_LIBMPI": None, "PATH": os.defpath}
    argv = ["bash", "-c", "".join(commands)]
    mpi = harness.get("openmpi4")
    result = mpi.run(argv, env=env, cwd=tmp_path, check=False, timeout=BUILD_TIMEOUT)
    shown = blocks("text", page)
    assert len(shown) == 3
    for text in shown:
        assert re.search(".*".join(map(re.escape, text.split("..."))), result.output), result
