"""Valgrind finds no error and no leak of ours. The MPIs have many of their own."""

from xml.etree import ElementTree

import pytest

import harness

SUITES = "predefined live requests arrays info datatypes status sentinels ownership bad_input"
SYSTEM = ("vgpreload", "libc.so", "ld-linux")


def is_ours(error):
    """Whether mpishim, itself or through libc, is at fault, or gave MPI a bad address."""
    libraries = [frame.findtext("obj", "").rpartition("/")[2] for frame in error.find("stack")]
    callers = [name for name in libraries if not name.startswith(SYSTEM)]
    suspects = callers if error.findtext("kind").startswith("Invalid") else callers[:1]
    return any(name.startswith("libmpishim") for name in suspects)


def describe(error):
    what = error.findtext("what") or error.findtext("xwhat/text")
    return "\n    ".join([what, *(frame.findtext("fn", "?") for frame in error.find("stack"))])


@pytest.mark.extra
@pytest.mark.mpi("openmpi4", "mpich4")
def test_valgrind(mpi, handles_program, tmp_path):
    valgrind = [harness.tool("valgrind"), "--xml=yes", "--xml-file=%p.xml", "--leak-check=full"]
    valgrind += [
        "--show-leak-kinds=definite",
        "--read-inline-info=no",
        "--child-silent-after-fork=yes",
    ]
    result = mpi.run(
        [*valgrind, handles_program, *SUITES.split(), "stale", "mistakes"],
        ranks=2,
        env={"UNDER_VALGRIND": "1"},
        cwd=tmp_path,
        timeout=180,
    )
    assert "mistakes passed" in result.stdout
    reports = [ElementTree.parse(path) for path in tmp_path.glob("*.xml")]
    assert len(reports) == 2
    ours = [
        describe(error) for report in reports for error in report.iter("error") if is_ours(error)
    ]
    assert not ours, "\n".join(ours)
