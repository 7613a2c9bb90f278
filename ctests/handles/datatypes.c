/* Descriptions of datatypes. */
#include "suites.h"

static mpishim_datatype_info describe(MPI_Datatype type) {
    mpishim_datatype_info description;
    CHECK_OK(mpishim_datatype_describe(ROUND_TRIP(DATATYPE, type), &description));
    return description;
}

void test_datatypes(void) {
    mpishim_datatype_info it = describe(MPI_DOUBLE_INT);
    CHECK(it.predefined && it.combiner == MPISHIM_COMBINER_NAMED);
    CHECK(it.size == 12 && it.extent == 16 && it.true_extent == 12 && it.datatypes == 0);

    MPI_Datatype vector, resized, huge;
    CHECK_MPI(MPI_Type_vector(3, 1, -2, MPI_INT, &vector));
    it = describe(vector);
    CHECK(!it.predefined && it.combiner == MPISHIM_COMBINER_VECTOR);
    CHECK(it.size == 12 && it.lower_bound == -16 && it.extent == 20);
    CHECK(it.integers == 3 && it.addresses == 0 && it.datatypes == 1);

    CHECK_MPI(MPI_Type_create_resized(vector, -32, 64, &resized));
    it = describe(resized);
    CHECK(it.combiner == MPISHIM_COMBINER_RESIZED && it.addresses == 2);
    CHECK(it.lower_bound == -32 && it.extent == 64);
    CHECK(it.true_lower_bound == -16 && it.true_extent == 20);

    CHECK_MPI(MPI_Type_contiguous(1 << 30, MPI_DOUBLE, &huge));
    CHECK_EQ(describe(huge).size, INT64_C(1) << 33);
    CHECK_MPI(MPI_Type_free(&huge) || MPI_Type_free(&resized) || MPI_Type_free(&vector));
#if MPI_VERSION >= 4
    /* The int form of MPI_Type_get_envelope ends the job on this one. */
    CHECK_MPI(MPI_Type_contiguous_c((MPI_Count)1 << 33, MPI_BYTE, &huge));
    it = describe(huge);
    CHECK(it.size == INT64_C(1) << 33 && it.large_counts == 1);
    CHECK_MPI(MPI_Type_free(&huge));
#endif
    CHECK_ERR(mpishim_datatype_describe(ROUND_TRIP(DATATYPE, MPI_DATATYPE_NULL), &it),
              MPISHIM_ERR_HANDLE);
}
