/* A rank whose collective was refused ends the job, in which its peers would wait for ever. */
#include <mpishim.h>
#include <stdio.h>

static void sum(mpishim_handle comm, const mpishim_buffer *values) {
    if (mpishim_allreduce(comm, NULL, values, MPISHIM_SUM) != MPISHIM_OK) {
        fprintf(stderr, "%s\n", mpishim_last_error());
        mpishim_abort(comm, 42);
    }
}

int main(void) {
    mpishim_handle world;
    mpishim_buffer buffer;
    int32_t rank, value = 1;
    if (mpishim_init(MPISHIM_THREAD_SINGLE, NULL) ||
        mpishim_predefined(MPISHIM_COMM_WORLD, &world) || mpishim_comm_rank(world, &rank) ||
        mpishim_buffer_wrap(&value, sizeof value, MPISHIM_ELEMENT_INT32,
                            rank == 1 ? MPISHIM_BUFFER_READ_ONLY : 0, &buffer)) {
        return 1;
    }
    sum(world, &buffer);
    puts("survived");
    return mpishim_finalize();
}
