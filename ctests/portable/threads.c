/* Threads that make, use and free objects, each on a communicator of its own. */
#include "suites.h"

#include <pthread.h>

static void *work(void *given) {
    MPI_Comm own = *(MPI_Comm *)given;
    int ones[] = {1, 1, 1}, places[] = {0, 4, 8};
    for (int round = 0; round < 150; round++) {
        int out[] = {round, round + 1, round + 2}, in[3], sender;
        MPI_Datatype type;
        MPI_Request requests[3];
        MPI_Status statuses[3];
        CHECK_MPI(MPI_Type_contiguous(1, MPI_INT, &type) || MPI_Type_commit(&type));
        MPI_Datatype types[] = {type, MPI_INT, type};
        CHECK_MPI(
            MPI_Ialltoallw(out, ones, places, types, in, ones, places, types, own, &requests[0]));
        CHECK_MPI(MPI_Irecv(&sender, 1, type, MPI_ANY_SOURCE, round, own, &requests[1]));
        CHECK_MPI(MPI_Isend(&rank, 1, type, right, round, own, &requests[2]));
        CHECK_MPI(MPI_Waitall(3, requests, statuses) || MPI_Type_free(&type));
        CHECK(sender == left && statuses[1].MPI_SOURCE == left && in[0] == round + rank &&
              in[2] == in[0]);
    }
    return NULL;
}

void test_threads(void) {
    pthread_t threads[3];
    MPI_Comm comms[LENGTH(threads)];
    for (size_t i = 0; i < LENGTH(threads); i++) {
        CHECK_MPI(MPI_Comm_dup(comm, &comms[i]));
        CHECK(!pthread_create(&threads[i], NULL, work, &comms[i]));
    }
    for (size_t i = 0; i < LENGTH(threads); i++) {
        CHECK(!pthread_join(threads[i], NULL));
    }
    for (size_t i = 0; i < LENGTH(threads); i++) {
        CHECK_MPI(MPI_Comm_free(&comms[i]));
    }
}
