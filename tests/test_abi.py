"""The binary interface matches the lists in tests/abi/, so that it never changes by accident.

After a deliberate addition, add its lines to the lists:

    REFRESH_ABI=1 .local/venv/bin/pytest tests/test_abi.py

The lists only grow. A line that changes or goes away breaks the programs that are already compiled,
so a refresh fails on it too.
"""

import os
import re

import pytest

import harness

HEADER = harness.INCLUDE / "mpishim.h"
COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)


def compare(path, lines, refresh):
    committed = path.read_text().splitlines()
    removed = [f"- {line}" for line in committed if line not in lines]
    added = [f"+ {line}" for line in lines if line not in committed]
    if refresh and not removed:
        path.write_text("".join(f"{line}\n" for line in lines))
    else:
        assert not removed + added, "\n".join([*removed, *added, "", __doc__])


def check_list(name, lines):
    compare(harness.ROOT / "tests/abi" / name, lines, os.environ.get("REFRESH_ABI") == "1")


def printed_by_c(folder, statements):
    source = folder / "print_abi.c"
    includes = "".join(f"#include <{name}.h>\n" for name in ("stddef", "stdio", "mpishim"))
    source.write_text(f"{includes}int main(void) {{\n{''.join(statements)}}}\n")
    return harness.run([harness.compile(source, link_mpishim=False)]).stdout.splitlines()


@pytest.fixture(scope="module")
def prototypes(tmp_path_factory):
    """Each function of the header, as the compiler understands it."""
    output = tmp_path_factory.mktemp("abi") / "prototypes"
    harness.run(["gcc", "-fsyntax-only", "-aux-info", output, "-x", "c", HEADER])
    found = re.findall(r"extern (.*?\b(mpishim_\w+) \(.*\));", output.read_text())
    return {name: prototype for prototype, name in found}


@pytest.fixture
def short_list(tmp_path):
    path = tmp_path / "constants.txt"
    path.write_text("A 1\nC 3\n")
    return path


@pytest.mark.parametrize("refresh", [False, True])
@pytest.mark.parametrize("lines", [["A 1"], ["A 1", "C 4"], ["A 1", "B 2"]])
def test_a_line_cannot_go_or_change(short_list, lines, refresh):
    with pytest.raises(AssertionError, match="- C 3"):
        compare(short_list, lines, refresh)
    assert short_list.read_text() == "A 1\nC 3\n"


def test_only_a_refresh_adds_a_line(short_list):
    lines = ["A 1", "B 2", "C 3"]
    with pytest.raises(AssertionError, match=r"\+ B 2"):
        compare(short_list, lines, refresh=False)
    compare(short_list, lines, refresh=True)
    assert short_list.read_text().splitlines() == lines


def test_the_library_exports_the_header_and_nothing_else(prototypes):
    harness.require(harness.LIBMPISHIM.exists(), "libmpishim.so (make build)")
    symbols = harness.run(["nm", "--dynamic", "--defined-only", harness.LIBMPISHIM]).stdout
    names = {line.split()[-1] for line in symbols.splitlines()}
    # A final underscore marks what only our own commands and packages call.
    assert {name for name in names if not re.fullmatch(r"mpishim_\w+_", name)} == set(prototypes)


def test_the_library_links_no_mpi():
    harness.require(harness.LIBMPISHIM.exists(), "libmpishim.so (make build)")
    dynamic = harness.run(["readelf", "--dynamic", "--dyn-syms", "--wide", harness.LIBMPISHIM])
    assert "NEEDED" in dynamic.stdout
    assert not re.findall(r"\[libmpi(?!shim).*|UND (?:P?MPI|ompi)_.*", dynamic.stdout)


def test_functions(prototypes):
    check_list("functions.txt", [prototypes[name] for name in sorted(prototypes)])


def test_layouts(tmp_path):
    code = COMMENT.sub("", HEADER.read_text())
    statements = []
    for body, name in sorted(
        re.findall(r"typedef [^;{]*?(?:\{(.*?)\})? (\w+);", code, re.DOTALL),
        key=lambda found: found[1],
    ):
        statements.append(
            f'printf("{name}: size %zu, alignment %zu\\n", sizeof({name}), _Alignof({name}));\n'
        )
        for declaration in body.split(";")[:-1]:
            field = re.search(r"(\w+)(?:\)\(|\[|$)", declaration)[1]
            statements.append(
                f'printf("{name}.{field}: offset %zu, size %zu\\n",'
                f" offsetof({name}, {field}), sizeof((({name} *)0)->{field}));\n"
            )
    check_list("layouts.txt", printed_by_c(tmp_path, statements))


def test_constants(tmp_path):
    macros = harness.run(["gcc", "-dM", "-E", HEADER]).stdout
    names = sorted(re.findall(r"^#define (MPISHIM_(?!VERSION)\w+) \S", macros, re.MULTILINE))
    statements = [f'printf("{name} %lld\\n", (long long){name});\n' for name in names]
    check_list("constants.txt", printed_by_c(tmp_path, statements))


def test_every_function_is_documented(prototypes):
    # With each comment of three words or more shrunk to "@", one must open each declaration.
    code = COMMENT.sub(
        lambda comment: "@" * (len(re.findall(r"\w+", comment[0])) >= 3), HEADER.read_text()
    )
    documented = re.findall(r"@\s*[\w\s*]*?\b(mpishim_\w+)\(", code)
    assert prototypes
    assert set(prototypes) - set(documented) == set()
