/* Requests and messages of every sort, which MPIs build from many different objects. */
#include "suites.h"

static const int datum = 1;

/* Converts a request when it is new, and again when it is complete but not yet waited for. */
static void convert_and_wait(MPI_Request *request) {
    round_trip(KIND(REQUEST), VALUE(*request));
    for (int done = 0; !done;) {
        CHECK_MPI(MPI_Request_get_status(*request, &done, MPI_STATUS_IGNORE));
    }
    round_trip(KIND(REQUEST), VALUE(*request));
    CHECK_MPI(MPI_Wait(request, MPI_STATUS_IGNORE));
}

#define STARTED(call)                                                                              \
    do {                                                                                           \
        MPI_Request it;                                                                            \
        CONTEXT("%s", #call);                                                                      \
        CHECK_MPI(call);                                                                           \
        round_trip(KIND(REQUEST), VALUE(it));                                                      \
        CHECK_MPI(MPI_Wait(&it, MPI_STATUS_IGNORE));                                               \
    } while (0)

/* A pair of requests, `send` and `receive`; persistent ones are converted in each state. */
#define PAIR(persistent, send_call, receive_call)                                                  \
    do {                                                                                           \
        MPI_Request send, receive;                                                                 \
        CONTEXT("%s", #send_call);                                                                 \
        CHECK_MPI(receive_call);                                                                   \
        CHECK_MPI(MPI_Barrier(MPI_COMM_WORLD));                                                    \
        CHECK_MPI(send_call);                                                                      \
        finish_pair((MPI_Request[]){send, receive}, persistent);                                   \
    } while (0)

static void finish_pair(MPI_Request *pair, bool persistent) {
    for (int i = 0; i < 2; i++) {
        round_trip(KIND(REQUEST), VALUE(pair[i]));
        if (persistent) {
            CHECK_MPI(MPI_Start(&pair[i]));
        }
    }
    for (int i = 0; i < 2; i++) {
        if (!persistent) {
            convert_and_wait(&pair[i]);
            continue;
        }
        round_trip(KIND(REQUEST), VALUE(pair[i]));
        CHECK_MPI(MPI_Wait(&pair[i], MPI_STATUS_IGNORE));
        round_trip(KIND(REQUEST), VALUE(pair[i]));
        CHECK_MPI(MPI_Request_free(&pair[i]));
    }
}

static void point_to_point(int to, int from) {
    const MPI_Comm world = MPI_COMM_WORLD;
    /* Short messages are often complete at once, and then share one built-in request. */
    static char out[1 << 18], in[sizeof out];
    for (int n = 1; n <= (int)sizeof out; n *= 512) {
#define RECEIVE(function) function(in, n, MPI_CHAR, from, 0, world, &receive)
#define SEND(function) function(out, n, MPI_CHAR, to, 0, world, &send)
        PAIR(false, SEND(MPI_Isend), RECEIVE(MPI_Irecv));
        PAIR(false, SEND(MPI_Issend), RECEIVE(MPI_Irecv));
        PAIR(false, SEND(MPI_Irsend), RECEIVE(MPI_Irecv));
        PAIR(false, SEND(MPI_Ibsend), RECEIVE(MPI_Irecv));
        PAIR(true, SEND(MPI_Send_init), RECEIVE(MPI_Recv_init));
        PAIR(true, SEND(MPI_Ssend_init), RECEIVE(MPI_Recv_init));
    }
}

static void probed(int to, int from) {
    MPI_Request send;
    MPI_Message message;
    int received;
    CHECK_MPI(MPI_Isend(&datum, 1, MPI_INT, to, 1, MPI_COMM_WORLD, &send));
    CHECK_MPI(MPI_Mprobe(from, 1, MPI_COMM_WORLD, &message, MPI_STATUS_IGNORE));
    ROUND_TRIP(MESSAGE, message);
    /* Some MPIs turn the message into the request. */
    STARTED(MPI_Imrecv(&received, 1, MPI_INT, &message, &it));
    convert_and_wait(&send);
}

static void collectives(void) {
    const MPI_Comm world = MPI_COMM_WORLD;
    int sum = 0;
    MPI_Comm copy;
    STARTED(MPI_Ibarrier(world, &it));
    STARTED(MPI_Ibarrier(MPI_COMM_SELF, &it));
    STARTED(MPI_Ibcast(&sum, 0, MPI_INT, 0, world, &it));
    STARTED(MPI_Iallreduce(&datum, &sum, 1, MPI_INT, MPI_SUM, world, &it));
    STARTED(MPI_Comm_idup(world, &copy, &it));
    CHECK_MPI(MPI_Comm_free(&copy));
}

/* MPI 4's persistent collectives and partitioned transfers came with Sessions in these MPIs. */
static void mpi_4_requests(int to, int from) {
#if defined(MPI_SESSION_NULL) && (defined(OPEN_MPI) || MPI_VERSION >= 4)
    const MPI_Comm world = MPI_COMM_WORLD;
    int sum, part = 0;
    PAIR(true, MPI_Bcast_init(&part, 1, MPI_INT, 0, world, MPI_INFO_NULL, &send),
         MPI_Allreduce_init(&datum, &sum, 1, MPI_INT, MPI_SUM, world, MPI_INFO_NULL, &receive));
    STARTED(MPI_Isendrecv(&datum, 1, MPI_INT, to, 2, &sum, 1, MPI_INT, from, 2, world, &it));
    MPI_Request parts[2];
    CHECK_MPI(MPI_Psend_init(&part, 1, 1, MPI_INT, to, 3, world, MPI_INFO_NULL, &parts[0]));
    CHECK_MPI(MPI_Precv_init(&sum, 1, 1, MPI_INT, from, 3, world, MPI_INFO_NULL, &parts[1]));
    CHECK_MPI(MPI_Startall(2, parts));
    ROUND_TRIP(REQUEST, parts[0]);
    ROUND_TRIP(REQUEST, parts[1]);
    CHECK_MPI(MPI_Pready(0, parts[0]));
    CHECK_MPI(MPI_Waitall(2, parts, (MPI_Status[2]){{0}}));
    CHECK_MPI(MPI_Request_free(&parts[0]) || MPI_Request_free(&parts[1]));
#else
    (void)to, (void)from;
#endif
}

static int query_nothing(void *state, MPI_Status *status) {
    (void)state;
    return MPI_Status_set_cancelled(status, 0);
}
static int free_nothing(void *state) {
    return (void)state, MPI_SUCCESS;
}
static int cancel_nothing(void *state, int done) {
    return (void)state, (void)done, MPI_SUCCESS;
}

int start_generalized(MPI_Request *request) {
    return MPI_Grequest_start(query_nothing, free_nothing, cancel_nothing, NULL, request);
}

static void generalized_and_cancelled(void) {
    MPI_Request generalized, cancelled = AS(MPI_Request, KIND(REQUEST)->make());
    CHECK_MPI(start_generalized(&generalized));
    ROUND_TRIP(REQUEST, generalized);
    CHECK_MPI(MPI_Grequest_complete(generalized));
    convert_and_wait(&generalized);
    CONTEXT("cancelled");
    CHECK_MPI(MPI_Cancel(&cancelled));
    convert_and_wait(&cancelled);
}

static void one_sided(int to) {
    int *cells, got;
    MPI_Win win;
    /* After mpi_4_requests, Intel MPI crashes on these calls in a window from MPI_Win_create. */
    CHECK_MPI(
        MPI_Win_allocate(3 * sizeof got, sizeof got, MPI_INFO_NULL, MPI_COMM_WORLD, &cells, &win));
    CHECK_MPI(MPI_Win_lock_all(0, win));
    STARTED(MPI_Rput(&datum, 1, MPI_INT, to, 0, 1, MPI_INT, win, &it));
    STARTED(MPI_Rput(&datum, 1, MPI_INT, MPI_PROC_NULL, 0, 1, MPI_INT, win, &it));
    STARTED(MPI_Rget(&got, 1, MPI_INT, to, 1, 1, MPI_INT, win, &it));
    STARTED(MPI_Raccumulate(&datum, 1, MPI_INT, to, 2, 1, MPI_INT, MPI_SUM, win, &it));
    CHECK_MPI(MPI_Win_unlock_all(win));
    CHECK_MPI(MPI_Win_free(&win));
}

static void file_access(void) {
    MPI_File file = AS(MPI_File, KIND(FILE)->make());
    int got;
    STARTED(MPI_File_iwrite_at(file, 0, &datum, 1, MPI_INT, &it));
    STARTED(MPI_File_iread_at(file, 0, &got, 1, MPI_INT, &it));
    STARTED(MPI_File_iwrite_at_all(file, 4, &datum, 1, MPI_INT, &it));
    CHECK_MPI(MPI_File_close(&file));
}

void test_requests(void) {
    int rank = world_rank(), size = world_size();
    int next = (rank + 1) % size, previous = (rank + size - 1) % size;
    /* First, because MPICH 4.0 hangs on a persistent collective that follows the rest. */
    mpi_4_requests(next, previous);
    static char area[1 << 20];
    CHECK_MPI(MPI_Buffer_attach(area, sizeof area));
    point_to_point(next, previous);
    point_to_point(rank, rank);
    point_to_point(MPI_PROC_NULL, MPI_PROC_NULL);
    CHECK_MPI(MPI_Buffer_detach(&(void *){NULL}, &(int){0}));
    probed(next, previous);
    probed(MPI_PROC_NULL, MPI_PROC_NULL);
    collectives();
    generalized_and_cancelled();
    one_sided(next);
    file_access();
}
