/* A wrong handle reaches the error handler with a message. */
#include "suites.h"

static int heard;

static void listen(MPI_Comm *culprit, int *code, ...) {
    (void)culprit;
    heard = *code;
}

static void refused(int code, int class, const char *words) {
    for (int i = 0; i < 2; i++) {
        char text[MPI_MAX_ERROR_STRING];
        int length;
        CHECK_CLASS(i ? heard : code, class);
        CHECK_MPI(MPI_Error_string(i ? heard : code, text, &length));
        if (!strstr(text, words)) {
            FAIL("no \"%s\" in: %s", words, text);
        }
    }
    heard = MPI_SUCCESS;
}

/* The second has been used often enough to be cached. */
static void freed(void) {
    for (int uses = 1; uses <= 1000; uses *= 1000) {
        MPI_Comm gone, copy;
        MPI_Datatype type, stale;
        int number;
        CHECK_MPI(MPI_Comm_dup(comm, &gone) || MPI_Type_dup(MPI_INT, &type));
        for (int i = 0; i < uses; i++) {
            CHECK_MPI(MPI_Comm_size(gone, &number) || MPI_Type_size(type, &number));
        }
        copy = gone, stale = type;
        CHECK_MPI(MPI_Comm_free(&gone) || MPI_Type_free(&type));
        refused(MPI_Comm_size(copy, &number), MPI_ERR_COMM, "may have been freed");
        refused(MPI_Send(&number, 1, stale, rank, 0, comm), MPI_ERR_TYPE, "MPI_Send: datatype");
    }
}

void test_refusals(void) {
    MPI_Errhandler handler;
    MPI_Datatype made = MPI_CHAR, parts[] = {MPI_INT, (MPI_Datatype)0x7654321};
    MPI_Request requests[] = {MPI_REQUEST_NULL, (MPI_Request)0x7654321};
    int number = 5, all[3];
    CHECK_MPI(MPI_Comm_create_errhandler(listen, &handler));
    CHECK_MPI(MPI_Comm_set_errhandler(MPI_COMM_SELF, handler) ||
              MPI_Comm_set_errhandler(comm, handler));

    refused(MPI_Comm_size((MPI_Comm)0x7654321, &number), MPI_ERR_COMM, "not a live communicator");
    refused(MPI_Comm_size(NULL, &number), MPI_ERR_COMM, "MPI_Comm_size: comm");
    refused(MPI_Comm_size((MPI_Comm)MPI_INT, &number), MPI_ERR_COMM,
            "MPI_INT, which is another kind");
    refused(MPI_Comm_size((MPI_Comm)&comm, &number), MPI_ERR_COMM, "MPI_Comm_size: comm");
    refused(MPI_Comm_size(MPI_Comm_f2c(98765), &number), MPI_ERR_COMM, "98765");
    refused(MPI_Allreduce(&rank, &number, 1, MPI_INT, (MPI_Op)comm, comm), MPI_ERR_OP,
            "MPI_Allreduce: op");
    refused(MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 8}, parts, &made),
            MPI_ERR_TYPE, "types[1]");
    refused(MPI_Waitall(2, requests, MPI_STATUSES_IGNORE), MPI_ERR_REQUEST, "requests[1]");
    CHECK(number == 5 && made == MPI_CHAR);
    freed();

    /* What MPI ignores may be anything. */
    CHECK_MPI(MPI_Gather(&rank, 1, MPI_INT, all, 1, rank ? parts[1] : MPI_INT, 0, comm));
    CHECK(rank || all[2] == 2);

    CHECK_MPI(MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_ARE_FATAL) ||
              MPI_Errhandler_free(&handler));
    CHECK_MPI(MPI_Comm_set_errhandler(comm, MPI_ERRORS_RETURN));
    if (getenv("FATAL")) {
        MPI_Barrier((MPI_Comm)0x7654321);
        puts("survived");
    }
}
