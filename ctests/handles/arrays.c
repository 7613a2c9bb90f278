/* Arrays of handles convert in one call, all or nothing. */
#include "suites.h"

enum { COUNT = 3, ROOM = (COUNT + 1) * sizeof(uint64_t) };

static void store(void *array, size_t width, size_t index, uint64_t value) {
    memcpy((char *)array + index * width, &value, width);
}

static void check_array(const void *actual, const void *expected, size_t width) {
    CHECK(memcmp(actual, expected, COUNT * width) == 0);
    CHECK(is_untouched((const char *)actual + COUNT * width, ROOM - COUNT * width));
}

static void both_ways(const struct kind *kind, const uint64_t *values, size_t width) {
    CONTEXT("%s, %zu-byte integers", kind->name, width);
    uint64_t native[COUNT], fortran[COUNT], out[COUNT + 1];
    for (size_t i = 0; i < COUNT; i++) {
        store(native, kind->bytes, i, values[i]);
        store(fortran, width, i, (uint64_t)kind->c2f(values[i]));
    }
    CHECK_OK(mpishim_c2f_array(kind->id, native, COUNT, memset(out, CANARY, ROOM), width));
    check_array(out, fortran, width);
    CHECK_OK(mpishim_f2c_array(kind->id, fortran, width, COUNT, memset(out, CANARY, ROOM)));
    check_array(out, native, kind->bytes);

    store(native, kind->bytes, COUNT - 1, 0x12345678);
    store(fortran, width, COUNT - 1, 0x12345678);
    memset(out, CANARY, ROOM);
    CHECK_ERR(mpishim_c2f_array(kind->id, native, COUNT, out, width), MPISHIM_ERR_HANDLE);
    CHECK_ERR(mpishim_f2c_array(kind->id, fortran, width, COUNT, out), MPISHIM_ERR_HANDLE);
    CHECK(is_untouched(out, ROOM));
}

static void bad_arguments(void) {
    const mpishim_kind kind = MPISHIM_KIND_DATATYPE;
    MPI_Datatype type = MPI_INT;
    int64_t fortran = KIND(DATATYPE)->c2f(VALUE(type));
    CHECK_OK(mpishim_f2c_array(kind, NULL, 4, 0, NULL));
    CHECK_OK(mpishim_c2f_array(kind, NULL, 0, NULL, 8));
    CHECK_ERR(mpishim_f2c_array(kind, NULL, 8, 1, &type), MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_f2c_array(kind, &fortran, 8, 1, NULL), MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_c2f_array(kind, NULL, 1, &fortran, 8), MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_c2f_array(kind, &type, 1, NULL, 8), MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_f2c_array(kind, &fortran, 2, 1, &type), MPISHIM_ERR_ARGUMENT);
    CHECK_ERR(mpishim_c2f_array(kind, &type, 1, &fortran, 0), MPISHIM_ERR_ARGUMENT);
    CHECK_ERR(mpishim_f2c_array(kind, &fortran, 8, SIZE_MAX, &type), MPISHIM_ERR_RANGE);
    CHECK_ERR(mpishim_c2f_array(kind, &type, SIZE_MAX, &fortran, 8), MPISHIM_ERR_RANGE);
    fortran += INT64_C(1) << 40;
    CHECK_ERR(mpishim_f2c_array(kind, &fortran, 8, 1, &type), MPISHIM_ERR_RANGE);
}

/* What a Fortran binding of MPI_Waitall does. */
static void wait_for_fortran_requests(void) {
    int sent = 42, received = 0;
    MPI_Request requests[2], converted[2];
    int32_t fortran[2];
    CHECK_MPI(MPI_Irecv(&received, 1, MPI_INT, 0, 0, MPI_COMM_SELF, &requests[0]));
    CHECK_MPI(MPI_Isend(&sent, 1, MPI_INT, 0, 0, MPI_COMM_SELF, &requests[1]));
    CHECK_OK(mpishim_c2f_array(MPISHIM_KIND_REQUEST, requests, 2, fortran, 4));
    CHECK_OK(mpishim_f2c_array(MPISHIM_KIND_REQUEST, fortran, 4, 2, converted));
    CHECK_MPI(MPI_Waitall(2, converted, (MPI_Status[2]){{0}}));
    CHECK_EQ(received, sent);
    CHECK_OK(mpishim_c2f_array(MPISHIM_KIND_REQUEST, converted, 2, fortran, 4));
    CHECK_EQ(fortran[0], KIND(REQUEST)->c2f(VALUE(MPI_REQUEST_NULL)));
}

void test_arrays(void) {
    FOR_EACH_KIND(kind) {
        const uint64_t values[COUNT] = {kind->make(), kind->null(), kind->make()};
        both_ways(kind, values, 4);
        both_ways(kind, values, 8);
        kind->destroy(values[0]);
        kind->destroy(values[2]);
    }
    bad_arguments();
    wait_for_fortran_requests();
}
