/* Descriptions of datatypes. */
#include "suites.h"

static mpishim_datatype_info describe(MPI_Datatype type) {
    mpishim_datatype_info description;
    CHECK_OK(mpishim_datatype_describe(ROUND_TRIP(DATATYPE, type), &description));
    return description;
}

void test_datatypes(void) {
    MPI_Datatype vector, resized, padded, huge;
    CHECK_MPI(MPI_Type_vector(3, 1, -2, MPI_INT, &vector));
    CHECK_MPI(MPI_Type_create_resized(vector, -32, 64, &resized));
    CHECK_MPI(MPI_Type_create_resized(MPI_INT, -4, 24, &padded));
    CHECK_MPI(MPI_Type_contiguous(1 << 30, MPI_DOUBLE, &huge));
    const struct {
        MPI_Datatype type;
        mpishim_datatype_info expected;
    } cases[] = {
        {MPI_DOUBLE, {8, 0, 8, 0, 8, 0, 0, 0, 0, MPISHIM_COMBINER_NAMED, 1}},
        {MPI_DOUBLE_INT, {12, 0, 16, 0, 12, 0, 0, 0, 0, MPISHIM_COMBINER_NAMED, 1}},
        {vector, {12, -16, 20, -16, 20, 3, 0, 0, 1, MPISHIM_COMBINER_VECTOR, 0}},
        {resized, {12, -32, 64, -16, 20, 0, 2, 0, 1, MPISHIM_COMBINER_RESIZED, 0}},
        {padded, {4, -4, 24, 0, 4, 0, 2, 0, 1, MPISHIM_COMBINER_RESIZED, 0}},
        {huge, {8LL << 30, 0, 8LL << 30, 0, 8LL << 30, 1, 0, 0, 1, MPISHIM_COMBINER_CONTIGUOUS, 0}},
    };
    mpishim_datatype_info it;
    for (size_t i = 0; i < LENGTH(cases); i++) {
        CONTEXT("datatype %zu", i);
        it = describe(cases[i].type);
        CHECK(memcmp(&it, &cases[i].expected, sizeof it) == 0);
    }
    CONTEXT("datatypes");
    CHECK_MPI(MPI_Type_free(&huge) || MPI_Type_free(&padded));
    CHECK_MPI(MPI_Type_free(&resized) || MPI_Type_free(&vector));
#if MPI_VERSION >= 4
    /* The int form of MPI_Type_get_envelope ends the job on this one. */
    CHECK_MPI(MPI_Type_contiguous_c((MPI_Count)1 << 33, MPI_BYTE, &huge));
    it = describe(huge);
    CHECK(it.size == INT64_C(1) << 33 && it.large_counts == 1);
    CHECK_MPI(MPI_Type_free(&huge));
#endif
    CHECK_ERR(mpishim_datatype_describe(ROUND_TRIP(DATATYPE, MPI_DATATYPE_NULL), &it),
              MPISHIM_ERR_HANDLE);
    CHECK_MESSAGE("null");
}
