"""Every snippet in the manual is an excerpt of a tested file, and every relative link resolves."""

import functools
import os
import re
import textwrap
from pathlib import Path
from urllib.parse import unquote

import pytest

from harness import PYTHON, ROOT, require_module, run

CODE = {"c", "cpp", "c++", "fortran", "f90", "python", "py", "rust", "rs"}
TEST_FOLDERS = ("tests", "ctests", "fortran/tests", "python/tests", "examples", "benches")
FENCE = re.compile(
    r"^(?: *<!-- from: (?P<source>\S+) -->\n)?"
    r" *(?P<fence>```+|~~~+) *(?P<language>[\w+]*)[^\n]*\n(?P<body>.*?)^ *(?P=fence) *$",
    re.MULTILINE | re.DOTALL,
)
PAGES = sorted(
    [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("examples/**/README.md")]
)


@functools.cache
def drivers():
    """The text of each file that pytest collects or loads."""
    files = [path for folder in TEST_FOLDERS for path in (ROOT / folder).rglob("*.py")]
    tests = [path for path in files if re.match(r"test_|conftest", path.name)]
    return {path: path.read_text() for path in tests if path != Path(__file__)}


def is_tested(source):
    """Whether a test names the file, its folder or its crate, or a nearby one its suffix."""
    if source in drivers():
        return True
    path = source.relative_to(ROOT)
    # A crate is built as a whole.
    crates = [folder for folder in path.parents[:-1] if (ROOT / folder / "Cargo.toml").exists()]
    for test, text in drivers().items():
        spellings = [str(path), f'ROOT / "{path.parent}"', *map(str, crates)]
        if any(test.parent == ROOT / crate for crate in crates):
            return True
        if test.parent in source.parents:
            spellings += [f'{source.name}"', f'"{source.stem}"', f'*{source.suffix}"']
            spellings.append(f'{source.parent.name}"')
        if any(spelling in text for spelling in spellings):
            return True
    return False


def is_excerpt(snippet, source):
    wanted = textwrap.dedent(snippet).splitlines()
    lines = source.splitlines()
    windows = (lines[start : start + len(wanted)] for start in range(len(lines)))
    return bool(wanted) and any(
        textwrap.dedent("\n".join(window) + "\n").splitlines() == wanted for window in windows
    )


def snippet_faults(text):
    for block in FENCE.finditer(text):
        line, name = text.count("\n", 0, block.start()) + 1, block["source"]
        if name is None:
            if block["language"].lower() in CODE:
                yield f"line {line}: put <!-- from: path/of/a/tested/file --> before the block"
        elif not (ROOT / name).is_file():
            yield f"line {line}: there is no file {name}"
        elif not is_excerpt(block["body"], (ROOT / name).read_text()):
            yield f"line {line}: the block is not a contiguous excerpt of {name}"
        elif "/test_" not in name and re.search(r"\b(CHECK\w*|THROWS|assert)\b", block["body"]):
            yield f"line {line}: the block is a test's code, and not a user's"
        elif not is_tested(ROOT / name):
            yield f"line {line}: no test uses {name}"


def anchors(page):
    """The fragments that GitHub makes from a page's headings."""
    headings = re.findall(r"^#+ (.+)$", FENCE.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def link_faults(page):
    prose = re.sub(r"`[^`]*`", "", FENCE.sub("", page.read_text()))
    for inline, defined in re.findall(r"\]\(([^)\s]+)|^\[[^\]]+\]: +(\S+)", prose, re.MULTILINE):
        link = inline or defined
        if re.match(r"[a-z]+:", link):
            continue
        path, _, fragment = unquote(link).partition("#")
        target = page.parent / path if path else page
        if not target.exists():
            yield f"{link}: no such file"
        elif fragment and target.suffix == ".md" and fragment not in anchors(target):
            yield f"{link}: no such heading"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: os.path.relpath(page, ROOT))
def test_page(page):
    is_generated = page.read_text().startswith("<!-- Written by `make generate`")
    faults = [*snippet_faults("" if is_generated else page.read_text()), *link_faults(page)]
    assert not faults, "\n".join(faults)


@pytest.mark.extra
def test_the_site_builds_in_strict_mode(tmp_path):
    require_module("mkdocs", "docs")
    options = ["--strict", "--config-file", "tools/mkdocs.yml", "--site-dir", tmp_path]
    run([PYTHON, "-m", "mkdocs", "build", *options], cwd=ROOT)
    assert 'href="source/examples/plugin.html"' in (tmp_path / "c.html").read_text()
    assert "ring_exchange_halo" in (tmp_path / "source/examples/plugin.html").read_text()


@pytest.mark.parametrize(
    ("source", "body", "fault"),
    [
        ("examples/first/first.c", "int32_t comm;\nMPI_Init(&argc, &argv);", None),
        ("examples/first/first.c", "int32_t comm;\n  MPI_Init(&argc, &argv);", "contiguous"),
        ("examples/first/first.c", "int32_t comm;\nreturn MPI_Finalize();", "contiguous"),
        ("examples/first/first.c", "", "contiguous"),
        ("examples/first/second.c", "int32_t comm;", "there is no file"),
        (
            "examples/migrating/after.py",
            "assert mpishim.Comm(comm).c2f() == comm.py2f()",
            "a test's",
        ),
        ("rustfmt.toml", "max_width = 100", "no test uses"),
        (None, "int32_t comm;", "before the block"),
    ],
)
def test_the_snippet_rule_itself(source, body, fault):
    marker = f"<!-- from: {source} -->\n" if source else ""
    lines = "".join(f"{line}\n" for line in body.splitlines())
    faults = list(snippet_faults(f"Text.\n\n{marker}```c\n{lines}```\n"))
    assert [fault in found for found in faults] == ([True] if fault else [])


def test_the_link_rule_itself(tmp_path):
    (tmp_path / "other.md").write_text("## The `f2c` call, again\n")
    page = tmp_path / "page.md"
    page.write_text(
        "[a](other.md#the-f2c-call-again) [b](https://example.org) `x[0](y)`\n"
        "[c](gone.md) [d](other.md#gone) [e](#gone)\n"
    )
    assert list(link_faults(page)) == [
        "gone.md: no such file",
        "other.md#gone: no such heading",
        "#gone: no such heading",
    ]
