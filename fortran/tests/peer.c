/* A plain MPI library in C that knows nothing of mpishim, for Fortran to hand things to. */
#include <mpi.h>
#include <stdlib.h>

#ifdef MPI_ABI_VERSION
#define C2F(Kind, handle) MPI_##Kind##_toint(handle)
#else
#define C2F(Kind, handle) MPI_##Kind##_c2f(handle)
#endif

/* In the order of MPISHIM_KIND_*: the number, the type's name, and its null's. */
#if MPI_VERSION >= 4 || defined(MPI_SESSION_NULL)
#define SESSION(X) X(11, Session, SESSION)
#else
#define SESSION(X)
#endif
#define KINDS(X)                                                                                   \
    X(1, Comm, COMM)                                                                               \
    X(2, Group, GROUP)                                                                             \
    X(3, Info, INFO)                                                                               \
    X(4, Win, WIN)                                                                                 \
    X(5, Type, DATATYPE)                                                                           \
    X(6, Op, OP)                                                                                   \
    X(7, Request, REQUEST)                                                                         \
    X(8, Message, MESSAGE) X(9, File, FILE) X(10, Errhandler, ERRHANDLER) SESSION(X)
typedef MPI_Datatype MPI_Type;

void peer_init(void) {
    MPI_Init(NULL, NULL);
}

int peer_kinds(void) {
#define COUNT(number, Kind, KIND) +1
    return KINDS(COUNT);
}

int peer_sizeof(int kind) {
#define SIZE(number, Kind, KIND) kind == number ? (int)sizeof(MPI_##Kind):
    return KINDS(SIZE) 0;
}

int peer_is_null(int kind, void *handle) {
#define IS_NULL(number, Kind, KIND) kind == number ? *(MPI_##Kind *)handle == MPI_##KIND##_NULL:
    return KINDS(IS_NULL) 0;
}

int peer_c2f(int kind, void *handle) {
#define CONVERT(number, Kind, KIND) kind == number ? C2F(Kind, *(MPI_##Kind *)handle):
    return KINDS(CONVERT) 0;
}

static void never_reduces(void *in, void *inout, int *length, MPI_Datatype *datatype) {
    (void)in, (void)inout, (void)length, (void)datatype;
    abort();
}

static void never_handles(MPI_Comm *comm, int *code, ...) {
    (void)comm, (void)code;
    abort();
}

static MPI_Request unmatched;

/* Makes an object of a kind. Collective over the world. */
void peer_make(int kind, void *handle) {
    void *memory;
    switch (kind) {
    case 1:
        MPI_Comm_dup(MPI_COMM_WORLD, handle);
        break;
    case 2:
        MPI_Comm_group(MPI_COMM_WORLD, handle);
        break;
    case 3:
        MPI_Info_create(handle);
        break;
    case 4:
        MPI_Win_allocate(16, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &memory, handle);
        break;
    case 5:
        MPI_Type_contiguous(3, MPI_INT, handle);
        break;
    case 6:
        MPI_Op_create(never_reduces, 1, handle);
        break;
    case 7:
        MPI_Recv_init(NULL, 0, MPI_INT, 0, 0, MPI_COMM_SELF, handle);
        break;
    case 8:
        MPI_Isend(NULL, 0, MPI_INT, 0, 0, MPI_COMM_SELF, &unmatched);
        MPI_Mprobe(0, 0, MPI_COMM_SELF, handle, MPI_STATUS_IGNORE);
        break;
    case 9:
        MPI_File_open(MPI_COMM_WORLD, "scratch",
                      MPI_MODE_CREATE | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE, MPI_INFO_NULL,
                      handle);
        break;
    case 10:
        MPI_Comm_create_errhandler(never_handles, handle);
        break;
#if MPI_VERSION >= 4 || defined(MPI_SESSION_NULL)
    case 11:
        MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_RETURN, handle);
#endif
    }
}

static int receive_message(MPI_Message *message) {
    return MPI_Mrecv(NULL, 0, MPI_INT, message, MPI_STATUS_IGNORE) ||
           MPI_Wait(&unmatched, MPI_STATUS_IGNORE);
}

/* Frees it, and returns MPI's result. */
int peer_free(int kind, void *handle) {
#define MPI_Message_free receive_message
#define MPI_File_free MPI_File_close
#define MPI_Session_free MPI_Session_finalize
#define FREE(number, Kind, KIND) kind == number ? MPI_##Kind##_free(handle):
    return KINDS(FREE) MPI_ERR_ARG;
}

int peer_comm_size(MPI_Comm comm) {
    int size;
    MPI_Comm_size(comm, &size);
    return size;
}

/* The number that the key "number" holds. */
int peer_info_number(MPI_Info info) {
    char value[16] = "";
    int found;
#if MPI_VERSION >= 4
    MPI_Info_get_string(info, "number", &(int){sizeof value}, value, &found);
#else
    MPI_Info_get(info, "number", sizeof value - 1, value, &found);
#endif
    return atoi(value);
}

void peer_sum(const void *send, int *recv, MPI_Comm comm) {
    MPI_Allreduce(send, recv, 1, MPI_INT, MPI_SUM, comm);
}

/* Sends to this process itself. */
void peer_move(const void *send, int send_count, MPI_Datatype send_type, void *recv, int recv_count,
               MPI_Datatype recv_type, MPI_Status *status) {
    MPI_Sendrecv(send, send_count, send_type, 0, 0, recv, recv_count, recv_type, 0, 0,
                 MPI_COMM_SELF, status);
}

void peer_wait_all(int count, MPI_Request *requests, MPI_Status *statuses) {
    MPI_Waitall(count, requests, statuses);
}

/* The total size of the datatypes. */
int peer_type_sizes(int count, const MPI_Datatype *datatypes) {
    int total = 0, size;
    for (int i = 0; i < count; i++, total += size)
        MPI_Type_size(datatypes[i], &size);
    return total;
}
