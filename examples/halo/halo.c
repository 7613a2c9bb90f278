/* Each rank owns columns 1 to 3 of its grid. Columns 0 and 4 get its neighbours' edges. */
#include <mpishim.h>
#include <stdio.h>
#include <stdlib.h>

static void check(mpishim_result result) {
    if (result != MPISHIM_OK) {
        fprintf(stderr, "%s\n", mpishim_last_error());
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    mpishim_handle comm;
    int32_t rank, ranks;
    check(mpishim_init(MPISHIM_THREAD_SINGLE, NULL));
    check(mpishim_predefined(MPISHIM_COMM_WORLD, &comm));
    check(mpishim_comm_rank(comm, &rank));
    check(mpishim_comm_size(comm, &ranks));
    int32_t left = (rank + ranks - 1) % ranks, right = (rank + 1) % ranks;

    double grid[4][5];
    int64_t shape[] = {4}, strides[] = {sizeof grid[0]};
    mpishim_buffer column[5];
    for (int j = 0; j < 5; j++) {
        for (int i = 0; i < 4; i++) {
            grid[i][j] = 10 * rank + i;
        }
        check(mpishim_buffer_strided(&grid[0][j], MPISHIM_ELEMENT_FLOAT64, 1, shape, strides, 0,
                                     &column[j]));
    }

    mpishim_transfer transfers[4];
    check(mpishim_recv(comm, &column[0], left, 0, MPISHIM_MODE_STANDARD, NULL, &transfers[0]));
    check(mpishim_recv(comm, &column[4], right, 1, MPISHIM_MODE_STANDARD, NULL, &transfers[1]));
    check(mpishim_send(comm, &column[3], right, 0, MPISHIM_MODE_STANDARD, &transfers[2]));
    check(mpishim_send(comm, &column[1], left, 1, MPISHIM_MODE_STANDARD, &transfers[3]));
    check(mpishim_wait_all(4, transfers, NULL));

    for (int i = 0; i < 4 && rank == 0; i++) {
        printf("%g %g\n", grid[i][0], grid[i][4]);
    }
    check(mpishim_finalize());
}
