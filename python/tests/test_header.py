"""The package's constants, structs and functions against mpishim.h, as cffi parses it."""

import ctypes
import re

import pytest

import harness
import mpishim
from mpishim import _constants, _native, _structs
from mpishim.cffi import FFI

ffi = FFI()


def c_name(struct):
    return "mpishim" + re.sub("[A-Z]", lambda it: f"_{it[0].lower()}", struct.__name__[3:])


def spell_ctypes(kind):
    """A type as text that does not depend on typedefs."""
    if issubclass(kind, ctypes.Structure):
        return c_name(kind)
    if issubclass(kind, ctypes.Array):
        return f"{spell_ctypes(kind._type_)}[{kind._length_}]"
    if issubclass(kind, ctypes._Pointer):
        return f"{spell_ctypes(kind._type_)}*"
    if issubclass(kind, ctypes._CFuncPtr):
        return f"{spell_ctypes(kind._restype_)}({','.join(map(spell_ctypes, kind._argtypes_))})"
    if kind in (ctypes.c_char_p, ctypes.c_void_p):
        return "char*" if kind is ctypes.c_char_p else "void*"
    return f"{'i' if kind(-1).value < 0 else 'u'}{ctypes.sizeof(kind)}"


def spell_cffi(kind):
    if kind.kind == "array":
        return f"{spell_cffi(kind.item)}[{kind.length}]"
    if kind.kind == "pointer":
        return f"{spell_cffi(kind.item)}*"
    if kind.kind == "function":
        return f"{spell_cffi(kind.result)}({','.join(map(spell_cffi, kind.args))})"
    if kind.kind == "primitive" and kind.cname != "char":
        return f"{'i' if int(ffi.cast(kind, -1)) < 0 else 'u'}{ffi.sizeof(kind)}"
    return kind.cname.removeprefix("struct ")


def test_constants():
    ours = {name: value for name, value in vars(_constants).items() if name.isupper()}
    assert ours == {name: getattr(ffi.lib, f"MPISHIM_{name}") for name in ours}
    # These are looked up by value, so none may be missing.
    header = (harness.INCLUDE / "mpishim.h").read_text()
    families = "ERR|KIND|ABI|STATE|CHECKS|THREAD|CLASS|COMBINER|ELEMENT|MEMORY"
    assert set(re.findall(rf"#define MPISHIM_((?:{families})_\w+)", header)) <= set(ours)


@pytest.mark.parametrize("name", [name for name in vars(_structs) if name.startswith("Raw")])
def test_struct(name):
    ours = getattr(_structs, name)
    theirs = ffi.typeof(c_name(ours))
    assert ctypes.sizeof(ours) == ffi.sizeof(theirs)
    assert [
        (field.lstrip("_"), getattr(ours, field).offset, spell_ctypes(kind))
        for field, kind in ours._fields_
    ] == [(field, it.offset, spell_cffi(it.type)) for field, it in theirs.fields]


def test_functions():
    for name in _native.PARAMETERS:
        ours = getattr(_native.api, name)
        prototype = ctypes.CFUNCTYPE(ours.restype, *ours.argtypes)
        theirs = ffi.typeof(getattr(ffi.lib, f"mpishim_{name}"))
        assert spell_ctypes(prototype) == spell_cffi(theirs), name


def test_the_version_and_the_folders():
    assert f'version = "{mpishim.__version__}"' in (harness.ROOT / "Cargo.toml").read_text()
    assert harness.INCLUDE.samefile(mpishim.get_include())
    assert harness.LIBMPISHIM.samefile(mpishim.get_library())
