"""The portable header, the library's symbols, and the compiler wrappers."""

import re
import shlex

import pytest

import harness
from harness import portable
from spec import portable as portable_spec
from tools.generator.mpi.table import FUNCTIONS

LIBRARY = harness.RELEASE / "libmpishim_portable.so.0"
LEFT_OUT = r"MPI_T_\w+|MPI_H_ABI|MPI_DISTRIBUTE_DFLT_DARG|MPI_ABI_(Aint|Offset|Count)"


@pytest.mark.mpi("mpich5-abi")
def test_the_constants_and_types_are_the_standards(mpi, tmp_path):
    header = (mpi.libmpi.parents[1] / "include/mpi_abi.h").read_text()
    found = re.findall(r"^#define (MPI_\w+) +\S|^ +(MPI_\w+) += ", header, re.M)
    names = [it for pair in found for it in pair if it and not re.fullmatch(LEFT_OUT, it)]
    names += [f"sizeof(MPI_{it})" for it in ("Status", "Aint", "Offset", "Count", "Comm")]
    names += [f"offsetof(MPI_Status, MPI_{it})" for it in ("SOURCE", "TAG", "ERROR")]
    lines = [f'printf("{name} %lld\\n", (long long)(intptr_t)({name}));' for name in names]
    source = tmp_path / "constants.c"
    includes = "#include <mpi.h>\n#include <stddef.h>\n#include <stdio.h>\n"
    # Otherwise the MPI_F_ constants describe the real MPI's Fortran status.
    includes += "#define MPI_Status_c2f own\n"
    source.write_text(includes + "int main(void) {" + "\n".join(lines) + "}\n")
    theirs = harness.run([mpi.compile(source, link_mpi=False)]).stdout.splitlines()
    assert len(theirs) > 300
    assert harness.run([portable.compile(source)]).stdout.splitlines() == theirs


def test_every_symbol_has_our_prefix():
    def symbols(which):
        lines = harness.run(["nm", "--dynamic", which, LIBRARY]).stdout.splitlines()
        return {line.split()[-1] for line in lines}

    names = [*FUNCTIONS, *portable_spec.LEFT_OUT.split()]
    names = [f"{start}MPI_{name}" for name in names for start in ("", "P")]
    names += [f"MPIX_{name}" for name in portable_spec.EXTENSIONS]
    exported = {f"mpishim_{guest}{name}" for name in names for guest in ("", "mpich_", "ompi_")}
    own = [f"{it.name}_2" for it in FUNCTIONS.values() if "dargs" in it.marks]
    own += portable_spec.F08_CONVERSIONS
    exported |= {f"mpishim_{start}MPI_{name}" for name in own for start in ("", "P")}
    defined = symbols("--defined-only")
    assert {it for it in defined if not re.fullmatch(r"mpishim_portable_\w+_", it)} == exported
    assert not [name for name in symbols("--undefined-only") if re.match("P?MPI_", name)]


@pytest.mark.parametrize(
    ("name", "flags", "exists"),
    [
        ("MPI_File_open", [], True),
        ("MPI_T_init_thread", [], False),
        ("MPI_Session_init", [], True),
        ("MPI_Session_init", ["-DMPI_VERSION=3", "-DMPI_SUBVERSION=1"], False),
    ],
)
def test_a_link_test_that_declares_the_function_itself(tmp_path, name, flags, exists):
    """This is how autoconf asks for one."""
    (tmp_path / "conftest.c").write_text(f"char {name}(); int main() {{ return {name}(); }}")
    result = harness.run([portable.MPICC, *flags, "conftest.c"], cwd=tmp_path, check=False)
    assert (result.returncode == 0) == exists


def test_a_library_asks_for_none_of_the_real_mpis_names(tmp_path):
    names = ["MPI_Type_extent", "PMPI_Send", "MPI_T_finalize", "MPIX_Query_cuda_support"]
    (tmp_path / "old.c").write_text(
        "".join(f"int {it}(); int call_{it}() {{ return {it}(); }}" for it in names)
    )
    harness.run([portable.MPICC, "-shared", "-fPIC", "old.c", "-o", "old.so"], cwd=tmp_path)
    undefined = harness.run(["nm", "-Du", tmp_path / "old.so"]).stdout.split()
    assert [it.startswith("mpishim_") for it in undefined if "MPI" in it] == [True] * len(names)


@pytest.mark.mpi("openmpi4", "mpich4")
def test_cxx_in_two_steps(mpi, tmp_path):
    source = harness.ROOT / "ctests/portable/classes.cpp"
    mpicxx = portable.MPICC.with_name("mpishim-mpicxx")
    flags = ["-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{harness.INCLUDE}"]
    harness.run([mpicxx, *flags, "-c", source, "-o", "an object.o"], cwd=tmp_path)
    harness.run([mpicxx, "an object.o", "-lmpishim", "-o", "program"], cwd=tmp_path)
    assert mpi.run([tmp_path / "program"], 2).stdout.count("passed") == 2


def test_arguments_pass_through_untouched():
    words = ["-DTEXT=a  b", "", "*", "$HOME", "it's", '"', "`x`;", "x.c"]
    env = {"MPISHIM_CC": "printf %s\\n"}
    given = harness.run([portable.MPICC, "-c", *words], env=env).stdout.splitlines()
    assert given[-len(words) :] == words
    shown = harness.run([portable.MPICC, "-show", "-c", *words]).stdout
    assert harness.run(["sh", "-c", f"printf '%s\\n' {shown}"]).stdout.splitlines()[1:] == given
    assert shlex.split(harness.run([portable.MPICC, "-show"]).stdout)[-1] == "-lmpishim_portable"
