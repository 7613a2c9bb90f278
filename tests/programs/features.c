/* Exercises one feature of MPI, named by the argument, and prints "ok" from rank 0. */
#include <mpi.h>
#include <stdio.h>
#include <string.h>

static void fences(MPI_Comm comm, int count) {
    int cell = 0;
    MPI_Win win;
    MPI_Win_create(&cell, sizeof cell, sizeof cell, MPI_INFO_NULL, comm, &win);
    for (int i = 0; i < count; i++) {
        MPI_Win_fence(0, win);
    }
    MPI_Win_free(&win);
}

static void collectives(void) {
    for (int i = 0, sum; i < 2000; i++) {
        MPI_Barrier(MPI_COMM_WORLD);
        MPI_Allreduce(&i, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    }
    fences(MPI_COMM_WORLD, 500);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    const char *feature = argc > 1 ? argv[1] : "";
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm other;
    MPI_Comm_get_parent(&other);
    int is_child = other != MPI_COMM_NULL;

    if (strcmp(feature, "collectives") == 0) {
        collectives();
    } else if (strcmp(feature, "one_rank_windows") == 0) {
        fences(MPI_COMM_SELF, 1);
    } else if (strcmp(feature, "late_finalize") == 0) {
        /* Rank 1 is still inside MPI while rank 0 finalises. */
        MPI_Barrier(MPI_COMM_WORLD);
        int found;
        for (double end = MPI_Wtime() + 0.1; rank == 1 && MPI_Wtime() < end;) {
            MPI_Iprobe(0, 0, MPI_COMM_WORLD, &found, MPI_STATUS_IGNORE);
        }
    } else if (strcmp(feature, "uneven") == 0) {
        int ranks[4];
        MPI_Gather(&rank, 1, MPI_INT, ranks, 1, MPI_INT, 0, MPI_COMM_WORLD);
        MPI_Gatherv(&rank, 1, MPI_INT, ranks, (int[]){1, 1, 1, 1}, (int[]){0, 1, 2, 3}, MPI_INT, 0,
                    MPI_COMM_WORLD);
        MPI_Bcast(ranks, 4, MPI_INT, 0, MPI_COMM_WORLD);
    } else if (strcmp(feature, "spawn") == 0) {
        MPI_Comm_spawn(argv[0], MPI_ARGV_NULL, 1, MPI_INFO_NULL, 0, MPI_COMM_WORLD, &other,
                       MPI_ERRCODES_IGNORE);
    }
    if (other != MPI_COMM_NULL) {
        MPI_Barrier(other);
        MPI_Comm_disconnect(&other);
    }
    if (rank == 0 && !is_child) {
        puts("ok");
    }
    return MPI_Finalize();
}
