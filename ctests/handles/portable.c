/* A program with no mpi.h and no MPI linked, so one binary for every MPI. It prints the vendor, the
   library and the number of ranks. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <link.h>

#include <mpishim.h>

#include "../check.h"

static int is_mpi(struct dl_phdr_info *object, size_t size, void *data) {
    (void)size, (void)data;
    return strstr(object->dlpi_name, "/libmpi") && !strstr(object->dlpi_name, "/libmpishim");
}

static void nothing_loads_an_mpi(void) {
    mpishim_handle out;
    mpishim_runtime runtime;
    for (mpishim_kind kind = MPISHIM_KIND_COMM; kind <= MPISHIM_KIND_SESSION; kind++) {
        CHECK_ERR(mpishim_f2c(kind, 0, &out), MPISHIM_ERR_NO_MPI);
        CHECK_ERR(mpishim_from_value(kind, 0x44000000, &out), MPISHIM_ERR_NO_MPI);
        CHECK_ERR(mpishim_from_address(kind, &(uint64_t){0}, &out), MPISHIM_ERR_NO_MPI);
        CHECK_ERR(mpishim_sizeof(kind, &(size_t){0}), MPISHIM_ERR_NO_MPI);
    }
    CHECK_ERR(mpishim_predefined(MPISHIM_COMM_WORLD, &out), MPISHIM_ERR_NO_MPI);
    CHECK_ERR(mpishim_runtime_get(&runtime), MPISHIM_ERR_NO_MPI);
    CHECK_OK(mpishim_finalize());
    CHECK(!dl_iterate_phdr(is_mpi, NULL));
}

static void report(void) {
    mpishim_runtime runtime;
    mpishim_handle world, back;
    int32_t fortran, rank, size;
    CHECK_OK(mpishim_runtime_get(&runtime));
    CHECK_EQ(runtime.checks, MPISHIM_CHECKS_FULL);
    CHECK_OK(mpishim_predefined(MPISHIM_COMM_WORLD, &world));
    CHECK_OK(mpishim_c2f(world, &fortran));
    CHECK_OK(mpishim_f2c(MPISHIM_KIND_COMM, fortran, &back));
    CHECK_OK(mpishim_comm_rank(back, &rank));
    CHECK_OK(mpishim_comm_size(back, &size));
    if (rank == 0) {
        printf("%s\n%s\n%d ranks\n", runtime.vendor, runtime.path, size);
    }
}

static void init_and_finalize(void) {
    int32_t provided = -1, again = -1;
    CHECK_ERR(mpishim_init(MPISHIM_THREAD_MULTIPLE + 1, &provided), MPISHIM_ERR_ARGUMENT);
    CHECK_OK(mpishim_init(MPISHIM_THREAD_SERIALIZED, &provided));
    CHECK(dl_iterate_phdr(is_mpi, NULL));
    CHECK_EQ(provided, MPISHIM_THREAD_SERIALIZED);
    CHECK_OK(mpishim_init(MPISHIM_THREAD_SINGLE, &again));
    CHECK_EQ(again, provided);
    report();
    CHECK_OK(mpishim_finalize());
    CHECK_OK(mpishim_finalize());
    CHECK_ERR(mpishim_null(MPISHIM_KIND_COMM, &(mpishim_handle){0}), MPISHIM_ERR_FINALIZED);
}

int main(void) {
    nothing_loads_an_mpi();
    init_and_finalize();
    return 0;
}
