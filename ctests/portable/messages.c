/* Ranks, tags, statuses and requests. */
#include "suites.h"

static int count_of(const MPI_Status *status, MPI_Datatype type) {
    int count;
    CHECK_MPI(MPI_Get_count(status, type, &count));
    return count;
}

/* Each ABI numbers these differently, and one's PROC_NULL is another's ANY_SOURCE. */
static void wildcards_and_nobody(void) {
    int out[3] = {rank, 1, 2}, in[4] = {-1, -1, -1, -1};
    MPI_Request request;
    MPI_Message message;
    MPI_Status status = {.MPI_ERROR = 4321};
    CHECK_MPI(MPI_Isend(out, 3, MPI_INT, right, 7 + rank, comm, &request) || MPI_Barrier(comm));
    CHECK_MPI(MPI_Recv(in, 4, MPI_INT, MPI_PROC_NULL, MPI_ANY_TAG, comm, &status));
    CHECK(in[0] == -1 && status.MPI_SOURCE == MPI_PROC_NULL && status.MPI_TAG == MPI_ANY_TAG);
    CHECK_EQ(count_of(&status, MPI_INT), 0);
    CHECK_MPI(MPI_Mprobe(MPI_PROC_NULL, 0, comm, &message, MPI_STATUS_IGNORE));
    CHECK(message == MPI_MESSAGE_NO_PROC);
    CHECK_MPI(MPI_Mprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, comm, &message, &status));
    CHECK(status.MPI_SOURCE == left && status.MPI_TAG == 7 + left);
    CHECK(count_of(&status, MPI_INT) == 3 && count_of(&status, MPI_DOUBLE) == MPI_UNDEFINED);
    CHECK_MPI(MPI_Mrecv(in, 4, MPI_INT, &message, MPI_STATUS_IGNORE));
    CHECK(message == MPI_MESSAGE_NULL && in[0] == left && in[3] == -1);
    CHECK_MPI(MPI_Wait(&request, MPI_STATUS_IGNORE));
    CHECK(request == MPI_REQUEST_NULL);
    CHECK_MPI(MPI_Wait(&request, &status));
    CHECK(status.MPI_SOURCE == MPI_ANY_SOURCE && status.MPI_TAG == MPI_ANY_TAG);
}

/* A number that is special only in another ABI is no wildcard. */
static void other_negative_numbers(void) {
    mpishim_runtime runtime;
    CHECK_OK(mpishim_runtime_get(&runtime));
    /* MPICH's standard-ABI library itself takes the tag -1 for a wildcard. */
    for (int number = -6; number < -(runtime.abi == MPISHIM_ABI_STANDARD); number++) {
        int flag;
        if (number != MPI_ANY_SOURCE && number != MPI_PROC_NULL && number != MPI_ROOT) {
            CHECK_CLASS(MPI_Iprobe(number, 0, comm, &flag, MPI_STATUS_IGNORE), MPI_ERR_RANK);
        }
        if (number != MPI_ANY_TAG) {
            CHECK_CLASS(MPI_Iprobe(0, number, comm, &flag, MPI_STATUS_IGNORE), MPI_ERR_TAG);
        }
    }
}

/* The longer arrays do not fit the stack's share. */
static void arrays_of_requests(int count) {
    MPI_Request *requests = calloc(2 * count + 1, sizeof *requests);
    MPI_Status *statuses = calloc(2 * count + 1, sizeof *statuses);
    int *in = calloc(count, sizeof *in), *indices = calloc(2 * count + 1, sizeof *indices);
    int done = 0, some;
    requests[2 * count] = MPI_REQUEST_NULL;
    for (int i = 0; i < count; i++) {
        CHECK_MPI(MPI_Irecv(&in[i], 1, MPI_INT, MPI_ANY_SOURCE, i, comm, &requests[i]));
        CHECK_MPI(MPI_Isend(&rank, 1, MPI_INT, right, i, comm, &requests[count + i]));
    }
    while (!MPI_Waitsome(2 * count + 1, requests, &some, indices, statuses) &&
           some != MPI_UNDEFINED) {
        for (int i = 0; i < some; i++, done++) {
            CHECK(requests[indices[i]] == MPI_REQUEST_NULL);
            if (indices[i] < count) {
                CHECK(statuses[i].MPI_TAG == indices[i] && statuses[i].MPI_SOURCE == left);
                CHECK(in[indices[i]] == left && count_of(&statuses[i], MPI_BYTE) == sizeof(int));
            }
        }
    }
    CHECK_EQ(done, 2 * count);
    CHECK_MPI(MPI_Waitany(count, requests, &some, MPI_STATUS_IGNORE) || MPI_Barrier(comm));
    CHECK_EQ(some, MPI_UNDEFINED);
    free(requests), free(statuses), free(in), free(indices);
}

static void persistent_and_cancelled(void) {
    int in, out, flag;
    MPI_Request requests[2];
    MPI_Status statuses[2];
    CHECK_MPI(MPI_Recv_init(&in, 1, MPI_INT, left, 1, comm, &requests[0]));
    CHECK_MPI(MPI_Send_init(&out, 1, MPI_INT, right, 1, comm, &requests[1]));
    for (int round = 0; round < 3; round++) {
        out = 10 * round + rank;
        CHECK_MPI(MPI_Startall(2, requests) || MPI_Waitall(2, requests, statuses));
        CHECK(in == 10 * round + left && statuses[0].MPI_SOURCE == left);
    }
    CHECK_MPI(MPI_Request_free(&requests[0]) || MPI_Request_free(&requests[1]));
    CHECK_MPI(MPI_Irecv(&in, 1, MPI_INT, left, 99, comm, requests) || MPI_Cancel(requests));
    CHECK_MPI(MPI_Wait(requests, statuses) || MPI_Test_cancelled(statuses, &flag));
    CHECK(flag);
}

static void an_error_in_a_status(void) {
    int data[2] = {0}, in;
    MPI_Request requests[2];
    MPI_Status statuses[2];
    CHECK_MPI(MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN));
    CHECK_MPI(MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN));
    CHECK_MPI(MPI_Irecv(&in, 1, MPI_INT, left, 2, comm, &requests[1]) || MPI_Barrier(comm));
    CHECK_MPI(MPI_Send(data, 2, MPI_INT, right, 2, comm));
    requests[0] = MPI_REQUEST_NULL;
    CHECK_CLASS(MPI_Waitall(2, requests, statuses), MPI_ERR_IN_STATUS);
    CHECK_CLASS(statuses[1].MPI_ERROR, MPI_ERR_TRUNCATE);
    CHECK_MPI(MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_ARE_FATAL));
    CHECK_MPI(MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_ARE_FATAL));
}

static void buffered(void) {
    static char room[1000 + MPI_BSEND_OVERHEAD], data[1000];
    void *address;
    int nbytes;
    data[999] = (char)rank;
    CHECK_MPI(MPI_Buffer_attach(room, sizeof room));
    CHECK_MPI(MPI_Bsend(data, sizeof data, MPI_CHAR, right, 3, comm));
    CHECK_MPI(MPI_Recv(data, sizeof data, MPI_CHAR, left, 3, comm, MPI_STATUS_IGNORE));
    CHECK_MPI(MPI_Buffer_detach(&address, &nbytes));
    CHECK(data[999] == left && address == room && nbytes == sizeof room);
}

void test_messages(void) {
    wildcards_and_nobody();
    other_negative_numbers();
    arrays_of_requests(2);
    arrays_of_requests(400);
    persistent_and_cancelled();
    an_error_in_a_status();
    buffered();
}
