/* Reads the table's contents from the real mpi.h. build.rs writes rows.h, whose lists hold the
 * names that mpishim uses and this MPI has. Every function here answers 0 for any other name. */
#include <mpi.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "mpishim.h"
#include "rows.h"

#pragma GCC visibility push(hidden)

_Static_assert(sizeof(MPI_Aint) == 8 && sizeof(MPI_Count) == 8,
               "mpishim needs an MPI whose MPI_Aint and MPI_Count have 8 bytes");
_Static_assert(sizeof(MPI_Fint) == 4, "mpishim needs an MPI whose MPI_Fint has 4 bytes");
_Static_assert(sizeof(MPI_Status) <= 64, "mpishim needs an MPI_Status of at most 64 bytes");

#define IS(text) (strcmp(name, text) == 0)

mpishim_abi mpishim_probe_abi(void) {
    return MPISHIM_CALLER_ABI;
}

/* The references are strong ones, since a weak one would not pull a function out of an archive. */
uintptr_t mpishim_probe_function(const char *name) {
#define X(function) IS(#function) ? (uintptr_t)function:
    return FUNCTIONS(X) 0;
#undef X
}

int mpishim_probe_handle(const char *name, uint64_t *value) {
#define X(Type, constant)                                                                          \
    if (IS(#constant)) {                                                                           \
        Type handle = constant;                                                                    \
        memcpy(value, &handle, sizeof(Type));                                                      \
        return 1;                                                                                  \
    }
    HANDLES(X)
#undef X
    return 0;
}

/* The name has no MPI_ before it. Some of these are pointers. */
intptr_t mpishim_probe_integer(const char *name) {
#define X(constant) IS(#constant) ? (intptr_t)MPI_##constant:
    return INTEGERS(X) 0;
#undef X
}

/* MPI's converters may be macros, so each gets a function. Files alone are never passed by value.
 */
#define X(Kind, f2c, c2f)                                                                          \
    _Static_assert(sizeof(MPI_##Kind) == 4 || sizeof(MPI_##Kind) == 8,                             \
                   "mpishim needs an MPI whose handles have 4 or 8 bytes");                        \
    _Static_assert(sizeof(MPI_##Kind) == sizeof(MPI_Comm) ||                                       \
                       _Generic((MPI_##Kind *)0, MPI_File *: 1, default: 0),                       \
                   "mpishim needs an MPI whose handles, other than files, have one size");         \
    static MPI_##Kind Kind##_f2c(MPI_Fint fortran) {                                               \
        return f2c(fortran);                                                                       \
    }                                                                                              \
    static MPI_Fint Kind##_c2f(MPI_##Kind handle) {                                                \
        return c2f(handle);                                                                        \
    }
KINDS(X)
#undef X

/* Gives the size of a kind's handles, and its f2c and c2f functions. */
size_t mpishim_probe_kind(const char *name, uintptr_t converters[2]) {
#define X(Kind, f2c, c2f)                                                                          \
    if (IS(#Kind)) {                                                                               \
        converters[0] = (uintptr_t)Kind##_f2c;                                                     \
        converters[1] = (uintptr_t)Kind##_c2f;                                                     \
        return sizeof(MPI_##Kind);                                                                 \
    }
    KINDS(X)
#undef X
    return 0;
}

void mpishim_probe_status(size_t layout[4]) {
    layout[0] = sizeof(MPI_Status);
    layout[1] = offsetof(MPI_Status, MPI_SOURCE);
    layout[2] = offsetof(MPI_Status, MPI_TAG);
    layout[3] = offsetof(MPI_Status, MPI_ERROR);
}
