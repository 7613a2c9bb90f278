/* The portable status, to and from C's and Fortran's. */
#include "suites.h"

enum { WORDS = sizeof(MPI_Status) / sizeof(int32_t), TAG = 77 };

static mpishim_status wrap(const MPI_Status *native, MPI_Datatype type) {
    mpishim_status status;
    CHECK_OK(mpishim_status_wrap(native, type, &status));
    return status;
}

static void check_same(mpishim_status actual, mpishim_status expected) {
    CHECK_EQ(actual.source, expected.source);
    CHECK_EQ(actual.tag, expected.tag);
    CHECK_EQ(actual.error, expected.error);
    CHECK_EQ(actual.cancelled, expected.cancelled);
    CHECK_EQ(actual.count, expected.count);
}

static void through_every_form(mpishim_status status, mpishim_handle type) {
    const int32_t forms[] = {MPISHIM_STATUS_C, MPISHIM_STATUS_FORTRAN4, MPISHIM_STATUS_FORTRAN8};
    for (size_t i = 0; i < LENGTH(forms); i++) {
        CONTEXT("form %d, count %lld", forms[i], (long long)status.count);
        size_t nbytes = WORDS * (forms[i] == MPISHIM_STATUS_FORTRAN8 ? 8 : 4);
        int64_t storage[WORDS + 2], *native = storage + 1;
        mpishim_status back;
        memset(storage, CANARY, sizeof storage);
        CHECK_ERR(mpishim_status_to_native(&status, type, forms[i], native, nbytes - 1),
                  MPISHIM_ERR_RANGE);
        CHECK(is_untouched(storage, sizeof storage));
        CHECK_OK(mpishim_status_to_native(&status, type, forms[i], native, nbytes));
        CHECK(is_untouched(storage, 8) && is_untouched((char *)native + nbytes, 8));
        CHECK_ERR(mpishim_status_from_native(forms[i], native, nbytes - 1, type, &back),
                  MPISHIM_ERR_RANGE);
        CHECK_OK(mpishim_status_from_native(forms[i], native, nbytes, type, &back));
        check_same(back, status);
    }
}

/* MPI itself must read what mpishim writes, and mpishim what MPI writes. */
static void against_mpi(mpishim_status status, mpishim_handle type) {
    MPI_Status native;
    MPI_Count count;
    int cancelled;
    CHECK_OK(mpishim_status_unwrap(&status, MPI_INT, &native));
    CHECK_EQ(native.MPI_SOURCE, status.source == MPISHIM_PROC_NULL    ? MPI_PROC_NULL
                                : status.source == MPISHIM_ANY_SOURCE ? MPI_ANY_SOURCE
                                                                      : status.source);
    CHECK_EQ(native.MPI_TAG, status.tag == MPISHIM_ANY_TAG ? MPI_ANY_TAG : status.tag);
    CHECK_EQ(native.MPI_ERROR, status.error);
    CHECK_MPI(MPI_Get_elements_x(&native, MPI_INT, &count));
    CHECK_EQ(count, status.count);
    CHECK_MPI(MPI_Test_cancelled(&native, &cancelled));
    CHECK_EQ(cancelled, status.cancelled);

    int32_t narrow[WORDS];
    int64_t wide[WORDS];
    CHECK_OK(
        mpishim_status_to_native(&status, type, MPISHIM_STATUS_FORTRAN4, narrow, sizeof narrow));
    CHECK_OK(mpishim_status_to_native(&status, type, MPISHIM_STATUS_FORTRAN8, wide, sizeof wide));
    for (size_t i = 0; i < WORDS; i++) {
        CHECK_EQ(wide[i], narrow[i]);
    }
#ifndef MPI_ABI_VERSION
    CHECK_MPI(MPI_Status_f2c(narrow, memset(&native, CANARY, sizeof native)));
    check_same(wrap(&native, MPI_INT), status);
#endif
}

static void five_ints_from_rank_1(void) {
    int data[8] = {0};
    if (world_rank() == 1) {
        CHECK_MPI(MPI_Send(data, 5, MPI_INT, 0, TAG, MPI_COMM_WORLD));
    } else if (world_rank() == 0) {
        MPI_Status native = {.MPI_ERROR = MPI_SUCCESS};
        CHECK_MPI(MPI_Recv(data, 8, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &native));
        mpishim_status status = wrap(&native, MPI_INT);
        check_same(status, (mpishim_status){.source = 1, .tag = TAG, .count = 5});
        through_every_form(status, ROUND_TRIP(DATATYPE, MPI_INT));
        CHECK_EQ(wrap(&native, MPI_BYTE).count, 20);
        CHECK_EQ(wrap(&native, MPI_DOUBLE).count, MPISHIM_UNDEFINED);
    }
}

static void special_receives(void) {
    MPI_Status native = {.MPI_ERROR = MPI_SUCCESS};
    CHECK_MPI(MPI_Recv(NULL, 0, MPI_INT, MPI_PROC_NULL, TAG, MPI_COMM_SELF, &native));
    CHECK_EQ(wrap(&native, MPI_INT).source, MPISHIM_PROC_NULL);
    CHECK_EQ(wrap(&native, MPI_INT).tag, MPISHIM_ANY_TAG);
    MPI_Request request = AS(MPI_Request, KIND(REQUEST)->make());
    CHECK_MPI(MPI_Cancel(&request) || MPI_Wait(&request, &native));
    CHECK_EQ(wrap(&native, MPI_INT).cancelled, 1);
    CHECK_MPI(MPI_Wait(&request, &native));
    check_same(wrap(&native, MPI_INT),
               (mpishim_status){.source = MPISHIM_ANY_SOURCE, .tag = MPISHIM_ANY_TAG});
}

/* The count is in whole datatypes, where MPI_Status_set_elements counts their basic elements. */
static void derived_count(void) {
    MPI_Datatype vector = AS(MPI_Datatype, KIND(DATATYPE)->make());
    MPI_Status native;
    int count;
    CHECK_OK(mpishim_status_unwrap(&(mpishim_status){.count = 4}, vector, &native));
    CHECK_MPI(MPI_Get_count(&native, vector, &count));
    CHECK_EQ(count, 4);
    CHECK_EQ(wrap(&native, vector).count, 4);
    CHECK_EQ(wrap(&native, MPI_INT).count, 12);
    CHECK_MPI(MPI_Type_free(&vector));
}

static void bad_arguments(mpishim_handle type) {
    mpishim_status status = {.count = 1};
    MPI_Status native = {0};
    const size_t nbytes = sizeof native;
    /* MPI's own conversions end the job on these two. */
    CHECK_OK(mpishim_status_unwrap(&status, MPI_INT, MPI_STATUS_IGNORE));
    CHECK_ERR(mpishim_status_wrap(MPI_STATUS_IGNORE, MPI_INT, &status),
              THIS_ABI == MPISHIM_ABI_MPICH ? MPISHIM_ERR_ARGUMENT : MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_status_wrap(NULL, MPI_INT, &status), MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_status_wrap(&native, MPI_INT, NULL), MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_status_unwrap(NULL, MPI_INT, &native), MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_status_wrap(&native, MPI_DATATYPE_NULL, &status), MPISHIM_ERR_HANDLE);
    CHECK_ERR(mpishim_status_from_native(99, &native, nbytes, type, &status), MPISHIM_ERR_ARGUMENT);
    CHECK_ERR(mpishim_status_to_native(&status, type, -1, &native, nbytes), MPISHIM_ERR_ARGUMENT);
    const int64_t counts[] = {-1, INT64_MIN, INT64_MAX};
    memset(&native, CANARY, nbytes);
    for (size_t i = 0; i < LENGTH(counts); i++) {
        status.count = counts[i];
        CHECK_ERR(mpishim_status_unwrap(&status, MPI_INT, &native), MPISHIM_ERR_COUNT);
        CHECK(is_untouched(&native, nbytes));
    }
}

void test_status(void) {
    size_t bytes;
    CHECK_OK(mpishim_status_sizeof(&bytes));
    CHECK_EQ(bytes, sizeof(MPI_Status));
    mpishim_handle type = ROUND_TRIP(DATATYPE, MPI_INT);
    const mpishim_status statuses[] = {
        {.source = 3, .tag = TAG, .error = MPI_ERR_TRUNCATE, .count = 5},
        {.source = MPISHIM_ANY_SOURCE, .tag = MPISHIM_ANY_TAG, .cancelled = 1},
        {.source = MPISHIM_PROC_NULL, .tag = MPISHIM_ANY_TAG},
        /* Its size in bytes sets the sign bit of a 32-bit word. */
        {.source = INT32_MAX, .tag = INT32_MAX, .count = (1 << 29) + 1},
        {.cancelled = 1, .count = (INT64_C(1) << 40) + 3},
    };
    for (size_t i = 0; i < LENGTH(statuses); i++) {
        through_every_form(statuses[i], type);
        against_mpi(statuses[i], type);
    }
    five_ints_from_rank_1();
    special_receives();
    derived_count();
    bad_arguments(type);
}
