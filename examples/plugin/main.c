/* Calls the plug-in from an ordinary MPI program in C. */
#include <mpi.h>
#include <stdio.h>

#include "ring.h"

enum { ROWS = 3, COLUMNS = 4, DRAWS = 5 };

static void check(mpishim_result result) {
    if (result != MPISHIM_OK) {
        fprintf(stderr, "%s\n", mpishim_last_error());
        MPI_Abort(MPI_COMM_WORLD, 1);
    }
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    mpishim_handle comm, counter;
    check(mpishim_comm_wrap(MPI_COMM_WORLD, &comm));

    double field[ROWS][COLUMNS];
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            field[row][column] = 100 * rank + 10 * row + column;
        }
    }
    check(ring_exchange_halo(comm, &field[0][0], ROWS, COLUMNS));

    int64_t *cell, ticket, total = 0;
    MPI_Win win;
    MPI_Win_allocate(sizeof *cell, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &cell, &win);
    *cell = 0;
    MPI_Barrier(MPI_COMM_WORLD);
    check(mpishim_win_wrap(win, &counter));
    for (int draw = 0; draw < DRAWS; draw++) {
        check(ring_draw_ticket(counter, &ticket));
        total += ticket;
    }
    MPI_Win_free(&win);
    MPI_Allreduce(MPI_IN_PLACE, &total, 1, MPI_INT64_T, MPI_SUM, MPI_COMM_WORLD);

    if (rank == 0) {
        for (int row = 0; row < ROWS; row++) {
            printf("%g %g %g %g\n", field[row][0], field[row][1], field[row][2], field[row][3]);
        }
        printf("tickets add up to %d\n", (int)total);
    }
    return MPI_Finalize();
}
