/* Buffers and mappings, on any number of ranks. */
#include "native.h"

#include "groups.h"

static const group groups[] = {
    {"sections", test_sections}, {"datatypes", test_datatypes}, {"alloc_mem", test_alloc_mem},
    {"options", test_options},   {"read_only", test_read_only}, {"half_floats", test_half_floats},
    {"elements", test_elements}, {"layouts", test_layouts},
};

int main(int argc, char **argv) {
    /* Describing memory needs no MPI, but mapping it does. */
    test_sources();
    test_dlpack();
    int value = 0, rank;
    mpishim_mapping mapping;
    CHECK_ERR(mpishim_map(WRAP(value, INT32), MPISHIM_MAP_READ, &mapping),
              MPISHIM_ERR_NOT_INITIALIZED);

    CHECK_MPI(MPI_Init(&argc, &argv));
    CHECK_MPI(MPI_Comm_rank(MPI_COMM_WORLD, &rank));
    run_groups(groups, LENGTH(groups), argv, rank == 0);
    CHECK_MPI(MPI_Finalize());
    CHECK_ERR(mpishim_map(WRAP(value, INT32), MPISHIM_MAP_READ, &mapping), MPISHIM_ERR_FINALIZED);
    return 0;
}
