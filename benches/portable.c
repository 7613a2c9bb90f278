/* Plain MPI, which is built twice: for the MPI itself, and on the portable mpi.h. */
#include <mpi.h>
#include <mpishim.h>
#include <stdint.h>

#include "../ctests/check.h"

enum { WINDOW = 64 };

double ping_pong(int64_t turns, int64_t comm_integer) {
    MPI_Comm comm = MPI_Comm_f2c((MPI_Fint)comm_integer);
    int rank;
    MPI_Comm_rank(comm, &rank);
    int64_t count = 0;
    for (int64_t turn = 0; turn < 2 * turns; turn++) {
        if (turn % 2 == rank) {
            count++;
            MPI_Send(&count, 1, MPI_INT64_T, 1 - rank, 0, comm);
        } else {
            MPI_Recv(&count, 1, MPI_INT64_T, 1 - rank, 0, comm, MPI_STATUS_IGNORE);
        }
    }
    CHECK_EQ(count, 2 * turns);
    return 0;
}

/* One rank sends a window of messages, and the other answers when it has them all. */
double window(int64_t turns, int64_t comm_integer) {
    MPI_Comm comm = MPI_Comm_f2c((MPI_Fint)comm_integer);
    int rank;
    MPI_Comm_rank(comm, &rank);
    for (int64_t turn = 0; turn < turns; turn++) {
        MPI_Request requests[WINDOW];
        int64_t data[WINDOW];
        for (int i = 0; i < WINDOW; i++) {
            data[i] = rank ? -1 : turn + i;
            if (rank) {
                MPI_Irecv(&data[i], 1, MPI_INT64_T, 0, 0, comm, &requests[i]);
            } else {
                MPI_Isend(&data[i], 1, MPI_INT64_T, 1, 0, comm, &requests[i]);
            }
        }
        /* GCC takes MPICH's MPI_STATUSES_IGNORE for an array that is too short. */
        MPI_Status *volatile ignored = MPI_STATUSES_IGNORE;
        MPI_Waitall(WINDOW, requests, ignored);
        CHECK_EQ(data[WINDOW - 1], turn + WINDOW - 1);
        if (rank) {
            MPI_Send(NULL, 0, MPI_INT64_T, 0, 1, comm);
        } else {
            MPI_Recv(NULL, 0, MPI_INT64_T, 1, 1, comm, MPI_STATUS_IGNORE);
        }
    }
    return 0;
}
