/* Each bad input has a named error, writes no output, and leaves the library usable. */
#define _DEFAULT_SOURCE
#include "suites.h"

#include <sys/mman.h>
#include <unistd.h>

static union {
    mpishim_handle handle;
    mpishim_datatype_info description;
    MPI_Comm comm;
    uint64_t value;
    size_t bytes;
    int32_t number;
} out;

#define REFUSED(call, code)                                                                        \
    do {                                                                                           \
        memset(&out, CANARY, sizeof out);                                                          \
        CHECK_ERR(call, MPISHIM_ERR_##code);                                                       \
        CHECK(is_untouched(&out, sizeof out));                                                     \
    } while (0)

static void null_pointers(mpishim_handle world, mpishim_handle type) {
    const MPI_Comm comm = MPI_COMM_WORLD;
    const int fortran = KIND(COMM)->c2f(VALUE(comm));
    REFUSED(mpishim_f2c(MPISHIM_KIND_COMM, fortran, NULL), NULL_POINTER);
    REFUSED(mpishim_c2f(world, NULL), NULL_POINTER);
    REFUSED(mpishim_from_address(MPISHIM_KIND_COMM, NULL, &out.handle), NULL_POINTER);
    REFUSED(mpishim_from_address(MPISHIM_KIND_COMM, &comm, NULL), NULL_POINTER);
    REFUSED(mpishim_from_value(MPISHIM_KIND_COMM, VALUE(comm), NULL), NULL_POINTER);
    REFUSED(mpishim_to_value(world, MPISHIM_KIND_COMM, NULL), NULL_POINTER);
    REFUSED(mpishim_sizeof(MPISHIM_KIND_COMM, NULL), NULL_POINTER);
    REFUSED(mpishim_predefined(MPISHIM_COMM_WORLD, NULL), NULL_POINTER);
    REFUSED(mpishim_null(MPISHIM_KIND_COMM, NULL), NULL_POINTER);
    REFUSED(mpishim_is_null(world, NULL), NULL_POINTER);
    REFUSED(mpishim_comm_rank(world, NULL), NULL_POINTER);
    REFUSED(mpishim_comm_size(world, NULL), NULL_POINTER);
    REFUSED(mpishim_dup(world, NULL), NULL_POINTER);
    REFUSED(mpishim_comm_split(world, 0, 0, NULL), NULL_POINTER);
    REFUSED(mpishim_free(NULL), NULL_POINTER);
    REFUSED(mpishim_info_create(NULL), NULL_POINTER);
    REFUSED(mpishim_datatype_describe(type, NULL), NULL_POINTER);
    REFUSED(mpishim_runtime_get(NULL), NULL_POINTER);
    REFUSED(mpishim_check_library(NULL), NULL_POINTER);
    REFUSED(mpishim_status_sizeof(NULL), NULL_POINTER);
    REFUSED(mpishim_comm_f2c(fortran, NULL), NULL_POINTER);
    REFUSED(mpishim_comm_c2f(comm, NULL), NULL_POINTER);
    REFUSED(mpishim_comm_wrap(comm, NULL), NULL_POINTER);
    REFUSED(mpishim_comm_unwrap(world, NULL), NULL_POINTER);
    CHECK(mpishim_addressof(NULL) == NULL);
}

static void unknown_numbers(mpishim_handle world) {
    /* 257 would be a communicator if it were cut to the handle's one byte. */
    const mpishim_kind unknown[] = {0, -1, MAX_KINDS + 1, 257, INT32_MAX, INT32_MIN};
    for (size_t i = 0; i < LENGTH(unknown); i++) {
        CONTEXT("kind %d", unknown[i]);
        REFUSED(mpishim_f2c(unknown[i], 0, &out.handle), KIND);
        REFUSED(mpishim_from_value(unknown[i], world.native, &out.handle), KIND);
        REFUSED(mpishim_from_address(unknown[i], &world, &out.handle), KIND);
        REFUSED(mpishim_to_value(world, unknown[i], &out.value), KIND);
        REFUSED(mpishim_sizeof(unknown[i], &out.bytes), KIND);
        REFUSED(mpishim_null(unknown[i], &out.handle), KIND);
        REFUSED(mpishim_f2c_array(unknown[i], &(int32_t){0}, 4, 1, &out), KIND);
        REFUSED(mpishim_c2f_array(unknown[i], &world, 1, &out, 4), KIND);
    }
    REFUSED(mpishim_predefined(-1, &out.handle), ARGUMENT);
    REFUSED(mpishim_predefined(INT32_MAX, &out.handle), ARGUMENT);
    CHECK(strcmp(mpishim_result_name(MPISHIM_ERR_KIND), "MPISHIM_ERR_KIND") == 0);
    CHECK(strlen(mpishim_result_name(-1)) > 0);
    REFUSED(mpishim_set_error(MPISHIM_ERR_TAG, "a binding's own words"), TAG);
    CHECK_MESSAGE("a binding's own words");
}

/* A value with a live handle in its low half must not be cut down to that half. */
static void too_wide(void) {
    FOR_EACH_KIND(kind) {
        CONTEXT("%s", kind->name);
        uint64_t live = kind->make();
        uint32_t fortran = (uint32_t)kind->c2f(live);
        REFUSED(mpishim_f2c(kind->id, INT64_C(0x7fe600000000) | fortran, &out.handle), RANGE);
        REFUSED(mpishim_f2c(kind->id, INT64_MIN | fortran, &out.handle), RANGE);
        if (kind->bytes == 4) {
            REFUSED(mpishim_from_value(kind->id, 0x7fe600000000 | live, &out.handle), RANGE);
        }
        kind->destroy(live);
    }
}

static void signs_of_a_duplicate(void) {
    if (THIS_ABI != MPISHIM_ABI_MPICH) {
        return;
    }
    uint64_t value = KIND(COMM)->make();
    int32_t negative = (int32_t)value;
    CHECK(negative < 0);
    const int64_t spellings[] = {negative, (int64_t)value, (int64_t)(0xffffffff00000000 | value)};
    for (size_t i = 0; i < LENGTH(spellings); i++) {
        CHECK_OK(mpishim_from_value(MPISHIM_KIND_COMM, (uint64_t)spellings[i], &out.handle));
        CHECK_EQ(mpishim_handleof(out.handle), value);
        CHECK_OK(mpishim_f2c(MPISHIM_KIND_COMM, spellings[i], &out.handle));
        CHECK_EQ(mpishim_handleof(out.handle), value);
    }
    KIND(COMM)->destroy(value);
}

static void small_fortran_integers_as_c_handles(void) {
    if (THIS_ABI != MPISHIM_ABI_OPEN_MPI) {
        return;
    }
    uint64_t duplicate = KIND(COMM)->make();
    const int integers[] = {0, KIND(COMM)->c2f(duplicate)};
    for (size_t i = 0; i < LENGTH(integers); i++) {
        REFUSED(mpishim_from_value(MPISHIM_KIND_COMM, integers[i], &out.handle), HANDLE);
        CHECK_MESSAGE("f2c");
        REFUSED(mpishim_comm_c2f(AS(MPI_Comm, integers[i]), &out.number), HANDLE);
        CHECK_MESSAGE("f2c");
    }
    KIND(COMM)->destroy(duplicate);
}

static void unusable_handles(mpishim_handle world, mpishim_handle type) {
    mpishim_handle zeros = {0}, null, foreign = world;
    CHECK_OK(mpishim_null(MPISHIM_KIND_COMM, &null));
    REFUSED(mpishim_c2f(zeros, &out.number), HANDLE);
    REFUSED(mpishim_is_null(zeros, &out.number), HANDLE);
    const mpishim_handle no_communicator[] = {zeros, type, null};
    for (size_t i = 0; i < LENGTH(no_communicator); i++) {
        CONTEXT("unusable handle %zu", i);
        REFUSED(mpishim_comm_rank(no_communicator[i], &out.number), HANDLE);
        REFUSED(mpishim_comm_size(no_communicator[i], &out.number), HANDLE);
        REFUSED(mpishim_comm_split(no_communicator[i], 0, 0, &out.handle), HANDLE);
    }
    REFUSED(mpishim_dup(null, &out.handle), HANDLE);
    REFUSED(mpishim_comm_unwrap(type, &out.comm), HANDLE);
    REFUSED(mpishim_to_value(world, MPISHIM_KIND_GROUP, &out.value), HANDLE);
    REFUSED(mpishim_datatype_describe(world, &out.description), HANDLE);
    /* MPI would end the job on this colour. */
    REFUSED(mpishim_comm_split(world, -7, 0, &out.handle), ARGUMENT);
    foreign.abi = THIS_ABI == MPISHIM_ABI_MPICH ? MPISHIM_ABI_OPEN_MPI : MPISHIM_ABI_MPICH;
    REFUSED(mpishim_c2f(foreign, &out.number), HANDLE);
    CHECK_MESSAGE("another MPI");
}

static void addresses_at_the_edge(mpishim_handle world) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED);
    char *guard = pages + page, *last = guard - sizeof(MPI_Comm);
    CHECK_EQ(mprotect(guard, page, PROT_NONE), 0);
    char *readable[] = {last, pages + 1};
    for (size_t i = 0; i < LENGTH(readable); i++) {
        memcpy(readable[i], &world.native, sizeof(MPI_Comm));
        CHECK_OK(mpishim_from_address(MPISHIM_KIND_COMM, readable[i], &out.handle));
        CHECK(mpishim_equal(out.handle, world));
    }
    const void *unreadable[] = {guard, last + 1, (void *)1, (void *)UINTPTR_MAX};
    for (size_t i = 0; i < LENGTH(unreadable); i++) {
        CONTEXT("unreadable address %zu", i);
        REFUSED(mpishim_from_address(MPISHIM_KIND_COMM, unreadable[i], &out.handle), HANDLE);
    }
    /* An object that would run over the edge. */
    FOR_EACH_KIND(kind) {
        for (size_t back = 0; back <= 64; back += 4) {
            bool is_too_wide = kind->bytes == 4 && VALUE(guard - back) > UINT32_MAX;
            CHECK_ERR(mpishim_from_value(kind->id, VALUE(guard - back), &out.handle),
                      is_too_wide ? MPISHIM_ERR_RANGE : MPISHIM_ERR_HANDLE);
        }
    }
    CHECK_EQ(munmap(pages, 2 * page), 0);
}

static void error_handlers_are_left_alone(void) {
    const MPI_Comm comms[] = {MPI_COMM_WORLD, MPI_COMM_SELF};
    for (size_t i = 0; i < LENGTH(comms); i++) {
        MPI_Errhandler handler;
        CHECK_MPI(MPI_Comm_get_errhandler(comms[i], &handler));
        CHECK(handler == MPI_ERRORS_ARE_FATAL);
        CHECK_MPI(MPI_Errhandler_free(&handler));
    }
}

void test_bad_input(void) {
    mpishim_handle world = ROUND_TRIP(COMM, MPI_COMM_WORLD), type = ROUND_TRIP(DATATYPE, MPI_INT);
    null_pointers(world, type);
    unknown_numbers(world);
    too_wide();
    signs_of_a_duplicate();
    small_fortran_integers_as_c_handles();
    unusable_handles(world, type);
    addresses_at_the_edge(world);
    error_handlers_are_left_alone();
    ROUND_TRIP(COMM, MPI_COMM_WORLD);
}

/* With the checks off a wrong value passes, but arguments and ownership are still checked. */
void test_unchecked(void) {
    mpishim_handle world = ROUND_TRIP(COMM, MPI_COMM_WORLD), owned;
    CHECK_OK(mpishim_from_value(MPISHIM_KIND_COMM, 0x12345678, &out.handle));
    CHECK_EQ(mpishim_handleof(out.handle), 0x12345678);
    null_pointers(world, ROUND_TRIP(DATATYPE, MPI_INT));
    unknown_numbers(world);
    too_wide();
    CHECK_OK(mpishim_dup(world, &owned));
    mpishim_handle stale = owned;
    CHECK_OK(mpishim_free(&owned));
    REFUSED(mpishim_c2f(stale, &out.number), FREED);
}
