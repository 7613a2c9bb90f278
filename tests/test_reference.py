"""spec/reference, which describes the handwritten declarations, agrees with their source."""

import re

import pytest

import harness
import mpishim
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
