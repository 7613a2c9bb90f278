"""The reference is complete, and what spec/reference says of handwritten declarations is true."""

import re

import pytest

import harness
import mpishim
from tools.generator import header
from tools.generator.reference.markdown import described

SOURCES = {
    "c": ["include/mpishim_mpi.h", "include/mpishim_python.h"],
    "cpp": ["include/mpishim_base.hpp", "include/mpishim.hpp"],
    "fortran": ["fortran/mpishim/**/*.f90"],
    "python": ["python/mpishim/*.py"],
    "rust": ["src/handle/mod.rs", "src/error.rs", "src/linked.rs"],
}


def source_of(language):
    return "".join(it.read_text() for glob in SOURCES[language] for it in harness.ROOT.glob(glob))


def squeezed(text):
    """Without layout, the marks of comments, and the words that the reference drops."""
    return re.sub(
        r"\[\[\w+\]\]|\b(inline|static|struct|keywords_follow,)(?!\w)|!>|[\s*/&\[\]=]", "", text
    )


def claims(language):
    """Each description, and each declaration."""
    for group in described(language).values():
        if language == "python":
            yield from group.values()
            continue
        for entry in group:
            # One macro defines these for every kind of handle.
            if entry["title"] != "Typed conversions":
                yield entry.get("text", "")
            if language == "fortran":
                yield from re.findall(r"^\w.*? mpishim_\w+(\(.*\))$", entry["code"], re.M)
            else:
                yield from re.split(r";\n|^(//.*)\n", entry["code"], flags=re.M)


@pytest.mark.parametrize("language", SOURCES)
def test_what_it_says_is_in_the_source(language):
    source = squeezed(source_of(language))
    stale = [it for it in claims(language) if it and squeezed(it) not in source]
    assert not stale, f"spec/reference/{language}.toml is out of date"


def test_fortrans_intents_are_those_of_the_source():
    """The module declares a result as `inout`, so that a failure leaves it as it was."""

    def intents(code):
        lines = re.findall(r"intent\((\w+)\).* :: (.*)", code)
        how = {"in": "in", "out": "inout", "inout": "inout"}
        return {(name, how[it]) for it, names in lines for name in re.findall(r"\w+", names)}

    pattern = r"(?:subroutine|function) \w+(\([^)]*\))(.*?)^ *end (?:subroutine|function)"
    procedures = re.findall(pattern, source_of("fortran"), re.M | re.S)
    for entry in described("fortran")["procedures"]:
        listed = squeezed(re.findall(r"mpishim_\w+(\(.*\))$", entry["code"], re.M)[-1])
        bodies = [body for dummies, body in procedures if squeezed(dummies) == listed]
        assert any(intents(entry["code"]) <= intents(it) for it in bodies), entry["title"]


def test_it_has_every_comment_of_cpp():
    spec = squeezed("".join(filter(None, claims("cpp"))))
    comments = re.findall(
        r"^ *///.*", source_of("cpp").partition("#if defined(MPI_VERSION)")[0], re.M
    )
    assert len(comments) > 50
    assert [it for it in comments if squeezed(it) not in spec] == []


def test_it_has_every_function_of_cs_handwritten_headers():
    names = re.findall(r"\*/\nstatic inline [^(]*\b(mpishim_\w*[a-z0-9])\(", source_of("c"))
    assert len(names) > 5
    assert set(names) <= {it["title"] for group in described("c").values() for it in group}


def test_it_has_every_attribute_of_pythons_classes():
    public = (getattr(mpishim, name) for name in mpishim.__all__)
    for owner in {base for it in public if isinstance(it, type) for base in it.__mro__}:
        declared = {it for it in vars(owner).get("__annotations__", ()) if it[0] != "_"}
        assert declared == set(described("python").get(owner.__name__, ())), owner


def test_the_reference_leaves_nothing_out():
    def page(name):
        return (harness.ROOT / f"docs/reference/{name}.md").read_text()

    declared = header.Header((harness.INCLUDE / "mpishim.h").read_text())
    titles = set(re.findall(r"^### (\w+)", page("c"), re.M))
    assert {*declared.functions, *declared.structs} - titles == set()
    assert set(declared.constants) == set(re.findall(r"^\| `(MPISHIM_\w+)`", page("c"), re.M))
    assert set(mpishim.__all__) <= set(re.findall(r"\w+", page("python")))
    modules = "".join(it.read_text() for it in harness.ROOT.glob("fortran/mpishim/*.f90"))
    lists = re.findall(r"^  public :: ((?:.*&\n)*.*)", modules, re.M)
    public = set(re.findall(r"mpishim_\w+", " ".join(lists)))
    assert len(public) > 15
    assert public <= set(re.findall(r"^### (\w+)", page("fortran"), re.M))


def test_the_table_of_names_is_true():
    reference = (harness.ROOT / "docs/reference/index.md").read_text()
    rows = re.findall(r"^\| (`MPI_.*) \| .*`(mpishim_\w+)`.* \| (.*) \|$", reference, re.M)
    called = (harness.ROOT / "src/mpi/functions.rs").read_text()
    # These are made from single tests and waits.
    called += "MPI_Waitall MPI_Waitany MPI_Testall MPI_Testany"
    owners = {"mpishim": mpishim, "comm": mpishim.Comm, "win": mpishim.Win}
    owners["transfer"] = mpishim.Transfer
    assert len(rows) > 70
    for theirs, ours, python in rows:
        assert all(re.search(rf"{name}\b", called) for name in re.findall(r"\w+", theirs)), theirs
        assert f" {ours}(" in (harness.INCLUDE / "mpishim.h").read_text()
        for owner, name in re.findall(r"(\w+)\.(\w+)", python):
            assert hasattr(owners[owner.lower()], name), python
