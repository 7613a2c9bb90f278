/* mpishim's conversions with MPI's own types. mpishim.h includes this when mpi.h came first.
 *
 * Each function checks that the process runs the ABI that the caller was compiled for, and
 * gives MPISHIM_ERR_MISMATCH if not. For each of comm, group, info, win, datatype, op, request,
 * message, file, errhandler and (with MPI 4) session there are, as for communicators:
 *
 *   mpishim_result mpishim_comm_f2c(int64_t fortran, MPI_Comm *out);
 *   mpishim_result mpishim_comm_c2f(MPI_Comm comm, int32_t *out);
 *   mpishim_result mpishim_comm_wrap(MPI_Comm comm, mpishim_handle *out);
 *   mpishim_result mpishim_comm_unwrap(mpishim_handle handle, MPI_Comm *out);
 *
 * With mpishim's portable mpi.h they take that header's handles, on every MPI.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0 */

#ifndef MPISHIM_MPI_H
#define MPISHIM_MPI_H

#include <mpi.h>
#include <string.h>

#include "mpishim.h"

/** The ABI of the mpi.h that is being compiled. */
#if defined(MPI_ABI_VERSION) && MPI_ABI_VERSION > 0
#define MPISHIM_CALLER_ABI MPISHIM_ABI_STANDARD
#elif defined(OPEN_MPI)
#define MPISHIM_CALLER_ABI MPISHIM_ABI_OPEN_MPI
#elif defined(MPICH_NAME)
#define MPISHIM_CALLER_ABI MPISHIM_ABI_MPICH
#else
#define MPISHIM_CALLER_ABI MPISHIM_ABI_OTHER
#endif

/* Names that end in an underscore are private to this header. */

#ifdef MPISHIM_PORTABLE
#define mpishim_check_abi_() MPISHIM_OK
#define mpishim_has_our_abi_(handle) 1
#define mpishim_from_value_ mpishim_from_standard
#define mpishim_to_value_ mpishim_to_standard
#else
#define mpishim_check_abi_() mpishim_check_abi(MPISHIM_CALLER_ABI)
#define mpishim_has_our_abi_(handle) ((handle).abi == MPISHIM_CALLER_ABI)
#define mpishim_from_value_ mpishim_from_value
#define mpishim_to_value_ mpishim_to_value
#endif

static inline mpishim_result mpishim_check_output_(const void *out) {
    return out ? mpishim_check_abi_()
               : mpishim_set_error(MPISHIM_ERR_NULL_POINTER, "`out` is a null pointer");
}

/* A handle records its ABI, so a call that succeeds needs no second one to compare that. */
static inline mpishim_result mpishim_explain_(mpishim_result result) {
    mpishim_result mismatch = mpishim_check_abi_();
    return mismatch ? mismatch : result;
}

static inline mpishim_result mpishim_wrap_(mpishim_kind kind, const void *native, size_t size,
                                           mpishim_handle *out) {
    uint64_t value = 0;
    memcpy(&value, native, size);
#ifndef MPISHIM_PORTABLE
    /* `*out` must stay as it is on a mismatch. A refusal is left to the calls at the end. */
    mpishim_handle handle;
    if (out && (uintptr_t)out % sizeof value == 0 && !mpishim_from_value(kind, value, &handle) &&
        mpishim_has_our_abi_(handle)) {
        /* One load of both words would have to wait for the library's two stores. */
        out->native = value;
        memcpy((char *)out + sizeof value, (char *)&handle + sizeof value, sizeof value);
        return MPISHIM_OK;
    }
#endif
    mpishim_result result = mpishim_check_abi_();
    return result ? result : mpishim_from_value_(kind, value, out);
}

#define MPISHIM_TYPED_(name, Type, kind)                                                           \
    static inline mpishim_result mpishim_##name##_wrap(Type native, mpishim_handle *out) {         \
        return mpishim_wrap_(kind, &native, sizeof(Type), out);                                    \
    }                                                                                              \
    static inline mpishim_result mpishim_##name##_unwrap(mpishim_handle handle, Type *out) {       \
        uint64_t value = 0;                                                                        \
        mpishim_result result =                                                                    \
            out && mpishim_has_our_abi_(handle) ? MPISHIM_OK : mpishim_check_output_(out);         \
        if (!result && !(result = mpishim_to_value_(handle, kind, &value)) && out)                 \
            memcpy(out, &value, sizeof(Type));                                                     \
        return result && out ? mpishim_explain_(result) : result;                                  \
    }                                                                                              \
    MPISHIM_FORTRAN_(name, Type, kind)

#ifdef MPISHIM_PORTABLE
#define MPISHIM_FORTRAN_(name, Type, kind)                                                         \
    static inline mpishim_result mpishim_##name##_f2c(int64_t fortran, Type *out) {                \
        mpishim_handle handle;                                                                     \
        mpishim_result result = mpishim_f2c(kind, fortran, &handle);                               \
        return result ? result : mpishim_##name##_unwrap(handle, out);                             \
    }                                                                                              \
    static inline mpishim_result mpishim_##name##_c2f(Type native, int32_t *out) {                 \
        mpishim_handle handle;                                                                     \
        mpishim_result result = mpishim_##name##_wrap(native, &handle);                            \
        return result ? result : mpishim_c2f(handle, out);                                         \
    }
#else
#define MPISHIM_FORTRAN_(name, Type, kind)                                                         \
    static inline mpishim_result mpishim_##name##_f2c(int64_t fortran, Type *out) {                \
        mpishim_handle handle;                                                                     \
        mpishim_result result = mpishim_f2c(kind, fortran, out ? &handle : NULL);                  \
        if (result || !out || handle.abi != MPISHIM_CALLER_ABI)                                    \
            return mpishim_explain_(result);                                                       \
        memcpy(out, &handle.native, sizeof(Type));                                                 \
        return MPISHIM_OK;                                                                         \
    }                                                                                              \
    static inline mpishim_result mpishim_##name##_c2f(Type native, int32_t *out) {                 \
        mpishim_handle handle = {0, kind, MPISHIM_CALLER_ABI, 0, 0};                               \
        memcpy(&handle.native, &native, sizeof(Type));                                             \
        mpishim_result result = mpishim_c2f(handle, out);                                          \
        return result ? mpishim_explain_(result) : MPISHIM_OK;                                     \
    }
#endif

MPISHIM_TYPED_(comm, MPI_Comm, MPISHIM_KIND_COMM)
MPISHIM_TYPED_(group, MPI_Group, MPISHIM_KIND_GROUP)
MPISHIM_TYPED_(info, MPI_Info, MPISHIM_KIND_INFO)
MPISHIM_TYPED_(win, MPI_Win, MPISHIM_KIND_WIN)
MPISHIM_TYPED_(datatype, MPI_Datatype, MPISHIM_KIND_DATATYPE)
MPISHIM_TYPED_(op, MPI_Op, MPISHIM_KIND_OP)
MPISHIM_TYPED_(request, MPI_Request, MPISHIM_KIND_REQUEST)
MPISHIM_TYPED_(message, MPI_Message, MPISHIM_KIND_MESSAGE)
MPISHIM_TYPED_(file, MPI_File, MPISHIM_KIND_FILE)
MPISHIM_TYPED_(errhandler, MPI_Errhandler, MPISHIM_KIND_ERRHANDLER)
#ifdef MPI_SESSION_NULL
MPISHIM_TYPED_(session, MPI_Session, MPISHIM_KIND_SESSION)
#endif
#undef MPISHIM_TYPED_
#undef MPISHIM_FORTRAN_

/** The portable form of a status, with its count in elements of `datatype`. */
static inline mpishim_result mpishim_status_wrap(const MPI_Status *status, MPI_Datatype datatype,
                                                 mpishim_status *out) {
    mpishim_handle type;
    mpishim_result result = mpishim_datatype_wrap(datatype, &type);
#ifdef MPISHIM_PORTABLE
    MPI_Status real;
    if (!result && status && MPI_Status_c2f(status, (MPI_Fint *)(void *)&real) == MPI_SUCCESS)
        status = &real;
#endif
    return result ? result
                  : mpishim_status_from_native(MPISHIM_STATUS_C, status, sizeof *status, type, out);
}

/** MPI's form of a status whose count is in elements of `datatype`. */
static inline mpishim_result mpishim_status_unwrap(const mpishim_status *status,
                                                   MPI_Datatype datatype, MPI_Status *out) {
    mpishim_handle type;
    mpishim_result result = mpishim_datatype_wrap(datatype, &type);
#ifdef MPISHIM_PORTABLE
    MPI_Fint real[8];
    if (result || (result = mpishim_check_output_(out)))
        return result;
    if (!(result = mpishim_status_to_native(status, type, MPISHIM_STATUS_C, real, sizeof real)))
        MPI_Status_f2c(real, out);
    return result;
#else
    return result ? result
                  : mpishim_status_to_native(status, type, MPISHIM_STATUS_C, out, sizeof *out);
#endif
}

static inline mpishim_result mpishim_check_caller_(void) {
    mpishim_result result = mpishim_check();
    return result ? result : mpishim_check_abi_();
}

/** With mpi.h at hand, mpishim_check also reports a caller that was compiled for another ABI. */
#define mpishim_check() mpishim_check_caller_()

/* Every call takes this mpi.h's constants beside mpishim's. These turn them into mpishim's, since
 * the library cannot know whose a value is: MPICH's MPI_PROC_NULL is the standard's ANY_SOURCE. */

static inline int32_t mpishim_rank_(int32_t rank) {
    return rank >= 0                ? rank
           : rank == MPI_PROC_NULL  ? MPISHIM_PROC_NULL
           : rank == MPI_ANY_SOURCE ? MPISHIM_ANY_SOURCE
           : rank == MPI_ROOT       ? MPISHIM_ROOT
                                    : rank;
}

static inline int32_t mpishim_tag_(int32_t tag) {
    return tag == MPI_ANY_TAG ? MPISHIM_ANY_TAG : tag;
}

static inline int32_t mpishim_lock_type_(int32_t type) {
    return type == MPI_LOCK_SHARED      ? MPISHIM_LOCK_SHARED
           : type == MPI_LOCK_EXCLUSIVE ? MPISHIM_LOCK_EXCLUSIVE
                                        : type;
}

static inline uint32_t mpishim_assertions_(uint32_t bits) {
#define MPISHIM_TURN_(name)                                                                        \
    if (bits & MPI_MODE_##name)                                                                    \
    bits = (bits ^ MPI_MODE_##name) | MPISHIM_ASSERT_##name
    MPISHIM_TURN_(NOCHECK);
    MPISHIM_TURN_(NOSTORE);
    MPISHIM_TURN_(NOPUT);
    MPISHIM_TURN_(NOPRECEDE);
    MPISHIM_TURN_(NOSUCCEED);
#undef MPISHIM_TURN_
    return bits;
}

/* The library itself takes mpishim's operations, which are negative, and MPI's that are integers.
 * It refuses what is left here unconverted. */
static inline mpishim_constant mpishim_op_(intptr_t op) {
    mpishim_handle handle = {(uint64_t)op, MPISHIM_KIND_OP, MPISHIM_CALLER_ABI, 0, 0};
    mpishim_constant ours;
    if (op >= 0 && sizeof(MPI_Op) == sizeof op &&
#ifdef MPISHIM_PORTABLE
        !mpishim_from_standard(MPISHIM_KIND_OP, handle.native, &handle) &&
#endif
        !mpishim_op_constant(handle, &ours))
        return ours;
    return op == (int32_t)op ? (int32_t)op : MPISHIM_OP_NULL;
}

#include "mpishim_mpi_calls.h"

#ifdef MPISHIM_PORTABLE
static inline mpishim_result mpishim_rank_to_native_(int32_t rank, int32_t *native) {
    mpishim_result result = mpishim_rank_from_native(rank, native);
    if (!result)
        *native = *native == MPISHIM_PROC_NULL    ? MPI_PROC_NULL
                  : *native == MPISHIM_ANY_SOURCE ? MPI_ANY_SOURCE
                  : *native == MPISHIM_ROOT       ? MPI_ROOT
                                                  : *native;
    return result;
}
#define mpishim_rank_to_native(...) mpishim_rank_to_native_(__VA_ARGS__)
#endif

#endif /* MPISHIM_MPI_H */
