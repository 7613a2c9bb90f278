"""The rows about mpishim-mpifort: its calls and its module, against the MPI's own."""

import resource
import shlex
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import harness
from harness import compiler, mpifort

from . import layers
from .figures import Figure, against_fastest
from .rounds import race

SOURCE = Path(__file__).with_name("mpifort.F90")
INTERFACES = ("mpif.h", "mpi", "mpi_f08")


def compare(mpi: harness.Mpi, wanted: str, quick: bool) -> Iterator[Figure]:
    if "mpif.h" not in mpi.features:
        return
    name = mpi.module_compiler
    for number, interface in enumerate(INTERFACES, 1):
        flags = ["-O2", f"-DINTERFACE={number}", "-fallow-argument-mismatch", "-w"]
        ours = mpifort.compile(SOURCE, name, shared=True, flags=flags)
        argv = [mpifort.settings(name)["MPISHIM_FC"], "-shared", "-fPIC", *flags, SOURCE]
        argv += [*mpi.fortran_flags, *mpi.fortran_libs, "-o", "native.so"]
        native = compiler.build([argv], [SOURCE], "native.so")
        for figure in layers.compare(mpi, (([], ours), ([], native)), wanted, quick):
            yield replace(figure, case=f"{interface}: {figure.case}")


def compile_times(mpi: harness.Mpi, quick: bool) -> Iterator[Figure]:
    """gfortran's time for a file with `use mpi_f08`. Neither side goes through its wrapper."""

    def seconds(argv: list[str | Path], turns: int) -> float:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        for _ in range(turns):
            harness.run(argv, cwd=folder)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    if "mpif.h" not in mpi.features:
        return
    name = mpi.module_compiler
    ours = shlex.split(harness.run([*mpifort.command(name), "-showme:compile"], timeout=300).stdout)
    with tempfile.TemporaryDirectory() as folder:
        short = Path(folder, "short.f90")
        short.write_text("use mpi_f08\ncall MPI_Init()\ncall MPI_Finalize()\nend\n")
        for case, source in (("A file with two calls", short), ("The cases of its calls", SOURCE)):
            argv = [mpifort.settings(name)["MPISHIM_FC"], "-c", "-w", "-DINTERFACE=3", source]
            sides = [partial(seconds, [*argv, *it]) for it in (ours, mpi.fortran_flags)]
            times = race(sides, quick)
            yield against_fastest(case, times[0], {"native": times[1]}, 1)
