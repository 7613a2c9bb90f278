/* Takes nothing from mpi.h but a constant, and includes it last. */
#include <mpishim.h>

#include <mpi.h>

#include "../check.h"

int main(void) {
    mpishim_handle world;
    mpishim_status status;
    int32_t found;
    CHECK_OK(mpishim_init(MPISHIM_THREAD_SINGLE, NULL));
    CHECK_OK(mpishim_predefined(MPISHIM_COMM_WORLD, &world));
    /* From PROC_NULL, which has this value in MPICH, there is always a message. */
    CHECK_OK(mpishim_iprobe(world, MPI_ANY_SOURCE, 0, MPISHIM_ELEMENT_BYTE, NULL, &found, &status));
    CHECK(!found);
    return mpishim_finalize();
}
