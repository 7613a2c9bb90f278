/* Reads the arguments that Fortran passes by descriptor.
 *
 * A descriptor's layout belongs to the Fortran compiler, so these C files are compiled with that
 * compiler's ISO_Fortran_binding.h and are no part of libmpishim.
 *
 * Readers take the result of the call so far. They keep the first failure in it, so that a
 * procedure reads all of its arguments and then checks once. */
#ifndef MPISHIM_FORTRAN_DESCRIPTORS_H
#define MPISHIM_FORTRAN_DESCRIPTORS_H

#include <ISO_Fortran_binding.h>
#include <stdbool.h>

#include "mpishim.h"

typedef const CFI_cdesc_t *argument;

/* As in mpishim_keywords.f90. */
typedef struct {
    int32_t is_bytes;
} mpishim_unit;

/* The values of `attribute` with which gfortran.c marks a descriptor that cannot be trusted. */
enum {
    /* The compiler's temporary, given to a call that keeps the memory. */
    IS_COPY = 64,
    /* Its elements lie inside larger ones. Its address, or the size of an element, may be wrong. */
    IS_EMBEDDED,
    /* A scalar string, whose length may be that of the string that it is part of. */
    HAS_NO_LENGTH,
};

/* Room for a descriptor, until the function returns. */
#define ROOM __builtin_alloca(sizeof(CFI_cdesc_t) + CFI_MAX_RANK * sizeof(CFI_dim_t))

/* libmpishim exports this for us, but not in its header. */
uint32_t mpishim_assertions_from_native_(uint32_t assertions);

#pragma GCC visibility push(hidden)

/* Fails a call that has not failed yet. */
__attribute__((cold, format(printf, 3, 4))) void
mpishim_fortran_refuse(mpishim_result *code, mpishim_result reason, const char *format, ...);

/* Repeats this thread's last refusal, which the library has since replaced with one of its own. */
__attribute__((cold)) mpishim_result mpishim_fortran_refuse_again(mpishim_result reason);

/* `demand` is the beginning of the message, as DEMAND makes it. */
__attribute__((cold)) void mpishim_fortran_refuse_integer(mpishim_result *code, argument given,
                                                          const char *demand);

/* Refuses an argument that is not allocated, or whose descriptor is marked or foreign. */
bool mpishim_fortran_is_usable(mpishim_result *code, argument given, const char *name);

/* The buffer that `data` is, or one in `room` that describes it. NULL if it is absent or refused.
 */
const mpishim_buffer *mpishim_fortran_buffer(mpishim_result *code, argument data, const char *name,
                                             mpishim_buffer *room);

/* The size in bytes of an argument, which is refused unless it is contiguous. */
size_t mpishim_fortran_dense_size(mpishim_result *code, argument given, const char *name);

/* The number of elements along a dimension. */
int64_t mpishim_fortran_extent(argument given, int dimension);

/* The MPISHIM_SENTINEL_* that `data` is, or 0. */
int32_t mpishim_fortran_sentinel(argument data);

/* Fills `blocks` with dense, 8-byte copies of the lists, whose names begin with `side`. Returns the
 * memory to free, or NULL if there are no counts. */
void *mpishim_fortran_blocks(mpishim_result *code, const char *side, argument counts,
                             argument displacements, argument datatypes, mpishim_blocks *blocks);

/* A dense copy of a list, in integers of `width` bytes, to be freed. */
void *mpishim_fortran_list(mpishim_result *code, argument list, const char *name, size_t width,
                           size_t *length);

/* Turns `length` numbers from the `unit` that the caller stated, if any, into the elements of
 * `buffer`, which was made from `data`. With a `datatype`, they count that and stay. */
void mpishim_fortran_in_unit(mpishim_result *code, const mpishim_unit *unit, argument data,
                             const mpishim_buffer *buffer, const char *name,
                             const mpishim_handle *datatype, int64_t *numbers, size_t length);

/* Refuses an output that is no scalar logical of 4 or 8 bytes. */
void mpishim_fortran_check_logical(mpishim_result *code, argument output, const char *name);

/* Stops the program because a call failed with no ierror, or with one that is no integer. */
__attribute__((cold)) void mpishim_fortran_fail(const char *function, argument ierror);

#pragma GCC visibility pop

/* gfortran gives no descriptor for what is not allocated, and flang one with no address. */
static inline bool is_allocated(argument given) {
    return given && given->base_addr;
}

static inline bool holds_integers(argument given) {
    return given->type == CFI_type_int32_t || given->type == CFI_type_int64_t;
}

/* gfortran may describe the empty a(3:1) in the same way. */
static inline bool is_assumed_size(argument given) {
    return given && given->rank > 0 && given->dim[given->rank - 1].extent == -1;
}

static inline bool is_integer(argument given) {
    return given->rank == 0 && holds_integers(given);
}

static inline int64_t load_integer(argument given, const void *address) {
    return given->elem_len == 4 ? *(const int32_t *)address : *(const int64_t *)address;
}

static inline void store_integer(argument output, int64_t number) {
    if (output->elem_len == 4)
        *(int32_t *)output->base_addr = (int32_t)number;
    else
        *(int64_t *)output->base_addr = number;
}

static inline int32_t narrow(mpishim_result *code, int64_t number, const char *name) {
    if (number < INT32_MIN || number > INT32_MAX)
        mpishim_fortran_refuse(code, MPISHIM_ERR_RANGE,
                               "%s is %lld, which does not fit in a 4-byte integer", name,
                               (long long)number);
    return (int32_t)number;
}

/* An absent argument reads as 0. */
static inline int64_t read_integer(mpishim_result *code, argument given, const char *demand) {
    if (given && is_integer(given))
        return load_integer(given, given->base_addr);
    if (given)
        mpishim_fortran_refuse_integer(code, given, demand);
    return 0;
}

/* Fortran's constants are the running MPI's. The library could not know that of -1, say, once the
 * portable library has brought the standard ABI's into the process. */
static inline int32_t our_rank(mpishim_result *code, int32_t rank) {
    if (rank < 0 && rank > MPISHIM_ANY_SOURCE && *code == MPISHIM_OK)
        *code = mpishim_rank_from_native(rank, &rank);
    return rank;
}

/* Whether it may be mpi_f08's type(MPI_Op). A descriptor tells derived types apart only by size. */
static inline bool is_f08_handle(argument given) {
    return given->type == CFI_type_struct && given->elem_len == sizeof(int32_t);
}

static inline void check_integer(mpishim_result *code, argument output, const char *name,
                                 const char *demand, int64_t number) {
    if (!is_integer(output))
        mpishim_fortran_refuse_integer(code, output, demand);
    else if (output->elem_len == 4)
        narrow(code, number, name);
}

static inline void finish(mpishim_result code, const char *function, argument ierror) {
    if (ierror && is_integer(ierror))
        store_integer(ierror, code);
    else if (ierror || code != MPISHIM_OK)
        mpishim_fortran_fail(function, ierror);
}

/* These expect `mpishim_result code` and `argument ierror` in scope, and name the argument in a
 * message as the C parameter is named. */
#define AN_INTEGER "a scalar integer"
#define DEMAND(given) #given " must be " AN_INTEGER
#define CHECK_INTEGER(output, number) check_integer(&code, output, #output, DEMAND(output), number)
#define INT64(given) read_integer(&code, given, DEMAND(given))
#define INT32(given) narrow(&code, INT64(given), #given)
#define RANK(given) our_rank(&code, INT32(given))
#define ASSERTIONS(given) mpishim_assertions_from_native_((uint32_t)INT32(given))
#define OP(given)                                                                                  \
    (given->rank == 0 && is_f08_handle(given) ? *(const int32_t *)given->base_addr : INT32(given))
#define IN_UNIT(result, data, ...)                                                                 \
    mpishim_fortran_in_unit(result, unit, data, c_##data, #data, __VA_ARGS__)
#define BUFFER_FOR(result, buffer, data)                                                           \
    mpishim_buffer buffer##_room;                                                                  \
    const mpishim_buffer *buffer = mpishim_fortran_buffer(result, data, #data, &buffer##_room)
#define BUFFER(buffer, data) BUFFER_FOR(&code, buffer, data)
#define FINISH(call) finish(code == MPISHIM_OK ? (call) : code, __func__, ierror)
#define REQUIRE_ALLOCATED(given)                                                                   \
    if (!is_allocated(given)) {                                                                    \
        mpishim_fortran_is_usable(&code, given, #given);                                           \
        FINISH(MPISHIM_OK);                                                                        \
        return;                                                                                    \
    }

#endif
