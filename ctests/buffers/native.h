/* For tests that call MPI themselves. Include it first. */
#ifndef MPISHIM_TESTS_NATIVE_H
#define MPISHIM_TESTS_NATIVE_H

#include <mpi.h>

#include "arrays.h"

static inline MPI_Datatype native_type(mpishim_handle handle) {
    MPI_Datatype type;
    CHECK_OK(mpishim_datatype_unwrap(handle, &type));
    return type;
}

static inline mpishim_handle shim_type(MPI_Datatype type) {
    mpishim_handle handle;
    CHECK_OK(mpishim_datatype_wrap(type, &handle));
    return handle;
}

static inline MPI_Datatype committed(MPI_Datatype type) {
    CHECK_MPI(MPI_Type_commit(&type));
    return type;
}

/* `count` ints, `stride` ints apart. */
static inline MPI_Datatype spaced_ints(int count, int stride) {
    MPI_Datatype type;
    CHECK_MPI(MPI_Type_vector(count, 1, stride, MPI_INT, &type));
    return committed(type);
}

static inline MPI_Datatype resized_int(MPI_Aint lower_bound, MPI_Aint extent) {
    MPI_Datatype type;
    CHECK_MPI(MPI_Type_create_resized(MPI_INT, lower_bound, extent, &type));
    return committed(type);
}

/* The address, count and datatype of a mapping, as three arguments of an MPI call. */
#define MAPPED(mapping) (mapping).address, (int)(mapping).count, native_type((mapping).datatype)

#endif
