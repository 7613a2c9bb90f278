/* An outside user of the C library. It links no MPI. */
#include <mpishim.h>
#include <stdio.h>

int main(void) {
    mpishim_handle world;
    int32_t size;
    if (mpishim_init(MPISHIM_THREAD_SINGLE, NULL) ||
        mpishim_predefined(MPISHIM_COMM_WORLD, &world) || mpishim_comm_size(world, &size)) {
        fprintf(stderr, "%s\n", mpishim_last_error());
        return 1;
    }
    printf("mpishim %s on %d ranks\n", mpishim_version(), size);
    return mpishim_finalize();
}
