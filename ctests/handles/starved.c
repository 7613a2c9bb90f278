/* With no memory left, a call works or gives an error code. It prints "passed".

   The program's own malloc refuses libmpishim and the C library, and still serves MPI. */
#define _GNU_SOURCE
#include <mpi.h>

#include <dlfcn.h>
#include <mpishim.h>
#include <stdbool.h>

#include "../check.h"

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t);

/* How many allocations still succeed; all of them if it is negative. */
static __thread int allowed = -1;
static bool starves_libc;

static bool is_refused(void *caller) {
    Dl_info place;
    if (allowed < 0 || !dladdr(caller, &place) ||
        !(starves_libc || strstr(place.dli_fname, "libmpishim"))) {
        return false;
    }
    return allowed == 0 || (allowed--, false);
}

void *malloc(size_t size) {
    return is_refused(__builtin_return_address(0)) ? NULL : __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    return is_refused(__builtin_return_address(0)) ? NULL : __libc_calloc(count, size);
}

void *realloc(void *old, size_t size) {
    return is_refused(__builtin_return_address(0)) ? NULL : __libc_realloc(old, size);
}

/* Makes the call with `most` allocations, and says whether that was too few. */
#define LACKS(most, call, expected)                                                                \
    (CONTEXT("%s", #call), allowed = (most), result = (call), allowed = -1,                        \
     result == MPISHIM_ERR_NO_MEMORY ? (CHECK_MESSAGE("memory"), true)                             \
                                     : (CHECK_ERR(result, expected), false))

/* The first use of something, which looks through the process. It asks for room beforehand. */
#define FIRST(call) (LACKS(0, call, MPISHIM_OK) ? CHECK_OK(call) : (void)0)

/* Lets each of the call's allocations in turn be the first that fails. */
#define EACH(call, expected)                                                                       \
    for (int most = 0; LACKS(most, call, expected); most++)                                        \
    CHECK(most < 100)

static mpishim_result result;
static mpishim_handle world;

/* A thread's first message needs no memory either. */
static void first_uses(void) {
    int32_t sentinel;
    starves_libc = true;
    CHECK(LACKS(0, mpishim_barrier(world), MPISHIM_ERR_HANDLE));
    starves_libc = false;
    FIRST(mpishim_predefined(MPISHIM_COMM_WORLD, &world));
    FIRST(mpishim_check());
    FIRST(mpishim_buffer_wrap(&sentinel, 4, MPISHIM_ELEMENT_BYTE, 0, &(mpishim_buffer){0}));
    FIRST(mpishim_to_standard(world, MPISHIM_KIND_COMM, &(uint64_t){0}));
    FIRST(mpishim_sentinel_find(&sentinel, 4, &sentinel));
    EACH(mpishim_sentinel_register(MPISHIM_SENTINEL_IN_PLACE, &result), MPISHIM_OK);
}

/* Enough of them for every table to grow. MPI frees them, which runs mpishim's callback. */
static void owners(void) {
    static MPI_Datatype types[300];
    static mpishim_handle owned[LENGTH(types)];
    mpishim_handle handle;
    for (size_t i = 0; i < LENGTH(types); i++) {
        CHECK_MPI(MPI_Type_contiguous(2, MPI_INT, &types[i]));
        EACH(mpishim_datatype_wrap(types[i], &handle), MPISHIM_OK);
        EACH(mpishim_adopt(handle, &owned[i]), MPISHIM_OK);
        EACH(mpishim_reclaim(handle, &handle), MPISHIM_OK);
    }
    for (size_t i = 0; i < LENGTH(types); i++) {
        allowed = 0;
        CHECK_MPI(MPI_Type_free(&types[i]));
        EACH(mpishim_c2f(owned[i], &(int32_t){0}), MPISHIM_ERR_FREED);
    }
    EACH(mpishim_dup(world, &handle), MPISHIM_OK);
    CHECK(!LACKS(0, mpishim_free(&handle), MPISHIM_OK));
}

static void refusals(void) {
    mpishim_handle info, out;
    EACH(mpishim_info_create(&info), MPISHIM_OK);
    EACH(mpishim_barrier(world), MPISHIM_OK);
    EACH(mpishim_info_set(info, "key", "value"), MPISHIM_OK);
    EACH(mpishim_info_get(info, "key", (char[8]){0}, 8, &(int32_t){0}), MPISHIM_OK);
    EACH(mpishim_barrier(info), MPISHIM_ERR_HANDLE);
    EACH(mpishim_from_value(MPISHIM_KIND_COMM, info.native, &out), MPISHIM_ERR_HANDLE);
    EACH(mpishim_from_value(MPISHIM_KIND_COMM, 0x44000007 ^ world.native, &out),
         MPISHIM_ERR_HANDLE);
    EACH(mpishim_f2c(MPISHIM_KIND_COMM, 999, &out), MPISHIM_ERR_HANDLE);
    EACH(mpishim_set_error(MPISHIM_ERR_COUNT, "not UTF-8: \xff"), MPISHIM_ERR_COUNT);
}

int main(void) {
    MPI_Init(NULL, NULL);
    first_uses();
    owners();
    refusals();
    puts("passed");
    return MPI_Finalize();
}
