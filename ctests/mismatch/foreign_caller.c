/* Compiled with one MPI's mpi.h, and run in a process that uses another ABI. It links no MPI, so
   the typed functions must notice by themselves. */
#include "../handles/kinds.h"

#define REFUSE_TYPED(NAME, name, Type, Prefix)                                                     \
    CHECK_ERR(mpishim_##name##_f2c(fortran, &(MPI_##Type){0}), MPISHIM_ERR_MISMATCH);              \
    CHECK_ERR(mpishim_##name##_c2f(AS(MPI_##Type, world.native), &fortran), MPISHIM_ERR_MISMATCH); \
    CHECK_ERR(mpishim_##name##_wrap(AS(MPI_##Type, world.native), &out), MPISHIM_ERR_MISMATCH);    \
    CHECK_ERR(mpishim_##name##_unwrap(world, &(MPI_##Type){0}), MPISHIM_ERR_MISMATCH);

int main(void) {
    mpishim_handle world, out;
    mpishim_runtime runtime;
    int32_t fortran;
    CHECK_OK(mpishim_init(MPISHIM_THREAD_SINGLE, NULL));
    CHECK_OK(mpishim_predefined(MPISHIM_COMM_WORLD, &world));
    CHECK_OK(mpishim_c2f(world, &fortran));
    EACH_KIND(REFUSE_TYPED)
    MPI_Status native = {0};
    mpishim_status status = {0};
    CHECK_ERR(mpishim_status_wrap(&native, AS(MPI_Datatype, 0), &status), MPISHIM_ERR_MISMATCH);
    CHECK_ERR(mpishim_status_unwrap(&status, AS(MPI_Datatype, 0), &native), MPISHIM_ERR_MISMATCH);
    CHECK_ERR(mpishim_check(), MPISHIM_ERR_MISMATCH);
    puts(mpishim_last_error());

    CHECK_OK(mpishim_runtime_get(&runtime));
    CHECK_OK(mpishim_check_abi(runtime.abi));
    CHECK_OK(mpishim_f2c(MPISHIM_KIND_COMM, fortran, &out));
    CHECK_OK(mpishim_finalize());
    return 0;
}
