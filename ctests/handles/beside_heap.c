/* Without address randomisation, the heap follows the executable's variables with no gap. */
#include <mpi.h>
#include <stdio.h>

#include "mpishim.h"

/* The link puts it in the first page of the variables, which they do not fill from its start. */
static MPI_Comm world = MPI_COMM_WORLD;
static int32_t in_place;

int main(void) {
    mpishim_handle handle;
    int32_t found = 0;
    MPI_Init(NULL, NULL);
    int failed = mpishim_sentinel_register(MPISHIM_SENTINEL_IN_PLACE, &in_place) ||
                 mpishim_from_address(MPISHIM_KIND_COMM, &world, &handle) ||
                 mpishim_sentinel_find(&in_place, sizeof in_place, &found);
    puts(failed ? mpishim_last_error() : found == MPISHIM_SENTINEL_IN_PLACE ? "found" : "missed");
    return MPI_Finalize();
}
