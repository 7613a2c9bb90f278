/* The names that MPI 3 removed, and arithmetic that some MPIs get wrong. */
#include "suites.h"

static int heard;

static void listen(MPI_Comm *culprit, int *code, ...) {
    (void)culprit;
    heard = *code;
}

static void removed_names(void) {
    static const MPI_Datatype parts[] = {MPI_INT, MPI_DOUBLE};
    MPI_Aint extent, low, high, places[] = {8, 16};
    MPI_Datatype types[3];
    CHECK(!MPI_Type_extent(MPI_INT, &extent) && extent == sizeof(int));
    CHECK(!MPI_Address(&extent, &low) && low == (MPI_Aint)&extent);
    CHECK_MPI(MPI_Type_hvector(2, 1, 24, MPI_DOUBLE, &types[0]) ||
              MPI_Type_hindexed(2, (int[]){1, 2}, places, MPI_DOUBLE, &types[1]) ||
              MPI_Type_struct(2, (int[]){1, 2}, places, (MPI_Datatype *)parts, &types[2]));
    for (int i = 0; i < 3; i++) {
        CHECK_MPI(MPI_Type_lb(types[i], &low) || MPI_Type_ub(types[i], &high));
        CHECK(low == (i ? 8 : 0) && high == 32);
        CHECK_MPI(MPI_Type_free(&types[i]));
    }

    MPI_Handler_function *function = listen;
    MPI_Errhandler handler, found;
    CHECK_MPI(MPI_Errhandler_create(function, &handler) || MPI_Errhandler_set(comm, handler));
    CHECK(!MPI_Errhandler_get(comm, &found) && found == handler);
    CHECK(!MPI_Comm_call_errhandler(comm, MPI_ERR_ROOT) && heard == MPI_ERR_ROOT);
    CHECK_MPI(MPI_Errhandler_set(comm, MPI_ERRORS_RETURN) || MPI_Errhandler_free(&handler) ||
              MPI_Errhandler_free(&found));
}

static void arithmetic(void) {
    unsigned long mine = rank ? (unsigned long)rank : -1UL, least = 0, most = 0;
    MPIO_Request request;
    CHECK(!MPI_Allreduce(&mine, &least, 1, MPI_UNSIGNED_LONG, MPI_MIN, comm) && least == 1);
    CHECK_MPI(MPI_Iscan(&mine, &most, 1, MPI_UNSIGNED_LONG, MPI_MAX, comm, &request) ||
              MPIO_Wait(&request, MPI_STATUS_IGNORE));
    CHECK(most == -1UL);

    uint8_t terms[200], sums[LENGTH(terms)];
    memset(terms, 100, sizeof terms);
    CHECK_MPI(MPI_Allreduce_c(terms, sums, LENGTH(terms), MPI_UINT8_T, MPI_SUM, comm));
    CHECK(sums[0] == 300 % 256 && sums[LENGTH(sums) - 1] == 300 % 256);

    if (!RAN_PERSISTENT(Allreduce_init, terms, sums, LENGTH(terms), MPI_UINT8_T, MPI_SUM, comm,
                        MPI_INFO_NULL, &request)) {
        return;
    }
    for (int term = 90; term < 93; term++) {
        memset(terms, term, sizeof terms);
        CHECK_MPI(MPI_Start(&request) || MPI_Wait(&request, MPI_STATUS_IGNORE));
        CHECK_EQ(sums[0], 3 * term % 256);
    }
    CHECK_MPI(MPI_Request_free(&request));
}

void test_older(void) {
    removed_names();
    arithmetic();
}
