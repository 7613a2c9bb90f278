"""The portable mpi.h: the standard ABI's types and constants, and functions under our prefix."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby

from spec.portable import EXTENSIONS, F08_CONVERSIONS, LEFT_OUT

from .constants import CONSTANTS
from .table import FUNCTIONS, KINDS, Function, Parameter

HEADER = """\
/* MPI's C interface, for code that is built once and runs on whichever MPI the process has.
 * Its types and constants are those of the MPI 5 standard ABI, but for MPI_DISTRIBUTE_DFLT_DARG,
 * whose 19 would be taken for a block size. It leaves out the tools interface.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0 */

#ifndef MPISHIM_PORTABLE
#define MPISHIM_PORTABLE 1

#include <stdint.h>

#ifdef __cplusplus
extern "C" {{
#endif

/* What this header declares. MPI_Get_version tells what the running MPI implements. To keep a
 * library from choosing calls that older MPIs lack, define these two as 3 and 1. That also hides
 * the functions that need an MPI 4. */
#ifndef MPI_VERSION
#define MPI_VERSION 5
#define MPI_SUBVERSION 0
#endif
#if MPI_VERSION >= 5
#define MPI_ABI_VERSION 1
#define MPI_ABI_SUBVERSION 0
#endif

typedef intptr_t MPI_Aint;
typedef int64_t MPI_Offset;
typedef int64_t MPI_Count;
typedef int MPI_Fint;

typedef struct {{
    int MPI_SOURCE;
    int MPI_TAG;
    int MPI_ERROR;
    int MPI_internal[5];
}} MPI_Status;

/* type(MPI_Status) of mpishim-mpifort, with 4-byte integers. */
typedef struct {{
    MPI_Fint MPI_SOURCE;
    MPI_Fint MPI_TAG;
    MPI_Fint MPI_ERROR;
    MPI_Fint MPI_internal[5];
}} MPI_F08_status;

{handles}

{callbacks}

{constants}

#define MPI_LONG_LONG_INT MPI_LONG_LONG
#define MPI_C_COMPLEX MPI_C_FLOAT_COMPLEX
#define MPIX_GPU_SUPPORT_CUDA 0
#define MPIX_GPU_SUPPORT_ZE 1
#define MPIX_GPU_SUPPORT_HIP 2
#define MPIO_Request MPI_Request
#define MPIO_Test MPI_Test
#define MPIO_Wait MPI_Wait
#define MPI_Handler_function MPI_Comm_errhandler_function
#define MPI_CONVERSION_FN_NULL ((MPI_Datarep_conversion_function *)0)
#define MPI_CONVERSION_FN_NULL_C ((MPI_Datarep_conversion_function_c *)0)

/* The symbols have a prefix, so that they and the real MPI's cannot stand in for each other. */
#pragma GCC visibility push(default)

/* MPI_Status_c2f gives the real MPI's Fortran status, so these are known only at run time. Code
 * that replaces it with a macro, as mpi4py does, gets the standard ABI's values. */
int mpishim_portable_status_place_(int field);
MPI_Fint *mpishim_portable_status_ignore_(int which);
#define MPISHIM_IS_REPLACED_(name) __builtin_strcmp(#name, "MPI_Status_c2f")
#define MPISHIM_PLACE_(c2f, n) (MPISHIM_IS_REPLACED_(c2f) ? n : mpishim_portable_status_place_(n))
#define MPI_F_SOURCE MPISHIM_PLACE_(MPI_Status_c2f, 0)
#define MPI_F_TAG MPISHIM_PLACE_(MPI_Status_c2f, 1)
#define MPI_F_ERROR MPISHIM_PLACE_(MPI_Status_c2f, 2)
#define MPI_F_STATUS_SIZE MPISHIM_PLACE_(MPI_Status_c2f, 8)
#define MPI_F_STATUS_IGNORE (mpishim_portable_status_ignore_(0))
#define MPI_F_STATUSES_IGNORE (mpishim_portable_status_ignore_(1))
#define MPI_F08_STATUS_IGNORE ((MPI_F08_status *)mpishim_portable_status_ignore_(2))
#define MPI_F08_STATUSES_IGNORE ((MPI_F08_status *)mpishim_portable_status_ignore_(3))

{extensions}

#define MPISHIM_DECLARE_AS_(suffix, Result, name, parameters) \\
    Result MPI_##name parameters __asm__("mpishim_MPI_" #name suffix); \\
    Result PMPI_##name parameters __asm__("mpishim_PMPI_" #name suffix)
#define MPISHIM_DECLARE_(Result, name, parameters) MPISHIM_DECLARE_AS_("", Result, name, parameters)
{functions}
{conversions}
#if MPI_VERSION >= 4
{native}
#endif
#undef MPISHIM_DECLARE_
#undef MPISHIM_DECLARE_AS_
#pragma GCC visibility pop

#ifdef __cplusplus
}}
#endif

#endif
"""
NAMES = """\
/* mpishim-mpicc puts this before each source. It gives our symbols to code that declares one of
 * MPI's functions itself, as the link tests of autoconf and CMake do. A name that we
 * lack gets a symbol that nothing defines, so that it cannot bind to the real MPI. */
#define MPISHIM_MPICC_ 1
#ifndef __ASSEMBLER__
{pragmas}
#if defined(MPI_VERSION) && MPI_VERSION < 4
{hidden}
#else
{native}
#endif
#endif
"""
CALLBACKS = {
    "void User_function": "void *, void *, int *, MPI_Datatype *",
    "void User_function_c": "void *, void *, MPI_Count *, MPI_Datatype *",
    "int Grequest_query_function": "void *, MPI_Status *",
    "int Grequest_free_function": "void *",
    "int Grequest_cancel_function": "void *, int",
    "int Datarep_extent_function": "MPI_Datatype, MPI_Aint *, void *",
}
for _suffix, _count in (("", "int"), ("_c", "MPI_Count")):
    CALLBACKS[f"int Datarep_conversion_function{_suffix}"] = (
        f"void *, MPI_Datatype, {_count}, void *, MPI_Offset, void *"
    )
# For attributes: the kind, the two callbacks, and how the names of the predefined ones start.
ATTRIBUTES = [("Comm", "Copy_function", "Delete_function", "")] + [
    (kind, f"{stem}_copy_attr_function", f"{stem}_delete_attr_function", f"{stem.upper()}_")
    for kind, stem in (("Comm", "Comm"), ("Datatype", "Type"), ("Win", "Win"))
]
WITH_HANDLERS = ["Comm", "Win", "File", "Session"]


def declarator(parameter: Parameter) -> str:
    special = {"variadic": "...", "ranges": f"int {parameter.name}[][3]"}
    space = "" if parameter.c_type.endswith("*") else " "
    return special.get(parameter.role, f"{parameter.c_type}{space}{parameter.name}")


def prototype(function: Function) -> str:
    """The arguments of the macros that declare and define a function."""
    parameters = ", ".join(map(declarator, function.parameters)) or "void"
    return f"{function.result.c_type}, {function.name}, ({parameters})"


def _callbacks() -> Iterator[str]:
    for start, parameters in CALLBACKS.items():
        yield f"typedef {start.replace(' ', ' MPI_')}({parameters});"
    for kind in WITH_HANDLERS:
        yield f"typedef void MPI_{kind}_errhandler_function(MPI_{kind} *, int *, ...);"
        yield f"typedef MPI_{kind}_errhandler_function MPI_{kind}_errhandler_fn;"
    for kind, copy, delete, prefix in ATTRIBUTES:
        yield f"typedef int MPI_{copy}(MPI_{kind}, int, void *, void *, void *, int *);"
        yield f"typedef int MPI_{delete}(MPI_{kind}, int, void *, void *);"
        yield f"#define MPI_{prefix}NULL_COPY_FN ((MPI_{copy} *)0)"
        yield f"#define MPI_{prefix}DUP_FN ((MPI_{copy} *)1)"
        yield f"#define MPI_{prefix}NULL_DELETE_FN ((MPI_{delete} *)0)"


def _constants() -> Iterator[str]:
    for heading, group in groupby(CONSTANTS.values(), lambda it: it.type):
        if heading == "tool_error":
            continue
        c_type = heading if heading.endswith("*") else None
        if heading in KINDS or heading == "view_offset":
            c_type = Parameter("", heading).c_type
        lines = []
        for it in group:
            value = it.mpich.text if heading == "darg" else it.standard
            value = f"({c_type}){value}" if c_type else value
            lines.append(f"#define MPI_{it.name} {value if value.isdigit() else f'({value})'}")
        yield "\n".join(lines)


def suffix(function: Function) -> str:
    """The symbol without it has the standard ABI's MPI_DISTRIBUTE_DFLT_DARG."""
    return "_2" * ("dargs" in function.marks)


def declaration(function: Function) -> str:
    start = (
        f'MPISHIM_DECLARE_AS_("{suffix(function)}", ' if suffix(function) else "MPISHIM_DECLARE_("
    )
    return f"{start}{prototype(function)});"


def pragmas(names: Iterable[str], prefix: str, indent: str = "") -> str:
    def pragma(name: str) -> str:
        function = FUNCTIONS.get(name.partition("_")[2])
        symbol = prefix + name + (suffix(function) if function else "")
        return f"#{indent}pragma redefine_extname {name} {symbol}"

    return "\n".join(map(pragma, names))


def with_profiled(names: Iterable[str]) -> list[str]:
    return [f"{start}MPI_{name}" for name in names for start in ("", "P")]


def files() -> dict[str, str]:
    native = {name: it for name, it in FUNCTIONS.items() if "native" in it.marks}
    usual = {name: it for name, it in FUNCTIONS.items() if name not in native}
    extensions = {f"MPIX_{name}": parameters for name, parameters in EXTENSIONS.items()}
    header = HEADER.format(
        handles="\n".join(f"typedef struct MPI_ABI_{kind} *MPI_{kind};" for kind in KINDS),
        callbacks="\n".join(_callbacks()),
        constants="\n\n".join(_constants()),
        extensions="\n".join(
            f'int {name}({parameters}) __asm__("mpishim_{name}");'
            for name, parameters in extensions.items()
        ),
        functions="\n".join(map(declaration, usual.values())),
        conversions="\n".join(
            f"MPISHIM_DECLARE_(int, {name}, ({parameters}));"
            for name, parameters in F08_CONVERSIONS.items()
        ),
        native="\n".join(map(declaration, native.values())),
    )
    offered = pragmas([*with_profiled([*usual, *F08_CONVERSIONS]), *extensions], "mpishim_")
    names = NAMES.format(
        pragmas=f"{offered}\n{pragmas(with_profiled(LEFT_OUT.split()), 'mpishim_lacks_')}",
        hidden=pragmas(with_profiled(native), "mpishim_lacks_", " "),
        native=pragmas(with_profiled(native), "mpishim_", " "),
    )
    return {
        "include/mpishim-portable/mpi.h": header,
        "include/mpishim-portable/mpishim_link_names.h": names,
    }
